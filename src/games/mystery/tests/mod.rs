mod computers;
mod editing;
mod fairness;
mod notation;
mod odds;
mod own;
mod rules;
mod secrets;
mod walks;

use super::{Board, Choice, Design};
use crate::{
    engine::{Action, Notation, Playthrough, Rng, Ruleset},
    games::{
        Listed,
        testing::{self, Scripted},
    },
};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

/// Three rooms, three suspects and three weapons, with the given fields changed.
fn cottage(changes: Value) -> Design {
    let fields = json!({
        "layout": ["KK...SS", "KK...SS", "#.....#", "##HHH##"],
        "rooms": [{ "key": "K", "name": "Kitchen" }, { "key": "S", "name": "Study" }, { "key": "H", "name": "Hall" }],
        "doors": [{ "at": "C1", "facing": "left" }, { "at": "E1", "facing": "right" }, { "at": "D3", "facing": "down" }],
        "passages": [["Kitchen", "Study"]],
        "suspects": [{ "name": "Ann", "start": "D1" }, { "name": "Bob", "start": "B3" }, { "name": "Cy", "start": "F3" }],
        "weapons": [{ "name": "Rope" }, { "name": "Knife" }, { "name": "Axe" }],
        "rules": { "dice": 1 },
    });
    Board::unwrap(testing::any_design("mystery", testing::merged(fields, changes))).unwrap()
}

/// One random legal step. Accusations, which are most of the legal actions, are kept rare.
fn step_at_random(game: &mut Playthrough<Board>, rng: &mut Rng) {
    let accuses = rng.random_ratio(1, 25);
    let mut actions = game.board().legal(game.state());
    actions.retain(|action| accuses || !matches!(action, Choice::Accuse(_)));
    game.act_text(&game.board().format(&Action::Choice(*actions.choose(rng).unwrap()))).unwrap();
}
