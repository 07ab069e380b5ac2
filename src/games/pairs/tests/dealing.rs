//! The dealer's promise, the solver's verdicts and the hints.

use super::{plain, stages};
use crate::{
    engine::{Action, ComputerPlay, Grid, Ignore, Level, Pos, Ruleset, Seat, Size, Stop, Stream, rng_for},
    games::{
        pairs::{
            Board, Chance, Choice, DEALT, Design, EMPTY, Outcome, Phase, Slide, Stage, State, Verdict,
            play::action::{Arrangement, Searched},
        },
        testing::{self, for_all},
    },
};
use proptest::prelude::*;
use std::{cell::Cell, collections::BTreeMap, sync::Arc};

fn design_of(stage: &Stage) -> Design {
    Design { stages: vec![Arc::new(stage.clone())], ..Design::default() }
}

/// As `stages`, with odd tiles taken out and counts that fit, so that there is no error.
fn sound_stages(columns: usize, rows: usize, keys: &'static str) -> impl Strategy<Value = Stage> {
    let mend = |mut stage: Stage| {
        for key in "ABCD?".chars() {
            let cells: Vec<_> = stage.layout.iter().filter(|&(_, other)| other == key).collect();
            if cells.len() % 2 == 1 {
                stage.layout[cells[0].0] = EMPTY;
            }
        }
        stage.set_characters(2);
        stage
    };
    stages(columns, rows, keys).prop_map(mend).prop_filter("no tile", |stage| plain::tiles(&stage.layout).len() > 2)
}

/// Tries every way to deal the blanks.
fn has_clearable_deal(cells: &Grid<char>, spare: &BTreeMap<char, u32>, stage: &Stage) -> bool {
    let Some((blank, _)) = cells.iter().find(|&(_, key)| key == DEALT) else {
        return plain::is_clearable(cells, stage);
    };
    spare.iter().filter(|&(_, &count)| count > 0).any(|(&key, &count)| {
        let (mut cells, mut spare) = (cells.clone(), spare.clone());
        cells[blank] = key;
        spare.insert(key, count - 1);
        has_clearable_deal(&cells, &spare, stage)
    })
}

/// Deals a stage, checks the deal with the plain rules, and returns it if it comes with a clearing line.
fn checked_deal(stage: &Stage, seed: u64) -> Option<Grid<char>> {
    let board = testing::board::<Board>(&design_of(stage));
    let dealt = board.deal(0, &mut rng_for(seed, Stream::Chance, 0), &Stop::default());
    let cells = dealt.tiles.cells();
    assert!(stage.layout.iter().all(|(pos, key)| key == DEALT || cells[pos] == key));
    assert!(
        stage.totals().iter().all(|(key, &total)| cells.values().iter().filter(|&k| k == key).count() as u64 == total)
    );
    assert!(plain::clears(cells, stage, &dealt.line?));
    Some(cells.clone())
}

#[test]
fn a_full_board_is_dealt_clearable_and_well_mixed_under_every_slide() {
    for slide in Slide::ALL {
        let stage = Stage { slide, ..Stage::full(Size::new(16, 9), 36) };
        let touching = |seed| {
            let cells = checked_deal(&stage, seed).unwrap();
            cells
                .iter()
                .flat_map(|(pos, key)| pos.neighbours().map(|next| cells.get(next) == Some(key)))
                .filter(|&like| like)
                .count()
                / 2
        };
        assert!((0..5).map(touching).sum::<usize>() <= 5 * 17, "{slide:?}");
    }
}

#[test]
fn walls_and_fixed_tiles_keep_the_promise_under_every_slide() {
    let layout = Grid::from_rows(&["A??????B", "??#??#??", "???..???", "??#??#??", "C??????A"]).unwrap();
    for (slide, outside) in Slide::ALL.into_iter().flat_map(|slide| [(slide, true), (slide, false)]) {
        let mut stage = Stage { layout: layout.clone(), slide, outside, ..Stage::default() };
        stage.set_characters(8);
        assert!((0..3).all(|seed| checked_deal(&stage, seed).is_some()), "{slide:?}");
    }
}

