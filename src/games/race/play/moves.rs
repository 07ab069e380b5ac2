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
        board::{counting::Landing, track::Walker},
    },
};
use std::hint::select_unpredictable;

#[derive(Clone, Copy)]
pub enum Found {
    /// With the reason, if the track was asked and gave one.
    None(Option<Idle>),
    One(Move),
    /// They are in the state's `moves`.
    Several,
}

impl State {
    #[inline]
    fn may_move(&self, from: Cell) -> bool {
        !self.progress.has_pawn || from == self.progress.pawn
    }
}

impl Board {
    /// A seat's pawn, with the branches that are open to it now.
    #[inline]
    pub fn walker(&self, state: &State, seat: Seat) -> Walker {
        let shut = bits(self.track.gated).filter(|&branch| !state.meets(seat, &self.program.gates[branch]));
        Walker { seat, open: shut.fold(!0, |open, branch| open & !(1 << branch)) }
    }

    /// The move of the player on turn, where there is no need for a list: one pawn, one way, and nothing to block it.
    #[inline(always)]
    pub fn only_move(&self, state: &State, errand: Errand) -> Option<Found> {
        let (seat, from) = (state.turn, state.progress.has_pawn.then_some(state.progress.pawn)?);
        let Errand::Count(steps) = errand else {
            let to = self.destination(state, seat, from, errand);
            return Some(to.map_or(Found::None(None), |to| Found::One(Move { from, to })));
        };
        match self.tables.leads(seat, steps)(from) {
            _ if self.has_blocks => None,
            lead if lead.is_a_move => Some(Found::One(Move { from, to: lead.landing() })),
            lead => (!lead.may_be_a_move).then_some(Found::None(None)),
        }
    }

    /// Puts the moves of the player on turn in the state.
    #[inline(always)]
    pub fn list_moves(&self, state: &mut State, errand: Errand) -> Found {
        let why = match errand {
            Errand::Count(steps) if self.list_by_leads(state, steps) => None,
            _ => self.list_with_care(state, errand),
        };
        match state.moves[..] {
            [] => Found::None(why),
            [only] => Found::One(only),
            _ => Found::Several,
        }
    }

    /// Tells whether the leads have said all.
    #[inline(always)]
    fn list_by_leads(&self, state: &mut State, steps: i64) -> bool {
        if state.progress.has_pawn | self.rivals_block {
            return false;
        }
        let (seat, lead_from) = (state.turn, self.tables.leads(state.turn, steps));
        // Which pawns can move is too uneven to branch on, so they are first marked in bits.
        let (mut may_move, mut entering, mut last) = (0, 0_u64, Cell(u32::MAX));
        for (place, from) in state.pawns.of(seat).enumerate() {
            let (lead, is_another) = (lead_from(from), std::mem::replace(&mut last, from) != from);
            may_move |= u64::from(lead.may_be_a_move & is_another) << place;
            entering |= u64::from(lead.is_entering) << place;
        }
        // A pawn on the start comes before those that wait, so the first of these is the one that must move, if it can.
        let must_enter = (entering != 0) & state.pawns.is_on(seat, Cell(0));
        let may_move = select_unpredictable(must_enter, entering & entering.wrapping_neg(), may_move);
        state.moves.clear();
        for from in bits(may_move).map(|place| state.pawns.cell(seat, place)) {
            let (lead, to) = (lead_from(from), lead_from(from).landing());
            if !lead.is_a_move {
                return false;
            } else if !(state.pawns.is_on(seat, to.cell) && self.track.own_pawn_blocks(to.cell)) {
                state.moves.push(Move { from, to });
            } else if must_enter {
                return false;
            }
        }
        true
    }

    /// It gives the reason if it has asked the track in vain.
    #[inline(never)]
    fn list_with_care(&self, state: &mut State, errand: Errand) -> Option<Idle> {
        let (seat, has_wall, mut last, mut why) = (state.turn, self.has_wall(state), None, None);
        state.moves.clear();
        for place in 0..self.design.rules.pawns as usize {
            let from = state.pawns.cell(seat, place);
            match errand {
                _ if last.replace(from) == Some(from) || !state.may_move(from) => {}
                Errand::Count(steps) => match self.tables.leads(seat, steps)(from) {
                    lead if lead.is_a_move && !has_wall => {
                        self.add_unless_blocked(state, Move { from, to: lead.landing() })
                    }
                    lead if lead.may_be_a_move => why = why.max(self.add_ways(state, from, steps)),
                    _ => {}
                },
                _ => {
                    let to = self.destination(state, seat, from, errand);
                    state.moves.extend(to.map(|to| Move { from, to }));
                }
            }
        }
        if self.design.rules.must_enter {
            self.keep_what_entering_allows(state);
        }
        why
    }

