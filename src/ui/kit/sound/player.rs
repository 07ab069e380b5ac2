//! Plays effects on a device that may fail to open, or be unplugged, at any time.

use crate::screen::sound::Effect;
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// A device that has taken no samples for this long has stopped working.
const DEAD_AFTER: Duration = Duration::from_secs(2);
/// With no sound card, each try prints a page of warnings, so the wait doubles from the first of these to the second.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// The samples that are yet to be heard, shared with the device's thread.
#[derive(Clone)]
pub struct Queue(Arc<Mutex<Queued>>);

struct Queued {
    samples: VecDeque<f32>,
    last_taken: Instant,
}

impl Queue {
    fn new(now: Instant) -> Self {
        Self(Arc::new(Mutex::new(Queued { samples: VecDeque::new(), last_taken: now })))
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

enum Output<Device> {
    Closed,
    Playing { _device: Device, queue: Queue },
    Failed { at: Instant, wait: Duration },
}

pub struct Player<Open, Device> {
    /// Starts a device, which plays from the queue until it is dropped.
    open: Open,
    output: Output<Device>,
}

impl<Open: FnMut(Queue) -> Option<Device>, Device> Player<Open, Device> {
    pub fn new(open: Open) -> Self {
        Self { open, output: Output::Closed }
    }

    pub fn play(&mut self, effect: Effect, now: Instant) {
        let wait_if_it_fails = match &self.output {
            Output::Playing { queue, .. } if now.duration_since(queue.lock().last_taken) <= DEAD_AFTER => {
                return effect.mix_into(&mut queue.lock().samples);
            }
            Output::Failed { at, wait } if now.duration_since(*at) < *wait => return,
            Output::Failed { wait, .. } => LONGEST_WAIT.min(*wait * 2),
            Output::Playing { .. } | Output::Closed => SHORTEST_WAIT,
        };
        self.output = Output::Closed;
        let queue = Queue::new(now);
        effect.mix_into(&mut queue.lock().samples);
        self.output = match (self.open)(queue.clone()) {
            Some(device) => Output::Playing { _device: device, queue },
            None => Output::Failed { at: now, wait: wait_if_it_fails },
        };
    }

    pub fn close(&mut self) {
        if matches!(self.output, Output::Playing { .. }) {
            self.output = Output::Closed;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Effect::*, *};

    /// Plays each effect at its second, on devices that take no samples. Gives what each try to open one was handed.
    fn queued(failures: usize, played: &[(u64, Effect)]) -> Vec<VecDeque<f32>> {
        let (start, mut queues) = (Instant::now(), Vec::new());
        let mut player = Player::new(|queue| {
            queues.push(queue);
            (queues.len() > failures).then_some(())
        });
        for &(second, effect) in played {
            player.play(effect, start + Duration::from_secs(second));
        }
        queues.iter().map(|queue| queue.lock().samples.clone()).collect()
    }

    fn mixed(effects: &[Effect]) -> VecDeque<f32> {
        let mut samples = VecDeque::new();
        for effect in effects {
            effect.mix_into(&mut samples);
        }
        samples
    }

    #[test]
    fn a_device_that_fails_to_open_is_tried_again_less_and_less_often() {
        let played = [(0, Dice), (0, Step), (1, Rise), (2, Fall), (3, Coin), (4, Card)];
        assert!(queued(2, &played) == [mixed(&[Dice]), mixed(&[Rise]), mixed(&[Coin, Card])]);
    }

    #[test]
    fn a_device_that_stops_taking_samples_is_replaced() {
        assert!(queued(0, &[(0, Dice), (2, Step), (3, Win)]) == [mixed(&[Dice, Step]), mixed(&[Win])]);
    }
}