#[test]
fn verdicts_and_deals_agree_with_brute_force() {
    for keys in ["AABBCCD#.", "AB??#.", "???#"] {
        let impossible = Cell::new(0);
        for_all(250, sound_stages(4, 3, keys), |stage| {
            let possible = has_clearable_deal(&stage.layout, &stage.counts, &stage);
            let verdict = testing::board::<Board>(&design_of(&stage)).verdict(0, &Stop::default());
            assert_ne!(verdict, Verdict::Unknown);
            assert_eq!(verdict.line().is_some(), possible);
            assert_eq!(checked_deal(&stage, 0).is_some(), possible);
            impossible.set(impossible.get() + u32::from(!possible));
        });
        assert!((5..245).contains(&impossible.get()), "the cases should be of both kinds");
    }
}

#[test]
fn a_hint_is_legal_and_keeps_the_board_clearable_after_any_first_move() {
    for_all(150, sound_stages(4, 3, "AABBC."), |stage| {
        for first in plain::pairs(&stage.layout, &stage) {
            let mut game = testing::play::<Board>(&design_of(&stage), "deal");
            game.commit_in_turn(Action::Choice(Choice::taking(first))).unwrap();
            let cells = game.state().whole.tiles.cells();
            match testing::computers_choice(&**game.board(), game.state(), Level::default(), 0).pair() {
                Some(pair) => {
                    assert!(plain::pairs(cells, &stage).contains(&pair));
                    let after = plain::after(cells, &stage, pair);
                    assert_eq!(plain::is_clearable(&after, &stage), plain::is_clearable(cells, &stage));
                }
                _ => assert_eq!(plain::pairs(cells, &stage), []),
            }
        }
    });
}

#[test]
fn the_computer_does_not_repeat_a_search_at_every_move() {
    // Once the row of pairs is gone, the A and the B in the corner are shut in for good.
    let stuck = ["CCDDEEFFGGHH", "############", "AB#.........", "BA#........."];
    let clearable = ["CCDDEEFFGGHH", "############", "AA#.........", "BB#........."];
    for (layout, face_down) in [(stuck, false), (stuck, true), (clearable, false), (clearable, true)] {
        let layout = Grid::from_rows(&layout).unwrap();
        let stage =
            Stage { layout, counts: [].into(), slide: Slide::Left, outside: false, face_down, ..Stage::default() };
        let game = testing::play::<Board>(&design_of(&stage), "deal");
        let (board, mut state) = (game.board(), State { way_on: None, ..game.state().clone() });
        let mut searches = 0;
        while state.whole.phase == Phase::Playing {
            let choice = testing::computers_choice(&**board, &state, Level::default(), 0);
            searches +=
                usize::from(matches!(choice, Choice::Match(_, Searched(Some(_))) | Choice::Turn(_, Searched(Some(_)))));
            board.apply(&mut state, Seat(0), &choice, &mut Ignore).unwrap();
        }
        let left = if stage.layout[Pos::new(1, 2)] == 'B' { 4 } else { 0 };
        assert_eq!((searches, state.whole.tiles.left()), (1, left), "face down: {face_down}");
    }
}

#[test]
fn an_undecided_search_is_tried_again_when_half_the_tiles_are_gone_or_after_a_shuffle() {
    let stage = Stage { layout: Grid::from_rows(&["AABBCCDD"]).unwrap(), counts: [].into(), ..Stage::default() };
    let game = testing::play::<Board>(&design_of(&stage), "deal");
    let (board, mut state) = (game.board(), State { way_on: None, ..game.state().clone() });
    state.learn(&Searched(Some(Verdict::Unknown)));
    let mut shuffled = state.clone();
    while let Some(choice) = board.planned(&state) {
        board.apply(&mut state, Seat(0), &choice, &mut Ignore).unwrap();
    }
    assert_eq!(state.whole.tiles.left(), 4);
    let arrangement = Arc::new(Arrangement { rows: "ABABCDCD".into(), line: None });
    board.apply_outcome(&mut shuffled, &Outcome { chance: Chance::Shuffle, arrangement }, &mut Ignore).unwrap();
    assert_eq!(board.planned(&shuffled), None);
}

#[test]
fn a_stopped_search_claims_nothing() {
    let (board, stop) = (testing::board::<Board>(&Design::default()), Stop::default());
    stop.request();
    assert_eq!((board.verdict(0, &stop), board.known_verdict(0)), (Verdict::Unknown, None));
}
