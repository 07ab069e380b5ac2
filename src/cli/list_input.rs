//! Reading a list for a command, with the options that settle what the list leaves open.

use super::{Failure, output::remark};
use crate::{
    formats::lists::{Doubt, KeyReading, List, ListError, ListKind},
    games::AnyDesign,
    language::{Language, Message},
    store::{FileError, import},
};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[group(id = "list", multiple = true, conflicts_with_all = ["setup", "edition"])]
pub struct ListArguments {
    /// Read IN as a list, and make a quiz race or pairs of it [default: pairs for two columns]
    #[arg(long = "as", value_name = "KIND", value_parser = ["questions", "pairs"])]
    kind: Option<String>,
    /// Read IN as a list, and add it to a copy of this design
    #[arg(long, value_name = "DESIGN")]
    pub into: Option<PathBuf>,
    /// Whether a list's first row is headings [default: if its words, its type or its style say so]
    #[arg(long, value_parser = ["yes", "no"])]
    heading: Option<String>,
    /// A list's columns, from 1: the two sides, or a question, its choices and their key
    #[arg(long, value_name = "N,N", value_parser = parse_columns)]
    columns: Option<Columns>,
    /// How a list's right answers are told: by the places of choices from 1 or from 0, by their text, or as the first choice
    #[arg(long, value_parser = KEY_READINGS.map(key_word))]
    key: Option<String>,
}

/// From 0.
#[derive(Clone)]
struct Columns(Vec<usize>);

fn parse_columns(text: &str) -> Result<Columns, &'static str> {
    let columns = text.split(',').map(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
    let are_different = |columns: &Vec<usize>| (1..columns.len()).all(|at| !columns[..at].contains(&columns[at]));
    let columns = columns.collect::<Option<Vec<_>>>().filter(|columns| columns.len() > 1 && are_different(columns));
    columns.map(Columns).ok_or("give two or more different columns, counted from 1, as in 2,3")
}

const KEY_READINGS: [KeyReading; 4] =
    [KeyReading::Positions, KeyReading::FromZero, KeyReading::Text, KeyReading::First];

fn key_word(key: KeyReading) -> &'static str {
    match key {
        KeyReading::Positions => "positions",
        KeyReading::FromZero => "from-zero",
        KeyReading::Text => "text",
        KeyReading::First => "first",
    }
}

impl ListArguments {
    /// Each of them says that the input is a list.
    pub fn are_given(&self) -> bool {
        self.kind.is_some()
            || self.into.is_some()
            || self.heading.is_some()
            || self.columns.is_some()
            || self.key.is_some()
    }

    /// `base` is the design that the list is to go into.
    pub fn open(&self, path: &Path, base: Option<&AnyDesign>) -> Result<List, Failure> {
        let mut list = import::open_list(path)?;
        let kind = self.kind.as_ref().map(|kind| if kind == "pairs" { ListKind::Pairs } else { ListKind::Questions });
        let has_choices = self.columns.as_ref().is_some_and(|Columns(columns)| columns.len() > 2);
        let held = base.and_then(|base| ListKind::held_by(base.kind()));
        list.kind = kind.or(held).or(has_choices.then_some(ListKind::Questions)).unwrap_or(list.kind);
        if self.heading.is_some() || self.columns.is_some() {
            let changed = list.change_sheets(|sheet| {
                self.heading.iter().for_each(|heading| sheet.set_headings(heading == "yes"));
                self.columns.iter().try_for_each(|Columns(columns)| sheet.use_columns(columns))
            });
            changed.map_err(|cause| refusal(path, &cause))?;
        }
        if let Some(key) = KEY_READINGS.into_iter().find(|&key| self.key.as_deref() == Some(key_word(key))) {
            list.choose_key(key);
        }
        Ok(list)
    }
}

/// A game of the list, or `base` with the list in it. Says all that was guessed or left out.
pub fn design_of(path: &Path, list: &List, base: Option<AnyDesign>) -> Result<AnyDesign, Failure> {
    let reading = list.read();
    for note in reading.report() {
        remark(note.message);
    }
    if let Some(first) = &reading.first_row {
        remark(match (first.message(), first.is_heading) {
            (first, true) => format!("{first} If it is an item, use `convert --heading no`."),
            (first, false) => format!("{first} If it holds headings, use `convert --heading yes`."),
        });
    }
    if reading.may_want_other_columns {
        remark("To take two other columns, name them, as in `convert --columns 2,3`.");
    }
    let made = match base {
        Some(base) => reading.added_to(list.kind, base),
        None => reading.game(list.kind, &import::title_for(path), Language::english()),
    };
    let made = made.map_err(|cause| refusal(path, &cause))?;
    remark(format!("Read {} from {}.", list.kind.count(reading.items.len()), list.format));
    for note in made.notes {
        remark(note);
    }
    Ok(made.value)
}

/// The list's own sentence goes on from the file's name, and a doubt gets the flags that settle it.
fn refusal(path: &Path, error: &ListError) -> FileError {
    let sentence = error.to_string();
    let (initial, rest) = sentence.trim_end_matches('.').split_at(1);
    let clause = initial.to_lowercase() + rest;
    let cause = if let ListError::Doubt(doubt) = error { format!("{clause}. {}", remedy(doubt)) } else { clause };
    FileError::read(path, Message::verbatim(cause))
}

fn remedy(doubt: &Doubt) -> String {
    let makes_right = |(key, answer)| format!("`convert --key {}` makes “{answer}” right", key_word(key));
    let flags = Vec::from_iter(doubt.readings().into_iter().map(makes_right)).join(", and ");
    match doubt {
        Doubt::Key { .. } => flags,
        Doubt::NoKey { .. } => format!("Put a * before each right choice. Or, if it is always the first, {flags}"),
    }
}
