//! How the computer judges a choice or a pick: it plays out the rest of the turn, and scores where that leads.
//!
//! A score is in turns. A player is ahead by the turns that their place on the track stands for, less those that they
//! will miss. Coins count by what an ordinary turn earns where money wins, and for little where it does not;
//! its own cities then only break ties.

use crate::{
    engine::{Ignore, Seat, Seats, Sink, Stream, rng_for},
    games::race::{
        Board, Choice, CityId, Dice, Event, Outcome, Phase, State, Winner,
        analysis::probe::MOVER,
        board::pace::Pace,
        cards::Until,
        play::{state::Waiting, turn::Turn},
    },
};

/// The positions looked at for one option, and the pauses looked past.
const BUDGET: u32 = 120;
const DEPTH: u32 = 4;
/// More turns than any lead is worth.
const VICTORY: f64 = 1e9;
/// A guess at the turns until another player comes by, and at the rounds left in a game with no set length.
const TURNS_TO_RELIEF: f64 = 6.0;
const OPEN_ENDED_ROUNDS: f64 = 30.0;

/// The decision that leads to the best score. Of equals it takes the first.
pub fn best_decision(board: &Board, state: &State) -> Option<Choice> {
    let scored = board.decisions(state).map(|choice| {
        let mut search = Search { board, me: state.turn, pace: board.pace(), budget: BUDGET };
        (choice, search.after_choice(state, choice, DEPTH))
    });
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(choice, _)| choice)
}

struct Search<'a> {
    board: &'a Board,
    me: Seat,
    pace: Pace,
    budget: u32,
}

impl Search<'_> {
    fn after_choice(&mut self, state: &State, choice: Choice, depth: u32) -> f64 {
        let mut next = state.sketch();
        let applied = Turn { board: self.board, state: &mut next, sink: &mut Ignore }.choose(self.me, choice);
        applied.map_or(-VICTORY, |_| self.value(&next, depth))
    }

    fn value(&mut self, state: &State, depth: u32) -> f64 {
        let board = self.board;
        self.budget = self.budget.saturating_sub(1);
        match state.phase {
            _ if depth == 0 || self.budget == 0 => self.score(state),
            Phase::Draw(deck) => {
                let size = f64::from(board.program.pile(deck).size);
                let weighted = board.cards_left(state, deck).map(|(card, copies)| {
                    let mut next = state.sketch();
                    let applied = Turn { board, state: &mut next, sink: &mut Ignore }.chance(Outcome::Card(card));
                    applied.map_or(0.0, |()| self.value(&next, depth - 1) * f64::from(copies) / size)
                });
                weighted.sum()
            }
            Phase::Ask(ask) => {
                let knows = f64::from(board.design.rules.know) / 100.0;
                let weighted = [(true, knows), (false, 1.0 - knows)].map(|(is_right, chance)| {
                    let mut next = state.sketch();
                    Turn { board, state: &mut next, sink: &mut Ignore }.follow_answer(ask, is_right);
                    self.value(&next, depth - 1) * chance
                });
                weighted.iter().sum()
            }
            Phase::Choose(_) | Phase::Pick(_) | Phase::Move(_) => board
                .decisions(state)
                .map(|choice| self.after_choice(state, choice, depth - 1))
                .fold(-VICTORY, f64::max),
            _ => self.score(state),
        }
    }

    /// The lead over the best rival counts most, and the rest break ties.
    fn score(&self, state: &State) -> f64 {
        if let Phase::Over { winners, .. } = state.phase {
            return if winners.has(self.me) {
                VICTORY
            } else if winners == Seats::NONE {
                -VICTORY / 2.0
            } else {
                -VICTORY
            };
        } else if state.racer(self.me).is_out {
            return -VICTORY;
        }
        let rivals = state.in_play().filter(|&seat| seat != self.me).map(|seat| self.standing(state, seat));
        let (best, sum, count) =
            rivals.fold((f64::MIN, 0.0, 0.0), |(best, sum, count), next| (best.max(next), sum + next, count + 1.0));
        let ruined = (state.seats - state.left().count()) as f64;
        self.standing(state, self.me) + 10.0 * ruined - if count > 0.0 { 0.7 * best + 0.3 * sum / count } else { 0.0 }
    }

    fn standing(&self, state: &State, seat: Seat) -> f64 {
        let (board, rules, racer) = (self.board, &self.board.design.rules, state.racer(seat));
        let cells = board.cells_covered(state, seat) as f64;
        let is_mid_turn = seat == state.turn && state.phase != Phase::Roll && !state.progress.plays_again;
        let next_round = state.rounds + u32::from(seat < state.turn || is_mid_turn);
        let is_stranded = rules.moving_needs_coins() && racer.coins.0 == 0;
        let delay = f64::from(next_round + racer.frozen_turns + u32::from(racer.prevented))
            + racer.waiting.map_or(0.0, |waiting| self.turns_waited(waiting))
            + if is_stranded { rules.turns_to_recharge(racer.since_recharge).map_or(50.0, f64::from) } else { 0.0 };
        let turns = cells / self.pace.cells - delay;
        let held = board.cities_on_board.iter().filter(|&city| state.holder(city) == Some(seat));
        if !rules.money_wins() {
            let fees = held.filter(|_| seat == self.me).map(|city| board.design.city(city).fee.0 + 1).sum::<u64>();
            return turns + (0.5 * racer.coins.0 as f64 + 1e-3 * fees as f64) / rules.starting_coins.0.max(100) as f64;
        }
        let fees: f64 = held.map(|city| board.fees_to_come(state, city) * board.fee(state, city).0 as f64).sum();
        let money = if rules.winner == Winner::Richest { state.wealth(&board.design, seat) } else { racer.coins };
        // Only on a loop does going further bring more. On a line it uses the track up.
        let earning_turns = if rules.is_loop { turns } else { 0.1 * turns - 0.9 * delay };
        earning_turns + (money.0 as f64 + fees) / self.pace.coins
    }

    /// A rough mean, which allocates nothing.
    fn turns_waited(&self, waiting: Waiting) -> f64 {
        let (board, rules, wait) = (self.board, &self.board.design.rules, self.board.program.wait(waiting.wait));
        let faces = rules.faces.len() as f64;
        let chance = match (&wait.until, board.turn_deck.map(|deck| board.program.pile(deck))) {
            (Until::Relieved, _) => return TURNS_TO_RELIEF,
            (_, Some(pile)) => {
                let fitting = pile.cards.iter().filter(|(card, _)| wait.is_met_by(Dice::default(), Some(*card)));
                f64::from(fitting.map(|(_, copies)| copies).sum::<u32>()) / f64::from(pile.size)
            }
            (Until::Double, None) => faces.powi(1 - rules.dice as i32),
            (Until::Throw(_), None) => 1.0 / (faces * f64::from(rules.dice)),
            (Until::Card(_), None) => 0.0,
        };
        (1.0 / chance.max(0.01) - 1.0).min(waiting.tries_left.map_or(f64::MAX, f64::from))
    }
}

