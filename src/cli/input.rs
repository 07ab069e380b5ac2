//! Reading the file that a command works on.

use super::{
    Failure,
    list_input::{self, ListArguments},
    output::remark,
};
use crate::{
    engine::{Designed, Severity},
    formats::{lists::List, race_grid::Edition},
    games::AnyDesign,
    language::{Language, Message},
    store::{
        FileError,
        game_file::SavedGame,
        import::{self, ImportError, Opened},
    },
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// Any readable file, as a design.
pub struct Input {
    pub design: AnyDesign,
    /// If the file is a saved game.
    pub game: Option<SavedGame>,
    /// Other programs' files that were read for it, which no command may replace.
    pub imported_from: Vec<PathBuf>,
}

pub fn open(path: &Path) -> Result<Input, Failure> {
    open_as(path, None, None)
}

/// With a set-up file for a spreadsheet board, and the edition of a race grid.
pub fn open_as(path: &Path, setup: Option<&Path>, edition: Option<Edition>) -> Result<Input, Failure> {
    match import::open(path, setup, Language::english()).map_err(with_list_flag)? {
        Opened::Design(design, _) => Ok(Input { design, game: None, imported_from: Vec::new() }),
        Opened::Game(game) => Ok(Input { design: game.design.clone(), game: Some(game), imported_from: Vec::new() }),
        Opened::Imported(mut imported) => {
            if let Some(edition) = edition {
                imported.choose_edition(edition).map_err(|cause| FileError::read(path, ImportError::from(cause)))?;
            }
            if imported.needs_edition() {
                let cause = "its lines do not show which edition of the original game it is from, and the cards differ; \
                             say which with `convert --edition 2019` or `--edition 2021`";
                return Err(FileError::read(path, Message::verbatim(cause)).into());
            }
            for note in imported.report() {
                remark(note);
            }
            Ok(Input { design: imported.design, game: None, imported_from: imported.sources })
        }
        Opened::List(list) => game_of(path, &list, None),
        Opened::Unclear { refusal, .. } => Err(Failure::Call(format!(
            "{refusal} If it is a list, name the columns of its two sides, as in `convert --columns 1,2`."
        ))),
        Opened::NeedsSetup { tried } => {
            let cause = "no set-up file beside it lists its letters; name one with `convert --setup FILE`";
            Err(tried.unwrap_or_else(|| FileError::read(path, Message::verbatim(cause))).into())
        }
    }
}

/// The window has no flags, so its refusal of a set-up file names none.
fn with_list_flag(mut error: FileError) -> FileError {
    if error.cause == ImportError::SetupFile.message() {
        error.cause = Message::verbatim(error.cause.to_string().replace(')', " or `convert --as`)"));
    }
    error
}

/// A file that is meant as a list, as a game of its own or added to another design.
pub fn open_list(path: &Path, arguments: &ListArguments) -> Result<Input, Failure> {
    let base = arguments.into.as_deref().map(open).transpose()?;
    let list = arguments.open(path, base.as_ref().map(|base| &base.design))?;
    let mut input = game_of(path, &list, base)?;
    input.imported_from.extend(arguments.into.clone());
    Ok(input)
}

fn game_of(path: &Path, list: &List, base: Option<Input>) -> Result<Input, Failure> {
    let (design, game, mut imported_from) =
        base.map(|base| (Some(base.design), base.game, base.imported_from)).unwrap_or_default();
    imported_from.push(path.to_owned());
    Ok(Input { design: list_input::design_of(path, list, design)?, game, imported_from })
}

pub fn playable<G: Designed>(design: &G::Design) -> Result<Arc<G>, Failure> {
    let checked = G::check(design);
    checked.board.ok_or_else(|| {
        let errors = checked.problems.iter().filter(|problem| problem.severity == Severity::Error);
        let lines = errors.map(|error| format!("\nerror: {error}"));
        Failure::Rules(format!("The design cannot be played.{}", String::from_iter(lines)))
    })
}
