//! The command line.

mod check;
mod compare;
mod convert;
mod failure;
mod input;
mod levels;
mod list_input;
mod output;
mod playtest;
mod replay;
mod report;
mod serve;
mod tune;

pub use failure::Failure;
pub use output::remark;

use clap::{Parser, Subcommand};
use std::path::PathBuf;

/// Invent a grid board game, prove it fair, and play it on phones or on paper.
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
    /// Playtest two designs with the same luck, and report what differs
    Compare(compare::Arguments),
    /// Give a race a wanted length, or make a race or a mystery fair
    Tune(tune::Arguments),
    /// Host a design or a saved game for the players' phones
    Serve(serve::Arguments),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Check(arguments) => check::run(&arguments),
            Self::Convert(arguments) => convert::run(&arguments),
            Self::Replay(arguments) => replay::run(&arguments),
            Self::Playtest(arguments) => playtest::run(&arguments),
            Self::Compare(arguments) => compare::run(&arguments),
            Self::Tune(arguments) => tune::run(&arguments),
            Self::Serve(arguments) => serve::run(&arguments),
        }
    }
}
