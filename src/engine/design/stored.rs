//! Each kind of stored file has a version of its own. Every earlier version is read, and only the latest is written.

use crate::language::{Arg, Message, message};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use std::{borrow::Cow, marker::PhantomData};

/// Rewrites the JSON of one version as that of the next, or gives `None` if it means the same in both.
///
/// It works on the text, so that the strict reading after it still finds a doubled field and names the file's own lines.
pub type Migration = fn(&str) -> Option<String>;

/// For a version that only adds.
pub const NO_CHANGE: Migration = |_| None;

/// `text` with another value in place of `part`, which was borrowed from it.
pub fn with_part_replaced(text: &str, part: &RawValue, value: &str) -> String {
    let start = part.get().as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], value, &text[start + part.get().len()..]].concat()
}

/// A kind of stored file, implemented by the type of its `format` field.
pub trait StoredFormat {
    /// One for each version after the first.
    const MIGRATIONS: &'static [Migration];
    const LATEST: u64 = 1 + Self::MIGRATIONS.len() as u64;
}

/// The version that a file of the format `F` says it has.
#[derive(Deserialize)]
#[serde(try_from = "u64", bound = "F: StoredFormat")]
pub struct FoundVersion<F>(u64, PhantomData<F>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum VersionError {
    Zero,
    Newer { found: u64, latest: u64 },
}

impl VersionError {
    pub fn message(&self) -> Message {
        match self {
            Self::Zero => message!("file-version-zero"),
            Self::Newer { found, latest } => {
                message!("file-version-newer", found = Arg::label(found), latest = Arg::label(latest))
            }
        }
    }
}

impl<F: StoredFormat> TryFrom<u64> for FoundVersion<F> {
    type Error = VersionError;

    fn try_from(number: u64) -> Result<Self, VersionError> {
        match number {
            0 => Err(VersionError::Zero),
            found if found > F::LATEST => Err(VersionError::Newer { found, latest: F::LATEST }),
            _ => Ok(Self(number, PhantomData)),
        }
    }
}

impl<F: StoredFormat> FoundVersion<F> {
    /// The text of a file of this version, as the latest means it.
    pub fn migrate<'a>(&self, text: Cow<'a, str>) -> Cow<'a, str> {
        F::MIGRATIONS[self.0 as usize - 1..].iter().fold(text, |text, step| step(&text).map_or(text, Cow::Owned))
    }
}

/// The `version` field of what has been read or made, which is always the latest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version<F>(PhantomData<F>);

impl<F> Version<F> {
    pub const LATEST: Self = Self(PhantomData);
}

impl<F: StoredFormat> Serialize for Version<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        F::LATEST.serialize(serializer)
    }
}

impl<'de, F: StoredFormat> Deserialize<'de> for Version<F> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        FoundVersion::<F>::deserialize(from).map(|_| Self::LATEST)
    }
}

impl<F: StoredFormat> JsonSchema for Version<F> {
    fn schema_name() -> Cow<'static, str> {
        "Version".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": "The version of the format.", "type": "integer", "minimum": 1, "maximum": F::LATEST })
    }
}
