//! The designer's own rules. A row is a script, and the position that it leads to.

use super::scripts::{game, step, table, with_own, with_rules};
use crate::games::testing::{legal, log, merged};
use serde_json::{Value, json};

fn moves(by: i32) -> Value {
    step("move", json!({ "by": by }))
}

fn three(rules: Value) -> Value {
    with_rules(merged(json!({ "players": 3 }), rules))
}

#[test]
fn dice_have_their_own_number_and_faces() {
    table(
        with_own(&[], with_rules(json!({ "dice": 2, "faces": [0, 2, 10] }))),
        &[
            ("!roll 2, !roll 1 2, !roll 2 2 2, !draw, roll 10 2", "13:200 1:200 next 2"),
            ("roll 0 0", "1:200 1:200 next 2"),
        ],
    );
}

#[test]
fn the_first_special_throw_that_fits_replaces_the_move() {
    let again = json!([step("move", json!({ "throws": 1 })), step("again", json!({}))]);
    let throws = json!([
        { "double": true, "nth": 3, "do": [step("go_to", json!({ "cell": 0 }))] },
        { "faces": [2, 1], "from": 1, "do": [moves(10)] },
        { "double": true, "do": again },
    ]);
    table(
        with_own(&[], with_rules(json!({ "dice": 2, "throws": throws }))),
        &[
            ("roll 1 2", "11:200 1:200 next 2"),
            ("roll 1 1, roll 1 2", "6:200 1:200 next 2"),
            ("roll 1 1, roll 2 2", "7:200 1:200 next 1"),
            ("roll 1 1, roll 2 2, roll 1 1", "1:200 1:200 next 2"),
            ("wallet 1 0, roll 1 1", "1:0 1:200 next 2"),
        ],
    );
    let restless = with_rules(json!({ "throws": [{ "do": [step("again", json!({}))] }] }));
    table(
        restless,
        &[(&["roll 1"; 19].join(","), "1:200 1:200 next 1"), (&["roll 1"; 20].join(","), "1:200 1:200 next 2")],
    );
}

#[test]
fn a_player_stops_only_once_the_list_is_done() {
    let coins = json!({ "coins": [{ "cell": 6, "amount": 1 }, { "cell": 9, "amount": 10 }] });
    let direct = step("go_to", json!({ "cell": 9, "direct": true }));
    for (steps, wanted) in [
        (json!([moves(2), moves(3)]), "9:210 1:200 next 2"),
        (json!([moves(2), direct]), "9:200 1:200 next 2"),
        (json!([direct, moves(1), moves(-1)]), "9:210 1:200 next 2"),
        (json!([moves(-50)]), "1:200 1:200 next 2"),
        (json!([moves(50), step("coins", json!({ "amount": 5 }))]), "20:200 1:200 won 1"),
        (json!([step("miss", json!({ "turns": 1 })), step("again", json!({}))]), "4:200 1:200 next 2"),
    ] {
        table(with_own(&[(4, steps)], coins.clone()), &[("roll 3", wanted)]);
    }
    let ring = [(4, json!([moves(2)])), (6, json!([moves(-2)]))];
    table(with_own(&ring, json!({})), &[("roll 3", "4:200 1:200 next 2")]);
}

#[test]
fn a_repeat_goes_the_way_of_the_last_move() {
    let repeat = json!([step("repeat", json!({}))]);
    table(
        with_own(
            &[(4, repeat.clone()), (7, repeat.clone()), (18, repeat)],
            with_rules(json!({ "overshoot": "bounce" })),
        ),
        &[
            ("roll 3", "10:200 1:200 next 2"),
            ("put 1 17, roll 5", "13:200 1:200 next 2"),
            ("put 1 15, roll 3", "19:200 1:200 next 2"),
        ],
    );
}

