//! Asks the rules where a pawn would end up, so that no analysis has to state a rule of movement again.

use super::{Board, Card, Cell, CityId, Coins, Die, Event, State, rules::Turn};
use crate::engine::{Seat, Sink};

const MOVER: Seat = Seat(0);
const RIVAL: Seat = Seat(1);

pub struct Probe<'a> {
    board: &'a Board,
    /// Before the first turn, with money enough to move.
    start: State,
}

impl<'a> Probe<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut start = State::new(&board.design, 1);
        start.racer_mut(MOVER).coins = Coins::MAX;
        Self { board, start }
    }

    /// Where a lone pawn rests after its first roll since a recharge.
    pub fn roll(&self, from: Cell, die: u8, sink: &mut impl Sink<Event>) -> Cell {
        let mut state = self.start.clone();
        state.racer_mut(MOVER).cell = from;
        Turn { board: self.board, state: &mut state, sink }.throw(Die(die)).map_or(from, |()| state.racer(MOVER).cell)
    }

    /// Where a pawn rests after another player has rolled `die` and played this card right beside it.
    pub fn suffer(&self, on: Cell, card: Card<CityId>, die: u8, sink: &mut impl Sink<Event>) -> Cell {
        let mut state = State { seats: 2, ..self.start.clone() };
        state.racer_mut(RIVAL).cell = on;
        Turn { board: self.board, state: &mut state, sink }.carry_out(on, card, die);
        state.racer(RIVAL).cell
    }
}
