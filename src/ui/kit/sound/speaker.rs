//! Where the app sends its sounds.

use super::{Effect, device, player::Player};
use std::{
    cell::OnceCell,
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
pub struct SoundCard(OnceCell<Sender<Effect>>);

impl Speaker for SoundCard {
    fn play(&self, effect: Effect) {
        let sender = self.0.get_or_init(|| {
            let (sender, effects) = channel();
            std::thread::spawn(move || serve(&effects));
            sender
        });
        sender.send(effect).ok();
    }
}

fn serve(effects: &Receiver<Effect>) {
    let mut player = Player::new(device::open);
    while let Ok(first) = effects.recv() {
        player.play(first, Instant::now());
        while let Ok(effect) = effects.recv_timeout(CLOSE_AFTER) {
            player.play(effect, Instant::now());
        }
        player.close();
    }
}
