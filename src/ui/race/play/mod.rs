//! Playing a race.

mod cards;
mod class;
mod moves;
mod question;
mod reveal;
mod scene;
mod seating;
mod telling;
mod testing;
mod tiles;
mod turn;
mod view;

pub use view::RaceView;
