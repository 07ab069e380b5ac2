//! Writes JSON so that a diff shows the edit.

#[cfg(not(target_family = "wasm"))]
use crate::store::text::MAX_FILE_BYTES;
use crate::{
    engine::SharingPhotos,
    language::{Message, message},
};
use serde::Serialize;
use serde_json::Value;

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
