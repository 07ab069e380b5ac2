use crate::{
    engine::{Ruleset, View},
    host::Hosted,
    ui::kit::sound::Effect,
};

pub type EventOf<S> = <<S as Staging>::Game as Ruleset>::Event;

/// For the session's client, which shows a game's events one after another.
pub trait Staging {
    type Game: Hosted;

    fn sound(event: &EventOf<Self>) -> Option<Effect>;

    /// The view's event with this index is about to be shown, and not in a review.
    fn begin(&mut self, view: &View<Self::Game>, event: usize);

    /// Whether animation, set-up and the computers must wait for someone to read or click.
    fn holds(&self, view: &View<Self::Game>, is_caught_up: bool) -> bool;
}
