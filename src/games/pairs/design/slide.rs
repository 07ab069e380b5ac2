//! The ways in which tiles can slide after a match.

use crate::engine::Side;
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
    pub fn describe(self) -> &'static str {
        match self {
            Self::None => "stay where they are",
            Self::Left => "slide left",
            Self::Right => "slide right",
            Self::Up => "slide up",
            Self::Down => "slide down",
            Self::SplitLeftRight => "split to the left and right",
            Self::SplitUpDown => "split to the top and bottom",
            Self::JoinLeftRight => "join from the left and right",
            Self::JoinUpDown => "join from the top and bottom",
            Self::TopLeftBottomRight => "slide left above, right below",
            Self::LeftDownRightUp => "slide down on the left, up on the right",
            Self::Outward => "slide outward to the corners",
            Self::Inward => "slide inward to the middle",
        }
    }
}
