mod allocation;
mod branch_editing;
mod branches_and_tokens;
mod computers;
mod decorating;
mod editing;
mod editions;
mod exact;
mod fairness;
mod grid_files;
mod levels;
mod manual;
mod odds;
mod own_editing;
mod own_problems;
mod own_rules;
mod presets;
mod problems;
mod questions;
mod random_rules;
mod rules;
mod scripts;
mod token_editing;
mod tuning;
mod warnings;

use super::{Board, Design};
use crate::games::{Listed, testing};
use serde_json::{Value, json};

fn design(fields: Value) -> Design {
    Board::unwrap(testing::any_design("race", fields)).unwrap()
}

/// The ends of each ladder, then of each snake.
fn jumps(design: &Design) -> Vec<(u32, u32)> {
    design.jumps().map(|(_, jump)| (jump.from.0, jump.to.0)).collect()
}

fn list(ends: &[(u32, u32)]) -> Value {
    ends.iter().map(|(from, to)| json!({ "from": from, "to": to })).collect()
}

/// The board whose expected length, 39.2251 turns, is well known.
fn classic() -> Value {
    json!({
        "columns": 10, "rows": 10,
        "rules": { "players": 1, "recharge_every": 0, "overshoot": "stay", "start": "off_board", "numbering": "zigzag" },
        "ladders": list(&[(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)]),
        "snakes": list(&[
            (16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78),
        ]),
    })
}