#[test]
fn who_is_found_in_turn_order() {
    let script = "put 2 9, put 3 6, wallet 2 100, wallet 3 300, roll 3";
    for (who, wanted) in [
        ("others", "4:200 9:101 6:301"),
        ("all", "4:201 9:101 6:301"),
        ("ahead", "4:200 9:100 6:301"),
        ("leader", "4:200 9:101 6:300"),
        ("last", "4:201 9:100 6:300"),
        ("richest", "4:200 9:100 6:301"),
        ("poorest", "4:200 9:101 6:300"),
    ] {
        let card = [(4, json!([step("coins", json!({ "amount": 1, "who": who }))]))];
        table(with_own(&card, three(json!({}))), &[(script, &format!("{wanted} next 2"))]);
    }
    let swap = with_own(&[(4, json!([step("swap", json!({}))]))], three(json!({})));
    table(swap.clone(), &[("put 3 9, roll 3, !roll, !pick 1, !pick 4, pick 3", "9:200 1:200 4:200 next 2")]);
    assert_eq!(legal(&game(swap, "roll 3")), ["pick 2", "pick 3"]);
}

#[test]
fn a_rival_who_is_moved_takes_ladders_but_no_card() {
    let cards = [(4, json!([step("move", json!({ "by": 1, "who": "others" }))])), (8, json!([moves(5)]))];
    table(with_own(&cards, json!({ "ladders": [{ "from": 2, "to": 8 }] })), &[("roll 3", "4:200 8:200 next 2")]);
}

#[test]
fn next_counts_marks_and_ends_at_the_finish() {
    let board = |count| {
        let next = step("next", json!({ "mark": "Red", "count": count }));
        with_own(&[(4, json!([next]))], json!({ "marks": [{ "name": "Red", "cells": [12, 2, 7] }] }))
    };
    for (count, wanted) in [(1, "7:200 1:200 next 2"), (2, "12:200 1:200 next 2"), (3, "20:200 1:200 won 1")] {
        table(board(count), &[("roll 3", wanted)]);
    }
}

#[test]
fn waiting_ends_with_the_right_throw_enough_tries_or_a_visitor() {
    let wait = |fields| with_own(&[(4, json!([step("wait", fields)]))], with_rules(json!({ "meeting": "bump" })));
    table(
        wait(json!({ "until": "throw", "value": 6, "turns": 2 })),
        &[
            ("roll 3, roll 1, roll 5", "4:200 2:200 next 2"),
            ("roll 3, roll 1, roll 6", "10:200 2:200 next 2"),
            ("roll 3, roll 1, roll 5, roll 1, roll 5, roll 5, roll 1", "5:200 8:200 next 2"),
        ],
    );
    table(
        wait(json!({ "until": "relieved" })),
        &[("roll 3, roll 1", "4:200 2:200 next 2"), ("roll 3, roll 1, roll 2, roll 1", "5:200 4:200 next 1")],
    );
    let well = json!([step("wait", json!({ "until": "relieved" }))]);
    table(with_own(&[(4, well.clone()), (5, well)], json!({})), &[("roll 3, roll 4", "4:200 5:200 drawn")]);
}

#[test]
fn meetings_come_before_the_cell_fires() {
    for (meeting, wanted) in
        [("share", "6:210 6:200"), ("bump", "6:210 1:200"), ("swap", "6:210 3:200"), ("back", "3:200 6:200")]
    {
        let fields = json!({ "coins": [{ "cell": 6, "amount": 10 }], "rules": { "meeting": meeting } });
        table(with_own(&[], fields), &[("put 1 3, put 2 6, roll 3", &format!("{wanted} next 2"))]);
    }
}

#[test]
fn only_pawns_on_the_very_same_cell_meet() {
    let long = with_own(&[], json!({ "columns": 20, "rows": 20, "rules": { "meeting": "bump" } }));
    let apart = [6 + 64, 6 + 128, 6 + 256]
        .map(|cell| (format!("put 1 3, put 2 {cell}, roll 3"), format!("6:200 {cell}:200 next 2")));
    table(long, &apart.each_ref().map(|(script, wanted)| (script.as_str(), wanted.as_str())));
}

