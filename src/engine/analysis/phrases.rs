//! The amounts that findings speak of.

use crate::{
    engine::Seat,
    language::{Arg, Message, message},
};

/// "1234.6", with the language's decimal mark. It is never grouped, since figures stand in narrow columns.
pub fn digits(number: f64, places: usize) -> Message {
    let text = format!("{number:.places$}");
    match text.split_once('.') {
        Some((whole, fraction)) => message!("figure-decimal", whole, fraction),
        None => Message::verbatim(text),
    }
}

/// A share within a sentence.
pub fn percent(share: f64) -> Message {
    let share = Message::percent(share);
    message!("finding-percent", kind = share.id, share)
}

/// A share at the start of a sentence.
pub fn opening_percent(share: f64) -> Message {
    let share = Message::percent(share);
    message!("finding-percent-opening", kind = share.id, share)
}

/// "24.8%".
pub fn percent_to(places: usize, share: f64) -> Message {
    message!("percent", count = digits(share * 100.0, places))
}

/// The size of a change in length, no finer than a sentence needs.
pub fn size_in_rounds(change: f64) -> Arg {
    let size = change.abs().max(0.01);
    Arg::decimal(size, if size < 0.1 { 2 } else { u8::from(size < 100.0) })
}

/// "1.4 rounds".
pub fn rounds_in_words(change: f64) -> Message {
    message!("rounds", count = size_in_rounds(change))
}

/// A change in a share of games, as so many of 100.
pub fn more_or_fewer(swing: f64) -> Message {
    let size = (swing.abs() * 100.0).max(0.1);
    message!("finding-more-or-fewer", size = digits(size, usize::from(size < 5.0)), is_more = swing > 0.0)
}

/// "seat 2 wins 1.4 fewer", of 100 games.
pub fn swing_in_words(seat: Seat, swing: f64) -> Message {
    message!("finding-swing", seat = Arg::label(seat), change = more_or_fewer(swing))
}

/// One sentence after another.
pub fn both(first: Message, second: Message) -> Message {
    message!("finding-sentences", first, second)
}
