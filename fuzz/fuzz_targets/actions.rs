//! Action text, one to a line, played on a small design of each game, and on those with own rules, branches, questions and words.

#![no_main]

use gridsmith::internals::{
    engine::{Playthrough, Session, Stop},
    games::{Listed, mystery, pairs, race},
    store::design_file,
};
use std::sync::{Arc, LazyLock};

static RACE: LazyLock<Arc<race::Board>> = LazyLock::new(|| board(include_str!("../../designs/nile-run.json")));
static OWN_RULES: LazyLock<Arc<race::Board>> =
    LazyLock::new(|| board(include_str!("../../tests/samples/v2/race.json")));
static BRANCHES: LazyLock<Arc<race::Board>> = LazyLock::new(|| board(include_str!("../../tests/samples/v3/race.json")));
static QUIZ: LazyLock<Arc<race::Board>> = LazyLock::new(|| board(include_str!("../../designs/quiz-safari.json")));
static WORDS: LazyLock<Arc<pairs::Board>> = LazyLock::new(|| board(include_str!("../../designs/first-french.json")));
static PAIRS: LazyLock<Arc<pairs::Board>> = LazyLock::new(|| board(include_str!("../../designs/first-pairs.json")));
static TURNS: LazyLock<Arc<pairs::Board>> = LazyLock::new(|| board(include_str!("../../tests/samples/v3/pairs.json")));
static MYSTERY: LazyLock<Arc<mystery::Board>> =
    LazyLock::new(|| board(include_str!("../../designs/station-sabotage.json")));

libfuzzer_sys::fuzz_target!(|script: &str| {
    play(&RACE, script);
    play(&OWN_RULES, script);
    play(&BRANCHES, script);
    play(&QUIZ, script);
    play(&WORDS, script);
    play(&PAIRS, script);
    play(&TURNS, script);
    play(&MYSTERY, script);
});

fn board<G: Listed>(file: &str) -> Arc<G> {
    let design = design_file::parse(file).ok().and_then(G::unwrap).expect("a shipped design opens");
    G::check(&design).board.expect("a shipped design has no errors")
}

/// Plays the lines that are legal. What was recorded must then replay to the same game.
fn play<G: Listed>(board: &Arc<G>, script: &str) {
    let start = || Playthrough::new(board.clone(), 0, board.default_players()).expect("a shipped design starts");
    let (mut session, mut replayed) = (Session::new(start()), start());
    for line in script.lines() {
        session.enter(line).ok();
    }
    assert!(session.view(None).log().all(|line| !line.is_empty()));
    let game = session.playthrough();
    for action in game.script() {
        replayed.enter(&action, &Stop::default()).expect("a recorded action replays");
    }
    assert_eq!(replayed.script(), game.script());
    assert_eq!(replayed.status(), game.status());
}
