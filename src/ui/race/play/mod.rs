//! Playing a race.

mod cards;
mod picking;
mod players;
mod question;
mod result;
mod reveal;
mod scene;
mod seating;
mod telling;
mod testing;
mod turn;
mod view;

pub use view::RaceView;
