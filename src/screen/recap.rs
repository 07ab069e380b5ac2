//! What a race's screen needs of the events before those of its view, so that it need not go through them each time.

use crate::{
    engine::{Ruleset, Seat, Session},
    games::race::{Board, Cell, Event},
    picture::race::PawnAt,
};

#[derive(Clone, Default)]
pub struct Recap {
    /// The one that moved last is last. The rules do not tell a seat's pawns apart, so each is followed from the start.
    pub(super) pawns: Vec<PawnAt>,
    pub(super) bankrupt: Vec<Seat>,
    /// How many it has taken in, and of which of a session's timelines.
    events: usize,
    timeline: Option<u64>,
}

impl Recap {
    /// Brings it to where the game stood after so many events.
    pub(super) fn catch_up(&mut self, session: &Session<Board>, events: usize) {
        let (game, timeline) = (session.playthrough(), Some(session.timeline()));
        if self.timeline != timeline || self.events > events {
            *self = Self { timeline, ..Self::default() };
            if let Ok(opening) = game.board().start(game.players()) {
                for seat in Seat::all(game.players().len()) {
                    let pawns = opening.pawns.of(seat).enumerate();
                    self.pawns.extend(pawns.map(|(number, cell)| PawnAt { seat, number, cell }));
                }
            }
        }
        self.take_in(game.events().get(self.events..events).unwrap_or_default());
    }

    pub(super) fn take_in(&mut self, events: &[Event]) {
        self.events += events.len();
        for event in events {
            match *event {
                Event::Moved { seat, from, to, .. } => {
                    if let Some(index) = top_pawn(&self.pawns, seat, from) {
                        self.pawns[index].cell = to;
                        self.pawns[index..].rotate_left(1);
                    }
                }
                Event::Bankrupt { seat } => self.bankrupt.push(seat),
                _ => {}
            }
        }
    }
}

/// Of a seat's pawns on a cell, the place of the one that leaves first.
pub(super) fn top_pawn(pawns: &[PawnAt], seat: Seat, cell: Cell) -> Option<usize> {
    pawns.iter().rposition(|pawn| (pawn.seat, pawn.cell) == (seat, cell))
}
