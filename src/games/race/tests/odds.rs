//! The playtest and the exact length, against odds that were worked out by hand or published.

use super::{
    design,
    scripts::{step, with_own},
};
use crate::{
    engine::{
        Stop,
        playtest::{self, Playtest},
    },
    games::{
        race::Board,
        testing::{board, merged},
    },
};
use serde_json::{Value, json};

fn figures(fields: Value, games: u64) -> Value {
    let (board, stop) = (board::<Board>(&design(fields)), Stop::default());
    board.fields(&playtest::run(&*board, 1, 0..games, &stop), &board.solve(&stop))
}

fn alone(rules: Value) -> Value {
    merged(json!({ "players": 1, "recharge_every": 0, "needs_coins": false, "starting_coins": 0 }), rules)
}

#[test]
fn exact_lengths_count_missed_turns_and_waits() {
    let coin_toss = |cards: &[(u32, Value)]| {
        with_own(cards, json!({ "columns": 3, "rows": 1, "rules": alone(json!({ "faces": [0, 1] })) }))
    };
    for (fields, wanted) in [
        (coin_toss(&[]), Some(4.0)),
        (coin_toss(&[(2, json!([step("miss", json!({ "turns": 3 }))]))]), Some(7.0)),
        (coin_toss(&[(2, json!([step("wait", json!({ "until": "throw", "value": 0 }))]))]), Some(6.0)),
        (coin_toss(&[(2, json!([step("wait", json!({ "until": "relieved" }))]))]), None),
        (coin_toss(&[(2, json!([step("go_to", json!({ "cell": 0 }))]))]), None),
    ] {
        let found = figures(fields.clone(), 1)["exact_turns"].as_f64();
        assert_eq!(found.map(|turns| (turns * 1e9).round() / 1e9), wanted, "{fields}");
    }
}

/// Hi Ho! Cherry-O, whose 15.8 spins are well known.
#[test]
fn a_spinner_that_fills_a_basket() {
    let coins = |fields| json!([step("coins", fields)]);
    let mut cards: Vec<_> = (1..=4).map(|amount| (20 + amount, coins(json!({ "amount": amount })))).collect();
    cards.extend([(25, coins(json!({ "amount": -2 }))), (26, coins(json!({ "percent": -100 })))]);
    let copies = json!({ "C21": 1, "C22": 1, "C23": 1, "C24": 1, "C25": 2, "C26": 1 });
    let decks = json!([{ "name": "S", "refill": "always", "cards": copies }]);
    let found = figures(
        with_own(&cards, json!({ "decks": decks, "rules": alone(json!({ "deck": "S", "ends": { "coins": 10 } })) })),
        20_000,
    );
    assert!((found["exact_turns"].as_f64().unwrap() - 15.802).abs() < 1e-3, "{found}");
    assert!((found["turns"].as_f64().unwrap() / 20_000.0 - 15.802).abs() < 0.4, "{found}");
}

#[test]
fn stops_and_draws_are_shares() {
    let well = [(2, json!([step("wait", json!({ "until": "relieved" }))]))];
    let found = figures(
        with_own(&well, json!({ "columns": 3, "rows": 1, "rules": alone(json!({ "faces": [1, 2, 2, 2] })) })),
        20_000,
    );
    let share = |value: &Value| (value.as_f64().unwrap() * 20.0).round() / 20.0;
    assert_eq!([&found["drawn"], &found["wins"][0]].map(share), [0.25, 0.75]);
    assert_eq!([0, 1, 2].map(|cell| share(&found["stops"][cell])), [0.0, 0.25, 0.75]);
}

#[test]
fn decks_that_multiply_a_turn_are_given_up() {
    let draws = |deck: u32| Value::from(vec![step("draw", json!({ "deck": format!("D{deck}") })); 16]);
    let cards: Vec<_> = (0..8).map(|deck| (30 + deck, if deck < 7 { draws(deck + 1) } else { json!([]) })).collect();
    let decks: Vec<_> = (0..8)
        .map(
            |deck| json!({ "name": format!("D{deck}"), "refill": "always", "cards": { format!("C{}", 30 + deck): 1 } }),
        )
        .collect();
    let found = figures(with_own(&cards, json!({ "decks": decks, "rules": { "deck": "D0" } })), 3);
    assert_eq!((&found["finished"], &found["exact_turns"]), (&json!(0), &Value::Null));
}
