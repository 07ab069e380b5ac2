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

#[allow(clippy::large_enum_variant, reason = "a turn allocates nothing")]
pub enum Found {
    /// Perhaps with the reason.
    None(Option<Idle>),
    One(Move),
    Several(Moves),
}

/// Moves as they are gathered, and the reason in case there is none.
#[derive(Default)]
struct Gathered {
    moves: Moves,
    why: Option<Idle>,
}

impl Gathered {
    fn add(&mut self, found: Found) {
        match found {
            Found::None(why) => self.why = self.why.max(why),
            Found::One(one) => self.moves.push(one),
            Found::Several(several) => self.moves.extend(several),
        }
    }

    #[inline]
    fn found(self) -> Found {
        match self.moves[..] {
            [] => Found::None(self.why),
            [only] => Found::One(only),
            _ => Found::Several(self.moves),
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
    pub fn moves(&self, state: &State, errand: Errand) -> Found {
        match state.progress.pawn {
            None if self.design.rules.pawns != 1 => self.moves_of_any_pawn(state, errand).found(),
            _ => self.moves_from(state, state.cell(state.turn), errand),
        }
    }

    #[inline(never)]
    fn moves_of_any_pawn(&self, state: &State, errand: Errand) -> Gathered {
        let (seat, mut gathered, mut last) = (state.turn, Gathered::default(), None);
        let has_pawn_on = |cell| state.pawns.of(seat).any(|other| other == cell);
        if self.design.rules.must_enter && has_pawn_on(Cell(0)) {
            for from in [self.design.start_of(seat), Cell(0)].into_iter().filter(|&cell| has_pawn_on(cell)) {
                gathered.add(self.moves_from(state, from, errand));
                if !gathered.moves.is_empty() {
                    return gathered;
                }
            }
        }
        for from in state.pawns.of(seat).filter(|&cell| last.replace(cell) != Some(cell)) {
            gathered.add(self.moves_from(state, from, errand));
        }
        gathered
    }

    #[inline(always)]
    fn moves_from(&self, state: &State, from: Cell, errand: Errand) -> Found {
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
            Lead::Unknown => self.ways_from(state, from, steps).found(),
        }
    }

    #[inline(never)]
    fn ways_from(&self, state: &State, from: Cell, steps: i64) -> Gathered {
        if self.track.is_finish(from) {
            return Gathered::default();
        }
        let counted = self.track.count(self.walker(state, state.turn), from, steps, |cell| self.is_wall(state, cell));
        let why = match from.0 {
            _ if counted.overshoots => Some(Idle::Overshoot),
            0 if steps > 0 && counted.landings.is_empty() && !self.track.enter.is_empty() => Some(Idle::NotIn),
            _ => (self.has_blocks && (steps > 0 || !counted.landings.is_empty())).then_some(Idle::Blocked),
        };
        let open = counted.landings.iter().filter(|to| !(self.has_blocks && self.is_blocked(state, from, to.cell)));
        Gathered { moves: open.map(|&to| Move { from, to }).collect(), why }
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
