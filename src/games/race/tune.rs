//! Moves the ends of ladders and snakes until a race has a wanted length.
//!
//! Trying a move in the Markov chain takes microseconds, but the chain knows nothing of money or of cards that hit
//! other players. So the search runs on the chain, real games then measure how far off it is, and the search runs
//! again with its aim corrected. Each step takes the move that gains most for the least disturbance.

use super::{Board, Design, Jump, JumpKind, Object, chain::Chain};
use crate::engine::{Designed, Offset, Pos, Rng, Stop, Stream, playtest, rng_for, stats::Merge};
use rand::seq::SliceRandom;
use rayon::prelude::*;

/// How near the mean must come to the target.
pub const TOLERANCE: f64 = 0.02;
/// How near the chain must come to its aim.
const NEAR_ENOUGH: f64 = TOLERANCE / 5.0;
const CORRECTIONS: usize = 24;
const MAX_STEPS: usize = 80;

pub struct Tuned {
    pub design: Design,
    /// Its measured mean length in rounds, unless no game finishes.
    pub rounds: Option<f64>,
    pub reached: bool,
    /// The ladders and snakes that moved, as they are now.
    pub moved: Vec<Jump>,
}

impl Tuned {
    pub fn length(&self) -> String {
        self.rounds.map_or("No game finishes.".into(), |rounds| {
            format!("A game lasts {rounds:.1} rounds, about {:.1} minutes.", self.design.minutes_of(rounds))
        })
    }

    pub fn describe(&self) -> String {
        format!("{} Ladders and snakes moved: {} of {}.", self.length(), self.moved.len(), self.design.jumps().count())
    }
}

/// Tunes towards `target` rounds, telling `progress` how far along it is. After a stop the result is of no use.
pub fn tune(board: &Board, target: f64, seed: u64, stop: &Stop, mut progress: impl FnMut(f32)) -> Tuned {
    let original = &board.design;
    let miss = |rounds: Option<f64>| rounds.map_or(f64::INFINITY, |rounds| (rounds / target - 1.0).abs());
    let mut search = Search {
        original,
        design: original.clone(),
        left_behind: Vec::new(),
        rng: rng_for(seed, Stream::Search, 0),
        stop,
    };
    let mut measured = measure(original, target, seed, stop);
    let mut best = (original.clone(), measured);
    // Half the tolerance leaves room for the error of measuring.
    for correction in (0..CORRECTIONS).take_while(|_| !stop.requested()) {
        if miss(best.1) < TOLERANCE / 2.0 {
            break;
        }
        let bias = measured.zip(modelled(&search.design, stop)).map_or(1.0, |(real, model)| real / model);
        let share_left = 0.5_f32.powi(correction as i32);
        if !search.approach(target / bias, |done| progress(1.0 - share_left + share_left * done / 2.0)) {
            break;
        }
        measured = measure(&search.design, target, seed, stop);
        if miss(measured) < miss(best.1) {
            best = (search.design.clone(), measured);
        }
    }
    let (design, mut rounds) = best;
    if miss(rounds) > TOLERANCE {
        // A clear miss was measured roughly, and its length is about to be quoted.
        rounds = rounds.and_then(|roughly| measure(&design, roughly, seed, stop));
    }
    let moved =
        design.jumps().filter(|now| original.jumps().all(|before| before != *now)).map(|(_, jump)| jump).collect();
    Tuned { design, rounds, reached: miss(rounds) <= TOLERANCE, moved }
}

/// The mean length in real games: to half a percent near `target` where time allows, and more roughly far from it.
fn measure(design: &Design, target: f64, seed: u64, stop: &Stop) -> Option<f64> {
    const PILOT: u64 = 200;
    const MAX_TURNS: u64 = 20_000_000;
    let board = Board::check(design).board?;
    let mut outcomes = playtest::run(&*board, seed, 0..PILOT, stop).outcomes;
    while outcomes.finished() > 0 && outcomes.turns < MAX_TURNS && !stop.requested() {
        let mean = outcomes.rounds.mean();
        let allowed = ((mean.value - target).abs() / 4.0).clamp(mean.value * 0.005, mean.value * 0.02);
        if mean.margin() <= allowed {
            break;
        }
        outcomes.merge(&playtest::run(&*board, seed, outcomes.games..outcomes.games * 3 / 2, stop).outcomes);
    }
    (outcomes.finished() > 0).then(|| outcomes.rounds.mean().value)
}

/// The chain's mean length. The warnings are skipped, since this runs for every move that is tried.
fn modelled(design: &Design, stop: &Stop) -> Option<f64> {
    Chain::new(&*Board::from_design(design, |_, _| ()).board?)?.mean_rounds(design.rules.players, 1e-3, stop)
}

struct Search<'a> {
    original: &'a Design,
    design: Design,
    /// Boards that real games have shown to miss. Where the chain misjudges a move it would go to and fro between two.
    left_behind: Vec<Design>,
    rng: Rng,
    stop: &'a Stop,
}

#[derive(Clone, Copy)]
struct Change {
    kind: JumpKind,
    before: Jump,
    after: Jump,
    disturbance: f64,
}

impl Change {
    fn applied_to(self, design: &Design) -> Design {
        let mut changed = design.clone();
        changed.remove(&Object::Jump(self.kind, self.before));
        changed.insert(Object::Jump(self.kind, self.after));
        changed
    }
}

