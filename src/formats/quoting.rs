//! Pieces of a file, as a note cites them.

use crate::{
    engine::words,
    language::{Message, message},
};

pub fn quoted(text: &str, most: usize) -> Message {
    message!("quoted", text = words::shorten(text, most))
}

pub fn quoted_sheet(name: &str) -> Message {
    quoted(name, 40)
}
