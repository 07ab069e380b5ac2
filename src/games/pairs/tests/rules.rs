use super::{design, stages};
use crate::{
    engine::{Designed, Level, Seat, Severity, Size},
    games::{
        pairs::{Board, Design, Phase, Stage},
        testing::{Scripted, act, assert_problem, assert_says, for_all, legal, play, summary},
    },
};
use serde_json::json;
use std::sync::Arc;

/// Taking the Cs leaves the As and Bs crossed.
fn crossed(shuffles: u32) -> Design {
    design(json!([{ "layout": ["AB#C", "BA#C"], "outside": false, "shuffles": shuffles }]))
}

#[test]
fn a_refused_pair_says_why() {
    let rows = [
        ("A1 B1", "differ"),
        ("A1 B2", "No path"),
        ("A1 A1", "two tiles"),
        ("C1 C2", "two tiles"),
        ("A1 Z9", "two tiles"),
    ];
    for (cells, wanted) in rows {
        let refusal = play::<Board>(&crossed(1), "").act_text(&format!("match {cells}")).unwrap_err();
        assert_says(&refusal.to_string(), wanted);
    }
}

#[test]
fn the_end_is_tested_after_the_slide() {
    let stage = |slide| design(json!([{ "layout": ["AB.", "#BA"], "slide": slide, "outside": false }]));
    let game = play::<Board>(&stage("left"), "match B2 B1");
    assert_eq!(summary(&game), json!({ "stage": 1, "rows": ["A..", "#A."], "motif": "I" }));
    let freed = design(json!([{ "layout": ["CCAB", "..BA"], "slide": "top_left_bottom_right", "outside": false }]));
    assert_eq!(summary(&play::<Board>(&freed, "match A1 B1"))["rows"], json!(["AB..", "..BA"]));
    let jammed = design(json!([{ "layout": ["CCAB", "BA##"], "slide": "left", "outside": false, "shuffles": 0 }]));
    assert_eq!(play::<Board>(&jammed, "match A1 B1").state().whole.phase, Phase::Lost { timed_out: false });
}

#[test]
fn a_stuck_board_is_shuffled_into_one_that_clears() {
    let mut game = play::<Board>(&crossed(1), "match D1 D2");
    assert_eq!((game.state().whole.phase, legal(&game)), (Phase::Stuck, vec!["shuffle".to_owned()]));
    act(&mut game, "!shuffle AA#./AA#., !shuffle AA#B/B.#., shuffle, !shuffle");
    game.finish(Level::default());
    assert_eq!(game.status().winner(), Some(Seat(0)));
}

#[test]
fn with_no_shuffle_or_no_time_the_stage_is_lost_and_can_be_restarted() {
    for (script, timed_out) in [("match D1 D2", false), ("timeout", true)] {
        let mut game = play::<Board>(&crossed(0), script);
        assert_eq!((game.state().whole.phase, game.status().winner()), (Phase::Lost { timed_out }, None));
        act(&mut game, "!shuffle, !match D1 D2, restart");
        assert_eq!(legal(&game), ["match D1 D2"]);
    }
}

#[test]
fn stages_lead_on_and_a_restart_stays_in_its_stage() {
    let two = design(json!([{ "layout": ["AA"] }, { "layout": ["B???"], "counts": { "B": 1, "C": 2 } }]));
    let mut game =
        play::<Board>(&two, "match A1 B1, !deal CCBB, !deal BBBB, !deal BB, deal BCCB, match B1 C1, restart");
    assert_eq!((&summary(&game)["stage"], &summary(&game)["rows"]), (&json!(2), &json!(["BCCB"])));
    act(&mut game, "match A1 D1, match B1 C1, !restart");
    assert_eq!(game.state().whole.phase, Phase::Won);
}

#[test]
fn a_slash_or_a_space_can_be_a_tile() {
    let game = play::<Board>(&design(json!([{ "layout": ["??", "  "], "counts": { "/": 2 } }])), "match A1 B1");
    let mut again = play::<Board>(game.board().design(), "");
    for action in game.script().iter() {
        again.act_text(action).unwrap();
    }
    assert_eq!(summary(&again)["rows"], json!(["..", "  "]));
}

#[test]
fn problems() {
    let errors = [
        (json!([]), "no stage"),
        (json!([{ "layout": ["#."] }]), "no tile"),
        (json!([{ "layout": ["AAA"] }]), "3 tiles, an odd number"),
        (json!([{ "layout": ["AA"] }, { "layout": ["AB"] }]), "Stage 2 has 1 of the tile “A”"),
        (json!([{ "layout": ["????"], "counts": { "A": 2 } }]), "add up to 2"),
        (json!([{ "layout": ["??"], "counts": { "#": 2 } }]), "cannot be a tile"),
        (json!([{ "layout": ["AA"], "seconds": 0 }]), "0 seconds"),
    ];
    for (stages, wanted) in errors {
        assert_problem::<Board>(&design(stages), Severity::Error, wanted);
    }
    assert_problem::<Board>(&crossed(1), Severity::Warning, "cannot be cleared");
}

#[test]
fn even_counts_fit_any_layout_that_can_have_them() {
    for_all(500, (stages(8, 6, "??????ABC#."), 1..40_usize), |(mut stage, characters)| {
        stage.set_characters(characters);
        let odd_fixed = stage.fixed_counts().values().filter(|&count| count % 2 == 1).count() as u64;
        let fits = stage.cells_to_deal().checked_sub(odd_fixed).is_some_and(|rest| rest % 2 == 0);
        let has_tiles = stage.totals().values().any(|&total| total > 0);
        assert!(stage.is_spread_evenly());
        let design = Design { stages: vec![Arc::new(stage)], ..Design::default() };
        assert_eq!(Board::check(&design).board.is_some(), fits && has_tiles);
    });
}

#[test]
fn counts_follow_the_size_unless_set_by_hand() {
    let counts = |stage: &Stage| stage.counts.values().copied().collect::<Vec<_>>();
    let mut stage = Stage::full(Size::new(4, 2), 3);
    stage.resize(Size::new(4, 4));
    assert_eq!(counts(&stage), [6, 6, 4]);
    stage.counts.extend([('A', 10), ('B', 2)]);
    stage.resize(Size::new(4, 6));
    assert_eq!(counts(&stage), [10, 2, 4]);
}
