//! The race's playtest: how its games are played, and what is counted.

mod bank;
pub mod chance;
mod exact;
mod fairness;
mod insight;
pub mod luck;
mod naming;
pub mod playout;
pub mod probe;
mod report;
mod shared_fate;
pub mod stakes;
pub mod tune;

use super::{Board, Design, Event, State, TieBreak, TokenId};
use crate::engine::{
    Editable, Level, Levels, Rng, Seat, Sink, Stop,
    playtest::{Outcomes, Playtest},
    report::Report,
    stats::{Counts, Estimate, Merge, Moments, PerGame, slot},
};
use luck::Luck;
use playout::{Onlooker, Played};
use stakes::Lead;

/// On top of the turn's own.
pub(super) const SECONDS_PER_QUESTION: u64 = 15;
/// So many cells' counts are added up, after a game, in the time of a throw.
const CELLS_TO_A_THROW: u64 = 32;
const ROUNDS_CHARTED: u32 = 100;
/// Past so many games, the rounds of every sixteenth are enough for the lead and the chart of coins.
const ALL_WATCHED: u64 = 1000;

#[derive(Default)]
pub struct Tally {
    pub outcomes: Outcomes,
    game: u64,
    /// Worked out for the first game, and kept for the rest.
    lead: Option<Lead>,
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
    /// By branch.
    taken: Vec<PerGame>,
    /// By token: how many are gained, and how many lost.
    tokens: Vec<(PerGame, PerGame)>,
}

impl Tally {
    /// How often a player turns into a branch, in a game.
    pub(super) fn times_taken(&self, branch: usize) -> Estimate {
        self.taken.get(branch).copied().unwrap_or_default().mean(self.outcomes.games)
    }

    /// How many of a token are gained in a game, and how many lost.
    pub(super) fn token_changes(&self, token: TokenId) -> [Estimate; 2] {
        let (gained, lost) = self.tokens.get(token.index()).copied().unwrap_or_default();
        [gained, lost].map(|total| total.mean(self.outcomes.games))
    }

    // These two stay out of the turn's own code, which most designs run without them.
    #[inline(never)]
    fn count_branch(&mut self, branch: u8) {
        slot(&mut self.taken, branch.into()).add(self.game, 1);
    }

    #[inline(never)]
    fn count_tokens(&mut self, token: TokenId, gained: u32, lost: u32) {
        let totals = slot(&mut self.tokens, token.index());
        totals.0.add(self.game, gained.into());
        totals.1.add(self.game, lost.into());
    }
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
        self.taken.merge(&other.taken);
        self.tokens.merge(&other.tokens);
    }
}

impl Sink<Event> for Tally {
    const HEARS_REASONS: bool = false;

    // Inlined, each report in the rules becomes one arm of this match or nothing at all.
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        if let Some(cell) = event.fired_cell() {
            self.fired[cell.index()].add(self.game, 1);
        }
        match event {
            Event::Moved { to, .. } => self.landings.add(to.index()),
            Event::TurnEnded { cell, .. } => self.turns_ended[cell.index()] += 1,
            Event::Branched { branch, .. } => self.count_branch(branch),
            Event::Collected { token, change, .. } => {
                self.count_tokens(token, change.max(0).unsigned_abs(), change.min(0).unsigned_abs())
            }
            Event::Handed { token, given, kept, .. } => self.count_tokens(token, kept, given),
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

    fn effort(tally: &Tally) -> u64 {
        tally.outcomes.effort
    }

    fn solve(&self, stop: &Stop) -> Option<f64> {
        self.exact_turns(stop)
    }

    fn play_one(&self, game: u64, levels: &Levels, rng: &mut Rng, tally: &mut Tally, stop: &Stop) {
        let cells = self.track.last.index() + 1;
        tally.game = game;
        tally.landings.begin_game(cells);
        tally.fired.resize(cells, PerGame::default());
        tally.turns_ended.resize(cells, 0);
        tally.cities.resize(self.design.cities.len(), CityTally::default());
        let (lead, coins) = (*tally.lead.get_or_insert_with(|| self.lead()), std::mem::take(&mut tally.coins));
        let is_watched = game < ALL_WATCHED || game.is_multiple_of(16);
        let mut rounds = Rounds { levels, is_watched, lead, leader: Seat(0), lead_changes: 0, coins };
        let (Played { finish, effort }, turns) = self.with_spare(|state| {
            self.restart(state, self.seats());
            (self.play_out(state, &mut Luck::new(rng), &mut rounds, tally, stop), state.turns)
        });
        tally.landings.end_game();
        let won_from_behind = finish.rounds > 1 && finish.is_won() && !finish.winners.has(rounds.leader);
        if is_watched {
            tally.lead_changes.add(rounds.lead_changes + u64::from(won_from_behind));
        }
        tally.coins = rounds.coins;
        let questions = std::mem::take(&mut tally.questions_in_game);
        tally.questions.add(game, questions);
        if !stop.requested() {
            let seconds = u64::from(turns) * u64::from(self.design.turn_seconds());
            tally.outcomes.effort += effort + cells as u64 / CELLS_TO_A_THROW;
            tally.outcomes.add(finish, turns, seconds + questions * SECONDS_PER_QUESTION);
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
        let taken = |branch| self.counts_turns_into(branch).then(|| tally.times_taken(branch).value);
        fields["branches"] = (0..self.design.numbered_branches().count()).map(taken).collect();
        fields["exact_turns"] = (*exact_turns).into();
        fields
    }
}

/// What is noted as each round of one game begins.
struct Rounds<'a> {
    levels: &'a Levels,
    is_watched: bool,
    lead: Lead,
    leader: Seat,
    lead_changes: u64,
    coins: Vec<Moments>,
}

impl Onlooker for Rounds<'_> {
    fn level(&self, seat: Seat) -> Level {
        self.levels.of(seat)
    }

    fn watches_rounds(&self) -> bool {
        self.is_watched
    }

    #[inline]
    fn round_begins(&mut self, board: &Board, state: &State) {
        if self.is_watched {
            self.note(board, state);
        }
    }
}

impl Rounds<'_> {
    fn note(&mut self, board: &Board, state: &State) {
        let ahead = match self.lead {
            Lead::Along => first_with_most(state, self.leader, |seat| board.along(state, seat)),
            Lead::Wealth => first_with_most(state, self.leader, |seat| state.wealth(&board.design, seat).0 as i64),
            Lead::Points => first_with_most(state, self.leader, |seat| board.points(state, seat)),
            Lead::Unclear => self.leader,
        };
        // Nobody leads before the first round is played.
        self.lead_changes += u64::from(std::mem::replace(&mut self.leader, ahead) != ahead && state.rounds > 2);
        if board.uses_money && state.rounds <= ROUNDS_CHARTED {
            slot(&mut self.coins, state.rounds as usize - 1)
                .add(state.racers().iter().map(|racer| racer.coins.0).sum());
        }
    }
}

/// In a tie, `best` stays so.
fn first_with_most(state: &State, mut best: Seat, score: impl Fn(Seat) -> i64) -> Seat {
    let mut most = score(best);
    for seat in Seat::all(state.seats) {
        let score = score(seat);
        (best, most) = (std::hint::select_unpredictable(score > most, seat, best), most.max(score));
    }
    best
}
