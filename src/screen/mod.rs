//! What a seat is shown and offered, decided once from its view. The window and the phone's page only draw it.

mod art;
mod button;
pub mod mystery;
pub mod pairs;
mod parts;
pub mod race;
mod recap;
mod sight;
pub mod sound;

pub use art::{Art, Bounds, Image, PAWN_RADIUS, Point, UNIT, rounded};
pub use button::{Button, Form, Role, Sends, Target, Way, Wish};
pub use parts::{Chart, Chip, Ending, Flight, Perch, Piece, Place, Row, Screen, Tally, piece_of};
pub use recap::Recap;
pub use sight::{NO_SUCH_WISH, Screened, Sight};