    /// Why a count has brought no move, as far as the leads tell.
    pub fn why_no_lead(&self, state: &State, steps: i64) -> Option<Idle> {
        let pawns = state.pawns.of(state.turn).filter(|&from| state.may_move(from));
        let leads = pawns.map(self.tables.leads(state.turn, steps));
        leads.filter_map(|lead| if lead.is_a_move { Some(Idle::Blocked) } else { lead.why }).max()
    }

    fn add_unless_blocked(&self, state: &mut State, Move { from, to }: Move) {
        let meets_own = self.track.own_pawn_blocks(to.cell)
            && state.pawns.count_on(state.turn, to.cell) > u32::from(to.cell == from);
        if !(meets_own || self.rival_blocks(state, to.cell)) {
            state.moves.push(Move { from, to });
        }
    }

    fn keep_what_entering_allows(&self, state: &mut State) {
        if state.pawns.is_on(state.turn, Cell(0)) {
            let is_listed = |&from: &Cell| state.moves.iter().any(|it| it.from == from);
            if let Some(first) = [self.track.start_of(state.turn), Cell(0)].into_iter().find(is_listed) {
                state.moves.retain(|it| it.from == first);
            }
        }
    }

    /// Asks the track for one pawn's moves. Gives the reason in case there is none.
    fn add_ways(&self, state: &mut State, from: Cell, steps: i64) -> Option<Idle> {
        if self.track.is_finish(from) {
            return None;
        }
        let counted = self.track.count(self.walker(state, state.turn), from, steps, |cell| self.is_wall(state, cell));
        counted.landings.iter().for_each(|&to| self.add_unless_blocked(state, Move { from, to }));
        match from.0 {
            _ if counted.overshoots => Some(Idle::Overshoot),
            0 if steps > 0 && counted.landings.is_empty() && !self.track.enter.is_empty() => Some(Idle::NotIn),
            _ => (self.has_blocks && (steps > 0 || !counted.landings.is_empty())).then_some(Idle::Blocked),
        }
    }

    fn has_wall(&self, state: &State) -> bool {
        let doubled = |seat| state.pawns.of(seat).zip(state.pawns.of(seat).skip(1)).filter(|(one, next)| one == next);
        self.design.rules.own_meeting == OwnMeeting::Wall
            && state.rivals().flat_map(doubled).any(|(cell, _)| self.is_wall(state, cell))
    }

    fn is_wall(&self, state: &State, cell: Cell) -> bool {
        self.design.rules.own_meeting == OwnMeeting::Wall
            && cell.0 > 0
            && !self.track.is_finish(cell)
            && state.rivals().any(|rival| state.pawns.count_on(rival, cell) > 1)
    }

    /// Whether rivals keep a counted move from ending on a cell.
    fn rival_blocks(&self, state: &State, cell: Cell) -> bool {
        let is_closed = self.square(cell).meeting == Meeting::Block && cell.0 > 0 && !self.track.is_finish(cell);
        is_closed && state.pawns.seats_on(cell, state.rival_seats()) != Seats::NONE || self.is_wall(state, cell)
    }

    /// Where a pawn that has no choice goes: by the main way, through blocks and walls.
    #[inline(always)]
    pub fn destination(&self, state: &State, seat: Seat, from: Cell, errand: Errand) -> Option<Landing> {
        if self.track.is_finish(from) || self.design.rules.pawns == 0 {
            return None;
        }
        let walker = || Walker { seat, open: self.walker(state, seat).open & !self.track.forks };
        let landing = match errand {
            Errand::Count(steps) => match self.tables.leads(seat, steps)(from) {
                lead if lead.is_a_move => lead.landing(),
                lead if !lead.may_be_a_move => return None,
                _ => *self.track.count(walker(), from, steps, |_| false).landings.first()?,
            },
            Errand::GoTo { cell, direct } => {
                let cell = if cell.0 == 0 { self.design.base_of(seat) } else { cell };
                let may_lap = !direct && self.track.is_loop && cell != from;
                let by_main_way = may_lap.then(|| self.search((seat, walker), from, 1, Sought::Cell(cell)).ok());
                by_main_way.flatten().unwrap_or(Landing::on(cell))
            }
            Errand::NextMark { mark, count } => {
                self.search((seat, walker), from, count, Sought::Mark(mark)).or_else(|finish| finish.ok_or(())).ok()?
            }
            Errand::NextJump(kind) => self.search((seat, walker), from, 1, Sought::Jump(kind)).ok()?,
        };
        landing.is_a_move_from(from).then_some(landing)
    }
}
