//! The shortest times on a pairs design. Each has a file, named after what is played and not after the title.

use super::{
    FileError,
    formats::LeaderboardFormat,
    json::{self, ParseError},
    plain, safe_write, text,
};
use crate::{
    engine::{Version, stats::slot, words},
    games::{Noted, pairs},
    language::{Language, message},
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// More are kept than are shown, so that showing fewer for a while loses none.
pub const MAX_ENTRIES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leaderboard {
    format: LeaderboardFormat,
    version: Version<LeaderboardFormat>,
    /// Shortest first.
    pub entries: Vec<Entry>,
    /// By stage.
    pub best_stage_millis: Vec<Option<u32>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    /// As 2031-04-28.
    pub date: String,
    pub millis: u64,
}

impl Entry {
    /// A date that was edited into something else is shown as it is.
    pub fn day(&self, language: Language) -> String {
        self.date.parse().map_or_else(|_| words::shorten(&self.date, 10), |day| language.date(day))
    }
}

impl Leaderboard {
    pub fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        json::parse_file::<LeaderboardFormat, _>(bytes)
    }

    /// The place, from 0, that a time would take. The earlier of equal times stays ahead.
    pub fn rank(&self, millis: u64) -> usize {
        self.entries.iter().take_while(|entry| entry.millis <= millis).count()
    }

    pub fn add(&mut self, entry: Entry) {
        self.entries.insert(self.rank(entry.millis), entry);
        self.entries.truncate(MAX_ENTRIES);
    }

    pub fn add_stage_time(&mut self, stage: usize, millis: u32) {
        let best = slot(&mut self.best_stage_millis, stage);
        *best = Some(best.map_or(millis, |best| best.min(millis)));
    }
}

/// The name of a design's file. Stored times depend on this recipe, so it must never change for the same board.
pub fn key(design: &pairs::Design) -> String {
    let mut hash = Sha256::new();
    for stage in &design.stages {
        let counts: Vec<_> = stage.counts.iter().filter(|&(_, &count)| count > 0).collect();
        let played = serde_json::json!([
            stage.layout,
            counts,
            stage.slide,
            stage.outside,
            stage.seconds,
            stage.hints,
            stage.shuffles
        ]);
        hash.update(played.to_string());
        if stage.join != pairs::Join::Path || stage.face_down {
            hash.update(serde_json::json!([stage.join, stage.face_down]).to_string());
        }
    }
    // Two lists of one length have the same stages, but are not the same game.
    for pair in design.word_pairs() {
        hash.update(serde_json::json!(pair).to_string());
    }
    hex::encode(&hash.finalize()[..12])
}

/// Reads, changes and writes a leaderboard under a lock, so that two running copies lose none of each other's times.
/// The user must be told of a note, which says that a damaged file was set aside.
pub fn update(
    data_folder: &Path,
    design: &pairs::Design,
    change: impl FnOnce(&mut Leaderboard),
) -> Result<Noted<Leaderboard>, FileError> {
    let folder = data_folder.join("leaderboards");
    let path = folder.join(key(design)).with_extension("json");
    let _held = safe_write::lock(&folder, ".lock").map_err(|error| FileError::write(&path, plain(error)))?;
    let mut loaded = load(&path)?;
    let before = loaded.value.clone();
    change(&mut loaded.value);
    if loaded.value != before {
        let bytes = json::to_bytes(&loaded.value).map_err(|cause| FileError::write(&path, cause.message()))?;
        safe_write::write_app_data(&path, &bytes)?;
    }
    Ok(loaded)
}

fn load(path: &Path) -> Result<Noted<Leaderboard>, FileError> {
    let parsed = if path.exists() { Leaderboard::parse(&text::read_bytes(path)?) } else { Ok(Leaderboard::default()) };
    let cause = match parsed {
        Ok(leaderboard) => return Ok(Noted { value: leaderboard, notes: Vec::new() }),
        Err(cause) => cause,
    };
    let aside_as = |ending: &str| -> PathBuf { path.with_extension(ending) };
    let aside = aside_as(&words::unused_name("damaged", |ending| aside_as(ending).exists()));
    fs::rename(path, &aside).map_err(|error| FileError::write(&aside, plain(error)))?;
    let notice = message!("file-leaderboard-set-aside", cause = cause.message(), path = aside.display().to_string());
    Ok(Noted { value: Leaderboard::default(), notes: vec![notice] })
}
