//! Has computers play one game, for the playtest and all other analysis. An onlooker can watch it, or step in to choose.

use super::luck::Luck;
use crate::{
    engine::{
        Action, Ignore, Level, Rng, Seat, Sink, Stop, Stream,
        playtest::{Finish, refused},
        rng_for,
    },
    games::race::{
        Board, Choice, Dice, Event, MAX_PLAYERS, Phase, Reply, State,
        computer::{self, skilled},
        play::turn::Turn,
    },
};

/// What a step costs, in plain throws.
const STEP_EFFORT: u64 = 2;
/// A game that has taken so much, about a second, is given up once it has had these rounds.
const MOST_EFFORT: u64 = 30_000_000;
const FEWEST_ROUNDS: u32 = 1000;
/// Between two looks at whether to give up.
const ROUNDS_UNWATCHED: u32 = 100;

pub trait Onlooker {
    fn level(&self, _seat: Seat) -> Level {
        Level::default()
    }

    /// If not, it is shown only a few.
    fn watches_rounds(&self) -> bool {
        true
    }

    fn round_begins(&mut self, _board: &Board, _state: &State) {}

    /// Before each throw, draw and decision.
    fn step_begins(&mut self, _board: &Board, _state: &State) {}

    /// What the seat to act does, if not what the computer would.
    fn decide(&mut self, _board: &Board, _state: &State) -> Option<Choice> {
        None
    }
}

impl Onlooker for () {
    fn watches_rounds(&self) -> bool {
        false
    }
}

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
        self.play_out(&mut self.first_state(self.seats()), &mut luck_of(seed, game), &mut (), &mut Ignore, stop)
    }

    #[inline(never)]
    pub fn play_out(
        &self,
        state: &mut State,
        luck: &mut Luck,
        onlooker: &mut impl Onlooker,
        sink: &mut impl Sink<Event>,
        stop: &Stop,
    ) -> Played {
        let (mut next_look, mut effort, mut most_rounds) = (0, 0, self.most_rounds);
        // Each seat's next throw is drawn a turn ahead, so that the processor need not wait for it.
        let mut throws = [Dice::default(); MAX_PLAYERS as usize];
        for (throw, seat) in throws.iter_mut().zip(Seat::all(state.seats)).filter(|_| self.turn_deck.is_none()) {
            *throw = self.random_throw(luck.dice(seat));
        }
        let mut turn = Turn { board: self, state, sink };
        loop {
            let seat = turn.state.turn;
            onlooker.step_begins(self, turn.state);
            match turn.state.phase {
                Phase::Roll => {
                    let state = &*turn.state;
                    if state.rounds >= next_look {
                        if effort > MOST_EFFORT
                            && Seat::all(state.seats).all(|seat| onlooker.level(seat) != Level::Expert)
                        {
                            most_rounds = most_rounds.min(state.rounds.max(FEWEST_ROUNDS + 1) - 1);
                        }
                        if state.rounds > most_rounds || stop.requested() {
                            break;
                        }
                        onlooker.round_begins(self, state);
                        let unwatched = if onlooker.watches_rounds() { 1 } else { ROUNDS_UNWATCHED };
                        next_look = (state.rounds + unwatched).min(most_rounds + 1);
                    }
                    if let Some(deal) =
                        skilled::before_rolling(self, state).filter(|_| onlooker.level(seat) != Level::Novice)
                    {
                        effort += STEP_EFFORT;
                        self.take(turn.state, deal, turn.sink);
                        continue;
                    }
                    effort += 1;
                    match self.turn_deck {
                        None => {
                            let next = self.random_throw(luck.dice(seat));
                            turn.throw(std::mem::replace(&mut throws[seat.index() % MAX_PLAYERS as usize], next))
                        }
                        Some(deck) => {
                            effort += 1;
                            turn.open_with_card(deck, self.random_place(turn.state, deck, luck.draws(seat)))
                        }
                    }
                }
                Phase::Over { .. } => break,
                _ if turn.state.progress.is_endless() => break,
                Phase::Draw(deck) => {
                    effort += STEP_EFFORT;
                    turn.draw_another(deck, self.random_place(turn.state, deck, luck.draws(seat)))
                }
                Phase::Ask(ask) => {
                    effort += STEP_EFFORT;
                    let [which, knows] = luck.draws(seat).halves();
                    let question = turn.ask(ask, self.random_question(turn.state, ask, which));
                    turn.conclude(ask, question, Reply::Said, self.computer_knows(knows));
                }
                _ if stop.requested() => break,
                _ => {
                    let (choice, thought) = self.decision(turn.state, onlooker, &mut luck.whims, stop);
                    effort += STEP_EFFORT + thought;
                    if !turn.begin_deciding(choice).unwrap_or_else(|why| refused(self, Action::Choice(choice), why)) {
                        continue;
                    }
                }
            }
            turn.go_on();
        }
        Played { finish: Finish::new(state.status(), state.rounds, most_rounds), effort }
    }

    /// For the seat to act, with the effort that it took.
    #[inline(always)]
    fn decision(&self, state: &State, onlooker: &mut impl Onlooker, rng: &mut Rng, stop: &Stop) -> (Choice, u64) {
        let (level, mut effort) = (onlooker.level(state.status().to_act().unwrap_or(state.turn)), 0);
        match onlooker.decide(self, state) {
            Some(choice) => (choice, 0),
            None => (computer::choose_as(level, self, state, rng, &mut effort, stop), effort),
        }
    }

    /// Applies a decision that is known to be legal, for the seat to act.
    pub fn take(&self, state: &mut State, choice: Choice, sink: &mut impl Sink<Event>) {
        if let Err(why) = (Turn { board: self, state, sink }).decide(choice) {
            refused(self, Action::Choice(choice), why);
        }
    }
}
