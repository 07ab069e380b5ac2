//! Making a race of a list of questions, and listing the wrong answers of a game.

pub use super::ready_throws::answer_to_move;

use crate::{
    engine::{Colour, Refusal, View},
    games::race::{
        Board, Card, CardAt, Cell, Design, Event, Jump, Mark, Object, Palette, Question, Reply, Starter, TrackShape,
        cards::{Effect, OwnCard},
        limits::{MAX_QUESTIONS, MAX_SPECIAL_THROWS},
        ready,
    },
    language::{Language, message, say},
};
use std::sync::Arc;

/// A whole game, in which every move needs a right answer. A longer list gets a longer track, within a quarter of an hour.
pub fn race_of(title: &str, questions: Vec<Question>, language: Language) -> Design {
    let columns = (questions.len() / 4).clamp(6, 10);
    let mut design = Design {
        title: title.into(),
        language: language.into(),
        columns,
        rows: 5,
        colours: Palette::Meadow,
        cities: Vec::new(),
        ..Starter::Plain.design()
    };
    design.set_shape(TrackShape::Road);
    (design.questions, design.rules.throws) = (Arc::new(questions), vec![answer_to_move()]);
    // The road's rows are `side` cells long, with one cell between each and the next.
    let side = columns as u32;
    design.ladders.push(Jump::new(Cell(side - 2), Cell(side + 4)));
    design.snakes.push(Jump::new(Cell(2 * side + 5), Cell(2 * side - 1)));
    let cards = [
        (side + 1, OwnCard::new("Throw again", "🎲", [Effect::Again])),
        (2 * side + 2, OwnCard::new("Brainwave", "💡", [ready::moves(2)])),
    ];
    for (cell, card) in cards {
        let card = language.translated(card);
        design.insert(Object::Card(CardAt { cell: Cell(cell), card: Card::Own(card.name.clone()) }));
        design.own_cards.push(card);
    }
    design
}

impl Design {
    pub fn asks(&self) -> bool {
        self.effects_in_play().any(|effect| matches!(effect, Effect::Ask { .. }))
    }

    /// If nothing asks them yet, every move comes to need a right answer.
    pub fn add_questions(&mut self, questions: Vec<Question>) -> Result<(), Refusal> {
        if self.questions.len() + questions.len() > MAX_QUESTIONS {
            return Err(message!("editor-most-questions", most = MAX_QUESTIONS).into());
        }
        Arc::make_mut(&mut self.questions).extend(questions);
        if !self.asks() && !self.questions.is_empty() {
            self.set_answer_to_move(true);
        }
        Ok(())
    }

    pub fn set_answer_to_move(&mut self, is_on: bool) {
        let throws = &mut self.rules.throws;
        throws.retain(|throw| *throw != answer_to_move());
        throws.extend((is_on && self.rules.deck.is_none() && throws.len() < MAX_SPECIAL_THROWS).then(answer_to_move));
    }

    /// Each once, in the order of the questions.
    pub fn topic_names(&self) -> Vec<&str> {
        let mut seen = rustc_hash::FxHashSet::default();
        let named = self.questions.iter().map(|question| question.topic.as_str());
        named.filter(|topic| !topic.is_empty() && seen.insert(*topic)).collect()
    }

    pub fn topic_colour(&self, name: &str) -> Colour {
        self.topic_colours()(name)
    }

    /// By name. One with no colour of its own takes a mark's of the same name, or else one that follows from its name,
    /// unless an earlier topic has that one and another is free.
    pub fn topic_colours(&self) -> impl Fn(&str) -> Colour {
        const COLOURS: usize = Mark::USUAL.len();
        let by_name = |name: &str| name.bytes().take(100).fold(3, |sum, byte| (sum + usize::from(byte)) % COLOURS);
        let mut owners = [None; COLOURS];
        for topic in self.topic_names().into_iter().take(COLOURS) {
            let mut places = (0..COLOURS).map(|later| (by_name(topic) + later) % COLOURS);
            places.find(|&place| owners[place].is_none()).into_iter().for_each(|place| owners[place] = Some(topic));
        }
        move |name| {
            let chosen = self.topics.iter().find(|topic| topic.name == name).map(|topic| topic.colour);
            let marked = self.mark_index(name).map(|index| self.marks[index].shown_colour(index));
            let usual = owners.iter().position(|&owner| owner == Some(name)).unwrap_or_else(|| by_name(name));
            chosen.or(marked).unwrap_or(Mark::USUAL[usual].1)
        }
    }
}

/// What each seat got wrong, as the rows of a sheet under their headings.
pub fn wrong_answers(view: &View<Board>) -> Vec<Vec<String>> {
    let mut missed: Vec<_> = view
        .events
        .iter()
        .filter_map(|event| match *event {
            Event::Answered { seat, question, reply, is_right: false } => Some((seat, question, reply)),
            _ => None,
        })
        .collect();
    missed.sort_by_key(|&(seat, ..)| seat);
    let language = view.board.design.language();
    let rows = missed.into_iter().map(|(seat, question, reply)| {
        let question = view.board.design.question(question);
        let given = match reply {
            Reply::Chose(answer) => view.board.bank().text(answer).into(),
            Reply::Said => say!(language, "reply-aloud"),
            Reply::TooLate => say!(language, "reply-late"),
        };
        [&view.player(seat).name, &question.topic, &question.text, &given, &question.solution(language)]
            .map(String::from)
            .into()
    });
    [[
        say!(language, "lone-player"),
        say!(language, "column-topic"),
        say!(language, "column-question"),
        say!(language, "column-given"),
        say!(language, "column-solution"),
    ]
    .into()]
    .into_iter()
    .chain(rows)
    .collect()
}
