//! A game as one web page. The page is the phones' own, and hands its requests to this crate, compiled to WebAssembly,
//! in place of a host. `export/` writes such a page; `built/` is what `.ci/player` has compiled.

#[cfg(target_family = "wasm")]
mod bindings;
mod cover;
#[cfg(not(target_family = "wasm"))]
mod export;
mod keeper;
mod messages;
mod table;
#[cfg(test)]
pub mod tests;

#[cfg(test)]
pub use {
    cover::Cover,
    messages::{HandedIn, Request, Update},
};
#[cfg(not(target_family = "wasm"))]
pub use {export::page_of, table::assignment_of};
