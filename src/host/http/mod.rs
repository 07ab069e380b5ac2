//! Puts a room on the network.

mod connections;
mod guesses;
pub mod invitation;
pub mod network;
pub mod page_files;
mod receipts;
mod reply;
mod request;
pub mod results;
mod routes;
mod served;
pub mod server;