#[test]
fn a_deck_runs_out_and_a_spinner_does_not() {
    let board = |refill, rules| {
        let decks = json!([{ "name": "D", "refill": refill, "cards": { "C21": 1, "C22": 1 } }]);
        let cards =
            [(4, json!([step("draw", json!({ "deck": "D" }))])), (21, json!([moves(1)])), (22, json!([moves(6)]))];
        with_own(&cards, json!({ "decks": decks, "rules": rules }))
    };
    table(
        board("empty", json!({})),
        &[("roll 3, !roll, !draw C4, draw C21, roll 3, !draw C21, draw C22", "5:200 10:200 next 1")],
    );
    let by_deck = json!({ "deck": "D", "recharge_every": 1, "starting_coins": 0 });
    table(board("empty", by_deck.clone()), &[("!roll, draw C21, !draw C21, draw C22, draw C22", "8:0 7:0 next 2")]);
    table(board("always", by_deck), &[("draw C21, draw C21", "2:0 2:0 next 1")]);
}

#[test]
fn a_choice_offers_what_the_wallet_can_pay() {
    let options = json!([{ "label": "Ride", "cost": 30, "do": [moves(5)] }, { "cost": 10, "do": [] }]);
    let board = with_own(&[(4, json!([step("choose", json!({ "options": options })), moves(1)]))], json!({}));
    table(
        board.clone(),
        &[
            ("roll 3, !choose 0, !choose 3, choose 1", "10:170 1:200 next 2"),
            ("wallet 1 20, roll 3, !choose 1, choose 2", "5:10 1:200 next 2"),
            ("wallet 1 5, roll 3", "5:5 1:200 next 2"),
            ("roll 3, wallet 1 5", "5:5 1:200 next 2"),
        ],
    );
    let wanted = [
        "Red stops on “C4”. Choose: “Ride” (pay 30 coins and move forward 5 cells); or pay 10 coins. Move forward 1 cell.",
        "Red chooses “Ride”.",
        "Red pays 30 coins.",
        "Red moves to 9.",
        "Red moves to 10.",
    ];
    assert_eq!(log(&game(board, "roll 3, choose 1"), None)[2..], wanted);
}

#[test]
fn laps_pay_forwards_and_are_lost_backwards() {
    let cards = [(3, json!([moves(-4)])), (20, json!([step("go_to", json!({ "cell": 5 }))]))];
    table(
        with_own(
            &cards,
            with_rules(json!({ "loop": true, "lap_coins": 50, "finish_coins": 7, "ends": { "laps": 2 } })),
        ),
        &[
            ("put 1 18, roll 3", "1:250@1 1:200 next 2"),
            ("put 1 18, roll 5", "19:250 1:200 next 2"),
            ("roll 2", "19:200@-1 1:200 next 2"),
            ("put 1 18, roll 2", "5:250@1 1:200 next 2"),
            ("put 1 18, roll 3, roll 1, put 1 19, roll 3", "2:307@2 2:200 won 1"),
        ],
    );
}

#[test]
fn games_end_on_rounds_or_coins_and_the_richest_may_win() {
    let board = |rules| with_own(&[], json!({ "coins": [{ "cell": 3, "amount": 60 }], "rules": rules }));
    table(
        board(json!({ "ends": { "rounds": 1 } })),
        &[("roll 2", "3:260 1:200 next 2"), ("roll 2, roll 4", "3:260 5:200 won 2")],
    );
    table(board(json!({ "ends": { "coins": 250 } })), &[("roll 4, roll 2", "5:200 3:260 won 2")]);
    table(
        board(json!({ "winner": "richest", "finish_coins": 50 })),
        &[("roll 2, put 2 19, roll 1", "3:260 20:250 won 1")],
    );
    table(board(json!({ "handicaps": [{}, { "cells": 2, "coins": 5 }] })), &[("", "1:200 3:205 next 1")]);
}

