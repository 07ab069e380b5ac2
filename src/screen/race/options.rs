//! The options of a card.

use super::{moves::foreseen, shown::Shown, words::label};
use crate::{
    engine::{Seat, words},
    games::race::{Choice, Condition, Event, TokenId, cards::CardOption},
    picture::race::tokens::Pile,
    screen::{Bounds, Button},
};

/// Beside a picture there is no room for a longer one.
const LONGEST_PICTURED_LABEL: usize = 100;

/// An option's button. One that only changes a token has its picture, and can also be picked by a tap on its pile.
pub fn offer(shown: &Shown<'_>, option: &CardOption, choice: Choice) -> (Button, Option<Bounds>) {
    let (sight, design) = (shown.sight, &shown.board.design);
    let mut button = sight.button(label(sight.view, choice), choice);
    if !option.label.trim().is_empty() {
        // Its condition is of interest only while it keeps the option shut.
        let when = if button.is_live() { Condition::default() } else { option.when.clone() };
        button.note = Some(words::capitalise(&CardOption { when, ..option.clone() }.clause(design.names())) + ".");
    }
    let Some(token) = only_token(shown, choice).filter(|_| button.is_live()) else { return (button, None) };
    if button.label.chars().count() <= LONGEST_PICTURED_LABEL {
        button.art = Some(shown.tally(Seat(0), token).image.art);
    }
    (button, Pile::of(design, token).map(|pile| Bounds(pile.room)))
}

/// The token whose count is all that a choice would change.
fn only_token(shown: &Shown<'_>, choice: Choice) -> Option<TokenId> {
    shown.board.design.tokens.first()?;
    let mut deeds = foreseen(shown, choice)?.into_iter().filter(|event| {
        !matches!(event, Event::Chose { .. } | Event::Again { .. } | Event::Out { .. } | Event::Ended { .. })
    });
    match (deeds.next()?, deeds.next()) {
        (Event::Collected { token, .. }, None) => Some(token),
        _ => None,
    }
}
