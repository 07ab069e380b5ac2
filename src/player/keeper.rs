//! What a page stores of its game: the whole of it now and then, and the changes since, so that a tap costs the same
//! however long the game is.

use super::messages::Save;
use crate::store::{changes, game_file::SavedGame};
use sha2::{Digest, Sha256};

/// Past this the game is written whole again, between taps.
const MOST_CHANGES_BYTES: usize = 8 << 10;

#[derive(Default)]
pub struct Keeper {
    latest: Option<SavedGame<()>>,
    changes: String,
}

/// The first line of `changes` says which game they follow, since two windows may share one storage.
fn heading(game: &str) -> String {
    hex::encode(&Sha256::digest(game)[..8]) + "\n"
}

impl Keeper {
    pub fn is_full(&self) -> bool {
        self.changes.len() > MOST_CHANGES_BYTES
    }

    pub fn save(&mut self, game: SavedGame<()>, is_whole: bool) -> serde_json::Result<Save> {
        let earlier = self.latest.take().filter(|_| !is_whole);
        let whole = if let Some(line) = earlier.and_then(|earlier| game.change_since(&earlier)) {
            self.changes += &line;
            None
        } else {
            let whole = serde_json::to_string(&game)?;
            self.changes = heading(&whole);
            Some(whole)
        };
        self.latest = Some(game);
        Ok(Save { game: whole, changes: self.changes.clone() })
    }
}

pub fn read(save: &Save) -> Option<SavedGame<()>> {
    let game = save.game.as_ref()?;
    match save.changes.strip_prefix(&heading(game)).filter(|lines| !lines.is_empty()) {
        Some(lines) => SavedGame::parse_without_design(&changes::joined(game, lines)),
        None => SavedGame::parse_without_design(game),
    }
}
