//! Sound.

mod device;
mod effect;
mod player;
mod speaker;

pub use effect::Effect;
pub use speaker::{Speaker, sound_card};
