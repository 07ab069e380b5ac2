//! What differs between two designs, in sentences. A game describes its board; the rest is read from how it is stored.

use crate::engine::{Grid, Pos, words};
use serde::Serialize;
use serde_json::Value;

/// Longer texts, pictures among them, are only said to have changed.
const LONGEST_QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub text: String,
    pub cells: Vec<Pos>,
    pub page: usize,
}

impl Difference {
    pub fn new(text: impl AsRef<str>, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { text: words::capitalise(text.as_ref()), cells: cells.into_iter().collect(), page: 0 }
    }

    /// `what` starts the sentence.
    pub fn of_layouts(what: &str, before: &Grid<char>, after: &Grid<char>) -> Vec<Self> {
        let (old, new) = (before.size(), after.size());
        let resized = (old != new).then(|| {
            let text = format!("{what} was {} x {}, and is {} x {}.", old.columns, old.rows, new.columns, new.rows);
            Self::new(text, new.cells().filter(|&pos| !old.contains(pos)))
        });
        let redrawn = after.iter().filter(|&(pos, key)| before.get(pos).is_some_and(|old| old != key));
        let cells: Vec<_> = redrawn.map(|(pos, _)| pos).collect();
        let text = format!("{what} differs on {}.", words::list_some(&cells, 5));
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
            }
            value
        });
        let mut walk = Walk { found: Vec::new(), cells_of };
        walk.fields("", &before, &after, &[]);
        walk.found
    }
}

struct Walk<'a> {
    found: Vec<Difference>,
    cells_of: &'a dyn Fn(&str, &str) -> Vec<Pos>,
}

impl Walk<'_> {
    /// `owner` is empty, or ends in a colon and a space.
    fn fields(&mut self, owner: &str, before: &Value, after: &Value, cells: &[Pos]) {
        let keys = |value: &Value| value.as_object().map_or(Vec::new(), |fields| fields.keys().cloned().collect());
        let added = keys(after).into_iter().filter(|key| before.get(key).is_none());
        for key in keys(before).into_iter().chain(added).filter(|key| before[key] != after[key]) {
            let (old, new, what) = (&before[&key], &after[&key], format!("{owner}{}", in_words(&key)));
            if key == "rules" {
                self.fields(owner, old, new, cells);
            } else if [old, new].iter().all(|value| value.is_object() || value.is_null()) {
                self.fields(&format!("{what}: "), old, new, cells);
            } else if let Some((old, new)) = named(old).zip(named(new)) {
                self.list(&key, &what, &old, &new);
            } else {
                let text = match (quoted(old), quoted(new)) {
                    (Some(old), Some(new)) => format!("{what} changed from {old} to {new}."),
                    (None, Some(new)) if old.is_null() => format!("{what} changed to {new}."),
                    (Some(old), None) if new.is_null() => format!("{what} changed from {old} to the usual."),
                    _ => format!("{what} changed."),
                };
                self.found.push(Difference::new(text, cells.iter().copied()));
            }
        }
    }

    fn list(&mut self, key: &str, what: &str, before: &[(&str, &Value)], after: &[(&str, &Value)]) {
        let (found, cells_of) = (self.found.len(), self.cells_of);
        let said = |name: &str, how| {
            Difference::new(format!("{what}: “{}” is {how}.", words::brief(name)), cells_of(key, name))
        };
        for &(name, old) in before {
            match after.iter().find(|(other, _)| *other == name) {
                Some(&(_, new)) if old == new => {}
                Some((_, new)) => self.fields(&format!("{}: ", words::brief(name)), old, new, &cells_of(key, name)),
                None => self.found.push(said(name, "gone")),
            }
        }
        let added = after.iter().filter(|(name, _)| before.iter().all(|(other, _)| other != name));
        self.found.extend(added.map(|(name, _)| said(name, "new")));
        if self.found.len() == found {
            self.found.push(Difference::new(format!("{what}: the order changed."), []));
        }
    }
}

fn in_words(key: &str) -> String {
    if key == "do" { "what it does".into() } else { key.replace('_', " ") }
}

/// The items of a list in which each has a name. A list that is left out is empty.
fn named(list: &Value) -> Option<Vec<(&str, &Value)>> {
    let items = if list.is_null() { &[][..] } else { list.as_array()? };
    items.iter().map(|item| Some((item.get("name")?.as_str()?, item))).collect()
}

fn quoted(value: &Value) -> Option<String> {
    match value {
        Value::Bool(is_on) => Some(if *is_on { "on" } else { "off" }.into()),
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) if text.chars().count() <= LONGEST_QUOTED => Some(format!("“{text}”")),
        _ => None,
    }
}
