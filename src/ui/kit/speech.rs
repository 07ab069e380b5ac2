//! The app's language, for every control of the frame that is being drawn.

use crate::{
    engine::Illegal,
    language::{Language, Message},
};
use egui::{Context, Ui};
use std::cell::Cell;

thread_local! {
    /// It is not kept in egui's context, since a control may be worded while that is locked.
    static SPOKEN: Cell<Language> = Cell::new(Language::english());
}

/// As each frame begins.
pub fn set(language: Language) {
    SPOKEN.set(language);
}

pub trait Speaks {
    fn language(&self) -> Language {
        SPOKEN.get()
    }

    fn say(&self, message: &Message) -> String {
        self.language().say(message)
    }
}

impl Speaks for Context {}

impl Speaks for Ui {}

/// Why a control cannot be used: a message, or words that are in the app's language already.
pub trait Reason {
    fn into_message(self) -> Message;
}

macro_rules! reasons {
    ($convert:expr, $($source:ty),+) => {
        $(impl Reason for $source {
            fn into_message(self) -> Message {
                $convert(self)
            }
        })+
    };
}
reasons!(Message::verbatim, String, &String, &str);
reasons!(Message::clone, &Message);
reasons!(Message::from, Message, Illegal, &Illegal);
