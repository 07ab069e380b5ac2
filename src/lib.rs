//! Gridsmith: invent a grid board game, prove it fair, and play it on phones or on paper.
//!
//! The library offers [`run`] and nothing else. Each module uses only those listed before it: `language`, `engine`, `games`,
//! `picture`, `screen`, `formats`, `store`, `host`, `player`, `cli`, `ui`.

#![forbid(unsafe_code)]
// For WebAssembly it is the player of an exported page, which uses only a part of each module.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod engine;
#[cfg(not(target_family = "wasm"))]
mod formats;
mod games;
mod host;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod language;
mod picture;
mod player;
mod screen;
mod store;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod ui;

#[cfg(not(target_family = "wasm"))]
use clap::Parser;
#[cfg(not(target_family = "wasm"))]
use std::{path::PathBuf, process::ExitCode};

/// The command line's status for a failure outside the design.
#[cfg(not(target_family = "wasm"))]
const NO_WINDOW: u8 = 2;

/// Runs the program with the process's arguments: a subcommand, or else the window.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> ExitCode {
    let arguments = cli::Arguments::try_parse().unwrap_or_else(|help_or_error| {
        join_console();
        help_or_error.exit()
    });
    match arguments.command {
        Some(command) => run_command(command),
        None => run_window(arguments.file, arguments.play),
    }
}

#[cfg(not(target_family = "wasm"))]
fn run_command(command: cli::Command) -> ExitCode {
    join_console();
    let Err(failure) = command.run() else { return ExitCode::SUCCESS };
    cli::remark(&failure);
    failure.exit_status().into()
}

#[cfg(not(target_family = "wasm"))]
fn run_window(file: Option<PathBuf>, play: bool) -> ExitCode {
    let Err(error) = ui::open_window(file, play) else { return ExitCode::SUCCESS };
    cli::remark(&error);
    error.show_in_message_box();
    NO_WINDOW.into()
}

/// On Windows the program has no console, so it prints to the one that started it, if any. The window never joins one,
/// because closing that console would end it.
#[cfg(not(target_family = "wasm"))]
fn join_console() {
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
}
