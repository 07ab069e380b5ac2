//! Writing to the terminal.

use super::Failure;
use std::{fmt::Display, io::Write};

/// Writes to standard output. A reader that has seen enough and closed the pipe is no failure.
pub fn print(text: impl Display) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{}", printable(text)) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::Call(format!("Cannot write the output: {error}.")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print(to_json(value)?)
}

pub fn to_json(value: &impl serde::Serialize) -> Result<String, Failure> {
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
pub fn progress_bar(length: u64) -> indicatif::ProgressBar {
    indicatif::ProgressBar::new(length).with_finish(indicatif::ProgressFinish::AndClear)
}
