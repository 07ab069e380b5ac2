//! The ways in which a player or a whole race ends, and who then wins.
//!
//! - Who reaches the finish or the laps is done. That ends the game, or with `ends.everyone` only their part in it.
//! - When a turn is settled, `ends.won`, `ends.coins` and `ends.lost` are tested in that order.
//! - With `together`, a win is everyone's, and the last one left plays on.

use crate::games::race::play::turn::Turn;
use crate::{
    engine::{Illegal, Seat, Seats, Sink, require},
    games::race::{Ending, Event, Phase, Winner},
    language::message,
};

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn stop_early(&mut self) {
        if !self.state.status().is_over() {
            self.end(Ending::Stopped);
        }
    }

    pub fn call_last_round(&mut self) -> Result<(), Illegal> {
        require(!self.state.status().is_over(), message!("game-over"))?;
        require(!self.state.is_last_round, message!("refused-last-round"))?;
        self.state.is_last_round = true;
        self.sink.emit(Event::LastRoundCalled);
        Ok(())
    }

    /// Whether the game goes on, and has the seat in it.
    #[inline(always)]
    pub fn is_involved(&self, seat: Seat) -> bool {
        self.state.playing.has(seat) && !self.state.status().is_over()
    }

    #[cold]
    pub fn count_those_home(&mut self, seat: Seat) {
        let rules = &self.board.design.rules;
        if self.board.pawns_home(self.state, seat) >= rules.ends.home.unwrap_or(rules.pawns) {
            self.reach_goal(seat, Ending::Finish);
        }
    }

    /// The finish, or the last lap.
    #[cold]
    pub fn reach_goal(&mut self, seat: Seat, how: Ending) {
        if !self.is_involved(seat) {
            return;
        }
        let rules = &self.board.design.rules;
        self.gain(seat, rules.finish_coins);
        let place = self.give_place(seat);
        if rules.ends.everyone {
            self.withdraw(seat);
            self.sink.emit(Event::Done { seat, place });
        }
        if !rules.ends.everyone || self.state.playing == Seats::NONE {
            self.end(how);
        }
    }

    fn give_place(&mut self, seat: Seat) -> u8 {
        let place = 1 + self.state.racers().iter().filter(|racer| racer.place.is_some()).count() as u8;
        *self.state.racer_mut(seat).place.insert(place)
    }

    /// Takes a player who is done or out from play.
    fn withdraw(&mut self, seat: Seat) {
        let racer = self.state.hold_up(seat);
        (racer.waiting, racer.frozen_turns, racer.prevented) = (None, 0, false);
        self.state.playing = self.state.playing.without(seat);
        self.state.collector.take_if(|collector| collector.seat == seat);
        if seat == self.state.turn {
            self.state.calls = Default::default();
            self.state.progress.stop_is_due = false;
        }
    }

    /// `told` is the event for each. Their mortgaged cities go to the lenders, and their own loans are forgiven.
    #[cold]
    pub fn put_out(&mut self, seats: Seats, told: impl Fn(Seat) -> Event) {
        for seat in seats.iter() {
            self.state.racer_mut(seat).is_out = true;
            self.withdraw(seat);
            self.sink.emit(told(seat));
        }
        for city in self.board.design.city_ids() {
            match (self.state.owner(city), self.state.lender(city)) {
                (Some(owner), lender) if seats.has(owner) => {
                    self.forfeit(owner, city, lender.filter(|&it| !seats.has(it)))
                }
                (Some(owner), Some(lender)) if seats.has(lender) => self.forgive(owner, city),
                _ => {}
            }
        }
        let (is_together, left) = (self.board.design.rules.together, self.state.left().count());
        match self.state.playing {
            _ if left == 1 && !is_together => self.end(Ending::LastOneLeft),
            Seats::NONE => self.end(if is_together || left == 0 { Ending::NobodyLeft } else { Ending::Finish }),
            _ => {}
        }
    }

    /// The endings that are tested once a turn is settled.
    #[inline(never)]
    pub fn test_endings(&mut self) {
        let (program, state) = (&self.board.program, &*self.state);
        let meeting = |condition| state.in_play().filter(move |&seat| state.meets(seat, condition));
        let goal = self.board.design.rules.ends.coins;
        if let Some(seat) = meeting(&program.won).next().filter(|_| !program.won.is_empty()) {
            self.give_place(seat);
            self.end(Ending::Won);
        } else if goal.is_some_and(|goal| state.in_play().any(|seat| state.racer(seat).coins >= goal)) {
            self.end(Ending::Coins);
        } else if !program.lost.is_empty() && meeting(&program.lost).next().is_some() {
            self.put_out(meeting(&program.lost).collect(), |seat| Event::Out { seat });
        }
    }

    #[cold]
    pub fn end(&mut self, how: Ending) {
        let (board, rules, state) = (self.board, &self.board.design.rules, &*self.state);
        let is_lost = match how {
            Ending::NobodyLeft => true,
            Ending::AllWaiting => rules.together || state.racers().iter().all(|racer| racer.place.is_none()),
            Ending::Rounds | Ending::Stopped => rules.together,
            Ending::Finish | Ending::Laps | Ending::Coins | Ending::Won | Ending::LastOneLeft => false,
        };
        let (winners, tie) = match board.best(state, how).filter(|_| !is_lost) {
            None => (Seats::NONE, None),
            Some(_) if rules.together => (Seats::first(state.seats), None),
            Some((best, _)) if rules.winner == Winner::Points => {
                (state.left().filter(|&seat| board.points(state, seat) == board.points(state, best)).collect(), None)
            }
            Some((best, tie)) => (best.into(), tie),
        };
        self.state.phase = Phase::Over { winners, how, tie };
        self.sink.emit(Event::Ended { winners, how, tie });
    }
}
