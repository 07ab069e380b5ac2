//! Reads JSON strictly, and in the latest version of its format.

use super::error::ParseError;
#[cfg(not(target_family = "wasm"))]
use crate::store::text;
use crate::{
    engine::{FoundVersion, SharingPhotos, StoredFormat, with_part_replaced},
    games::DesignFormat,
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// Reads a value, naming the field and the line of any fault.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ParseError> {
    let _sharing = SharingPhotos::begin();
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| ParseError::new(error.inner(), &error.path().to_string()))?;
    reader.end().map_err(|error| ParseError::new(&error, "."))?;
    Ok(value)
}

/// The field that says what a file is.
#[derive(Deserialize)]
pub struct Header {
    pub format: String,
}

/// The versions of a file, and of the design that it may hold.
#[derive(Deserialize)]
#[serde(bound = "F: StoredFormat")]
struct Versions<F> {
    version: FoundVersion<F>,
    design: Option<HeldDesign>,
}

#[derive(Deserialize)]
struct HeldDesign {
    version: FoundVersion<DesignFormat>,
}

#[derive(Deserialize)]
struct Holder<'a> {
    #[serde(borrow)]
    design: &'a RawValue,
}

/// The text of a file of the format `F` as this release reads it, which is the same text unless it needs a migration.
///
/// This comes before the strict reading, so that a newer file is refused as newer and not for a field that is new.
pub fn migrated<F: StoredFormat>(text: &str) -> Result<Cow<'_, str>, ParseError> {
    let Versions::<F> { version, design } = parse(text)?;
    let text = version.migrate(text.into());
    let Some(HeldDesign { version }) = design else { return Ok(text) };
    let Holder { design } = parse(&text)?;
    Ok(match version.migrate(design.get().into()) {
        Cow::Owned(migrated) => with_part_replaced(&text, design, &migrated).into(),
        Cow::Borrowed(_) => text,
    })
}

/// Reads one of the files that the app keeps for itself.
#[cfg(not(target_family = "wasm"))]
pub fn parse_file<F: StoredFormat, T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ParseError> {
    parse(&migrated::<F>(&text::decode(bytes).strict()?)?)
}
