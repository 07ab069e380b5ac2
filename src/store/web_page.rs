//! The part of an exported page that holds its design. It is found as text: nothing in a page is ever run.

use super::{
    design_file,
    formats::{PAGE_OPENING as OPENING, PageFormat},
    json::{self, ParseError, WriteError},
};
use crate::{
    engine::Version,
    games::AnyDesign,
    language::{Message, message},
};
use serde::Deserialize;
use serde_json::value::RawValue;

/// Room for the largest design, and its player.
pub const MAX_PAGE_BYTES: usize = 32 << 20;

const CLOSING: &str = "</script>";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Holder<'a> {
    #[serde(rename = "format")]
    _format: PageFormat,
    #[serde(rename = "version")]
    _version: Version<PageFormat>,
    #[serde(borrow)]
    design: &'a RawValue,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum PageError {
    CutShort,
    Design(#[from] ParseError),
}

impl PageError {
    pub fn message(&self) -> Message {
        match self {
            Self::CutShort => message!("file-page-cut-short"),
            Self::Design(error) => message!("file-page-design", cause = error.message()),
        }
    }
}

/// The element that holds a design. JSON has `<` only in its strings, where it can be written so that it opens no tag.
#[cfg(not(target_family = "wasm"))]
pub fn element(design: &AnyDesign) -> Result<String, WriteError> {
    let design = String::from_utf8_lossy(&design_file::to_bytes(design)?).replace('<', "\\u003c");
    let (format, version) =
        (serde_json::to_value(PageFormat::Page)?, serde_json::to_value(Version::<PageFormat>::LATEST)?);
    Ok(format!("{OPENING}{{\"format\": {format}, \"version\": {version}, \"design\": {design}}}{CLOSING}"))
}

pub fn design_in(text: &str) -> Result<AnyDesign, PageError> {
    let inside = text.split_once(OPENING).and_then(|(_, rest)| rest.split_once(CLOSING));
    Ok(parse(inside.ok_or(PageError::CutShort)?.0)?)
}

/// `json` is what the element holds.
pub fn parse(json: &str) -> Result<AnyDesign, ParseError> {
    design_file::parse(json::parse::<Holder<'_>>(&json::migrated::<PageFormat>(json)?)?.design.get())
}
