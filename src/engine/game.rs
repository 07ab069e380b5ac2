use super::{Checked, Editable, Level, Player, Problem, Rng, Seat, Stop};
use serde::{Serialize, de::DeserializeOwned};
use std::borrow::Cow;

/// Why an action is not allowed, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(Cow<'static, str>);

impl From<&'static str> for Illegal {
    fn from(reason: &'static str) -> Self {
        Self(reason.into())
    }
}

impl From<String> for Illegal {
    fn from(reason: String) -> Self {
        Self(reason.into())
    }
}

impl From<super::grid::NotACell> for Illegal {
    fn from(error: super::grid::NotACell) -> Self {
        error.to_string().into()
    }
}

#[inline]
pub fn require(holds: bool, otherwise: &'static str) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// Receives what the rules report. The log, the animation and the statistics are all fed this way.
pub trait Sink<E> {
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

pub struct Ignore;

impl<E> Sink<E> for Ignore {
    fn emit(&mut self, _: E) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Seat),
    Over { winner: Option<Seat> },
}

impl Status {
    pub fn to_act(self) -> Option<Seat> {
        if let Self::Turn(seat) = self { Some(seat) } else { None }
    }

    pub fn winner(self) -> Option<Seat> {
        if let Self::Over { winner } = self { winner } else { None }
    }

    pub fn is_over(self) -> bool {
        self.to_act().is_none()
    }
}

/// A heading and its paragraphs, in a game's "How to play".
pub struct RuleSection {
    pub heading: &'static str,
    pub paragraphs: Vec<String>,
}

/// One game's rules, implemented by its board: a design that has been checked and indexed.
pub trait Game: Sized + Send + Sync + 'static {
    /// Plain data, which may be wrong.
    type Design: Editable;
    /// All that undo restores.
    type State: Clone + Send + 'static;
    /// What is saved with a game but never undone.
    type Record: Clone + Default + PartialEq + Serialize + DeserializeOwned;
    type Action: Clone + Send + 'static;
    type Event: Clone;

    fn check(design: &Self::Design) -> Checked<Self>;

    /// The warnings that take a search to find.
    fn deep_problems(&self, _stop: &Stop) -> Vec<Problem> {
        Vec::new()
    }

    fn design(&self) -> &Self::Design;

    /// The rules in words, written from the design's own settings.
    fn how_to_play(design: &Self::Design) -> Vec<RuleSection>;

    /// The seating that the design asks for.
    fn default_players(&self) -> Vec<Player>;

    fn start(&self, players: &[Player]) -> Result<Self::State, Illegal>;

    fn status(&self, state: &Self::State) -> Status;

    /// Checks the action and carries it out. A refusal changes nothing.
    fn apply(
        &self,
        state: &mut Self::State,
        action: &Self::Action,
        sink: &mut impl Sink<Self::Event>,
    ) -> Result<(), Illegal>;

    /// What a player may choose now. Set-up and testing actions are not listed.
    fn legal(&self, state: &Self::State) -> Vec<Self::Action>;

    /// The chance step that must come before play goes on, with its outcome left open.
    fn set_up(&self, _state: &Self::State) -> Option<Self::Action> {
        None
    }

    /// Whether `action` comes before the set-up step `step` is drawn, usually because it supplies the outcome.
    fn preempts(_action: &Self::Action, _step: &Self::Action) -> bool {
        false
    }

    fn is_chance(action: &Self::Action) -> bool;

    /// Fills in a chance action's outcome, if it is still open.
    fn resolve(&self, state: &Self::State, action: Self::Action, rng: &mut Rng) -> Self::Action;

    fn can_undo(action: &Self::Action) -> bool;

    /// What a computer would do for the seat to act.
    fn computer(&self, state: &Self::State, level: Level, rng: &mut Rng) -> Self::Action;

    /// Whether computer play has gone on so long that it should give the game up.
    fn is_endless(&self, state: &Self::State) -> bool;

    fn parse(&self, text: &str) -> Result<Self::Action, Illegal>;

    fn format(&self, action: &Self::Action) -> String;

    /// The log's sentence for an event, as far as `viewer` may know it.
    fn describe(&self, event: &Self::Event, players: &[Player], viewer: Option<Seat>) -> Option<String>;

    /// The position, for the command line.
    fn summary(&self, state: &Self::State, viewer: Option<Seat>) -> impl Serialize;
}
