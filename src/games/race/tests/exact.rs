//! A lone player's exact turns.

use super::{classic, design, list};
use crate::{
    engine::{Stop, playtest},
    games::{
        race::Board,
        testing::{board, merged},
    },
};
use serde_json::{Value, json};

fn exact(fields: Value) -> Option<f64> {
    board::<Board>(&design(fields)).exact_turns(&Stop::default())
}

fn track(cells: u32, rules: Value) -> Value {
    json!({ "columns": cells, "rows": 1, "rules": merged(json!({ "recharge_every": 0 }), rules) })
}

#[test]
fn exact_turns_match_known_values() {
    let rows = [
        (track(2, json!({})), 1.0),
        (track(7, json!({})), (7.0_f64 / 6.0).powi(5)),
        (track(7, json!({ "overshoot": "stay" })), 6.0),
        // Six moves on average, with a recharge before each but the first.
        (track(2, json!({ "overshoot": "stay", "recharge_every": 2 })), 11.0),
        (classic(), 39.225_122_308),
    ];
    for (fields, wanted) in rows {
        let found = exact(fields).unwrap();
        assert!((found - wanted).abs() < 1e-6, "{found} is not {wanted}");
    }
}

#[test]
fn there_is_no_exact_answer_outside_the_chain() {
    let trap = list(&[(20, 10), (21, 10), (22, 10), (23, 10), (24, 10), (25, 10)]);
    assert_eq!(exact(json!({ "cards": [{ "cell": 5, "card": "fire" }] })), None);
    assert_eq!(exact(json!({ "rules": { "starting_coins": 0 } })), None);
    assert_eq!(exact(json!({ "snakes": trap, "ladders": list(&[(2, 50)]) })), None);
}

#[test]
fn played_games_agree_with_the_chain() {
    let fields = merged(classic(), json!({ "rules": { "players": 1, "overshoot": "bounce", "start": "off_board" } }));
    let tally = playtest::run(&*board::<Board>(&design(fields.clone())), 1, 0..20_000, &Stop::default());
    let mean = tally.outcomes.rounds.mean();
    assert!((mean.value - exact(fields).unwrap()).abs() < 2.0 * mean.margin());
}
