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
#[cfg(test)]
pub use shown::OwnScore;
pub use shown::{LessonView, Spread, Turnout};
pub use state::{Lesson, LessonOrder};
