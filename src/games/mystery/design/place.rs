//! What a cell is, and where a pawn can be.

use crate::{engine::Pos, games::mystery::RoomId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    Corridor,
    Wall,
    Room(RoomId),
}

/// Where a pawn is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Corridor(Pos),
    Room(RoomId),
}

impl Place {
    pub fn room(self) -> Option<RoomId> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }
}
