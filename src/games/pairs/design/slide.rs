//! The ways in which tiles can slide after a match.

use crate::{
    engine::Side,
    language::{Message, message},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Slide {
    #[default]
    None,
    Left,
    Right,
    Up,
    Down,
    SplitLeftRight,
    SplitUpDown,
    JoinLeftRight,
    JoinUpDown,
    TopLeftBottomRight,
    LeftDownRightUp,
    Outward,
    Inward,
}

/// A part of the board. With an odd length the top or left half is the shorter one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    Half(Side),
}

impl Slide {
    pub const ALL: [Self; 13] = [
        Self::None,
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::SplitLeftRight,
        Self::SplitUpDown,
        Self::JoinLeftRight,
        Self::JoinUpDown,
        Self::TopLeftBottomRight,
        Self::LeftDownRightUp,
        Self::Outward,
        Self::Inward,
    ];

    /// Which part moves which way, in order.
    pub fn pushes(self) -> &'static [(Part, Side)] {
        use {Part::*, Side::*};
        match self {
            Self::None => &[],
            Self::Left => &[(Whole, Left)],
            Self::Right => &[(Whole, Right)],
            Self::Up => &[(Whole, Up)],
            Self::Down => &[(Whole, Down)],
            Self::SplitLeftRight => &[(Half(Left), Left), (Half(Right), Right)],
            Self::SplitUpDown => &[(Half(Up), Up), (Half(Down), Down)],
            Self::JoinLeftRight => &[(Half(Left), Right), (Half(Right), Left)],
            Self::JoinUpDown => &[(Half(Up), Down), (Half(Down), Up)],
            Self::TopLeftBottomRight => &[(Half(Up), Left), (Half(Down), Right)],
            Self::LeftDownRightUp => &[(Half(Left), Down), (Half(Right), Up)],
            Self::Outward => &[(Half(Up), Up), (Half(Down), Down), (Half(Left), Left), (Half(Right), Right)],
            Self::Inward => &[(Half(Up), Down), (Half(Down), Up), (Half(Left), Right), (Half(Right), Left)],
        }
    }

    /// Completes the sentence "Tiles ...".
    pub fn describe(self) -> Message {
        match self {
            Self::None => message!("slide-none"),
            Self::Left => message!("slide-left"),
            Self::Right => message!("slide-right"),
            Self::Up => message!("slide-up"),
            Self::Down => message!("slide-down"),
            Self::SplitLeftRight => message!("slide-split-across"),
            Self::SplitUpDown => message!("slide-split-upright"),
            Self::JoinLeftRight => message!("slide-join-across"),
            Self::JoinUpDown => message!("slide-join-upright"),
            Self::TopLeftBottomRight => message!("slide-shear-across"),
            Self::LeftDownRightUp => message!("slide-shear-upright"),
            Self::Outward => message!("slide-outward"),
            Self::Inward => message!("slide-inward"),
        }
    }
}
