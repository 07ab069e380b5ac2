//! From rounds to minutes and back, as the playtest counts them.

use super::{Board, Design, analysis::Tally};
use crate::engine::{HasTurnSeconds, Stop, playtest, stats::Merge};

/// Enough to tell how often a turn has a question, and few enough to play within a frame.
const TURNS_SAMPLED: u64 = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Tempo {
    players: f64,
    seconds_per_turn: f64,
}

impl Tempo {
    /// A design with questions is played for a moment, since those take time.
    pub fn of(design: &Design) -> Self {
        let board =
            Some(design).filter(|it| !it.questions.is_empty()).and_then(|it| Board::from_design(it, |_, _| ()).board);
        let seconds_per_turn = board.map_or(design.turn_seconds().into(), |board| {
            let (mut tally, mut games) = (Tally::default(), 0..1);
            while tally.outcomes.turns < TURNS_SAMPLED && games.start < TURNS_SAMPLED {
                tally.merge(&playtest::run(&*board, 0, games.clone(), &Stop::default()));
                games = games.end..games.end * 2;
            }
            board.seconds_per_turn(&tally)
        });
        Self { players: design.rules.players.max(1).into(), seconds_per_turn }
    }

    pub fn seconds_per_round(self) -> f64 {
        self.players * self.seconds_per_turn
    }

    pub fn minutes_of(self, rounds: f64) -> f64 {
        (rounds - self.unplayed_round()) * self.seconds_per_round() / 60.0
    }

    pub fn rounds_in(self, minutes: f64) -> f64 {
        minutes * 60.0 / self.seconds_per_round() + self.unplayed_round()
    }

    /// The winner's round is cut short, on average after half of the other players.
    fn unplayed_round(self) -> f64 {
        0.5 - 0.5 / self.players
    }
}
