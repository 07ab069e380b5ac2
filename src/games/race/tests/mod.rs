mod allocation;
mod computers;
mod editing;
mod editions;
mod fairness;
mod grid_files;
mod odds;
mod own_editing;
mod own_problems;
mod own_rules;
mod problems;
mod questions;
mod random_rules;
mod rules;
mod scripts;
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
