//! The user's preferences.

use super::{FileError, formats::SettingsFormat, json, safe_write, text};
use crate::{
    engine::{Player, Version},
    games::Kind,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

const FILE: &str = "settings.json";
const RECENT_FILES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: SettingsFormat,
    version: Version<SettingsFormat>,
    pub theme: Theme,
    pub sound: bool,
    pub speed: Speed,
    pub testing_tools: bool,
    pub leaderboard_size: usize,
    /// The name last put on a leaderboard.
    pub name: String,
    pub recent: Vec<PathBuf>,
    pub seating: BTreeMap<Kind, Vec<Player>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How fast pieces move and computers play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: SettingsFormat::Settings,
            version: Version::LATEST,
            theme: Theme::System,
            sound: true,
            speed: Speed::Normal,
            testing_tools: false,
            leaderboard_size: 10,
            name: String::new(),
            recent: Vec::new(),
            seating: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn load(folder: &Path) -> Result<Self, FileError> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        json::parse_file::<SettingsFormat, _>(&text::read_bytes(&path)?).map_err(|cause| FileError::read(&path, cause))
    }

    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        let path = folder.join(FILE);
        safe_write::write_creating_folder(&path, &json::to_bytes(self).map_err(|cause| FileError::write(&path, cause))?)
    }

    /// JSON cannot hold a path that is not Unicode, so such a file is not listed.
    pub fn remember(&mut self, path: &Path) {
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
            self.recent.retain(|other| *other != path);
            self.recent.insert(0, path);
            self.recent.truncate(RECENT_FILES);
        }
    }
}
