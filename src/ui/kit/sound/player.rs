//! Plays effects on a device that may fail to open, or be unplugged, at any time.

use super::effect::Effect;
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// A device that has taken no samples for this long has stopped working.
const DEAD_AFTER: Duration = Duration::from_secs(2);

/// The samples that are yet to be heard, shared with the device's thread.
#[derive(Clone)]
pub struct Queue(Arc<Mutex<Queued>>);

struct Queued {
    samples: VecDeque<f32>,
    last_taken: Instant,
}

impl Queue {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Queued { samples: VecDeque::new(), last_taken: Instant::now() })))
    }

    fn lock(&self) -> MutexGuard<'_, Queued> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fills a device's buffer, with silence once the queue runs out.
    pub fn take_into(&self, buffer: &mut [f32]) {
        let mut queued = self.lock();
        queued.last_taken = Instant::now();
        buffer.fill_with(|| queued.samples.pop_front().unwrap_or(0.0));
    }
}

pub struct Player<Open, Device> {
    /// Starts a device, which plays from the queue until it is dropped.
    open: Open,
    playing: Option<(Device, Queue)>,
}

impl<Open: FnMut(Queue) -> Result<Device, Error>, Device, Error> Player<Open, Device> {
    pub fn new(open: Open) -> Self {
        Self { open, playing: None }
    }

    pub fn play(&mut self, effect: Effect, now: Instant) -> Result<(), Error> {
        self.playing.take_if(|(_, queue)| now.saturating_duration_since(queue.lock().last_taken) > DEAD_AFTER);
        let (_, queue) = match &mut self.playing {
            Some(playing) => playing,
            closed => {
                let queue = Queue::new();
                closed.insert(((self.open)(queue.clone())?, queue))
            }
        };
        effect.mix_into(&mut queue.lock().samples);
        Ok(())
    }

    pub fn close(&mut self) {
        self.playing = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;

    fn samples_of(effects: &[Effect]) -> VecDeque<f32> {
        let mut samples = VecDeque::new();
        for effect in effects {
            effect.mix_into(&mut samples);
        }
        samples
    }

    #[test]
    fn sound_returns_after_the_device_fails_to_open() {
        let mut opened = None;
        let mut outcomes = [Err("busy"), Err("busy"), Ok(())].into_iter();
        let mut player = Player::new(|queue| outcomes.next().unwrap().map(|()| opened = Some(queue)));
        let played = [Effect::Dice, Effect::Step, Effect::Coin].map(|effect| player.play(effect, Instant::now()));
        assert_eq!(played, [Err("busy"), Err("busy"), Ok(())]);
        assert_eq!(opened.unwrap().lock().samples, samples_of(&[Effect::Coin]));
    }

    #[test]
    fn a_device_is_kept_while_it_takes_samples_and_replaced_once_it_stops() {
        let queues = RefCell::new(Vec::new());
        let mut player = Player::new(|queue| {
            queues.borrow_mut().push(queue);
            Ok::<(), ()>(())
        });
        let start = Instant::now();
        player.play(Effect::Dice, start).unwrap();
        player.play(Effect::Step, start).unwrap();
        player.play(Effect::Win, Instant::now() + 2 * DEAD_AFTER).unwrap();
        let queued: Vec<_> = queues.borrow().iter().map(|queue| queue.lock().samples.clone()).collect();
        assert_eq!(queued, [samples_of(&[Effect::Dice, Effect::Step]), samples_of(&[Effect::Win])]);
    }
}
