//! Whatever rules are thrown together, a game keeps its invariants and replays from its script.

use super::{
    design,
    scripts::{step, with_own},
};
use crate::{
    engine::{
        Designed, Level, Seat, Stop,
        playtest::{self, Playtest},
    },
    games::{
        race::Board,
        testing::{Scripted, for_all, legal, log, merged, start, summary},
    },
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
};
use serde_json::{Value, json};

fn holds(token: &str, count: u32) -> Value {
    json!([{ "token": token, "at_least": count }])
}

/// The rules of pawns and endings, and the branches, which may be none.
fn wider() -> impl Strategy<Value = (Value, Vec<Value>)> {
    let branches = vec![
        json!({ "from": 2, "to": 9 }),
        json!({ "from": 7, "to": 16, "when": holds("Key", 1) }),
        json!({ "from": 14, "to": 3, "seat": 1 }),
    ];
    let own_meeting = select(&["share", "block", "wall"][..]);
    (1..=3, own_meeting, any::<[bool; 4]>(), subsequence(branches, 0..=3)).prop_map(
        |(pawns, own_meeting, [is_off_board, together, everyone, can_lose], branches)| {
            let lost = if can_lose { holds("Storm", 9) } else { json!([]) };
            let rules = json!({
                "pawns": pawns, "own_meeting": own_meeting, "together": together, "must_enter": is_off_board,
                "start": if is_off_board { "off_board" } else { "first_cell" },
                "ends": { "rounds": 12, "everyone": everyone, "lost": lost },
            });
            (rules, branches)
        },
    )
}

fn steps(may_draw: bool) -> impl Strategy<Value = Value> {
    let who = || select(&["me", "others", "all", "chosen", "ahead", "leader", "last", "richest", "poorest"][..]);
    let plain = prop_oneof![
        (-25..25, who()).prop_map(|(by, who)| step("move", json!({ "by": by, "who": who }))),
        (0..=20, any::<bool>(), who())
            .prop_map(|(cell, direct, who)| step("go_to", json!({ "cell": cell, "direct": direct, "who": who }))),
        (select(&["coins", "take"][..]), -150..150, who())
            .prop_map(|(name, amount, who)| step(name, json!({ "amount": amount, "who": who }))),
        select(vec![-100, 1_000_000]).prop_map(|percent| step("coins", json!({ "percent": percent }))),
        who().prop_map(|who| step("miss", json!({ "turns": 2, "who": who }))),
        select(&["repeat", "again", "swap", "give_city"][..]).prop_map(|name| step(name, json!({}))),
        select(&["double", "relieved"][..]).prop_map(|until| step("wait", json!({ "until": until, "turns": 2 }))),
        (select(&["collect", "take"][..]), -2..3, who())
            .prop_map(|(name, amount, who)| step(name, json!({ "token": "Key", "amount": amount, "who": who }))),
        select(vec![
            step("move", json!({ "by": -2, "per": "Key", "who": "all" })),
            step("collect", json!({ "token": "Storm", "throws": 1 })),
            step("if", json!({ "when": holds("Key", 2), "then": [{ "effect": "finish" }] })),
            step("if", json!({ "when": holds("Storm", 4), "then": [{ "effect": "out", "who": "leader" }] })),
        ]),
        Just(if may_draw { step("draw", json!({ "deck": "D" })) } else { step("next", json!({ "target": "ladder" })) }),
    ];
    let any_step = plain.prop_recursive(2, 8, 3, |inner| {
        let option = (0..120, vec(inner, 0..3)).prop_map(|(cost, steps)| json!({ "cost": cost, "do": steps }));
        vec(option, 0..3).prop_map(|options| step("choose", json!({ "options": options })))
    });
    vec(any_step, 0..4).prop_map(Value::from)
}

fn fields() -> impl Strategy<Value = Value> {
    let words = (
        select(&["win", "stay", "bounce"][..]),
        select(&["share", "bump", "swap", "back", "block"][..]),
        select(&["first", "richest", "points"][..]),
    );
    (vec(steps(true), 5), vec(steps(false), 2), any::<[bool; 3]>(), 1..=4, words, wider()).prop_map(
        |(placed, held, [is_loop, bankrupt, by_deck], players, (overshoot, meeting, winner), (wider, branches))| {
            let cards: Vec<_> = [3, 6, 10, 13, 17, 21, 22].into_iter().zip(placed.iter().chain(&held).cloned()).collect();
            let rules = json!({
                "players": players, "dice": 2, "faces": [0, 1, 3], "loop": is_loop, "lap_coins": 20, "bankrupt": bankrupt,
                "overshoot": overshoot, "meeting": meeting, "winner": winner, "deck": by_deck.then_some("D"),
                "throws": [{ "double": true, "do": placed[0] }],
            });
            let cities = [(5, "Cairo"), (12, "Alex")].map(|(cell, city)| json!({ "cell": cell, "card": "city", "city": city }));
            let others = [json!({ "cell": 8, "card": "backward" }), json!({ "cell": 15, "card": "prevent" })];
            with_own(&cards, json!({
                "rules": merged(rules, wider), "branches": branches,
                "tokens": [{ "name": "Key", "most": 3 }, { "name": "Storm", "shared": true }],
                "cities": [{ "name": "Cairo" }, { "name": "Alex" }], "cards": ([cities, others].concat()), "ladders": [{ "from": 4, "to": 10 }],
                "decks": [{ "name": "D", "cards": { "C21": 2, "C22": 1 } }],
            }))
        },
    )
}

#[test]
fn random_rules_play_to_the_end_and_replay() {
    for_all(250, (fields(), vec(any::<usize>(), 25)), |(fields, choices)| {
        let design = design(fields);
        assert_eq!(serde_json::from_value::<super::Design>(serde_json::to_value(&design).unwrap()).unwrap(), design);
        let choices_seed = choices[0] as u64;
        let mut game = start::<Board>(&design, choices_seed);
        for choice in choices {
            let (legal, state) = (legal(&game), game.state());
            assert_eq!(legal.is_empty(), game.status().is_over());
            assert!(game.status().to_act().is_none_or(|seat| !state.racer(seat).is_out));
            assert!(
                Seat::all(state.seats)
                    .map(|seat| state.racer(seat))
                    .all(|racer| !racer.is_out || racer.cities.is_empty())
            );
            if !legal.is_empty() {
                game.act_text(&legal[choice % legal.len()]).unwrap();
            }
        }
        game.finish(if choices_seed.is_multiple_of(2) { Level::Novice } else { Level::Skilled });
        assert!(game.status().is_over() && game.state().rounds <= 12);
        let mut again = start::<Board>(&design, 0);
        for action in game.script() {
            again.act_text(&action).unwrap();
        }
        assert_eq!((summary(&again), log(&again, None)), (summary(&game), log(&game, None)));
        let tally = playtest::run(&**game.board(), 0, 0..10, &Stop::default());
        let stops = game.board().fields(&tally, &None)["stops"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_f64)
            .sum::<f64>();
        // A turn that ends off the board ends on no cell.
        let least = if design.first_cell().0 == 0 { 0.0 } else { 1.0 - 1e-9 };
        assert!((least..1.0 + 1e-9).contains(&stops) && !Board::how_to_play(&design).is_empty(), "{stops}");
    });
}
