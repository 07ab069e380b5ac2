//! JSON as our files hold it: read strictly, and written so that a diff shows the edit.

use super::text::{self, MAX_FILE_BYTES};
use crate::{engine::words, games::Version};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, error::Category};

/// Reads a value, naming the field and the line of any fault.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| explain(error.inner(), &error.path().to_string()))?;
    reader.end().map_err(|error| explain(&error, "."))?;
    Ok(value)
}

fn explain(error: &serde_json::Error, field: &str) -> String {
    let (line, column, full) = (error.line(), error.column(), error.to_string());
    let cause = words::shorten(full.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&full), 400);
    let cause = ["u8", "u32", "u64", "usize"]
        .iter()
        .fold(cause, |cause, name| cause.replace(&format!("expected {name}"), "expected a whole number in range"));
    match (error.classify(), field) {
        (Category::Eof, _) => format!("it is cut short at line {line}"),
        (Category::Syntax, _) => format!("line {line}, column {column}: {cause}"),
        (_, "." | "?") => format!("line {line}: {cause}"),
        _ => format!("line {line}, field `{}`: {cause}", words::shorten(field, 80)),
    }
}

/// The fields that say what a file is. They are read first, so that a newer file is refused as newer and not for
/// whichever new field comes first.
#[derive(Deserialize)]
#[serde(expecting = "a Gridsmith file, which is a JSON object")]
pub struct Header {
    pub format: String,
    #[serde(rename = "version")]
    _version: Version,
}

/// Reads one of the files that the app keeps for itself.
pub fn parse_file<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let text = text::decode(bytes).strict()?;
    parse::<Header>(&text)?;
    parse(&text)
}

/// Refuses to write what could not be read back.
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>, String> {
    let bytes = to_bytes_unlimited(value)?;
    if bytes.len() > MAX_FILE_BYTES {
        Err("it would be larger than the limit of 16 MiB; use fewer pictures".into())
    } else {
        Ok(bytes)
    }
}

pub fn to_bytes_unlimited(value: &impl Serialize) -> Result<Vec<u8>, String> {
    let mut out = String::new();
    write_block(&serde_json::to_value(value).map_err(|error| error.to_string())?, 0, &mut out);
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
