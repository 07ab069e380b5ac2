//! The user's preferences.
//!
//! Unlike a design, they are read value by value, so that one bad value does not cost the rest.

use super::{
    FileError,
    formats::SettingsFormat,
    json::{self, ParseError},
    plain, safe_write, text,
};
use crate::{
    engine::{Player, StoredFormat, Version, words},
    games::{Kind, Noted},
    language::{Arg, LanguageTag, Message, message},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

const FILE: &str = "settings.json";
const RECENT_FILES: usize = 8;
const MAX_NOTES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: SettingsFormat,
    version: Version<SettingsFormat>,
    /// With none, it is the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageTag>,
    pub theme: Theme,
    pub sound: bool,
    pub speed: Speed,
    pub testing_tools: bool,
    /// A path is typed in the app, in place of the system's file dialog.
    pub typed_paths: bool,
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
            language: None,
            theme: Theme::System,
            sound: true,
            speed: Speed::Normal,
            testing_tools: false,
            typed_paths: false,
            leaderboard_size: 10,
            name: String::new(),
            recent: Vec::new(),
            seating: BTreeMap::new(),
        }
    }
}

/// What is wrong with the settings file.
enum Fault {
    Unreadable(FileError),
    BadValue { place: Message, cause: Message },
    Newer,
}

impl Fault {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => message!("file-settings-unreadable", error = error.message()),
            Self::BadValue { place, cause } => {
                message!("file-settings-bad-value", file = FILE, place = place.clone(), cause = cause.clone())
            }
            Self::Newer => message!("file-settings-newer", file = FILE),
        }
    }
}

impl Settings {
    /// Every value that can be used, and a sentence for whatever cannot.
    pub fn load(folder: &Path) -> Noted<Self> {
        let (settings, faults) = Self::read(&folder.join(FILE));
        let mut notes: Vec<_> = faults.iter().take(MAX_NOTES).map(Fault::message).collect();
        if faults.first().is_some_and(|fault| !matches!(fault, Fault::Newer)) {
            notes.push(message!("file-settings-kept-as", path = unused_copy_path(folder).display().to_string()));
        }
        Noted { value: settings, notes }
    }

    /// Never loses a file that could not be read in full: a newer one stays, and of any other a copy is kept.
    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        let path = folder.join(FILE);
        match Self::read(&path).1.first() {
            None => {}
            Some(Fault::Newer) => return Ok(()),
            Some(_) => {
                let copy = unused_copy_path(folder);
                // A file that may not be read can still be renamed.
                let kept = text::read_bytes(&path).map(|bytes| safe_write::write_app_data(&copy, &bytes));
                kept.unwrap_or_else(|_| {
                    fs::rename(&path, &copy).map_err(|error| FileError::write(&copy, plain(error)))
                })?;
            }
        }
        safe_write::write_app_data(
            &path,
            &json::to_bytes(self).map_err(|cause| FileError::write(&path, cause.message()))?,
        )
    }

    fn read(path: &Path) -> (Self, Vec<Fault>) {
        if !path.exists() {
            return (Self::default(), Vec::new());
        }
        let read = text::read_bytes(path)
            .and_then(|bytes| fields_of(&bytes).map_err(|cause| FileError::read(path, cause.message())));
        let (text, fields) = match read {
            Ok(read) => read,
            Err(error) => return (Self::default(), vec![Fault::Unreadable(error)]),
        };
        let is_newer =
            fields.get("version").and_then(Value::as_u64).is_some_and(|version| version > SettingsFormat::LATEST);
        let mut faults = Vec::new();
        let good =
            fields.into_iter().filter_map(|(name, value)| Some((name.clone(), good_part(&name, value, &mut faults)?)));
        let settings = Self::deserialize(Value::Object(good.collect())).unwrap_or_default();
        if faults.is_empty() {
            // What no single value shows, such as a field that is given twice.
            faults.extend(
                json::parse::<Self>(&text)
                    .err()
                    .map(|cause| Fault::BadValue { place: message!("file-settings-a-value"), cause: cause.message() }),
            );
        }
        (settings, if is_newer { vec![Fault::Newer] } else { faults })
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

/// The text as this release reads it, and its fields.
fn fields_of(bytes: &[u8]) -> Result<(String, Map<String, Value>), ParseError> {
    let text = text::decode(bytes).strict()?;
    // A bad or newer version is one more value to report.
    let text = json::migrated::<SettingsFormat>(&text).map(String::from).unwrap_or(text);
    json::parse(&text).map(|fields| (text, fields))
}

/// A field's value if it is good, or its good items if it is a list of files or the seating of each game.
fn good_part(name: &str, value: Value, faults: &mut Vec<Fault>) -> Option<Value> {
    let fault_in = |value: &Value| Settings::deserialize(json!({ name: value })).err();
    let mut is_good = |place: Message, value: &Value| {
        let fault = fault_in(value)
            .map(|cause| Fault::BadValue { place, cause: Message::verbatim(words::shorten(&cause.to_string(), 120)) });
        let is_good = fault.is_none();
        faults.extend(fault);
        is_good
    };
    let field = format!("`{}`", words::shorten(name, 40));
    match value {
        Value::Array(items) if fault_in(&json!([])).is_none() => {
            let good = items.into_iter().zip(1..).filter(|(item, number)| {
                is_good(message!("file-settings-item", number = Arg::label(number), field = &field), &json!([item]))
            });
            Some(good.map(|(item, _)| item).collect())
        }
        Value::Object(mut items) if fault_in(&json!({})).is_none() => {
            items.retain(|key, item| {
                is_good(
                    message!("file-settings-key", key = words::shorten(key, 40), field = &field),
                    &json!({ key: item }),
                )
            });
            Some(items.into())
        }
        value => is_good(Message::verbatim(field), &value).then_some(value),
    }
}

fn unused_copy_path(folder: &Path) -> PathBuf {
    let path = |stem: &str| folder.join(format!("{stem}.json"));
    path(&words::unused_name("settings.damaged", |stem| path(stem).exists()))
}

impl Speed {
    /// How many times its usual length an event is shown for.
    pub fn pace(self) -> f32 {
        match self {
            Self::Slow => 1.7,
            Self::Normal => 1.0,
            Self::Fast => 0.35,
            Self::Instant => 0.0,
        }
    }
}
