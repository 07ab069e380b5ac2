//! Pictures as files.

pub mod light;
pub mod page;
#[cfg(not(target_family = "wasm"))]
pub mod pdf;
#[cfg(not(target_family = "wasm"))]
pub mod render;
pub mod svg;
