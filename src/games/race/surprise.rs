//! Fills an empty board at random, as tidily as the tuner would, then tunes it to a length.

use super::{
    Board, Card, CardAt, Cell, CoinSet, Coins, Design, Jump, JumpKind, Object,
    tune::{self, Layout, Tuned, Wish, cell_near},
};
use crate::engine::{Designed, Rng, Size, Stream, rng_for, trials::Trials};
use rand::{RngExt, seq::SliceRandom};

/// The tidy places that are compared for each jump, and the random ones that may be tried to find them.
const PLACES_COMPARED: usize = 30;
const PLACES_TRIED: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    /// Ladders and snakes alone, with no money.
    Plain,
    /// Coins, and cards that need no cities.
    Tricks,
    Cities,
    Everything,
    /// The cards and coins that are on the board now, the designer's own among them.
    Same,
}

/// A new board of this size, with all of `base` but its objects. A drawn track keeps its size. There is none if the
/// rules have errors.
pub fn surprise(base: &Design, size: Size, mix: Mix, wish: Wish, trials: &mut Trials<'_>) -> Option<Tuned> {
    let mut rng = rng_for(trials.seed, Stream::Search, 1);
    let size = if base.path.is_some() { base.grid() } else { size };
    let mut design = Design { columns: size.columns, rows: size.rows, ..base.clone() };
    design.retain_objects(|_| false);
    let standard = Design::default();
    design.rules.recharge_every = match (mix, design.rules.recharge_every) {
        (Mix::Plain, _) => 0,
        (Mix::Same, every) | (_, every @ 1..) => every,
        (_, 0) => standard.rules.recharge_every,
    };
    if design.cities.is_empty() && matches!(mix, Mix::Cities | Mix::Everything) {
        design.cities = standard.cities;
    }
    Board::from_design(&design, |_, _| ()).board?;
    let mut layout = Layout::new(&design);
    let (cells, count) = (design.last_cell().0, (design.last_cell().0 / 18).clamp(1, 100));
    // Each stretch of the track gets one of each kind.
    for (stretch, kind) in (0..count).flat_map(|stretch| JumpKind::ALL.map(|kind| (stretch, kind))) {
        let centre = Cell(1 + (stretch * cells + rng.random_range(0..cells)) / count);
        add_jump(&mut layout, kind, centre, &mut rng);
    }
    let (mut free, mut design) = (layout.free_cells(), layout.to_design());
    free.iter_mut().for_each(|cells| cells.shuffle(&mut rng));
    scatter(&mut design, base, mix, &free.concat(), &mut rng);
    let mut tuned = tune::tune(&*Board::check(&design).board?, wish, trials);
    tuned.moved.clear();
    Some(tuned)
}

/// Adds the tidiest of some random jumps. They lie near one cell and aim at one length, so that the board gets all sorts.
fn add_jump(layout: &mut Layout<'_>, kind: JumpKind, centre: Cell, rng: &mut Rng) {
    let design = layout.design;
    let length = rng.random_range(0.15..0.45_f64) * (20.0 / design.columns.max(design.rows) as f64).min(1.0).sqrt();
    let attempt = |_| {
        let from = cell_near(design, centre, rng)?;
        let jump = Jump::new(from, cell_near(design, from, rng)?);
        let misfit = 4.0 * (layout.distance(jump.from, jump.to) / length).ln().abs()
            + 8.0 * layout.distance(centre, jump.from).min(layout.distance(centre, jump.to))
            + rng.random_range(0.0..2.0_f64);
        Some((layout.clutter(kind, jump, None)? + misfit, jump))
    };
    let places = (0..PLACES_TRIED).filter_map(attempt).take(PLACES_COMPARED);
    if let Some((_, jump)) = places.min_by(|a, b| a.0.total_cmp(&b.0)) {
        layout.add(kind, jump);
    }
}

/// The free cells are taken in their order.
fn scatter(design: &mut Design, base: &Design, mix: Mix, free: &[Cell], rng: &mut Rng) {
    let mut deck = Card::all(design.cities.iter().map(|city| city.name.as_str()));
    match mix {
        Mix::Plain => return,
        Mix::Tricks => deck.retain(|card| !card.about().needs_cities),
        Mix::Cities => deck.retain(|card| card.about().needs_cities),
        Mix::Everything => {}
        Mix::Same => {
            deck = base.cards.iter().map(|at| at.card.clone()).collect();
            deck.shuffle(rng);
        }
    }
    let (amounts, cards): (Vec<_>, _) = if mix == Mix::Same {
        let as_dense = |count: usize| (count * design.last_cell().index()).div_ceil(base.last_cell().index().max(1));
        (
            base.coins.iter().map(|set| set.amount).cycle().take(as_dense(base.coins.len())).collect(),
            as_dense(deck.len()),
        )
    } else {
        let amounts = (0..free.len() / 14).map(|_| Coins(rng.random_range(2..=8) * 10));
        (amounts.collect(), (free.len() / 5).max(deck.len()).min(free.len() / 2))
    };
    let mut free = free.iter().copied();
    for (amount, cell) in amounts.into_iter().zip(free.by_ref()) {
        design.insert(Object::Coins(CoinSet { cell, amount }));
    }
    for (cell, card) in free.take(cards).zip(deck.iter().cycle()) {
        design.insert(Object::Card(CardAt { cell, card: card.clone() }));
    }
}
