//! Evening the seats by handicaps.

use super::design;
use crate::{
    engine::{
        Designed, Seat, Stop,
        fairness::{EFFORT, Evened, Fair, Verdict},
        playtest,
        trials::Trials,
    },
    games::{
        race::{Board, Coins, Design},
        testing::{board, merged, said},
    },
};
use serde_json::{Value, json};

/// Two players on a bare track, on which the first wins about 60% of games.
fn duel(rules: Value) -> Value {
    json!({ "columns": 4, "rows": 4, "rules": merged(json!({ "players": 2, "recharge_every": 0 }), rules) })
}

fn evened_within(effort: u64, fields: Value) -> Evened<Design> {
    board::<Board>(&design(fields)).make_fair(&mut Trials::new(0, effort, &Stop::default(), &|_| {}))
}

/// With too little effort to look for the smallest help.
fn evened(fields: Value) -> Evened<Design> {
    evened_within(3_000_000, fields)
}

fn first_seats_share(design: &Design) -> f64 {
    playtest::run(&*board::<Board>(design), 9, 0..40_000, &Stop::default()).outcomes.win_share(Seat(0)).value
}

fn head_starts(design: &Design) -> Vec<u32> {
    design.rules.handicaps.iter().map(|extra| extra.cells).collect()
}

#[test]
fn the_smallest_head_start_evens_a_race_and_the_rules_state_it() {
    // A throw is 4 cells on average, so half a turn's start is 2.
    for handicaps in [json!([]), json!([{ "cells": 3 }, { "cells": 5 }]), json!([{ "cells": 6 }])] {
        let after = evened_within(EFFORT, duel(json!({ "faces": [1, 2, 3, 4, 5, 6, 7], "handicaps": handicaps })));
        assert_eq!((after.verdict, head_starts(&after.design)), (Verdict::Even, vec![0, 2]), "{:?}", after.sentences);
        let stated = format!("{} Any further player starts as player 2 does.", after.sentences[0]);
        assert!(Board::how_to_play(&after.design).iter().any(|part| part.paragraphs.contains(&stated)));
        assert_eq!(after.sentences[0].to_string(), "Player 2 starts 2 cells ahead.");
    }
}

#[test]
fn one_seat_stays_on_the_start() {
    // Only the start reaches the ladder, so the seats would be easiest to even if all began past it.
    let fields =
        json!({ "columns": 5, "rows": 4, "ladders": [{ "from": 2, "to": 15 }], "snakes": [{ "from": 18, "to": 6 }] });
    let after = evened(merged(duel(json!({ "players": 3 })), fields)).design;
    let cells = [0, 1, 2].map(|seat| after.rules.handicap(seat).cells);
    assert!(cells.contains(&0) && cells != [0; 3], "{cells:?}");
}

#[test]
fn coins_are_given_where_coins_decide() {
    let rules = json!({ "winner": "richest", "finish_coins": 30, "recharge_every": 2 });
    let fields = merged(duel(rules), json!({ "columns": 3, "rows": 3 }));
    assert!(first_seats_share(&design(fields.clone())) > 0.55);
    let after = evened(fields).design;
    assert!(after.rules.handicap(1).coins > Coins::NONE, "{:?}", after.rules.handicaps);
    assert!((first_seats_share(&after) - 0.5).abs() < 0.02);
}

#[test]
fn what_cannot_be_evened_is_said() {
    let rows = [
        (merged(duel(json!({})), json!({ "columns": 2, "rows": 1 })), Verdict::Uneven, "still 50.0 points"),
        (duel(json!({ "starting_coins": 0 })), Verdict::Uneven, "Nobody ever wins"),
        (duel(json!({ "players": 1 })), Verdict::Even, "one player"),
    ];
    for (fields, verdict, words) in rows {
        let after = evened(fields.clone());
        assert_eq!((after.verdict, after.design), (verdict, design(fields)));
        assert!(said(&after.sentences).contains(words), "{:?}", after.sentences);
    }
}

#[test]
fn the_rules_say_that_a_head_start_climbs_no_ladder() {
    for (cells, is_said) in [(1, false), (2, true)] {
        let fields = duel(json!({ "handicaps": [{}, { "cells": cells }] }));
        let rules = Board::how_to_play(&design(merged(fields, json!({ "ladders": [{ "from": 3, "to": 11 }] }))));
        assert_eq!(rules.iter().any(|part| part.paragraphs.concat().contains("is not to land on it")), is_said);
    }
}

#[test]
fn players_beyond_the_designs_number_start_as_its_last_seat_does() {
    for (handicaps, cells) in [(json!([{}, { "cells": 3 }]), [1, 4, 4, 4]), (json!([{ "cells": 3 }]), [4, 1, 1, 1])] {
        let state = Board::check(&design(json!({ "rules": { "players": 2, "handicaps": handicaps } })))
            .board
            .unwrap()
            .first_state(4);
        assert_eq!([0, 1, 2, 3].map(|seat| state.cell(Seat(seat)).0), cells);
    }
}
