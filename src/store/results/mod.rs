//! What each pupil got right and wrong in a game, the report on it, and the folder that keeps it. Nothing here knows a room.

#[cfg(not(target_family = "wasm"))]
mod archive;
mod assignment;
pub mod homework;
mod report;
mod score;
mod sheet;

#[cfg(not(target_family = "wasm"))]
pub use archive::{Archive, Filed, delete, list};
pub use assignment::Assignment;
pub use report::{PupilRow, QuestionRow, Report};
pub use score::{Mark, Score};
#[cfg(not(target_family = "wasm"))]
pub use sheet::now;
pub use sheet::{Results, Standing, Subject};
