//! The warnings about branches, pawns and tokens: each comes where it should, and none is ever false.

use super::{
    design,
    scripts::{step, with_own},
};
use crate::{
    engine::{Designed, Level, Problem, Seat, Stop, Stream, rng_for},
    games::{
        race::{Board, Event},
        testing::{for_all, merged, play_step},
    },
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};

/// Ten cells along the top row with a token, for two players without money.
fn track(cards: &[(u32, Value)], branches: Value, rules: Value) -> Value {
    let path: Vec<_> = ('A'..='J').map(|column| format!("{column}1")).collect();
    let rules = merged(json!({ "players": 2, "recharge_every": 0, "needs_coins": false }), rules);
    let tokens = json!([{ "name": "Key", "most": 3 }]);
    with_own(
        cards,
        json!({ "columns": 10, "rows": 3, "path": path, "tokens": tokens, "branches": branches, "rules": rules }),
    )
}

fn keys(least: u32) -> Value {
    json!([{ "token": "Key", "at_least": least }])
}

fn key_on(cell: u32) -> [(u32, Value); 1] {
    [(cell, json!([step("collect", json!({ "token": "Key" }))]))]
}

/// Cells 11 and 12.
fn branch(fields: Value) -> Value {
    json!([merged(json!({ "from": 3, "path": ["D2", "E2"], "to": 8 }), fields)])
}

#[test]
fn each_warning_comes_where_it_is_true_and_comes_alone() {
    let (gate, none) = (|least| branch(json!({ "when": keys(least) })), || json!({}));
    let door = [(5, json!([step("if", json!({ "when": keys(1), "then": [step("again", none())] }))]))];
    let back = json!([step("go_to", json!({ "cell": 0 }))]);
    let barrier: Vec<_> = (4..=9).map(|cell| (cell, back.clone())).collect();
    let lane = |when| branch(json!({ "to": null, "seat": 1, "when": when }));
    let rows: [(Value, &[&str]); 19] = [
        (track(&key_on(2), gate(1), none()), &[]),
        (track(&[], gate(1), none()), &["The gate of the branch from 3 to 8 can never open: nothing gives “Key”."]),
        (track(&key_on(11), gate(1), none()), &["nothing that a player can get to gives “Key”"]),
        (track(&key_on(2), gate(4), none()), &["“Key” never goes above 3"]),
        (track(&[], gate(1), json!({ "handicaps": [{}, { "tokens": { "Key": 1 } }] })), &[]),
        (track(&[], branch(json!({ "when": [{ "of": "throw", "at_least": 7 }] })), none()), &["more than 6"]),
        (track(&door, json!([]), none()), &["A condition on the card “C5” can never be met: nothing gives “Key”."]),
        (track(&[], branch(json!({ "from": null })), none()), &["Nobody can get to cells 11 to 12."]),
        (track(&[], branch(json!({ "from": null })), json!({ "starts": [1, 11] })), &[]),
        (track(&barrier, json!([]), json!({ "pawns": 2 })), &["The finish cannot be reached, so nobody can win."]),
        (track(&barrier, json!([]), json!({ "ends": { "rounds": 9 } })), &["The finish cannot be reached."]),
        (track(&barrier, branch(json!({ "to": null })), none()), &["The finish on 10 cannot be reached."]),
        (track(&[], lane(json!([])), json!({ "loop": true })), &["Seat 2 cannot reach a finish."]),
        (track(&[], lane(json!([{ "of": "laps", "at_least": 2 }])), json!({ "loop": true, "players": 1 })), &[]),
        (
            track(&[], branch(json!({ "to": null })), json!({ "faces": [2, 2], "overshoot": "stay", "pawns": 2 })),
            &["A pawn that gets to cell 5 can never finish.", "The finish on 10 cannot be reached."],
        ),
        (
            track(&[], json!([]), json!({ "loop": true, "ends": { "won": keys(1) } })),
            &["The condition for winning can never be met", "The game can never end"],
        ),
        (track(&key_on(2), json!([]), json!({ "loop": true, "ends": { "won": keys(3) } })), &[]),
        (
            track(&key_on(2), json!([]), json!({ "loop": true, "together": true, "ends": { "lost": keys(3) } })),
            &["The game can never be won"],
        ),
        (
            track(&[], json!([]), json!({ "pawns": 0, "ends": { "won": keys(1) } })),
            &["nothing gives “Key”", "The game can never end"],
        ),
    ];
    for (fields, wanted) in rows {
        let found: Vec<_> = Board::check(&design(fields)).problems.into_iter().map(|it| it.to_string()).collect();
        let says_each = found.iter().zip(wanted).all(|(message, words)| message.contains(words));
        assert!(says_each && found.len() == wanted.len(), "{found:?} is not {wanted:?}");
    }
}

