//! Every rule and card. A row is a board, a script, and the position that `position` then shows.

use super::{
    design,
    scripts::{game, table, with_rules},
};
use crate::{
    engine::{Level, Seat},
    games::{
        race::{Board, Ending},
        testing::{self, Scripted, act, legal, merged},
    },
};
use serde_json::{Value, json};

/// A board with this card on cell 4, which a first roll of 3 reaches.
fn with_card(card: Value, rest: Value) -> Value {
    merged(json!({ "cards": [merged(json!({ "cell": 4 }), card)] }), rest)
}

#[test]
fn a_turn_moves_or_recharges() {
    table(
        json!({}),
        &[
            ("!roll 0, !roll 7, !buy, !accept, roll 4", "5:200 1:200 next 2"),
            ("wallet 1 0, roll 4", "1:0 1:200 next 2"),
        ],
    );
    table(with_rules(json!({ "needs_coins": false })), &[("wallet 1 0, roll 4", "5:0 1:200 next 2")]);
    table(with_rules(json!({ "start": "off_board" })), &[("roll 4", "4:200 0:200 next 2")]);
    table(
        with_rules(json!({ "players": 1, "recharge_every": 3, "recharge_factor": 7 })),
        &[
            ("roll 1, roll 1, roll 5", "3:235 next 1"),
            ("roll 1, roll 1, roll 5, roll 1, roll 1, roll 2", "5:249 next 1"),
            ("wallet 1 0, roll 1, roll 1, roll 2, roll 3", "4:14 next 1"),
        ],
    );
}

#[test]
fn overshooting_wins_stays_or_bounces() {
    let board = |rule| json!({ "rules": { "overshoot": rule }, "coins": [{ "cell": 97, "amount": 5 }] });
    table(board("win"), &[("put 1 97, roll 6, !roll, stop", "99:200 1:200 won 1")]);
    table(board("stay"), &[("put 1 97, roll 3", "97:200 1:200 next 2"), ("put 1 97, roll 2", "99:200 1:200 won 1")]);
    table(board("bounce"), &[("put 1 97, roll 4", "97:205 1:200 next 2")]);
    let tiny = json!({ "columns": 3, "rows": 1, "rules": { "overshoot": "bounce" } });
    table(tiny, &[("roll 6", "1:200 1:200 next 2")]);
}

#[test]
fn stopping_fires_objects_and_passing_does_not() {
    let board = json!({
        "ladders": [{ "from": 3, "to": 30 }, { "from": 7, "to": 99 }], "snakes": [{ "from": 30, "to": 20 }],
        "coins": [{ "cell": 20, "amount": 9 }],
    });
    table(
        board,
        &[
            ("roll 2, roll 2", "20:209 20:209 next 1"),
            ("roll 3", "4:200 1:200 next 2"),
            ("roll 6", "99:200 1:200 won 1"),
        ],
    );
}

#[test]
fn stop_gives_the_game_to_the_richest_then_the_furthest_then_the_first() {
    table(
        json!({}),
        &[
            ("roll 6, wallet 2 201, stop", "7:200 1:201 won 2"),
            ("roll 1, roll 2, stop", "2:200 3:200 won 2"),
            ("stop", "1:200 1:200 won 1"),
        ],
    );
}

#[test]
fn lose_coins_never_goes_below_nothing() {
    table(
        with_card(json!({ "card": "lose_coins" }), json!({})),
        &[("roll 3", "4:150 1:200 next 2"), ("wallet 1 20, roll 3", "4:0 1:200 next 2")],
    );
}

#[test]
fn next_searches_on_and_round() {
    let next = |target, rest| with_card(json!({ "card": "next", "target": target }), rest);
    let rows = [
        (next("ladder", json!({ "ladders": [{ "from": 2, "to": 50 }, { "from": 9, "to": 40 }] })), "40:200"),
        (next("snake", json!({ "snakes": [{ "from": 3, "to": 2 }] })), "2:200"),
        (next("coins", json!({ "coins": [{ "cell": 60 }] })), "60:250"),
        (next("card", json!({})), "4:200"),
        (next("snake", json!({ "snakes": [{ "from": 9, "to": 4 }] })), "4:200"),
    ];
    for (board, first) in rows {
        table(board, &[("roll 3", &format!("{first} 1:200 next 2"))]);
    }
}

#[test]
fn backward_pushes_the_others_onto_anything_but_cards() {
    let board = json!({
        "rules": { "players": 3 }, "ladders": [{ "from": 10, "to": 40 }, { "from": 50, "to": 99 }],
        "coins": [{ "cell": 20 }], "cards": [{ "cell": 4, "card": "backward" }, { "cell": 30, "card": "lose_coins" }],
    });
    table(
        board,
        &[
            ("put 2 2, put 3 33, roll 3", "4:200 1:200 30:200 next 2"),
            ("put 2 13, put 3 13, roll 3", "4:200 40:200 40:200 next 2"),
            ("put 2 23, roll 3", "4:200 20:250 1:200 next 2"),
            ("put 2 53, put 3 53, roll 3", "4:200 99:200 53:200 won 2"),
        ],
    );
}

