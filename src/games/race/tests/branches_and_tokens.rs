//! Branches, several pawns and tokens. A row is a script, and the position that it leads to.

use super::{
    design,
    scripts::{game, step, table, with_own},
};
use crate::{
    engine::{Designed, Seat},
    games::{
        race::{Board, Cell},
        testing::{assert_says, legal, merged},
    },
};
use serde_json::{Value, json};

/// A main track of ten cells along the top row, with room for branches below it.
fn track(cards: &[(u32, Value)], fields: Value) -> Value {
    let path: Vec<_> = ('A'..='J').map(|column| format!("{column}1")).collect();
    with_own(cards, merged(json!({ "columns": 10, "rows": 3, "path": path }), fields))
}

/// Cells 11 and 12, from cell 3 to cell 8.
fn short_cut(fields: Value) -> Value {
    json!([merged(json!({ "from": 3, "path": ["D2", "E2"], "to": 8 }), fields)])
}

fn pawns(rules: Value) -> Value {
    track(&[], json!({ "rules": merged(json!({ "pawns": 2 }), rules) }))
}

fn with_key(cards: &[(u32, Value)], rules: Value) -> Value {
    track(cards, json!({ "tokens": [{ "name": "Key", "most": 3 }], "rules": rules }))
}

fn collects(amount: i32) -> Value {
    step("collect", json!({ "token": "Key", "amount": amount }))
}

#[test]
fn a_fork_lists_each_way_and_going_back_keeps_to_its_own_path() {
    let back = json!([step("move", json!({ "by": -2 }))]);
    let fork = track(&[(8, back.clone()), (12, back)], json!({ "branches": short_cut(json!({})) }));
    assert_eq!(legal(&game(fork.clone(), "roll 3")), ["move 1 4", "move 1 11"]);
    table(
        fork,
        &[
            ("roll 2", "3:200 1:200 next 2"),
            ("roll 3, !move 1 5, !roll 1, move 1 11", "11:200 1:200 next 2"),
            ("roll 5, move 1 8", "6:200 1:200 next 2"),
            ("roll 4, move 1 12", "3:200 1:200 next 2"),
        ],
    );
}

#[test]
fn a_gate_opens_to_whoever_has_its_token_and_a_lane_binds_its_seat() {
    let gate = json!({ "branches": short_cut(json!({ "when": [{ "token": "Key", "at_least": 1 }] })) });
    table(
        merged(with_key(&[(2, json!([collects(1)]))], json!({})), gate),
        &[("roll 3", "4:200/0 1:200/0 next 2"), ("roll 1, roll 2, roll 2, move 2 11", "11:200/1 3:200/0 next 2")],
    );
    table(
        track(&[], json!({ "branches": short_cut(json!({ "seat": 2 })) })),
        &[("roll 3, roll 3", "4:200 11:200 next 1")],
    );
}

#[test]
fn the_leader_is_the_nearest_to_a_finish_whatever_the_numbers() {
    let fined = json!([step("coins", json!({ "amount": -50, "who": "leader" }))]);
    table(
        track(&[(2, fined)], json!({ "branches": short_cut(json!({})), "rules": { "players": 3 } })),
        &[
            ("put 2 11, put 3 7, roll 1", "2:200 11:200 7:150 next 2"),
            ("put 2 11, put 3 5, roll 1", "2:200 11:150 5:200 next 2"),
        ],
    );
}

#[test]
fn a_counted_move_ends_where_everyone_stops() {
    let marks = json!({ "marks": [{ "name": "Toll", "cells": [4], "stop": true }] });
    table(track(&[], marks), &[("roll 6, roll 1, roll 2", "6:200 2:200 next 2")]);
}

#[test]
fn pawns_come_in_block_bump_and_go_home() {
    let ludo = json!({ "start": "off_board", "enter": [6], "must_enter": true });
    table(pawns(ludo), &[("roll 5", "0,0:200 0,0:200 next 2"), ("roll 6, roll 1, roll 6", "7,0:200 0,0:200 next 2")]);
    table(pawns(json!({})), &[("roll 2, roll 1, roll 3, move 1 4", "4,3:200 2,1:200 next 2")]);
    table(pawns(json!({ "own_meeting": "block" })), &[("roll 2, roll 1, roll 2", "5,1:200 2,1:200 next 2")]);
    let paired = "roll 1, roll 3, roll 1, move 2 3, roll 3, move 1 4";
    table(pawns(json!({ "own_meeting": "wall" })), &[(&format!("{paired}, roll 3"), "3,1:200 4,4:200 next 2")]);
    table(pawns(json!({ "meeting": "bump" })), &[(&format!("{paired}, roll 1, move 3 4"), "4,1:200 1,1:200 next 2")]);
    let one_home = "roll 6, roll 1, roll 6, move 7 10";
    table(pawns(json!({})), &[(one_home, "1,10:200 2,1:200 next 2")]);
    table(pawns(json!({ "ends": { "home": 1 } })), &[(one_home, "1,10:200 2,1:200 won 1")]);
}

#[test]
fn a_choice_of_move_interrupts_a_step_for_everyone_and_the_rest_follows() {
    let all_on =
        json!([step("move", json!({ "by": 2, "who": "all" })), step("coins", json!({ "amount": 5, "who": "same" }))]);
    table(
        track(&[(2, all_on)], json!({ "branches": short_cut(json!({})) })),
        &[("put 2 3, roll 1", "2:200 3:200 next 1"), ("put 2 3, roll 1, move 2 11", "11:205 5:205 next 2")],
    );
}

