//! The moves that a player can make. People, computers and analysis all have them from here.
//!
//! - Any pawn may make the turn's first move, and is then the player's pawn for the rest of the turn.
//! - Only a counted move forward can take a branch, and only such a move by the player on turn meets blocks and walls.
//! - With `must_enter`, while a pawn waits off the board, the start must be cleared, or else a pawn brought in.

use super::errand::{Errand, Move, Moves};
use crate::{
    engine::{Seat, Seats, bits},
    games::race::{
        Board, Cell, Idle, Meeting, OwnMeeting, State,
        board::{counting::Landing, tables::Lead, track::Walker},
        limits::MAX_STEPS,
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
    pub fn walker(&self, state: &State, seat: Seat) -> Walker {
        let shut = bits(self.track.gated).filter(|&branch| !state.meets(seat, &self.program.gates[branch]));
        Walker { seat, open: shut.fold(!0, |open, branch| open & !(1 << branch)) }
    }

    /// The moves of the player on turn.
    #[inline(always)]
    pub fn moves(&self, state: &mut State, errand: Errand) -> Found {
        let is_one_pawns = self.design.rules.pawns == 1 || state.progress.pawn.is_some();
        let found = if is_one_pawns { self.move_from(state, state.cell(state.turn), errand) } else { Found::Several };
        if let Found::Several = found {
            let why_none = self.list_moves(state, errand);
            return state.found(why_none);
        }
        found
    }

    /// Puts them in the state, and gives the reason in case there is none.
    #[inline(never)]
    fn list_moves(&self, state: &mut State, errand: Errand) -> Option<Idle> {
        let (seat, rules, mut moves, mut why) = (state.turn, &self.design.rules, Moves::new(), None);
        let mut add_from = |from, moves: &mut Moves| match (self.move_from(state, from, errand), errand) {
            (Found::One(one), _) => moves.push(one),
            (Found::None(reason), _) => why = why.max(reason),
            (Found::Several, Errand::Count(steps)) => why = why.max(self.add_ways(state, from, steps, moves)),
            (Found::Several, _) => {}
        };
        let has_pawn_on = |cell| state.pawns.of(seat).any(|other| other == cell);
        if rules.pawns == 1 || state.progress.pawn.is_some() {
            add_from(state.cell(seat), &mut moves);
        } else {
            if rules.must_enter && has_pawn_on(Cell(0)) {
                for from in [self.design.start_of(seat), Cell(0)] {
                    if moves.is_empty() && has_pawn_on(from) {
                        add_from(from, &mut moves);
                    }
                }
            }
            let (is_free, mut last) = (moves.is_empty(), None);
            for from in state.pawns.of(seat).filter(|&cell| is_free && last.replace(cell) != Some(cell)) {
                add_from(from, &mut moves);
            }
        }
        state.moves = moves;
        why
    }

    /// One pawn's move. `Several` stands for a count that may go several ways, which are yet to be listed.
    #[inline(always)]
    fn move_from(&self, state: &State, from: Cell, errand: Errand) -> Found {
        let Errand::Count(steps) = errand else {
            return self
                .destination(state, state.turn, from, errand)
                .map_or(Found::None(None), |to| Found::One(Move { from, to }));
        };
        match self.tables.lead(state.turn, from, steps) {
            Lead::To { cell, .. } if self.has_blocks && self.is_blocked(state, from, Cell(cell.into())) => {
                Found::None(Some(Idle::Blocked))
            }
            Lead::To { cell, laps, bounced } => {
                Found::One(Move { from, to: Landing { cell: Cell(cell.into()), laps: laps.into(), bounced, via: 0 } })
            }
            Lead::PastTheFinish => Found::None(Some(Idle::Overshoot)),
            Lead::Nowhere => {
                Found::None((steps > 0 && from.0 == 0 && self.design.rules.pawns > 0).then_some(Idle::NotIn))
            }
            Lead::Unknown => Found::Several,
        }
    }

    /// Gives the reason in case there is none.
    #[inline(never)]
    fn add_ways(&self, state: &State, from: Cell, steps: i64, moves: &mut Moves) -> Option<Idle> {
        if self.track.is_finish(from) {
            return None;
        }
        let counted = self.track.count(self.walker(state, state.turn), from, steps, |cell| self.is_wall(state, cell));
        let open = counted.landings.iter().filter(|to| !(self.has_blocks && self.is_blocked(state, from, to.cell)));
        moves.extend(open.map(|&to| Move { from, to }));
        match from.0 {
            _ if counted.overshoots => Some(Idle::Overshoot),
            0 if steps > 0 && counted.landings.is_empty() && !self.track.enter.is_empty() => Some(Idle::NotIn),
            _ => (self.has_blocks && (steps > 0 || !counted.landings.is_empty())).then_some(Idle::Blocked),
        }
    }

    fn is_wall(&self, state: &State, cell: Cell) -> bool {
        self.design.rules.own_meeting == OwnMeeting::Wall
            && !self.track.is_finish(cell)
            && state.pawns.on(cell).1.and(state.rival_seats()) != Seats::NONE
    }

    /// Whether a counted move of the player on turn may not end on a cell.
    fn is_blocked(&self, state: &State, from: Cell, cell: Cell) -> bool {
        let (rules, (any, several)) = (&self.design.rules, state.pawns.on(cell));
        let meets_own =
            rules.own_meeting == OwnMeeting::Block && if cell == from { several } else { any }.has(state.turn);
        let meets_rival = self.square(cell).meeting == Meeting::Block && any.and(state.rival_seats()) != Seats::NONE;
        match cell.0 {
            0 => false,
            _ if self.track.is_finish(cell) => meets_own && rules.home_row,
            _ => meets_own || meets_rival || self.is_wall(state, cell),
        }
    }

    /// Where a pawn that has no choice goes: by the main way, through blocks and walls.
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
                let by_main_way = may_lap.then(|| self.search(walker, from, 1, |other| other == cell).ok());
                by_main_way.flatten().unwrap_or(Landing::on(cell))
            }
            Errand::NextMark { mark, count } => {
                let is_marked = |cell| self.square(cell).marks >> mark & 1 == 1;
                self.search(walker, from, count, is_marked).or_else(|finish| finish.ok_or(())).ok()?
            }
            Errand::NextJump(kind) => self.search(walker, from, 1, |cell| self.square(cell).holds_jump(kind)).ok()?,
        };
        landing.is_a_move_from(from).then_some(landing)
    }

    /// The `count`th wanted cell along the main way. If too few are left, the error has the finish that it ends on.
    fn search(
        &self,
        walker: Walker,
        from: Cell,
        count: u32,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> Result<Landing, Option<Landing>> {
        let (mut way, mut left, mut since_found) = (Landing::on(from), count, 0);
        if count > MAX_STEPS && self.track.is_loop && !self.track.has_branches() {
            let in_a_lap = self.design.cells().filter(|&cell| is_wanted(cell)).count().max(1) as u32;
            (way.laps, left) = (((count - 1) / in_a_lap).min(1 << 30) as i32, (count - 1) % in_a_lap + 1);
        }
        left = left.min(MAX_STEPS);
        for step in self.track.main_way(walker, from) {
            (way.cell, way.laps) = (step.to, way.laps + step.laps);
            (left, since_found) = if is_wanted(step.to) { (left - 1, 0) } else { (left, since_found + 1) };
            if left == 0 {
                return Ok(way);
            } else if since_found > self.track.last.0 {
                return Err(None);
            }
        }
        Err(Some(way))
    }
}
