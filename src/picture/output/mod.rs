//! Pictures as files.

pub mod page;
pub mod pdf;
pub mod render;
pub mod svg;
