//! Changes to a pairs design that must keep it consistent.

use crate::{
    engine::{Cells, Editable, Grid, Offset, Pos, Refusal, Size, TurnSeconds, common_fields},
    games::pairs::{ALPHABET, DEALT, Design, EMPTY, Join, Stage, is_tile},
};
use std::{collections::BTreeMap, sync::Arc};

impl Stage {
    /// The counts that share the dealt cells evenly, after giving a partner to each odd fixed tile.
    fn even_counts(&self) -> BTreeMap<char, u32> {
        let mut counts: BTreeMap<_, _> =
            self.counts.keys().filter(|&&key| is_tile(key) && key != DEALT).map(|&key| (key, 0)).collect();
        let mut cells = self.cells_to_deal();
        for (key, _) in self.fixed_counts().into_iter().filter(|(_, fixed)| fixed % 2 == 1).take(cells as usize) {
            counts.insert(key, 1);
            cells -= 1;
        }
        let mut keys: Vec<_> = counts.keys().copied().collect();
        keys.sort_by_key(|key| (counts[key], ALPHABET.find(*key).unwrap_or(usize::MAX)));
        for key in keys.into_iter().cycle().take(cells as usize / 2) {
            *counts.entry(key).or_default() += 2;
        }
        counts
    }

    /// Counts are taken to be set by hand whenever they are not the even ones.
    pub fn is_spread_evenly(&self) -> bool {
        self.counts == self.even_counts()
    }

    pub fn spread_evenly(&mut self) {
        self.set_characters(self.counts.len().max(1));
    }

    /// Adds or drops characters at the end of the alphabet, and spreads the counts evenly.
    pub fn set_characters(&mut self, wanted: usize) {
        let unused = ALPHABET.chars().filter(|key| !self.counts.contains_key(key));
        self.counts = self.characters().into_iter().chain(unused).take(wanted).map(|key| (key, 0)).collect();
        self.counts = self.even_counts();
    }

    /// Changes the layout. Even counts follow it; counts set by hand stay.
    pub fn change_layout(&mut self, change: impl FnOnce(&mut Grid<char>)) {
        let follows = self.is_spread_evenly();
        change(&mut self.layout);
        if follows {
            self.counts = self.even_counts();
        }
    }

    /// Turning tiles down also waives the path, as the memory game does.
    pub fn set_face_down(&mut self, face_down: bool) {
        self.face_down = face_down;
        if face_down {
            self.join = Join::Anywhere;
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.change_layout(|layout| *layout = layout.resized(size, DEALT));
    }
}

impl Design {
    pub fn stage_mut(&mut self, page: usize) -> Option<&mut Stage> {
        self.stages.get_mut(page).map(Arc::make_mut)
    }

    /// Several players can only take turns at tiles that lie face down.
    pub fn set_players(&mut self, players: u32) {
        self.players = players;
        if self.takes_turns() {
            self.set_face_down(true);
        }
    }

    /// In every stage.
    pub fn set_face_down(&mut self, face_down: bool) {
        self.players = if face_down { self.players } else { 1 };
        for stage in self.stages.iter_mut().filter(|stage| stage.face_down != face_down) {
            Arc::make_mut(stage).set_face_down(face_down);
        }
    }

    pub fn is_memory(&self) -> bool {
        self.stages.iter().all(|stage| stage.face_down)
    }

    pub fn paint(&mut self, page: usize, cells: impl IntoIterator<Item = (Pos, char)>) {
        if let Some(stage) = self.stage_mut(page) {
            stage.change_layout(|layout| {
                for (pos, key) in cells {
                    layout.set(pos, key);
                }
            });
        }
    }
}

impl Editable for Design {
    type Clip = Vec<(Pos, char)>;

    const USUAL_TURN_SECONDS: TurnSeconds = TurnSeconds(4);
    const TURN: &'static str = "try";

    common_fields!();

    fn pages(&self) -> usize {
        self.stages.len()
    }

    fn size(&self, page: usize) -> Size {
        self.stages.get(page).map(|stage| stage.layout.size()).unwrap_or_default()
    }

    fn copy(&self, page: usize, cells: &Cells) -> Self::Clip {
        cells.iter().filter_map(|&pos| Some((pos, self.stages.get(page)?.layout.get(pos)?))).collect()
    }

    fn erase(&mut self, page: usize, cells: &Cells) {
        self.paint(page, cells.iter().map(|&pos| (pos, EMPTY)));
    }

    fn paste(&mut self, page: usize, clip: &Self::Clip, by: Offset) -> Result<(), Refusal> {
        let size = self.size(page);
        self.paint(page, clip.iter().map(|&(pos, key)| (pos + by, key)));
        if clip.iter().all(|&(pos, _)| size.contains(pos + by)) { Ok(()) } else { Err(Refusal::OFF_THE_BOARD) }
    }
}
