//! The playtest samples its moves and its counts, so its figures are compared with exact ones.

use super::plain;
use crate::{
    engine::{
        Designed, Grid, Levels, Size, Stop, Stream,
        playtest::{self, Playtest},
        rng_for,
        schedule::Games,
    },
    games::{
        pairs::{Board, Design, Slide, Stage, Verdict, analysis::careless::Careless, play::tiles::Tiles},
        testing,
    },
};
use std::{collections::BTreeMap, sync::Arc};

fn fixed(rows: &[&str], slide: Slide) -> Stage {
    Stage { layout: Grid::from_rows(rows).unwrap(), counts: [].into(), slide, ..Stage::default() }
}

#[test]
fn every_pair_on_offer_is_as_likely_however_many_tiles_are_like_it() {
    let stage = fixed(&["AABACA", "DEEFBA", "D.CAF#"], Slide::None);
    let mut game = Careless::new(Tiles::new(stage.layout.clone(), &stage), &mut rng_for(0, Stream::Playtest, 0));
    let (pairs, mut picked) = (plain::pairs(&stage.layout, &stage), BTreeMap::new());
    for _ in 0..2000 * pairs.len() {
        *picked.entry(game.pick().pair.unwrap()).or_insert(0) += 1;
    }
    assert_eq!(Vec::from_iter(picked.keys().copied()), pairs);
    assert!(picked.values().all(|times| (1850..2150).contains(times)), "{picked:?}");
}

/// The chance of getting stuck and the mean share of tight moves, over every way in which a careless game can go on.
fn exactly(cells: &Grid<char>, stage: &Stage, moves: u32, tight: u32) -> [f64; 2] {
    let (pairs, left) = (plain::pairs(cells, stage), plain::tiles(cells).len());
    let (moves, tight) = (moves + u32::from(left > 0), tight + u32::from(pairs.len() <= 3 && left > 8));
    if pairs.is_empty() {
        return [f64::from(left > 0), f64::from(tight) / f64::from(moves)];
    }
    let ways = pairs.iter().map(|&pair| exactly(&plain::after(cells, stage, pair), stage, moves, tight));
    ways.fold([0.0; 2], |sum, way| [0, 1].map(|figure| sum[figure] + way[figure] / pairs.len() as f64))
}

#[test]
fn the_shares_of_stuck_games_and_tight_moves_are_the_exact_ones_within_their_margins() {
    let stage = fixed(&["ABCDA", "EDBEC", "BAB.A"], Slide::Left);
    let wanted = exactly(&stage.layout, &stage, 0, 0);
    let board = testing::board::<Board>(&Design { stages: vec![Arc::new(stage)], ..Design::default() });
    let report = board.report(&playtest::run(&*board, 0, 0..12_000, &Stop::default()), None);
    let figures = &report.sections[0].figures;
    assert!(wanted[1] > 0.05);
    for (found, wanted) in [figures[0].estimate, figures[2].estimate].into_iter().zip(wanted) {
        assert!((found.value - wanted).abs() <= 1.5 * found.margin() && found.margin() < 0.02, "{found:?}, {wanted}");
    }
}

#[test]
fn the_chart_has_the_pairs_on_offer_at_the_moves_that_it_names() {
    let stage = fixed(&["AABBCCDDEEFF", "GGHHIIJJKKLL"], Slide::None);
    let board = testing::board::<Board>(&Design { stages: vec![Arc::new(stage)], ..Design::default() });
    for (games, points) in [(40, 3), (1200, 12)] {
        let report = board.report(&playtest::run(&*board, 0, 0..games, &Stop::default()), None);
        let chart = report.sections[0].chart.as_ref().unwrap();
        assert_eq!(chart.points.len(), points);
        assert!(chart.points.iter().all(|(number, choices)| (number + choices.value - 13.0).abs() < 1e-9));
    }
}

/// A hundred of it, each of which has little of the playtest's effort.
fn campaign(stage: Stage) -> Arc<Board> {
    testing::board::<Board>(&Design { stages: vec![stage.into(); 100], ..Design::default() })
}

#[test]
fn a_stage_that_the_dealer_gives_up_on_has_no_difficulty() {
    // Nothing but a long search shows that the corner is shut in for good.
    let mut stage = fixed(&["AB#????????????", "BA#????????????", "###????????????"], Slide::None);
    stage.counts = [('C', 36)].into();
    let board = campaign(stage);
    let (mut tally, stop) = (Vec::new(), Stop::default());
    board.play_one(0, Levels::USUAL, &mut rng_for(0, Stream::Playtest, 0), &mut tally, &stop);
    let report = board.report(&tally, None);
    assert!(report.findings[1].message.to_string().starts_with("Stage 1 takes too long to deal"));
    assert_eq!((report.sections[0].figures.len(), report.sections[0].chart.is_some()), (1, false));
    let fields = &board.fields(&tally, &vec![Verdict::Unknown])["stages"][0];
    assert!(fields["stuck"].is_null() && fields["difficulty"].is_null());
}

#[test]
fn the_first_stages_of_a_long_campaign_are_reported_before_its_first_games_are_over() {
    let (board, stop) = (campaign(Stage::full(Size::new(60, 60), 36)), Stop::default());
    let mut first = None;
    playtest::run_in_batches(&*board, Levels::USUAL, 0, Games::AtMost(100), &stop, |_, tally| {
        first = Some(board.report(tally, None));
        stop.request();
    });
    let report = first.unwrap();
    assert!((1..20).contains(&report.sections.len()));
    assert_eq!(report.findings.len(), report.sections.len(), "each has its difficulty, and the game no length yet");
}

#[test]
fn a_search_for_problems_leaves_a_verdict_for_every_stage() {
    let stages =
        [["AB", "AB"], ["AB", "BA"]].map(|rows| Arc::new(Stage { outside: false, ..fixed(&rows, Slide::None) }));
    let board = testing::board::<Board>(&Design { stages: stages.into(), ..Design::default() });
    assert_eq!(Vec::from_iter(board.deep_problems(&Stop::default()).iter().map(|problem| problem.page)), [1]);
    assert!(board.known_verdict(0).unwrap().line().is_some());
    assert_eq!(board.known_verdict(1), Some(&Verdict::Impossible));
}
