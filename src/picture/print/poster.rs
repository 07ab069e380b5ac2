//! The board alone, at a chosen size.

use super::sheet::{GREY, MARGIN, Sheet, Surround};
use crate::{
    engine::Colour,
    language::{Language, Message, say},
    picture::{
        Picture, Text, emoji,
        page::{BLEED, Placed},
    },
};
use emath::{Pos2, Rect, Vec2, vec2};
use std::{ops::RangeInclusive, str::FromStr};

/// Round the bleed, for the crop marks.
const SLUG: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poster {
    pub size: PosterSize,
    pub making: Making,
}

/// In millimetres. It is turned to suit the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PosterSize {
    pub shorter: u16,
    pub longer: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Making {
    OneSheet,
    /// One sheet, with bleed and crop marks.
    PrintShop,
    /// Joined from sheets of the usual paper.
    Tiles,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadSize {
    #[error("give a1, a2, a3, a4, letter, or two sides in millimetres, such as 500x700")]
    Unreadable,
    #[error("a poster is from 100 x 100 mm up to A1, which is 594 x 841 mm")]
    OutOfRange,
}

impl PosterSize {
    pub const SHORTER: RangeInclusive<u16> = 100..=594;
    pub const LONGER: RangeInclusive<u16> = 100..=841;
    pub const NAMED: [(Self, &'static str); 5] = [
        (Self { shorter: 210, longer: 297 }, "A4"),
        (Self { shorter: 216, longer: 279 }, "Letter"),
        (Self { shorter: 297, longer: 420 }, "A3"),
        (Self { shorter: 420, longer: 594 }, "A2"),
        (Self { shorter: 594, longer: 841 }, "A1"),
    ];

    /// Turned the way that shows a board of this shape largest, with the millimetres that one unit of it then has.
    pub(super) fn holding(self, board: Vec2) -> (Vec2, f32) {
        let upright = vec2(self.shorter.min(self.longer).into(), self.shorter.max(self.longer).into());
        let sheet = if board.x > board.y { upright.yx() } else { upright };
        (sheet, ((sheet - Vec2::splat(2.0 * MARGIN)) / board).min_elem())
    }
}

impl FromStr for PosterSize {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        if let Some(&(size, _)) = Self::NAMED.iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(size);
        }
        let (one, other) = text.split_once(['x', 'X', '×']).ok_or(BadSize::Unreadable)?;
        let side = |text: &str| text.trim().parse::<u32>().map_err(|_| BadSize::Unreadable);
        let (one, other) = (side(one)?, side(other)?);
        let within = |side: u32, range: RangeInclusive<u16>| {
            u16::try_from(side).ok().filter(|side| range.contains(side)).ok_or(BadSize::OutOfRange)
        };
        Ok(Self { shorter: within(one.min(other), Self::SHORTER)?, longer: within(one.max(other), Self::LONGER)? })
    }
}

impl Default for Poster {
    fn default() -> Self {
        Self { size: PosterSize::NAMED[2].0, making: Making::OneSheet }
    }
}

fn centred(board: &Placed, at: Pos2) -> Placed {
    board.moved(at - board.target.center().to_vec2(), 1.0)
}

pub fn one_sheet(board: &Placed, name: Message, size: Vec2) -> Sheet {
    Sheet { surround: Surround::Bare, ..Sheet::new(size, name, vec![centred(board, (size / 2.0).to_pos2())]) }
}

/// `size` is what is left once it is cut. The board lies on a `ground` that fills it.
pub fn for_a_print_shop(board: &Placed, name: Message, size: Vec2, ground: Colour, language: Language) -> Sheet {
    let trim = Rect::from_min_size(Pos2::ZERO + Vec2::splat(BLEED + SLUG), size);
    let mut sheet = Sheet::new(trim.expand(BLEED + SLUG).size(), name, Vec::new());
    sheet.surround = Surround::Trimmed(trim);
    sheet.mark(|picture, _| {
        picture.rect(trim.expand(BLEED), 0.0, ground);
        crop_marks(picture, trim);
        let words = say!(
            language,
            "kit-trim",
            width = size.x.round() as u32,
            height = size.y.round() as u32,
            credit = emoji::CREDIT
        );
        let at = trim.left_bottom() + vec2(5.0, BLEED + SLUG / 2.0);
        picture.text(Text::new(words, at, 2.4, GREY).left().fitted(size.x - 10.0));
    });
    sheet.layers.push(centred(board, trim.center()));
    sheet
}

fn crop_marks(picture: &mut Picture, trim: Rect) {
    for corner in [trim.left_top(), trim.right_top(), trim.right_bottom(), trim.left_bottom()] {
        let away = corner - trim.center();
        for out in [vec2(away.x.signum(), 0.0), vec2(0.0, away.y.signum())] {
            picture.line([corner + out * (BLEED + 1.0), corner + out * (BLEED + 7.0)], 0.1, Colour::BLACK);
        }
    }
}
