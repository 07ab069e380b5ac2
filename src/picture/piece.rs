//! The loose parts of a print kit. Units are millimetres.

use super::{Picture, Text, page::Placed, text::footnotes::LEGIBLE};
use crate::{
    engine::{Colour, words},
    language::{Language, Message, message, say},
};
use emath::{Pos2, Rect, Vec2, vec2};

pub const CUT_LINE: Colour = Colour::hex(0x8a8a8a);
pub const CUT_WIDTH: f32 = 0.2;
/// Playing cards are drawn at this size, and printed at whatever size fills their sheets.
pub const CARD: Vec2 = vec2(45.0, 62.0);
pub const CARD_SCALES: std::ops::RangeInclusive<f32> = 0.84..=1.41;
/// Type that can still be read on a card that is printed at its smallest.
pub const LEAST_ON_A_CARD: f32 = LEGIBLE / *CARD_SCALES.start() + 0.05;

/// What can be printed or left out on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Board,
    Rules,
    Pawns,
    Dice,
    Coins,
    Tokens,
    Cards,
    Questions,
    Tiles,
    Notes,
    Answers,
}

impl Part {
    pub const COUNT: usize = Self::Answers as usize + 1;

    pub fn name(self, language: Language) -> String {
        words::capitalise(&language.say(&if self == Self::Dice {
            message!("part-dice-and-spinners")
        } else {
            self.noun()
        }))
    }

    /// As it stands in a list.
    pub fn noun(self) -> Message {
        match self {
            Self::Board => message!("part-board"),
            Self::Rules => message!("part-rules"),
            Self::Pawns => message!("part-pawns"),
            Self::Dice => message!("part-dice"),
            Self::Coins => message!("part-coins"),
            Self::Tokens => message!("part-tokens"),
            Self::Cards => message!("part-cards"),
            Self::Questions => message!("part-questions"),
            Self::Tiles => message!("part-tiles"),
            Self::Notes => message!("part-notes"),
            Self::Answers => message!("part-answers"),
        }
    }
}

/// Something to cut out, drawn from the origin.
#[derive(Clone)]
pub struct Piece {
    pub part: Part,
    pub size: Vec2,
    pub front: Vec<Placed>,
    /// With one, it is a card or a tile, and is cut from a grid.
    pub back: Option<Placed>,
    pub copies: usize,
    /// How many more are printed where there is room left.
    pub spares: usize,
}

impl Piece {
    /// It draws its own line to cut along.
    pub fn new(part: Part, size: Vec2, draw: impl FnOnce(&mut Picture, Rect)) -> Self {
        Self { part, size, front: vec![Placed::drawn(size, draw)], back: None, copies: 1, spares: 0 }
    }

    /// A rectangle.
    pub fn slip(part: Part, size: Vec2, draw: impl FnOnce(&mut Picture, Rect)) -> Self {
        Self::new(part, size, |picture, rect| {
            draw(picture, rect);
            picture.outline(rect, 0.0, CUT_WIDTH, CUT_LINE);
        })
    }

    /// Both sides keep clear of the edges, since scissors stray and the sides of a sheet never line up exactly.
    pub fn card(
        part: Part,
        size: Vec2,
        front: impl FnOnce(&mut Picture, Rect),
        back: impl FnOnce(&mut Picture, Rect),
    ) -> Self {
        let edge = (size.min_elem() / 30.0).min(1.5);
        let back = Placed::drawn(size, |picture, rect| back(picture, rect.shrink(1.7 * edge)));
        Self { back: Some(back), ..Self::slip(part, size, |picture, rect| front(picture, rect.shrink(edge))) }
    }

    /// A card to write on, which only fills the room that the others leave.
    pub fn blank_card(part: Part, size: Vec2, language: Language, back: impl FnOnce(&mut Picture, Rect)) -> Self {
        let front = |picture: &mut Picture, rect: Rect| {
            let unit = size.min_elem() / 45.0;
            picture.outline(rect.shrink(unit), 3.0 * unit, 0.3, Colour::hex(0xb4b4b4));
            let corner = rect.right_bottom() - Vec2::splat(6.0 * unit);
            picture.symbol("✏", corner, 6.0 * unit);
            if size.x > 35.0 {
                let words = Text::new(
                    say!(language, "kit-own-card"),
                    corner - vec2(4.0 * unit, 0.0),
                    (3.0 * unit).max(2.2),
                    CUT_LINE,
                );
                picture.text(words.right());
            }
        };
        Self::card(part, size, front, back).copies(0).spares(usize::MAX)
    }

    pub fn copies(self, copies: usize) -> Self {
        Self { copies, ..self }
    }

    pub fn spares(self, spares: usize) -> Self {
        Self { spares, ..self }
    }

    pub fn enlarged(self, scale: f32) -> Self {
        let back = self.back.as_ref().map(|back| back.moved(Pos2::ZERO, scale));
        Self { size: self.size * scale, front: self.front_at(Pos2::ZERO, scale).collect(), back, ..self }
    }

    pub fn front_at(&self, corner: Pos2, scale: f32) -> impl Iterator<Item = Placed> {
        self.front.iter().map(move |layer| layer.moved(corner, scale))
    }
}

/// A dashed line, on white so that it shows on any colour.
pub fn fold_line(picture: &mut Picture, from: Pos2, to: Pos2) {
    picture.line([from, to], 2.0 * CUT_WIDTH, Colour::WHITE);
    let dashes = (from.distance(to) / 2.5).round().max(1.0);
    for dash in 0..dashes as usize {
        picture.line(
            [0.2, 0.8].map(|share| from.lerp(to, (dash as f32 + share) / dashes)),
            0.25,
            Colour::hex(0x555555),
        );
    }
}
