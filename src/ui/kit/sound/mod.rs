//! Sound.

mod device;
mod effect;
mod player;
mod speaker;

pub use effect::Effect;
pub use speaker::{SoundCard, Speaker};
