//! A page before it has its header and its number.

use crate::{
    engine::{Colour, words},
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
    pub name: String,
    /// What to do with it.
    pub advice: &'static str,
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
pub fn name_of(parts: &BTreeSet<Part>) -> String {
    let names: Vec<_> = parts.iter().map(|part| part.name().to_lowercase().replace(" and spinners", "")).collect();
    words::capitalise(&words::list(names))
}

impl Sheet {
    pub fn new(size: Vec2, name: String, layers: Vec<Placed>) -> Self {
        Self { size, name, advice: "", layers, surround: Surround::Usual }
    }

    /// Draws in the sheet's own millimetres.
    pub fn mark(&mut self, draw: impl FnOnce(&mut Picture, Rect)) {
        self.layers.push(Placed::drawn(self.size, draw));
    }

    pub fn finish(mut self, title: &str, number: usize, of: usize) -> Page {
        if self.surround == Surround::Usual {
            self.add_header_and_footer(title, number, of);
        }
        let trim = if let Surround::Trimmed(trim) = self.surround { Some(trim) } else { None };
        Page { size: self.size, trim, name: self.name, layers: self.layers }
    }

    fn add_header_and_footer(&mut self, title: &str, number: usize, of: usize) {
        let heading =
            if self.advice.is_empty() { self.name.clone() } else { format!("{}. {}", self.name, self.advice) };
        self.mark(|picture, rect| {
            let (left, right, top, bottom) = (MARGIN, rect.right() - MARGIN, MARGIN + 1.0, rect.bottom() - 8.5);
            let heading = Text::new(heading, pos2(right, top), 2.9, GREY).right().fitted((right - left) * 0.78);
            let room = right - left - heading.width() - 5.0;
            let room = Rect::from_min_size(pos2(left, top - 3.8), vec2(room, 7.6));
            picture.paragraph(Text::new(title, room.min, 3.4, GREY).bold().left(), room);
            picture.text(heading);
            picture.text(
                Text::new(format!("Made with Gridsmith. {}", emoji::CREDIT), pos2(left, bottom), 2.0, GREY).left(),
            );
            let page = format!("Print at actual size. Page {number} of {of}");
            picture.text(Text::new(page, pos2(right, bottom), 2.4, GREY).right());
        });
    }
}
