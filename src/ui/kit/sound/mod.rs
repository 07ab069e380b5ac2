//! Sound.

mod device;
mod player;
mod speaker;

pub use crate::screen::sound::Effect;
pub use speaker::{Speaker, sound_card};
