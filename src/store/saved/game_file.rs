//! Saved games. Every die, deal and shuffle is written in its action, so a game replays the same in any release.

use super::{
    changes::{self, Change},
    hosting::Hosting,
    script::{MAX_ACTIONS, Script},
};
#[cfg(not(target_family = "wasm"))]
use crate::store::{
    FileError,
    guard::{Claim, FileKind},
    safe_write,
    text::Fingerprint,
};
use crate::{
    engine::{Control, Designed, Illegal, Player, Playthrough, Records, Stop, Version, words},
    games::{AnyDesign, Kind, Listed, with_game},
    language::{Arg, Message, message},
    store::{
        design_file::Holding,
        formats::GameFormat,
        json::{self, ParseError},
    },
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{mem::take, path::Path};

pub use crate::store::formats::GAME_FORMAT as FORMAT;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "D: Deserialize<'de>, R: Deserialize<'de> + Default"))]
pub struct SavedGame<D = AnyDesign, R = Fields> {
    format: GameFormat,
    version: Version<GameFormat>,
    pub design: D,
    seed: u64,
    seats: Vec<Player>,
    actions: Script,
    #[serde(default)]
    record: R,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hosting: Option<Box<Hosting<R>>>,
    /// Only while a file is being read.
    #[serde(rename = "changes", default, skip_serializing, deserialize_with = "changes::are_present")]
    has_changes: bool,
}

/// Why a saved game that could be read cannot be played on, as a sentence.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ResumeError {
    OtherKind,
    DesignErrors,
    Seats(Illegal),
    Action { number: usize, text: String, why: Illegal },
    Record(serde_json::Error),
    Hosting(Illegal),
    Stopped,
}

impl ResumeError {
    #[cfg(not(target_family = "wasm"))]
    pub fn in_file(self, path: &Path) -> FileError {
        FileError::resume(path, self.message())
    }

    pub fn message(&self) -> Message {
        let in_field = |field: &str, why: Message| message!("file-game-field", field, why);
        match self {
            Self::OtherKind => message!("file-game-other-kind"),
            Self::DesignErrors => message!("file-game-design-errors"),
            Self::Seats(why) => in_field("seats", why.0.clone()),
            Self::Action { number, text, why } => message!(
                "file-game-action",
                number = Arg::label(number),
                text = words::shorten(text, 40),
                why = why.0.clone()
            ),
            Self::Record(error) => message!("file-game-record", detail = error.to_string()),
            Self::Hosting(why) => in_field("hosting", why.0.clone()),
            Self::Stopped => message!("file-game-cancelled"),
        }
    }
}

/// A record of any game.
pub type Fields = serde_json::Map<String, Value>;

pub fn fields_of(record: &impl Serialize) -> Fields {
    if let Ok(Value::Object(fields)) = serde_json::to_value(record) { fields } else { Fields::new() }
}

impl<D> SavedGame<D> {
    /// A page keeps its game with `()` for the design, which it has already.
    pub fn with_design<Other>(self, design: Other) -> SavedGame<Other> {
        let Self { format, version, seed, seats, actions, record, hosting, has_changes, .. } = self;
        SavedGame { format, version, design, seed, seats, actions, record, hosting, has_changes }
    }

    /// Whether it has more actions than could be read back.
    fn is_too_long(&self) -> bool {
        let people = self.hosting.iter().flat_map(|hosting| &hosting.people);
        let boards = people.filter_map(|person| Some(&person.board.as_ref()?.actions));
        boards.chain([&self.actions]).any(|script| script.count() > MAX_ACTIONS)
    }

    /// It is read strictly both before and after its changes are made, so that every limit holds for them too.
    fn read_with_changes(text: &str, read: impl Fn(&str) -> Result<Self, ParseError>) -> Result<Self, ParseError> {
        let text = &changes::mended(text);
        let game = read(text)?;
        if !game.has_changes {
            return Ok(game);
        }
        drop(game);
        let mut file: Value = json::parse(text)?;
        changes::apply_all(&mut file).map_err(|place| ParseError::Field {
            line: changes::line_of(text, place),
            field: format!("changes[{place}]"),
            cause: message!("file-change-misfit"),
        })?;
        read(&file.to_string()).map_err(|error| match error {
            ParseError::Field { field, cause, .. } => {
                ParseError::Field { line: changes::line_of(text, 0), field, cause }
            }
            other => other,
        })
    }
}

impl SavedGame<()> {
    /// Its photos are read as the thread's `SharingPhotos` has them.
    pub fn parse_without_design(text: &str) -> Option<Self> {
        let read = |text: &str| {
            serde_json::from_str(&json::migrated::<GameFormat>(text)?).map_err(|error| ParseError::new(&error, "."))
        };
        Self::read_with_changes(text, read).ok()
    }

