//! What a game asks, as homework: it makes each pupil's result, and adds such results up into a class's.

use super::{
    homework::{Homework, HomeworkError},
    score::Scores,
    sheet::{Mistake, Results, Subject, shortened},
};
use crate::{
    engine::words,
    games::race::Question,
    language::{Language, say},
};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

const TITLE_CHARACTERS: usize = 40;

pub struct Assignment {
    id: u64,
    title: String,
    subject: Subject,
    items: BTreeMap<u32, Question>,
}

/// It follows from the designer's own words alone, so it is the same in every release, and after a change to the board.
fn id_of(title: &str, items: &BTreeMap<u32, Question>) -> u64 {
    let mut hash = Sha256::new_with_prefix(title);
    for (key, question) in items {
        // The text of a pair with a picture is ours.
        let text = question.picture.is_none().then_some(&question.text);
        hash.update(key.to_le_bytes());
        for text in text.into_iter().chain(&question.right) {
            hash.update(text);
            hash.update([0]);
        }
    }
    hash.finalize()[..6].iter().fold(0, |id, &byte| id << 8 | u64::from(byte))
}

impl Assignment {
    /// There is none if nothing is asked.
    pub fn new(title: &str, subject: Subject, items: BTreeMap<u32, Question>) -> Option<Self> {
        (!items.is_empty()).then(|| Self { id: id_of(title, &items), title: title.into(), subject, items })
    }

    /// That of its class's results.
    pub fn id(&self) -> u64 {
        self.id
    }

    fn short_title(&self) -> String {
        words::shorten(&self.title, TITLE_CHARACTERS)
    }

    /// What one of the people of a game hands in. Wrong answers are counted for all together, so they go with a lone pupil only.
    pub fn homework_of(&self, results: &Results, pupil: u32, name: &str) -> Homework {
        let asked = results.items.iter().filter(|item| results.score(pupil, item.key).asked > 0);
        let keys = Vec::from_iter(asked.clone().map(|item| item.key));
        let mistakes = asked
            .filter(|_| results.people.len() == 1)
            .flat_map(|item| item.mistakes.iter().map(|mistake| (item.key, mistake.answer.clone(), mistake.count)));
        Homework {
            game: self.id,
            title: self.short_title(),
            id: (results.id as u32).wrapping_add(pupil),
            name: shortened(name),
            scores: Scores(keys.iter().map(|&key| results.score(pupil, key)).collect()),
            keys,
            mistakes: mistakes.collect(),
            standing: results.pupil(pupil).and_then(|pupil| pupil.standing.clone()),
        }
    }

    pub fn blank_results(&self, date: String, language: Language) -> Results {
        let title = say!(language, "handed-title", title = words::shorten(&self.title, 150));
        Results { id: self.id, ..Results::new(title.trim(), date, self.subject) }
    }

    /// A refusal changes nothing. A second try, or a namesake, gets a number after the name.
    pub fn enter(&self, homework: &Homework, class: &mut Results) -> Result<(), HomeworkError> {
        let Homework { game, title, id, name, keys, scores, mistakes, standing } = homework;
        if *game != self.id && *title == self.short_title() {
            return Err(HomeworkError::OtherQuestions);
        } else if *game != self.id {
            return Err(HomeworkError::OtherGame(title.clone()));
        } else if !keys.iter().all(|key| self.items.contains_key(key)) {
            return Err(HomeworkError::Damaged);
        } else if class.pupil(*id).is_some() {
            return Err(HomeworkError::Repeated);
        }
        class.enrol(*id, &words::unused_name(name, |name| class.people.iter().any(|pupil| pupil.name == name)));
        class.pupil(*id).ok_or(HomeworkError::Full)?;
        for (&key, &score) in keys.iter().zip(&scores.0) {
            class.add_item(key, || self.items.get(&key).cloned());
            class.add_score(*id, key, score);
        }
        for &(key, ref answer, count) in mistakes {
            class.add_mistake(key, Mistake { answer: shortened(answer), count });
        }
        if let Some(standing) = standing {
            class.set_standing(*id, standing.clone());
        }
        Ok(())
    }
}
