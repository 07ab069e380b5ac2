//! The designer's words that the game waits for a player to read.

use crate::{
    engine::{Seat, words},
    games::race::{Card, Cell, Design, Event},
    language::{Message, message},
};

/// A card with more characters could not be read in the time for which it is shown.
const LONGEST_GLANCE: usize = 300;

pub struct Reading<'a> {
    pub seat: Seat,
    source: Source<'a>,
    pub text: &'a str,
}

enum Source<'a> {
    Caption(Cell),
    Card(&'a str),
}

impl Reading<'_> {
    pub fn heading(&self, who: &str) -> Message {
        match self.source {
            Source::Caption(cell) => message!("reading-caption", who, cell),
            Source::Card(name) => message!("reading-card", who, card = words::brief(name)),
        }
    }
}

/// A caption, or a card with a long text.
pub fn reading<'a>(design: &'a Design, event: &Event) -> Option<Reading<'a>> {
    match *event {
        Event::Read { seat, cell } => {
            Some(Reading { seat, source: Source::Caption(cell), text: design.caption(cell)? })
        }
        Event::Turned { seat, card, .. } | Event::Drew { seat, card: Card::Own(card), .. } => {
            let card = Some(design.own_card(card)).filter(|card| card.text.chars().nth(LONGEST_GLANCE).is_some())?;
            Some(Reading { seat, source: Source::Card(&card.name), text: &card.text })
        }
        _ => None,
    }
}
