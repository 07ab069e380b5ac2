//! Gridsmith: design a grid board game by eye, see how it plays, and play it.
//!
//! The library offers [`run`] and nothing else. Each module uses only those listed before it: `engine`, `games`,
//! `picture`, `store`, `cli`, `ui`.

#![forbid(unsafe_code)]

mod cli;
mod engine;
mod games;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod picture;
mod store;
#[cfg(test)]
mod tests;
mod ui;

use clap::Parser;
use std::process::ExitCode;

/// Runs the program with the process's arguments: a subcommand, or else the window.
pub fn run() -> ExitCode {
    let arguments = cli::Arguments::parse();
    let outcome = match arguments.command {
        Some(command) => command.run(),
        None => ui::open_window(arguments.file, arguments.play).map_err(cli::Failure::Call),
    };
    outcome.map_or_else(
        |failure| {
            cli::remark(&failure);
            failure.exit_status().into()
        },
        |()| ExitCode::SUCCESS,
    )
}
