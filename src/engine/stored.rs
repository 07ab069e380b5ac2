//! Each kind of stored file has a version of its own, and a list of what changed between versions.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;
use std::{borrow::Cow, marker::PhantomData};

/// Rewrites a file of one version as a file of the next.
pub type Migration = fn(&mut Value);

/// A kind of stored file, implemented by the type of its `format` field.
pub trait StoredFormat {
    /// One item for each version after the first. `None` is a version that only adds, so earlier files need no change.
    const MIGRATIONS: &'static [Option<Migration>];
    const LATEST: u64 = 1 + Self::MIGRATIONS.len() as u64;
}

/// A version of the format `F` that this release reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version<F>(u64, PhantomData<F>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum VersionError {
    #[error("there is no version 0")]
    Zero,
    #[error("version {found} is from a newer Gridsmith, and this one reads up to version {latest}; please update")]
    Newer { found: u64, latest: u64 },
}

impl<F: StoredFormat> Version<F> {
    pub const FIRST: Self = Self(1, PhantomData);
    pub const LATEST: Self = Self(F::LATEST, PhantomData);

    fn new(number: u64) -> Result<Self, VersionError> {
        match number {
            0 => Err(VersionError::Zero),
            found if found > F::LATEST => Err(VersionError::Newer { found, latest: F::LATEST }),
            _ => Ok(Self(number, PhantomData)),
        }
    }

    fn migrations(&self) -> impl Iterator<Item = &'static Migration> + use<F> {
        F::MIGRATIONS[self.0 as usize - 1..].iter().flatten()
    }

    pub fn needs_migration(&self) -> bool {
        self.migrations().next().is_some()
    }

    /// Brings a file of this version up to the latest, unless it reads as it is.
    pub fn migrate(&self, file: &mut Value) {
        for migration in self.migrations() {
            migration(file);
            file["version"] = F::LATEST.into();
        }
    }
}

impl<F: StoredFormat> Default for Version<F> {
    fn default() -> Self {
        Self::LATEST
    }
}

impl<F> Serialize for Version<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, F: StoredFormat> Deserialize<'de> for Version<F> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(u64::deserialize(from)?).map_err(D::Error::custom)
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

/// Writes a design's fields as version 1 where that can hold them, so that earlier releases open the file.
pub fn serialize_in_oldest_version<S: serde::Serializer>(
    fields: serde_json::Result<serde_json::Value>,
    fits_version_1: bool,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut file = fields.map_err(serde::ser::Error::custom)?;
    if !fits_version_1 {
        file["version"] = 2.into();
    }
    serde::Serialize::serialize(&file, serializer)
}
