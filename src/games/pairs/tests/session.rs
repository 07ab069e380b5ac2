//! The clock, help and ranking, and the session's work.

use super::design;
use crate::{
    engine::{Action, Designed, Level, Playthrough, Pos, Ruleset, Seat, Session, Stop, Stream, Task, rng_for},
    games::{
        pairs::{
            Board, Chance, Choice, Design, Outcome, Pair, Phase, Ruling, Score,
            play::action::Arrangement,
            solver::{effort::Effort, puzzle::Puzzle},
        },
        testing::{self, Scripted, assert_same_views, assert_says, for_all, play_step},
    },
};
use proptest::prelude::any;
use serde_json::{Value, json};
use std::{cell::Cell, sync::Arc, time::Duration};

const ME: Seat = Seat(0);

fn dealt(stages: Value) -> Session<Board> {
    let mut session = Session::new(testing::start(&design(stages), 0));
    session.settle().unwrap();
    session.tick(Duration::ZERO).unwrap();
    session
}

fn score(session: &Session<Board>) -> Score {
    session.view(Some(ME)).record
}

fn row(first: i32) -> Choice {
    Choice::matching(Pos::new(first, 0), Pos::new(first + 1, 0))
}

fn do_the_work(session: &mut Session<Board>) {
    session.complete(session.work().unwrap().run(&Stop::default())).unwrap();
}

