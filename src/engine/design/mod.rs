//! What every design is made of, and how it is checked and stored.

pub mod colour;
pub mod crop;
pub mod editable;
pub mod grid;
pub mod lettering;
pub mod limits;
pub mod nearest;
pub mod outlines;
pub mod photo;
pub mod problem;
pub mod rewritten;
pub mod sheet;
pub mod stored;
pub mod turn_seconds;
