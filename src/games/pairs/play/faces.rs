//! What tiles show: which of its character's faces each has, and faces that cannot be told apart.

use crate::{
    engine::{Grid, Photo, Pos, Problems, words},
    games::pairs::{Design, Face, Stage, is_tile},
    language::{Arg, Message, message},
};
use std::collections::{BTreeMap, BTreeSet};

/// One of a character's faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Which {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub key: char,
    pub face: Which,
}

/// What is on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing<'a> {
    /// Words, or an emoji.
    Text(&'a str),
    Picture(&'a Photo),
    Character(char),
}

impl Which {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

impl From<char> for Tile {
    fn from(key: char) -> Self {
        Self { key, face: Which::First }
    }
}

impl Showing<'_> {
    /// How long two tiles that do not match stay face up, if this is the second.
    pub fn seconds_to_read(self) -> f32 {
        let letters = if let Self::Text(text) = self { text.chars().take(150).count() } else { 0 };
        1.2 + 0.05 * letters as f32
    }
}

impl Design {
    pub fn own_faces(&self, which: Which) -> &BTreeMap<char, Face> {
        if which == Which::First { &self.faces } else { &self.other_faces }
    }

    pub fn own_faces_mut(&mut self, which: Which) -> &mut BTreeMap<char, Face> {
        if which == Which::First { &mut self.faces } else { &mut self.other_faces }
    }

    pub fn is_two_sided(&self, key: char) -> bool {
        self.other_faces.contains_key(&key)
    }

    pub fn showing(&self, Tile { key, face }: Tile) -> Showing<'_> {
        match self.own_faces(face).get(&key).or_else(|| self.faces.get(&key)) {
            Some(Face::Picture(photo)) => Showing::Picture(photo),
            Some(Face::Text(text)) if !text.trim().is_empty() || self.is_two_sided(key) => Showing::Text(text.trim()),
            _ => self.tile_set.picture(key).map_or(Showing::Character(key), Showing::Text),
        }
    }

    /// Gives the second face to half of each two-sided character's tiles.
    ///
    /// The half follows from where those tiles lie, so a written deal says it all, but in no pattern that a player could
    /// learn from.
    pub fn share_faces(&self, cells: &Grid<char>) -> Grid<Which> {
        let mut places: BTreeMap<char, Vec<Pos>> = BTreeMap::new();
        for (pos, key) in cells.iter().filter(|&(_, key)| is_tile(key) && self.is_two_sided(key)) {
            places.entry(key).or_default().push(pos);
        }
        let mut faces = Grid::filled(cells.size(), Which::First);
        for (key, mut places) in places {
            let salt = places.iter().copied().fold(u64::from(key), scramble);
            places.sort_by_key(|&pos| scramble(salt, pos));
            for &pos in &places[..places.len() / 2] {
                faces[pos] = Which::Second;
            }
        }
        faces
    }
}

fn scramble(salt: u64, pos: Pos) -> u64 {
    let stir = |bits: u64| (bits ^ (bits >> 31)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stir(stir(stir(salt) ^ pos.row as u64) ^ pos.column as u64)
}

/// Warns of blank faces, and of characters in one stage that look the same.
pub fn check_stage(design: &Design, stage: &Stage, name: &Message, problems: &mut Problems) {
    if design.faces.is_empty() && design.other_faces.is_empty() {
        return;
    }
    let mut by_text: BTreeMap<String, BTreeSet<char>> = BTreeMap::new();
    let mut photos: Vec<(&Photo, char)> = Vec::new();
    for (key, _) in stage.totals().into_iter().filter(|&(_, total)| total > 0) {
        for face in Which::BOTH {
            let text = match design.showing(Tile { key, face }) {
                Showing::Text(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
                Showing::Character(key) => key.to_string(),
                Showing::Picture(photo) => {
                    photos.push((photo, key));
                    continue;
                }
            };
            by_text.entry(text).or_default().insert(key);
        }
    }
    if let Some(blank) = by_text.remove("") {
        problems.warning(message!("pairs-blank-faces", name = name.clone(), count = blank.len()), []);
    }
    for (text, _) in by_text.iter().filter(|(_, keys)| keys.len() > 1) {
        let text = words::brief(text);
        problems.warning(message!("pairs-same-text", name = name.clone(), text), []);
    }
    let is_repeated = |index: usize| {
        let (photo, key) = photos[index];
        photos[..index].iter().any(|&(earlier, other)| other != key && earlier == photo)
    };
    if (0..photos.len()).any(is_repeated) {
        problems.warning(message!("pairs-same-picture", name = name.clone()), []);
    }
}

/// Warns of two-sided characters that are never dealt.
pub fn check_all_are_played(design: &Design, problems: &mut Problems) {
    let stages = design.stage_of_each_pair();
    let unused: Vec<_> = design.other_faces.keys().filter(|key| !stages.contains_key(key)).collect();
    let name = |&key: &char| match design.showing(key.into()) {
        Showing::Text(text) => words::brief(text),
        _ => key.to_string(),
    };
    if !unused.is_empty() {
        let (count, names) = (unused.len(), unused.into_iter().map(|key| message!("quoted", text = name(key))));
        problems.warning(message!("pairs-never-dealt", count, names = Arg::some(names, 3)), []);
    }
}
