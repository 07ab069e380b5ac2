//! Work that is too slow to do in every frame: run on a thread, or done once and kept.

use crate::engine::Stop;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// Work on another thread, which can send any number of results. Dropping the job cancels it, so a result can never
/// arrive for a design or a position that has been replaced.
pub struct Job<T> {
    results: Receiver<T>,
    stop: Stop,
    running: bool,
}

impl<T: Send + 'static> Job<T> {
    pub fn streaming(ctx: &egui::Context, work: impl FnOnce(&(dyn Fn(T) + Sync), &Stop) + Send + 'static) -> Self {
        let (sender, results) = channel();
        let (ctx, stop) = (ctx.clone(), Stop::default());
        let job = Self { results, stop: stop.clone(), running: true };
        std::thread::spawn(move || {
            let send = |result| {
                if sender.send(result).is_ok() {
                    ctx.request_repaint();
                }
            };
            work(&send, &stop);
            drop(sender);
            ctx.request_repaint();
        });
        job
    }

    pub fn once(ctx: &egui::Context, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        Self::streaming(ctx, |send, stop| send(work(stop)))
    }
}

impl<T> Job<T> {
    /// The newest result since the last call.
    pub fn poll(&mut self) -> Option<T> {
        let mut newest = None;
        loop {
            match self.results.try_recv() {
                Ok(result) => newest = Some(result),
                Err(end) => {
                    self.running = end == TryRecvError::Empty;
                    return newest;
                }
            }
        }
    }

    /// As of the last poll.
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Takes the result of a job that has just one, and then empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_mut()?.poll();
        slot.take_if(|job| result.is_some() || !job.running);
        result
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}

/// A value that is made again only when its key changes.
pub struct Cached<K, V>(Option<(K, V)>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(old, _)| *old != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }
}
