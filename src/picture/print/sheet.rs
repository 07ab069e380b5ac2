//! A page before it has its header and its number.

use crate::{
    engine::{Colour, words},
    language::{Arg, Language, Message, message, say},
    picture::{
        Part, Picture, Text, emoji,
        page::{Page, Placed},
    },
};
use emath::{Rect, Vec2, pos2, vec2};
use std::collections::BTreeSet;

/// Wide enough for any printer, with a cutting mark in it.
pub const MARGIN: f32 = 10.0;
pub const GREY: Colour = Colour::hex(0x666666);

#[derive(Clone)]
pub struct Sheet {
    pub size: Vec2,
    pub name: Message,
    /// What to do with it.
    pub advice: Option<Message>,
    pub layers: Vec<Placed>,
    pub surround: Surround,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Surround {
    /// A header, and a footer with the page's number.
    Usual,
    Bare,
    /// Bare, and cut to this.
    Trimmed(Rect),
}

/// "Rules, pawns and coins".
pub fn name_of(parts: &BTreeSet<Part>) -> Message {
    message!("kit-parts", parts = Arg::and(parts.iter().map(|part| part.noun())))
}

impl Sheet {
    pub fn new(size: Vec2, name: Message, layers: Vec<Placed>) -> Self {
        Self { size, name, advice: None, layers, surround: Surround::Usual }
    }

    /// Draws in the sheet's own millimetres.
    pub fn mark(&mut self, draw: impl FnOnce(&mut Picture, Rect)) {
        self.layers.push(Placed::drawn(self.size, draw));
    }

    pub fn finish(mut self, title: &str, number: usize, of: usize, language: Language) -> Page {
        let name = words::capitalise(&language.say(&self.name));
        if self.surround == Surround::Usual {
            self.add_header_and_footer(title, &name, [number, of], language);
        }
        let trim = if let Surround::Trimmed(trim) = self.surround { Some(trim) } else { None };
        Page { size: self.size, trim, name, layers: self.layers }
    }

    fn add_header_and_footer(&mut self, title: &str, name: &str, [number, of]: [usize; 2], language: Language) {
        let heading =
            self.advice.as_ref().map_or_else(|| name.into(), |advice| format!("{name}. {}", language.say(advice)));
        self.mark(|picture, rect| {
            let (left, right, top, bottom) = (MARGIN, rect.right() - MARGIN, MARGIN + 1.0, rect.bottom() - 8.5);
            let heading = Text::new(heading, pos2(right, top), 2.9, GREY).right().fitted((right - left) * 0.78);
            let room = right - left - heading.width() - 5.0;
            let room = Rect::from_min_size(pos2(left, top - 3.8), vec2(room, 7.6));
            picture.paragraph(Text::new(title, room.min, 3.4, GREY).bold().left(), room);
            picture.text(heading);
            picture.text(
                Text::new(say!(language, "kit-made-with", credit = emoji::CREDIT), pos2(left, bottom), 2.0, GREY)
                    .left(),
            );
            let page = say!(language, "kit-page", number, of);
            picture.text(Text::new(page, pos2(right, bottom), 2.4, GREY).right());
        });
    }
}
