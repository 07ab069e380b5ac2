//! The rules of a game, and the kinds of action that they take.

use crate::{
    engine::{Player, Rng, Seat, Seats, Stop, design::grid::NotACell},
    language::{Message, message},
};

/// Why an action is not allowed, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(pub Message);

impl Illegal {
    /// In a library's words.
    pub fn verbatim(error: impl std::error::Error) -> Self {
        Self(Message::verbatim(error.to_string()))
    }
}

impl From<Message> for Illegal {
    fn from(reason: Message) -> Self {
        Self(reason)
    }
}

impl From<NotACell> for Illegal {
    fn from(error: NotACell) -> Self {
        Self(error.message())
    }
}

#[inline]
pub fn require(holds: bool, otherwise: impl Into<Illegal>) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// Receives what the rules report. The log, the animation and the statistics are all fed this way.
pub trait Sink<E> {
    /// If not, the rules need not work out why something could not be done.
    const HEARS_REASONS: bool = true;

    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

pub struct Ignore;

impl<E> Sink<E> for Ignore {
    const HEARS_REASONS: bool = false;

    fn emit(&mut self, _: E) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Seat),
    Over { winners: Seats },
}

impl Status {
    pub fn to_act(self) -> Option<Seat> {
        if let Self::Turn(seat) = self { Some(seat) } else { None }
    }

    pub fn winners(self) -> Seats {
        if let Self::Over { winners } = self { winners } else { Seats::NONE }
    }

    /// The first of the winners.
    pub fn winner(self) -> Option<Seat> {
        self.winners().iter().next()
    }

    pub fn is_over(self) -> bool {
        self.to_act().is_none()
    }

    /// Refuses a seat while another is to act. How a game ended is for its own rules to say.
    #[inline]
    pub fn admit(self, seat: Seat) -> Result<(), Illegal> {
        require(self.to_act().is_none_or(|to_act| to_act == seat), message!("refused-not-your-turn"))
    }
}

/// Anything that can be written in a game's script. Only a `Choice` can come from a seat.
pub enum Action<G: Ruleset> {
    Choice(G::Choice),
    /// A step of the set-up, with its outcome left to the seed. What is recorded is that outcome.
    Draw(G::Chance),
    Outcome(G::Outcome),
    Ruling(G::Ruling),
    Testing(G::Testing),
}

impl<G: Ruleset> Clone for Action<G> {
    fn clone(&self) -> Self {
        match self {
            Self::Choice(choice) => Self::Choice(choice.clone()),
            Self::Draw(chance) => Self::Draw(*chance),
            Self::Outcome(outcome) => Self::Outcome(outcome.clone()),
            Self::Ruling(ruling) => Self::Ruling(*ruling),
            Self::Testing(testing) => Self::Testing(*testing),
        }
    }
}

/// How a state changes. Each `apply` checks what it is given, and a refusal changes nothing.
pub trait Ruleset: Sized + Send + Sync + 'static {
    /// All that undo restores, secrets included.
    type State: Clone + Send + 'static;
    /// What a seat decides.
    type Choice: Clone + PartialEq + Send + 'static;
    /// A throw or a deal that is due.
    type Chance: Copy + PartialEq + Send + 'static;
    /// How one fell.
    type Outcome: Clone + Send + 'static;
    /// What the clock, or whoever runs the game, decides for everyone.
    type Ruling: Copy + Send + 'static;
    /// A designer's way round the rules.
    type Testing: Copy + Send + 'static;
    type Event: Clone + PartialEq + Send;

    /// Why there is nothing to undo.
    const NO_UNDO: Message;
    /// Whether a draw may outlast a frame.
    const DRAWS_SLOWLY: bool = false;

    fn start(&self, players: &[Player]) -> Result<Self::State, Illegal>;

    fn status(&self, state: &Self::State) -> Status;

    /// What the seat to act may choose.
    fn legal(&self, state: &Self::State) -> Vec<Self::Choice>;

    /// A choice that only asks for chance, such as a roll, changes nothing and returns what is to be drawn.
    fn apply(
        &self,
        state: &mut Self::State,
        seat: Seat,
        choice: &Self::Choice,
        sink: &mut impl Sink<Self::Event>,
    ) -> Result<Option<Self::Chance>, Illegal>;

    fn apply_outcome(
        &self,
        state: &mut Self::State,
        outcome: &Self::Outcome,
        sink: &mut impl Sink<Self::Event>,
    ) -> Result<(), Illegal>;

    fn apply_ruling(
        &self,
        state: &mut Self::State,
        ruling: Self::Ruling,
        sink: &mut impl Sink<Self::Event>,
    ) -> Result<(), Illegal>;

    fn apply_testing(
        &self,
        state: &mut Self::State,
        testing: Self::Testing,
        sink: &mut impl Sink<Self::Event>,
    ) -> Result<(), Illegal>;

    fn can_undo(action: &Action<Self>) -> bool;

    /// Whether an undo stops at this action, and does not take it back with the one before.
    fn is_decision(_action: &Action<Self>) -> bool {
        true
    }

    /// The chance step that must come before play goes on.
    fn set_up(&self, _state: &Self::State) -> Option<Self::Chance> {
        None
    }

    /// Whether `action` comes before the set-up step `due` is drawn, usually because it supplies the outcome.
    fn preempts(_action: &Action<Self>, _due: Self::Chance) -> bool {
        false
    }

    /// Chance is drawn outside `apply`, so that a game can be replayed from its outcomes alone.
    /// After a stop the result is of no use.
    fn draw_outcome(&self, state: &Self::State, chance: Self::Chance, rng: &mut Rng, stop: &Stop) -> Self::Outcome;

    /// Gives an outcome that was read from text whatever the dealer knew of it and text does not hold.
    fn recall(&self, _state: &Self::State, written: Self::Outcome, _rng: &mut Rng, _stop: &Stop) -> Self::Outcome {
        written
    }
}
