//! JSON as our files hold it.

mod error;
mod read;
mod write;

pub use error::ParseError;
#[cfg(not(target_family = "wasm"))]
pub use read::{Header, parse_file};
pub use read::{migrated, parse};
#[cfg(not(target_family = "wasm"))]
pub use write::to_bytes;
pub use write::{WriteError, to_bytes_unlimited};
