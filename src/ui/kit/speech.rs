//! The app's language, which egui's context carries to every control.

use crate::{
    engine::Illegal,
    language::{Language, Message},
};
use egui::{Context, Id, Ui};

pub fn set(ctx: &Context, language: Language) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, language));
}

pub trait Speaks {
    fn language(&self) -> Language;

    fn say(&self, message: &Message) -> String {
        self.language().say(message)
    }
}

impl Speaks for Context {
    fn language(&self) -> Language {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(Language::english)
    }
}

impl Speaks for Ui {
    fn language(&self) -> Language {
        self.ctx().language()
    }
}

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