#[test]
fn a_debt_sells_cities_and_then_puts_the_player_out() {
    let cities = json!([
        { "name": "A", "price": 100, "fee": 30, "group": "G" },
        { "name": "B", "price": 50, "fee": 40, "group": "G" },
    ]);
    let cards = json!([{ "cell": 2, "card": "city", "city": "A" }, { "cell": 3, "card": "city", "city": "B" }]);
    let fine = [(6, json!([step("coins", json!({ "amount": -90 })), moves(1)]))];
    let rules = json!({ "players": 3, "bankrupt": true, "needs_coins": false });
    let both = "roll 1, buy, roll 4, roll 4, roll 1, buy";
    table(
        with_own(&fine, json!({ "cities": cities, "cards": cards, "rules": rules })),
        &[
            (&format!("{both}, put 2 1, roll 1"), "3:110 2:140 5:200 A=1 B=1 next 3"),
            (&format!("{both}, roll 2, roll 2, roll 3"), "7:5 7:200 7:200 A=1 next 2"),
            (
                &format!("{both}, put 2 1, wallet 2 10, roll 2, roll 2, !offer A to 2, roll 1"),
                "4:60 3:0-out 7:200 A=1 B=1 next 3",
            ),
            ("roll 1, buy, roll 4, roll 4, offer A to 2, accept, wallet 1 0, roll 4", "6:0-out 5:130 5:200 A=2 next 2"),
            ("wallet 1 0, wallet 2 0, roll 5, roll 5", "6:0-out 6:0-out 1:200 won 3"),
        ],
    );
}

#[test]
fn a_win_on_a_tie_break_says_so() {
    let richest = json!({ "ends": { "rounds": 1 }, "winner": "richest" });
    let furthest = json!({ "ends": { "rounds": 1 } });
    for (rules, script, told) in [
        (&richest, "roll 1, roll 2", "It is a tie on money, and Blue wins by being further along."),
        (&richest, "roll 2, roll 2", "It is a tie, and Red wins by coming earlier in the order of play."),
        (&richest, "wallet 1 300, roll 2, roll 2", "Red is the richest, and wins!"),
        (&furthest, "roll 2, roll 2", "It is a tie, and Red wins by coming earlier in the order of play."),
        (&furthest, "roll 1, roll 2", "and Blue wins."),
    ] {
        let last = log(&game(with_rules(rules.clone()), script), None).pop().unwrap();
        assert!(last.ends_with(told), "{rules}: {script}: {last}");
    }
}

#[test]
fn each_card_of_the_longest_chain_of_decks_goes_on_after_the_one_that_it_drew() {
    let pay = || step("coins", json!({ "amount": 1 }));
    let draw = |deck: u32| {
        let draws = json!([step("draw", json!({ "deck": format!("D{deck}") })), pay()]);
        json!([step("if", json!({ "when": [{ "of": "coins", "at_least": 0 }], "then": draws })), pay()])
    };
    let drawn = (1..=32).map(|deck| (100 + deck, if deck < 32 { draw(deck + 1) } else { json!([pay()]) }));
    let decks = (1..=32).map(|deck| json!({ "name": format!("D{deck}"), "cards": { format!("C{}", 100 + deck): 1 } }));
    let cards = Vec::from_iter(drawn.chain([(2, draw(1))]));
    let script = format!("roll 1{}", ", draw".repeat(32));
    table(with_own(&cards, json!({ "decks": Vec::from_iter(decks) })), &[(&script, "2:265 1:200 next 2")]);
}

#[test]
fn a_pawn_that_is_put_elsewhere_during_a_choice_stops_there_and_unless_it_had_moved_began_there() {
    let pause = || step("choose", json!({ "options": [{ "do": [] }, { "do": [] }] }));
    let forward = || step("move", json!({ "by": 2 }));
    let fields = |effects: Value| {
        let rules = json!({ "meeting": "back", "throws": [{ "faces": [1], "do": effects }] });
        with_own(&[], json!({ "rules": rules, "coins": [{ "cell": 9, "amount": 5 }] }))
    };
    table(fields(json!([forward(), pause()])), &[("roll 1, put 1 9, choose 1", "9:205 1:200 next 2")]);
    table(fields(json!([pause(), forward()])), &[("put 2 12, roll 1, put 1 10, choose 1", "10:200 12:200 next 2")]);
}
