//! What all games share. Nothing here knows a particular game, a file or the window.

mod colour;
mod editable;
mod game;
mod grid;
pub mod limits;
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
mod view;
pub mod words;
mod work;

pub use colour::Colour;
pub use editable::{Cells, Editable, Refusal};
pub use game::{ComputerPlay, Designed, Game, Notation, Records, RuleSection, Timed, Views, computer_choice};
pub use grid::{Area, Grid, Offset, Pos, Side, Size};
pub use photo::{Photo, PhotoError};
pub use playthrough::Playthrough;
pub use problem::{Checked, Problem, Problems, Severity};
pub use random::{Rng, Stream, rng_for};
pub use rules::{Action, Chances, Ignore, Illegal, Ruleset, Sink, Status, require};
pub use seat::{Control, Level, Player, Seat};
pub use session::{Fault, Session};
pub use stop::Stop;
pub use stored::{Migration, StoredFormat, Version};
pub use view::{Secret, View};
pub use work::{Finished, Task};
