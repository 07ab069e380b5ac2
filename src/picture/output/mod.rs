//! Pictures as files.

pub mod light;
pub mod page;
pub mod pdf;
pub mod render;
pub mod svg;
