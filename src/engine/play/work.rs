//! The slow parts of a session, which its client runs wherever suits it.

use crate::engine::{Game, Level, Playthrough, Seat, Stop, Stream, computer_choice, rng_for};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Draws a step of the set-up, such as a deal.
    SetUp,
    /// Draws what a seat has asked for, such as a shuffle.
    Chance,
    Computer,
    Hint,
}

/// A task with its own copy of all that it needs, so that it can run on any thread.
pub struct Work<G: Game> {
    revision: u64,
    run: Run<G>,
}

type Run<G> = Box<dyn FnOnce(&Stop) -> Answer<G> + Send>;

/// To be handed back to the session.
pub struct Finished<G: Game> {
    /// The session's revision when the work was taken.
    pub(super) revision: u64,
    /// Work that was stopped has none.
    pub(super) answer: Option<Answer<G>>,
}

pub(super) enum Answer<G: Game> {
    Outcome(G::Outcome),
    Move(Seat, G::Choice),
    Hint(G::Choice),
}

impl<G: Game> Work<G> {
    pub(super) fn drawing(game: &Playthrough<G>, revision: u64, chance: G::Chance) -> Self {
        let (board, state, mut rng) = (game.board().clone(), game.state().clone(), game.chance_rng());
        Self {
            revision,
            run: Box::new(move |stop| Answer::Outcome(board.draw_outcome(&state, chance, &mut rng, stop))),
        }
    }

    pub(super) fn thinking(
        game: &Playthrough<G>,
        revision: u64,
        seat: Seat,
        level: Level,
        answer: fn(Seat, G::Choice) -> Answer<G>,
    ) -> Self {
        let (board, state) = (game.board().clone(), game.state().clone());
        let mut rng = rng_for(game.seed(), Stream::Computer, game.steps() as u64);
        Self {
            revision,
            run: Box::new(move |stop| answer(seat, computer_choice(&*board, &state, seat, level, &mut rng, stop))),
        }
    }

    pub fn run(self, stop: &Stop) -> Finished<G> {
        Finished { revision: self.revision, answer: Some((self.run)(stop)).filter(|_| !stop.requested()) }
    }
}
