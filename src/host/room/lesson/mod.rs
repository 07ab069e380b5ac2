//! A room as a lesson: everyone answers, a game has a length, and results are kept.

mod controls;
mod examined;
mod games;
mod marking;
mod polling;
mod shown;
mod state;
mod timing;

pub use examined::Examined;
pub use shown::{LessonView, OwnScore, Spread, Turnout};
pub use state::{Lesson, LessonOrder};
