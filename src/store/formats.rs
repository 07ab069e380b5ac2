//! The stored formats besides the design's, which is in `games::header`. A format gets a new version by gaining a
//! migration here, and a frozen sample under `tests/samples`.

use crate::engine::{Migration, NO_CHANGE, StoredFormat};
use serde::{Deserialize, Serialize};

/// What the field `format` says.
pub const DESIGN_FORMAT: &str = "gridsmith-design";
pub const GAME_FORMAT: &str = "gridsmith-game";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameFormat {
    #[default]
    #[serde(rename = "gridsmith-game")]
    Game,
}

impl StoredFormat for GameFormat {
    /// Version 2 adds `hosting`, and seats that phones play.
    const MIGRATIONS: &'static [Migration] = &[NO_CHANGE];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecoveryFormat {
    #[default]
    #[serde(rename = "gridsmith-recovery")]
    Recovery,
}

impl StoredFormat for RecoveryFormat {
    const MIGRATIONS: &'static [Migration] = &[];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeaderboardFormat {
    #[default]
    #[serde(rename = "gridsmith-leaderboard")]
    Leaderboard,
}

impl StoredFormat for LeaderboardFormat {
    const MIGRATIONS: &'static [Migration] = &[];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SettingsFormat {
    #[default]
    #[serde(rename = "gridsmith-settings")]
    Settings,
}

impl StoredFormat for SettingsFormat {
    /// Version 2 adds `typed_paths`.
    const MIGRATIONS: &'static [Migration] = &[NO_CHANGE];
}
