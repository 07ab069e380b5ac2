//! Playtests, and what is drawn from them.

pub mod comparison;
pub mod differences;
mod evened;
pub mod fairness;
pub mod insight;
mod outcomes;
mod outcomes_report;
pub mod paired;
pub mod phrases;
pub mod playtest;
pub mod report;
pub mod schedule;
pub mod stats;
pub mod stop;
mod strengths;
pub mod trials;
