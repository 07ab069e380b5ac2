use crate::{
    Bench,
    measure::{Target, checked, largest, median, median_millis, on_threads, peak_memory_mib, row, shipped, timed},
};
use gridsmith::internals::{
    engine::{
        Levels, Size, Stop,
        insight::{Inquiry, Insight},
        playtest::{self, Playtest},
        schedule::Games,
        trials::Trials,
    },
    games::race::{
        Board, Design, MAX_SIDE,
        surprise::{Mix, surprise},
        tune::{EFFORT, Mean, Tuned, Wish, tune},
    },
};

pub const BENCHES: &[Bench] = &[
    ("race/memory", memory),
    ("race/turns", turns),
    ("race/edit", edit),
    ("race/explain", explain),
    ("race/tune", tune_shipped),
    ("race/surprise", surprises),
    ("race/largest", largest_board),
];

const ROUNDS: [f64; 6] = [8.0, 12.0, 20.0, 30.0, 45.0, 60.0];

/// Listed first, so that no other benchmark has raised the peak.
fn memory() {
    let board = checked::<Board>(&shipped::<Board>("nile-run"));
    let peak_after = |games| {
        playtest::run_in_batches(&*board, Levels::USUAL, 0, Games::Exactly(games), &Stop::default(), |_, _| ());
        peak_memory_mib("self")
    };
    match on_threads(2, || peak_after(10_000).zip(peak_after(1_000_000))) {
        Some((few, many)) => {
            row("Peak memory after 10,000 games", few, "MiB", Target::None);
            row("Growth after 1,000,000 more", many - few, "MiB", Target::AtMost(1.0));
        }
        None => println!("  Peak memory is read from /proc, which this system lacks."),
    }
}

/// In millions a second.
fn turn_rate(board: &Board, threads: usize) -> f64 {
    let (tally, millis) = on_threads(threads, || timed(|| playtest::run(board, 0, 0..100_000, &Stop::default())));
    tally.outcomes.turns as f64 / millis / 1e3
}

fn turns() {
    let [nile, goose] = ["nile-run", "game-of-the-goose"].map(|name| checked::<Board>(&shipped::<Board>(name)));
    // In turn, so that a change in the machine's load falls on all.
    let runs: Vec<_> = (0..7).map(|_| [turn_rate(&nile, 1), turn_rate(&nile, 2), turn_rate(&goose, 1)]).collect();
    let [one, two, goose] = [0, 1, 2].map(|index| median(runs.iter().map(|run| run[index])));
    row("Nile run, one thread", one, "M turns/s", Target::AtLeast(20.0));
    row("Nile run, two threads", two, "M turns/s", Target::None);
    row("Two threads against one", two / one, "times", Target::AtLeast(1.8));
    row("Goose, one thread", goose, "M turns/s", Target::None);
}

fn edit() {
    let design = shipped::<Board>("nile-run");
    let first = median_millis(15, || check_and_report(&design, Board::FIRST_GAMES));
    row("Check and first findings", first, "ms", Target::AtMost(100.0));
    for (threads, label) in [(1, "one thread"), (2, "two threads")] {
        let millis = on_threads(threads, || median_millis(15, || check_and_report(&design, 10_000)));
        row(&format!("Check, 10,000 games and reports, {label}"), millis, "ms", Target::AtMost(100.0));
    }
}

/// What the Playtest panel has done after an edit.
fn check_and_report(design: &Design, games: u64) {
    let (board, stop) = (checked::<Board>(design), Stop::default());
    let solved = board.solve(&stop);
    playtest::run_in_batches(&*board, Levels::USUAL, 0, Games::Exactly(games), &stop, |_, tally| {
        std::hint::black_box(board.report(tally, Some(&solved)));
    });
}

/// All that the Playtest panel does after an edit, on two threads.
fn explain() {
    for (name, target) in [("nile-run", Target::AtMost(3000.0)), ("harbour-towns", Target::None)] {
        let (design, stop) = (shipped::<Board>(name), Stop::default());
        let everything = || {
            let board = checked::<Board>(&design);
            let tally = playtest::run_in_batches(
                &*board,
                Levels::USUAL,
                0,
                Games::AtMost(Board::FULL_GAMES),
                &stop,
                |_, tally| {
                    std::hint::black_box(board.report(tally, None));
                },
            );
            board.explain(
                &tally,
                &Inquiry { seed: 0, games: Games::AtMost(Board::FULL_GAMES), stop: &stop, progress: &|_| () },
            )
        };
        row(
            &format!("{name}: playtest and all that matters"),
            on_threads(2, || median_millis(3, everything)),
            "ms",
            target,
        );
    }
}

fn tune_shipped() {
    for name in ["snakes-and-ladders", "nile-run", "teddys-picnic"] {
        let board = checked::<Board>(&shipped::<Board>(name));
        let target = if name == "snakes-and-ladders" { Target::AtMost(2000.0) } else { Target::None };
        tune_rows(name, target, |rounds, seed| wishing(rounds, seed, |wish, trials| tune(&board, wish, trials)));
    }
}

fn surprises() {
    for mix in [Mix::Plain, Mix::Tricks, Mix::Cities, Mix::Everything] {
        tune_rows(&format!("11 x 9, {mix:?}"), Target::None, |rounds, seed| fill(Size::new(11, 9), mix, rounds, seed));
    }
}

fn wishing<T>(rounds: f64, seed: u64, work: impl FnOnce(Wish, &mut Trials<'_>) -> T) -> T {
    work(
        Wish { mean: Some(Mean::Rounds(rounds)), longest: None },
        &mut Trials::new(seed, EFFORT, &Stop::default(), &|_| ()),
    )
}

fn fill(size: Size, mix: Mix, rounds: f64, seed: u64) -> Tuned {
    wishing(rounds, seed, |wish, trials| surprise(&Design::default(), size, mix, wish, trials))
        .expect("the default rules are sound")
}

/// Tunes to each length with three seeds, and checks each result on games that the tuner has not seen.
fn tune_rows(name: &str, target: Target, tune: impl Fn(f64, u64) -> Tuned) {
    let (mut times, mut hits) = (Vec::new(), 0.0);
    for (rounds, seed) in ROUNDS.into_iter().flat_map(|rounds| (0..3).map(move |seed| (rounds, seed))) {
        let (tuned, millis) = timed(|| tune(rounds, seed));
        let games = playtest::run(&*checked::<Board>(&tuned.design), 1000 + seed, 0..20_000, &Stop::default());
        let mean = games.outcomes.rounds.mean().value;
        if (mean / rounds - 1.0).abs() <= 0.02 {
            hits += 1.0;
        } else {
            println!("  ({name}, seed {seed}: {mean:.2} rounds for {rounds})");
        }
        times.push(millis);
    }
    row(&format!("{name}: within 2%"), hits, &format!("of {}", times.len()), Target::None);
    row(&format!("{name}: median"), median(times.iter().copied()), "ms", Target::None);
    row(&format!("{name}: slowest"), largest(times), "ms", target);
}

fn largest_board() {
    let (tuned, millis) = timed(|| fill(Size::new(MAX_SIDE, MAX_SIDE), Mix::Everything, 1000.0, 0));
    row("100 x 100: fill and tune to 1,000 rounds", millis, "ms", Target::None);
    row("100 x 100: length reached", 1000.0 * tuned.excess().exp(), "rounds", Target::None);
    let first = median_millis(3, || check_and_report(&tuned.design, Board::FIRST_GAMES));
    row("100 x 100: check and first report", first, "ms", Target::None);
}
