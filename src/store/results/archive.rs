//! Results in the data folder, a file to each game. Only the teacher deletes one.

use super::sheet::Results;
use crate::{
    engine::{Version, words},
    games::Noted,
    store::{FileError, formats::ResultsFormat, json, paths::has_ending, plain, safe_write, text},
};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultsFile {
    format: ResultsFormat,
    version: Version<ResultsFormat>,
    results: Arc<Results>,
}

/// A game's results, and the file that holds them.
pub struct Filed {
    pub path: PathBuf,
    pub results: Arc<Results>,
}

fn folder_in(data_folder: &Path) -> PathBuf {
    data_folder.join("results")
}

fn read(path: PathBuf) -> Result<Filed, FileError> {
    let file = json::parse_file::<ResultsFormat, ResultsFile>(&text::read_bytes(&path)?);
    Ok(Filed { results: file.map_err(|cause| FileError::read(&path, cause.message()))?.results, path })
}

/// The latest first. A file that cannot be read is left where it is, with a note.
pub fn list(data_folder: &Path) -> Noted<Vec<Filed>> {
    let paths = fs::read_dir(folder_in(data_folder)).into_iter().flatten().flatten().map(|entry| entry.path());
    let (mut all, mut notes) = (Vec::new(), Vec::new());
    for path in paths.filter(|path| has_ending(path, "json")) {
        match read(path) {
            Ok(filed) => all.push(filed),
            Err(error) => notes.push(error.message()),
        }
    }
    all.sort_by(|one, other| (&other.results.date, &other.path).cmp(&(&one.results.date, &one.path)));
    Noted { value: all, notes }
}

pub fn delete(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(FileError::write(path, plain(error))),
        _ => Ok(()),
    }
}

/// Writes the results of games that are still being played, as they change.
pub struct Archive {
    folder: PathBuf,
    /// By id, as last written.
    known: BTreeMap<u64, Filed>,
}

impl Archive {
    pub fn new(data_folder: &Path) -> Self {
        Self { folder: folder_in(data_folder), known: BTreeMap::new() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn keep(&mut self, results: &Arc<Results>) -> Result<(), FileError> {
        let path = match self.known.get(&results.id) {
            _ if results.is_empty() => return Ok(()),
            Some(known) if Arc::ptr_eq(&known.results, results) || known.results == *results => return Ok(()),
            Some(known) => known.path.clone(),
            None => match self.place_for(results) {
                (path, true) => path,
                (path, false) => {
                    self.known.insert(results.id, Filed { path, results: results.clone() });
                    return Ok(());
                }
            },
        };
        let file = ResultsFile { format: ResultsFormat::Results, version: Version::LATEST, results: results.clone() };
        safe_write::write_app_data(
            &path,
            &json::to_bytes(&file).map_err(|cause| FileError::write(&path, cause.message()))?,
        )?;
        self.known.insert(results.id, Filed { path, results: file.results });
        Ok(())
    }

    /// The file for a game, and whether it is to be written yet. An early save of a game must not replace what came of it
    /// later, so it gets a file of its own once it is played on.
    fn place_for(&self, results: &Results) -> (PathBuf, bool) {
        let named = |stem: &str| self.folder.join(format!("{stem}.json"));
        let usual = results.id.to_string();
        let unused = || named(&words::unused_name(&usual, |stem| named(stem).exists()));
        match read(named(&usual)) {
            Ok(filed) if filed.results.total().asked > results.total().asked => (unused(), false),
            Ok(filed) => (filed.path, true),
            Err(_) => (unused(), true),
        }
    }

    pub fn delete(&mut self, id: u64) -> Result<(), FileError> {
        self.known.remove(&id).map_or(Ok(()), |known| delete(&known.path))
    }
}
