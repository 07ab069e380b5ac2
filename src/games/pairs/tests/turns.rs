//! Memory for several players.

use super::design;
use crate::{
    engine::{Level, Seat, Session, Severity, Size},
    games::{
        pairs::{Board, Design, Join, Slide, Stage},
        testing::{self, Scripted, assert_problem, assert_says},
    },
};
use serde_json::{Value, json};

fn for_three(stages: &[Value]) -> Design {
    let stage = |stage: &Value| testing::merged(json!({ "join": "anywhere", "face_down": true }), stage.clone());
    Design { players: 3, ..design(stages.iter().map(stage).collect()) }
}

#[test]
fn a_match_earns_another_try_a_miss_passes_the_turn_and_most_pairs_wins() {
    let design = for_three(&[json!({ "layout": ["AABB"], "seconds": 5 }), json!({ "layout": ["AABB"] })]);
    let (miss, first, second) = ("turn A1, turn C1", "turn A1, turn B1", "turn C1, turn D1");
    for (script, to_act, scores, winners) in [
        (vec![miss], Some(1), [0, 0, 0], vec![]),
        (vec![miss, miss, miss], Some(0), [0, 0, 0], vec![]),
        (vec![miss, first], Some(1), [0, 1, 0], vec![]),
        (vec![miss, first, second, "deal"], Some(1), [0, 2, 0], vec![]),
        (vec![miss, first, second, first, second], None, [0, 4, 0], vec![1]),
        (vec![first, second, miss, miss, first, second], None, [2, 0, 2], vec![0, 2]),
    ] {
        let game = testing::play::<Board>(&design, &script.join(", "));
        assert_eq!((game.status().to_act(), &testing::summary(&game)["scores"]), (to_act.map(Seat), &json!(scores)));
        assert_eq!(Vec::from_iter(game.status().winners().iter().map(|seat| seat.0)), winners, "{script:?}");
    }
}

#[test]
fn there_is_no_help_and_no_clock() {
    let mut game = testing::play::<Board>(&for_three(&[json!({ "layout": ["AABB"], "seconds": 5 })]), "turn A1");
    assert_eq!(testing::legal(&game), ["turn B1", "turn C1", "turn D1"]);
    for (action, why) in [("shuffle", "no shuffles"), ("restart", "one player"), ("timeout", "one player")] {
        assert_says(&game.act_text(action).unwrap_err(), why);
    }
    let session = Session::new(game);
    assert_says(&session.permits_hint(Seat(0)).unwrap_err(), "no hints");
    assert!(!session.is_timed());
}

#[test]
fn a_stage_that_jams_ends() {
    let design = for_three(&[json!({ "layout": ["CCABAB"], "join": "path", "outside": false })]);
    let game = testing::play::<Board>(&design, "turn A1, turn B1");
    assert_eq!(testing::log(&game, None).last().unwrap(), "Red wins!");
}

#[test]
fn every_stage_must_be_face_down_and_the_players_one_to_eight() {
    let design = for_three(&[json!({ "layout": ["AA"] }), json!({ "layout": ["AA"], "face_down": false })]);
    assert_problem::<Board>(&design, Severity::Error, "Stage 2 lies face up");
    for players in [0, 9] {
        assert_problem::<Board>(&Design { players, ..design.clone() }, Severity::Error, "1 to 8 players");
    }
}

#[test]
fn a_better_memory_finds_more_pairs_even_while_tiles_slide() {
    let stage = Stage { join: Join::Anywhere, face_down: true, slide: Slide::Left, ..Stage::full(Size::new(6, 4), 12) };
    let design = Design { players: 3, stages: vec![stage.into()], ..Design::default() };
    let mut totals = [0; 3];
    for seed in 0..40 {
        let mut session = Session::new(testing::start::<Board>(&design, seed));
        session.finish(|seat| [Level::Novice, Level::Skilled, Level::Expert][seat.index()]).unwrap();
        let scores = &session.playthrough().state().whole.turns.as_ref().unwrap().scores;
        assert_eq!(scores.iter().sum::<u32>(), 12);
        totals.iter_mut().zip(scores).for_each(|(total, score)| *total += score);
    }
    assert!(totals.is_sorted() && totals[0] > 0, "{totals:?}");
}
