//! Changes to a mystery design that must keep it consistent.

use crate::{
    engine::{Area, Cells, Editable, Offset, Pos, Refusal, Size, TurnSeconds, common_fields, words},
    games::mystery::{CORRIDOR, Design, Door, MAX_ROOMS, Room, Suspect, WALL, Weapon},
    language::message,
};
use serde::{Deserialize, Serialize};

/// The keys that new rooms are given.
pub const ROOM_KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUYZabcdefghijklmnopqrstu";

#[derive(Serialize, Deserialize)]
pub struct Clip {
    cells: Vec<(Pos, char)>,
    /// The doors into those cells.
    doors: Vec<Door>,
    rooms: Vec<Room>,
}

impl Design {
    /// Paints cells, and takes away the doors that this leaves without the corridor or the rooms that they joined.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = (Pos, char)>) {
        let joins = |design: &Self, door| [design.room_behind(door).is_some(), design.rooms_joined(door).is_some()];
        let before: Vec<_> = self.doors.iter().map(|&door| (door, joins(self, door))).collect();
        for (pos, key) in cells {
            self.layout.set(pos, key);
        }
        let kept = before.into_iter().filter(|&(door, joined)| joined == [false; 2] || joined == joins(self, door));
        self.doors = kept.map(|(door, _)| door).collect();
    }

    /// Keeps the top left corner in place. A room that falls off goes, and a start that does moves to a free cell.
    pub fn resize(&mut self, size: Size) {
        let before = self.layout.clone();
        self.layout = before.resized(size, CORRIDOR);
        for index in (0..self.rooms.len()).rev() {
            let key = self.rooms[index].key;
            if before.values().contains(&key) && !self.layout.values().contains(&key) {
                self.remove_room(index);
            }
        }
        self.doors.retain(|door| size.contains(door.at) && size.contains(door.inside()));
        for index in 0..self.suspects.len() {
            if !size.contains(self.suspects[index].start) {
                self.suspects[index].start = self.free_start();
            }
        }
    }

    /// Leaves a bare floor, with the suspects and weapons still listed.
    pub fn clear(&mut self) {
        self.layout.values_mut().fill(CORRIDOR);
        self.doors.clear();
        self.rooms.clear();
        self.passages.clear();
    }

    pub fn add_door(&mut self, door: Door) {
        if !self.doors.contains(&door) {
            self.doors.insert(self.doors.partition_point(|other| *other < door), door);
        }
    }

    /// Adds a passage between two rooms, or takes away the one that is there.
    pub fn toggle_passage(&mut self, a: usize, b: usize) {
        let ends = [a, b].map(|room| self.rooms[room].name.clone());
        let before = self.passages.len();
        self.passages.retain(|passage| !ends.iter().all(|end| passage.contains(end)));
        if self.passages.len() == before {
            self.passages.push(ends);
        }
    }

    pub fn has_card(&self, name: &str) -> bool {
        self.card_names().any(|other| other.trim() == name.trim())
    }

    pub fn unused_name(&self, stem: &str) -> String {
        words::unused_name(stem, |name| self.has_card(name))
    }

    fn unused_key(&self) -> Option<char> {
        ROOM_KEYS
            .chars()
            .find(|key| self.rooms.iter().all(|room| room.key != *key) && !self.layout.values().contains(key))
    }

    /// Lists a room under a free key and name, if there is space for one, and returns the key.
    pub fn add_room(&mut self, like: &Room) -> Option<char> {
        let key = self.unused_key().filter(|_| self.rooms.len() < MAX_ROOMS)?;
        self.rooms.push(Room { key, name: self.unused_name(&like.name), ..like.clone() });
        Some(key)
    }

    pub fn rename_room(&mut self, index: usize, name: &str) {
        let old = std::mem::replace(&mut self.rooms[index].name, name.to_owned());
        for end in self.passages.iter_mut().flatten().filter(|end| **end == old) {
            name.clone_into(end);
        }
    }

    pub fn remove_room(&mut self, index: usize) {
        let cells: Vec<_> = self.layout.size().cells().filter(|&pos| self.room_at(pos) == Some(index)).collect();
        self.paint(cells.into_iter().map(|pos| (pos, CORRIDOR)));
        let gone = self.rooms.remove(index);
        self.passages.retain(|passage| !passage.contains(&gone.name));
    }

    pub fn add_suspect(&mut self, name: &str) {
        self.suspects.push(Suspect::new(&self.unused_name(name), self.free_start()));
    }

    pub fn remove_suspect(&mut self, index: usize) {
        self.suspects.remove(index);
        self.rules.players = self.rules.players.map(|players| players.min(self.suspects.len()).max(2));
    }

    pub fn add_weapon(&mut self, name: &str) {
        self.weapons.push(Weapon::new(&self.unused_name(name)));
    }

    /// A cell of the main corridor that is as far as can be from the other starts and is no doorstep.
    pub fn free_start(&self) -> Pos {
        let doorsteps: Cells = self.doors.iter().map(|door| door.at).collect();
        let stretches = self.layout.regions(|key| key == CORRIDOR).into_iter();
        let main =
            stretches.max_by_key(|cells| (cells.iter().filter(|pos| doorsteps.contains(pos)).count(), cells.len()));
        let distance = |pos: Pos| self.suspects.iter().map(|suspect| suspect.start.steps_to(pos)).min().unwrap_or(1);
        let free = main.into_iter().flatten().filter(|&pos| distance(pos) > 0);
        let best = free.max_by_key(|&pos| (!doorsteps.contains(&pos), distance(pos), std::cmp::Reverse(pos)));
        best.or_else(|| self.layout.size().cells().find(|&pos| self.room_at(pos).is_some())).unwrap_or_default()
    }

    fn put_down(&mut self, clip: &Clip, by: Offset, key_for: impl Fn(char) -> char) -> Result<(), Refusal> {
        self.paint(clip.cells.iter().map(|&(pos, key)| (pos + by, key_for(key))));
        let size = self.layout.size();
        for door in
            clip.doors.iter().map(|&door| Door { at: door.at + by, ..door }).filter(|door| size.contains(door.at))
        {
            self.add_door(door);
        }
        let moved = Area::around(clip.cells.iter().map(|&(pos, _)| pos + by));
        if moved.is_none_or(|area| size.contains(area.min) && size.contains(area.max)) {
            Ok(())
        } else {
            Err(Refusal::OFF_THE_BOARD)
        }
    }
}

