//! The original cards as lists of effects, and those effects on the designer's own cards.

use super::{
    design,
    scripts::{position, step, table, with_own},
};
use crate::{
    engine::{Designed, Level},
    games::{
        race::{Board, Card, CardAt, Cell, Named},
        testing::{Scripted, assert_says, start},
    },
};
use serde_json::{Value, json};

fn with_cities(steps: Value) -> Value {
    let cities = json!([{ "name": "Oslo", "price": 50, "fee": 10 }, { "name": "Rome", "price": 80, "fee": 30 }]);
    let cards = json!([{ "cell": 2, "card": "city", "city": "Oslo" }]);
    with_own(&[(4, steps)], json!({ "cities": cities, "cards": cards }))
}

#[test]
fn every_original_card_plays_the_same_once_it_is_the_designers() {
    let cards = Card::all(["Oslo", "Rome"]).into_iter().zip((3..).step_by(2));
    let mut original = design(json!({ "columns": 6, "rows": 6, "cities": [{ "name": "Oslo" }, { "name": "Rome" }],
        "ladders": [{ "from": 8, "to": 16 }], "snakes": [{ "from": 30, "to": 4 }] }));
    original.cards = cards.map(|(card, cell)| CardAt { cell: Cell(cell), card }).collect();
    let mut own = original.clone();
    for index in 0..own.cards.len() {
        own.make_own(index).unwrap();
    }
    assert!(own.cards.iter().all(|at| at.card.own().is_some()));
    for seed in 0..40 {
        let (mut first, mut second) = (start::<Board>(&original, seed), start::<Board>(&own, seed));
        first.finish(Level::default());
        for action in first.script() {
            second.act_text(&action).unwrap();
        }
        assert_eq!(position(&second), position(&first), "seed {seed}");
    }
}

#[test]
fn a_step_can_be_for_those_on_odd_cells_or_in_line() {
    // The card's cell, 4, is in the bottom row of five, and under 9.
    let fined = |who| {
        with_own(
            &[(4, json!([step("coins", json!({ "amount": -50, "who": who }))]))],
            json!({ "rules": { "players": 4 } }),
        )
    };
    let script = "put 2 2, put 3 9, put 4 13, roll 3";
    table(fined("on_odd"), &[(script, "4:200 2:200 9:150 13:150 next 2")]);
    table(fined("on_even"), &[(script, "4:200 2:150 9:200 13:200 next 2")]);
    table(fined("in_line"), &[(script, "4:200 2:150 9:150 13:200 next 2")]);
}

#[test]
fn a_step_can_be_for_the_same_players_as_the_one_before() {
    let (back, fine) = (json!({ "by": -5, "who": "chosen" }), json!({ "amount": -50, "who": "same" }));
    let steps = json!([step("move", back), step("coins", fine.clone())]);
    table(
        with_own(&[(4, steps)], json!({ "rules": { "players": 3 } })),
        &[("put 3 13, roll 3, pick 3", "4:200 1:200 8:150 next 2")],
    );
    let alone = design(with_own(&[(4, json!([step("coins", fine)]))], json!({})));
    assert_says(&Board::check(&alone).problems[0].to_string(), "step 1, is for the same players");
}

#[test]
fn own_cards_deal_in_cities() {
    let visit = step("visit", json!({ "city": "Rome" }));
    table(with_cities(json!([visit])), &[("roll 3, buy, roll 3", "4:150 4:170 Rome=1 next 1")]);
    table(
        with_cities(json!([step("take_city", json!({}))])),
        &[("roll 1, buy, roll 3, !take Rome, take Oslo", "2:150 4:200 Oslo=2 next 1")],
    );
    table(
        with_cities(json!([step("lose_city", json!({ "who": "others" }))])),
        &[("roll 1, buy, roll 3", "2:150 4:200 next 1")],
    );
    table(
        with_cities(json!([step("return_mortgaged", json!({ "who": "all" }))])),
        &[("roll 1, buy, roll 6, offer Oslo to 2, accept, roll 2", "4:185 7:165 Oslo=1 next 2")],
    );
}

#[test]
fn a_visit_follows_its_city() {
    let mut design = design(with_cities(json!([step("visit", json!({ "city": "Rome" }))])));
    design.rename(Named::City, "Rome", "Bergen");
    assert_says(&design.own_cards[0].words(Default::default()), "Bergen");
    design.delete(Named::City, "Bergen");
    assert_eq!(design.own_cards[0].effects, []);
}
