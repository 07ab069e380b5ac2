//! What differs between two designs, in sentences. A game describes its board; the rest is read from how it is stored.

use crate::{
    engine::{Grid, Pos, words},
    language::{Arg, Message, message},
};
use serde::Serialize;
use serde_json::Value;

/// Longer texts, pictures among them, are only said to have changed.
const LONGEST_QUOTED: usize = 40;
const REWRITTEN: &str = "rewritten_rules";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub message: Message,
    pub cells: Vec<Pos>,
    pub page: usize,
}

impl Difference {
    pub fn new(message: Message, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { message, cells: cells.into_iter().collect(), page: 0 }
    }

    /// `what` starts the sentence.
    pub fn of_layouts(what: Message, before: &Grid<char>, after: &Grid<char>) -> Vec<Self> {
        let (old, new) = (before.size(), after.size());
        let resized = (old != new).then(|| {
            let [was, is] = [old, new].map(|size| format!("{} x {}", size.columns, size.rows));
            Self::new(
                message!("difference-resized", what = what.clone(), was, is),
                new.cells().filter(|&pos| !old.contains(pos)),
            )
        });
        let redrawn = after.iter().filter(|&(pos, key)| before.get(pos).is_some_and(|old| old != key));
        let cells: Vec<_> = redrawn.map(|(pos, _)| pos).collect();
        let text = message!("difference-redrawn", what, cells = Arg::some(cells.iter().map(Arg::label), 5));
        resized.into_iter().chain((!cells.is_empty()).then(|| Self::new(text, cells))).collect()
    }

    /// Of every stored field but those `described` already. `cells_of` is given a list's field and a name in it.
    pub fn of_fields<T: Serialize>(
        [before, after]: [&T; 2],
        described: &[&str],
        cells_of: &dyn Fn(&str, &str) -> Vec<Pos>,
    ) -> Vec<Self> {
        let [before, after] = [before, after].map(|value| {
            let mut value = serde_json::to_value(value).unwrap_or_default();
            if let Some(fields) = value.as_object_mut() {
                fields.retain(|key, _| !described.contains(&key.as_str()));
                // The design that they were written for is no part of this one.
                fields.entry(REWRITTEN).and_modify(|rules| *rules = rules["text"].take());
            }
            value
        });
        let mut walk = Walk { found: Vec::new(), cells_of };
        walk.fields(None, &before, &after, &[]);
        walk.found
    }
}

struct Walk<'a> {
    found: Vec<Difference>,
    cells_of: &'a dyn Fn(&str, &str) -> Vec<Pos>,
}

impl Walk<'_> {
    fn fields(&mut self, owner: Option<&Message>, before: &Value, after: &Value, cells: &[Pos]) {
        let keys = |value: &Value| value.as_object().map_or(Vec::new(), |fields| fields.keys().cloned().collect());
        let added = keys(after).into_iter().filter(|key| before.get(key).is_none());
        for key in keys(before).into_iter().chain(added).filter(|key| before[key] != after[key]) {
            let (old, new, what) = (&before[&key], &after[&key], field_name(owner, &key));
            if key == "rules" {
                self.fields(owner, old, new, cells);
            } else if [old, new].iter().all(|value| value.is_object() || value.is_null()) {
                self.fields(Some(&what), old, new, cells);
            } else if let Some((old, new)) = named(old).zip(named(new)) {
                self.list(&key, &what, &old, &new);
            } else {
                let text = match (quoted(&key, old), quoted(&key, new)) {
                    (Some(old), Some(new)) => message!("difference-changed", what, old, new),
                    (None, Some(new)) if old.is_null() => message!("difference-set", what, new),
                    (Some(old), None) if new.is_null() => message!("difference-unset", what, old),
                    _ => message!("difference-other", what),
                };
                self.found.push(Difference::new(text, cells.iter().copied()));
            }
        }
    }

    fn list(&mut self, key: &str, what: &Message, before: &[(&str, &Value)], after: &[(&str, &Value)]) {
        let (found, cells_of) = (self.found.len(), self.cells_of);
        let said = |name: &str, is_new: bool| {
            Difference::new(
                message!("difference-item", what = what.clone(), name = words::brief(name), is_new),
                cells_of(key, name),
            )
        };
        for &(name, old) in before {
            match after.iter().find(|(other, _)| *other == name) {
                Some(&(_, new)) if old == new => {}
                Some((_, new)) => {
                    self.fields(Some(&Message::verbatim(words::brief(name))), old, new, &cells_of(key, name))
                }
                None => self.found.push(said(name, false)),
            }
        }
        let added = after.iter().filter(|(name, _)| before.iter().all(|(other, _)| other != name));
        self.found.extend(added.map(|(name, _)| said(name, true)));
        if self.found.len() == found {
            self.found.push(Difference::new(message!("difference-order", what = what.clone()), []));
        }
    }
}

/// Keys are English, so one that a catalogue has no name for is spelt out.
fn field_name(owner: Option<&Message>, key: &str) -> Message {
    let mut spelt = key.replace('_', " ");
    if let (None, Some(initial)) = (owner, spelt.get_mut(..1)) {
        initial.make_ascii_uppercase();
    }
    let field = if key == REWRITTEN { message!("rewrite-title") } else { message!("difference-field", key, spelt) };
    match owner {
        Some(owner) => message!("difference-field-of", owner = owner.clone(), field),
        None => field,
    }
}

/// The items of a list in which each has a name. A list that is left out is empty.
fn named(list: &Value) -> Option<Vec<(&str, &Value)>> {
    let items = if list.is_null() { &[][..] } else { list.as_array()? };
    items.iter().map(|item| Some((item.get("name")?.as_str()?, item))).collect()
}

fn quoted(key: &str, value: &Value) -> Option<Message> {
    match value {
        Value::Bool(is_on) => Some(message!("difference-switch", is_on = *is_on)),
        Value::Number(number) => Some(Message::verbatim(number.to_string())),
        Value::String(text) if text.chars().count() <= LONGEST_QUOTED => {
            Some(message!("quoted", text = message!("difference-value", key, text)))
        }
        _ => None,
    }
}
