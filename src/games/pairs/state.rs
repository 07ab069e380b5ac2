use super::{Board, Motif, Pair, action::Arrangement, tiles::Tiles};
use crate::engine::{Seat, Status};
use std::sync::Arc;

/// A game of pairs in progress, with what the dealer and the solver know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seen: View,
    /// A known way to clear the board from here, the next pair last.
    pub(super) way_on: Option<Vec<Pair>>,
    /// The stage's deal, for a restart.
    pub(super) dealt: Option<Arc<Arrangement>>,
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub stage: usize,
    pub tiles: Tiles,
    pub phase: Phase,
    pub shuffles_left: u32,
    pub last_motif: Option<Motif>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Dealing {
        stage: usize,
    },
    Playing,
    /// No pair is left, but a shuffle is.
    Stuck,
    Lost {
        timed_out: bool,
    },
    Won,
}

impl State {
    pub(super) fn before_deal(board: &Board, index: usize) -> Self {
        let stage = &board.design.stages[index];
        let seen = View {
            stage: index,
            tiles: Tiles::new(stage.layout.clone(), stage),
            phase: Phase::Dealing { stage: index },
            shuffles_left: stage.shuffles,
            last_motif: None,
        };
        Self { seen, way_on: None, dealt: None }
    }
}

impl View {
    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Won => Status::Over { winner: Some(Seat(0)) },
            Phase::Lost { .. } => Status::Over { winner: None },
            _ => Status::Turn(Seat(0)),
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Stuck)
    }

    /// The stage that has just been cleared, until the next is dealt.
    pub fn cleared_stage(&self) -> Option<usize> {
        (self.tiles.left() == 0).then_some(self.stage)
    }
}