#[test]
fn the_clock_counts_real_time_at_any_frame_rate() {
    for frames_a_second in [1, 60, 144, 240, 3000] {
        let mut session = dealt(json!([{ "layout": ["AA"] }]));
        for frame in 1..=frames_a_second * 10 {
            session.tick(Duration::from_secs(frame) / frames_a_second as u32).unwrap();
        }
        assert_eq!(score(&session).total_millis, 10_000, "at {frames_a_second} frames a second");
    }
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_tiles() {
    let mut session = dealt(json!([{ "layout": ["AABB"] }]));
    session.ask_for_hint(ME).unwrap();
    do_the_work(&mut session);
    session.set_paused(true);
    session.tick(Duration::from_secs(50)).unwrap();
    let view = session.view(Some(ME));
    assert_eq!((view.position.tiles.cells().to_rows(), view.hint), (vec!["????".to_owned()], None));
    assert_says(&session.choose(ME, row(0)).unwrap_err(), "paused");
    session.set_paused(false);
    session.tick(Duration::from_secs(52)).unwrap();
    session.skip_time();
    session.tick(Duration::from_secs(90)).unwrap();
    assert_eq!(score(&session).total_millis, 12_000);
}

#[test]
fn help_is_charged_to_the_total_but_not_to_the_countdown_and_undo_keeps_it() {
    let mut session = dealt(json!([{ "layout": ["AABBCC"], "seconds": 3, "hints": 1 }]));
    session.tick(Duration::from_millis(1500)).unwrap();
    for _ in 0..2 {
        session.ask_for_hint(ME).unwrap();
    }
    session.choose(ME, row(0)).unwrap();
    assert_says(&session.ask_for_hint(ME).unwrap_err(), "No hint is left");
    session.undo().unwrap();
    assert!(session.undo().is_err());
    session.choose(ME, Choice::Shuffle).unwrap();
    do_the_work(&mut session);
    let wanted =
        Score { total_millis: 36_500, stage_millis: 36_500, millis_left: Some(1500), hints_left: 0, is_ranked: true };
    assert_eq!((score(&session), session.view(None).position.tiles.left()), (wanted, 6));

    session.tick(Duration::from_secs(3)).unwrap();
    assert_eq!(session.view(None).position.phase, Phase::Lost { timed_out: true });
    session.rule(Ruling::Restart).unwrap();
    assert_eq!((score(&session).millis_left, score(&session).hints_left), (Some(3000), 1));
}

#[test]
fn only_a_game_that_skips_no_stage_is_ranked() {
    let stages = json!([{ "layout": ["AA"] }, { "layout": ["BB"] }]);
    for (script, is_ranked) in
        [("deal, stage 1", true), ("match A1 B1, deal, stage 2", true), ("stage 1", false), ("deal, stage 2", false)]
    {
        assert_eq!(testing::play::<Board>(&design(stages.clone()), script).record.unranked, !is_ranked, "{script}");
    }
}

#[test]
fn work_that_was_stopped_or_overtaken_changes_nothing() {
    let (mut session, stopped) = (Session::new(testing::start::<Board>(&Design::default(), 0)), Stop::default());
    stopped.request();
    session.complete(session.work().unwrap().run(&stopped)).unwrap();
    assert_eq!((session.view(None).steps, session.task()), (0, Some(Task::SetUp)));

    let mut session = dealt(json!([{ "layout": ["AABB"] }]));
    session.ask_for_hint(ME).unwrap();
    let hint = session.work().unwrap().run(&Stop::default());
    session.choose(ME, row(0)).unwrap();
    session.complete(hint).unwrap();
    assert_eq!((session.view(Some(ME)).hint, session.task()), (None, None));
}

/// A game dealt these rows, which are said to be cleared by this line.
fn dealt_with(design: &Design, seed: u64, rows: String, line: Arc<[Pair]>) -> Playthrough<Board> {
    let (mut game, arrangement) = (testing::start::<Board>(design, seed), Arrangement { rows, line: Some(line) });
    game.commit_in_turn(Action::Outcome(Outcome { chance: Chance::Deal, arrangement: arrangement.into() })).unwrap();
    game
}

fn misled() -> Playthrough<Board> {
    dealt_with(&design(json!([{ "layout": ["AABB"] }])), 0, "AABB".into(), row(1).pair().into_iter().collect())
}

#[test]
fn a_computers_illegal_move_is_a_fault() {
    let fault = Session::new(misled()).finish(|_| Level::default()).unwrap_err();
    assert_says(&fault, "played “match B1 C1”, which its own rules refuse. Those tiles differ.");
}

#[test]
#[should_panic(expected = "played “match B1 C1”")]
fn a_playtest_does_not_count_it_as_an_unfinished_game() {
    let (game, mut rng) = (misled(), rng_for(0, Stream::Playtest, 0));
    play_step(
        &**game.board(),
        &mut game.state().clone(),
        (ME, Level::default()),
        &mut rng,
        &mut Vec::new(),
        &Stop::default(),
    );
}

#[test]
fn games_that_differ_only_in_the_seed_and_the_dealers_line_look_the_same() {
    let other_lines = Cell::new(0);
    for_all(30, (any::<u64>(), 0..12_usize), |(seed, steps)| {
        let (board, stop, mut rng) =
            (testing::board::<Board>(&Design::default()), Stop::default(), rng_for(seed, Stream::Search, 0));
        let deal = board
            .draw_outcome(testing::start::<Board>(board.design(), 0).state(), Chance::Deal, &mut rng, &stop)
            .arrangement;
        let mut game = dealt_with(board.design(), seed, deal.rows.clone(), deal.line.clone().unwrap());
        let verdict =
            Puzzle::as_it_lies(&game.state().whole.tiles).solve(&mut rng, &mut Effort::new(Effort::DEAL, &stop));
        let mut other = dealt_with(board.design(), !seed, deal.rows.clone(), verdict.line().unwrap().clone());
        other_lines.set(other_lines.get() + u32::from(other.state() != game.state()));
        for pair in deal.line.iter().flat_map(|line| line.iter()).take(steps) {
            let [a, b] = pair.cells();
            for game in [&mut game, &mut other] {
                game.act_text(&format!("match {a} {b}")).unwrap();
            }
        }
        assert_same_views(&game, &other, ME);
    });
    assert!(other_lines.get() > 20, "the cases should have different lines");
}

#[test]
fn a_new_deal_starts_its_stages_time_afresh_and_a_restart_keeps_it() {
    let mut session = dealt(json!([{ "layout": ["AA"] }, { "layout": ["BB"] }]));
    session.tick(Duration::from_secs(4)).unwrap();
    session.choose(ME, row(0)).unwrap();
    session.settle().unwrap();
    session.tick(Duration::from_secs(11)).unwrap();
    for (ruling, stage_millis) in [(Ruling::Restart, 7000), (Ruling::Stage(1), 0)] {
        session.rule(ruling).unwrap();
        assert_eq!(
            (score(&session).stage_millis, score(&session).total_millis),
            (stage_millis, 4000 + u64::from(stage_millis))
        );
    }
}
