//! Tells the kind of a file by its content, and reads as much as needs no other file.

use super::{
    encoding,
    error::{Foreign, ImportError},
    list,
    look_alikes::is_a_jump_sheet,
};
use crate::{
    engine::{Editable, words},
    formats::{
        SheetCells, jump_sheet,
        lists::{Certainty, List},
        mystery_sheet::{self, Setup, TextFile},
        quoting::quoted_sheet,
        race_grid::{self, Editions, Grid, GridError},
        spreadsheet::{self, Sheet},
    },
    games::{AnyDesign, Noted, race},
    language::{Arg, Language, Message, message},
    store::{
        changes, design_file,
        formats::is_our_page,
        game_file::{self, SavedGame},
        json,
        results::homework,
        text::{self, Decoded},
        web_page,
    },
};
use serde::de::IgnoredAny;
use std::cmp::Reverse;

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Content {
    Design(AnyDesign),
    Game(SavedGame),
    /// From another program's file.
    Imported(Noted<AnyDesign>),
    /// A race grid of another edition, with what was guessed of its encoding.
    Editions(Noted<Box<Editions>>),
    Layout(Layout),
    List(List),
}

/// A sheet that may be a mystery's board, and means nothing without a set-up file.
pub struct Layout {
    pub table: SheetCells,
    /// The rest of its workbook, which may hold the set-up.
    pub other_sheets: Vec<Sheet>,
    pub notes: Vec<Message>,
    /// What it is if no set-up file reads it.
    pub list: Option<List>,
}

/// What is imported is in `language`.
pub fn read(bytes: &[u8], language: Language) -> Result<Content, ImportError> {
    if spreadsheet::is_container(bytes) {
        return read_sheets(spreadsheet::read_workbook(bytes)?, language);
    } else if [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF8", b"%PDF"].iter().any(|start| bytes.starts_with(start)) {
        return Err(ImportError::NotOurs(Foreign::Picture));
    }
    let decoded = text::decode(bytes);
    let start = decoded.text.trim_start();
    if is_our_page(start) {
        let notes = vec![message!("import-from-page")];
        return Ok(Content::Imported(Noted { value: web_page::design_in(&decoded.strict()?)?, notes }));
    } else if is_a_web_page(start) {
        return Err(ImportError::NotOurs(Foreign::Page));
    } else if !start.starts_with('{') && homework::is_in(start) {
        return Err(ImportError::Homework);
    }
    let names_our_format =
        [design_file::FORMAT, game_file::FORMAT].iter().any(|format| start.contains(&format!("\"{format}\"")));
    let list = if names_our_format { None } else { list::of_text(&decoded) };
    // A word list may begin “[to] run”.
    let begins_with_a_word = start.strip_prefix('[').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let needed = if begins_with_a_word { Certainty::Likely } else { Certainty::Sure };
    match list {
        Some(list) if list.certainty >= needed => Ok(Content::List(list)),
        _ if start.is_empty() => Err(ImportError::Empty),
        _ if start.contains('\0') && !names_our_format => Err(ImportError::NotOurs(Foreign::Binary)),
        _ if start.starts_with(['{', '[']) => read_json(decoded),
        _ if start.starts_with('<') && start.trim_end().ends_with('>') && start.contains("</") => {
            Err(ImportError::NotOurs(Foreign::Markup))
        }
        // Ours, with a remark or a code fence before it. Its commas would pass for a spreadsheet's.
        _ if names_our_format => read_json(decoded),
        list => read_text(&decoded, list, language),
    }
}

fn is_a_web_page(text: &str) -> bool {
    let begins_with = |tag: &&str| text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag));
    ["<!doctype html", "<html"].iter().any(begins_with)
}

fn read_json(decoded: Decoded) -> Result<Content, ImportError> {
    // A file of ours that is damaged, or has lost its `format`, gets the line of its fault instead.
    let seems_ours = ["gridsmith", "\"game\":"].iter().any(|mark| decoded.text.contains(mark));
    let text = if seems_ours { decoded.strict()? } else { decoded.text };
    let format = match json::parse::<json::Header>(&changes::mended(&text)) {
        Ok(header) => header.format,
        Err(_) if !seems_ours && serde_json::from_str::<IgnoredAny>(&text).is_ok() => {
            return Err(ImportError::NotOurs(Foreign::Json));
        }
        Err(error) if !seems_ours && !text.contains('"') && text.trim().lines().count() > 1 => {
            return Err(if text.contains(char::is_alphanumeric) {
                ImportError::NotOurs(Foreign::Text)
            } else {
                error.into()
            });
        }
        Err(error) => return Err(error.into()),
    };
    match format.as_str() {
        design_file::FORMAT => Ok(Content::Design(design_file::parse(&text)?)),
        game_file::FORMAT => Ok(Content::Game(SavedGame::parse(&text)?)),
        other => Err(ImportError::NotOurs(Foreign::Format(words::shorten(other, 40)))),
    }
}

