//! Races with choices, decks, questions and cities: against OpenSpiel, and how long their analysis takes.

use crate::{
    Bench, analysis,
    measure::{Target, checked, median, on_threads, row, shipped, timed},
};
use gridsmith::internals::{
    engine::{Level, Levels, Stop, playtest, trials::Trials},
    games::race::{
        Board, Design,
        tune::{self, Mean, Wish},
    },
};
use serde_json::{Value, json};

pub const BENCHES: &[Bench] = &[("race/open_spiel", against_open_spiel), ("race/bounded", bounded)];

/// The throws in a game of `maedn` between random players.
const THROWS_TO_A_GAME: f64 = 436.4;

/// The shipped Ludo, with the rules of `maedn`.
fn maedn() -> Design {
    let mut design = shipped::<Board>("ludo");
    (design.rules.enter, design.rules.must_enter, design.marks) = (vec![6], true, Vec::new());
    design
}

/// Eight players, who draw every turn from six cards of three options. Each option may offer another choice.
fn choices(side: u32, depth: u32) -> Design {
    fn card(depth: u32, number: u32) -> Value {
        let push = json!({ "effect": "move", "by": -2, "who": "chosen" });
        let step = json!({ "effect": "move", "by": number % 5 + 1 });
        match (depth, number % 3) {
            (0, 0) => json!([push, step]),
            (0, _) => json!([step]),
            _ => {
                let option = |place| json!({ "do": card(depth - 1, number * 4 + place) });
                json!([{ "effect": "choose", "options": Vec::from_iter((0..3).map(option)) }])
            }
        }
    }
    let names = (0..6).map(|number| (format!("Card {number}"), number));
    let jumps = (1..side - 1).map(|row| (row * side + 2, row * side + side + 4));
    let design = json!({
        "format": "gridsmith-design", "version": 3, "game": "race", "columns": side, "rows": side,
        "rules": { "players": 8, "deck": "Turns" },
        "ladders": Vec::from_iter(jumps.step_by(4).map(|(from, to)| json!({ "from": from, "to": to }))),
        "own_cards": Vec::from_iter(names.clone().map(|(name, number)| json!({ "name": name, "do": card(depth, number) }))),
        "decks": [{ "name": "Turns", "cards": Value::from_iter(names.map(|(name, _)| (name, 5))) }],
    });
    serde_json::from_str(&design.to_string()).expect("the design is sound")
}

fn turns_a_second(board: &Board, level: Level) -> f64 {
    let play = |games| timed(|| playtest::run_at(board, &Levels(vec![level]), 0, 0..games, &Stop::default()));
    let (tally, millis) = (6..24).map(|power| play(1 << power)).find(|run| run.1 > 200.0).expect("games take time");
    1000.0 * tally.outcomes.turns as f64 / millis
}

fn open_spiel_games_a_second(seed: u32) -> Option<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/open_spiel.py");
    let printed = std::process::Command::new("python3").arg(script).arg(seed.to_string()).output().ok()?.stdout;
    String::from_utf8(printed).ok()?.trim().parse().ok()
}

fn against_open_spiel() {
    let named = |name, times| (name, shipped::<Board>(name), Level::Skilled, Target::AtLeast(times));
    let races = [
        ("The same Ludo, at random", maedn(), Level::Novice, Target::AtLeast(10.0)),
        named("nile-run", 16.0),
        named("puddle-lane", 12.0),
        named("quiz-safari", 10.0),
        named("harbour-towns", 6.0),
        ("A choice in every turn", choices(10, 1), Level::Skilled, Target::AtLeast(0.8)),
    ];
    for (name, design, level, target) in races {
        let board = checked::<Board>(&design);
        let run = |seed| Some((open_spiel_games_a_second(seed)? * THROWS_TO_A_GAME, turns_a_second(&board, level)));
        let Some(runs) = (0..3).map(run).collect::<Option<Vec<_>>>() else {
            return println!("  This needs a `python3` that has `open_spiel`.");
        };
        row(name, median(runs.iter().map(|run| run.1 / 1e6)), "M turns/s", Target::None);
        row("  against OpenSpiel's throws", median(runs.iter().map(|(theirs, ours)| ours / theirs)), "times", target);
    }
}

fn bounded() {
    let races = [
        ("Ludo", shipped::<Board>("ludo")),
        ("Choices", choices(10, 1)),
        ("Nested choices", choices(10, 4)),
        ("Nested choices on 100 x 100", choices(100, 4)),
    ];
    races.iter().for_each(|(name, design)| on_threads(2, || analyse(name, design)));
}

fn analyse(name: &str, design: &Design) {
    let (board, tally) = analysis::playtest::<Board>(name, design);
    analysis::make_fair(name, &*board);
    let wish = Wish { mean: Some(Mean::Rounds(0.8 * tally.outcomes.rounds.mean().value)), longest: None };
    if design.jumps().next().is_some() {
        let search = || tune::tune(&board, wish, &mut Trials::new(0, tune::EFFORT, &Stop::default(), &|_| ()));
        analysis::bound(name, "tuning", timed(search).1, 30_000.0);
    }
}
