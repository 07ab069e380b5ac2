//! Writes a design in the newer dialect.

use super::{
    exported::{Exported, one_line},
    marks::ARROWS,
};
use crate::{
    engine::Grid,
    games::{
        Noted,
        mystery::{
            CORRIDOR, Design,
            design::{Rules, edit::ROOM_KEYS},
        },
    },
    language::{Arg, Message, message},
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
            notes.push(message!("loses-door", cell = Arg::label(door.at)));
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
            notes.push(message!("loses-passage", from = a, to = b));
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
    Noted { value: Sheet { layout, setup: setup.to_text() }, notes }
}

fn losses(design: &Design) -> Vec<Message> {
    let losses = [
        (!design.title.is_empty(), message!("loses-title")),
        (design.rules != Rules::default(), message!("loses-players-and-dice")),
        (design.card_names().any(|name| one_line(name) != name), message!("loses-line-breaks")),
        (design.rooms.iter().any(|room| room.floor.is_some()), message!("loses-floors")),
        (design.rooms.iter().any(|room| room.furniture.is_some()), message!("loses-furniture")),
        (design.weapons.iter().any(|weapon| weapon.icon.is_some()), message!("loses-weapon-icons")),
        (design.cards().any(|(card, _)| design.card(card).1.is_some()), message!("loses-pictures")),
        (!design.story.is_empty(), message!("loses-story")),
        (design.rewritten_rules.is_some(), message!("loses-rewritten-rules")),
        (design.words != Default::default(), message!("loses-own-words")),
    ];
    losses.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss)).collect()
}
