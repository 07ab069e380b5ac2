//! What a game supplies to a lesson. The defaults are those of a game that asks nothing and has no rounds.

use crate::{
    engine::{Editable, Game, Playthrough, Seat},
    games::race::Question,
    store::{
        lesson::Asking,
        results::{Assignment, Mark, Standing, Subject},
    },
};

pub trait Examined: Game {
    /// For a seat that gives no answer.
    const TIMEOUT: Option<Self::Ruling> = None;
    /// Has the game end with its round.
    const LAST_ROUND: Option<Self::Ruling> = None;

    fn subject(&self) -> Option<Subject> {
        None
    }

    fn item(&self, _key: u32) -> Option<Question> {
        None
    }

    /// Those for which `item` may give one.
    fn keys(&self) -> Vec<u32> {
        Vec::new()
    }

    /// What it asks, if anything.
    fn assignment(&self) -> Option<Assignment> {
        let items = self.keys().into_iter().filter_map(|key| Some((key, self.item(key)?)));
        Assignment::new(self.design().title(), self.subject()?, items.collect())
    }

    /// The multiple-choice question that waits for an answer.
    fn asking(_game: &Playthrough<Self>) -> Option<Asking> {
        None
    }

    /// Those of a question, in the order in which they are shown.
    fn options(&self, _key: u32) -> Vec<Offered<'_, Self>> {
        Vec::new()
    }

    fn answer_seconds(&self) -> Option<u32> {
        None
    }

    /// What the last of these events says of a player's knowledge.
    fn verdicts(&self, _events: &[Self::Event]) -> Vec<Verdict> {
        Vec::new()
    }

    /// What it says of a player's knowledge that this choice is refused.
    fn mistakes(&self, _state: &Self::State, _choice: &Self::Choice) -> Vec<Verdict> {
        Vec::new()
    }

    /// Of a seat at a board that all share.
    fn standing(&self, _state: &Self::State, _seat: Seat) -> Option<Standing> {
        None
    }

    fn is_last_round(_state: &Self::State) -> bool {
        false
    }
}

pub struct Offered<'a, G: Game> {
    pub choice: G::Choice,
    pub label: &'a str,
    pub is_right: bool,
}

pub struct Verdict {
    pub seat: Seat,
    pub item: u32,
    pub mark: Mark,
    pub given: Given,
    /// The event that asked it. Nothing asks for a pair.
    pub asked_at: Option<usize>,
}

pub enum Given {
    Chosen(String),
    /// The table ruled on it.
    Aloud,
    Nothing,
}
