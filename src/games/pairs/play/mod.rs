//! A game of pairs in progress, and the rules that change it.

pub mod action;
pub mod aliases;
pub mod cell_set;
pub mod event;
pub mod faces;
pub mod record;
pub mod route;
pub mod rules;
mod sliding;
pub mod state;
pub mod tiles;
pub mod turns;
pub mod whereabouts;
