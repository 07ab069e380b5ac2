//! An emoji, a photo, words or a patch of colour, anywhere on the board.

use crate::{
    engine::{Colour, Photo, limits::is_default},
    language::{Message, message},
};
use emath::{Rect, Vec2, pos2, vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const MAX_STICKER_CHARACTERS: usize = 1000;
/// In cells, as are the next three.
pub const STICKER_SIZES: RangeInclusive<f32> = SMALLEST_STICKER..=LARGEST_STICKER;
const SMALLEST_STICKER: f32 = 0.1;
const LARGEST_STICKER: f32 = 120.0;
/// From the grid's top left corner to a sticker's middle, either way.
const FURTHEST: f32 = 120.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "StickerRecord", into = "StickerRecord")]
pub struct Sticker {
    pub face: Face,
    pub place: Placement,
    pub is_flipped: bool,
    /// Over the track and all that lies on it.
    pub is_over: bool,
    /// Of words or a patch. Without one, words suit the theme and a patch is a shade on the ground.
    pub colour: Option<Colour>,
    /// Round a photo, or round each letter.
    pub has_border: bool,
    /// It came with the scenery, and goes when another is chosen.
    pub is_scenery: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Emoji(String),
    Photo(Photo, Form),
    Words(String),
    /// The design's title, with its logo.
    Title,
    Patch(Form),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Box,
    Oval,
    Pebble,
    Hill,
    Peak,
}

/// A box that is turned about its middle. It is kept in hundredths of a cell and whole degrees, as a file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    centre: [i32; 2],
    size: [i32; 2],
    degrees: i32,
}

impl Sticker {
    pub fn new(face: Face, rect: Rect) -> Self {
        let (place, is_over) = (Placement::new(rect, 0.0), face.is_lettering());
        Self { face, place, is_flipped: false, is_over, colour: None, has_border: true, is_scenery: false }
    }
}

impl Face {
    /// An emoji alone is a picture.
    pub fn of_text(text: &str) -> Self {
        let text: String = text.trim().chars().take(MAX_STICKER_CHARACTERS).collect();
        if emojis::get(&text).is_some() { Self::Emoji(text) } else { Self::Words(text) }
    }

    /// Width over height, until it is stretched.
    pub fn aspect(&self) -> f32 {
        match self {
            Self::Emoji(_) | Self::Patch(_) => 1.0,
            Self::Photo(photo, _) => photo.aspect(),
            Self::Words(_) | Self::Title => 4.0,
        }
    }

    pub fn is_patch(&self) -> bool {
        matches!(self, Self::Patch(_))
    }

    pub fn is_lettering(&self) -> bool {
        matches!(self, Self::Words(_) | Self::Title)
    }
}

impl Form {
    pub const ALL: [Self; 5] = [Self::Box, Self::Oval, Self::Pebble, Self::Hill, Self::Peak];

    pub fn name(self) -> Message {
        match self {
            Self::Box => message!("editor-form-box"),
            Self::Oval => message!("editor-form-oval"),
            Self::Pebble => message!("editor-form-pebble"),
            Self::Hill => message!("editor-form-hill"),
            Self::Peak => message!("editor-form-peak"),
        }
    }
}

impl Placement {
    /// As near as the limits allow.
    pub fn new(rect: Rect, degrees: f32) -> Self {
        let hundredths = |cells: Vec2| [cells.x, cells.y].map(|cells| (cells * 100.0).round() as i32);
        Self {
            centre: hundredths(rect.center().to_vec2().clamp(Vec2::splat(-FURTHEST), Vec2::splat(FURTHEST))),
            size: hundredths(rect.size().max(Vec2::splat(SMALLEST_STICKER)).min(Vec2::splat(LARGEST_STICKER))),
            degrees: 180 - (180.0 - degrees.round()).rem_euclid(360.0) as i32,
        }
    }

    /// Before it is turned.
    pub fn rect(self) -> Rect {
        let [[x, y], [width, height]] = [self.centre, self.size].map(|pair| pair.map(|value| value as f32 / 100.0));
        Rect::from_center_size(pos2(x, y), vec2(width, height))
    }

