//! What all games share. Nothing here knows a particular game, a file or the window.

mod colour;
pub mod comparison;
mod crop;
pub mod differences;
mod editable;
mod evened;
pub mod fairness;
mod game;
mod grid;
pub mod insight;
pub mod limits;
mod outcomes;
mod outcomes_report;
pub mod paired;
mod photo;
pub mod playtest;
mod playthrough;
mod problem;
mod random;
pub mod report;
mod rules;
mod seat;
mod session;
pub mod stats;
mod stop;
mod stored;
mod strengths;
pub mod trials;
mod turn_seconds;
mod view;
pub mod words;
mod work;

pub use colour::Colour;
pub use crop::{Crop, Uncropped};
pub use editable::{Cells, Editable, Refusal};
pub use game::{
    ComputerPlay, Designed, Game, MAX_STORY_CHARACTERS, Notation, Records, RuleSection, SectionKind, Views,
    computer_choice,
};
pub use grid::{Area, Grid, Offset, Pos, Side, Size};
pub use photo::{Photo, PhotoError, SharingPhotos};
pub use playthrough::Playthrough;
pub use problem::{Checked, Problem, Problems, Severity};
pub use random::{Rng, Stream, random_seed, rng_for};
pub use rules::{Action, Ignore, Illegal, Ruleset, Sink, Status, require};
pub use seat::{Control, Level, Player, Seat, Seats, bits};
pub use session::{Fault, Session};
pub use stop::Stop;
pub use stored::{FoundVersion, Migration, NO_CHANGE, StoredFormat, Version, with_part_replaced};
pub use turn_seconds::{HasTurnSeconds, TurnSeconds};
pub use view::{Secret, View};
pub use work::{Finished, Task};
