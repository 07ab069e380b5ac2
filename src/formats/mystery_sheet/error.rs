use crate::{
    engine::{Pos, Size},
    games::mystery::{MAX_ROOMS, MAX_SIDE},
    language::{Arg, Message, message},
};

pub const MAX_LINES: usize = 2000;
pub const MAX_LINE_BYTES: usize = 10_000;

/// Why a layout cannot be read. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LayoutError {
    NoBoard,
    Ragged,
    TooLarge(Size),
    TooManyRooms,
    LongRow { row: usize, width: usize },
    Gap { row: usize, width: usize, at: Place },
    Word { at: Place, text: String },
    Arrow { at: Place, text: String },
    UnlistedLetter { at: Place, text: String },
}

impl LayoutError {
    pub fn message(&self) -> Message {
        match self {
            Self::NoBoard => message!("plan-no-board"),
            Self::Ragged => message!("plan-ragged"),
            Self::TooLarge(Size { columns, rows }) => {
                message!("plan-too-large", columns = Arg::label(columns), rows = Arg::label(rows), limit = MAX_SIDE)
            }
            Self::TooManyRooms => message!("plan-too-many-rooms", limit = MAX_ROOMS),
            Self::LongRow { row, width } => message!("plan-long-row", row = Arg::label(row), count = *width),
            Self::Gap { row, width, at } => message!("plan-gap", row = Arg::label(row), count = *width, at = *at),
            Self::Word { at, text } => message!("plan-word-inside", at = *at, text),
            Self::Arrow { at, text } => message!("plan-odd-arrow", at = *at, text),
            Self::UnlistedLetter { at, text } => message!("plan-unlisted-letter", at = *at, text),
        }
    }
}

/// Why a set-up file, or a file of people or weapons, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SetupError {
    TooManyLines,
    LongLine(usize),
    NoRoom,
}

impl SetupError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooManyLines => message!("legend-file-too-many-lines", limit = Arg::label(MAX_LINES)),
            Self::LongLine(line) => {
                message!("legend-file-long-line", line = Arg::label(line), limit = Arg::label(MAX_LINE_BYTES))
            }
            Self::NoRoom => message!("legend-file-no-room"),
        }
    }
}

/// A cell by its two names, which differ when there are numbers or notes above or before the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub in_sheet: Pos,
    pub on_board: Pos,
}

impl From<Place> for Arg {
    fn from(Place { in_sheet, on_board }: Place) -> Self {
        let [in_sheet, on_board] = [in_sheet, on_board].map(Self::label);
        if in_sheet == on_board { in_sheet } else { message!("plan-cell-of-board", in_sheet, on_board).into() }
    }
}
