//! Sound.

mod device;
mod effect;
mod player;

pub use effect::Effect;

use player::Player;
use std::{
    cell::RefCell,
    sync::mpsc::{Receiver, Sender, channel},
    time::{Duration, Instant},
};

/// The device is closed after this much silence, so that an idle app costs nothing.
const CLOSE_AFTER: Duration = Duration::from_secs(10);

pub trait Speaker {
    fn play(&self, effect: Effect);
}

/// Opens the sound card on first use, on a thread of its own. Without one the app is simply silent.
#[derive(Default)]
pub struct SoundCard {
    thread: RefCell<Option<Sender<Effect>>>,
}

impl Speaker for SoundCard {
    fn play(&self, effect: Effect) {
        let mut thread = self.thread.borrow_mut();
        // A panic in the audio library ends the thread, and then another takes its place.
        if thread.as_ref().is_none_or(|thread| thread.send(effect).is_err()) {
            let (sender, effects) = channel();
            std::thread::spawn(move || serve(effect, &effects));
            *thread = Some(sender);
        }
    }
}

fn serve(first: Effect, effects: &Receiver<Effect>) {
    let mut player = Player::new(device::open);
    let mut next = Some(first);
    while let Some(effect) = next {
        if player.play(effect, Instant::now()).is_err() {
            // Failing can be slow, and what was asked for meanwhile would come too late.
            while effects.try_recv().is_ok() {}
        }
        next = effects.recv_timeout(CLOSE_AFTER).ok().or_else(|| {
            player.close();
            effects.recv().ok()
        });
    }
}
