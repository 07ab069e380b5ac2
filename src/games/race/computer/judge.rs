//! How the skilled player scores a position, and what it does not need to look at.

use super::{
    foresight::{Judge, outlook},
    standing::Standings,
};
use crate::{
    engine::{Fraction, Ignore, Seat, Seats},
    games::race::{Board, Cell, Choice, DeckId, Phase, Pick, Purpose, State, cards::Deed, play::steps::Step},
};
use std::sync::OnceLock;

/// More turns than any lead is worth.
const VICTORY: f64 = 1e9;
/// Up to so many, every rival is tried for a pick.
const FEW_RIVALS: usize = 3;

pub struct SkilledJudge<'a> {
    board: &'a Board,
    me: Seat,
    from: Cell,
    standings: Standings<'a>,
    /// Those worth harming, once they are known.
    front_runners: Option<[Seat; 2]>,
    /// It then looks at every card of a draw.
    is_pricing: bool,
}

impl<'a> SkilledJudge<'a> {
    /// For the player on turn.
    #[inline]
    pub fn new(board: &'a Board, state: &State) -> Self {
        Self {
            board,
            me: state.turn,
            from: state.cell(state.turn),
            standings: Standings::new(board),
            front_runners: None,
            is_pricing: false,
        }
    }
}

impl Judge for SkilledJudge<'_> {
    const BUDGET: u32 = 120;
    const DEPTH: u32 = 4;

    fn effort(&self, state: &State) -> u64 {
        let (is_plain, design) = (!self.board.outlook().plain_progress.is_empty(), &self.board.design);
        let pawns = u64::from(design.rules.pawns)
            * if self.board.outlook().reach.is_some() { 1 + state.seats as u64 / 4 } else { 1 };
        let for_each_seat = if is_plain { 1 } else { 3 + 2 * pawns + design.tokens.len() as u64 };
        3 + (state.seats as u64 * for_each_seat + design.cities.len() as u64) / 6
    }

    fn copy(state: &State) -> State {
        state.sketch()
    }

    #[inline]
    fn renew(&self, copy: &mut State, state: &State) {
        copy.redraw(state, &self.board.design);
    }

    /// At a large table, harm to anyone but the two in front counts for too little.
    #[inline]
    fn shortlist(&mut self, state: &State) -> Option<[Choice; 2]> {
        let is_crowd = || state.rival_seats().count() > FEW_RIVALS && !self.board.design.rules.together;
        let harms = || self.board.deeds_awaiting_pick(state).iter().all(Deed::only_harms);
        if state.phase != Phase::Pick(Purpose::Other) || !is_crowd() || !harms() {
            return None;
        }
        let known = self.front_runners.filter(|seats| seats.iter().all(|&seat| state.playing.has(seat)));
        let seats = known.unwrap_or_else(|| self.standings.two_in_front(state));
        self.front_runners = Some(seats);
        Some(seats.map(|seat| Choice::Pick(Purpose::Other, Pick::Player(seat))))
    }

    /// A draw that is itself the option is looked at card by card. Only one that a move leads to is priced.
    fn worth_of_draw(&mut self, state: &State, deck: DeckId) -> Option<f64> {
        let (board, cell) = (self.board, state.cell(state.turn));
        let worths = self.board.outlook().draws[deck.index()]
            .as_ref()
            .filter(|_| !self.is_pricing && cell != self.from && !state.progress.stop_is_due)?;
        let rows = worths.get_or_init(|| vec![OnceLock::new(); board.tables.rows()]);
        let seat = if board.track.differs_by_seat() { state.turn } else { Seat(0) };
        Some(*rows[board.tables.row(seat, cell)].get_or_init(|| price_of_draw(board, deck, seat, cell)))
    }

    /// The lead over the best rival counts most, and the rest break ties.
    fn score(&mut self, state: &State) -> f64 {
        match state.phase {
            Phase::Over { winners, .. } if winners.has(self.me) => return VICTORY,
            Phase::Over { winners: Seats::NONE, .. } => return -VICTORY / 2.0,
            Phase::Over { .. } => return -VICTORY,
            _ if state.racer(self.me).is_out => return -VICTORY,
            _ => {}
        }
        let (standings, others) = (self.standings.of_all(state), state.playing.without(self.me));
        let (mut best, mut sum, mut count) = (f64::MIN, 0.0, 0);
        for standing in others.iter().map(|seat| standings[seat.index() % standings.len()]) {
            (best, sum, count) = (if standing > best { standing } else { best }, sum + standing, count + 1);
        }
        let ruined = if count + 1 == state.seats { 0.0 } else { 10.0 * (state.seats - state.left().count()) as f64 };
        let (mine, count) = (standings[self.me.index()], f64::from(count as u8));
        match others {
            _ if self.board.design.rules.together => (mine + sum) / (1.0 + count) - ruined,
            Seats::NONE => mine + ruined,
            _ => mine + ruined - (0.7 * best + 0.3 * sum / count),
        }
    }
}

/// For a player who is level with all the others, and has thrown a middling throw.
fn price_of_draw(board: &Board, deck: DeckId, seat: Seat, cell: Cell) -> f64 {
    let mut state = State { turn: seat, phase: Phase::Draw(deck), ..board.first_sketch(board.seats()) };
    for other in Seat::all(board.seats()).filter(|&other| other == seat || !board.track.differs_by_seat()) {
        let from = state.cell(other);
        board.shift(&mut state, other, from, cell);
    }
    state.progress.dice = board.random_throw(Fraction(1 << 63));
    let (mut judge, mut blank) =
        (SkilledJudge { is_pricing: true, ..SkilledJudge::new(board, &state) }, state.sketch());
    board.take_step(&mut blank, Step::Blank, &mut Ignore);
    outlook(board, &mut state, &mut judge).0 - judge.score(&blank)
}
