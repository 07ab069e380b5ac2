//! Moving pawns, and what happens where they stop.
//!
//! - With several moves the player on turn chooses. One is made at once, and with none nothing happens.
//! - Any move frees a waiting player. A pawn on a finish is home, and moves no more.
//! - The player on turn stops once their effects are done. Any other pawn stops at once, and takes no card.
//! - A stop first meets whoever is there, and then fires the cell's object, at most once in a move.

use crate::games::race::play::{
    errand::{Errand, Move},
    moves::Found,
    turn::Turn,
};
use crate::{
    engine::{Illegal, Seat, Seats, Sink, bits},
    games::race::{
        Cell, Ending, Event, Idle, JumpKind, Motion, Phase,
        board::{Holding, counting::Landing},
        cards::program::Address,
    },
    language::message,
};
use std::hint::select_unpredictable;

/// What comes of a stop.
pub enum Stopped {
    Settled,
    /// That may have ended the game.
    MovedOn,
    OnCard(Address),
}

impl Errand {
    fn motion(self) -> Motion {
        match self {
            Self::Count(steps) => Motion::Walk { steps: steps.clamp(i32::MIN.into(), i32::MAX.into()) as i32 },
            _ => Motion::Sent,
        }
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    /// Any player's pawn.
    #[inline(never)]
    pub fn send(&mut self, seat: Seat, errand: Errand) {
        if seat == self.state.turn {
            return self.move_own(errand);
        }
        let from = self.state.cell(seat);
        match (self.board.destination(self.state, seat, from, errand), errand) {
            (Some(to), Errand::GoTo { direct: true, .. }) => self.go_direct(seat, from, to.cell, Motion::Sent),
            (Some(to), _) => self.move_rival(seat, Move { from, to }, errand.motion()),
            (None, Errand::Count(steps)) => {
                let walker = self.board.walker(self.state, seat);
                if self.board.track.count(walker, from, steps, |_| false).overshoots {
                    self.sink.emit(Event::Idled { seat, why: Idle::Overshoot });
                }
            }
            (None, _) => {}
        }
    }

    /// The pawn of the player on turn.
    #[inline(always)]
    pub fn move_own(&mut self, errand: Errand) {
        // Followed in each arm, a single move is compiled for itself.
        match self.board.only_move(self.state, errand) {
            Some(found) => self.follow(found, errand),
            None => {
                let found = self.board.list_moves(self.state, errand);
                self.follow(found, errand);
            }
        }
    }

    #[inline(always)]
    fn follow(&mut self, found: Found, errand: Errand) {
        match found {
            Found::One(only) => self.make(only, errand),
            Found::Several => self.pause(Phase::Move(errand)),
            Found::None(why) if let (Errand::Count(steps), true) = (errand, S::HEARS_REASONS) => {
                if let Some(why) = why.max(self.board.why_no_lead(self.state, steps)) {
                    self.sink.emit(Event::Idled { seat: self.state.turn, why });
                }
            }
            Found::None(_) if matches!(errand, Errand::NextJump(_)) => self.sink.emit(Event::Fizzled),
            Found::None(_) => {}
        }
    }

    #[inline(always)]
    pub fn choose_move(&mut self, errand: Errand, from: Cell, to: Cell) -> Result<(), Illegal> {
        let fits = |it: &Move| (it.from == from) & (it.to.cell == to);
        let chosen = self.state.moves.iter().fold(None, |found, it| select_unpredictable(fits(it), Some(it), found));
        let chosen = *chosen.ok_or(message!("refused-move"))?;
        self.state.phase = Phase::Roll;
        self.make(chosen, errand);
        if self.state.deeds.seats != Seats::NONE {
            self.apart().do_deeds();
        }
        Ok(())
    }

    #[inline(always)]
    fn make(&mut self, Move { from, to }: Move, errand: Errand) {
        let seat = self.state.turn;
        if let Errand::Count(steps) = errand {
            self.state.progress.went_back = steps < 0 || to.bounced;
        }
        self.state.progress.stop_is_due = !matches!(errand, Errand::GoTo { direct: true, .. });
        for branch in bits(to.via) {
            self.sink.emit(Event::Branched { seat, branch: branch as u8 });
        }
        self.play_with(from);
        self.state.progress.pawn = to.cell;
        self.relocate(seat, from, to, errand.motion());
    }

    /// Makes the pawn on a cell the turn's own, unless it has one.
    #[inline(always)]
    pub fn play_with(&mut self, cell: Cell) {
        if !self.state.progress.has_pawn {
            let progress = &mut self.state.progress;
            (progress.has_pawn, progress.pawn, progress.began_on) = (true, cell, cell);
        }
    }

    /// The original card's push goes back no further than the start, even on a loop. Tells whether it moved.
    pub fn push(&mut self, seat: Seat, steps: u64) -> bool {
        let from = self.state.cell(seat);
        let to = self.board.track.count_back(seat, Landing::on(from), steps, true);
        to.is_a_move_from(from).then(|| self.move_rival(seat, Move { from, to }, Motion::Pushed)).is_some()
    }

    fn move_rival(&mut self, seat: Seat, Move { from, to }: Move, how: Motion) {
        self.travel(seat, from, to, how);
        // Ladders and snakes form no ring, so this ends.
        let mut resting = Some(to.cell);
        while let Some(cell) = resting.filter(|_| self.is_involved(seat)) {
            resting = self.board.square(cell).holds.and_then(|holding| self.take(seat, cell, holding));
        }
    }

    /// A move with no lap and no stop.
    pub fn go_direct(&mut self, seat: Seat, from: Cell, to: Cell, how: Motion) {
        if from != to {
            self.state.progress.stop_is_due &= seat != self.state.turn;
            self.move_to(seat, from, to, how);
        }
    }

    #[inline(never)]
    pub fn move_to(&mut self, seat: Seat, from: Cell, to: Cell, how: Motion) {
        self.travel(seat, from, Landing::on(to), how);
    }

    #[inline(always)]
    fn travel(&mut self, seat: Seat, from: Cell, to: Landing, how: Motion) {
        if seat == self.state.turn {
            self.play_with(from);
            self.state.progress.pawn = to.cell;
        }
        self.relocate(seat, from, to, how);
    }

    /// Every move comes through here.
    #[inline(always)]
    pub fn relocate(&mut self, seat: Seat, from: Cell, Landing { cell: to, laps, .. }: Landing, how: Motion) {
        self.state.racer_mut(seat).waiting = None;
        self.board.shift(self.state, seat, from, to);
        self.sink.emit(Event::Moved { seat, from, to, how });
        let square = self.board.square(to);
        if square.has_caption {
            self.sink.emit(Event::Read { seat, cell: to });
        }
        if laps != 0 {
            self.apart().lap(seat, laps);
        }
        if square.may_be_home {
            self.apart().count_those_home(seat);
        }
    }

    #[inline(never)]
    fn lap(&mut self, seat: Seat, change: i32) {
        let (rules, racer) = (&self.board.design.rules, self.state.racer_mut(seat));
        racer.laps = racer.laps.saturating_add(change);
        let laps = racer.laps;
        self.sink.emit(Event::Lapped { seat, laps, forwards: change > 0 });
        self.gain(seat, rules.lap_coins.times(change.max(0) as u64));
        if rules.ends.laps.is_some_and(|goal| i64::from(laps) >= goal.into()) {
            self.reach_goal(seat, Ending::Laps);
        }
    }

    /// The player on turn stops on their cell, if that is due. If it moves them on, another stop is.
    #[inline(always)]
    pub fn stop(&mut self) -> Stopped {
        if !std::mem::take(&mut self.state.progress.stop_is_due) {
            return Stopped::Settled;
        }
        let (seat, cell) = (self.state.turn, self.state.progress.pawn);
        if self.board.has_meetings && !self.meet(cell) {
            return Stopped::MovedOn;
        }
        let square = self.board.square(cell);
        match square.holds {
            None => Stopped::Settled,
            _ if !self.state.fired.fire(cell, square.fires_twice) => Stopped::Settled,
            Some(Holding::Card(card)) => {
                self.sink.emit(Event::Drew { seat, cell, card });
                Stopped::OnCard(square.entry)
            }
            Some(holding) if self.take(seat, cell, holding).is_none() => Stopped::Settled,
            _ => {
                self.state.progress.stop_is_due = self.is_involved(seat);
                Stopped::MovedOn
            }
        }
    }

    /// Picks up coins, or follows a ladder or a snake to the cell that it returns.
    #[inline(always)]
    fn take(&mut self, seat: Seat, cell: Cell, holding: Holding) -> Option<Cell> {
        match holding {
            Holding::Jump(kind, to) => {
                self.apart().move_to(
                    seat,
                    cell,
                    to,
                    if kind == JumpKind::Ladder { Motion::Climb } else { Motion::Slide },
                );
                return Some(to);
            }
            Holding::Coins(amount) => {
                let amount = self.state.racer_mut(seat).coins.put(amount);
                self.sink.emit(Event::Found { seat, cell, amount });
            }
            Holding::Card(_) => {}
        }
        None
    }
}
