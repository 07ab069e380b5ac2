//! Picks the moves. Each step takes the one that gains most for its price; once the goal is met, each moved jump is
//! put back in turn, to see whether the goal can be met more cheaply without it.

use super::{
    chain::Chain,
    goal::{Goal, Length},
    judge::{Judge, effort_of},
    moments::Moments,
    moves::{Among, Move, Rearranged},
};
use crate::{
    engine::{Designed, Rng, Stream, rng_for, trials::Trials},
    games::race::{Board, Jump, JumpKind},
};

/// The moves that one step draws, and the most of them that it has judged.
const TRIES: u64 = 6000;
const MOST_JUDGED: u64 = 120;
/// The share of the effort after which no more moves are looked for, so that real games can check the last.
const LAST_CALL: f32 = 0.85;

/// How a descent weighs a move's gain against its price.
#[derive(Clone, Copy)]
struct Manner {
    /// Added to every price. The more it is, the less tidiness counts.
    step_price: f64,
    /// For each unit of price, on a board of up to 20 jumps. Without it, a goal that is out of reach would have
    /// everything moved for next to nothing.
    least_gain: f64,
    may_cross: bool,
    /// It gives up once the layout costs this much.
    most_price: f64,
}

const CAREFUL: Manner = Manner { step_price: 3.0, least_gain: 0.0008, may_cross: true, most_price: f64::INFINITY };
const CLEAN: Manner = Manner { may_cross: false, ..CAREFUL };
const BOLD: Manner = Manner { step_price: 60.0, least_gain: 0.0001, ..CAREFUL };

pub struct Search<'a> {
    pub board: Rearranged<'a>,
    /// As the judge has it.
    pub length: Length,
    judge: Judge<'a>,
    chain: Option<&'a Chain>,
    rng: Rng,
    /// How many warnings the design came with. No move may add to them.
    problems: usize,
    /// Layouts that real games have shown to miss. Where a move is misjudged, the search would go to and fro.
    missed: Vec<Vec<(JumpKind, Jump)>>,
}

impl<'a> Search<'a> {
    pub fn new(board: Rearranged<'a>, judge: Judge<'a>, chain: Option<&'a Chain>, trials: &mut Trials<'_>) -> Self {
        let (length, problems) =
            (judge.length(&board.layout, trials), Board::check(board.layout.design).problems.len());
        Self { board, length, judge, chain, rng: rng_for(trials.seed, Stream::Search, 0), problems, missed: Vec::new() }
    }

    pub fn is_over(trials: &Trials<'_>) -> bool {
        trials.share_spent() >= LAST_CALL || trials.is_spent()
    }

    /// Moves on from a layout that real games have shown to miss, and tells whether it could.
    pub fn approach(&mut self, goal: Goal, trials: &mut Trials<'_>) -> bool {
        let before = self.board.layout.jumps().to_vec();
        self.missed.push(before.clone());
        // Much is kept for correcting the aim.
        let until = trials.share_spent() + (LAST_CALL - trials.share_spent()) / 3.0;
        self.descend(goal, CAREFUL, 3, until, trials);
        self.break_out(goal, until.min(trials.share_spent() + 0.12), trials);
        if goal.longest.is_some() && goal.miss(self.length) > 0.0 && trials.share_spent() < until {
            // Of two wishes that cannot both be had, the mean comes first.
            self.descend(Goal { longest: None, ..goal }, CAREFUL, 2, until, trials);
        }
        let until = until.min(trials.share_spent() + if self.missed.len() == 1 { 0.2 } else { 0.06 });
        while goal.miss(self.length) == 0.0 && self.economise(goal, until, trials) {}
        for _ in self.board.moved() {
            if trials.share_spent() > until + 0.02 || !self.tidy(goal, trials) {
                break;
            }
        }
        self.board.layout.jumps() != before
    }

    /// Steps towards the goal until it is met, or so many steps have found no move.
    fn descend(&mut self, goal: Goal, manner: Manner, mut chances: u32, until: f32, trials: &mut Trials<'_>) {
        let least_gain = manner.least_gain * (20.0 / self.board.layout.jumps().len() as f64).min(1.0);
        while chances > 0 && goal.miss(self.length) > 0.0 && !trials.is_spent() {
            let now = goal.miss(self.length);
            let worth = |length, price: f64| {
                let left = goal.miss(length);
                // Arriving spares the price of another move.
                let gain = (now - left) * if left == 0.0 { 1.3 } else { 1.0 };
                gain / (price.max(0.0) + manner.step_price) - least_gain * (now / 0.1).min(1.0)
            };
            chances -= u32::from(!self.step(Among { only_moved: false, may_cross: manner.may_cross }, worth, trials));
            if trials.share_spent() >= until || self.board.price() >= manner.most_price {
                break;
            }
        }
    }

