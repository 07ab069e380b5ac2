mod dealing;
mod geometry;
mod memory;
mod plain;
mod playtest;
mod rules;
mod session;
mod turns;
mod two_sided;

use super::{Board, Design, Slide, Stage};
use crate::{
    engine::{Grid, Size},
    games::{Listed, testing},
};
use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

fn design(stages: Value) -> Design {
    Board::unwrap(testing::any_design("pairs", json!({ "stages": stages }))).unwrap()
}

/// Stages whose cells are drawn from `keys`, under every slide, with and without the ring. They may have errors.
fn stages(columns: usize, rows: usize, keys: &'static str) -> impl Strategy<Value = Stage> {
    let cells = prop::collection::vec(select(Vec::from_iter(keys.chars())), columns * rows);
    (1..=columns, 1..=rows, cells, select(&Slide::ALL[..]), any::<bool>()).prop_map(
        move |(width, height, cells, slide, outside)| {
            let layout =
                Grid::from_fn(Size::new(width, height), |pos| cells[pos.row as usize * columns + pos.column as usize]);
            Stage { layout, counts: Default::default(), slide, outside, ..Stage::default() }
        },
    )
}
