use crate::{
    engine::{Pos, Size},
    games::mystery::{MAX_ROOMS, MAX_SIDE},
};
use std::fmt;

pub const MAX_LINES: usize = 2000;
pub const MAX_LINE_BYTES: usize = 10_000;

/// Why a layout cannot be read. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("it holds no board")]
    NoBoard,
    #[error("its rows do not line up as a board")]
    Ragged,
    #[error("the board is {} x {}; the limit is {MAX_SIDE} x {MAX_SIDE}", .0.columns, .0.rows)]
    TooLarge(Size),
    #[error("it has too many rooms; the limit is {MAX_ROOMS}")]
    TooManyRooms,
    #[error("row {row} is longer than most rows, which have {width} cells")]
    LongRow { row: usize, width: usize },
    #[error("row {row} is short of the {width} cells that the others have: {at} is missing")]
    Gap { row: usize, width: usize, at: Place },
    #[error("cell {at} holds the word “{text}”, inside the board")]
    Word { at: Place, text: String },
    #[error("cell {at} holds “{text}”; if that arrow is a door, type it as ^, v, < or >")]
    Arrow { at: Place, text: String },
    #[error("cell {at} holds “{text}”, whose letter is not in the set-up file")]
    UnlistedLetter { at: Place, text: String },
}

/// Why a set-up file, or a file of people or weapons, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("it has too many lines for a set-up file; the limit is {MAX_LINES}")]
    TooManyLines,
    #[error("line {0} is too long for a set-up file; the limit is {MAX_LINE_BYTES} bytes")]
    LongLine(usize),
    #[error("it lists no room; a set-up file has lines like “Room, Kitchen, K” or “K, Kitchen”")]
    NoRoom,
}

/// A cell by its two names, which differ when there are numbers or notes above or before the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub in_sheet: Pos,
    pub on_board: Pos,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.in_sheet == self.on_board {
            self.in_sheet.fmt(f)
        } else {
            write!(f, "{} ({} of the board)", self.in_sheet, self.on_board)
        }
    }
}
