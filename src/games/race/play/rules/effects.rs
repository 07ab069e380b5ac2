//! What each operation of a card or a special throw does. `cards/sentences` says the same in words.

use crate::games::race::play::{
    state::progress::Deeds,
    state::{Collector, Waiting},
    turn::Turn,
};
use crate::{
    engine::{Illegal, Seat, Seats, Sink, require},
    games::race::{
        Board, Coins, Ending, Errand, Event, Motion, Phase, Purpose, State, Target, TokenId,
        cards::{
            Count, Deed, Sum, Until, Who,
            program::{Address, ChoiceId, ChoiceOption, Instruction, Op, Origin, WaitId},
        },
        limits::MAX_STEPS,
    },
    language::message,
};
use std::cmp::Reverse;

impl Board {
    /// The places of the options that the player on turn can pay for, and whose conditions hold.
    pub fn open_options<'a>(&'a self, state: &'a State, choice: ChoiceId) -> impl Iterator<Item = u8> + 'a {
        let options = self.program.options(choice).iter().zip(0..);
        let is_open = |option: &ChoiceOption| {
            option.branch.cost <= state.racer(state.turn).coins && state.meets(state.turn, &option.when)
        };
        options.filter(move |(option, _)| is_open(option)).map(|(_, place)| place)
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    /// An operation that has been stepped over.
    #[inline(always)]
    pub fn carry_out(&mut self, instruction: &Instruction) {
        let me = self.state.turn;
        match instruction.op {
            Op::Nothing => {}
            Op::Count { cells, throws } => {
                self.move_own(Errand::Count(i64::from(cells) + i64::from(throws) * self.throw_total()))
            }
            Op::Go(Errand::NextMark { mark, count }) => self.move_own(Errand::NextMark { mark, count }),
            Op::Go(errand) => self.apart().send(me, errand),
            Op::Miss(turns) => self.miss(me, turns, Origin::Own),
            Op::Again => self.state.progress.plays_again = true,
            Op::Ask(ask) => self.begin_asking(ask),
            Op::Draw(deck) => self.pause(Phase::Draw(deck)),
            Op::For(who, ref deed) => self.apart().do_for(who, matches!(deed, Deed::Prevent), instruction.at),
            Op::Visit(city) => self.apart().visit(city),
            Op::Repeat => self.apart().repeat(),
            Op::If(id) => {
                let test = self.board.program.condition(id);
                let holds = self.state.meets(me, &test.when);
                self.state.calls.go_to(if holds { test.then } else { test.otherwise });
            }
            Op::Finish => self.apart().reach_goal(me, Ending::Finish),
            Op::Skip(target) => self.apart().skip_to(target),
            Op::Wait(wait) => self.apart().wait(wait),
            Op::Choose(choice) if self.board.open_options(self.state, choice).next().is_some() => {
                self.pause(Phase::Choose(choice))
            }
            Op::Choose(_) => self.sink.emit(Event::Fizzled),
            Op::TakeCity => self.apart().await_pick(Purpose::Take),
            Op::CollectFees(rolls_left) => self.state.collector = Some(Collector { seat: me, rolls_left }),
        }
    }

    fn repeat(&mut self) {
        let way = if self.state.progress.went_back { -1 } else { 1 };
        self.send(self.state.turn, Errand::Count(way * self.throw_total()));
    }

    fn skip_to(&mut self, target: Target) {
        let (seat, board) = (self.state.turn, self.board);
        let (cell, cells) = (self.state.cell(seat), board.cells_holding(target));
        let next = cells.get(cells.partition_point(|&other| other <= cell)).or(cells.first());
        match next.filter(|&&next| next != cell && !board.track.is_finish(cell)) {
            Some(&next) => {
                self.state.progress.stop_is_due = true;
                self.move_to(seat, cell, next, Motion::Skip);
            }
            None => self.sink.emit(Event::Fizzled),
        }
    }

    fn wait(&mut self, wait: WaitId) {
        let (seat, terms) = (self.state.turn, self.board.program.wait(wait));
        let is_for_relief = terms.until == Until::Relieved;
        let tries_left = terms.turns.filter(|_| !is_for_relief);
        self.state.hold_up(seat).waiting = Some(Waiting { wait, is_for_relief, tries_left });
        self.sink.emit(Event::Waits { seat, wait });
    }

    #[inline(always)]
    fn throw_total(&self) -> i64 {
        self.state.progress.dice.total().into()
    }

    pub fn take_option(&mut self, choice: ChoiceId, place: u8) -> Result<(), Illegal> {
        let seat = self.state.turn;
        let option = self.board.program.options(choice).get(usize::from(place)).ok_or(message!("refused-no-option"))?;
        require(option.branch.cost <= self.state.racer(seat).coins, message!("refused-money"))?;
        require(self.state.meets(seat, &option.when), message!("refused-option-shut"))?;
        self.sink.emit(Event::Chose { seat, choice, place });
        let amount = self.state.racer_mut(seat).coins.take(option.branch.cost);
        if amount > Coins::NONE {
            self.sink.emit(Event::Paid { seat, to: None, amount });
        }
        self.state.calls.go_to(option.entry);
        self.state.phase = Phase::Roll;
        Ok(())
    }

    #[inline(never)]
    fn do_for(&mut self, who: Who, prevents: bool, at: Address) {
        let (me, board, state) = (self.state.turn, self.board, &*self.state);
        let (along, coins) = (|seat: &Seat| board.along(state, *seat), |seat: &Seat| state.racer(*seat).coins);
        let (rivals, one) = (state.rivals(), |seat: Option<Seat>| seat.map_or(Seats::NONE, Seats::from));
        let is_in_line = |&seat: &Seat| board.design.is_in_line(state.cell(me), state.cell(seat));
        // Of equals, `min_by_key` takes the first.
        let seats = match who {
            Who::Same => return,
            Who::Chosen => {
                self.state.deeds = Deeds { at, ..Deeds::default() };
                return self.await_pick(if prevents { Purpose::Prevent } else { Purpose::Other });
            }
            Who::Me => me.into(),
            Who::All => state.playing,
            Who::Others => state.rival_seats(),
            Who::OnOdd => rivals.filter(|&seat| state.cell(seat).0 % 2 == 1).collect(),
            Who::OnEven => rivals.filter(|&seat| matches!(state.cell(seat).0, cell @ 1.. if cell % 2 == 0)).collect(),
            Who::InLine => rivals.filter(is_in_line).collect(),
            Who::Ahead => one(rivals.filter(|seat| along(seat) > along(&me)).min_by_key(along)),
            Who::Leader => one(state.in_play().min_by_key(|seat| Reverse(along(seat)))),
            Who::Last => one(state.in_play().min_by_key(along)),
            Who::Richest => one(state.in_play().min_by_key(|seat| Reverse(coins(seat)))),
            Who::Poorest => one(state.in_play().min_by_key(coins)),
        };
        self.state.deeds = Deeds { at, seats, ..Deeds::default() };
        if seats == Seats::NONE { self.sink.emit(Event::Fizzled) } else { self.do_deeds() }
    }

    /// Does the deeds that are under way to each of their players in turn order, until one has a move to choose.
    #[inline(never)]
    pub fn do_deeds(&mut self) {
        let (me, program, mut deeds) = (self.state.turn, &self.board.program, std::mem::take(&mut self.state.deeds));
        for seat in deeds.seats.starting_with(me) {
            for &deed in &program.deeds(deeds.at)[deeds.done.into()..] {
                deeds.done += 1;
                deeds.any |= !(self.is_involved(me) && self.is_involved(seat))
                    || self.do_deed(seat, deed, program.origin(deeds.at));
                if matches!(self.state.phase, Phase::Move(_)) {
                    self.state.deeds = deeds;
                    return;
                }
            }
            (deeds.seats, deeds.done) = (deeds.seats.without(seat), 0);
            if deeds.seats == Seats::NONE && !deeds.any {
                self.sink.emit(Event::Fizzled);
            }
        }
    }

    #[inline(always)]
    fn miss(&mut self, seat: Seat, turns: u32, origin: Origin) {
        let turns = self.state.racer(seat).frozen_turns.max(turns);
        self.state.hold_up(seat).frozen_turns = turns;
        self.sink.emit(match origin {
            Origin::Original => Event::Froze { victim: seat, turns },
            Origin::Own => Event::Misses { seat, turns },
        });
    }

    /// Gives `false` if the table is to be told that nothing came of it.
    #[inline(never)]
    fn do_deed(&mut self, seat: Seat, deed: Deed<TokenId>, origin: Origin) -> bool {
        let (me, is_original, throw) = (self.state.turn, origin == Origin::Original, self.throw_total());
        let (tokens, coins) = (&self.state.tokens, self.state.racer(seat).coins);
        let times = |per: Option<TokenId>| per.map_or(1, |token| i64::from(tokens.count(seat, token)));
        let counted = |count, per| match count {
            Count::Fixed(amount) => i64::from(amount) * times(per),
            Count::Throws(throws) => i64::from(throws) * throw * times(per),
        };
        let size = |amount: i32| u64::from(amount.unsigned_abs());
        match deed {
            _ if deed.takes_two() && seat == me => {}
            Deed::Move(count, None) if is_original => return self.push(seat, counted(count, None).unsigned_abs()),
            Deed::Move(count, per) => {
                let most = per.map_or(i64::MAX, |_| MAX_STEPS.into());
                self.send(seat, Errand::Count(counted(count, per).clamp(-most, most)));
            }
            Deed::GoTo { .. } if is_original => {
                // To be burnt on the start is told of, but is no move, and frees nobody.
                let (from, waiting, to) =
                    (self.state.cell(seat), self.state.racer(seat).waiting, self.board.design.base_of(seat));
                self.move_to(seat, from, to, Motion::Burnt);
                self.state.racer_mut(seat).waiting = waiting.filter(|_| from == to);
            }
            Deed::GoTo { cell, direct } => self.send(seat, Errand::GoTo { cell, direct }),
            Deed::Swap => return self.swap_with(seat),
            Deed::Collect(token, count, per) => {
                let amount = counted(count, per);
                let change = self.state.tokens.add(seat, token, amount, self.board.design.token(token).most());
                self.sink.emit(Event::Collected { seat, token, change });
            }
            Deed::Steal(token, amount) => {
                let ((seat, to), most) =
                    (if amount < 0 { (me, seat) } else { (seat, me) }, self.board.design.token(token).most());
                let given = self.state.tokens.add(seat, token, -i64::from(amount).abs(), most).unsigned_abs();
                let kept = self.state.tokens.add(to, token, given.into(), most).unsigned_abs();
                self.sink.emit(Event::Handed { seat, to, token, given, kept });
            }
            Deed::Out => self.put_out(seat.into(), |seat| Event::Out { seat }),
            Deed::Miss(turns) => self.miss(seat, turns, origin),
            Deed::Prevent => {
                self.state.hold_up(seat).prevented = true;
                self.sink.emit(Event::Prevented { seat: me, victim: seat });
            }
            Deed::Coins(Sum::Amount(amount), per) => {
                let sum = Coins(size(amount)).times(times(per) as u64);
                if amount <= 0 {
                    return self.settle_debt(seat, sum, |turn| turn.lose(seat, sum))
                        || self.state.racer(seat).is_out
                        || !is_original;
                }
                self.gain(seat, sum);
            }
            Deed::Coins(Sum::Percent(percent @ 0..), _) => self.gain(seat, coins.percent(size(percent))),
            Deed::Coins(Sum::Percent(percent), _) => drop(self.lose(seat, coins.percent(size(percent)))),
            Deed::Take(amount @ 0..) => self.owe(seat, me, Coins(size(amount))),
            Deed::Take(amount) => self.owe(me, seat, Coins(size(amount))),
            Deed::GiveCity => return self.give_dearest(seat),
            Deed::LoseCity => return self.lose_dearest(seat),
            Deed::ReturnMortgaged => return self.return_cheapest(seat),
        }
        true
    }
}
