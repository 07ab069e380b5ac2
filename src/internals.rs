//! Not for use. This is how the benchmarks and fuzzers reach in; any of it may change or go in any release.

pub mod engine {
    pub use crate::engine::*;
}

pub mod formats {
    pub use crate::formats::*;
}

pub mod games {
    pub use crate::games::*;
}

pub mod store {
    pub use crate::store::*;
}

pub use crate::language::Language;
pub use crate::{host::FILES, player::page_of, ui::headless::Headless};
