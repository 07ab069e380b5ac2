//! Turns a sheet's codes into rooms, corridors, doors and passages.

use super::{
    region::Code,
    setup::{Mark, Setup},
};
use crate::{
    engine::{Grid, Pos, Side, words},
    games::mystery::{CORRIDOR, Design, Door, MAX_ROOMS, Room, WALL},
};
use std::collections::{BTreeMap, BTreeSet};

pub const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
const OLDER_ARROWS: [char; 4] = ['U', 'R', 'D', 'L'];

/// A door as it was written: where, and between which letters.
struct Marked {
    door: Door,
    written_at: Pos,
    outside: char,
    inside: char,
}

pub fn draw(codes: &Grid<Code>, setup: &Setup, notes: &mut Vec<String>) -> Result<Design, String> {
    let is_newer = setup.is_newer || codes.values().iter().any(|code| code.suffix.contains('*'));
    let letters = Grid::from_fn(codes.size(), |pos| codes[pos].letter);
    let mark = |letter| setup.entry(letter).map_or(Mark::Space, |entry| entry.mark);
    let marked = marked_doors(codes, &letters, is_newer);
    let plausible = marked.iter().filter(|door| mark(door.inside) != Mark::Space && door.inside != door.outside);
    // Some set-up files list the corridor as a room, so a room's letter loses only a tie.
    let (in_rooms, in_spaces): (Vec<_>, Vec<_>) =
        plausible.clone().map(|door| door.outside).partition(|&letter| mark(letter) == Mark::Room);
    let likeliest = [in_rooms, in_spaces].into_iter().filter_map(commonest).max_by_key(|&(_, doors)| doors);
    let corridor = likeliest.map(|(letter, _)| letter).or_else(|| {
        let guess = guess_corridor(&letters, setup)?;
        notes.push(format!("No door shows which letter is the corridor; {guess} was taken for it."));
        Some(guess)
    });
    let with_door: BTreeSet<_> =
        plausible.filter(|door| Some(door.outside) == corridor).map(|door| door.inside).collect();

    let mut design = Design::empty();
    for entry in setup.entries.iter().filter(|entry| Some(entry.letter) != corridor) {
        let is_room = entry.mark == Mark::Room || with_door.contains(&entry.letter);
        match (is_room && ![CORRIDOR, WALL].contains(&entry.letter), letters.values().contains(&entry.letter)) {
            (true, true) if design.rooms.len() == MAX_ROOMS => {
                return Err(format!("it has too many rooms; the limit is {MAX_ROOMS}"));
            }
            (true, true) => {
                let name = design.unused_name(&entry.name);
                notes.extend(
                    (name != entry.name).then(|| format!("A second room called {} became {name}.", entry.name)),
                );
                design.rooms.push(Room { key: entry.letter, name, floor: None });
            }
            (true, false) => notes.push(format!("{} has no cell, and was dropped.", entry.name)),
            (false, true) => notes.push(format!("{} ({}) became wall.", entry.name, entry.letter)),
            (false, false) => {}
        }
    }
    let room_of = |design: &Design, letter| design.rooms.iter().position(|room| room.key == letter);
    design.layout = letters.map(|letter| match room_of(&design, letter) {
        Some(_) => letter,
        None if Some(letter) == corridor => CORRIDOR,
        None => WALL,
    });

    let (sound, unsound): (Vec<_>, Vec<_>) =
        marked.iter().partition(|marked| design.room_behind(marked.door).is_some());
    design.doors = sound.iter().map(|marked| marked.door).collect::<BTreeSet<_>>().into_iter().collect();
    if !unsound.is_empty() {
        let places = words::list(unsound.iter().take(20).map(|marked| marked.written_at));
        notes.push(format!(
            "Dropped {} that did not join a corridor to a room: at {places}.",
            words::count(unsound.len(), "door mark")
        ));
    }
    let ends = |code: &Code| room_of(&design, code.letter).zip(room_of(&design, code.suffix.chars().next()?));
    let passages: BTreeSet<_> =
        codes.values().iter().filter(|_| is_newer).filter_map(ends).map(|(a, b)| (a.min(b), a.max(b))).collect();
    passages.into_iter().filter(|(a, b)| a != b).for_each(|(a, b)| design.toggle_passage(a, b));
    Ok(design)
}

fn marked_doors(codes: &Grid<Code>, letters: &Grid<char>, is_newer: bool) -> Vec<Marked> {
    let mut marked = Vec::new();
    for (pos, letter) in letters.iter() {
        let suffix = &codes[pos].suffix;
        for side in Side::ALL {
            let beside = letters.get(pos.step(side)).unwrap_or(WALL);
            if is_newer && suffix.contains(ARROWS[side as usize]) {
                marked.push(Marked {
                    door: Door { at: pos, facing: side },
                    written_at: pos,
                    outside: letter,
                    inside: beside,
                });
            } else if !is_newer && suffix.starts_with(OLDER_ARROWS[side as usize]) {
                let door = Door { at: pos.step(side), facing: side.opposite() };
                marked.push(Marked { door, written_at: pos, outside: beside, inside: letter });
            }
        }
    }
    marked
}

/// With its count.
fn commonest(letters: impl IntoIterator<Item = char>) -> Option<(char, usize)> {
    let mut counts = BTreeMap::<char, usize>::new();
    letters.into_iter().filter(|&letter| letter != WALL).for_each(|letter| *counts.entry(letter).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count)
}

fn guess_corridor(letters: &Grid<char>, setup: &Setup) -> Option<char> {
    let spaces = setup.entries.iter().filter(|entry| entry.mark != Mark::Room);
    let named = spaces.clone().find(|entry| {
        ["walk", "corridor", "hallway", "path"].iter().any(|word| entry.name.to_lowercase().contains(word))
    });
    let is_space = |letter: &char| spaces.clone().any(|entry| entry.letter == *letter);
    named.map(|entry| entry.letter).or_else(|| Some(commonest(letters.values().iter().copied().filter(is_space))?.0))
}
