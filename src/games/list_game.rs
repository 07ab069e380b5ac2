//! The games that one list can be played as, and the way from each to the others.

use super::{
    AnyDesign, Noted, pairs,
    race::{self, Question, quiz},
};
use crate::{
    engine::{Stream, rng_for},
    language::{Message, message},
};
use rand::seq::IndexedRandom;
use std::collections::BTreeSet;

const WRONG_ANSWERS: usize = 3;
/// Wrong answers come from so many pairs before and after, since a list keeps like with like.
const NEIGHBOURS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListGame {
    QuizRace,
    Pairs,
    Memory,
}

impl ListGame {
    pub const ALL: [Self; 3] = [Self::QuizRace, Self::Pairs, Self::Memory];

    pub fn name(self) -> Message {
        match self {
            Self::QuizRace => message!("list-game-quiz-race"),
            Self::Pairs => message!("list-game-pairs"),
            Self::Memory => message!("list-game-memory"),
        }
    }

    /// Which it is, if it has a list.
    pub fn of(design: &AnyDesign) -> Option<Self> {
        match design {
            AnyDesign::Race(design) => Self::of_race(design),
            AnyDesign::Pairs(design) => Self::of_pairs(design),
            AnyDesign::Mystery(_) => None,
        }
    }

    pub fn of_race(design: &race::Design) -> Option<Self> {
        (!design.questions.is_empty()).then_some(Self::QuizRace)
    }

    pub fn of_pairs(design: &pairs::Design) -> Option<Self> {
        (!design.other_faces.is_empty()).then(|| if design.is_memory() { Self::Memory } else { Self::Pairs })
    }

    /// This game of a design's list, unless nothing in it suits this game.
    pub fn made_from(self, design: AnyDesign) -> Option<Noted<AnyDesign>> {
        let mut made = match (design, self) {
            (AnyDesign::Pairs(design), Self::QuizRace) => return quiz_of(&design),
            (AnyDesign::Race(design), Self::Pairs | Self::Memory) => pairs_of(&design)?,
            (AnyDesign::Pairs(design), _) => Noted { value: design, notes: Vec::new() },
            (value, _) => return Some(Noted { value, notes: Vec::new() }),
        };
        made.value.set_face_down(self == Self::Memory);
        Some(made.map(AnyDesign::Pairs))
    }
}

fn left_out(count: usize, kind: &str) -> Option<Message> {
    (count > 0).then(|| message!("list-unsuited-left-out", count, kind))
}

fn pairs_of(design: &race::Design) -> Option<Noted<pairs::Design>> {
    let plain = design.questions.iter().filter(|question| question.picture.is_none());
    let pairs =
        Vec::from_iter(plain.map(|it| (it.text.clone(), it.right_answers().take(1).collect())).filter(is_filled_in));
    let mut made = (!pairs.is_empty()).then(|| pairs::Design::of_word_pairs(&design.title, &pairs))?;
    made.value.language = design.language.clone();
    made.notes.extend(left_out(design.questions.len() - pairs.len(), "question"));
    Some(made)
}

fn is_filled_in((one, other): &(String, String)) -> bool {
    !one.trim().is_empty() && !other.trim().is_empty()
}

/// Each pair asks for its second face, among those of other pairs.
fn quiz_of(design: &pairs::Design) -> Option<Noted<AnyDesign>> {
    let pairs = Vec::from_iter(design.word_pairs().into_iter().filter(is_filled_in));
    let plain = |text: &String| text.trim().to_lowercase();
    let keys = Vec::from_iter(pairs.iter().map(|(one, other)| (plain(one), plain(other))));
    let question = |(place, (text, right)): (usize, &(String, String))| {
        // A word that is listed twice has two meanings, and neither is wrong.
        let mut taken = BTreeSet::from_iter(keys.iter().filter(|key| key.0 == keys[place].0).map(|key| &key.1));
        let near = place.saturating_sub(NEIGHBOURS)..pairs.len().min(place + NEIGHBOURS + 1);
        let others = Vec::from_iter(near.filter(|&other| taken.insert(&keys[other].1)));
        let wrong = others.sample(&mut rng_for(0, Stream::Chance, place as u64), WRONG_ANSWERS);
        let wrong = wrong.map(|&other| pairs[other].1.clone()).collect();
        Question { text: text.clone(), right: vec![right.clone()], wrong, ..Question::default() }
    };
    let questions = Some(Vec::from_iter(pairs.iter().enumerate().map(question))).filter(|all| !all.is_empty())?;
    let notes = Vec::from_iter(left_out(design.other_faces.len() - pairs.len(), "pair"));
    Some(Noted { value: AnyDesign::Race(quiz::race_of(&design.title, questions, design.language())), notes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_goes_round_the_three_games_and_no_meaning_of_a_word_is_offered_as_wrong() {
        let list =
            [("bank", "la banque"), ("bank", "la rive"), ("cat", "le chat"), ("dog", "le chien"), ("hen", "la poule")];
        let list = Vec::from(list.map(|(one, other)| (one.to_owned(), other.to_owned())));
        let start = AnyDesign::Pairs(pairs::Design::of_word_pairs("French", &list).value);
        let quiz = ListGame::QuizRace.made_from(start).unwrap().value;
        let AnyDesign::Race(race) = &quiz else { panic!("a quiz is a race") };
        assert_eq!(Vec::from_iter(race.questions.iter().map(|it| it.wrong.len())), [3; 5]);
        assert_eq!(BTreeSet::from_iter(race.questions[0].wrong_answers()), ["la poule", "le chat", "le chien"].into());

        let memory = ListGame::Memory.made_from(quiz).unwrap().value;
        assert_eq!(ListGame::of(&memory), Some(ListGame::Memory));
        let AnyDesign::Pairs(again) = ListGame::Pairs.made_from(memory).unwrap().value else { panic!("it is pairs") };
        assert_eq!((again.word_pairs(), again.is_memory(), again.title.as_str()), (list, false, "French"));
    }
}