#[test]
fn tokens_keep_their_bounds_and_can_be_tested_taken_and_paid_for() {
    let tested = step(
        "if",
        json!({ "when": [{ "token": "Key", "at_least": 1 }], "then": [step("finish", json!({}))], "else": [collects(1)] }),
    );
    let cards = [
        (2, json!([collects(5)])),
        (3, json!([step("take", json!({ "token": "Key", "amount": 2, "who": "others" }))])),
        (4, json!([step("coins", json!({ "amount": 10, "per": "Key" })), collects(-9)])),
        (5, json!([tested])),
    ];
    table(
        with_key(&cards, json!({})),
        &[
            ("roll 1, roll 2", "2:200/1 3:200/2 next 1"),
            ("roll 1, roll 5, roll 2", "4:230/0 6:200/0 next 2"),
            ("roll 4", "5:200/1 1:200/0 next 2"),
            ("roll 1, roll 5, roll 3", "5:200/3 6:200/0 won 1"),
        ],
    );
}

#[test]
fn games_end_on_conditions_on_points_and_together() {
    let (cards, has_key) = ([(2, json!([collects(1)]))], json!([{ "token": "Key", "at_least": 1 }]));
    let rows = [
        (json!({ "ends": { "won": has_key } }), "roll 2, roll 1", "3:200/0 2:200/1 won 2"),
        (json!({ "ends": { "lost": has_key } }), "roll 1", "2:200/1-out 1:200/0 won 2"),
        (json!({ "ends": { "lost": has_key }, "together": true }), "roll 1, roll 1", "2:200/1-out 2:200/1-out drawn"),
        (json!({ "ends": { "won": has_key }, "together": true }), "roll 1", "2:200/1 1:200/0 won 1+2"),
        (json!({ "ends": { "rounds": 1 }, "winner": "points" }), "roll 1, roll 6", "2:200/1 7:200/0 won 1"),
        (json!({ "ends": { "rounds": 1 }, "winner": "points" }), "roll 2, roll 6", "3:200/0 7:200/0 won 1+2"),
        (json!({ "ends": { "everyone": true } }), "put 2 9, roll 6, roll 1", "7:200/0 10:200/0 next 1"),
        (json!({ "ends": { "everyone": true } }), "put 2 9, roll 6, roll 1, roll 3", "10:200/0 10:200/0 won 2"),
    ];
    for (rules, script, position) in rows {
        table(with_key(&cards, rules), &[(script, position)]);
    }
}

#[test]
fn a_move_of_very_many_steps_round_a_loop_counts_its_laps() {
    let far = json!([step("move", json!({ "by": 2_000_003 }))]);
    table(
        track(&[(2, far)], json!({ "rules": { "loop": true, "ends": { "rounds": 9 } } })),
        &[("roll 1", "5:200@200000 1:200 next 2")],
    );
}

#[test]
fn a_walk_is_retraced_along_the_way_that_it_took() {
    let beside = json!([{ "from": 3, "path": ["D2", "E2"], "to": 6 }]);
    let rows: [(_, u64, _, _, &[u32]); 5] = [
        (json!({ "branches": short_cut(json!({})) }), 1, [2, 8], 4, &[2, 3, 11, 12, 8]),
        (json!({ "branches": short_cut(json!({})) }), 0, [2, 6], 4, &[2, 3, 4, 5, 6]),
        (json!({ "branches": beside }), 1, [3, 6], 3, &[3, 11, 12, 6]),
        (json!({ "rules": { "overshoot": "bounce" } }), 0, [8, 9], 3, &[8, 9, 10, 9]),
        (json!({ "rules": { "start": "off_board", "enter": [6] } }), 0, [0, 1], 6, &[0, 1]),
    ];
    for (fields, via, ends, steps, way) in rows {
        let board = Board::check(&design(track(&[], fields))).board.unwrap();
        let walked = board.track.way_walked(Seat(0), via, ends.map(Cell), steps);
        assert_eq!(walked.iter().map(|cell| cell.0).collect::<Vec<_>>(), way);
    }
}

#[test]
fn each_error_names_its_place() {
    let rows = [
        (json!({ "branches": [{ "from": 10, "to": 5 }] }), "Branch 1 leaves cell 10, which is a finish"),
        (json!({ "branches": [{ "from": 2 }] }), "Branch 1 has no cells"),
        (json!({ "branches": [{ "from": 2, "path": ["A2"], "to": 11 }] }), "Branch 1 names cell 11"),
        (json!({ "branches": [{ "from": 2, "path": ["A1"], "to": 5 }] }), "comes to A1 twice"),
        (json!({ "branches": short_cut(json!({ "seat": 5 })) }), "Branch 1 is for seat 5"),
        (
            json!({ "branches": [{ "from": 2, "to": 5, "seat": 1 }, { "from": 2, "to": 7, "seat": 1 }] }),
            "Branch 2 is a second lane",
        ),
        (
            json!({ "branches": short_cut(json!({ "when": [{ "token": "Orb", "at_most": 0 }] })) }),
            "gate of branch 1 names the token “Orb”",
        ),
        (json!({ "rules": { "starts": [1, 10] } }), "Seat 2 starts on cell 10, which is a finish"),
        (json!({ "rules": { "enter": [6] } }), "do not start off the board"),
        (json!({ "rules": { "home_row": true } }), "A home row needs"),
        (json!({ "rules": { "ends": { "home": 2 } } }), "must be home"),
        (json!({ "rules": { "pawns": 0 } }), "needs another ending"),
        (json!({ "tokens": [{ "name": "Key", "start": 2, "most": 1 }] }), "“Key” starts at 2"),
    ];
    for (fields, told) in rows {
        let checked = Board::check(&design(track(&[], fields)));
        assert!(checked.board.is_none(), "{told}");
        assert_says(&checked.problems[0].to_string(), told);
    }
}
