mod editing;
mod grid_files;
mod problems;
mod rules;
mod tuning;

use super::{Board, Design};
use crate::games::{Listed, testing};
use serde_json::Value;

fn design(fields: Value) -> Design {
    Board::unwrap(testing::any_design("race", fields)).unwrap()
}

/// The ends of each ladder, then of each snake.
fn jumps(design: &Design) -> Vec<(u32, u32)> {
    design.jumps().map(|(_, jump)| (jump.from.0, jump.to.0)).collect()
}
