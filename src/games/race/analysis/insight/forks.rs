//! Whether one way of a fork is the better one: the same games with players who always take a branch, who never do,
//! and who choose each time as the computer does.

use super::variants::effort_each;
use crate::{
    engine::{
        Ignore, Level, Rng, Seat, Stop, Stream, bits, computer_choice,
        insight::Inquiry,
        phrases::percent,
        playtest::add_up,
        report::{Figure, Finding, Harm, Section, Tone, Unit},
        rng_for,
        stats::{Changes, Estimate, Merge},
    },
    games::race::{
        Board, Choice, Design, Move, State,
        analysis::{
            playout::{Onlooker, luck_of},
            stakes::Stakes,
        },
        board::{reach, track::Walker},
    },
    language::{Message, message},
};

/// For all forks together, in plain throws.
const EFFORT: u64 = 16_000_000;
/// A gain is large once it is a tenth of the score.
const LARGE: f64 = 0.1;
/// A way that the computer takes less often than this is one that it sees no use for.
const SELDOM: f64 = 0.1;

#[derive(Hash)]
enum Measure {
    Taken(usize),
    Gain(usize),
}

pub struct Fork {
    /// By its place in the design.
    branch: usize,
    trial: Trial,
}

#[derive(Default)]
struct Trial {
    /// The times that a computer had the choice, and took the branch.
    choices: (u64, u64),
    /// What always taking it gains on never taking it.
    gain: Changes,
    /// What choosing gains on always taking it, and on never.
    choosing: (Changes, Changes),
    choosers_score: Changes,
    unfinished: u64,
}

impl Merge for Trial {
    fn merge(&mut self, other: &Self) {
        self.choices.merge(&other.choices);
        self.gain.merge(&other.gain);
        self.choosing.merge(&other.choosing);
        self.choosers_score.merge(&other.choosers_score);
        self.unfinished += other.unfinished;
    }
}

/// The computer picks the pawn, and the habit picks its way.
struct Habit<'a> {
    branch: usize,
    /// With none, everyone has it.
    seat: Option<Seat>,
    /// With none, the computer picks the way too.
    takes_it: Option<bool>,
    choices: (u64, u64),
    rng: Rng,
    stop: &'a Stop,
}

impl Onlooker for Habit<'_> {
    fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
        let (seat, moves, branch) = (state.turn, state.moves(), self.branch);
        let turns_in = |it: &Move| it.to.via >> branch & 1 == 1;
        (self.seat.is_none_or(|own| own == seat) && moves.iter().any(turns_in)).then_some(())?;
        let choice = computer_choice(board, state, seat, Level::default(), &mut self.rng, self.stop);
        let own = moves.iter().find(|it| Choice::Move(it.from, it.to.cell) == choice)?;
        let others = moves.iter().filter(|it| it.from == own.from && turns_in(it) != turns_in(own));
        let Some(other) = others.min_by_key(|it| board.tables.distance(seat, it.to.cell)) else { return Some(choice) };
        self.choices.merge(&(1, turns_in(own).into()));
        let made = if self.takes_it.is_none_or(|takes_it| takes_it == turns_in(own)) { own } else { other };
        Some(Choice::Move(made.from, made.to.cell))
    }
}

impl Trial {
    /// Among rivals each seat has the habit in turn. Returns the effort that it took.
    fn add_game(&mut self, board: &Board, branch: usize, seed: u64, game: u64, stop: &Stop) -> u64 {
        let (stakes, seat, mut effort) = (board.design.stakes(), Seat((game % board.seats() as u64) as u8), 0);
        let [always, never, choosing] = [Some(true), Some(false), None].map(|takes_it| {
            let (own, rng) = ((stakes == Stakes::Rivalry).then_some(seat), rng_for(seed, Stream::Computer, game));
            let mut habit = Habit { branch, seat: own, takes_it, choices: (0, 0), rng, stop };
            let mut state = board.first_state(board.seats());
            let played = board.play_out(&mut state, &mut luck_of(seed, game), &mut habit, &mut Ignore, stop);
            self.choices.merge(&if takes_it.is_none() { habit.choices } else { (0, 0) });
            self.unfinished += u64::from(!played.finish.is_over);
            effort += played.effort;
            stakes.score(played.finish, seat)
        });
        self.gain.add(always - never);
        self.choosing.0.add(choosing - always);
        self.choosing.1.add(choosing - never);
        self.choosers_score.add(choosing);
        effort
    }
}

/// Whether steps lead to a finish from the cell that a branch leaves, and only by that branch.
fn is_the_only_way(board: &Board, branch: usize) -> bool {
    let from = board.design.branches[branch].from;
    let finishes = |seat, open| {
        let reached = reach::walked_to(&board.track, Walker { seat, open }, from);
        board.design.finishes().any(|finish| reached[finish.index()])
    };
    Seat::all(board.seats()).all(|seat| finishes(seat, !0) && !finishes(seat, !(1 << branch)))
}

