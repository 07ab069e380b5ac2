//! What the games' tests share, and the one test that every game must pass.

use super::{AnyDesign, with_game};
use crate::{
    engine::{Game, Ignore, Level, Playthrough, Seat, Severity, Stop, Stream, rng_for},
    store::{design_file, shipped},
};
use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use std::{
    fmt::{Debug, Display},
    sync::Arc,
};

/// Runs a property test on the same cases every time.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// `base` with the fields of `changes` put in.
pub fn merged(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

/// The text of a design file with these fields.
pub fn design_text(game: &str, fields: Value) -> String {
    merged(json!({ "format": "gridsmith-design", "version": 1, "game": game }), fields).to_string()
}

pub fn any_design(game: &str, fields: Value) -> AnyDesign {
    design_file::parse(&design_text(game, fields)).unwrap()
}

pub fn board<G: Game>(design: &G::Design) -> Arc<G> {
    let checked = G::check(design);
    checked.board.unwrap_or_else(|| panic!("{:?}", checked.problems))
}

pub fn start<G: Game>(design: &G::Design, seed: u64) -> Playthrough<G> {
    let board = board::<G>(design);
    Playthrough::new(board.clone(), seed, board.default_players()).unwrap()
}

/// Applies actions that are separated by commas. One marked `!` must be refused.
pub fn act<G: Game>(game: &mut Playthrough<G>, script: &str) {
    for action in script.split(',').map(str::trim).filter(|action| !action.is_empty()) {
        match action.strip_prefix('!') {
            Some(illegal) => assert!(game.act_text(illegal).is_err(), "“{illegal}” was allowed in “{script}”"),
            None => game.act_text(action).unwrap_or_else(|why| panic!("“{action}” in “{script}”: {why}")),
        }
    }
}

pub fn play<G: Game>(design: &G::Design, script: &str) -> Playthrough<G> {
    let mut game = start(design, 0);
    act(&mut game, script);
    game
}

pub fn summary<G: Game>(game: &Playthrough<G>) -> Value {
    serde_json::to_value(game.board().summary(game.state(), None)).unwrap()
}

pub fn legal<G: Game>(game: &Playthrough<G>) -> Vec<String> {
    game.board().legal(game.state()).iter().map(|action| game.board().format(action)).collect()
}

pub fn log<G: Game>(game: &Playthrough<G>, viewer: Option<Seat>) -> Vec<String> {
    game.events().iter().filter_map(|event| game.board().describe(event, game.players(), viewer)).collect()
}

#[track_caller]
pub fn assert_says(message: &(impl Display + ?Sized), wanted: &str) {
    let message = message.to_string();
    assert!(message.contains(wanted), "“{message}” does not say “{wanted}”");
}

/// The design has a problem of this severity that says `wanted`, and can be played unless that is an error.
#[track_caller]
pub fn assert_problem<G: Game>(design: &G::Design, severity: Severity, wanted: &str) {
    let checked = G::check(design);
    assert_eq!(checked.board.is_none(), severity == Severity::Error, "{wanted}: {:?}", checked.problems);
    let deep = checked.board.iter().flat_map(|board| board.deep_problems(&Stop::default()));
    let problems = checked.problems.iter().cloned().chain(deep).filter(|problem| problem.severity == severity);
    assert_says(&problems.map(|problem| problem.message + "\n").collect::<String>(), wanted);
}

#[test]
fn random_games_of_every_shipped_design_keep_the_engines_promises() {
    for (design, _) in shipped::all() {
        for seed in 0..3 {
            with_game!(&design, |design, G| {
                let game = random_game::<G>(design, seed);
                check_replay(&game);
                check_undo(&game);
            });
        }
    }
}

/// Random legal play, checking each step. The computer takes some, so that games get somewhere.
fn random_game<G: Game<State: PartialEq + Debug>>(design: &G::Design, seed: u64) -> Playthrough<G> {
    let (mut game, mut rng) = (start::<G>(design, seed), rng_for(seed, Stream::Search, 0));
    let (board, mut met) = (game.board().clone(), Vec::new());
    for _ in 0..200 {
        game.settle(None).unwrap();
        let (actions, texts) = (board.legal(game.state()), legal(&game));
        assert_eq!(actions.is_empty(), game.status().is_over());
        let Some(seat) = game.status().to_act() else { break };
        assert!(seat.index() < game.players().len());

        let chosen = match rng.random_ratio(1, 8) {
            true => actions.choose(&mut rng).unwrap().clone(),
            false => board.computer(game.state(), Level::Skilled, &mut rng),
        };
        let text = board.format(&chosen);
        assert!(texts.contains(&text), "“{text}” is not listed as legal");
        assert_eq!(board.format(&board.parse(&text).unwrap()), text);

        // What was legal at another time is a near miss now.
        met.extend([chosen.clone(), actions.choose(&mut rng).unwrap().clone()]);
        let old = met.choose(&mut rng).unwrap();
        let (mut state, mut events) = (game.state().clone(), Vec::new());
        let allowed = board.apply(&mut state, &game.drawing(old.clone())(), &mut events).is_ok();
        assert_eq!(allowed, texts.contains(&board.format(old)), "{}", board.format(old));
        assert!(allowed || (state == *game.state() && events.is_empty()), "a refusal changed the game");

        let (drawn, mut unwatched) = (game.drawing(chosen)(), game.state().clone());
        board.apply(&mut unwatched, &drawn, &mut Ignore).unwrap();
        game.commit(drawn).unwrap();
        assert_eq!(unwatched, *game.state());
    }
    game
}

fn check_replay<G: Game>(game: &Playthrough<G>) {
    let mut again = start::<G>(game.board().design(), game.seed() + 100);
    game.script().iter().for_each(|action| again.act_text(action).unwrap());
    assert_eq!((again.script(), again.status(), summary(&again)), (game.script(), game.status(), summary(game)));
    assert!(log(&again, None).iter().all(|line| !line.is_empty()));
}

/// Going back and asking for the same chance step again gives the same outcome.
fn check_undo<G: Game>(game: &Playthrough<G>) {
    let script = game.script();
    let chance = script.iter().enumerate().filter(|(_, text)| G::is_chance(&game.board().parse(text).unwrap()));
    for (step, text) in chance.take(12) {
        let mut past = game.rewound(step).unwrap();
        past.act_text(text.split(' ').next().unwrap()).unwrap();
        assert_eq!(past.script(), script[..=step]);
    }
}
