//! What a pawn is told to do, and a way to do it.

use crate::games::race::{Cell, JumpKind, board::counting::Landing};

/// How a pawn is told to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Backwards, if negative.
    Count(i64),
    /// Cell 0 is the start. A `direct` move makes no lap and no stop.
    GoTo {
        cell: Cell,
        direct: bool,
    },
    /// To the finish, if too few are left.
    NextMark {
        mark: u8,
        count: u32,
    },
    NextJump(JumpKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub to: Landing,
}
