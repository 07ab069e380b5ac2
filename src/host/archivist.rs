//! Copies a room's results to the data folder as they change, whatever becomes of the game.

use super::{Hosted, shared::SharedRoom};
use crate::store::{FileError, results::Archive};
use std::{
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{RecvTimeoutError, Sender, channel},
    },
    thread::JoinHandle,
    time::Duration,
};

const COPY_EVERY: Duration = Duration::from_millis(250);

/// Dropping it waits for the last copy.
pub struct Archivist {
    copy: Arc<dyn Fn() + Send + Sync>,
    close: Option<Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Archivist {
    /// `tell` hears of a failure once, until a copy has succeeded again.
    pub fn start<G: Hosted>(
        room: SharedRoom<G>,
        archive: Archive,
        tell: impl Fn(FileError) + Send + Sync + 'static,
    ) -> Self {
        let state = Mutex::new((archive, false));
        let copy: Arc<dyn Fn() + Send + Sync> = Arc::new(move || {
            let (archive, has_failed) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
            let failure = bring_up_to_date(archive, &room);
            let is_news = !std::mem::replace(has_failed, failure.is_some());
            failure.filter(|_| is_news).into_iter().for_each(&tell);
        });
        let ((close, closed), again) = (channel(), copy.clone());
        let thread = std::thread::spawn(move || {
            while closed.recv_timeout(COPY_EVERY) == Err(RecvTimeoutError::Timeout) {
                again();
            }
        });
        Self { copy, close: Some(close), thread: Some(thread) }
    }

    pub fn copy_now(&self) {
        (self.copy)();
    }
}

/// One game that cannot be written keeps no other from it.
fn bring_up_to_date<G: Hosted>(archive: &mut Archive, room: &SharedRoom<G>) -> Option<FileError> {
    let (deleted, games) = {
        let mut room = room.lock();
        (room.take_deleted_results(), Vec::from_iter(room.results().cloned()))
    };
    let mut outcomes = Vec::from_iter(deleted.into_iter().map(|id| archive.delete(id)));
    outcomes.extend(games.iter().map(|results| archive.keep(results)));
    outcomes.into_iter().find_map(Result::err)
}

impl Drop for Archivist {
    fn drop(&mut self) {
        self.close = None;
        self.thread.take().and_then(|thread| thread.join().ok());
        self.copy_now();
    }
}
