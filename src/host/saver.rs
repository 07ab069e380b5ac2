//! Keeps a hosted game on disk. Changes that come while it writes are saved together, so a slow disk costs each one wait.

use super::{Hosted, Room, shared::SharedRoom};
use crate::{
    engine::Stop,
    games::AnyDesign,
    language::message,
    store::{FileError, game_file::SavedGame, guard::Claim, journal::Journal},
};
use std::time::Duration;
use tokio::{sync::watch, task::spawn_blocking};

const REST_AFTER_FAILURE: Duration = Duration::from_secs(1);

pub struct Saver {
    journal: Journal,
    tell: fn(&FileError),
    progress: watch::Sender<SaveStatus>,
}

/// In the room's count of changes.
#[derive(Clone, Copy)]
pub struct SaveStatus {
    /// Those up to here are on disk, or have been taken back.
    dealt_with: u64,
    taken_back: u64,
}

/// How far the saving has come, for those who must wait for it. A game that is not being saved keeps nobody waiting.
pub struct SaveProgress(pub Option<watch::Receiver<SaveStatus>>);

impl SaveProgress {
    /// Looks at the room, and holds back what it saw until that is on disk. If it is taken back instead, it looks again.
    pub async fn once_saved<G: Hosted, T>(&self, room: &SharedRoom<G>, look: impl Fn(&mut Room<G>) -> T) -> Option<T> {
        loop {
            let (seen, changes) = {
                let mut room = room.lock();
                (look(&mut room), room.changes)
            };
            let Some(mut progress) = self.0.clone() else { return Some(seen) };
            // Taking back is a change too, and a look that came after it is sound.
            if progress.wait_for(|status| status.dealt_with >= changes).await.ok()?.taken_back <= changes {
                return Some(seen);
            }
        }
    }

    pub fn was_taken_back(&self, change: u64) -> bool {
        self.0.as_ref().is_some_and(|progress| progress.borrow().taken_back >= change)
    }
}

/// The game, a way to copy its design, which is seldom needed, and the room's count of changes.
fn to_save<G: Hosted>(room: &mut Room<G>) -> (SavedGame<()>, impl FnOnce() -> AnyDesign + use<G>, u64) {
    let board = room.session().playthrough().board().clone();
    (room.saved_without_design(), move || G::wrap(board.design().clone()), room.changes)
}

impl Saver {
    /// Saves the room at once. `tell` hears of later failures.
    pub fn new<G: Hosted>(room: &SharedRoom<G>, claim: Claim, tell: fn(&FileError)) -> Result<Self, FileError> {
        let (game, design, dealt_with) = room.change(to_save);
        let journal = Journal::begin(claim, game, design())?;
        Ok(Self { journal, tell, progress: watch::Sender::new(SaveStatus { dealt_with, taken_back: 0 }) })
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
        let (game, design, changes) = room.change(to_save);
        let Err(error) = self.journal.keep(game, design) else {
            room.change(|room| room.forget_failed_save(changes));
            self.progress.send_modify(|progress| progress.dealt_with = changes);
            return (self, true);
        };
        (self.tell)(&error);
        let (stop, on_disk) = (Stop::default(), self.journal.on_disk());
        let before = on_disk.resume(&stop).ok().zip(on_disk.hosting());
        let before = before.and_then(|(game, hosting)| Room::restore(game, hosting, &stop).ok());
        let changes = room.change(|room| {
            if let Some(before) = before {
                room.roll_back(before, message!("hosting-taken-back", error = error.message()));
            }
            room.changes
        });
        self.progress.send_replace(SaveStatus { dealt_with: changes, taken_back: changes });
        (self, false)
    }
}
