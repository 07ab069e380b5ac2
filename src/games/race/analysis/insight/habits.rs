//! The same games with one seat always taking the first option of a choice, always the second, and so on.
//!
//! One decision by itself can hide what an option is worth: coins that are not spent now buy the same later.

use super::variants::effort_each;
use crate::{
    engine::{
        Ignore, Seat, Stop,
        insight::Inquiry,
        playtest::add_up,
        stats::{Changes, Estimate, Merge},
    },
    games::race::{
        Board, Choice, Phase, State,
        analysis::playout::{Onlooker, luck_of},
        cards::program::ChoiceId,
    },
};
use std::collections::BTreeMap;

/// For one choice, in plain throws.
const EFFORT: u64 = 2_000_000;

#[derive(Default)]
pub struct Habits {
    /// The games in which the seat had the choice, and those of them whose length or winner depended on the habit.
    with_choice: u64,
    telling: u64,
    /// What always taking one option gains on always taking another.
    gains: BTreeMap<(usize, usize), Changes>,
}

impl Merge for Habits {
    fn merge(&mut self, other: &Self) {
        self.with_choice += other.with_choice;
        self.telling += other.telling;
        Merge::merge(&mut self.gains, &other.gains);
    }
}

struct Habit {
    seat: Seat,
    choice: ChoiceId,
    option: u8,
    had_choice: bool,
}

impl Onlooker for Habit {
    fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
        if state.turn != self.seat || state.phase != Phase::Choose(self.choice) {
            return None;
        }
        self.had_choice |= board.open_options(state, self.choice).count() > 1;
        board.open_options(state, self.choice).find(|&option| option == self.option).map(Choice::Choose)
    }
}

impl Habits {
    pub fn play(board: &Board, choice: ChoiceId, inquiry: &Inquiry<'_>) -> Self {
        let (seed, stop) = (inquiry.seed, inquiry.stop);
        let effort = effort_each(inquiry, |game| Self::default().add_game(board, choice, seed, game, stop));
        add_up(0..inquiry.games.for_a_study(EFFORT, effort), stop, |game, habits: &mut Self| {
            habits.add_game(board, choice, seed, game, stop);
        })
    }

    pub fn were_played(&self) -> bool {
        !self.gains.is_empty()
    }

    /// Each seat has the habit in turn. Returns the effort that it took.
    fn add_game(&mut self, board: &Board, choice: ChoiceId, seed: u64, game: u64, stop: &Stop) -> u64 {
        let (seat, mut had_choice, mut effort) = (Seat((game % board.seats() as u64) as u8), false, 0);
        let play = |option| {
            let (mut state, mut habit) = (board.first_state(board.seats()), Habit { seat, choice, option, had_choice });
            let played = board.play_out(&mut state, &mut luck_of(seed, game), &mut habit, &mut Ignore, stop);
            (had_choice, effort) = (habit.had_choice, effort + played.effort);
            played.finish
        };
        let finishes: Vec<_> = (0..board.program.options(choice).len() as u8).map(play).collect();
        self.with_choice += u64::from(had_choice);
        self.telling += u64::from(finishes.iter().any(|finish| *finish != finishes[0]));
        let stakes = board.design.stakes();
        let scores = || finishes.iter().map(|&finish| stakes.score(finish, seat)).enumerate();
        for ((one, its), (other, others)) in scores().flat_map(|one| scores().map(move |other| (one, other))) {
            self.gains.entry((one, other)).or_default().add(its - others);
        }
        effort
    }

    /// The share of the games with the choice whose end depends on it.
    pub fn telling(&self) -> Estimate {
        Estimate::share(self.telling, self.with_choice)
    }

    /// The better option, the worse one and the gain, where they are most clearly apart.
    pub fn widest_gap(&self) -> Option<(usize, usize, f64)> {
        let clear = self.gains.iter().filter_map(|(&(one, other), gain)| Some((one, other, gain.mean().clear()?)));
        clear.max_by(|a, b| a.2.total_cmp(&b.2))
    }
}
