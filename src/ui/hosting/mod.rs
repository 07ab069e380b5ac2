//! A game on everyone's phone, as the window shows it: the lobby, and a class's ranking.

mod invitation;
mod lobby;
mod party;
mod ranking;

pub use party::Party;
