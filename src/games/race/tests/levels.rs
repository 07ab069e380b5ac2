//! How well each level of computer plays designs with branches, several pawns and tokens.

use super::scripts::{game, step, with_own};
use crate::{
    engine::{Action, Level, Levels, Notation, Seat, Stop, Stream, playtest, rng_for},
    games::{race::computer, testing::merged},
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn choice(level: Level, fields: &Value, script: &str, seed: u64) -> String {
    let (game, mut rng) = (game(fields.clone(), script), rng_for(seed, Stream::Computer, 0));
    let choice = computer::choose_as(level, game.board(), game.state(), &mut rng, &mut 0, &Stop::default());
    game.board().format(&Action::Choice(choice))
}

/// Ten cells along the top row.
fn track(cards: &[(u32, Value)], fields: Value) -> Value {
    let path: Vec<_> = ('A'..='J').map(|column| format!("{column}1")).collect();
    with_own(cards, merged(json!({ "columns": 10, "rows": 3, "path": path }), fields))
}

/// Throws are staked until they are banked, and a 1 loses the stake.
fn stakes(goal: u32) -> Value {
    let per_stake = |token, amount| step("collect", json!({ "token": token, "amount": amount, "per": "Stake" }));
    let options =
        json!([{ "do": [step("again", json!({}))] }, { "do": [per_stake("Bank", 1), per_stake("Stake", -1)] }]);
    let staked =
        [step("collect", json!({ "token": "Stake", "throws": 1 })), step("choose", json!({ "options": options }))];
    let throws = json!([{ "faces": [1], "do": [per_stake("Stake", -1)] }, { "do": staked }]);
    let rules = json!({ "pawns": 0, "faces": [1, 2, 2], "throws": throws, "ends": { "won": [{ "token": "Bank", "at_least": goal }] } });
    json!({ "tokens": [{ "name": "Bank" }, { "name": "Stake" }], "rules": rules })
}

#[test]
fn a_novice_makes_each_legal_choice_and_no_deal() {
    let city = json!({ "cities": [{ "name": "A", "price": 200, "fee": 9 }], "cards": [{ "cell": 4, "card": "city", "city": "A" }] });
    let pawns = track(&[], json!({ "rules": { "pawns": 2 } }));
    for (fields, script, wanted) in [
        (&city, "roll 3", &["buy", "pass"][..]),
        (&city, "wallet 1 199, roll 3", &["pass"]),
        (&city, "roll 3, buy, roll 1", &["roll"]),
        (&pawns, "put 1 4, roll 2", &["move 1 3", "move 4 6"]),
    ] {
        let made = BTreeSet::from_iter((0..20).map(|seed| choice(Level::Novice, fields, script, seed)));
        assert_eq!(Vec::from_iter(made), wanted, "{script}");
    }
}

#[test]
fn the_skilled_player_captures_keeps_out_of_reach_and_fetches_what_it_needs() {
    let bump = with_own(&[], json!({ "rules": { "pawns": 2, "meeting": "bump" } }));
    let key = [step("collect", json!({ "token": "Key" }))];
    let detour = |when: Value| {
        let long_way = json!({ "from": 1, "path": ["A2", "B2", "C2"], "to": 2 });
        let fields = json!({
            "tokens": [{ "name": "Key", "most": 1 }],
            "branches": [long_way, { "from": 2, "to": 10, "when": when }],
            "rules": { "faces": [1, 1] },
        });
        track(&[(11, json!(key))], fields)
    };
    let trees = [("A", 2), ("B", 3), ("C", 1)];
    let picks = trees.map(|(tree, _)| json!({ "do": [step("collect", json!({ "token": tree, "amount": -1 }))] }));
    let harvest = |scale: u32| {
        let own =
            Vec::from_iter(picks.iter().zip(2..).map(|(pick, face)| merged(json!({ "faces": [face] }), pick.clone())));
        let basket = json!({ "do": [step("choose", json!({ "options": picks }))] });
        let won = trees.map(|(tree, _)| json!({ "token": tree, "at_most": 0 }));
        json!({
            "tokens": trees.map(|(name, start)| json!({ "name": name, "shared": true, "start": start * scale })),
            "rules": { "pawns": 0, "together": true, "throws": ([own, vec![basket]].concat()), "ends": { "won": won } },
        })
    };
    for (fields, script, wanted) in [
        (&bump, "put 1 15, put 2 4, roll 3", "move 1 4"),
        (&bump, "put 1 15, put 2 10, roll 2", "move 15 17"),
        (&detour(json!([{ "token": "Key", "at_least": 1 }])), "roll 1", "move 1 11"),
        (&detour(json!([{ "token": "Key", "at_most": 1 }])), "roll 1", "move 1 2"),
        (&harvest(1), "roll 6", "choose 2"),
        (&harvest(100), "roll 6", "choose 2"),
        (&stakes(12), "roll 2", "choose 1"),
        (&stakes(12), "roll 2, choose 1, roll 2, choose 1, roll 2", "choose 2"),
    ] {
        assert_eq!(choice(Level::Skilled, fields, script, 0), wanted, "{fields}: {script}");
    }
}

#[test]
fn the_expert_risks_more_when_a_rival_is_about_to_win() {
    let (three, pass) = ("roll 2, choose 1, roll 2, choose 1, roll 2", "roll 1");
    let rival_banks_ten = format!("{pass}, {three}, choose 1, roll 2, choose 1, roll 2, choose 2, {three}");
    let choices = [Level::Skilled, Level::Expert].map(|level| choice(level, &stakes(12), &rival_banks_ten, 0));
    assert_eq!(choices, ["choose 2", "choose 1"]);
}

#[test]
fn in_a_game_too_large_to_solve_the_expert_sees_a_trap_by_playing_on() {
    let (city, trap) = (json!([{ "name": "A", "price": 1, "fee": 0 }]), json!([step("miss", json!({ "turns": 30 }))]));
    let jump = |by| json!({ "do": [step("move", json!({ "by": by }))] });
    let offer = json!([step("choose", json!({ "options": [jump(5), jump(0)] }))]);
    let cards = json!([{ "cell": 19, "card": "city", "city": "A" }]);
    let fields = with_own(
        &[(3, offer), (10, trap.clone()), (12, trap)],
        json!({ "cities": city, "cards": cards, "rules": { "faces": [2, 2], "players": 1 } }),
    );
    assert_eq!(
        [Level::Skilled, Level::Expert].map(|level| choice(level, &fields, "roll 2", 0)),
        ["choose 1", "choose 2"]
    );
}

#[test]
fn each_level_beats_the_one_below() {
    let rules = json!({ "pawns": 2, "meeting": "bump", "faces": [1, 2, 3], "overshoot": "stay" });
    let board = game(track(&[], json!({ "rules": rules })), "").board().clone();
    let share = |levels: [Level; 2]| {
        playtest::run_at(&*board, &Levels(levels.into()), 1, 0..3000, &Stop::default())
            .outcomes
            .win_share(Seat(0))
            .value
    };
    let shares = [Level::Novice, Level::Skilled, Level::Expert].map(|level| share([level, Level::Skilled]));
    assert!(shares[0] + 0.03 < shares[1] && shares[1] < shares[2], "{shares:?}");
}
