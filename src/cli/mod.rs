//! The command line.

mod check;
mod convert;
mod playtest;
mod replay;
mod tune;

use crate::{
    engine::{Designed, Fault, Severity},
    games::AnyDesign,
    store::{
        FileError,
        game_file::SavedGame,
        import::{self, Opened},
    },
};
use clap::{Parser, Subcommand};
use std::{
    fmt::Display,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Design a grid board game by eye, see how it plays, and play it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXIT_STATUS)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A design, saved game or board to open in the window
    pub file: Option<PathBuf>,
    /// Start playing it at once
    #[arg(long)]
    pub play: bool,
}

const EXIT_STATUS: &str = "Exit status: 0 done; 1 the design has errors, or an action is illegal; 2 the input cannot be read, \
                           the output cannot be written, or the call is wrong.";

#[derive(Subcommand)]
pub enum Command {
    /// List a design's problems
    Check(check::Arguments),
    /// Import or export, by the content of IN and the ending of OUT
    Convert(convert::Arguments),
    /// Apply actions to a design or a saved game, and print the log and the position
    Replay(replay::Arguments),
    /// Play many games, and report how they went
    Playtest(playtest::Arguments),
    /// Move a race's ladders and snakes until it has a wanted length
    Tune(tune::Arguments),
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The design has errors, or an action is illegal.
    #[error("{0}")]
    Rules(String),
    /// The call is wrong, or something outside the design failed.
    #[error("{0}")]
    Call(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl Failure {
    pub fn exit_status(&self) -> u8 {
        if matches!(self, Self::Rules(_)) { 1 } else { 2 }
    }
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Check(arguments) => check::run(&arguments),
            Self::Convert(arguments) => convert::run(&arguments),
            Self::Replay(arguments) => replay::run(&arguments),
            Self::Playtest(arguments) => playtest::run(&arguments),
            Self::Tune(arguments) => tune::run(&arguments),
        }
    }
}

/// Opens any readable file as a design, with the saved game if it is one.
fn open(path: &Path, setup: Option<&Path>) -> Result<(AnyDesign, Option<SavedGame>), Failure> {
    match import::open(path, setup)? {
        Opened::Design(design, _) => Ok((design, None)),
        Opened::Game(game) => Ok((game.design.clone(), Some(game))),
        Opened::Imported(imported) => {
            imported.notes.iter().for_each(remark);
            Ok((imported.value, None))
        }
        Opened::NeedsSetup => {
            Err(FileError::read(path, "no one set-up file was found beside it; name it with `convert --setup FILE`")
                .into())
        }
    }
}

fn playable<G: Designed>(design: &G::Design) -> Result<Arc<G>, Failure> {
    let checked = G::check(design);
    checked.board.ok_or_else(|| {
        let errors = checked.problems.iter().filter(|problem| problem.severity == Severity::Error);
        Failure::Rules(
            errors.fold("The design cannot be played.".to_owned(), |text, error| {
                format!("{text}\nerror: {}", error.message)
            }),
        )
    })
}

/// Writes to standard output. A reader that has seen enough and closed the pipe is no failure.
fn print(text: impl Display) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{}", printable(text)) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::Call(format!("Cannot write the output: {error}.")))
        }
        _ => Ok(()),
    }
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print(to_json(value)?)
}

fn to_json(value: &impl serde::Serialize) -> Result<String, Failure> {
    serde_json::to_string_pretty(value).map_err(|error| Failure::Call(format!("Cannot write the output: {error}.")))
}

/// Writes to standard error; if that fails there is nowhere left to say so.
pub fn remark(text: impl Display) {
    writeln!(std::io::stderr(), "{}", printable(text)).ok();
}

/// Keeps a name in someone's file from sending commands to the terminal. The escapes are valid in JSON too.
fn printable(text: impl Display) -> String {
    let text = text.to_string();
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && character != '\n' {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A progress bar that shows only on a terminal.
fn progress_bar(length: u64) -> indicatif::ProgressBar {
    indicatif::ProgressBar::new(length).with_finish(indicatif::ProgressFinish::AndClear)
}
