//! Lists of two-sided pairs, and the stages that they are dealt in.

use super::{
    MAX_CHARACTERS,
    sharing_out::{PAIRS_TO_A_STAGE, share_out},
};
use crate::{
    engine::{Grid, Refusal, Size, words},
    games::{
        Noted,
        pairs::{DEALT, Design, EMPTY, Face, Join, MAX_STAGES, Stage},
    },
    language::{Arg, Message, message},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// The characters that pairs are given. They ascend, so that a file keeps a list's order.
pub fn pair_keys() -> impl Iterator<Item = char> {
    ('A'..='Z').chain('a'..='z').chain('À'..='ɏ').chain('一'..='龥').filter(|key| key.is_alphabetic())
}

/// Few columns, since words are wide. Two tiles left over stand in the middle of the last row.
fn layout_of(pairs: usize) -> Grid<char> {
    let columns = if pairs <= 3 { 2 } else { 4 };
    let size = Size::new(columns, (2 * pairs).div_ceil(columns));
    let has_short_row = size.count() > 2 * pairs;
    Grid::from_fn(size, |pos| {
        let is_corner = pos.row as usize + 1 == size.rows && matches!(pos.column, 0 | 3);
        if has_short_row && is_corner { EMPTY } else { DEALT }
    })
}

impl Stage {
    /// Deals one pair of each of these characters, under the same rules.
    fn with_pairs(&self, keys: &[char]) -> Self {
        Self { layout: layout_of(keys.len()), counts: keys.iter().map(|&key| (key, 2)).collect(), ..self.clone() }
    }

    /// Whether it is still as a list laid it out, so that it may grow and shrink with the list.
    fn follows_a_list(&self) -> bool {
        self.counts.values().all(|&count| count == 2) && self.layout == layout_of(self.counts.len())
    }
}

impl Design {
    /// A finished matching game. The notes say what did not fit.
    pub fn of_word_pairs(title: &str, pairs: &[(String, String)]) -> Noted<Self> {
        let mut design = Self { title: title.to_owned(), stages: Vec::new(), ..Self::default() };
        let notes = design.add_word_pairs(pairs);
        Noted { value: design, notes }
    }

    /// Adds the pairs in new stages of even size, none of which has two faces alike. The notes say what did not fit.
    pub fn add_word_pairs(&mut self, pairs: &[(String, String)]) -> Vec<Message> {
        let mut notes = Vec::new();
        if !pairs.is_empty() && self.is_untouched() {
            self.stages.clear();
            notes.push(message!("pairs-replace-blank"));
        }
        let most_stages = MAX_STAGES.saturating_sub(self.stages.len());
        let keys = self.free_keys(pairs.len().min(most_stages * PAIRS_TO_A_STAGE));
        let (stages, unplaced) = share_out(&pairs[..keys.len()], most_stages);
        let model = self.model_stage();
        for stage in stages {
            for &index in &stage {
                self.faces.insert(keys[index], Face::Text(pairs[index].0.clone()));
                self.other_faces.insert(keys[index], Face::Text(pairs[index].1.clone()));
            }
            self.stages.push(Arc::new(model.with_pairs(&Vec::from_iter(stage.iter().map(|&index| keys[index])))));
        }
        if !unplaced.is_empty() {
            let names = unplaced.iter().map(|&index| message!("quoted", text = words::brief(&pairs[index].0)));
            notes.push(message!("pairs-left-out-alike", names = Arg::some(names, 5), stages = MAX_STAGES));
        }
        if let Some((first, _)) = pairs.get(keys.len()) {
            notes.push(message!(
                "pairs-left-out-last",
                count = pairs.len() - keys.len(),
                first = words::brief(first),
                stages = MAX_STAGES,
                pairs = PAIRS_TO_A_STAGE,
                faces = Arg::label(MAX_CHARACTERS),
            ));
        }
        notes
    }

    /// The characters with text on both faces, in order.
    pub fn word_pairs(&self) -> Vec<(String, String)> {
        let both = self.faces.iter().filter_map(|(key, face)| match (face, self.other_faces.get(key)?) {
            (Face::Text(one), Face::Text(other)) => Some((one.clone(), other.clone())),
            _ => None,
        });
        both.collect()
    }

    /// Adds a pair with blank faces: to the last stage if that has room, and else to a new one.
    pub fn add_blank_pair(&mut self) -> Result<char, Refusal> {
        let mut next = self.clone();
        if next.is_untouched() {
            next.stages.clear();
        }
        let has_room = |stage: &mut Arc<Stage>| stage.follows_a_list() && stage.counts.len() < PAIRS_TO_A_STAGE;
        let (model, key) = (next.model_stage(), next.free_keys(1).pop());
        let mut keys: Vec<_> = next.stages.pop_if(has_room).iter().flat_map(|stage| stage.characters()).collect();
        let key = key.filter(|_| next.stages.len() < MAX_STAGES).ok_or(message!("pairs-no-room"))?;
        keys.push(key);
        next.stages.push(Arc::new(model.with_pairs(&keys)));
        next.faces.insert(key, Face::Text(String::new()));
        next.other_faces.insert(key, Face::Text(String::new()));
        *self = next;
        Ok(key)
    }

    /// A stage that follows a list shrinks, and goes with its last pair. Any other deals more of its other characters.
    pub fn remove_pair(&mut self, key: char) {
        self.faces.remove(&key);
        self.other_faces.remove(&key);
        self.stages.retain_mut(|shared| {
            if !shared.totals().contains_key(&key) {
                return true;
            }
            let (follows, stage) = (shared.follows_a_list(), Arc::make_mut(shared));
            stage.counts.remove(&key);
            if follows {
                *stage = stage.with_pairs(&stage.characters());
            } else {
                stage.layout = stage.layout.map(|other| if other == key { DEALT } else { other });
                stage.spread_evenly();
            }
            !stage.counts.is_empty()
        });
        if self.stages.is_empty() {
            self.stages = Self::default().stages;
        }
    }

    /// The first stage that deals each two-sided character.
    pub fn stage_of_each_pair(&self) -> BTreeMap<char, usize> {
        let stages = self.stages.iter().enumerate().rev().take_while(|_| !self.other_faces.is_empty());
        let dealt = stages.flat_map(|(page, stage)| stage.totals().into_iter().map(move |entry| (entry, page)));
        dealt
            .filter(|&((key, total), _)| total > 0 && self.is_two_sided(key))
            .map(|((key, _), page)| (key, page))
            .collect()
    }

    /// Whether it has only the board that a new design starts with.
    fn is_untouched(&self) -> bool {
        self.faces.is_empty() && self.other_faces.is_empty() && self.stages == Self::default().stages
    }

    /// The rules for a new stage of pairs: those of the last such stage, or plain matching.
    fn model_stage(&self) -> Stage {
        let last = self.stages.iter().rfind(|stage| stage.follows_a_list());
        last.map_or_else(
            || Stage { join: Join::Anywhere, face_down: self.takes_turns(), ..Stage::default() },
            |stage| Stage::clone(stage),
        )
    }

    /// Up to this many characters that nothing uses, after those of the pairs that there are.
    fn free_keys(&self, wanted: usize) -> Vec<char> {
        let mut used: BTreeSet<_> = self.faces.keys().chain(self.other_faces.keys()).copied().collect();
        let room = MAX_CHARACTERS.saturating_sub(used.len());
        used.extend(self.stages.iter().flat_map(|stage| stage.totals().into_keys()));
        let last = self.other_faces.keys().next_back().copied();
        let free = || pair_keys().filter(|key| !used.contains(key));
        let later = free().filter(|&key| Some(key) > last);
        later.chain(free().filter(|&key| Some(key) < last)).take(wanted.min(room)).collect()
    }
}
