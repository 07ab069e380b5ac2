//! How long the slowest work goes on after it has been asked to stop.

use crate::{
    Bench,
    measure::{Target, checked, largest, row},
    mystery::open_floor,
};
use gridsmith::internals::{
    engine::{ComputerPlay, Game, Level, Playthrough, Seat, Session, Size, Stop, Stream, rng_for},
    games::{mystery, pairs},
};
use rand::seq::SliceRandom;
use std::time::{Duration, Instant};

pub const BENCHES: &[Bench] = &[("cancel/pairs", pairs_work), ("cancel/mystery", mystery_work)];

/// Stops the work at several moments, and gives the longest that it then took to return.
fn slowest_stop<T>(work: impl Fn(&Stop) -> T + Sync) -> f64 {
    largest([0, 3, 10, 30, 60, 100, 200, 400].map(|after_millis| {
        let stop = Stop::default();
        std::thread::scope(|scope| {
            let worker = scope.spawn(|| {
                std::hint::black_box(work(&stop));
                Instant::now()
            });
            std::thread::sleep(Duration::from_millis(after_millis));
            stop.request();
            let asked = Instant::now();
            worker.join().expect("the work does not panic").saturating_duration_since(asked).as_secs_f64() * 1e3
        })
    }))
}

fn new_game<G: Game>(design: &G::Design) -> Playthrough<G> {
    let board = checked::<G>(design);
    Playthrough::new(board.clone(), 0, board.default_players()).expect("the seats fit")
}

/// The largest stages: all dealt, or all fixed at random, with few or many characters, sliding or not.
fn pairs_work() {
    use pairs::{ALPHABET, Board, Design, MAX_SIDE, Slide, Stage};
    let (mut deals, mut hints) = (Vec::new(), Vec::new());
    for (slide, characters) in [(Slide::None, 2), (Slide::None, 60), (Slide::Inward, 2), (Slide::Inward, 60)] {
        let dealt = Stage { slide, ..Stage::full(Size::new(MAX_SIDE, MAX_SIDE), characters) };
        let mut fixed = Stage { counts: Default::default(), ..dealt.clone() };
        let mut keys: Vec<_> = ALPHABET.chars().take(characters).cycle().take(MAX_SIDE * MAX_SIDE).collect();
        keys.shuffle(&mut rng_for(0, Stream::Chance, 0));
        fixed.layout.values_mut().copy_from_slice(&keys);
        for stage in [dealt, fixed] {
            let design = Design { stages: vec![stage.into()], ..Design::default() };
            deals
                .push(slowest_stop(|stop| checked::<Board>(&design).deal(0, &mut rng_for(0, Stream::Chance, 0), stop)));
            let mut session = Session::new(new_game::<Board>(&design));
            session.settle().expect("it is dealt");
            let view = session.view(Some(Seat(0)));
            let (board, seen) = (&view.board, &view.position);
            hints.push(slowest_stop(|stop| {
                board.choose(seen, Seat(0), Level::default(), &mut rng_for(0, Stream::Computer, 0), stop)
            }));
        }
    }
    row("A deal of 60 x 60", largest(deals), "ms", Target::AtMost(100.0));
    row("A hint on 60 x 60", largest(hints), "ms", Target::AtMost(100.0));
}

/// The largest deck, dealt to sixteen.
fn mystery_work() {
    let mut design = open_floor();
    design.rules.players = Some(mystery::MAX_SUSPECTS);
    let mut session = Session::new(new_game::<mystery::Board>(&design));
    session.settle().expect("it is dealt");
    let (board, seen) = (checked::<mystery::Board>(&design), session.view(Some(Seat(0))).position);
    let odds = slowest_stop(|stop| mystery::Odds::new(&board, &seen, stop));
    let choice =
        slowest_stop(|stop| board.choose(&seen, Seat(0), Level::Expert, &mut rng_for(0, Stream::Computer, 0), stop));
    row("The odds of 64 cards", odds, "ms", Target::AtMost(100.0));
    row("An expert's move with 64 cards", choice, "ms", Target::AtMost(100.0));
}