impl Search<'_> {
    /// Brings the chain's length towards `aim`, and tells whether anything moved.
    fn approach(&mut self, aim: f64, mut progress: impl FnMut(f32)) -> bool {
        let side = self.design.columns.max(self.design.rows) as i32;
        let at_first = distance(&self.design, aim, self.stop);
        let mut now = at_first;
        self.left_behind.push(self.design.clone());
        for _ in 0..MAX_STEPS {
            if now < NEAR_ENOUGH || self.stop.requested() {
                break;
            }
            // Long moves disturb more, so they are tried only when no short one helps.
            let Some(step) = [(side / 3).max(3), side].into_iter().find_map(|reach| self.step(aim, now, reach)) else {
                break;
            };
            (self.design, now) = step;
            progress((1.0 - now / at_first) as f32);
        }
        now < at_first
    }

    /// The board after the best move of at most `reach` cells that brings no new problem, and its distance from `aim`.
    fn step(&mut self, aim: f64, now: f64, reach: i32) -> Option<(Design, f64)> {
        let (design, stop) = (&self.design, self.stop);
        let changes = candidates(self.original, design, reach, &mut self.rng);
        let tried = changes.par_iter().map(|&change| (change, distance(&change.applied_to(design), aim, stop)));
        let mut gains: Vec<_> = tried.filter(|&(_, left)| left < now - 1e-4).collect();
        let worth = |&(change, left): &(Change, f64)| (now - left.max(NEAR_ENOUGH * 0.9)) / change.disturbance;
        gains.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let problems = Board::check(design).problems.len();
        let changed = gains.into_iter().map(|(change, left)| (change.applied_to(design), left));
        changed
            .take(50)
            .find(|(design, _)| !self.left_behind.contains(design) && Board::check(design).problems.len() <= problems)
    }
}

/// How far the chain's length is from `aim`. A board that cannot be finished is very far, so that any way out is a gain.
fn distance(design: &Design, aim: f64, stop: &Stop) -> f64 {
    modelled(design, stop).map_or(20.0, |rounds| (rounds / aim).ln().abs())
}

/// A sample of the tidy ways to move one end, or both ends together, of one unlocked jump.
fn candidates(original: &Design, design: &Design, reach: i32, rng: &mut Rng) -> Vec<Change> {
    let offsets = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| Offset { right, down }));
    let offsets: Vec<_> = offsets.filter(|&by| by != Offset::default()).collect();
    let mut jumps: Vec<_> = design.jumps().filter(|(_, jump)| !jump.locked).collect();
    // The chain's cost grows with the square of the board, so a large board gets fewer tries.
    let sample = (8_000_000 / design.grid().count().pow(2)).clamp(16, 800);
    jumps.shuffle(rng);
    jumps.truncate(sample);
    let mut moves = Vec::new();
    for &(kind, before) in &jumps {
        let shifted = |cell, by| design.cell_at(design.pos(cell)? + by);
        for &by in &offsets {
            let (from, to) = (shifted(before.from, by), shifted(before.to, by));
            let ends = [from.zip(Some(before.to)), Some(before.from).zip(to), from.zip(to)];
            moves.extend(ends.into_iter().flatten().map(|(from, to)| (kind, before, Jump::new(from, to), by)));
        }
    }
    moves.shuffle(rng);
    let weigh = |(kind, before, after, by): (JumpKind, Jump, Jump, Offset)| {
        let untouched = original.jumps().any(|(_, jump)| jump == before);
        let ends_moved = u8::from(after.from != before.from) + u8::from(after.to != before.to);
        let shift = f64::from(by.right).hypot(by.down.into()) * f64::from(ends_moved);
        let disturbance = shift + if untouched { 3.0 } else { 0.5 } + clutter(design, kind, after, Some(before))?;
        Some(Change { kind, before, after, disturbance })
    };
    moves.into_iter().filter_map(weigh).take(sample).collect()
}

/// How untidy a jump would be in place of `replacing`, or `None` if it has no place on a tidy board.
///
/// A tidy jump has both its cells to itself. On a full grid it spans at least a row, and is not much wider than tall.
pub(super) fn clutter(design: &Design, kind: JumpKind, jump: Jump, replacing: Option<Jump>) -> Option<f64> {
    let line = |jump: Jump| design.pos(jump.from).zip(design.pos(jump.to));
    let (from, to) = line(jump)?;
    let span = to - from;
    let climb = if kind == JumpKind::Ladder { -span.down } else { span.down };
    let shapely = if design.rows == 1 || design.path.is_some() {
        jump.from != jump.to && (jump.from < jump.to) == (kind == JumpKind::Ladder)
    } else {
        climb >= 1 && span.right.abs() <= 2 * climb + 1
    };
    let others = design.jumps().map(|(_, other)| other).filter(|&other| Some(other) != replacing);
    let is_new = |cell| replacing.is_none_or(|old| old.from != cell && old.to != cell);
    let is_free = |cell| {
        (design.first_cell() < cell && cell < design.last_cell())
            && design.object_at(cell).is_none()
            && others.clone().all(|other| other.to != cell)
    };
    // A kept end must not become the other end, where it might join a chain that runs in a ring.
    let keeps_ends = replacing.is_none_or(|old| old.to != jump.from && old.from != jump.to);
    let fits = shapely && keeps_ends && [jump.from, jump.to].into_iter().all(|cell| !is_new(cell) || is_free(cell));
    fits.then(|| 2.0 * others.filter_map(line).filter(|&other| crosses((from, to), other)).count() as f64)
}

fn crosses(a: (Pos, Pos), b: (Pos, Pos)) -> bool {
    let side = |(from, to): (Pos, Pos), point: Pos| {
        let (along, across) = (to - from, point - from);
        (along.right * across.down - along.down * across.right).signum()
    };
    side(a, b.0) != side(a, b.1) && side(b, a.0) != side(b, a.1)
}