#[test]
fn prevent_takes_one_turn_which_counts_towards_a_recharge() {
    let board = |rules| with_card(json!({ "card": "prevent" }), with_rules(rules));
    table(board(json!({})), &[("roll 3, !roll, !prevent 1, !prevent 3, prevent 2", "4:200 1:200 next 1")]);
    table(board(json!({ "players": 1 })), &[("roll 3, roll 1", "5:200 next 1")]);
    table(board(json!({ "recharge_every": 2 })), &[("roll 3, prevent 2, roll 1, roll 2", "4:210 1:220 next 1")]);
    table(
        board(json!({ "players": 3 })),
        &[("roll 3, prevent 3, roll 3, prevent 3, roll 1, roll 1", "5:200 5:200 1:200 next 3")],
    );
}

#[test]
fn fire_burns_the_row_and_the_column_as_drawn() {
    let board = |numbering| with_card(json!({ "card": "fire" }), with_rules(json!({ "numbering": numbering })));
    table(
        board("rows"),
        &[
            ("put 2 11, wallet 2 99, roll 3", "4:200 1:50 next 2"),
            ("put 2 15, roll 3", "4:200 1:100 next 2"),
            ("put 2 19, roll 3", "4:200 19:200 next 2"),
        ],
    );
    table(board("zigzag"), &[("put 2 19, roll 3", "4:200 1:100 next 2"), ("put 2 15, roll 3", "4:200 15:200 next 2")]);
}

#[test]
fn frozen_turns_count_for_nothing() {
    let board = |cells, rules| with_card(json!({ "card": "freeze", "cells": cells, "turns": 2 }), with_rules(rules));
    table(
        board("odd", json!({})),
        &[
            ("roll 3, roll 1", "5:200 1:200 next 1"),
            ("roll 3, roll 1, roll 1", "6:200 1:200 next 2"),
            ("put 2 2, roll 3", "4:200 2:200 next 2"),
        ],
    );
    table(board("even", json!({ "start": "off_board" })), &[("roll 4", "4:200 0:200 next 2")]);
    table(board("odd", json!({ "recharge_every": 3 })), &[("roll 3, roll 1, roll 1, roll 1", "5:210 2:200 next 1")]);
    let two = json!({ "cards": [
        { "cell": 4, "card": "freeze", "turns": 4 }, { "cell": 5, "card": "freeze", "turns": 1 },
        { "cell": 6, "card": "prevent" },
    ] });
    table(
        two,
        &[
            ("roll 3, roll 1, roll 2, roll 1", "8:200 1:200 next 1"),
            ("roll 3, roll 2, prevent 2, roll 1, roll 1, roll 1", "9:200 1:200 next 1"),
            ("roll 3, roll 2, prevent 2, roll 1, roll 1, roll 1, roll 1", "10:200 1:200 next 2"),
        ],
    );
}

/// A on 2 and 12, B on 3, and the four cards about cities on 4 to 7. C has no card.
fn cities(players: u32) -> Value {
    json!({
        "rules": { "players": players },
        "cities": [{ "name": "A", "price": 99, "fee": 30 }, { "name": "B", "price": 40, "fee": 5 }, { "name": "C" }],
        "cards": [
            { "cell": 2, "card": "city", "city": "A" }, { "cell": 12, "card": "city", "city": "A" },
            { "cell": 3, "card": "city", "city": "B" }, { "cell": 4, "card": "take_city" },
            { "cell": 5, "card": "lose_city" }, { "cell": 6, "card": "return_mortgaged" },
            { "cell": 7, "card": "benefit_all", "turns": 1 },
        ],
    })
}

#[test]
fn cities_are_bought_and_charge_fees() {
    table(
        cities(2),
        &[
            ("roll 1, !roll, pass", "2:200 1:200 next 2"),
            ("wallet 1 98, roll 1, !buy", "2:98 1:200 next 1"),
            ("roll 1, buy, put 2 11, roll 1", "2:131 12:170 A=1 next 1"),
            ("roll 1, buy, wallet 2 7, roll 1", "2:108 2:0 A=1 next 1"),
            ("roll 1, buy, roll 4, put 1 11, roll 1", "12:101 5:200 A=1 next 2"),
        ],
    );
}

