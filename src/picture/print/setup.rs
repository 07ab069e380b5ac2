//! What can be chosen about a kit.

use super::{Poster, sheet::MARGIN};
use crate::picture::{Ink, Part};
use emath::{Rect, Vec2, pos2, vec2};

pub const MAX_SHEETS_ACROSS: usize = 4;
pub const MAX_COPIES: u8 = 40;
const HEADER: f32 = 19.0;
const FOOTER: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub paper: Paper,
    /// The sheets of paper along the board's longer side.
    pub across: usize,
    /// With one, the board is all that is printed.
    pub poster: Option<Poster>,
    /// The design's list is all that is printed, to be answered in pencil.
    pub is_worksheet: bool,
    pub backs: Backs,
    pub ink: Ink,
    copies: [u8; Part::COUNT],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
}

/// Where the backs of cards and tiles are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backs {
    /// On the other side of the sheet.
    #[default]
    Behind,
    /// To be folded and glued.
    Beside,
    None,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            across: 1,
            poster: None,
            is_worksheet: false,
            backs: Backs::Behind,
            ink: Ink::Full,
            copies: [1; Part::COUNT],
        }
    }
}

impl Setup {
    /// The usual kit.
    pub fn on(paper: Paper, across: usize) -> Self {
        Self { paper, across, ..Self::default() }
    }

    pub fn with_one_of_each(self) -> Self {
        Self { copies: Self::default().copies, ..self }
    }

    pub fn copies(&self, part: Part) -> usize {
        if self.poster.is_some() { (part == Part::Board).into() } else { self.copies[part as usize].into() }
    }

    pub fn copies_mut(&mut self, part: Part) -> &mut u8 {
        &mut self.copies[part as usize]
    }
}

impl Paper {
    pub const ALL: [Self; 3] = [Self::A4, Self::Letter, Self::A3];

    pub fn name(self) -> &'static str {
        ["A4", "Letter", "A3"][self as usize]
    }

    /// Upright, in millimetres.
    pub fn size(self) -> Vec2 {
        [vec2(210.0, 297.0), vec2(215.9, 279.4), vec2(297.0, 420.0)][self as usize]
    }
}

/// The part of a sheet between its margins, its header and its footer.
pub fn body(sheet: Vec2) -> Rect {
    Rect::from_min_max(pos2(MARGIN, HEADER), pos2(sheet.x - MARGIN, sheet.y - FOOTER))
}
