//! A race in progress, and the rules that change it.

pub mod action;
mod chance;
mod cities;
pub mod city_set;
mod counts;
mod debts;
mod effects;
mod endings;
pub mod errand;
pub mod event;
mod event_seconds;
mod meetings;
mod movement;
pub mod moves;
mod pawns;
mod picking;
pub mod progress;
mod questions;
pub mod record;
mod rules;
mod searching;
mod spare;
mod standings;
pub mod state;
pub mod steps;
pub mod turn;
