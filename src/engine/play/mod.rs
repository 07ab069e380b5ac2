//! What a game supplies, and how any game is played.

pub mod game;
pub mod manual;
pub mod playthrough;
pub mod random;
pub mod rewriting;
pub mod rules;
pub mod seat;
pub mod session;
pub mod view;
pub mod work;
