//! Turns a sheet's codes into rooms, corridors, doors and passages.

use super::{
    cast::distinct_name,
    error::LayoutError,
    exported::SPACES,
    marks::{Dialect, Sign},
    region::Code,
    setup::{Mark, Setup, is_corridor_name},
};
use crate::{
    engine::{Grid, Pos},
    games::mystery::{CORRIDOR, Design, Door, MAX_ROOMS, Room, WALL},
    language::{Arg, Message, message},
};
use std::collections::{BTreeMap, BTreeSet};

/// How many cells a note names.
const PLACES_SHOWN: usize = 12;

/// A door as it was written: where, and between which letters.
struct Marked {
    door: Door,
    written_at: Pos,
    outside: char,
    inside: char,
}

pub fn draw(codes: &Grid<Code>, setup: &Setup, notes: &mut Vec<Message>) -> Result<Design, LayoutError> {
    let dialect = Dialect::of(codes, setup, notes);
    let letters = Grid::from_fn(codes.size(), |pos| codes[pos].letter);
    let signs_at = |pos| dialect.signs(&codes[pos], setup).into_iter().map(move |sign| (pos, sign));
    let mut signs: Vec<_> = codes.size().cells().flat_map(signs_at).collect();
    settle_other_case(&mut signs, codes, dialect, notes);

    let mark = |letter| setup.entry(letter).map_or(Mark::Space, |entry| entry.mark);
    let is_named = |letter| setup.entry(letter).is_some_and(|entry| is_corridor_name(&entry.name));
    let is_arrow_in_a_corridor = |pos: Pos| codes[pos].suffix.contains(['^', '<', '>']) && is_named(letters[pos]);
    let marked = marked_doors(&signs, &letters, |pos| dialect == Dialect::Newer || is_arrow_in_a_corridor(pos));
    let plausible = marked.iter().filter(|door| mark(door.inside) != Mark::Space && door.inside != door.outside);
    // Some set-up files list the corridor as a room, so a room's letter loses only a tie.
    let (in_rooms, in_spaces): (Vec<_>, Vec<_>) =
        plausible.clone().map(|door| door.outside).partition(|&letter| mark(letter) == Mark::Room);
    // Doors between rooms may outnumber those of the corridor, whose name then settles it.
    let (in_room, in_space) = (commonest(in_rooms), commonest(in_spaces));
    let in_room = in_room.filter(|&(room, _)| is_named(room) || !in_space.is_some_and(|(space, _)| is_named(space)));
    let likeliest = [in_room, in_space].into_iter().flatten().max_by_key(|&(_, doors)| doors);
    let exported = setup.is_exported.then_some(SPACES[0].0);
    let corridor = exported.or(likeliest.map(|(letter, _)| letter)).or_else(|| {
        let guess = guess_corridor(&letters, setup)?;
        notes.push(message!("plan-corridor-guessed", letter = Arg::label(guess)));
        Some(guess)
    });
    let with_door: BTreeSet<_> =
        plausible.filter(|door| Some(door.outside) == corridor).map(|door| door.inside).collect();

    let mut design = Design::empty();
    for entry in setup.entries.iter().filter(|entry| Some(entry.letter) != corridor) {
        let is_room = entry.mark == Mark::Room || with_door.contains(&entry.letter);
        match (is_room && ![CORRIDOR, WALL].contains(&entry.letter), letters.values().contains(&entry.letter)) {
            (true, true) if design.rooms.len() == MAX_ROOMS => return Err(LayoutError::TooManyRooms),
            (true, true) => {
                let name = distinct_name(&design, &entry.name, notes);
                design.rooms.push(Room::new(entry.letter, &name));
            }
            (false, true) if setup.is_exported => {}
            (false, true) => {
                notes.push(message!("plan-became-wall", name = &entry.name, letter = Arg::label(entry.letter)))
            }
            (_, false) if entry.mark == Mark::Space => {}
            (_, false) => notes.push(message!("plan-room-without-cells", name = &entry.name)),
        }
    }
    design.layout = letters.map(|letter| match room_of(&design, letter) {
        Some(_) => letter,
        None if Some(letter) == corridor => CORRIDOR,
        None => WALL,
    });
    add_doors(&mut design, &marked, notes);
    let unused = add_passages(&mut design, &signs, notes);
    let unknown = signs.iter().filter(|(_, sign)| *sign == Sign::Unknown).map(|&(pos, _)| pos);
    let ignored: BTreeSet<_> = unknown.chain(unused).collect();
    if !ignored.is_empty() {
        let cells = places(ignored, codes);
        notes.push(message!("plan-marks-ignored", cells));
    }
    Ok(design)
}