#[test]
fn deals_round_down_and_are_open_before_the_roll_and_while_buying() {
    let rows = [
        ("sell A", "2:190 5:200 next 1"),
        ("!offer A to 1, !offer B to 2, !redeem A, offer A to 2, !roll", "2:101 5:200 A=1 next 2"),
        ("offer A to 2, decline, !offer A to 2", "2:101 5:200 A=1 next 1"),
        ("offer A to 2, decline, roll 4, roll 1, offer A to 2", "6:101 6:200 A=1 next 2"),
        ("wallet 2 68, !offer A to 2", "2:101 5:68 A=1 next 1"),
        ("offer A to 2, accept, !sell A", "2:170 5:131 A=1/2 next 1"),
        ("offer A to 2, accept, redeem A", "2:101 5:200 A=1 next 1"),
        ("offer A to 2, accept, wallet 1 68, !redeem A", "2:68 5:131 A=1/2 next 1"),
        ("offer A to 2, accept, put 1 1, roll 1", "2:140 5:161 A=1/2 next 2"),
        ("wallet 1 1, roll 1, !buy, offer A to 2, accept, buy", "3:30 5:131 A=1/2 B=1 next 2"),
    ];
    for (script, wanted) in rows {
        table(cities(2), &[(&format!("roll 1, buy, roll 4, {script}"), wanted)]);
    }
    assert_eq!(legal(&game(cities(2), "roll 1, buy, roll 4")), ["roll", "sell A", "offer A to 2"]);
}

#[test]
fn cards_take_lose_and_return_cities() {
    let both = "roll 1, buy, roll 4, roll 1, buy, roll 1";
    table(
        cities(2),
        &[
            ("roll 3, !take C, take B", "4:200 1:200 B=1 next 2"),
            ("roll 1, buy, roll 4, offer A to 2, accept, roll 4, put 2 1, roll 3, take A", "6:170 4:131 A=2 next 1"),
            (&format!("{both}, roll 1"), "4:61 6:200 A=1 B=1 next 2"),
            (&format!("{both}, roll 2"), "5:61 6:200 B=1 next 2"),
            (&format!("{both}, offer A to 2, accept, roll 2"), "5:130 6:131 A=2 B=1 next 2"),
            (&format!("{both}, offer A to 2, accept, offer B to 2, accept, roll 3"), "6:158 6:103 A=1/2 B=1 next 2"),
        ],
    );
    let mut equal = cities(1);
    equal["cities"][0]["price"] = 40.into();
    table(equal, &[("roll 1, buy, roll 1, buy, roll 2", "5:120 B=1 next 1")]);
}

#[test]
fn benefit_all_collects_until_the_end_of_the_last_roll() {
    table(
        cities(3),
        &[
            ("roll 1, buy, roll 6, roll 1", "2:101 7:230 2:170 A=1 next 1"),
            ("roll 1, buy, roll 6, roll 4, roll 6, roll 5", "8:101 12:200 5:200 A=1 next 3"),
            ("roll 1, buy, roll 6, roll 4, roll 6, roll 1, put 3 1, roll 1", "8:131 8:200 2:170 A=1 next 1"),
            ("roll 1, buy, roll 6, roll 6, roll 6, roll 5", "8:101 12:170 7:230 A=1 next 3"),
        ],
    );
}

#[test]
fn a_city_name_may_hold_the_words_of_an_action() {
    let name = "Road to 2";
    let board = with_card(json!({ "card": "city", "city": name }), json!({ "cities": [{ "name": name }] }));
    table(board, &[("roll 3, buy, roll 1, offer Road to 2 to 2, accept", "4:170 2:130 Road to 2=1/2 next 1")]);
}

#[test]
fn undo_goes_back_to_the_persons_last_decision() {
    let mut game = game(json!({}), "");
    assert_eq!(game.undo_point(), None);
    act(&mut game, "roll, roll, roll, roll");
    assert_eq!(game.undo_point(), Some(2));
}

#[test]
fn computer_play_gives_an_endless_game_up() {
    let mut game = testing::start::<Board>(&design(with_rules(json!({ "recharge_every": 1, "players": 1 }))), 0);
    game.finish(Level::default());
    assert!(!game.status().is_over() && game.state().rounds >= 1000);
}

#[test]
fn games_that_differ_only_in_the_dice_to_come_look_the_same() {
    let cards = json!([{ "cell": 4, "card": "city", "city": "Cairo" }, { "cell": 6, "card": "prevent" }]);
    let design = design(json!({ "cards": cards, "cities": [{ "name": "Cairo" }] }));
    testing::for_all(40, (0..u64::MAX, 0..80_usize, 0..4_u8), |(seed, steps, viewer)| {
        let (mut whole, mut other) =
            (testing::start::<Board>(&design, seed), testing::start::<Board>(&design, seed + 1));
        whole.finish(Level::default());
        let game = whole.rewound(steps).unwrap();
        act(&mut other, &game.script().join(","));
        testing::assert_same_views(&game, &other, Seat(viewer));
    });
}

#[test]
fn standings_go_by_cell_unless_the_game_was_stopped() {
    let script = "put 2 9, put 3 9, put 4 98, wallet 1 900, wallet 3 500";
    for (end, wanted) in [("", [4, 2, 3, 1]), ("stop", [1, 3, 4, 2]), ("roll 1, roll 1, roll 1, roll 1", [4, 2, 3, 1])]
    {
        let game = game(with_rules(json!({ "players": 4 })), &format!("{script}, {end}"));
        let how = if end == "stop" { Ending::Stopped } else { Ending::Finish };
        assert_eq!(game.board().standings(game.state(), how), wanted.map(|number| Seat(number - 1)), "{end}");
    }
}
