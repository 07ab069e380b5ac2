//! The file of a game that is being hosted. A small one is written whole each time, and a large one gains a line.

use super::{
    changes::{self, CLOSING},
    game_file::SavedGame,
};
use crate::{
    games::AnyDesign,
    store::{
        FileError,
        guard::Claim,
        safe_write::{Disk, FileMark},
        text::MAX_FILE_BYTES,
    },
};

/// Up to this size a file is quick to write, and stays plain.
const SMALL_BYTES: usize = 32 << 10;

pub struct Journal {
    claim: Claim,
    design: AnyDesign,
    game: SavedGame<()>,
    /// Unless the file is to be written whole next time.
    end: Option<End>,
    pub(in crate::store) disk: Disk,
}

struct End {
    mark: FileMark,
    /// For more changes, in bytes.
    room: usize,
}

impl Journal {
    pub fn begin(claim: Claim, game: SavedGame<()>, design: AnyDesign) -> Result<Self, FileError> {
        let end = write_whole(Disk::REAL, &claim, &game.clone().with_design(design.clone()))?;
        Ok(Self { claim, design, game, end, disk: Disk::REAL })
    }

    /// What was last kept.
    pub fn on_disk(&self) -> SavedGame {
        self.game.clone().with_design(self.design.clone())
    }

    /// Returns once the game is on disk. The design may differ only after a rematch.
    pub fn keep(&mut self, game: SavedGame<()>, design: impl FnOnce() -> AnyDesign) -> Result<(), FileError> {
        self.end = self.add_line(&game)?;
        if self.end.is_none() {
            let design = design();
            self.end = write_whole(self.disk, &self.claim, &game.clone().with_design(design.clone()))?;
            self.design = design;
        }
        self.game = game;
        Ok(())
    }

    /// Gives nothing if a line will not do.
    fn add_line(&mut self, game: &SavedGame<()>) -> Result<Option<End>, FileError> {
        let Some(End { mark, room }) = self.end.take() else { return Ok(None) };
        let Some(line) = game.change_since(&self.game).filter(|line| line.len() <= room) else { return Ok(None) };
        let mark = self.disk.insert_before_end(self.claim.path(), mark, line.as_bytes(), CLOSING.as_bytes())?;
        Ok(mark.map(|mark| End { mark, room: room - line.len() }))
    }
}

fn write_whole(disk: Disk, claim: &Claim, game: &SavedGame) -> Result<Option<End>, FileError> {
    let plain = game.to_bytes(claim.path())?;
    let open = (plain.len() > SMALL_BYTES).then(|| changes::joined(&String::from_utf8_lossy(&plain), ""));
    let open = open.filter(|open| open.len() <= MAX_FILE_BYTES);
    disk.write_together(&[(claim.path(), open.as_ref().map_or(&plain[..], String::as_bytes))])?;
    let room = open.map(|open| changes::MAX_BYTES.min(MAX_FILE_BYTES - open.len()));
    Ok(room.and_then(|room| Some(End { mark: FileMark::at(claim.path())?, room })))
}
