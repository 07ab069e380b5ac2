//! The stored formats besides the design's, which is in `games::header`. A format gets a new version by gaining a
//! migration here, and a frozen sample under `tests/samples`.

use crate::engine::{Migration, NO_CHANGE, StoredFormat};
use serde::{Deserialize, Serialize};

/// What the field `format` says.
pub const DESIGN_FORMAT: &str = "gridsmith-design";
pub const GAME_FORMAT: &str = "gridsmith-game";

/// Of the element that holds an exported page's design.
pub const PAGE_OPENING: &str = r#"<script type="application/json" id="gridsmith-page">"#;

pub fn is_our_page(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains(PAGE_OPENING)
}

/// The type of a `format` field, whose one value is written as `$text`.
macro_rules! stored_format {
    ($name:ident::$value:ident, $text:literal, $migrations:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            #[default]
            #[serde(rename = $text)]
            $value,
        }

        impl StoredFormat for $name {
            const MIGRATIONS: &'static [Migration] = $migrations;
        }
    };
}

// Version 2 adds `hosting`, and seats that phones play. Version 3 adds what a class needs.
stored_format!(GameFormat::Game, "gridsmith-game", &[NO_CHANGE, NO_CHANGE]);
stored_format!(RecoveryFormat::Recovery, "gridsmith-recovery", &[]);
stored_format!(PageFormat::Page, "gridsmith-page", &[]);
stored_format!(HomeworkFormat::Homework, "gridsmith-result", &[]);
stored_format!(ResultsFormat::Results, "gridsmith-results", &[]);
stored_format!(LeaderboardFormat::Leaderboard, "gridsmith-leaderboard", &[]);
// Version 2 adds `typed_paths`.
stored_format!(SettingsFormat::Settings, "gridsmith-settings", &[NO_CHANGE]);
