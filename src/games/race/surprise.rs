//! Fills an empty board at random, then tunes it to a length.

use super::{
    Board, Card, CardAt, Cell, CoinSet, Coins, Design, Jump, JumpKind, Object,
    tune::{self, Tuned},
};
use crate::engine::{Designed, Offset, Rng, Size, Stop, Stream, rng_for};
use rand::{RngExt, seq::SliceRandom};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    /// Ladders and snakes alone, with no money.
    Plain,
    /// Coins, and cards that need no cities.
    Tricks,
    Cities,
    Everything,
}

/// A new board of this size, with all of `base` but its objects. A drawn track keeps its size. There is none if the
/// rules have errors.
pub fn surprise(
    base: &Design,
    size: Size,
    mix: Mix,
    rounds: f64,
    seed: u64,
    stop: &Stop,
    progress: impl FnMut(f32),
) -> Option<Tuned> {
    let mut rng = rng_for(seed, Stream::Search, 1);
    let size = if base.path.is_some() { base.grid() } else { size };
    let mut design = Design { columns: size.columns, rows: size.rows, ..base.clone() };
    design.retain_objects(|_| false);
    let standard = Design::default();
    design.rules.recharge_every = match (mix, design.rules.recharge_every) {
        (Mix::Plain, _) => 0,
        (_, 0) => standard.rules.recharge_every,
        (_, every) => every,
    };
    if design.cities.is_empty() && matches!(mix, Mix::Cities | Mix::Everything) {
        design.cities = standard.cities;
    }
    for _ in 0..(design.last_cell().0 / 18).clamp(1, 100) {
        add_jump(&mut design, JumpKind::Ladder, &mut rng);
        add_jump(&mut design, JumpKind::Snake, &mut rng);
    }
    scatter(&mut design, mix, &mut rng);
    Some(tune::tune(&*Board::check(&design).board?, rounds, seed, stop, progress))
}

/// Adds the tidiest of some random jumps.
fn add_jump(design: &mut Design, kind: JumpKind, rng: &mut Rng) {
    let tallest = (design.rows as i32 / 3).max(2);
    let attempt = |_| {
        let low = Cell(rng.random_range(1..=design.last_cell().0));
        let by = Offset { right: rng.random_range(-2..=2), down: -rng.random_range(1..=tallest) };
        let high = design.cell_at(design.pos(low)? + by)?;
        let jump = if kind == JumpKind::Ladder { Jump::new(low, high) } else { Jump::new(high, low) };
        Some((tune::clutter(design, kind, jump, None)?, jump))
    };
    if let Some((_, jump)) = (0..60).filter_map(attempt).min_by(|a, b| a.0.total_cmp(&b.0)) {
        design.insert(Object::Jump(kind, jump));
    }
}

fn scatter(design: &mut Design, mix: Mix, rng: &mut Rng) {
    let mut deck = Card::all(design.cities.iter().map(|city| city.name.as_str()));
    match mix {
        Mix::Plain => return,
        Mix::Tricks => deck.retain(|card| !card.about().needs_cities),
        Mix::Cities => deck.retain(|card| card.about().needs_cities),
        Mix::Everything => {}
    }
    let unused = |cell: &Cell| design.jumps().all(|(_, jump)| jump.from != *cell && jump.to != *cell);
    let mut free: Vec<_> = (2..design.last_cell().0).map(Cell).filter(unused).collect();
    free.shuffle(rng);
    let (coin_sets, cards) = (free.len() / 14, (free.len() / 5).max(deck.len()).min(free.len() / 2));
    let mut free = free.into_iter();
    for cell in free.by_ref().take(coin_sets) {
        design.insert(Object::Coins(CoinSet { cell, amount: Coins(rng.random_range(2..=8) * 10) }));
    }
    for (cell, card) in free.take(cards).zip(deck.iter().cycle()) {
        design.insert(Object::Card(CardAt { cell, card: card.clone() }));
    }
}