    /// Clockwise, from -179 to 180.
    pub fn degrees(self) -> f32 {
        self.degrees as f32
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self::new(self.rect().translate(by), self.degrees())
    }
}

/// One of `emoji`, `picture`, `text` and `title`, or a `shape` alone. Lengths are in cells.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct StickerRecord {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    emoji: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = MAX_STICKER_CHARACTERS))]
    text: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    title: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Form>,
    /// Of its middle, from the grid's top left corner.
    x: f64,
    y: f64,
    width: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    height: Option<f64>,
    /// Clockwise, in degrees.
    #[serde(default, skip_serializing_if = "is_default")]
    turn: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    flip: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    border: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    scenery: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<Photo>,
}

#[derive(Debug, thiserror::Error)]
enum StickerError {
    #[error("{}", message!("file-sticker-faces"))]
    NotOneFace,
    #[error("{}", message!("file-text-too-long", limit = MAX_STICKER_CHARACTERS))]
    TooLong,
    #[error("{}", message!("file-sticker-too-far", limit = FURTHEST as u32))]
    TooFar,
    #[error("{}", message!("file-sticker-size", least = SMALLEST_STICKER.to_string(), most = LARGEST_STICKER as u32))]
    WrongSize,
}

impl TryFrom<StickerRecord> for Sticker {
    type Error = StickerError;

    fn try_from(record: StickerRecord) -> Result<Self, StickerError> {
        let is_too_long = |text: &String| text.chars().nth(MAX_STICKER_CHARACTERS).is_some();
        if record.emoji.iter().chain(&record.text).any(is_too_long) {
            return Err(StickerError::TooLong);
        }
        let face = match (record.emoji, record.picture, record.text, record.title, record.shape) {
            (Some(emoji), None, None, false, None) => Face::Emoji(emoji),
            (None, Some(photo), None, false, form) => Face::Photo(photo, form.unwrap_or(Form::Box)),
            (None, None, Some(words), false, None) => Face::Words(words),
            (None, None, None, true, None) => Face::Title,
            (None, None, None, false, Some(form)) => Face::Patch(form),
            _ => return Err(StickerError::NotOneFace),
        };
        let (centre, width) = (pos2(record.x as f32, record.y as f32), record.width as f32);
        let height = record.height.map(|height| height as f32);
        if centre.to_vec2().abs().max_elem() > FURTHEST {
            return Err(StickerError::TooFar);
        } else if !height.iter().chain([&width]).all(|side| STICKER_SIZES.contains(side)) {
            return Err(StickerError::WrongSize);
        }
        let rect = Rect::from_center_size(centre, vec2(width, height.unwrap_or(width / face.aspect())));
        Ok(Self {
            face,
            place: Placement::new(rect, record.turn.into()),
            is_flipped: record.flip,
            is_over: record.over,
            colour: record.colour,
            has_border: record.border.unwrap_or(true),
            is_scenery: record.scenery,
        })
    }
}

impl From<Sticker> for StickerRecord {
    fn from(sticker: Sticker) -> Self {
        let Placement { centre, size, degrees } = sticker.place;
        let [[x, y], [width, height]] = [centre, size].map(|pair| pair.map(|value| f64::from(value) / 100.0));
        let record = Self {
            x,
            y,
            width,
            height: (sticker.face.aspect() != 1.0 || width != height).then_some(height),
            turn: degrees as i16,
            flip: sticker.is_flipped,
            over: sticker.is_over,
            colour: sticker.colour,
            border: (!sticker.has_border).then_some(false),
            scenery: sticker.is_scenery,
            ..Self::default()
        };
        match sticker.face {
            Face::Emoji(emoji) => Self { emoji: Some(emoji), ..record },
            Face::Photo(photo, form) => {
                Self { picture: Some(photo), shape: (form != Form::Box).then_some(form), ..record }
            }
            Face::Words(words) => Self { text: Some(words), ..record },
            Face::Title => Self { title: true, ..record },
            Face::Patch(form) => Self { shape: Some(form), ..record },
        }
    }
}
