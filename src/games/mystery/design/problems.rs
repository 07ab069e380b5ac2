//! What can be wrong with a mystery design.

use super::looks;
use crate::{
    engine::{Pos, Problems},
    games::mystery::{Board, CORRIDOR, Category, Design, Floor, Place, RoomId, WALL},
    language::{Arg, message},
};
use std::collections::BTreeMap;

pub fn add_errors(design: &Design, problems: &mut Problems) {
    check_cards(design, problems);
    check_rooms(design, problems);
    let (room, a_room) = (|| design.words.one(Category::Room), || design.words.any(Category::Room));
    for &door in design.doors.iter().filter(|&&door| !design.is_sound(door)) {
        problems.error(message!("mystery-stray-door", at = door.at, a_room = a_room(), room = room()), [door.at]);
    }
    for [a, b] in &design.passages {
        if let Some(name) = [a, b].into_iter().find(|name| design.room_named(name).is_none()) {
            problems.error(message!("mystery-passage-to-nowhere", a_room = a_room(), name), []);
        } else if a == b {
            problems.error(message!("mystery-passage-to-itself", name = a), []);
        }
    }
    for (index, suspect) in design.suspects.iter().enumerate() {
        let (name, start) = (&suspect.name, suspect.start);
        let sharer = design.suspects[..index].iter().find(|other| other.start == start);
        match (design.layout.get(start), sharer) {
            (None, _) => problems.error(message!("mystery-start-off-board", name, start), []),
            (Some(WALL), _) => problems.error(message!("mystery-start-on-wall", name, start), [start]),
            (Some(CORRIDOR), Some(other)) => {
                problems.error(message!("mystery-start-shared", other = &other.name, name, start), [start])
            }
            _ => {}
        }
    }
}

fn check_cards(design: &Design, problems: &mut Problems) {
    problems.require_distinct("card", design.card_names());
    let suspects = design.suspects.len();
    if suspects < 2 {
        problems.error(message!("mystery-too-few-suspects", suspects = design.words.several(Category::Suspect)), []);
    } else if !(2..=suspects).contains(&design.players()) {
        problems.error(message!("mystery-player-range", players = design.players(), suspects), []);
    }
    for (name, photo) in design.cards().filter_map(|(card, name)| Some((name, design.card(card).1?))) {
        problems.require_sound(photo, message!("mystery-whose-picture", name));
    }
    if design.weapons.is_empty() {
        problems.error(message!("mystery-none-of-a-kind", noun = design.words.one(Category::Weapon)), []);
    }
    if design.rooms.is_empty() {
        problems.error(message!("mystery-none-of-a-kind", noun = design.words.one(Category::Room)), []);
    }
    if !(1..=2).contains(&design.rules.dice) {
        problems.error(message!("mystery-dice-range", dice = design.rules.dice), []);
    }
}

fn check_rooms(design: &Design, problems: &mut Problems) {
    let mut cells_by_key: BTreeMap<char, Vec<Pos>> = BTreeMap::new();
    for (pos, key) in design.layout.iter().filter(|&(_, key)| key != CORRIDOR && key != WALL) {
        cells_by_key.entry(key).or_default().push(pos);
    }
    for (index, room) in design.rooms.iter().enumerate() {
        if let Some(twin) = design.rooms[..index].iter().find(|other| other.key == room.key) {
            problems.error(
                message!("mystery-same-key", one = &twin.name, other = &room.name, key = Arg::label(room.key)),
                [],
            );
        } else if cells_by_key.remove(&room.key).is_none() {
            problems.error(message!("mystery-unpainted", name = &room.name), []);
        }
    }
    for (key, cells) in cells_by_key {
        problems.error(
            message!(
                "mystery-unknown-key",
                at = cells[0],
                room = design.words.one(Category::Room),
                key = Arg::label(key)
            ),
            cells,
        );
    }
}

pub fn add_warnings(board: &Board, problems: &mut Problems) {
    add_obstacles(board, problems);
    let design = &board.design;
    looks::warn_of_lookalikes(design, problems);
    for room in &design.rooms {
        let pieces = design.layout.regions(|key| key == room.key);
        if pieces.len() > 1 {
            problems.warning(message!("mystery-in-pieces", name = &room.name, count = pieces.len()), pieces.concat());
        }
    }
}

/// The warnings that can keep a game from ending.
pub fn add_obstacles(board: &Board, problems: &mut Problems) {
    let design = &board.design;
    let groups = Groups::new(board);
    let weight = |group| {
        let rooms = board.rooms().filter(|&room| groups.of(Place::Room(room)) == group).count();
        (rooms + board.starts().filter(|&start| groups.of(start) == group).count(), std::cmp::Reverse(group))
    };
    let has_no_way_in =
        |room: RoomId| board.doorsteps[room.index()].is_empty() && board.passages_from(Place::Room(room)).is_empty();
    // Rooms that no corridor reaches are not the main part, however many they are, unless someone starts there.
    let with_doors = board.rooms().filter(|room| !board.doorsteps[room.index()].is_empty()).map(Place::Room);
    let main = with_doors.chain(board.starts()).map(|place| groups.of(place)).max_by_key(|&group| weight(group));
    for (room, id) in design.rooms.iter().zip(board.rooms()).filter(|&(_, id)| Some(groups.of(Place::Room(id))) != main)
    {
        let message = if has_no_way_in(id) {
            message!("mystery-no-door", name = &room.name)
        } else {
            message!("mystery-cut-off", name = &room.name)
        };
        problems.warning(message, design.cells_of(room.key));
    }
    for (suspect, _) in design.suspects.iter().zip(board.starts()).filter(|&(_, start)| Some(groups.of(start)) != main)
    {
        problems.warning(message!("mystery-start-cut-off", name = &suspect.name), [suspect.start]);
    }
}

/// Which places are joined by corridors, doors and passages. The nodes are the rooms, then the stretches of corridor.
struct Groups {
    node_at: crate::engine::Grid<usize>,
    parents: Vec<usize>,
}

impl Groups {
    fn new(board: &Board) -> Self {
        let stretches = board.plan.regions(|floor| floor == Floor::Corridor);
        let rooms = board.design.rooms.len();
        let mut groups = Self { node_at: board.plan.map(|_| 0), parents: (0..rooms + stretches.len()).collect() };
        for (stretch, node) in stretches.iter().zip(rooms..) {
            for &pos in stretch.iter() {
                groups.node_at[pos] = node;
            }
        }
        for room in board.rooms() {
            let here = Place::Room(room);
            let doorsteps = board.doorsteps[room.index()].iter().map(|&pos| Place::Corridor(pos));
            for there in doorsteps.chain(board.passages_from(here).iter().map(|&other| Place::Room(other))) {
                let (a, b) = (groups.of(here), groups.of(there));
                groups.parents[a.max(b)] = a.min(b);
            }
        }
        groups
    }

    fn of(&self, place: Place) -> usize {
        let mut node = match place {
            Place::Room(room) => room.index(),
            Place::Corridor(pos) => self.node_at[pos],
        };
        while self.parents[node] != node {
            node = self.parents[node];
        }
        node
    }
}
