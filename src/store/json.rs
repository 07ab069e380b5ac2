//! JSON as our files hold it: read strictly, and written so that a diff shows the edit.

#[cfg(not(target_family = "wasm"))]
use super::text::{self, MAX_FILE_BYTES, NotUnicode};
use crate::{
    engine::{FoundVersion, SharingPhotos, StoredFormat, with_part_replaced, words},
    games::DesignFormat,
    language::{Arg, Message, message},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, error::Category, value::RawValue};
use std::borrow::Cow;

/// Why a text is not the file that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ParseError {
    #[cfg(not(target_family = "wasm"))]
    NotUnicode(#[from] NotUnicode),
    CutShort {
        line: usize,
    },
    Syntax {
        line: usize,
        column: usize,
        cause: Message,
    },
    Contents {
        line: usize,
        cause: Message,
    },
    Field {
        line: usize,
        field: String,
        cause: Message,
    },
}

impl ParseError {
    pub fn message(&self) -> Message {
        match self {
            #[cfg(not(target_family = "wasm"))]
            Self::NotUnicode(error) => error.message(),
            Self::CutShort { line } => message!("file-cut-short", line = Arg::label(line)),
            Self::Syntax { line, column, cause } => {
                message!("file-at-column", line = Arg::label(line), column = Arg::label(column), cause = cause.clone())
            }
            Self::Contents { line, cause } => message!("file-at-line", line = Arg::label(line), cause = cause.clone()),
            Self::Field { line, field, cause } => {
                message!("file-at-field", line = Arg::label(line), field, cause = cause.clone())
            }
        }
    }
}

impl ParseError {
    /// serde keeps only an error's English, and anyone may be sent a file from a newer release.
    fn with_version_fault<F: StoredFormat>(mut self, text: &str) -> Self {
        let file: Value = serde_json::from_str(text).unwrap_or_default();
        if let Self::Field { field, cause, .. } = &mut self {
            let fault = match field.as_str() {
                "version" => file["version"].as_u64().and_then(|found| FoundVersion::<F>::try_from(found).err()),
                "design.version" => file["design"]["version"]
                    .as_u64()
                    .and_then(|found| FoundVersion::<DesignFormat>::try_from(found).err()),
                _ => None,
            };
            *cause = fault.map_or(cause.clone(), |fault| fault.message());
        }
        self
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum WriteError {
    TooLarge,
    NotJson(#[from] serde_json::Error),
}

impl WriteError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!("file-would-be-too-large"),
            Self::NotJson(error) => Message::verbatim(error.to_string()),
        }
    }
}

/// Reads a value, naming the field and the line of any fault.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ParseError> {
    let _sharing = SharingPhotos::begin();
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| explain(error.inner(), &error.path().to_string()))?;
    reader.end().map_err(|error| explain(&error, "."))?;
    Ok(value)
}

pub fn explain(error: &serde_json::Error, field: &str) -> ParseError {
    let (line, column, full) = (error.line(), error.column(), error.to_string());
    let cause = words::shorten(full.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&full), 400);
    let cause = cause.replace("recursion limit exceeded", "it is nested too deep");
    let cause = ["u8", "u32", "u64", "usize", "i32"]
        .iter()
        .fold(cause, |cause, name| cause.replace(&format!("expected {name}"), "expected a whole number in range"));
    let cause = Message::verbatim(cause);
    match (error.classify(), field) {
        (Category::Eof, _) => ParseError::CutShort { line },
        (Category::Syntax, _) => ParseError::Syntax { line, column, cause },
        (_, "." | "?") => ParseError::Contents { line, cause },
        _ => ParseError::Field { line, field: words::shorten(field, 80), cause },
    }
}

/// The field that says what a file is.
#[derive(Deserialize)]
#[serde(expecting = "a Gridsmith file, which is a JSON object")]
pub struct Header {
    pub format: String,
}

/// The versions of a file, and of the design that it may hold.
#[derive(Deserialize)]
#[serde(expecting = "a Gridsmith file, which is a JSON object", bound = "F: StoredFormat")]
struct Versions<F> {
    version: FoundVersion<F>,
    design: Option<HeldDesign>,
}

#[derive(Deserialize)]
#[serde(expecting = "a design")]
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
    let Versions::<F> { version, design } = parse(text).map_err(|error| error.with_version_fault::<F>(text))?;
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

/// Refuses to write what could not be read back.
#[cfg(not(target_family = "wasm"))]
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>, WriteError> {
    let bytes = to_bytes_unlimited(value)?;
    if bytes.len() > MAX_FILE_BYTES { Err(WriteError::TooLarge) } else { Ok(bytes) }
}

pub fn to_bytes_unlimited(value: &impl Serialize) -> Result<Vec<u8>, WriteError> {
    let (_sharing, mut out) = (SharingPhotos::begin(), String::new());
    write_block(&serde_json::to_value(value)?, 0, &mut out);
    out.push('\n');
    Ok(out.into_bytes())
}

/// An item or a field, with the text that goes before it.
type Part<'a> = (String, &'a Value);

/// The brackets of a list or an object, and what is between them.
fn parts(value: &Value) -> Option<(char, char, Vec<Part<'_>>)> {
    match value {
        Value::Array(items) => Some(('[', ']', items.iter().map(|item| (String::new(), item)).collect())),
        Value::Object(fields) => Some((
            '{',
            '}',
            fields.iter().map(|(key, field)| (format!("{}: ", Value::from(key.as_str())), field)).collect(),
        )),
        _ => None,
    }
}

/// One part to a line, except that a flat item of a list stays on one.
fn write_block(value: &Value, depth: usize, out: &mut String) {
    let Some((open, close, inner)) = parts(value).filter(|(_, _, inner)| !inner.is_empty()) else {
        return out.push_str(&value.to_string());
    };
    out.push(open);
    for (index, (key, part)) in inner.into_iter().enumerate() {
        out.push_str(if index == 0 { "\n" } else { ",\n" });
        out.push_str(&("  ".repeat(depth + 1) + &key));
        match parts(part).filter(|(_, _, leaves)| {
            value.is_array() && leaves.iter().all(|(_, leaf)| !leaf.is_array() && !leaf.is_object())
        }) {
            Some((open, close, leaves)) => {
                let gap = if part.is_object() { " " } else { "" };
                let leaves: Vec<_> = leaves.iter().map(|(key, leaf)| format!("{key}{leaf}")).collect();
                out.push_str(&format!("{open}{gap}{}{gap}{close}", leaves.join(", ")));
            }
            None => write_block(part, depth + 1, out),
        }
    }
    out.push_str(&format!("\n{}{close}", "  ".repeat(depth)));
}
