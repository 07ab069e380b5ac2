//! Design files.

use super::json::{self, ParseError, WriteError};
#[cfg(not(target_family = "wasm"))]
use super::{FileError, guard::FileKind, safe_write, text::Fingerprint};
use crate::games::{AnyDesign, DesignFormat, Kind, Listed, with_game};
use serde::Deserialize;
use std::path::Path;

pub use super::formats::DESIGN_FORMAT as FORMAT;

/// Says which game's strict reader to use on the same text.
#[derive(Deserialize)]
pub(super) struct Which {
    pub game: Kind,
}

/// For files that hold a design in their field `design`.
#[derive(Deserialize)]
pub(super) struct Holding {
    pub design: Which,
}

pub fn parse(text: &str) -> Result<AnyDesign, ParseError> {
    let text = &json::migrated::<DesignFormat>(text)?;
    with_game!(json::parse::<Which>(text)?.game, |G| json::parse(text).map(G::wrap))
}

#[cfg(not(target_family = "wasm"))]
pub fn to_bytes(design: &AnyDesign) -> Result<Vec<u8>, WriteError> {
    json::to_bytes(design)
}

#[cfg(not(target_family = "wasm"))]
pub fn save(path: &Path, design: &AnyDesign) -> Result<Fingerprint, FileError> {
    let bytes = to_bytes(design).map_err(|cause| FileError::write(path, cause.message()))?;
    safe_write::write(path, FileKind::Design, &bytes)?;
    Ok(Fingerprint::of(&bytes))
}
