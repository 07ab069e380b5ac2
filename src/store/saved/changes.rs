//! The `changes` that end a large saved game, so that a move costs one line and not the whole file.

use super::script::Script;
use crate::{engine::SharingPhotos, language::message};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny},
};
use serde_json::{Value, value::RawValue};
use std::{borrow::Cow, collections::BTreeMap};

/// Of all the changes in a file.
pub const MAX_BYTES: usize = 2 << 20;
/// No formatter lays a field out like this, so what follows it has a change to a line.
const OPENING: &str = ",\n\"changes\":[\n";
/// It begins with an empty change, so that every line ends in a comma and none is written twice.
pub const CLOSING: &str = "{}]}\n";
/// This bounds how deep changes can nest a value.
const LONGEST_POINTER: usize = 200;
const CHANGING: [&str; 4] = ["seats", "actions", "record", "hosting"];

/// Edits by their JSON pointers. Their order does not matter.
#[derive(Default, Serialize, Deserialize)]
pub struct Change(BTreeMap<String, Edit>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Edit {
    Set(Value),
    Remove,
    /// So many items of a list stay, and these follow.
    After(usize, Vec<Value>),
}

impl Change {
    pub(super) fn note_script(&mut self, pointer: String, old: &Script, new: &Script) {
        if old != new {
            let kept = new.shared_with(old);
            self.0.insert(pointer, Edit::After(kept, new.after(kept).map(|action| action.as_str().into()).collect()));
        }
    }

    /// Any photo that differs must be one of the design's, since only a reference to it is written.
    pub(super) fn note<T: Serialize>(&mut self, pointer: &str, old: &T, new: &T) -> Option<()> {
        let _sharing = SharingPhotos::begin();
        serde_json::to_writer(std::io::sink(), &(old, new)).ok()?;
        self.compare(pointer, &serde_json::to_value(old).ok()?, &serde_json::to_value(new).ok()?);
        Some(())
    }

    fn compare(&mut self, pointer: &str, old: &Value, new: &Value) {
        match (old, new) {
            _ if old == new => {}
            (Value::Object(old), Value::Object(new)) => {
                let gone = old.keys().filter(|key| !new.contains_key(*key));
                self.0.extend(gone.map(|key| (format!("{pointer}/{key}"), Edit::Remove)));
                for (key, new) in new {
                    let pointer = format!("{pointer}/{key}");
                    match old.get(key) {
                        Some(old) => self.compare(&pointer, old, new),
                        None => drop(self.0.insert(pointer, Edit::Set(new.clone()))),
                    }
                }
            }
            (Value::Array(old), Value::Array(new)) => {
                for (index, (old, new)) in old.iter().zip(new).enumerate() {
                    self.compare(&format!("{pointer}/{index}"), old, new);
                }
                if old.len() != new.len() {
                    let kept = old.len().min(new.len());
                    self.0.insert(pointer.into(), Edit::After(kept, new[kept..].to_vec()));
                }
            }
            _ => drop(self.0.insert(pointer.into(), Edit::Set(new.clone()))),
        }
    }

    /// Empty if nothing has changed. It is ASCII, so that a file which is cut anywhere is still Unicode.
    pub(super) fn line(&self) -> Option<String> {
        if self.0.is_empty() {
            return Some(String::new());
        }
        let mut line = String::new();
        for unit in serde_json::to_string(self).ok()?.encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii() => line.push(byte.into()),
                _ => line.push_str(&format!("\\u{unit:04x}")),
            }
        }
        Some(line + ",\n")
    }

    fn apply(self, file: &mut Value) -> Option<()> {
        self.0.into_iter().try_for_each(|(pointer, edit)| {
            (pointer.len() <= LONGEST_POINTER && CHANGING.contains(&pointer.split('/').nth(1)?)).then_some(())?;
            let (parent, key) = pointer.rsplit_once('/')?;
            match (edit, file.pointer_mut(parent)?) {
                (Edit::Set(value), Value::Object(fields)) => drop(fields.insert(key.into(), value)),
                (Edit::Set(value), _) => *file.pointer_mut(&pointer)? = value,
                (Edit::Remove, parent) => drop(parent.as_object_mut()?.shift_remove(key)?),
                (Edit::After(kept, more), _) => {
                    let items = file.pointer_mut(&pointer)?.as_array_mut().filter(|items| kept <= items.len())?;
                    items.splice(kept.., more);
                }
            }
            Some(())
        })
    }
}

/// A whole saved game, followed by these lines.
pub fn joined(game: &str, lines: &str) -> String {
    let fields = game.trim_end().strip_suffix('}').unwrap_or(game).trim_end();
    [fields, OPENING, lines, CLOSING].concat()
}

/// The text without a last change that was being written when the power failed, or when the file was copied.
pub(in crate::store) fn mended(text: &str) -> Cow<'_, str> {
    let is_json = |text: &str| serde_json::from_str::<IgnoredAny>(text).is_ok();
    let is_whole = |line: &&str| line.starts_with('{') && line.strip_suffix(",\n").is_some_and(is_json);
    let Some((_, lines)) = text.split_once(OPENING) else { return text.into() };
    let rest = &lines[lines.split_inclusive('\n').take_while(is_whole).map(str::len).sum()..];
    // A bad line before a good one is damage, and must be told of.
    let is_last = rest.starts_with(CLOSING) || !rest.split_inclusive('\n').any(|line| is_whole(&line));
    if rest != CLOSING && is_last && !is_json(text) {
        [&text[..text.len() - rest.len()], CLOSING].concat().into()
    } else {
        text.into()
    }
}

/// Reads the field only for whether it is there, and within its limit.
pub(super) fn are_present<'de, D: Deserializer<'de>>(from: D) -> Result<bool, D::Error> {
    // A formatter may have spread them out.
    let bytes = Box::<RawValue>::deserialize(from)?.get().bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let too_many = || D::Error::custom(message!("file-too-many", limit = format!("{} MiB", MAX_BYTES >> 20)));
    (bytes <= MAX_BYTES + CLOSING.len()).then_some(true).ok_or_else(too_many)
}

/// Takes a file's changes out of it, and makes them. The error is the place of one that does not fit, from 0.
pub(in crate::store) fn apply_all(file: &mut Value) -> Result<(), usize> {
    match file.as_object_mut().and_then(|fields| fields.shift_remove("changes")) {
        None => Ok(()),
        Some(Value::Array(changes)) => changes.into_iter().enumerate().try_for_each(|(place, change)| {
            serde_json::from_value::<Change>(change).ok().and_then(|change| change.apply(file)).ok_or(place)
        }),
        Some(_) => Err(0),
    }
}

/// The line of the change at this place, as we lay them out.
pub(super) fn line_of(text: &str, place: usize) -> usize {
    let before = text.rsplit_once("\"changes\"").map_or("", |(before, _)| before);
    before.matches('\n').count() + 2 + place
}
