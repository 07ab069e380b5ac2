//! What each pupil got right and wrong in a game, the report on it, and the folder that keeps it. Nothing here knows a room.

mod archive;
mod report;
mod score;
mod sheet;

pub use archive::{Archive, Filed, delete, list};
pub use report::{PupilRow, QuestionRow, Report};
pub use score::{Mark, Score};
pub use sheet::{Results, Standing, Subject, now};