fn conditions() -> impl Strategy<Value = Value> {
    let of = |what: &str, least: u32| json!([{ "of": what, "at_least": least }]);
    select(vec![json!([]), keys(1), keys(2), json!([{ "token": "Key", "at_most": 0 }]), of("laps", 1), of("throw", 3)])
}

fn steps() -> impl Strategy<Value = Value> {
    let who = || select(&["me", "me", "me", "others", "all", "leader", "last"][..]);
    let plain = prop_oneof![
        (-4..5, who(), select(&[None, None, Some("Key")][..]))
            .prop_map(|(by, who, per)| step("move", json!({ "by": by, "who": who, "per": per }))),
        (0..=6, any::<bool>()).prop_map(|(cell, direct)| step("go_to", json!({ "cell": cell, "direct": direct }))),
        select(&[1, 1, -1][..]).prop_map(|amount| step("collect", json!({ "token": "Key", "amount": amount }))),
        select(&["repeat", "again", "swap"][..]).prop_map(|name| step(name, json!({}))),
    ];
    let any_step = plain.prop_recursive(1, 4, 2, |inner| {
        (conditions(), vec(inner.clone(), 0..2), vec(inner, 0..2), any::<bool>()).prop_map(
            |(when, then, rest, is_if)| match is_if {
                true => step("if", json!({ "when": when, "then": then, "else": rest })),
                false => step("choose", json!({ "options": [{ "when": when, "do": then }] })),
            },
        )
    });
    vec(any_step, 1..3).prop_map(Value::from)
}

/// Dice with few faces leave many cells out of reach.
fn fields() -> impl Strategy<Value = Value> {
    let ways = (conditions(), conditions(), select(&[None, Some(1), Some(2)][..]), select(&[None, Some(9)][..]));
    let words = (
        select(&["win", "stay", "bounce"][..]),
        select(&["share", "bump", "swap", "back", "block"][..]),
        select(&["share", "block", "wall"][..]),
        select(&[[2, 2], [3, 3], [2, 4], [3, 6], [1, 4]][..]),
    );
    (vec(steps(), 5), ways, words, any::<[bool; 4]>(), 1..=2).prop_map(|(steps, ways, words, flags, pawns)| {
        let ((gate, other_gate, seat, to), (overshoot, meeting, own, faces)) = (ways, words);
        let [is_loop, has_starts, together, can_win] = flags;
        let branches = json!([
            { "from": 3, "path": ["D2", "E2"], "to": 8, "when": gate },
            { "from": 6, "path": ["G3", "H3", "I3"], "to": to, "when": other_gate, "seat": seat },
        ]);
        let rules = json!({
            "overshoot": overshoot, "meeting": meeting, "own_meeting": own, "faces": faces, "pawns": pawns,
            "loop": is_loop, "starts": if has_starts { vec![1, 2] } else { vec![] }, "together": together,
            "ends": { "won": if can_win || is_loop { keys(2) } else { json!([]) } },
        });
        track(&Vec::from_iter([4, 5, 7, 11, 14].into_iter().zip(steps)), branches, rules)
    })
}

/// Whether something that happened in a game shows a warning to be false.
fn belies(board: &Board, event: Event, Problem { message, cells, .. }: &Problem) -> bool {
    let (design, says) = (&board.design, |words: &str| message.to_string().contains(words));
    let is_named = |cell| design.pos(cell).is_some_and(|pos| cells.contains(&pos));
    let is_finish_of = |seat: Seat, cell| says(&format!("Seat {seat} cannot")) && design.is_finish(cell);
    match event {
        _ if says("Nobody can land") => event.fired_cell().is_some_and(is_named),
        Event::Moved { seat, to, .. } => {
            ((says("Nobody can get to") || says("be reached")) && is_named(to)) || is_finish_of(seat, to)
        }
        Event::Branched { branch, .. } => says("never open") && *cells == design.branch_places(branch.into()),
        Event::Ended { .. } => ["never end", "never be won", "nobody can win"].into_iter().any(says),
        _ => false,
    }
}

#[test]
fn no_game_does_what_a_warning_says_cannot_happen() {
    let warnings = std::cell::Cell::new(0);
    for_all(150, fields(), |fields| {
        let checked = Board::check(&design(fields));
        let board = checked.board.unwrap();
        warnings.set(warnings.get() + checked.problems.len());
        for game in 0..10 {
            let (mut state, mut events, rng) =
                (board.first_state(2), Vec::new(), &mut rng_for(0, Stream::Chance, game));
            for _ in 0..60 {
                let Some(seat) = state.status().to_act() else { break };
                play_step(&*board, &mut state, (seat, Level::Novice), rng, &mut events, &Stop::default());
            }
            for problem in &checked.problems {
                assert!(!events.iter().any(|&event| belies(&board, event, problem)), "{problem:?}: {events:?}");
            }
        }
    });
    assert!(warnings.get() > 100, "{warnings:?}");
}
