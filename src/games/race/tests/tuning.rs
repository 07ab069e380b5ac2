//! The Markov chain, the tuner and "Surprise me".

use super::{design, jumps};
use crate::{
    engine::{Designed, Size, Stop, playtest},
    games::{
        race::{
            Board, Design,
            surprise::{Mix, surprise},
            tune::{Tuned, tune},
        },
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

fn list(ends: &[(u32, u32)]) -> Value {
    ends.iter().map(|(from, to)| json!({ "from": from, "to": to })).collect()
}

/// The board whose expected length, 39.2251 turns, is well known.
fn classic() -> Value {
    json!({
        "columns": 10, "rows": 10,
        "rules": { "players": 1, "recharge_every": 0, "overshoot": "stay", "start": "off_board", "numbering": "zigzag" },
        "ladders": list(&[(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)]),
        "snakes": list(&[
            (16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78),
        ]),
    })
}

fn tuned(design: &Design, rounds: f64, seed: u64) -> Tuned {
    tune(&board(design), rounds, seed, &Stop::default(), |_| {})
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

#[test]
fn tuning_reaches_a_length_and_leaves_locked_objects() {
    let mut before = design(classic());
    for jump in before.ladders.iter_mut().chain(&mut before.snakes).step_by(2) {
        jump.locked = true;
    }
    for target in [28.0, 50.0] {
        let after = tuned(&before, target, 1);
        let length = board::<Board>(&after.design).exact_turns(&Stop::default()).unwrap();
        assert!(after.reached && (length / target - 1.0).abs() <= 0.02, "{length} is not {target}");
        assert_eq!((after.design.ladders.len(), after.design.snakes.len()), (9, 10));
        let locked = |design: &Design| design.jumps().filter(|(_, jump)| jump.locked).collect::<Vec<_>>();
        assert_eq!(locked(&after.design), locked(&before));
    }
}

#[test]
fn a_board_of_the_wanted_length_is_left_alone() {
    assert_eq!(jumps(&tuned(&design(classic()), 39.2, 0).design), jumps(&design(classic())));
}

#[test]
fn an_impossible_length_gets_the_nearest_result_and_one_seed_one_board() {
    let small = design(json!({ "columns": 6, "rows": 6, "ladders": list(&[(9, 15)]), "snakes": list(&[(30, 8)]) }));
    let (untouched, shortest) =
        (playtest::run(&*board::<Board>(&small), 0, 0..2000, &Stop::default()), tuned(&small, 0.5, 3));
    assert!(!shortest.reached && shortest.rounds.unwrap() < untouched.outcomes.rounds.mean().value);
    assert_eq!(tuned(&small, 0.5, 3).design, shortest.design);
}

#[test]
fn a_surprise_is_playable_and_has_its_mix() {
    for mix in [Mix::Plain, Mix::Tricks, Mix::Cities, Mix::Everything] {
        let made = surprise(&Design::default(), Size::new(8, 7), mix, 14.0, 2, &Stop::default(), |_| {}).unwrap();
        assert!(made.reached && Board::check(&made.design).board.is_some(), "{mix:?}: {:?}", made.rounds);
        let has_city = made.design.cards.iter().any(|at| at.card.city().is_some());
        assert_eq!(has_city, matches!(mix, Mix::Cities | Mix::Everything));
        assert_eq!(made.design.uses_money(), mix != Mix::Plain);
    }
}

#[test]
fn a_surprise_keeps_the_captions_and_has_its_tricks_without_any_city() {
    let base = design(json!({ "captions": [{ "cell": 9, "text": "Old mill" }] }));
    let made = surprise(&base, Size::new(8, 7), Mix::Tricks, 14.0, 2, &Stop::default(), |_| {}).unwrap().design;
    let kinds: std::collections::BTreeSet<_> = made.cards.iter().map(|at| at.card.name()).collect();
    assert_eq!(Vec::from_iter(kinds), ["Fire", "Freeze", "Lose coins", "Prevent", "Push back", "Skip to next"]);
    assert_eq!((made.captions, made.cities), (base.captions, Vec::new()));
}