impl Editable for Design {
    type Clip = Clip;

    const USUAL_TURN_SECONDS: TurnSeconds = TurnSeconds(30);

    common_fields!();

    fn size(&self, _: usize) -> Size {
        self.layout.size()
    }

    fn copy(&self, _: usize, selected: &Cells) -> Clip {
        let cells: Vec<_> = selected.iter().filter_map(|&pos| Some((pos, self.layout.get(pos)?))).collect();
        let rooms = self.rooms.iter().filter(|room| cells.iter().any(|&(_, key)| key == room.key)).cloned().collect();
        Clip {
            cells,
            rooms,
            doors: self.doors.iter().copied().filter(|door| selected.contains(&door.inside())).collect(),
        }
    }

    fn erase(&mut self, _: usize, cells: &Cells) {
        self.doors.retain(|door| !cells.contains(&door.inside()) && !cells.contains(&door.at));
        self.paint(cells.iter().map(|&pos| (pos, CORRIDOR)));
    }

    /// A pasted room is the listed one of its name if that has no cell, as after a cut, and otherwise a new room.
    fn paste(&mut self, _: usize, clip: &Clip, by: Offset) -> Result<(), Refusal> {
        let mut keys = Vec::new();
        for room in &clip.rooms {
            let listed = self
                .room_named(&room.name)
                .map(|index| self.rooms[index].key)
                .filter(|&key| self.cells_of(key).next().is_none());
            keys.push((
                room.key,
                listed.or_else(|| self.add_room(room)).ok_or(message!("mystery-room-limit", limit = MAX_ROOMS))?,
            ));
        }
        let plain = |key| if key == WALL { WALL } else { CORRIDOR };
        self.put_down(clip, by, |key| keys.iter().find(|(old, _)| *old == key).map_or(plain(key), |&(_, new)| new))
    }

    /// Rooms take their doors along, and starts go with their cells.
    fn shift(&mut self, page: usize, cells: &Cells, by: Offset) -> Result<(), Refusal> {
        let clip = self.copy(page, cells);
        self.doors.retain(|door| !cells.contains(&door.inside()));
        self.paint(cells.iter().map(|&pos| (pos, CORRIDOR)));
        for suspect in self.suspects.iter_mut().filter(|suspect| cells.contains(&suspect.start)) {
            suspect.start = suspect.start + by;
        }
        self.put_down(&clip, by, |key| key)
    }
}