/// Adds up what a lone player's turns bring.
#[derive(Default)]
struct Earnings(f64);

impl Sink<Event> for Earnings {
    fn emit(&mut self, event: Event) {
        if let Event::Recharged { amount, .. } | Event::Found { amount, .. } | Event::Gained { amount, .. } = event {
            self.0 += amount.0 as f64;
        }
    }
}

impl Board {
    /// How many more times rivals can be expected to stop in a city.
    pub(super) fn fees_to_come(&self, state: &State, city: CityId) -> f64 {
        let (ends, last) = (&self.design.rules.ends, f64::from(self.track.main_end.0.max(1)));
        let (laps, cell) =
            state.in_play().map(|seat| (state.racer(seat).laps, state.cell(seat))).max().unwrap_or_default();
        let laps_left =
            if self.track.is_loop { ends.laps.map(|goal| f64::from(goal) - f64::from(laps)) } else { Some(1.0) };
        let by_track = laps_left.map(|laps| (laps * last - f64::from(cell.0)) / self.pace().cells);
        let by_rounds = ends.rounds.map(|rounds| f64::from(rounds - state.rounds));
        let rounds = by_track.into_iter().chain(by_rounds).reduce(f64::min).unwrap_or(OPEN_ENDED_ROUNDS).max(0.0);
        rounds * state.rivals().count() as f64 * f64::from(self.city_cell_counts[city.index()]) / last
    }

    /// Measured on some turns of a lone player who takes the first of every choice.
    fn pace(&self) -> Pace {
        const STEPS: u32 = 600;
        *self.pace.get_or_init(|| {
            let (mut rng, mut earnings) = (rng_for(0, Stream::Search, 2), Earnings::default());
            let start = self.first_sketch(1);
            let along = |state: &State| self.cells_covered(state, MOVER) as f64;
            let (mut state, mut cells, mut turns) = (start.sketch(), 0.0, 0.0);
            for step in 1..=STEPS {
                let outcome = self.chance_due(&state).map(|chance| self.outcome(&state, chance, &mut rng));
                let decision = match state.phase {
                    Phase::Question { question, .. } => self.computer_reply(question, &mut rng),
                    _ => self.decisions(&state).next().unwrap_or(Choice::Pass),
                };
                let mut turn = Turn { board: self, state: &mut state, sink: &mut earnings };
                let applied = match outcome {
                    Some(outcome) => turn.chance(outcome),
                    None => turn.choose(MOVER, decision).map(drop),
                };
                if applied.is_err() || state.status().is_over() || step == STEPS {
                    (cells, turns) = (cells + along(&state) - along(&start), turns + f64::from(state.turns));
                    state = start.sketch();
                }
            }
            Pace { cells: (cells / turns).max(1.0), coins: (earnings.0 / turns).max(1.0) }
        })
    }
}
