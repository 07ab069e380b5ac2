//! A race in progress, and the rules that change it.

pub mod action;
mod chance;
pub mod errand;
pub mod event;
mod event_seconds;
pub mod moves;
pub mod record;
mod rules;
mod searching;
mod standings;
pub mod state;
pub mod steps;
pub mod turn;
