use crate::language::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// An sRGB colour with straight alpha. Files hold it as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(description = "A colour, as #rrggbb.", extend("pattern" = "^#[0-9a-fA-F]{6}$"))]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const INK: Self = Self::hex(0x2b2620);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// `share` of the way from this colour to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::BLACK, share)
    }

    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    /// Dark or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        let [red, green, blue, _] = self.0.map(f32::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue > 150.0 { Self::INK } else { Self::WHITE }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl TryFrom<String> for Colour {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| message!("file-not-a-colour", text = crate::engine::words::shorten(&text, 20)))
    }
}
