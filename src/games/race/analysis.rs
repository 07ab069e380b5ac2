//! The race's playtest: how its games are played, and what is counted.

use super::{Board, Design, Event, Phase, State, TieBreak, bot, luck::Luck, turn::Turn};
use crate::engine::{
    ComputerPlay, HasTurnSeconds, Rng, Seat, Sink, Stop,
    playtest::{Finish, Outcomes, Playtest, play_step},
    report::Report,
    stats::{Counts, Merge, Moments, PerGame, slot},
};

/// On top of the turn's own.
pub(super) const SECONDS_PER_QUESTION: u64 = 15;
const ROUNDS_CHARTED: u32 = 100;

#[derive(Default)]
pub struct Tally {
    pub outcomes: Outcomes,
    game: u64,
    pub(super) lead_changes: Moments,
    /// By round: the coins of all players together as it begins.
    pub(super) coins: Vec<Moments>,
    /// By cell.
    pub(super) landings: Counts,
    pub(super) fired: Vec<PerGame>,
    turns_ended: Vec<u64>,
    pub(super) questions: PerGame,
    questions_in_game: u64,
    /// The games in which the questions ran out, and the last of them.
    pub(super) repeating: (u64, Option<u64>),
    pub(super) cities: Vec<CityTally>,
    /// The games that a tie-break gave to whoever was further along, and to the earlier seat.
    pub(super) ties: (u64, u64),
}

#[derive(Clone, Default)]
pub(super) struct CityTally {
    pub(super) asked: u64,
    pub(super) affordable: u64,
    pub(super) bought: PerGame,
    pub(super) earned: PerGame,
}

impl Merge for CityTally {
    fn merge(&mut self, other: &Self) {
        self.asked += other.asked;
        self.affordable += other.affordable;
        self.bought.merge(&other.bought);
        self.earned.merge(&other.earned);
    }
}

impl Merge for Tally {
    fn merge(&mut self, other: &Self) {
        self.outcomes.merge(&other.outcomes);
        self.lead_changes.merge(&other.lead_changes);
        self.coins.merge(&other.coins);
        self.landings.merge(&other.landings);
        self.questions.merge(&other.questions);
        self.repeating.0 += other.repeating.0;
        self.turns_ended.merge(&other.turns_ended);
        self.fired.merge(&other.fired);
        self.cities.merge(&other.cities);
        self.ties.merge(&other.ties);
    }
}

impl Sink<Event> for Tally {
    // Inlined, each report in the rules becomes one arm of this match or nothing at all.
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        if let Some(cell) = event.fired_cell() {
            self.fired[cell.index()].add(self.game, 1);
        }
        match event {
            Event::Moved { to, .. } => self.landings.add(to.index()),
            Event::TurnEnded { cell, .. } => self.turns_ended[cell.index()] += 1,
            Event::Questioned { .. } => self.questions_in_game += 1,
            Event::QuestionsRanOut => {
                self.repeating.0 += u64::from(self.repeating.1.replace(self.game) != Some(self.game))
            }
            Event::Asked { city, affordable } => {
                self.cities[city.index()].asked += 1;
                self.cities[city.index()].affordable += u64::from(affordable);
            }
            Event::Bought { city, .. } => self.cities[city.index()].bought.add(self.game, 1),
            Event::PaidFee { city, amount, .. } => self.cities[city.index()].earned.add(self.game, amount.0),
            Event::Ended { tie: Some(TieBreak::FurtherAlong), .. } => self.ties.0 += 1,
            Event::Ended { tie: Some(TieBreak::EarlierSeat), .. } => self.ties.1 += 1,
            _ => {}
        }
    }
}

impl Playtest for Board {
    type Tally = Tally;
    type Solved = Option<f64>;

    const FIRST_GAMES: u64 = 400;
    const FULL_GAMES: u64 = 100_000;

    fn solve(&self, stop: &Stop) -> Option<f64> {
        self.exact_turns(stop)
    }

    fn play_one(&self, game: u64, rng: &mut Rng, tally: &mut Tally, stop: &Stop) {
        // Compiled twice, so that a game without money tests for it nowhere.
        if self.uses_money {
            self.play_game::<true>(game, rng, tally, stop)
        } else {
            self.play_game::<false>(game, rng, tally, stop)
        }
    }

    fn is_futile(tally: &Tally) -> bool {
        tally.outcomes.none_finished()
    }

