//! Writes a design in the newer dialect.

use super::{
    exported::{Exported, one_line},
    marks::ARROWS,
};
use crate::{
    engine::{Grid, words},
    games::{
        Noted,
        mystery::{
            CORRIDOR, Design,
            design::{Rules, edit::ROOM_KEYS},
        },
    },
};

pub struct Sheet {
    pub layout: String,
    pub setup: String,
}

pub fn write(design: &Design) -> Noted<Sheet> {
    let mut notes = losses(design);
    // W and X are the corridor and the wall, and v is an arrow.
    let mut spare = ROOM_KEYS.chars().filter(|&key| design.rooms.iter().all(|room| room.key != key));
    let letters: Vec<_> = design
        .rooms
        .iter()
        .map(|room| if ROOM_KEYS.contains(room.key) { room.key } else { spare.next().unwrap_or(room.key) })
        .collect();
    let mut cells = Grid::from_fn(design.layout.size(), |pos| match design.room_at(pos) {
        Some(room) => letters[room].to_string(),
        None if design.layout[pos] == CORRIDOR => "W".into(),
        None => "X".into(),
    });
    for &door in &design.doors {
        let arrow = ARROWS[door.facing as usize];
        if !design.is_sound(door) {
            notes.push(format!("The door at {} leads to no room, and is left out.", door.at));
        } else if !cells[door.at].contains(arrow) {
            cells[door.at].push(arrow);
        }
    }
    let mut mark = |room: usize, suffix: char, middle: bool| {
        let plain: Vec<_> = design.cells_of(design.rooms[room].key).filter(|&pos| cells[pos].len() == 1).collect();
        plain.get(if middle { plain.len() / 2 } else { 0 }).map(|&pos| cells[pos].push(suffix)).is_some()
    };
    for [a, b] in &design.passages {
        let ends = design.room_named(a).zip(design.room_named(b));
        if !ends.is_some_and(|(a, b)| mark(a, letters[b], false) | mark(b, letters[a], false)) {
            notes.push(format!("The passage from {a} to {b} has no free cell to be marked on, and is left out."));
        }
    }
    for room in 0..design.rooms.len() {
        mark(room, '*', true);
        mark(room, '#', true);
    }
    let layout = cells.rows().map(|row| row.join(",") + "\n").collect();

    let setup = Exported {
        rooms: design.rooms.iter().zip(letters).map(|(room, letter)| (letter, room.name.clone())).collect(),
        people: design.suspects.clone(),
        weapons: design.weapons.iter().map(|weapon| weapon.name.clone()).collect(),
    };
    Noted { value: Sheet { layout, setup: setup.to_text() }, notes: notes.into_iter().map(Into::into).collect() }
}

fn losses(design: &Design) -> Vec<String> {
    words::those_that_apply(&[
        (!design.title.is_empty(), "The title is left out."),
        (design.rules != Rules::default(), "The numbers of players and dice are left out."),
        (design.card_names().any(|name| one_line(name) != name), "Names lose line breaks, and blanks at their ends."),
        (design.rooms.iter().any(|room| room.floor.is_some()), "Floors are left out."),
        (design.rooms.iter().any(|room| room.furniture.is_some()), "Furniture is left out."),
        (design.weapons.iter().any(|weapon| weapon.icon.is_some()), "The weapons' icons are left out."),
        (design.cards().any(|(card, _)| design.card(card).1.is_some()), "Your pictures are left out."),
        (!design.story.is_empty(), "The story is left out."),
        (design.words != Default::default(), "Your own words for suspect, weapon and room are left out."),
    ])
}
