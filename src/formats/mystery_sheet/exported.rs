//! The set-up file in the one form that Gridsmith writes.
//!
//! A file in exactly this form is read with no guess, so that any name comes back as it was, and an export may replace it.

use super::lines::{self, needs_guard, unguard};
use crate::{
    engine::{Colour, Pos},
    games::mystery::Suspect,
};

pub const SPACES: [(char, &str); 2] = [('W', "Walkway"), ('X', "Unused")];

#[derive(Default)]
pub struct Exported {
    pub rooms: Vec<(char, String)>,
    pub people: Vec<Suspect>,
    pub weapons: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    /// Version 1.0 quoted only names with a separator or a quote in them.
    Least,
    /// Also names that would be lost once someone has edited the file.
    Safe,
}

impl Exported {
    pub fn to_text(&self) -> String {
        self.written(Quoting::Safe)
    }

    fn written(&self, quoting: Quoting) -> String {
        let field = |name: &str| field(name, quoting);
        let rooms = self.rooms.iter().map(|(letter, name)| format!("Room, {}, {letter}\n", field(name)));
        let spaces = SPACES.map(|(letter, name)| format!("Space, {name}, {letter}\n"));
        let people = self.people.iter().map(|Suspect { name, start, colour, .. }| {
            let colour = colour.map_or("default".into(), String::from);
            format!("Player, {}, {colour}, {}, {}\n", field(name), start.row, start.column)
        });
        let weapons = self.weapons.iter().map(|name| format!("Weapon, {}\n", field(name)));
        rooms.chain(spaces).chain(people).chain(weapons).collect()
    }
}

/// `None` unless writing what was read gives the same text.
pub fn read(text: &str) -> Option<Exported> {
    let mut file = Exported::default();
    for line in text.lines() {
        // No line has this many commas outside quotes, and a huge one is not cut up to find that out.
        if line.split('"').step_by(2).flat_map(|part| part.matches(',')).nth(4).is_some() {
            return None;
        }
        let fields = lines::split(line, Some(','));
        match fields.iter().map(|field| unguard(&field.text)).collect::<Vec<_>>()[..] {
            ["Room", name, letter] => file.rooms.push((letter.parse().ok()?, name.to_owned())),
            ["Space", _, _] => {}
            ["Player", name, colour, row, column] => file.people.push(Suspect {
                name: name.to_owned(),
                start: Pos::new(column.parse::<u16>().ok()?.into(), row.parse::<u16>().ok()?.into()),
                colour: Colour::try_from(colour.to_owned()).ok(),
                picture: None,
            }),
            ["Weapon", name] => file.weapons.push(name.to_owned()),
            _ => return None,
        }
    }
    [Quoting::Safe, Quoting::Least].into_iter().any(|quoting| file.written(quoting) == text).then_some(file)
}

/// The name as a set-up file can hold it.
pub fn one_line(name: &str) -> String {
    name.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').replace(['\r', '\n'], " ")
}

/// A name as one field that stays text in a spreadsheet.
fn field(name: &str, quoting: Quoting) -> String {
    let name = one_line(name);
    let name = if needs_guard(&name) { format!("'{name}") } else { name };
    let is_fragile = quoting == Quoting::Safe && (name.is_empty() || name.contains("//") || name.contains('|'));
    if is_fragile || name.contains([',', ';', '\t', '"']) { format!("\"{}\"", name.replace('"', "\"\"")) } else { name }
}

/// Whether these bytes are a set-up file exactly as this or an earlier release writes one.
pub fn is_exported_setup(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).ok().and_then(read).is_some()
}
