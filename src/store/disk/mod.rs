//! Reading and writing a file safely, whatever it holds.

pub mod error;
pub mod guard;
pub mod paths;
pub mod safe_write;
pub mod text;