    /// `actions` are the game's.
    pub fn hosted<G: Listed>(game: &Playthrough<G>, actions: Script, hosting: Hosting<Fields>) -> Self {
        Self { hosting: Some(hosting.into()), ..Self::with_actions(game, actions) }
    }

    fn with_actions<G: Listed>(game: &Playthrough<G>, actions: Script) -> Self {
        Self {
            format: GameFormat::Game,
            version: Version::LATEST,
            design: (),
            seed: game.seed(),
            seats: game.players().to_vec(),
            actions,
            record: fields_of(&game.record),
            hosting: None,
            has_changes: false,
        }
    }

    /// The line of `changes` that leads here from an `earlier` state of this hosted game, if a line can.
    pub fn change_since(&self, earlier: &Self) -> Option<String> {
        (self.seed == earlier.seed && !self.is_too_long()).then_some(())?;
        let (mut change, mut old, mut new) = (Change::default(), earlier.clone(), self.clone());
        change.note_script("/actions".into(), &take(&mut old.actions), &take(&mut new.actions));
        Hosting::note_large_parts(&mut change, old.hosting.as_mut()?, new.hosting.as_mut()?)?;
        change.note("", &old, &new)?;
        change.line()
    }
}

impl SavedGame {
    /// Whoever played on a phone sits at the screen.
    pub fn of<G: Listed>(game: &Playthrough<G>) -> Self {
        let mut saved = SavedGame::with_actions(game, game.script().into());
        for player in saved.seats.iter_mut().filter(|player| player.control == Control::Phone) {
            player.control = Control::Person;
        }
        saved.with_design(G::wrap(game.board().design().clone()))
    }

    pub fn hosting(&self) -> Option<&Hosting<Fields>> {
        self.hosting.as_deref()
    }

    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::read_with_changes(text, Self::parse_as_written)
    }

    fn parse_as_written(text: &str) -> Result<Self, ParseError> {
        let text = &json::migrated::<GameFormat>(text)?;
        let kind = json::parse::<Holding>(text)?.design.game;
        with_game!(kind, |G| {
            // The game's own types refuse a bad record at its line, before it can fill the memory.
            let SavedGame { format, version, design, seed, seats, actions, record, hosting, has_changes } =
                json::parse::<SavedGame<<G as Designed>::Design, <G as Records>::Record>>(text)?;
            let (record, hosting) = (fields_of(&record), hosting.map(|hosting| hosting.map_records(fields_of).into()));
            Ok(Self { format, version, design: G::wrap(design), seed, seats, actions, record, hosting, has_changes })
        })
    }

    /// Whether this is the `earlier` game after more actions.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.seed, &self.design) == (earlier.seed, &earlier.design)
            && self.actions.count() > earlier.actions.count()
            && self.actions.shared_with(&earlier.actions) == earlier.actions.count()
    }

    /// Whether nothing but the clock has moved since the `earlier` game. Only pairs has one, in its record.
    pub fn stands_as(&self, earlier: &Self) -> bool {
        (self.seed, &self.actions, &self.hosting) == (earlier.seed, &earlier.actions, &earlier.hosting)
            && (self.record == earlier.record || self.design.kind() == Kind::Pairs)
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn to_bytes(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        let bytes = if self.is_too_long() { Err(json::WriteError::TooLarge) } else { json::to_bytes(self) };
        bytes.map_err(|cause| FileError::write(path, cause.message()))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, path: &Path) -> Result<Fingerprint, FileError> {
        let bytes = self.to_bytes(path)?;
        safe_write::write(path, FileKind::Game, &bytes).map(|()| Fingerprint::of(&bytes))
    }

    /// For whoever is hosting it.
    #[cfg(not(target_family = "wasm"))]
    pub fn save_claimed(&self, claim: &Claim) -> Result<Fingerprint, FileError> {
        let bytes = self.to_bytes(claim.path())?;
        safe_write::write_claimed(claim, &bytes).map(|()| Fingerprint::of(&bytes))
    }

    /// This may take seconds, because pairs looks for the way to clear each deal again.
    pub fn resume<G: Listed>(&self, stop: &Stop) -> Result<Playthrough<G>, ResumeError> {
        let design = G::unwrap(self.design.clone()).ok_or(ResumeError::OtherKind)?;
        let board = G::check(&design).board.ok_or(ResumeError::DesignErrors)?;
        if self.hosting.is_none() && self.seats.iter().any(|player| player.control == Control::Phone) {
            return Err(ResumeError::Seats(message!("file-game-phone-seat").into()));
        }
        let mut game = Playthrough::new(board, self.seed, self.seats.clone()).map_err(ResumeError::Seats)?;
        for (text, number) in self.actions.after(0).zip(1..) {
            if stop.requested() {
                return Err(ResumeError::Stopped);
            }
            game.enter(text, stop).map_err(|why| ResumeError::Action { number, text: text.clone(), why })?;
        }
        game.record = serde_json::from_value(self.record.clone().into()).map_err(ResumeError::Record)?;
        Ok(game)
    }
}
