//! A game on everyone's phone, as the window shows it: the lobby, and a class's ranking.

mod invitation;
mod lesson;
mod lobby;
mod party;
mod people;
mod ranking;
mod requests;

pub use party::Party;
