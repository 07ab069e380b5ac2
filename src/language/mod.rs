//! Messages, and the catalogues that turn them into words. Each folder of `catalogues` is a language.

mod apart;
mod catalogue;
#[cfg(not(target_family = "wasm"))]
mod dates;
mod each;
mod message;
mod plural;
mod stock;
pub mod stretched;
mod tag;
#[cfg(test)]
mod tests;

pub use catalogue::Language;
pub use each::InEachLanguage;
pub use message::{Arg, Message};
pub(crate) use message::{message, say};
pub use tag::LanguageTag;