    fn report(&self, tally: &Tally, exact_turns: Option<&Option<f64>>) -> Report<Design> {
        self.report_of(tally, exact_turns.copied().flatten())
    }

    fn fields(&self, tally: &Tally, exact_turns: &Option<f64>) -> serde_json::Value {
        let mut fields = tally.outcomes.fields(self.design.rules.players as usize);
        let share = |&turns: &u64| turns as f64 / tally.outcomes.turns.max(1) as f64;
        fields["drawn"] = tally.outcomes.drawn().value.into();
        fields["stops"] = tally.turns_ended.iter().skip(1).map(share).collect();
        fields["exact_turns"] = (*exact_turns).into();
        fields
    }
}

impl Board {
    /// Of a game that is over, or given up.
    pub(super) fn finish_of(&self, state: &State) -> Finish {
        Finish::new(state.status(), state.rounds, self.most_rounds)
    }

    /// Tells whether there was a step to play.
    #[inline(never)]
    fn play_other_step(&self, state: &mut State, luck: &mut Luck, tally: &mut Tally, stop: &Stop) -> bool {
        let seat = state.status().to_act().filter(|_| !self.is_endless(state) && !stop.requested());
        seat.map(|seat| play_step(self, state, seat, luck.draws(seat), tally, stop)).is_some()
    }

    #[inline(always)]
    fn play_game<const USES_MONEY: bool>(&self, game: u64, rng: &mut Rng, tally: &mut Tally, stop: &Stop) {
        let cells = self.design.last_cell().index() + 1;
        tally.game = game;
        tally.landings.begin_game(cells);
        tally.fired.resize(cells, PerGame::default());
        tally.turns_ended.resize(cells, 0);
        tally.cities.resize(self.design.cities.len(), CityTally::default());
        let mut state = self.first_state(self.design.rules.players as usize);
        let mut luck = Luck::new(rng);
        let (mut round, mut leader, mut lead_changes) = (0, Seat(0), 0);
        let (throws_dice, money_wins) = (self.turn_deck.is_none(), self.design.rules.money_wins());
        let rounds_charted = if USES_MONEY { ROUNDS_CHARTED } else { 0 };
        loop {
            if state.rounds != round && !state.status().is_over() {
                if self.is_endless(&state) || stop.requested() {
                    break;
                }
                round = state.rounds;
                let ahead = self.leader(&state, leader, money_wins);
                // Nobody leads before the first round is played.
                lead_changes += u64::from(ahead != leader && round > 2);
                leader = ahead;
                if round <= rounds_charted {
                    slot(&mut tally.coins, round as usize - 1)
                        .add(state.racers().iter().map(|racer| racer.coins.0).sum());
                }
            }
            // Most steps are a plain throw, which needs none of the checks on a choice.
            if matches!(state.phase, Phase::Roll)
                && throws_dice
                && !(USES_MONEY && bot::before_rolling(self, &state).is_some())
            {
                let dice = self.random_throw(luck.dice(state.turn));
                Turn { board: self, state: &mut state, sink: tally }.throw(dice);
            } else if !self.play_other_step(&mut state, &mut luck, tally, stop) {
                break;
            }
        }
        tally.landings.end_game();
        let status = state.status();
        let won_from_behind = round > 1 && status.winner().is_some_and(|winner| winner != leader);
        tally.lead_changes.add(lead_changes + u64::from(won_from_behind));
        let questions = std::mem::take(&mut tally.questions_in_game);
        tally.questions.add(game, questions);
        if !stop.requested() {
            let seconds = u64::from(state.turns) * u64::from(self.design.turn_seconds());
            tally.outcomes.add(self.finish_of(&state), state.turns, seconds + questions * SECONDS_PER_QUESTION);
        }
    }

    /// The player furthest along, or the richest. In a tie the leader keeps the lead.
    #[inline(always)]
    fn leader(&self, state: &State, leader: Seat, by_wealth: bool) -> Seat {
        if by_wealth {
            first_with_most(state, leader, |seat| state.wealth(&self.design, seat).0 as i64)
        } else {
            first_with_most(state, leader, |seat| state.cells_covered(seat, self.track.last))
        }
    }
}

#[inline(always)]
fn first_with_most(state: &State, mut best: Seat, score: impl Fn(Seat) -> i64) -> Seat {
    let mut most = score(best);
    for seat in Seat::all(state.seats) {
        let score = score(seat);
        (best, most) = (std::hint::select_unpredictable(score > most, seat, best), most.max(score));
    }
    best
}