    /// Where careful moves fall short, tries bold ones: from here, from the beginning, and with each jump put back.
    fn break_out(&mut self, goal: Goal, until: f32, trials: &mut Trials<'_>) {
        let (stuck, mut best) = (self.board.clone(), (self.board.clone(), self.length));
        let undone = stuck.moved().into_iter().filter_map(|index| stuck.restored(index));
        for start in [stuck.clone(), stuck.undone()].into_iter().chain(undone) {
            if goal.miss(best.1) == 0.0 || trials.share_spent() >= until || trials.is_spent() {
                break;
            }
            (self.length, self.board) = (self.judge.length(&start.layout, trials), start);
            self.descend(goal, BOLD, 1, until, trials);
            // A board that misses anyway is not made untidier for a small gain.
            if goal.miss(self.length) <= (goal.miss(best.1) - 0.04).max(0.0) && self.is_sound(trials) {
                best = (self.board.clone(), self.length);
            }
        }
        (self.board, self.length) = best;
    }

    /// Tells whether putting jumps back, and making up for it, led to a cheaper layout.
    fn economise(&mut self, goal: Goal, until: f32, trials: &mut Trials<'_>) -> bool {
        let (kept, length, mut moved) = (self.board.clone(), self.length, self.board.moved());
        moved.sort_by(|&a, &b| kept.price_of(b).total_cmp(&kept.price_of(a)));
        // To begin again would undo what corrections have gained, so that is tried only at first.
        let afresh = (self.missed.len() == 1 && moved.len() > 1).then(|| (kept.undone(), CLEAN));
        let restored = moved.into_iter().filter_map(|index| kept.restored(index));
        for (restored, manner) in afresh.into_iter().chain(restored.flat_map(|it| [(it.clone(), CLEAN), (it, CAREFUL)]))
        {
            if trials.share_spent() >= until || trials.is_spent() {
                break;
            }
            (self.length, self.board) = (self.judge.length(&restored.layout, trials), restored);
            self.descend(goal, Manner { most_price: kept.price(), ..manner }, 1, until, trials);
            if goal.miss(self.length) == 0.0 && self.board.price() < kept.price() - 0.5 && self.is_sound(trials) {
                return true;
            }
        }
        (self.board, self.length) = (kept, length);
        false
    }

    /// Tells whether a moved jump found a cheaper place that is no further from the goal.
    fn tidy(&mut self, goal: Goal, trials: &mut Trials<'_>) -> bool {
        let now = goal.miss(self.length);
        let worth = |length, price: f64| match goal.miss(length) - now {
            _ if price >= 0.0 => f64::MIN,
            ..=0.0 => -price,
            lost => -lost,
        };
        self.step(Among { only_moved: true, may_cross: true }, worth, trials)
    }

    /// Makes the move of most worth, by its length and its price, and tells whether there was one worth more than 0.
    fn step(&mut self, among: Among, worth: impl Fn(Length, f64) -> f64, trials: &mut Trials<'_>) -> bool {
        let moves = self.shortlist(among, &worth, trials);
        let shifts: Vec<_> = moves.iter().map(|it| (it.index, it.to)).collect();
        let lengths = self.judge.try_out(&self.board.layout, &shifts, trials);
        let mut rated: Vec<_> =
            moves.iter().zip(lengths).map(|(it, length)| (worth(length, it.price), it, length)).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, chosen, length) in rated.into_iter().take(6).take_while(|&(worth, ..)| worth > 0.0) {
            let was = self.board.layout.jumps()[chosen.index].1;
            self.board.layout.shift(chosen.index, chosen.to);
            if self.is_sound(trials) {
                self.length = length;
                return true;
            }
            self.board.layout.shift(chosen.index, was);
        }
        false
    }

    /// The moves that are foretold to be worth most, and some at random in case the foretelling is wrong.
    fn shortlist(&mut self, among: Among, worth: impl Fn(Length, f64) -> f64, trials: &mut Trials<'_>) -> Vec<Move> {
        let (layout, step_effort) = (&self.board.layout, trials.part(200));
        let try_effort = 5 + (layout.jumps().len() / 25 + layout.design.rows / 8) as u64;
        let tries = (step_effort / try_effort).clamp(200, TRIES);
        let mut moves = self.board.sample(tries as usize, among, &mut self.rng);
        trials.spend(tries * try_effort);
        let Some(chain) = self.chain else { return moves.into_iter().take(16).collect() };
        let moments = Moments::new(chain, &chain.rests(layout.jumps()));
        let model_effort = effort_of(chain, moments.passes);
        trials.spend(model_effort);
        let (foretold, at_random) = match self.judge {
            Judge::Model(_) => {
                let count = (step_effort / model_effort).clamp(2, MOST_JUDGED) as usize;
                (count, count / 6)
            }
            Judge::Games => (8, 8),
        };
        let mut chosen = moves.split_off(moves.len().saturating_sub(at_random));
        let rate = |it: Move| (worth(moments.foretell(self.length, layout.jumps()[it.index].1, it.to), it.price), it);
        let mut rated: Vec<_> = moves.into_iter().map(rate).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        chosen.extend(rated.into_iter().take(foretold).map(|(_, it)| it));
        chosen
    }

    /// Whether the layout is one that has not missed, and has no new problem.
    fn is_sound(&self, trials: &mut Trials<'_>) -> bool {
        let layout = &self.board.layout;
        let actions = self.chain.map_or(400_000, |chain| chain.size);
        trials.spend(200 + 4 * actions);
        !self.missed.iter().any(|jumps| jumps == layout.jumps()) && {
            let checked = Board::check(&layout.to_design());
            checked.board.is_some() && checked.problems.len() <= self.problems
        }
    }
}
