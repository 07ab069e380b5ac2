//! Where a text is not the file that was expected, and why.

#[cfg(not(target_family = "wasm"))]
use crate::store::text::NotUnicode;
use crate::{
    engine::words,
    language::{Arg, Message, message},
};
use serde_json::error::Category;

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
    /// `field` is "." for the file as a whole.
    pub fn new(error: &serde_json::Error, field: &str) -> Self {
        let (line, column, full) = (error.line(), error.column(), error.to_string());
        let english = full.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&full);
        let cause = Message::recalled(english).unwrap_or_else(|| reworded(english));
        match (error.classify(), field) {
            (Category::Eof, _) => Self::CutShort { line },
            (Category::Syntax, _) => Self::Syntax { line, column, cause },
            (_, "." | "?") => Self::Contents { line, cause },
            _ => Self::Field { line, field: words::shorten(field, 80), cause },
        }
    }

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

/// One of serde's own complaints. Any that is not known here stays as it is.
fn reworded(english: &str) -> Message {
    let (complaint, expected) = english.rsplit_once(", expected ").unwrap_or((english, ""));
    let (fault, name) = complaint.split_once(" `").unwrap_or((complaint, ""));
    let name = words::shorten(name.rsplit_once('`').map_or(name, |(name, _)| name), 80);
    let any_of = |listed: &str| Arg::or(listed.split('`').skip(1).step_by(2).map(|word| format!("`{word}`")));
    match fault {
        "unknown field" => message!("file-unknown-field", name, known = any_of(expected)),
        "unknown variant" => message!("file-unknown-value", name, known = any_of(expected)),
        "missing field" => message!("file-missing-field", name),
        "duplicate field" => message!("file-duplicate-field", name),
        "expected" => message!("file-expected-signs", signs = any_of(english)),
        "expected value" | "expected ident" => message!("file-expected-value"),
        "trailing comma" => message!("file-trailing-comma"),
        "trailing characters" => message!("file-trailing-text"),
        "key must be a string" => message!("file-unquoted-field"),
        "recursion limit exceeded" => message!("file-nested-too-deep"),
        "invalid number" | "number out of range" => message!("file-bad-number"),
        _ if fault.starts_with("invalid length") => message!("file-wrong-length"),
        _ if fault.starts_with("invalid") && !expected.is_empty() => {
            message!("file-wrong-type", kind = kind_of(expected))
        }
        _ if fault.starts_with("control character") || fault.contains("escape") => message!("file-bad-character"),
        _ => Message::verbatim(words::shorten(english, 400)),
    }
}

/// The catalogues' key for what serde says that it expected.
fn kind_of(expected: &str) -> &'static str {
    match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" => "whole",
        "f32" | "f64" => "number",
        "a boolean" => "flag",
        "a character" => "character",
        "a string" | "a borrowed string" => "text",
        "a sequence" | "a list" => "list",
        _ if ["an array", "a tuple"].iter().any(|start| expected.starts_with(start)) => "list",
        _ if ["struct", "a map", "an object"].iter().any(|start| expected.starts_with(start)) => "object",
        _ => "other",
    }
}
