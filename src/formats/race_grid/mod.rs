//! The text files in which the original game saves its 11 x 9 grid.
//!
//! Four sections, each a count on a line of its own and then a line to an object: ladders `from to`, snakes `from to`,
//! coin sets `cell amount`, and cards `number cell parameters`. Some writers put the cards before the coin sets.
//! The other editions have no coin sets, and other cards.

mod editions;
mod error;
mod lines;
mod read;
mod run_on;
mod write;

pub use editions::{Edition, Editions};
pub use error::GridError;
pub use lines::looks_like;
pub use read::{Grid, read};
pub use write::write;

const CELLS: std::ops::RangeInclusive<i64> = 1..=99;
const CARD_COUNT: usize = 15;
