use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{RecvTimeoutError, channel},
    },
    time::{Duration, Instant},
};

/// Asks long work to give up. Clones share the request.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Gives `work` a stop that is requested when this one is, or else once the time is up.
    pub fn or_after<T>(&self, time: Duration, work: impl FnOnce(&Self) -> T) -> T {
        let (inner, began, (working, done)) = (&Self::default(), Instant::now(), channel::<()>());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while done.recv_timeout(Duration::from_millis(2)) == Err(RecvTimeoutError::Timeout) {
                    if self.requested() || began.elapsed() >= time {
                        return inner.request();
                    }
                }
            });
            // Dropped in a panic too, which ends the watch.
            let _working = working;
            work(inner)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_stopped_by_its_time_or_from_outside() {
        let wait = |stop: &Stop| {
            while !stop.requested() {
                std::thread::yield_now();
            }
        };
        let outer = Stop::default();
        outer.or_after(Duration::ZERO, wait);
        assert!(!outer.requested() && !outer.or_after(Duration::MAX, Stop::requested));
        outer.request();
        outer.or_after(Duration::MAX, wait);
    }
}
