//! What each operation of a card or a special throw does. `own/sentences` says the same in words.

use super::{
    Ask, Board, Coins, Event, Motion, Phase, State,
    own::{Deed, Distance, Sum, Until, Who},
    program::{Address, ChoiceId, Op, Origin},
    state::{Collector, Waiting},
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

    fn is_in_group(&self, state: &State, who: Who, seat: Seat) -> bool {
        let pos = |seat| self.design.pos(state.cell(seat));
        match who {
            _ if seat == state.turn => who == Who::All,
            Who::OnOdd => state.cell(seat).0 % 2 == 1,
            Who::OnEven => state.cell(seat).0 > 0 && state.cell(seat).0.is_multiple_of(2),
            Who::InLine => pos(seat).zip(pos(state.turn)).is_some_and(|(a, b)| a.row == b.row || a.column == b.column),
            _ => true,
        }
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    #[inline(never)]
    pub fn carry_out(&mut self, at: Address) {
        let (seat, board) = (self.state.turn, self.board);
        let cell = self.state.cell(seat);
        match board.program.op(at) {
            Op::Return => self.state.calls.leave(),
            Op::Repeat => self.walk(seat, self.throw_total() * if self.state.progress.went_back { -1 } else { 1 }),
            Op::For(who, deed) => self.do_for(who, deed, at),
            Op::NextMark { mark, count } => {
                let to_finish = || board.track.finish().map(|finish| board.track.steps(cell, finish));
                let steps = board.track.steps_to_next(cell, &board.marked[usize::from(mark)], count);
                self.send(seat, steps.or_else(to_finish).unwrap_or(0));
            }
            Op::NextJump(kind) => match board.track.steps_to_next(cell, board.cells_holding(kind.into()), 1) {
                Some(steps) => self.send(seat, steps),
                None => self.sink.emit(Event::Fizzled),
            },
            Op::Skip(target) => {
                let cells = board.cells_holding(target);
                let next = cells.get(cells.partition_point(|&other| other <= cell)).or(cells.first());
                match next.filter(|&&next| next != cell) {
                    Some(&next) => self.arrive(seat, next, 0, Motion::Skip),
                    None => self.sink.emit(Event::Fizzled),
                }
            }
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
            Op::Visit(city) => self.visit(city),
            Op::TakeCity => self.await_pick(Ask::Take),
            Op::CollectFees(rolls_left) => self.state.collector = Some(Collector { seat, rolls_left }),
        }
    }

    fn throw_total(&self) -> i64 {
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

    fn do_for(&mut self, who: Who, deed: Deed, at: Address) {
        let (me, state) = (self.state.turn, &*self.state);
        let (along, coins) = (|seat: &Seat| state.along(*seat), |seat: &Seat| state.racer(*seat).coins);
        // Of equals, `min_by_key` takes the first.
        let one = match who {
            Who::Same => return,
            Who::Others | Who::All | Who::OnOdd | Who::OnEven | Who::InLine => return self.do_for_group(who, at),
            Who::Chosen => return self.await_pick(if deed == Deed::Prevent { Ask::Prevent } else { Ask::Pick }),
            Who::Me => Some(me),
            Who::Ahead => state.rivals().filter(|seat| along(seat) > along(&me)).min_by_key(along),
            Who::Leader => state.in_play().min_by_key(|seat| Reverse(along(seat))),
            Who::Last => state.in_play().min_by_key(along),
            Who::Richest => state.in_play().min_by_key(|seat| Reverse(coins(seat))),
            Who::Poorest => state.in_play().min_by_key(coins),
        };
        if !one.is_some_and(|seat| self.do_to(seat, at)) {
            self.sink.emit(Event::Fizzled);
        }
    }

    fn do_for_group(&mut self, who: Who, at: Address) {
        let (me, mut any) = (self.state.turn, false);
        for seat in std::iter::once(me).chain(me.others(self.state.seats)) {
            any |= self.board.is_in_group(self.state, who, seat) && self.do_to(seat, at);
        }
        if !any {
            self.sink.emit(Event::Fizzled);
        }
    }

    /// Does the deed at an address to one player, and then those that follow it for the same players. Gives `false` if
    /// the table is to be told that nothing came of them.
    pub fn do_to(&mut self, seat: Seat, at: Address) -> bool {
        let (program, mut any) = (&self.board.program, false);
        for deed in program.deeds(at) {
            let is_out = self.state.racer(seat).is_out || self.state.racer(self.state.turn).is_out;
            any |= !is_out && !self.state.status().is_over() && self.do_deed(seat, deed, program.origin(at));
        }
        any
    }

    fn do_deed(&mut self, seat: Seat, deed: Deed, origin: Origin) -> bool {
        let (me, track, is_original) = (self.state.turn, self.board.track, origin == Origin::Original);
        let ((laps, from), coins) = (self.state.along(seat), self.state.racer(seat).coins);
        let size = |amount: i32| u64::from(amount.unsigned_abs());
        match deed {
            _ if deed.takes_two() && seat == me => {}
            Deed::Move(distance) => {
                let steps = match distance {
                    Distance::Cells(cells) => cells.into(),
                    Distance::Throws(times) => i64::from(times) * self.throw_total(),
                };
                if is_original {
                    return self.push(seat, steps);
                }
                self.walk(seat, steps);
            }
            Deed::GoTo { cell, direct: true } => {
                let (to, how) = (cell.max(track.first), if is_original { Motion::Burnt } else { Motion::Sent });
                if is_original && to == from {
                    self.tell_of_move(seat, from, to, how);
                }
                self.go_direct(seat, to, laps, how);
            }
            Deed::GoTo { cell, direct: false } => self.send(seat, track.steps(from, cell.max(track.first))),
            Deed::Swap => {
                let (my_laps, my_cell) = self.state.along(me);
                self.go_direct(me, from, laps, Motion::Swapped);
                self.go_direct(seat, my_cell, my_laps, Motion::Swapped);
            }
            Deed::Miss(turns) => {
                let turns = self.state.racer(seat).frozen_turns.max(turns);
                self.state.racer_mut(seat).frozen_turns = turns;
                self.sink.emit(if is_original {
                    Event::Froze { victim: seat, turns }
                } else {
                    Event::Misses { seat, turns }
                });
            }
            Deed::Prevent => {
                self.state.racer_mut(seat).prevented = true;
                self.sink.emit(Event::Prevented { seat: me, victim: seat });
            }
            Deed::Coins(Sum::Amount(amount @ 1..)) => self.gain(seat, Coins(size(amount))),
            Deed::Coins(Sum::Percent(percent @ 0..)) => self.gain(seat, coins.percent(size(percent))),
            Deed::Coins(Sum::Amount(amount)) => {
                let lost = self.settle_debt(seat, Coins(size(amount)), |turn| turn.lose(seat, Coins(size(amount))));
                return lost || self.state.racer(seat).is_out || !is_original;
            }
            Deed::Coins(Sum::Percent(percent)) => drop(self.lose(seat, coins.percent(size(percent)))),
            Deed::Take(amount @ 0..) => self.owe(seat, me, Coins(size(amount))),
            Deed::Take(amount) => self.owe(me, seat, Coins(size(amount))),
            Deed::GiveCity => return self.give_dearest(seat),
            Deed::LoseCity => return self.lose_dearest(seat),
            Deed::ReturnMortgaged => return self.return_cheapest(seat),
        }
        true
    }
}
