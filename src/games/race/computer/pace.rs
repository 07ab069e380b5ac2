//! How long things take on a board, and what an ordinary turn brings.

use crate::{
    engine::{Seat, Sink, Stream, rng_for},
    games::race::{
        Board, Choice, Dice, Event, Phase, State, Winner,
        board::knowledge::Pace,
        cards::Until,
        play::{state::Waiting, turn::Turn},
    },
};

const MOVER: Seat = Seat(0);
/// Guesses at the turns until another player comes by, and at the rounds left in a game with no set length.
const TURNS_TO_RELIEF: f64 = 6.0;
const OPEN_ENDED_ROUNDS: f64 = 30.0;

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
    /// A rough mean, which allocates nothing.
    pub(super) fn turns_waited(&self, waiting: Waiting) -> f64 {
        let (rules, wait) = (&self.design.rules, self.program.wait(waiting.wait));
        let faces = rules.faces.len() as f64;
        let chance = match (&wait.until, self.turn_deck.map(|deck| self.program.pile(deck))) {
            (Until::Relieved, _) => return TURNS_TO_RELIEF,
            (_, Some(pile)) => {
                let fitting = pile.left(&[]).filter(|(card, _)| wait.is_met_by(Dice::default(), Some(*card)));
                f64::from(fitting.map(|(_, copies)| copies).sum::<u32>()) / pile.count_left(&[]) as f64
            }
            (Until::Double, None) => faces.powi(1 - rules.dice as i32),
            (Until::Throw(_), None) => 1.0 / (faces * f64::from(rules.dice)),
            (Until::Card(_), None) => 0.0,
        };
        (1.0 / chance.max(0.01) - 1.0).min(waiting.tries_left.map_or(f64::MAX, f64::from))
    }

    /// How many more times rivals can be expected to stop on any one cell.
    pub(super) fn stops_to_come(&self, state: &State) -> f64 {
        let (ends, last) = (&self.design.rules.ends, f64::from(self.track.main_end.0.max(1)));
        let laps = if self.track.is_loop { ends.laps.map(f64::from) } else { Some(1.0) };
        let by_track = laps.map(|goal| {
            let places = state.in_play().map(|seat| (state.racer(seat).laps, state.cell(seat)));
            let (laps, cell) = places.max().unwrap_or_default();
            ((goal - f64::from(laps)) * last - f64::from(cell.0)) / self.pace().cells
        });
        let by_rounds = ends.rounds.map(|rounds| f64::from(rounds - state.rounds));
        let rounds = by_track.into_iter().chain(by_rounds).reduce(f64::min).unwrap_or(OPEN_ENDED_ROUNDS).max(0.0);
        rounds * (state.rival_seats().count() as f64 / last)
    }

    /// Measured on some turns of a lone player who takes the first of every choice.
    pub(super) fn pace(&self) -> Pace {
        const STEPS: u32 = 600;
        *self.knowledge.pace.get_or_init(|| {
            let (mut rng, mut earnings) = (rng_for(0, Stream::Search, 2), Earnings::default());
            let start = self.first_sketch(1);
            let along = |state: &State| self.cells_covered(state, MOVER) as f64;
            let (mut state, mut cells, mut points, mut turns) = (start.sketch(), 0.0, 0, 0.0);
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
                    points += self.points(&state, MOVER) - self.points(&start, MOVER);
                    state = start.sketch();
                }
            }
            let by_points = (self.design.rules.winner == Winner::Points).then(|| (points as f64 / turns).max(0.2));
            Pace { cells: (cells / turns).max(1.0), earnings: by_points.unwrap_or((earnings.0 / turns).max(1.0)) }
        })
    }
}
