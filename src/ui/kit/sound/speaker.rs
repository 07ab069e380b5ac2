//! Where the app sends its sounds.

use super::{Effect, device, player::Player};
use std::{
    cell::LazyCell,
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// The device is closed after this much silence, so that an idle app costs nothing.
const CLOSE_AFTER: Duration = Duration::from_secs(10);

pub type Speaker = Box<dyn Fn(Effect)>;

/// Opens the sound card on first use, on a thread of its own. Without one the app is simply silent.
pub fn sound_card() -> Speaker {
    let sender = LazyCell::new(|| {
        let (sender, effects) = channel();
        std::thread::spawn(move || serve(&effects));
        sender
    });
    Box::new(move |effect| _ = sender.send(effect))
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
