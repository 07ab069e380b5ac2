//! The moves that a player can make. People, computers and analysis all have them from here.
//!
//! - Any pawn may make the turn's first move, and is then the player's pawn for the rest of the turn.
//! - Only a counted move forward can take a branch, and only such a move by the player on turn meets blocks and walls.
//! - With `must_enter`, while a pawn waits off the board, the start must be cleared, or else a pawn brought in.

use super::{
    errand::{Errand, Move},
    searching::Sought,
};
use crate::{
    engine::{Seat, Seats, bits},
    games::race::{
        Board, Cell, Idle, Meeting, OwnMeeting, State,
        board::{counting::Landing, tables::Lead, track::Walker},
    },
};

#[derive(Clone, Copy)]
pub enum Found {
    /// Perhaps with the reason.
    None(Option<Idle>),
    One(Move),
    /// They are in the state's `moves`.
    Several,
}

impl State {
    /// What the moves that have been listed come to.
    #[inline]
    fn found(&self, why_none: Option<Idle>) -> Found {
        match self.moves[..] {
            [] => Found::None(why_none),
            [only] => Found::One(only),
            _ => Found::Several,
        }
    }
}

impl Board {
    /// A seat's pawn, with the branches that are open to it now.
    #[inline]
    pub fn walker(&self, state: &State, seat: Seat) -> Walker {
        let shut = bits(self.track.gated).filter(|&branch| !state.meets(seat, &self.program.gates[branch]));
        Walker { seat, open: shut.fold(!0, |open, branch| open & !(1 << branch)) }
    }

    /// The moves of the player on turn.
    #[inline(always)]
    pub fn moves(&self, state: &mut State, errand: Errand) -> Found {
        let is_one_pawns = self.design.rules.pawns == 1 || state.progress.pawn.is_some();
        let found = if is_one_pawns {
            self.move_from(state, state.cell(state.turn), errand, self.leads(state, errand))
        } else {
            Found::Several
        };
        if let Found::Several = found {
            let why_none = match errand {
                Errand::Count(steps) => self.list_counted_moves(state, steps),
                _ => self.list_other_moves(state, errand),
            };
            return state.found(why_none);
        }
        found
    }

    #[inline(always)]
    fn leads(&self, state: &State, errand: Errand) -> &[Lead] {
        if let Errand::Count(steps) = errand { self.tables.leads(state.turn, steps) } else { &[] }
    }

    // Apart, so that counting, which is by far the commoner, is compiled for itself.
    #[inline(never)]
    fn list_counted_moves(&self, state: &mut State, steps: i64) -> Option<Idle> {
        self.list_moves(state, Errand::Count(steps))
    }

    #[inline(never)]
    fn list_other_moves(&self, state: &mut State, errand: Errand) -> Option<Idle> {
        self.list_moves(state, errand)
    }

    /// Puts them in the state, and gives the reason in case there is none.
    #[inline(always)]
    fn list_moves(&self, state: &mut State, errand: Errand) -> Option<Idle> {
        let (seat, rules, mut why) = (state.turn, &self.design.rules, None);
        let leads = self.leads(state, errand);
        state.moves.clear();
        if rules.pawns == 1 || state.progress.pawn.is_some() {
            return self.add_moves(state, state.cell(seat), errand, leads);
        }
        let mut last = Cell(u32::MAX);
        for place in 0..rules.pawns as usize {
            let from = state.pawns.cell(seat, place);
            if std::mem::replace(&mut last, from) != from {
                why = why.max(self.add_moves(state, from, errand, leads));
            }
        }
        if rules.must_enter && state.moves.len() > 1 && state.pawns.is_on(seat, Cell(0)) {
            let is_listed = |&from: &Cell| state.moves.iter().any(|it| it.from == from);
            if let Some(first) = [self.track.start_of(seat), Cell(0)].into_iter().find(is_listed) {
                state.moves.retain(|it| it.from == first);
            }
        }
        why
    }

    /// Those of one pawn. Gives the reason in case there is none.
    #[inline(always)]
    fn add_moves(&self, state: &mut State, from: Cell, errand: Errand, leads: &[Lead]) -> Option<Idle> {
        match (self.move_from(state, from, errand, leads), errand) {
            (Found::One(one), _) => state.moves.push(one),
            (Found::None(why), _) => return why,
            (Found::Several, Errand::Count(steps)) => return self.add_ways(state, from, steps),
            (Found::Several, _) => {}
        }
        None
    }