impl Fork {
    pub fn try_all(board: &Board, inquiry: &Inquiry<'_>) -> Vec<Self> {
        let (seed, stop) = (inquiry.seed, inquiry.stop);
        let is_a_choice =
            |&branch: &usize| board.design.branches[branch].from.is_some() && !is_the_only_way(board, branch);
        let branches: Vec<_> = bits(board.track.forks).filter(is_a_choice).collect();
        let try_one = |&branch: &usize| {
            let effort = effort_each(inquiry, |game| Trial::default().add_game(board, branch, seed, game, stop));
            let games = inquiry.games.for_a_study(EFFORT, effort * branches.len() as u64);
            let trial =
                add_up(0..games, stop, |game, trial: &mut Trial| _ = trial.add_game(board, branch, seed, game, stop));
            Self { branch, trial }
        };
        branches.iter().map(try_one).filter(|fork| fork.trial.choices.0 > 0).collect()
    }

    /// Of the times that a computer has the choice.
    fn taken(&self) -> Estimate {
        Estimate::share(self.trial.choices.1, self.trial.choices.0)
    }

    /// There is none in rounds while games are given up.
    fn gain(&self, stakes: Stakes) -> Option<Estimate> {
        (stakes != Stakes::Time || self.trial.unfinished == 0).then(|| self.trial.gain.mean())
    }

    pub fn fields(&self, stakes: Stakes) -> serde_json::Value {
        serde_json::json!({
            "branch": self.branch + 1,
            "taken": self.taken().value,
            "gain": self.gain(stakes).map(|gain| gain.value),
            "margin": self.gain(stakes).map(Estimate::margin),
        })
    }

    pub fn finding(&self, design: &Design) -> Finding<Design> {
        let (tone, text) = self.verdict(design);
        Finding::new(tone, text).at(design.branch_places(self.branch))
    }

    fn verdict(&self, design: &Design) -> (Tone, Message) {
        let (stakes, branch, taken) = (design.stakes(), design.the_branch(self.branch), self.taken());
        let large = LARGE * self.trial.choosers_score.mean().value.abs();
        let share = percent(taken.value);
        let on_habits = [self.trial.choosing.0, self.trial.choosing.1].map(Changes::mean);
        if on_habits.iter().all(|gain| gain.clear().is_some_and(|gain| gain > 0.0)) {
            return (Tone::Good, message!("finding-fork-real", branch, share));
        }
        let Some(gain) = self.gain(stakes) else {
            let (name, is_lane) = (design.branch_name(self.branch), design.is_lane(self.branch));
            return (Tone::Fact, message!("finding-fork-taken", name, is_lane, share));
        };
        let Some(clear) = gain.clear() else {
            return match gain.low.abs().max(gain.high) < large {
                true => (Tone::Good, message!("finding-fork-as-good", branch, share)),
                false => (Tone::Fact, message!("finding-fork-unclear", branch, share)),
            };
        };
        let is_a_table = stakes != Stakes::Rivalry && design.rules.players > 1;
        let facts = message!("finding-fork-habits", is_a_table, effect = stakes.gain_in_words(clear));
        let is_plain = clear.abs() - gain.margin() > large;
        let is_gated = !design.branches[self.branch].when.is_empty();
        let concern = Tone::Concern(Harm::Dull);
        match clear > 0.0 {
            // That is what a gate is for.
            true if is_gated => (Tone::Fact, message!("finding-fork-worth-it-once-open", branch, facts)),
            true if is_plain && taken.low > 1.0 - SELDOM => {
                (concern, message!("finding-fork-always-better", branch, facts))
            }
            false if is_plain && taken.high < SELDOM => {
                (concern, message!("finding-fork-never-worth-it", branch, facts))
            }
            true => (Tone::Fact, message!("finding-fork-better", branch, facts)),
            false => (Tone::Fact, message!("finding-fork-worse", branch, facts)),
        }
    }

    pub fn sections(forks: &[Self], design: &Design) -> Vec<Section> {
        let stakes = design.stakes();
        let (title, unit) = match stakes {
            Stakes::Time => (message!("figure-fork-rounds"), Unit::Change),
            Stakes::Rivalry | Stakes::Chance => (message!("figure-fork-wins"), Unit::Points),
        };
        let figure = |fork: &Self, measure, estimate, unit| {
            Figure::of_part(measure, design.branch_name(fork.branch), estimate, unit)
                .at(design.branch_places(fork.branch))
        };
        let taken = forks.iter().map(|fork| figure(fork, Measure::Taken(fork.branch), fork.taken(), Unit::Share));
        let gains =
            forks.iter().filter_map(|fork| Some(figure(fork, Measure::Gain(fork.branch), fork.gain(stakes)?, unit)));
        vec![
            Section { figures: taken.collect(), ..Section::new(message!("figure-fork-taken")) },
            Section { figures: gains.collect(), note: Some(message!("figure-fork-note")), ..Section::new(title) },
        ]
    }
}
