//! What each step of an own card or a special throw does. `own/sentences` says the same in words.

use super::{
    Ask, Board, Coins, Event, Motion, Phase, State,
    own::{Deed, Distance, Sum, Until, Who},
    program::{ChoiceId, Op},
    state::Waiting,
    turn::Turn,
};
use crate::engine::{Illegal, Seat, Sink, require};
use std::cmp::Reverse;

impl Board {
    /// The places of the options that the player on turn can pay for.
    pub fn affordable<'a>(&'a self, state: &'a State, choice: ChoiceId) -> impl Iterator<Item = u8> + 'a {
        let options = self.program.options(choice).iter().zip(0..);
        options.filter(|(option, _)| option.branch.cost <= state.racer(state.turn).coins).map(|(_, place)| place)
    }

    /// What the player who is being picked is picked for.
    pub fn deed_awaiting_pick(&self, state: &State) -> Option<Deed> {
        match self.program.op(state.calls.latest()?) {
            Op::For(Who::Chosen, deed) => Some(deed),
            _ => None,
        }
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn carry_out_op(&mut self, op: Op) {
        let (seat, board) = (self.state.turn, self.board);
        let cell = self.state.cell(seat);
        match op {
            Op::Return => self.state.calls.leave(),
            Op::Repeat => self.walk(seat, self.throw_total() * if self.state.progress.went_back { -1 } else { 1 }),
            Op::For(Who::Me, deed) => self.do_to(seat, deed),
            Op::For(who, deed) => self.do_for(who, deed),
            Op::NextMark { mark, count } => {
                let to_finish = || board.track.finish().map(|finish| board.track.steps(cell, finish));
                let steps = board.track.steps_to_next(cell, &board.marked[usize::from(mark)], count);
                self.send(seat, steps.or_else(to_finish).unwrap_or(0));
            }
            Op::NextJump(kind) => match board.track.steps_to_next(cell, &board.jump_cells[kind as usize], 1) {
                Some(steps) => self.send(seat, steps),
                None => self.sink.emit(Event::Fizzled),
            },
            Op::Again => self.state.progress.plays_again = true,
            Op::Wait(wait) => {
                let terms = board.program.wait(wait);
                let is_for_relief = terms.until == Until::Relieved;
                let tries_left = terms.turns.filter(|_| !is_for_relief);
                self.state.racer_mut(seat).waiting = Some(Waiting { wait, is_for_relief, tries_left });
                self.sink.emit(Event::Waits { seat, wait });
            }
            Op::Ask(ask) => self.begin_asking(ask),
            Op::Draw(deck) => self.pause(Phase::Draw(deck)),
            Op::Choose(choice) if board.affordable(self.state, choice).count() > 0 => self.pause(Phase::Choose(choice)),
            Op::Choose(_) => self.sink.emit(Event::Fizzled),
        }
    }

    pub fn throw_total(&self) -> i64 {
        self.state.progress.dice.total().into()
    }

    pub fn take_option(&mut self, choice: ChoiceId, place: u8) -> Result<(), Illegal> {
        let seat = self.state.turn;
        let option = self.board.program.options(choice).get(usize::from(place)).ok_or("There is no such option.")?;
        require(option.branch.cost <= self.state.racer(seat).coins, "There are not enough coins for that.")?;
        self.sink.emit(Event::Chose { seat, choice, place });
        let amount = self.state.racer_mut(seat).coins.take(option.branch.cost);
        if amount > Coins::NONE {
            self.sink.emit(Event::Paid { seat, to: None, amount });
        }
        self.state.calls.call(option.entry);
        Ok(())
    }

    fn do_for(&mut self, who: Who, deed: Deed) {
        let (me, state) = (self.state.turn, &*self.state);
        let (along, coins) = (|seat: &Seat| state.along(*seat), |seat: &Seat| state.racer(*seat).coins);
        // Of equals, `min_by_key` takes the first.
        let one = match who {
            Who::Me => Some(me),
            Who::Others | Who::All => return self.do_for_group(who == Who::All, deed),
            Who::Chosen if state.rivals().count() > 0 => return self.pause(Phase::Answer(Ask::Pick)),
            Who::Chosen => None,
            Who::Ahead => state.rivals().filter(|seat| along(seat) > along(&me)).min_by_key(along),
            Who::Leader => state.in_play().min_by_key(|seat| Reverse(along(seat))),
            Who::Last => state.in_play().min_by_key(along),
            Who::Richest => state.in_play().min_by_key(|seat| Reverse(coins(seat))),
            Who::Poorest => state.in_play().min_by_key(coins),
        };
        match one {
            Some(seat) => self.do_to(seat, deed),
            None => self.sink.emit(Event::Fizzled),
        }
    }

    fn do_for_group(&mut self, with_me: bool, deed: Deed) {
        let me = self.state.turn;
        for seat in with_me.then_some(me).into_iter().chain(me.others(self.state.seats)) {
            if self.is_running() && !self.state.racer(me).is_out && !self.state.racer(seat).is_out {
                self.do_to(seat, deed);
            }
        }
    }

    pub fn do_to(&mut self, seat: Seat, deed: Deed) {
        let (me, track, racer) = (self.state.turn, self.board.track, *self.state.racer(seat));
        let size = |amount: i32| u64::from(amount.unsigned_abs());
        match deed {
            _ if deed.takes_two() && seat == me => {}
            Deed::Move(Distance::Cells(cells)) => self.walk(seat, cells.into()),
            Deed::Move(Distance::Throws(times)) => self.walk(seat, i64::from(times) * self.throw_total()),
            Deed::GoTo { cell, direct: true } => self.go_direct(seat, cell.max(track.first), racer.laps, Motion::Sent),
            Deed::GoTo { cell, direct: false } => {
                self.send(seat, track.steps(self.state.cell(seat), cell.max(track.first)))
            }
            Deed::Swap => {
                let (laps, cell) = self.state.along(me);
                self.go_direct(me, self.state.cell(seat), racer.laps, Motion::Swapped);
                self.go_direct(seat, cell, laps, Motion::Swapped);
            }
            Deed::Miss(turns) => {
                let turns = racer.frozen_turns.max(turns);
                self.state.racer_mut(seat).frozen_turns = turns;
                self.sink.emit(Event::Misses { seat, turns });
            }
            Deed::Coins(Sum::Amount(amount @ 0..)) => self.gain(seat, Coins(size(amount))),
            Deed::Coins(Sum::Percent(percent @ 0..)) => self.gain(seat, racer.coins.percent(size(percent))),
            Deed::Coins(Sum::Amount(amount)) => {
                self.settle_debt(seat, Coins(size(amount)), |turn| turn.lose(seat, Coins(size(amount))));
            }
            Deed::Coins(Sum::Percent(percent)) => {
                self.lose(seat, racer.coins.percent(size(percent)));
            }
            Deed::Take(amount @ 0..) => self.owe(seat, me, Coins(size(amount))),
            Deed::Take(amount) => self.owe(me, seat, Coins(size(amount))),
            Deed::GiveCity => self.give_dearest(seat),
        }
    }

    fn owe(&mut self, seat: Seat, to: Seat, owed: Coins) {
        self.settle_debt(seat, owed, |turn| {
            let amount = turn.pay(seat, to, owed);
            turn.sink.emit(Event::Paid { seat, to: Some(to), amount });
        });
    }

    fn give_dearest(&mut self, to: Seat) {
        let seat = self.state.turn;
        let unmortgaged = self.state.racer(seat).cities.without(self.state.mortgaged).iter();
        let Some(city) = unmortgaged.min_by_key(|&city| Reverse(self.board.design.city(city).price)) else {
            return self.sink.emit(Event::Fizzled);
        };
        self.state.set_owner(city, Some(to));
        self.sink.emit(Event::Forfeited { seat, city, to: Some(to) });
    }
}
