//! Has computers play one game, for the playtest and all other analysis. An onlooker can watch it, or step in to choose.

use super::luck::Luck;
use crate::{
    engine::{
        Action, ComputerPlay, Ignore, Level, Seat, Sink, Stop, Stream,
        playtest::{Finish, refused},
        rng_for,
    },
    games::race::{
        Board, Chance, Choice, Event, Phase, Reply, State,
        computer::{self, skilled},
        play::turn::Turn,
    },
};

/// What a step costs, in plain throws.
const STEP_EFFORT: u64 = 2;
/// A game that has taken so much, about a second, is given up once it has had these rounds.
const MOST_EFFORT: u64 = 30_000_000;
const FEWEST_ROUNDS: u32 = 1000;

pub trait Onlooker {
    fn level(&self, _seat: Seat) -> Level {
        Level::default()
    }

    fn round_begins(&mut self, _board: &Board, _state: &State) {}

    /// What the seat to act does, if not what the computer would.
    fn decide(&mut self, _board: &Board, _state: &State) -> Option<Choice> {
        None
    }
}

impl Onlooker for () {}

pub struct Played {
    pub finish: Finish,
    pub effort: u64,
}

/// The luck of the playtest's game with this number.
pub fn luck_of(seed: u64, game: u64) -> Luck {
    Luck::new(&mut rng_for(seed, Stream::Playtest, game))
}

impl Board {
    pub fn seats(&self) -> usize {
        self.design.rules.players as usize
    }

    pub(super) fn play_plainly(&self, seed: u64, game: u64, stop: &Stop) -> Played {
        self.play_out(&mut self.first_state(self.seats()), luck_of(seed, game), &mut (), &mut Ignore, stop)
    }

    #[inline(never)]
    pub fn play_out(
        &self,
        state: &mut State,
        mut luck: Luck,
        onlooker: &mut impl Onlooker,
        sink: &mut impl Sink<Event>,
        stop: &Stop,
    ) -> Played {
        let (mut round, mut effort, mut most_rounds) = (0, 0, self.most_rounds);
        loop {
            let (seat, mut deals) = (state.turn, false);
            if let Phase::Roll = state.phase {
                if std::mem::replace(&mut round, state.rounds) != state.rounds {
                    if effort > MOST_EFFORT && Seat::all(state.seats).all(|seat| onlooker.level(seat) != Level::Expert)
                    {
                        most_rounds = most_rounds.min(state.rounds.max(FEWEST_ROUNDS + 1) - 1);
                    }
                    if state.rounds > most_rounds || stop.requested() {
                        break;
                    }
                    onlooker.round_begins(self, state);
                }
                deals = skilled::before_rolling(self, state).is_some() && onlooker.level(seat) != Level::Novice;
                if !deals && self.turn_deck.is_none() {
                    effort += 1;
                    Turn { board: self, state, sink }.throw(self.random_throw(luck.dice(seat)));
                    continue;
                }
            } else if state.status().is_over() || self.is_endless(state) || stop.requested() {
                break;
            }
            if let Some(choice) = onlooker.decide(self, state) {
                effort += STEP_EFFORT;
                self.take(state, choice, sink);
                continue;
            }
            match self.chance_due(state).filter(|_| !deals) {
                Some(Chance::Draw(deck)) => {
                    effort += STEP_EFFORT;
                    let place = self.random_place(state, deck, luck.draws(seat));
                    Turn { board: self, state, sink }.play_card(deck, place);
                }
                Some(Chance::Question(ask)) => {
                    effort += STEP_EFFORT;
                    let question = self.random_question(state, ask, luck.draws(seat));
                    let mut turn = Turn { board: self, state, sink };
                    turn.ask(ask, question);
                    turn.conclude(ask, question, Reply::Said, self.computer_knows(luck.draws(seat)));
                }
                _ => {
                    effort += STEP_EFFORT;
                    let seat = state.status().to_act().unwrap_or(seat);
                    let choice =
                        computer::choose_as(onlooker.level(seat), self, state, luck.whims(seat), &mut effort, stop);
                    self.take(state, choice, sink);
                }
            }
        }
        Played { finish: Finish::new(state.status(), state.rounds, most_rounds), effort }
    }

    /// Applies a decision that is known to be legal, for the seat to act.
    #[inline(always)]
    pub fn take(&self, state: &mut State, choice: Choice, sink: &mut impl Sink<Event>) {
        if let Err(why) = (Turn { board: self, state, sink }).decide(choice) {
            refused(self, Action::Choice(choice), why);
        }
    }
}