fn room_of(design: &Design, letter: char) -> Option<usize> {
    design.rooms.iter().position(|room| room.key == letter)
}

/// “W4 at C3 and CX at F1”.
fn places(cells: impl IntoIterator<Item = Pos>, codes: &Grid<Code>) -> Arg {
    let written = |pos: Pos| {
        let mark = format!("{}{}", codes[pos].letter, codes[pos].suffix);
        message!("plan-mark-at", mark, cell = Arg::label(pos))
    };
    Arg::some(cells.into_iter().map(written), PLACES_SHOWN)
}

/// `WV` is always a door, but `Ku` only on a board with no `KU`, since the small letter may mean something else.
fn settle_other_case(signs: &mut [(Pos, Sign)], codes: &Grid<Code>, dialect: Dialect, notes: &mut Vec<Message>) {
    let are_doors = dialect == Dialect::Newer || !signs.iter().any(|(_, sign)| matches!(sign, Sign::Door(_)));
    let mut read = Vec::new();
    for (pos, sign) in signs {
        if let Sign::DoorInOtherCase(side) = *sign {
            *sign = if are_doors { Sign::Door(side) } else { Sign::Unknown };
            read.extend(are_doors.then_some(*pos));
        }
    }
    if !read.is_empty() {
        notes.push(message!("plan-doors-in-other-case", places = places(read, codes)));
    }
}

fn marked_doors(signs: &[(Pos, Sign)], letters: &Grid<char>, points_in: impl Fn(Pos) -> bool) -> Vec<Marked> {
    let marked = signs.iter().filter_map(|&(pos, sign)| {
        let Sign::Door(side) = sign else { return None };
        let (here, beside) = (letters[pos], letters.get(pos.step(side)).unwrap_or(WALL));
        let (door, outside, inside) = if points_in(pos) {
            (Door { at: pos, facing: side }, here, beside)
        } else {
            (Door { at: pos.step(side), facing: side.opposite() }, beside, here)
        };
        Some(Marked { door, written_at: pos, outside, inside })
    });
    marked.collect()
}

fn add_doors(design: &mut Design, marked: &[Marked], notes: &mut Vec<Message>) {
    let (sound, unsound): (Vec<_>, Vec<_>) = marked.iter().partition(|marked| design.is_sound(marked.door));
    design.doors = sound.iter().map(|marked| marked.door).collect::<BTreeSet<_>>().into_iter().collect();
    if !unsound.is_empty() {
        let places = Arg::some(unsound.iter().map(|marked| Arg::label(marked.written_at)), PLACES_SHOWN);
        notes.push(message!("plan-doors-dropped", count = unsound.len(), places));
    }
}

/// Returns the cells whose mark does not lead from one room to another.
fn add_passages(design: &mut Design, signs: &[(Pos, Sign)], notes: &mut Vec<Message>) -> Vec<Pos> {
    let (mut marked, mut unused) = (BTreeSet::new(), Vec::new());
    for &(pos, sign) in signs {
        let Sign::Passage(letter) = sign else { continue };
        match design.room_at(pos).zip(room_of(design, letter)).filter(|(from, to)| from != to) {
            Some(ends) => _ = marked.insert(ends),
            None => unused.push(pos),
        }
    }
    let name = |room: usize| design.rooms[room].name.clone();
    for &(from, to) in marked.iter().filter(|&&(from, to)| !marked.contains(&(to, from))) {
        let (from, to) = (name(from), name(to));
        notes.push(message!("plan-one-way-passage", from, to));
    }
    let passages: BTreeSet<_> = marked.iter().map(|&(a, b)| [a.min(b), a.max(b)]).collect();
    design.passages = passages.into_iter().map(|ends| ends.map(name)).collect();
    unused
}

/// With its count.
fn commonest(letters: impl IntoIterator<Item = char>) -> Option<(char, usize)> {
    let mut counts = BTreeMap::<char, usize>::new();
    for letter in letters.into_iter().filter(|&letter| letter != WALL) {
        *counts.entry(letter).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count)
}

fn guess_corridor(letters: &Grid<char>, setup: &Setup) -> Option<char> {
    let spaces = setup.entries.iter().filter(|entry| entry.mark != Mark::Room);
    let named = spaces.clone().find(|entry| is_corridor_name(&entry.name));
    let is_space = |letter: &char| spaces.clone().any(|entry| entry.letter == *letter);
    named.map(|entry| entry.letter).or_else(|| Some(commonest(letters.values().iter().copied().filter(is_space))?.0))
}
