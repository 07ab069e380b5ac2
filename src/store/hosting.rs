//! What a saved game keeps of its hosting, so that the phones can carry on. It holds no token, only their hashes.

use super::script::Script;
use crate::engine::{Player, Seat, limits};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use std::sync::Arc;

pub const MAX_PEOPLE: usize = 200;
pub const MAX_HOST_TOKENS: usize = 64;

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "R: Deserialize<'de> + Default"))]
pub struct OwnBoard<R> {
    pub step: u32,
    pub actions: Arc<Script>,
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
        bytes.map(Self).map_err(|_| D::Error::custom("a token's hash is 64 hexadecimal digits"))
    }
}

impl<R> Hosting<R> {
    pub(super) fn map_records<T>(self, convert: impl Fn(&R) -> T) -> Hosting<T> {
        let Self { code, port, hosts, stage, step, games, stand_ins, people } = self;
        let guest = |Guest { id, name, token, seat, board }: Guest<R>| {
            let board =
                board.map(|OwnBoard { step, actions, record }| OwnBoard { step, actions, record: convert(&record) });
            Guest { id, name, token, seat, board }
        };
        Hosting { code, port, hosts, stage, step, games, stand_ins, people: people.into_iter().map(guest).collect() }
    }
}
