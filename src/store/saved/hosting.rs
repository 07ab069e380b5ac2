//! What a saved game keeps of its hosting, so that the phones can carry on. It holds no token, only their hashes.

use super::{changes::Change, lesson::SavedLesson, script::Script};
use crate::{
    engine::{Player, Seat, limits},
    language::{Message, message},
};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use std::mem::take;

pub const MAX_PEOPLE: usize = 200;
pub const MAX_HOST_TOKENS: usize = 64;
pub const MAX_DEPARTED: usize = 1000;
pub const MAX_ASIDES: usize = 1000;
/// In characters.
pub const LONGEST_ASIDE: usize = 600;

/// `R` is the game's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "R: Deserialize<'de> + Default"))]
pub struct Hosting<R> {
    pub code: String,
    pub port: u16,
    #[serde(deserialize_with = "limits::list::<_, _, MAX_HOST_TOKENS>")]
    pub hosts: Vec<TokenHash>,
    pub stage: Stage,
    pub step: u32,
    /// How many rematches there have been.
    pub games: u32,
    /// Who plays each seat when no phone does.
    #[serde(deserialize_with = "limits::list::<_, _, MAX_PEOPLE>")]
    pub stand_ins: Vec<Player>,
    #[serde(deserialize_with = "limits::list::<_, _, MAX_PEOPLE>")]
    pub people: Vec<Guest<R>>,
    #[serde(default, skip_serializing_if = "limits::is_default")]
    pub lesson: SavedLesson,
    #[serde(default, skip_serializing_if = "limits::is_default")]
    pub door: Door,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_ASIDES>")]
    pub asides: Vec<Aside>,
}

/// Who may join.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Door {
    pub closed: bool,
    #[serde(deserialize_with = "limits::list::<_, _, MAX_DEPARTED>")]
    pub departed: Vec<Departed>,
}

/// A token that works no more, and whose it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Departed {
    pub id: u32,
    pub name: String,
    pub token: TokenHash,
    pub why: Departure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    Left,
    Removed,
    /// They came back in another browser.
    Replaced,
}

impl Departure {
    pub fn sentence(self) -> Message {
        match self {
            Self::Left => message!("gone-left"),
            Self::Removed => message!("gone-removed"),
            Self::Replaced => message!("gone-replaced"),
        }
    }
}

/// What the log has besides the game's events: an announcement, or a sentence that was undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aside {
    /// How many events come before it.
    pub after: usize,
    pub text: String,
    /// What the seats were called until then, if that changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_PEOPLE>")]
    pub names: Vec<String>,
    #[serde(default, skip_serializing_if = "limits::is_default")]
    pub undone: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marks {
    /// They joined after the deal, and so may have seen it.
    pub late: bool,
    pub named_by_host: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Playing,
    Paused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "R: Deserialize<'de> + Default"))]
pub struct Guest<R> {
    pub id: u32,
    pub name: String,
    pub token: TokenHash,
    /// A watcher has none.
    pub seat: Option<Seat>,
    /// In pairs, where everyone has a board of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<OwnBoard<R>>,
    #[serde(default, skip_serializing_if = "limits::is_default")]
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "R: Deserialize<'de> + Default"))]
pub struct OwnBoard<R> {
    pub step: u32,
    pub actions: Script,
    #[serde(default)]
    pub record: R,
}

/// A token's SHA-256, written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenHash(pub [u8; 32]);

impl Serialize for TokenHash {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        hex::encode(self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TokenHash {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let bytes = hex::FromHex::from_hex(String::deserialize(from)?);
        bytes.map(Self).map_err(|_| D::Error::custom(message!("file-not-a-hash")))
    }
}

impl<R> Hosting<R> {
    /// Takes what may be large out of both, and notes how that has changed. Only the rest is then compared as JSON.
    pub(super) fn note_large_parts(change: &mut Change, old: &mut Self, new: &mut Self) -> Option<()> {
        // A rematch may have another design, and earlier results may have the photos of one.
        (old.games == new.games && SavedLesson::have_same_past(&old.lesson, &new.lesson)).then_some(())?;
        for (place, (old, new)) in old.people.iter_mut().zip(&mut new.people).enumerate() {
            if let Some((old, new)) = old.board.as_mut().zip(new.board.as_mut()) {
                let pointer = format!("/hosting/people/{place}/board/actions");
                change.note_script(pointer, &take(&mut old.actions), &take(&mut new.actions));
            }
        }
        if (&old.asides, &old.door) == (&new.asides, &new.door) {
            (old.asides, old.door, new.asides, new.door) = Default::default();
        }
        if !limits::is_default(&old.lesson) && !limits::is_default(&new.lesson) {
            let (mut old, mut new) = (take(&mut old.lesson), take(&mut new.lesson));
            SavedLesson::blank_what_is_shared(&mut old, &mut new);
            change.note("/hosting/lesson", &old, &new)?;
        }
        Some(())
    }

    pub(super) fn map_records<T>(self, convert: impl Fn(&R) -> T) -> Hosting<T> {
        let Self { code, port, hosts, stage, step, games, stand_ins, people, lesson, door, asides } = self;
        let guest = |Guest { id, name, token, seat, board, marks }: Guest<R>| {
            let board =
                board.map(|OwnBoard { step, actions, record }| OwnBoard { step, actions, record: convert(&record) });
            Guest { id, name, token, seat, board, marks }
        };
        Hosting {
            code,
            port,
            hosts,
            stage,
            step,
            games,
            stand_ins,
            lesson,
            door,
            asides,
            people: people.into_iter().map(guest).collect(),
        }
    }
}