    /// One pawn's move. `Several` stands for a count that may go several ways, which are yet to be listed.
    #[inline(always)]
    fn move_from(&self, state: &State, from: Cell, errand: Errand, leads: &[Lead]) -> Found {
        let Errand::Count(_) = errand else {
            return self
                .destination(state, state.turn, from, errand)
                .map_or(Found::None(None), |to| Found::One(Move { from, to }));
        };
        match *leads.get(from.index()).unwrap_or(&Lead::Unknown) {
            Lead::To { cell, .. } if self.has_blocks && self.is_blocked(state, from, Cell(cell.into())) => {
                Found::None(Some(Idle::Blocked))
            }
            Lead::To { cell, laps, bounced } => {
                Found::One(Move { from, to: Landing { cell: Cell(cell.into()), laps: laps.into(), bounced, via: 0 } })
            }
            Lead::Nowhere(why) => Found::None(why),
            Lead::Unknown => Found::Several,
        }
    }

    /// Gives the reason in case there is none.
    #[inline(never)]
    fn add_ways(&self, state: &mut State, from: Cell, steps: i64) -> Option<Idle> {
        if self.track.is_finish(from) {
            return None;
        }
        let counted = self.track.count(self.walker(state, state.turn), from, steps, |cell| self.is_wall(state, cell));
        for &to in &counted.landings {
            if !(self.has_blocks && self.is_blocked(state, from, to.cell)) {
                state.moves.push(Move { from, to });
            }
        }
        match from.0 {
            _ if counted.overshoots => Some(Idle::Overshoot),
            0 if steps > 0 && counted.landings.is_empty() && !self.track.enter.is_empty() => Some(Idle::NotIn),
            _ => (self.has_blocks && (steps > 0 || !counted.landings.is_empty())).then_some(Idle::Blocked),
        }
    }

    fn is_wall(&self, state: &State, cell: Cell) -> bool {
        self.design.rules.own_meeting == OwnMeeting::Wall
            && !self.track.is_finish(cell)
            && state.pawns.seats_with(2, cell, state.rival_seats()) != Seats::NONE
    }

    /// Whether a counted move of the player on turn may not end on a cell.
    #[inline]
    fn is_blocked(&self, state: &State, from: Cell, cell: Cell) -> bool {
        (state.pawns.may_be_on(state.turn, cell) || self.rivals_block) && self.is_blocked_by_a_pawn(state, from, cell)
    }

    #[inline(never)]
    fn is_blocked_by_a_pawn(&self, state: &State, from: Cell, cell: Cell) -> bool {
        let (rules, pawns) = (&self.design.rules, &state.pawns);
        let meets_own =
            rules.own_meeting == OwnMeeting::Block && pawns.count_on(state.turn, cell) > u32::from(cell == from);
        let meets_rival = self.square(cell).meeting == Meeting::Block
            && pawns.seats_with(1, cell, state.rival_seats()) != Seats::NONE;
        match cell.0 {
            0 => false,
            _ if self.track.is_finish(cell) => meets_own && rules.home_row,
            _ => meets_own || meets_rival || self.is_wall(state, cell),
        }
    }

    /// Where a pawn that has no choice goes: by the main way, through blocks and walls.
    #[inline(always)]
    pub fn destination(&self, state: &State, seat: Seat, from: Cell, errand: Errand) -> Option<Landing> {
        if self.track.is_finish(from) || self.design.rules.pawns == 0 {
            return None;
        }
        let walker = self.walker(state, seat);
        let walker = Walker { open: walker.open & !self.track.forks, ..walker };
        let landing = match errand {
            Errand::Count(steps) => *self.track.count(walker, from, steps, |_| false).landings.first()?,
            Errand::GoTo { cell, direct } => {
                let cell = if cell.0 == 0 { self.design.base_of(seat) } else { cell };
                let may_lap = !direct && self.track.is_loop && cell != from;
                let by_main_way = may_lap.then(|| self.search(walker, from, 1, Sought::Cell(cell)).ok());
                by_main_way.flatten().unwrap_or(Landing::on(cell))
            }
            Errand::NextMark { mark, count } => {
                self.search(walker, from, count, Sought::Mark(mark)).or_else(|finish| finish.ok_or(())).ok()?
            }
            Errand::NextJump(kind) => self.search(walker, from, 1, Sought::Jump(kind)).ok()?,
        };
        landing.is_a_move_from(from).then_some(landing)
    }
}
