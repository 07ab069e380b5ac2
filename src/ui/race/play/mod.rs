//! Playing a race.

mod cards;
mod moves;
mod question;
mod reveal;
mod scene;
mod seating;
mod telling;
mod testing;
mod turn;
mod view;

pub use view::RaceView;
