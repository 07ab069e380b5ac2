use super::{Hosted, Room};
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};
use tokio::sync::watch;

/// A room that the server and the window both use. It is locked only for moments: nothing waits while it is.
pub struct SharedRoom<G: Hosted>(Arc<Inner<G>>);

struct Inner<G: Hosted> {
    room: Mutex<Room<G>>,
    opened: Instant,
    changes: watch::Sender<u64>,
    on_change: Box<dyn Fn() + Send + Sync>,
}

impl<G: Hosted> Clone for SharedRoom<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<G: Hosted> SharedRoom<G> {
    pub fn new(mut room: Room<G>, on_change: impl Fn() + Send + Sync + 'static) -> Self {
        room.follow();
        let (changes, on_change) = (watch::Sender::new(room.changes), Box::new(on_change));
        Self(Arc::new(Inner { room: Mutex::new(room), opened: Instant::now(), changes, on_change }))
    }

    /// For looking. Whatever phones should hear of goes through `change`.
    pub fn lock(&self) -> MutexGuard<'_, Room<G>> {
        // A refused action changes nothing, so a fault in one request need not end everyone's game.
        let mut room = self.0.room.lock().unwrap_or_else(PoisonError::into_inner);
        room.now = self.0.opened.elapsed();
        room
    }

    /// Does something to the room, and wakes whoever waits for news.
    pub fn change<T>(&self, change: impl FnOnce(&mut Room<G>) -> T) -> T {
        let mut room = self.lock();
        let outcome = change(&mut room);
        room.follow();
        let is_news = self.0.changes.send_if_modified(|told| std::mem::replace(told, room.changes) != room.changes);
        drop(room);
        if is_news {
            (self.0.on_change)();
        }
        outcome
    }

    pub(super) fn news(&self) -> watch::Receiver<u64> {
        self.0.changes.subscribe()
    }
}