/// A text that is only likely to be a `list` is one if it is nothing else.
fn read_text(decoded: &Decoded, list: Option<List>, language: Language) -> Result<Content, ImportError> {
    let text = &decoded.text;
    let mut notes = Vec::from_iter(encoding::note(decoded));
    if race_grid::looks_like(text) {
        match race_grid::read(text, language) {
            // A sheet of jumps with one number missing has a line that looks like a count.
            Err(GridError::TooFewSections(1) | GridError::NoCount { .. }) if is_jump_sheet(text) => {}
            Ok(Grid::Original(read)) => return Ok(race(*read, notes)),
            Ok(Grid::Other(editions)) => return Ok(Content::Editions(Noted { value: editions, notes })),
            Err(error) => return Err(error.into()),
        }
    }
    let is_delimited = text.contains([',', ';', '\t']);
    let is_likely_a_list = list.as_ref().is_some_and(|list| list.certainty >= Certainty::Likely);
    let list_or = |list: Option<List>, error| list.filter(|_| is_likely_a_list).map(Content::List).ok_or(error);
    let table = match spreadsheet::read_csv(text) {
        Ok(table) => table,
        Err(error) if is_delimited => return list_or(list, error.into()),
        Err(_) => return list_or(list, ImportError::NotOurs(Foreign::Text)),
    };
    let is_setup = || {
        Setup::read(&TextFile { name: "".into(), text: text.clone() })
            .is_ok_and(|setup| setup.is_convincing() && setup.is_for_a_house())
    };
    notes.extend(table.notes);
    if is_a_jump_sheet(&table.value, list.as_ref()) || is_delimited && mystery_sheet::holds_a_board(&table.value) {
        read_table(Layout { table: table.value, other_sheets: Vec::new(), notes, list }, language)
    } else if is_drawing(text) {
        Err(ImportError::NotOurs(Foreign::Drawing))
    } else if is_setup() {
        Err(ImportError::SetupFile)
    } else if is_delimited {
        read_table(Layout { table: table.value, other_sheets: Vec::new(), notes, list }, language)
    } else {
        list_or(list, ImportError::NotOurs(Foreign::Text))
    }
}

fn is_jump_sheet(text: &str) -> bool {
    text.contains([',', ';']) && spreadsheet::read_csv(text).is_ok_and(|table| jump_sheet::looks_like(&table.value))
}

/// Most lines are equally long, and are made of few different characters.
fn is_drawing(text: &str) -> bool {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(200).collect();
    let width = lines.get(lines.len() / 2).map_or(0, |line| line.chars().count());
    let is_drawn = |line: &&&str| {
        let different: std::collections::BTreeSet<_> = line.chars().collect();
        line.chars().count() == width
            && different.len() * 3 <= width * 2
            && !line.contains([',', ';', '\t'])
            && !line.contains(" = ")
            && !line.contains(" - ")
    };
    lines.len() > 2 && lines.iter().filter(is_drawn).count() * 2 > lines.len()
}

/// Takes the visible sheet with the largest board, or else the first with snakes and ladders.
fn read_sheets(sheets: Vec<Sheet>, language: Language) -> Result<Content, ImportError> {
    let is_a_board = |sheet: &Sheet| {
        mystery_sheet::holds_a_board(&sheet.table)
            && List::of_page(&list::page(sheet)).is_none_or(|list| list.certainty < Certainty::Sure)
    };
    let list = match list::of_sheets(&sheets) {
        Some(list) if list.certainty == Certainty::Sure && !sheets.iter().any(is_a_board) => {
            return Ok(Content::List(list));
        }
        list => list,
    };
    let (hidden, mut visible): (Vec<_>, Vec<_>) = sheets.into_iter().partition(|sheet| sheet.is_hidden);
    visible.retain(|sheet| !sheet.table.is_empty());
    let merit = |index: &usize| {
        let table = &visible[*index].table;
        let board = if mystery_sheet::holds_a_board(table) { mystery_sheet::board_cell_count(table) } else { 0 };
        (board, jump_sheet::looks_like(table), Reverse(*index))
    };
    let Some(best) = (0..visible.len()).max_by_key(merit) else {
        return Err(if hidden.is_empty() { ImportError::Empty } else { ImportError::AllHidden });
    };
    let chosen = visible.remove(best);
    let names = |sheets: &[Sheet]| Arg::and(sheets.iter().map(|sheet| quoted_sheet(&sheet.name)));
    let mut notes = Vec::new();
    if !visible.is_empty() {
        notes.push(message!("import-sheet-chosen", chosen = quoted_sheet(&chosen.name), others = names(&visible)));
    }
    if !hidden.is_empty() {
        notes.push(message!("import-sheets-hidden", sheets = names(&hidden)));
    }
    if chosen.merged > 0 {
        notes.push(message!("import-merged-filled", count = chosen.merged));
    }
    read_table(Layout { table: chosen.table, other_sheets: visible, notes, list }, language)
}

fn read_table(layout: Layout, language: Language) -> Result<Content, ImportError> {
    if is_a_jump_sheet(&layout.table, layout.list.as_ref()) {
        Ok(race(jump_sheet::read(&layout.table)?.map(|design| design.made_for(language)), layout.notes))
    } else {
        Ok(Content::Layout(layout))
    }
}

fn race(mut read: Noted<race::Design>, earlier_notes: Vec<Message>) -> Content {
    read.notes.splice(..0, earlier_notes);
    Content::Imported(read.map(AnyDesign::Race))
}
