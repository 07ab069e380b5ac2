//! Playing a race.

mod players;
mod question;
mod reveal;
mod scene;
mod seating;
mod testing;
mod turn;
mod view;

pub use view::RaceView;
