use crate::{
    Bench, analysis,
    measure::{Target, checked, largest, median, median_millis, on_threads, row, shipped, timed},
};
use gridsmith::internals::{
    engine::{Designed, Grid, Level, Playthrough, Session, Side, Size, Stop, Stream, playtest, rng_for},
    games::pairs::{ALPHABET, Board, DEALT, Design, Join, MAX_SIDE, MAX_STAGES, Slide, Stage, Verdict, WALL, is_tile},
};
use rand::{RngExt, seq::SliceRandom};
use std::sync::Arc;

pub const BENCHES: &[Bench] = &[
    ("pairs/deal", deal),
    ("pairs/largest", deal_largest),
    ("pairs/obstacles", deal_with_obstacles),
    ("pairs/solve", solve),
    ("pairs/playtest", campaign),
    ("pairs/finish", finish_largest),
    ("pairs/bounded", bounded),
];

fn board_of(stage: Stage) -> Arc<Board> {
    checked(&Design { stages: vec![stage.into()], ..Design::default() })
}

/// Deals a stage, and gives the tiles and the milliseconds. The deal's line must really clear it.
fn clearable_deal(board: &Board, seed: u64) -> (Option<Grid<char>>, f64) {
    let (dealt, millis) = timed(|| board.deal(0, &mut rng_for(seed, Stream::Chance, 0), &Stop::default()));
    let Some(line) = dealt.line else { return (None, millis) };
    let mut tiles = dealt.tiles.clone();
    for &pair in line.iter() {
        let [a, b] = pair.cells();
        assert!(tiles.cells()[a] == tiles.cells()[b] && tiles.lanes().route(a, b).is_some());
        tiles.take(pair, |_, _| ());
    }
    assert_eq!(tiles.left(), 0);
    (Some(dealt.tiles.cells().clone()), millis)
}

fn deal() {
    const DEALS: u64 = 200;
    let (mut medians, mut slowest, mut touching) = (Vec::new(), Vec::new(), Vec::new());
    for slide in Slide::ALL {
        let board = board_of(Stage { slide, ..Stage::full(Size::new(16, 9), 36) });
        let (deals, times): (Vec<_>, Vec<_>) = (0..DEALS).map(|seed| clearable_deal(&board, seed)).unzip();
        let total: usize = deals.iter().map(|cells| like_neighbours(cells.as_ref().expect("it is clearable"))).sum();
        touching.push(total as f64 / DEALS as f64);
        medians.push(median(times.iter().copied()));
        slowest.push(largest(times));
    }
    row("16 x 9, median under the slowest slide", largest(medians), "ms", Target::AtMost(10.0));
    row("16 x 9, slowest of all deals", largest(slowest), "ms", Target::AtMost(10.0));
    row("Like tiles touching, mean under the worst slide", largest(touching), "pairs", Target::AtMost(17.0));
}

fn like_neighbours(cells: &Grid<char>) -> usize {
    let alike =
        |side| cells.iter().filter(|&(pos, key)| is_tile(key) && cells.get(pos.step(side)) == Some(key)).count();
    alike(Side::Right) + alike(Side::Down)
}

fn deal_largest() {
    let times = Slide::ALL.into_iter().flat_map(|slide| {
        let board = board_of(Stage { slide, ..Stage::full(Size::new(MAX_SIDE, MAX_SIDE), 36) });
        (0..3).map(move |seed| {
            let (cells, millis) = clearable_deal(&board, seed);
            cells.map(|_| millis).expect("it is clearable")
        })
    });
    row("60 x 60, slowest of all deals", largest(times), "ms", Target::AtMost(1000.0));
}

