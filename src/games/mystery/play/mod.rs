//! A mystery in progress, and the rules that change it.

pub mod action;
pub mod event;
pub mod record;
pub mod rules;
pub mod state;
pub mod view;
mod walk;
pub mod walled;
