//! A race's theme, and the style of its track. Neither changes a rule.

use crate::{
    engine::Lettering,
    language::{Message, message},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Space,
    Pirates,
    Jungle,
    Castle,
    Sea,
    Town,
    Winter,
    Desert,
    Farm,
    Sweets,
    /// Quiet, for photographs.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TrackStyle {
    Squares,
    Road,
    Stones,
    /// The background shows the track.
    Drawn,
}

impl Theme {
    pub const ALL: [Self; 11] = [
        Self::Space,
        Self::Pirates,
        Self::Jungle,
        Self::Castle,
        Self::Sea,
        Self::Town,
        Self::Winter,
        Self::Desert,
        Self::Farm,
        Self::Sweets,
        Self::Plain,
    ];

    pub fn name(self) -> Message {
        match self {
            Self::Space => message!("editor-look-space"),
            Self::Pirates => message!("editor-look-pirates"),
            Self::Jungle => message!("editor-look-jungle"),
            Self::Castle => message!("editor-look-castle"),
            Self::Sea => message!("editor-look-sea"),
            Self::Town => message!("editor-look-town"),
            Self::Winter => message!("editor-look-winter"),
            Self::Desert => message!("editor-look-desert"),
            Self::Farm => message!("editor-look-farm"),
            Self::Sweets => message!("editor-look-sweets"),
            Self::Plain => message!("editor-look-plain"),
        }
    }

    pub fn lettering(self) -> Lettering {
        match self {
            Self::Space => Lettering::Future,
            Self::Pirates | Self::Castle => Lettering::Gothic,
            Self::Winter | Self::Desert | Self::Plain => Lettering::Serif,
            Self::Jungle | Self::Sea | Self::Town | Self::Farm | Self::Sweets => Lettering::Playful,
        }
    }

    pub fn track_style(self) -> TrackStyle {
        match self {
            Self::Space | Self::Jungle | Self::Sea => TrackStyle::Stones,
            Self::Pirates | Self::Castle | Self::Town | Self::Winter | Self::Desert | Self::Farm | Self::Sweets => {
                TrackStyle::Road
            }
            Self::Plain => TrackStyle::Squares,
        }
    }
}

impl TrackStyle {
    pub const ALL: [Self; 4] = [Self::Squares, Self::Road, Self::Stones, Self::Drawn];

    pub fn name(self) -> Message {
        match self {
            Self::Squares => message!("editor-style-squares"),
            Self::Road => message!("editor-style-road"),
            Self::Stones => message!("editor-style-stones"),
            Self::Drawn => message!("editor-style-drawn"),
        }
    }
}
