//! How the skilled player scores a position, and what it does not need to look at.

use super::{
    field::{Field, greater},
    foresight::{Judge, outlook},
    standing::Standings,
    touched::Touched,
};
use crate::{
    engine::{Fraction, Seat, Seats},
    games::race::{Board, Cell, Choice, DeckId, Phase, Pick, Purpose, State, cards::Deed, play::steps::Step},
};
use std::sync::OnceLock;

/// More turns than any lead is worth.
const VICTORY: f64 = 1e9;
/// Up to so many, every rival is tried for a pick.
const FEW_RIVALS: usize = 3;
/// Its share of the threat. The rest break ties.
const BEST_RIVAL: f64 = 0.7;

pub struct SkilledJudge<'a> {
    board: &'a Board,
    me: Seat,
    from: Cell,
    standings: Standings<'a>,
    /// Where the look ahead began, and the rivals' standings there once they are needed.
    start: &'a State,
    at_start: Option<Field>,
    /// It then looks at every card of a draw.
    is_pricing: bool,
}

impl<'a> SkilledJudge<'a> {
    /// For the player on turn.
    #[inline]
    pub fn new(board: &'a Board, state: &'a State) -> Self {
        Self {
            board,
            me: state.turn,
            from: state.cell(state.turn),
            standings: Standings::new(board, state),
            start: state,
            at_start: None,
            is_pricing: false,
        }
    }

    #[inline]
    fn at_start(&mut self) -> &Field {
        self.at_start.get_or_insert_with(|| Field::new(&self.standings, self.start, self.start.rival_seats()))
    }

    /// The other players whose standing has changed, unless all of them must be looked at afresh.
    #[inline]
    fn changed(&self, state: &State, touched: Touched) -> Option<Seats> {
        let is_comparable = !self.standings.is_all_connected && state.playing == self.start.playing;
        is_comparable.then(|| touched.0.among(self.start.rival_seats()))
    }

    /// By how much the rivals' `threat` has grown. Where all are connected, it is the whole of it.
    #[inline(always)]
    fn added_threat(&mut self, state: &State, touched: Touched) -> f64 {
        let changed = self.changed(state, touched);
        if changed == Some(Seats::NONE) {
            return 0.0;
        } else if self.standings.is_all_connected {
            return threat(&Field::new(&self.standings, state, state.playing.without(self.me)));
        }
        let before = *self.at_start();
        let unchanged = changed.and_then(|changed| before.front.into_iter().find(|&seat| !changed.has(seat)));
        let (Some(changed), Some(unchanged)) = (changed, unchanged) else {
            return threat(&Field::new(&self.standings, state, state.playing.without(self.me))) - threat(&before);
        };
        let (standing_of, first) = (self.standings.in_position(state), before.of(before.front[0]));
        let (mut best, mut gained) = (if unchanged == self.me { f64::MIN } else { before.of(unchanged) }, 0.0);
        for seat in changed.iter() {
            let standing = standing_of(seat);
            (best, gained) = (greater(standing, best), gained + standing - before.of(seat));
        }
        BEST_RIVAL * (best - first) + (1.0 - BEST_RIVAL) * gained / before.count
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

    #[inline]
    fn renew(&self, copy: &mut State, state: &State) {
        self.board.redraw(copy, state);
    }

    /// At a large table, harm to anyone but the two in front counts for too little.
    #[inline]
    fn shortlist(&mut self, state: &State, touched: Touched) -> Option<[Choice; 2]> {
        let is_crowd = || state.rival_seats().iter().nth(FEW_RIVALS).is_some() && !self.board.design.rules.together;
        let harms = || self.board.deeds_awaiting_pick(state).iter().all(Deed::only_harms);
        if !matches!(state.phase, Phase::Pick(Purpose::Other)) || !is_crowd() || !harms() {
            return None;
        }
        let is_as_at_start = self.changed(state, touched) == Some(Seats::NONE);
        let seats = if is_as_at_start {
            self.at_start().front
        } else {
            Field::new(&self.standings, state, state.rival_seats()).front
        };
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

    /// Most options leave the rivals as they were, and they are then not looked at.
    fn score(&mut self, state: &State, touched: Touched) -> f64 {
        match state.phase {
            Phase::Over { winners, .. } if winners.has(self.me) => return VICTORY,
            Phase::Over { winners: Seats::NONE, .. } => return -VICTORY / 2.0,
            Phase::Over { .. } => return -VICTORY,
            _ if state.racer(self.me).is_out => return -VICTORY,
            _ => {}
        }
        let (mine, are_all_in) =
            (self.standings.in_position(state)(self.me), state.playing == Seats::first(state.seats));
        let ruined = if are_all_in { 0.0 } else { 10.0 * (state.seats - state.left().count()) as f64 };
        if self.board.design.rules.together {
            let partners = Field::new(&self.standings, state, state.playing.without(self.me));
            return (mine + partners.sum) / (1.0 + partners.count) - ruined;
        }
        mine + ruined - self.added_threat(state, touched)
    }
}

fn threat(rivals: &Field) -> f64 {
    if rivals.count == 0.0 {
        0.0
    } else {
        BEST_RIVAL * rivals.of(rivals.front[0]) + (1.0 - BEST_RIVAL) * rivals.sum / rivals.count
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
    let mut touched = Touched::default();
    board.take_step(&mut blank, Step::Blank, &mut touched);
    outlook(board, &mut state.sketch(), None, &mut judge).0 - judge.score(&blank, touched)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Ignore, Stop},
        games::{
            Listed,
            race::analysis::playout::{Onlooker, luck_of},
            testing::board,
        },
        store::shipped,
    };

    /// Counts the options that have touched a rival.
    struct Doubter(u32);

    impl Onlooker for Doubter {
        fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
            let mut judge = SkilledJudge::new(board, state);
            for choice in board.decisions(state) {
                let (mut after, mut touched) = (state.sketch(), Touched::default());
                board.take_step(&mut after, Step::Choice(choice), &mut touched);
                let [quick, thorough] = [touched, Touched(Seats::ALL)].map(|touched| judge.score(&after, touched));
                assert!((quick - thorough).abs() < 1e-6, "{}: {choice:?}: {quick} {thorough}", board.design.title);
                self.0 += u32::from(touched.0.without(state.turn) != Seats::NONE);
            }
            None
        }
    }

    #[test]
    fn a_look_at_only_the_players_who_were_touched_gives_the_score_of_a_look_at_all() {
        let mut doubter = Doubter(0);
        for design in shipped::all().into_iter().filter_map(|(design, _)| Board::unwrap(design)) {
            let board = board::<Board>(&design);
            for game in 0..10 {
                let mut state = board.first_state(board.seats());
                board.play_out(&mut state, &mut luck_of(1, game), &mut doubter, &mut Ignore, &Stop::default());
            }
        }
        assert!(doubter.0 > 100);
    }
}
