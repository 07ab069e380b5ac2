//! The designer's words that the game waits for a player to read.

use crate::{
    engine::{Seat, words},
    games::race::{Card, Design, Event},
};

/// A card with more characters could not be read in the time for which it is shown.
const LONGEST_GLANCE: usize = 300;

pub struct Reading<'a> {
    pub seat: Seat,
    /// It follows the player's name.
    pub heading: String,
    pub text: &'a str,
}

/// A caption, or a card with a long text.
pub fn reading<'a>(design: &'a Design, event: &Event) -> Option<Reading<'a>> {
    match *event {
        Event::Read { seat, cell } => {
            Some(Reading { seat, heading: format!("is on {cell}"), text: design.caption(cell)? })
        }
        Event::Turned { seat, card, .. } | Event::Drew { seat, card: Card::Own(card), .. } => {
            let card = Some(design.own_card(card)).filter(|card| card.text.chars().nth(LONGEST_GLANCE).is_some())?;
            Some(Reading { seat, heading: format!("gets “{}”", words::brief(&card.name)), text: &card.text })
        }
        _ => None,
    }
}
