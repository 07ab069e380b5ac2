//! Keeps a hosted game on disk. Changes that come while it writes are saved together, so a slow disk costs each one wait.

use super::{Hosted, Room, shared::SharedRoom};
use crate::{
    engine::Stop,
    store::{FileError, game_file::SavedGame, guard::Claim},
};
use std::time::Duration;
use tokio::{sync::watch, task::spawn_blocking};

const REST_AFTER_FAILURE: Duration = Duration::from_secs(1);

pub struct Saver {
    claim: Claim,
    on_disk: SavedGame,
    tell: fn(&FileError),
    progress: watch::Sender<SaveStatus>,
}

/// In the room's count of changes.
#[derive(Clone, Copy)]
pub struct SaveStatus {
    /// Those up to here are on disk, or have been taken back.
    pub dealt_with: u64,
    pub taken_back: u64,
}

impl Saver {
    /// Saves the room at once. `tell` hears of later failures.
    pub fn new<G: Hosted>(room: &SharedRoom<G>, claim: Claim, tell: fn(&FileError)) -> Result<Self, FileError> {
        let (on_disk, dealt_with) = room.change(|room| (room.saved(), room.changes));
        on_disk.save_claimed(&claim)?;
        Ok(Self { claim, on_disk, tell, progress: watch::Sender::new(SaveStatus { dealt_with, taken_back: 0 }) })
    }

    pub(super) fn progress(&self) -> watch::Receiver<SaveStatus> {
        self.progress.subscribe()
    }

    pub(super) async fn run<G: Hosted>(mut self, room: SharedRoom<G>) {
        let mut news = room.news();
        loop {
            let dealt_with = self.progress.borrow().dealt_with;
            if news.wait_for(|&changes| changes > dealt_with).await.is_err() {
                return;
            }
            let room = room.clone();
            let Ok((saver, is_saved)) = spawn_blocking(move || self.save(&room)).await else { return };
            self = saver;
            if !is_saved {
                tokio::time::sleep(REST_AFTER_FAILURE).await;
            }
        }
    }

    fn save<G: Hosted>(mut self, room: &SharedRoom<G>) -> (Self, bool) {
        let (game, changes) = room.change(|room| (room.saved(), room.changes));
        let Err(error) = game.save_claimed(&self.claim) else {
            self.on_disk = game;
            room.change(|room| room.forget_failed_save(changes));
            self.progress.send_modify(|progress| progress.dealt_with = changes);
            return (self, true);
        };
        (self.tell)(&error);
        let stop = Stop::default();
        let before = self.on_disk.resume(&stop).ok().zip(self.on_disk.hosting());
        let before = before.and_then(|(game, hosting)| Room::restore(game, hosting, &stop).ok());
        let changes = room.change(|room| {
            if let Some(before) = before {
                room.roll_back(before, format!("{error} The last move was taken back."));
            }
            room.changes
        });
        self.progress.send_replace(SaveStatus { dealt_with: changes, taken_back: changes });
        (self, false)
    }
}
