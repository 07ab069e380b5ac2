//! Puts a room on the network.

mod connections;
mod guesses;
pub mod invitation;
pub mod packed;
pub mod page_files;
mod reply;
mod request;
mod routes;
pub mod server;
