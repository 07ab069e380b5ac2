//! Takes the people and weapons from a set-up file, which have no fixed form, and fills in the rest.

use super::setup::Setup;
use crate::{
    engine::{Colour, Pos, words},
    games::mystery::{
        CORRIDOR, Design, MAX_SUSPECTS, MAX_WEAPONS, Suspect,
        design::{STANDARD_SUSPECTS, STANDARD_WEAPONS},
    },
};

const COLOURS: [(&str, u32); 14] = [
    ("red", 0xd64541),
    ("yellow", 0xe8b923),
    ("white", 0xf4f1ea),
    ("blue", 0x2f74d0),
    ("purple", 0x8e5bc7),
    ("green", 0x3a9d55),
    ("orange", 0xee8434),
    ("pink", 0xe876ae),
    ("magenta", 0xc73fae),
    ("cyan", 0x2bb8cf),
    ("brown", 0x8a5a35),
    ("black", 0x2f2f35),
    ("gray", 0x8b9099),
    ("grey", 0x8b9099),
];

pub fn fill(design: &mut Design, setup: &Setup, notes: &mut Vec<String>) {
    for (listed, limit, what) in
        [(setup.people.len(), MAX_SUSPECTS, "people"), (setup.weapons.len(), MAX_WEAPONS, "weapons")]
    {
        notes.extend((listed > limit).then(|| format!("Only the first {limit} {what} were kept, which is the limit.")));
    }
    let mut unplaced = Vec::new();
    for (name, details) in setup.people.iter().take(MAX_SUSPECTS) {
        let start = start(design, details);
        unplaced.extend(start.is_none().then_some(design.suspects.len()));
        // Those without a start wait off the board until everyone with one is placed.
        let start = start.unwrap_or(Pos::new(-1, -1));
        design.suspects.push(Suspect {
            name: design.unused_name(name),
            start,
            colour: details.iter().find_map(|field| colour(field)),
        });
    }
    for &index in &unplaced {
        design.suspects[index].start = design.free_start();
    }
    if !unplaced.is_empty() {
        notes.push(format!(
            "Starts were chosen for {}.",
            words::list(unplaced.iter().map(|&index| &design.suspects[index].name))
        ));
    }
    if design.suspects.len() < 2 {
        STANDARD_SUSPECTS.iter().skip(design.suspects.len()).for_each(|name| design.add_suspect(name));
        notes.push("The standard suspects were added, with spread-out starts.".into());
    }
    setup.weapons.iter().take(MAX_WEAPONS).for_each(|name| design.add_weapon(name));
    if design.weapons.is_empty() {
        STANDARD_WEAPONS.iter().for_each(|name| design.add_weapon(name));
        notes.push("The standard weapons were added.".into());
    }
}

fn numbers(field: &str) -> Option<Vec<u16>> {
    field.trim_matches(['(', ')']).split_whitespace().map(|word| word.parse::<u16>().ok()).collect()
}

/// A row and a column, counted from 0, or a room's name; it must be somewhere that a pawn can stand.
fn start(design: &Design, details: &[String]) -> Option<Pos> {
    let coordinates: Vec<_> =
        details.iter().filter_map(|field| numbers(field)).filter(|numbers| numbers.len() <= 2).flatten().collect();
    let pos = match coordinates[..] {
        [row, column] | [_, _, _, row, column] => Pos::new(column.into(), row.into()),
        _ => design.cells_of(design.rooms[details.iter().find_map(|field| design.room_named(field))?].key).next()?,
    };
    let is_free = design.layout.get(pos) == Some(CORRIDOR) && design.suspects.iter().all(|other| other.start != pos);
    (is_free || design.room_at(pos).is_some()).then_some(pos)
}

fn colour(field: &str) -> Option<Colour> {
    let named = COLOURS.iter().find(|(name, _)| field.eq_ignore_ascii_case(name)).map(|&(_, rgb)| Colour::hex(rgb));
    named.or_else(|| Colour::try_from(field.to_owned()).ok()).or_else(|| match numbers(field)?[..] {
        [red, green, blue] => {
            Some(Colour([red.try_into().ok()?, green.try_into().ok()?, blue.try_into().ok()?, u8::MAX]))
        }
        _ => None,
    })
}
