use crate::engine::{Game, Player, Seat, Status};
use std::{fmt, sync::Arc};

/// All that one seat knows of a session, or with no `viewer` all that is public. A screen is drawn from this alone.
pub struct View<G: Game> {
    pub board: Arc<G>,
    pub viewer: Option<Seat>,
    pub players: Vec<Player>,
    pub status: Status,
    /// The person whose choice the session is waiting for.
    pub awaited: Option<Seat>,
    pub is_paused: bool,
    pub steps: usize,
    pub position: G::View,
    pub events: Vec<G::Event>,
    pub record: G::RecordView,
    /// The hint that the viewer was given for this position.
    pub hint: Option<G::Choice>,
}

impl<G: Game> View<G> {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<G> {
        Seat::all(self.players.len())
    }

    /// The log's sentence for one of the view's events.
    pub fn describe(&self, event: &G::Event) -> Option<String> {
        self.board.describe(event, &self.players)
    }

    pub fn log(&self) -> impl Iterator<Item = String> {
        self.events.iter().filter_map(|event| self.describe(event))
    }
}

impl<G: Game> PartialEq for View<G> {
    fn eq(&self, other: &Self) -> bool {
        // Every field is named, so that a new one cannot be left out of the tests of secrecy.
        let Self { board, viewer, players, status, awaited, is_paused, steps, position, events, record, hint } = self;
        board.design() == other.board.design()
            && (viewer, players, status, awaited) == (&other.viewer, &other.players, &other.status, &other.awaited)
            && (is_paused, steps, position) == (&other.is_paused, &other.steps, &other.position)
            && (events, record, hint) == (&other.events, &other.record, &other.hint)
    }
}

/// A part of an event that only some seats see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Secret<T> {
    Seen(T),
    Unseen,
}

impl<T> Secret<T> {
    pub fn only_if(self, is_seen: bool) -> Self {
        if is_seen { self } else { Self::Unseen }
    }
}

impl<T: fmt::Debug> fmt::Debug for Secret<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seen(value) => value.fmt(f),
            Self::Unseen => f.write_str("?"),
        }
    }
}
