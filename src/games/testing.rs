//! What the games' tests share.

use super::{AnyDesign, Kind, Listed, with_game};
use crate::engine::{
    Action, Designed, Game, Illegal, Level, Photo, Playthrough, Rng, Seat, Session, Severity, SharingPhotos, Sink,
    Stop, Stream, computer_choice,
    playtest::{chance_step, choose_step},
    rng_for,
};
use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use serde_json::{Value, json};
use std::{fmt::Display, fs, path::Path, sync::Arc};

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
    merged(json!({ "format": "gridsmith-design", "version": 3, "game": game }), fields).to_string()
}

pub fn any_design(game: &str, fields: Value) -> AnyDesign {
    let kind: Kind = serde_json::from_value(game.into()).unwrap();
    with_game!(kind, |G| G::wrap(serde_json::from_str(&design_text(game, fields)).unwrap()))
}

pub fn board<G: Designed>(design: &G::Design) -> Arc<G> {
    let checked = G::check(design);
    checked.board.unwrap_or_else(|| panic!("{:?}", checked.problems))
}

pub fn start<G: Game>(design: &G::Design, seed: u64) -> Playthrough<G> {
    let board = board::<G>(design);
    Playthrough::new(board.clone(), seed, board.default_players()).unwrap()
}

pub fn session_of<G: Game>(game: &Playthrough<G>) -> Session<G> {
    Session::new(game.rewound(usize::MAX).unwrap())
}

/// Playing on the spot, with nothing to stop it.
pub trait Scripted {
    fn act_text(&mut self, text: &str) -> Result<(), Illegal>;

    fn draw_set_up(&mut self);

    fn finish(&mut self, level: Level);
}

impl<G: Game> Scripted for Playthrough<G> {
    fn act_text(&mut self, text: &str) -> Result<(), Illegal> {
        self.enter(text, &Stop::default())
    }

    fn draw_set_up(&mut self) {
        self.settle(None, &Stop::default()).unwrap();
    }

    fn finish(&mut self, level: Level) {
        let mut session = session_of(self);
        session.finish(|_| level).unwrap();
        *self = session.playthrough().rewound(usize::MAX).unwrap();
    }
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

/// What a computer would choose, with luck from the seed.
pub fn computers_choice<G: Game>(board: &G, state: &G::State, level: Level, seed: u64) -> G::Choice {
    let seat = board.status(state).to_act().unwrap_or_default();
    computer_choice(board, state, seat, level, &mut rng_for(seed, Stream::Computer, 0), &Stop::default())
}

pub fn summary<G: Game>(game: &Playthrough<G>) -> Value {
    serde_json::to_value(game.board().summary(game.state(), None)).unwrap()
}

pub fn legal<G: Game>(game: &Playthrough<G>) -> Vec<String> {
    game.board().legal(game.state()).into_iter().map(|choice| game.board().format(&Action::Choice(choice))).collect()
}

pub fn log<G: Game>(game: &Playthrough<G>, viewer: Option<Seat>) -> Vec<String> {
    session_of(game).view(viewer).log().collect()
}

#[track_caller]
pub fn assert_says(message: &(impl Display + ?Sized), wanted: &str) {
    let message = message.to_string();
    assert!(message.contains(wanted), "“{message}” does not say “{wanted}”");
}

/// A file of the project is as `wanted`. It is written first if the variable `update` is 1.
#[track_caller]
pub fn assert_recorded(file: &str, wanted: &str, update: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if std::env::var_os(update).is_some_and(|value| value == "1") {
        fs::write(&path, wanted).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == wanted, "run this test with {update}=1 to write {file} again");
}

/// The design has a problem of this severity that says `wanted`, and can be played unless that is an error.
#[track_caller]
pub fn assert_problem<G: Game>(design: &G::Design, severity: Severity, wanted: &str) {
    let checked = G::check(design);
    assert_eq!(checked.board.is_none(), severity == Severity::Error, "{wanted}: {:?}", checked.problems);
    let deep = checked.board.iter().flat_map(|board| board.deep_problems(&Stop::default()));
    let problems = checked.problems.iter().cloned().chain(deep).filter(|problem| problem.severity == severity);
    assert_says(&problems.map(|problem| problem.to_string() + "\n").collect::<String>(), wanted);
}

/// The two games look the same to this viewer, and to the public.
#[track_caller]
pub fn assert_same_views<G: Game>(one: &Playthrough<G>, other: &Playthrough<G>, viewer: Seat) {
    for viewer in [Some(viewer), None] {
        assert!(
            session_of(one).view(viewer) == session_of(other).view(viewer),
            "{viewer:?} can tell {:?} from {:?}",
            one.script(),
            other.script()
        );
    }
}

/// A file written today holds all that a frozen sample does. It may add fields, and has its own versions.
#[track_caller]
pub fn assert_keeps(written: &[u8], sample: &str) {
    #[track_caller]
    fn compare(found: &Value, wanted: &Value, place: &str) {
        match (found, wanted) {
            (Value::Object(_), Value::Object(fields)) => {
                for (name, field) in fields.iter().filter(|(name, _)| *name != "version") {
                    compare(&found[name], field, &format!("{place}/{name}"));
                }
            }
            (Value::Array(found), Value::Array(wanted)) if found.len() == wanted.len() => {
                found.iter().zip(wanted).for_each(|(found, wanted)| compare(found, wanted, place));
            }
            (Value::String(same), Value::String(picture)) if same.starts_with("same:") && same != picture => {
                let _sharing = SharingPhotos::begin();
                assert_eq!(Photo::try_from(picture.clone()).map(String::from).ok().as_ref(), Some(same), "{place}");
            }
            _ => assert_eq!(found, wanted, "{place}"),
        }
    }
    compare(&serde_json::from_slice(written).unwrap(), &serde_json::from_str(sample).unwrap(), "");
}

/// In English, one after another.
pub fn said(messages: &[crate::language::Message]) -> String {
    messages.iter().map(ToString::to_string).collect()
}

/// Has a computer choose for `seat`, and draws what that asks for.
pub fn play_step<G: Game>(
    board: &G,
    state: &mut G::State,
    (seat, level): (Seat, Level),
    rng: &mut Rng,
    sink: &mut impl Sink<G::Event>,
    stop: &Stop,
) {
    let choose = |state: &G::State| computer_choice(board, state, seat, level, rng, stop);
    if let Some(chance) = choose_step(board, state, seat, choose, sink) {
        chance_step(board, state, chance, rng, sink, stop);
    }
}