/// Random 16 x 9 stages with 16 walls and 24 fixed tiles, half of them without the outer ring.
fn deal_with_obstacles() {
    let (mut times, mut undecided, mut impossible) = (Vec::new(), 0.0, 0.0);
    for (slide, seed) in Slide::ALL.into_iter().cycle().zip(0..260) {
        let mut rng = rng_for(seed, Stream::Search, 0);
        let fixed = ALPHABET.chars().take(12).flat_map(|key| [key; 2]);
        let mut keys: Vec<_> = fixed.chain([WALL; 16]).chain([DEALT; 104]).collect();
        keys.shuffle(&mut rng);
        let mut stage = Stage { slide, outside: rng.random(), ..Stage::full(Size::new(16, 9), 36) };
        stage.layout.values_mut().copy_from_slice(&keys);
        stage.counts = ALPHABET.chars().take(26).map(|key| (key, 4)).collect();
        let board = board_of(stage);
        let (cells, millis) = clearable_deal(&board, seed);
        times.push(millis);
        match cells.is_none().then(|| board.verdict(0, &Stop::default())) {
            Some(Verdict::Impossible) => impossible += 1.0,
            Some(_) => undecided += 1.0,
            None => {}
        }
    }
    row("Walls and fixed tiles: proved impossible", impossible, "of 260", Target::None);
    row("Walls and fixed tiles: no clearable deal, no proof", undecided, "of 260", Target::None);
    row("Walls and fixed tiles: median", median(times.iter().copied()), "ms", Target::None);
    row("Walls and fixed tiles: slowest", largest(times), "ms", Target::None);
}

fn solve() {
    let (mut times, mut decided) = (Vec::new(), 0.0);
    for seed in 0..200 {
        let mut keys: Vec<_> = ALPHABET.chars().take(36).flat_map(|key| [key; 4]).collect();
        keys.shuffle(&mut rng_for(seed, Stream::Chance, 0));
        let mut stage = Stage { counts: Default::default(), ..Stage::full(Size::new(18, 8), 36) };
        stage.layout.values_mut().copy_from_slice(&keys);
        let board = board_of(stage);
        let (verdict, millis) = timed(|| board.verdict(0, &Stop::default()));
        decided += f64::from(verdict != Verdict::Unknown && millis < 1000.0);
        times.push(millis);
    }
    row("200 uniform 18 x 8 deals, decided within a second", decided / 2.0, "%", Target::AtLeast(97.0));
    row("Median", median(times.iter().copied()), "ms", Target::AtMost(1.0));
    row("Slowest", largest(times), "ms", Target::None);
}

fn campaign() {
    let board = checked::<Board>(&shipped::<Board>("shifting-sands"));
    let millis = median_millis(7, || playtest::run(&*board, 0, 0..500, &Stop::default()));
    row("Shifting sands, all nine stages", 500.0 / millis * 1e3, "games/s", Target::AtLeast(2000.0));
}

/// The largest stage, with its tiles fixed at random.
fn all_fixed(characters: usize) -> Stage {
    let mut stage = Stage { counts: Default::default(), ..Stage::full(Size::new(MAX_SIDE, MAX_SIDE), 36) };
    let keys = ('一'..).take(characters).cycle().flat_map(|key| [key; 2]);
    stage.layout.values_mut().iter_mut().zip(keys).for_each(|(cell, key)| *cell = key);
    stage.layout.values_mut().shuffle(&mut rng_for(0, Stream::Chance, 0));
    stage
}

fn bounded() {
    let dealt = Stage { slide: Slide::Inward, ..Stage::full(Size::new(MAX_SIDE, MAX_SIDE), 36) };
    let face_down = Stage { face_down: true, join: Join::Anywhere, ..all_fixed(1800) };
    for (name, stage) in [("Dealt", dealt), ("Fixed", all_fixed(120)), ("Face down", face_down)] {
        let design = Design { stages: vec![stage.into(); MAX_STAGES], ..Design::default() };
        on_threads(2, || {
            analysis::playtest::<Board>(name, &design);
            let check = || checked::<Board>(&design).deep_problems(&Stop::default());
            analysis::bound(name, "its problems", timed(check).1, 10_000.0);
        });
    }
}

/// What `replay --finish` does.
fn finish_largest() {
    let kinds = [(false, 36), (false, 120), (false, 400), (true, 60)];
    let stages =
        [Slide::Left, Slide::Outward, Slide::Inward].into_iter().flat_map(|slide| kinds.map(|kind| (slide, kind)));
    let times = stages.map(|(slide, (face_down, characters))| {
        let board = board_of(Stage { slide, face_down, ..all_fixed(characters) });
        let game = Playthrough::new(board.clone(), 0, board.default_players()).expect("one player is seated");
        timed(|| Session::new(game).finish(|_| Level::default()).expect("the computer keeps to the rules")).1
    });
    row("All fixed and sliding, 60 x 60: the slowest", largest(times), "ms", Target::AtMost(5000.0));
}
