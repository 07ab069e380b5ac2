//! Fills an empty board at random, as tidily as the tuner would, then tunes it to a length.
//!
//! The tuner moves little, so it is given the best of several drafts.

use crate::{
    engine::{Designed, Rng, Size, Stream, rng_for, trials::Trials},
    games::race::{
        Board, Card, CardAt, Cell, CoinSet, Coins, Design, Jump, JumpKind, Object,
        tune::{self, Layout, Measured, Shortfall, Stretches, Tuned, Wish, cell_near},
    },
};
use rand::{RngExt, seq::SliceRandom};
use std::sync::Arc;

/// The tidy places that are compared for each jump, and the random ones that may be tried to find them.
const PLACES_COMPARED: usize = 30;
const PLACES_TRIED: usize = 2000;
/// What that takes, as the tuner counts effort.
const JUMP_EFFORT: u64 = 10_000;
/// The most drafts, and the most of the effort that goes on them.
const DRAFTS: usize = 30;
const DRAFTING: f32 = 0.15;
/// The share of the effort after which no other board is begun.
const RETRYING: f32 = 0.6;
/// How near the wish a draft's length must be for no other to be made, as a logarithm.
const NEAR_ENOUGH: f64 = 0.04;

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

impl Design {
    /// Whether a new board can have another size, since nothing but its objects is tied to a place.
    pub fn can_change_size(&self) -> bool {
        self.path.is_none() && !self.is_laid_out()
    }

    /// Whether it matters where its own cards lie, as a key must lie before its gate.
    pub fn is_laid_out(&self) -> bool {
        !self.branches.is_empty() || !self.tokens.is_empty() || !self.rules.starts.is_empty()
    }

    /// The cells whose objects a new board keeps: the own cards, and whatever the tuner would not put there.
    fn kept_cells(&self) -> Vec<Cell> {
        let stretches = Stretches::new(self);
        let is_kept = |object: &Object| match object {
            Object::Jump(_, jump) => stretches.holding(*jump).is_none(),
            Object::Card(at) if at.card.own().is_some() => true,
            _ => stretches.of(object.cell()).is_none(),
        };
        self.objects().filter(|object| self.is_laid_out() && is_kept(object)).map(|object| object.cell()).collect()
    }
}

/// A new board of this size, with all of `base` but its objects. A drawn track keeps its size. There is none if the
/// rules have errors, or no pawns.
pub fn surprise(base: &Design, size: Size, mix: Mix, wish: Wish, trials: &mut Trials<'_>) -> Option<Tuned> {
    let mut rng = rng_for(trials.seed, Stream::Search, 1);
    let (size, kept) = (if base.can_change_size() { size } else { base.grid() }, base.kept_cells());
    let mut design = Design { columns: size.columns, rows: size.rows, ..base.clone() };
    design.retain_objects(|cell| kept.contains(&cell));
    let mut dealt = base.clone();
    dealt.retain_objects(|cell| !kept.contains(&cell));
    let standard = Design::default();
    design.rules.recharge_every = match (mix, design.rules.recharge_every) {
        (Mix::Plain, _) if !design.can_cost() || kept.is_empty() => 0,
        (Mix::Plain | Mix::Same, every) | (_, every @ 1..) => every,
        (_, 0) => standard.rules.recharge_every,
    };
    if design.cities.is_empty() && matches!(mix, Mix::Cities | Mix::Everything) {
        design.cities = standard.cities;
    }
    Board::from_design(&design, |_, _| ()).board.filter(|_| design.rules.pawns > 0)?;
    let miss = |it: &Tuned| (it.shortfall.is_some(), it.excess().abs());
    let mut best: Option<Tuned> = None;
    // A board that the tuner is stuck on costs little, so there is often effort left for another.
    while best.as_ref().is_none_or(|it| {
        it.shortfall == Some(Shortfall::NoTidyMove) && trials.share_spent() < RETRYING && !trials.is_spent()
    }) {
        let board = nearest_draft(|lean| draft(&design, &dealt, mix, lean, &mut rng), wish, trials)?;
        let tuned = tune::tune(&board, wish, trials);
        best = best.filter(|best| miss(best) <= miss(&tuned)).or(Some(tuned));
    }
    best.as_mut()?.moved.clear();
    best
}

/// Each draft leans against the miss of the one before.
fn nearest_draft(mut draft: impl FnMut(f64) -> Design, wish: Wish, trials: &mut Trials<'_>) -> Option<Arc<Board>> {
    let (mut lean, mut drafts, until) = (0.0_f64, Vec::new(), trials.share_spent() + DRAFTING);
    loop {
        let board = Board::check(&draft(lean)).board?;
        trials.spend(board.design.jumps().count() as u64 * JUMP_EFFORT);
        let excess = wish.mean.map_or(0.0, |_| rough_excess(&board, wish, trials));
        drafts.push((excess.abs(), board));
        if excess.abs() < NEAR_ENOUGH || drafts.len() == DRAFTS || trials.share_spent() >= until || trials.is_spent() {
            return drafts.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, board)| board);
        }
        lean = (lean - excess.clamp(-0.5, 0.5)).clamp(-1.0, 1.0);
    }
}

fn rough_excess(board: &Board, wish: Wish, trials: &mut Trials<'_>) -> f64 {
    let outcomes = trials.play(board, trials.part(200), |outcomes| outcomes.games >= 1000);
    Measured::of(&outcomes).map_or(f64::INFINITY, |it| it.excess(wish))
}

/// Fills an empty board. As `lean` goes from -1 to 1, snakes get more and longer, and ladders fewer and shorter.
fn draft(empty: &Design, base: &Design, mix: Mix, lean: f64, rng: &mut Rng) -> Design {
    let (mut layout, cells) = (Layout::new(empty), empty.last_cell().0);
    let count = |lean: f64| (f64::from((cells / 18).clamp(1, 100)) * (1.0 + 0.4 * lean)).round() as u32;
    for stretch in 0..count(lean.abs()) {
        for (kind, lean) in [(JumpKind::Ladder, -lean), (JumpKind::Snake, lean)] {
            // The track is cut into as many stretches as there are to be of the kind, and each gets one.
            if stretch < count(lean) {
                let centre = Cell(1 + (stretch * cells + rng.random_range(0..cells)) / count(lean));
                add_jump(&mut layout, kind, centre, 1.6_f64.powf(lean), rng);
            }
        }
    }
    let (mut free, mut design) = (layout.free_cells(), layout.to_design());
    free.iter_mut().for_each(|cells| cells.shuffle(rng));
    scatter(&mut design, base, mix, &free.concat(), rng);
    design
}

/// Adds the tidiest of some random jumps. They lie near one cell and aim at one length, so that the board gets all sorts.
fn add_jump(layout: &mut Layout<'_>, kind: JumpKind, centre: Cell, scale: f64, rng: &mut Rng) {
    let design = layout.design;
    let scale = scale * (20.0 / design.columns.max(design.rows) as f64).min(1.0).sqrt();
    let length = rng.random_range(0.15..0.45_f64) * scale;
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
        Mix::Tricks => deck.retain(|card| !card.is_about_cities()),
        Mix::Cities => deck.retain(|card| card.is_about_cities()),
        Mix::Everything => {}
        Mix::Same => {
            deck = base.cards.iter().map(|at| at.card.clone()).collect();
            deck.shuffle(rng);
        }
    }
    // That card goes by number, past any gate.
    deck.retain(|card| mix == Mix::Same || design.branches.is_empty() || !matches!(card, Card::Next(_)));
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
