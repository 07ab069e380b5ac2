//! What the skilled player works out once about a board.

use crate::{
    engine::Seat,
    games::race::{
        Board, Cell, City, Counted, Meeting, Winner,
        board::{
            knowledge::{Outlook, Reach, Targets, TokenWorth, Worth, Yields},
            track::Walker,
        },
        cards::{Count, Deck, Deed, Effect, Who, flattened, program::Op},
    },
};
use std::{collections::BTreeMap, sync::OnceLock};

/// A token that can be changed for points may yet be lost.
const WHILE_UNCHANGED: f64 = 0.8;
/// On a larger board, with longer throws, pawns too seldom meet for the risk to be worth its table.
const MOST_STEPS_COUNTED: usize = 5_000_000;

impl Board {
    #[inline]
    pub(super) fn outlook(&self) -> &Outlook {
        self.knowledge.outlook.get_or_init(|| {
            let enters = self.totals().filter(|(total, _)| self.track.enter.contains(total)).map(|(_, chance)| chance);
            // While one pawn waits, others use the throws.
            let turns_to_enter = enters.reduce(|sum, chance| sum + chance).map_or(0.0, |chance| 0.5 / chance - 0.5);
            let draws = self.design.decks.iter().map(|deck| self.is_steady(deck).then(OnceLock::new)).collect();
            let (prices, tokens, reach) = (self.prices(), self.token_worths(), self.reach());
            let rules = &self.design.rules;
            let has_more = prices.is_some() || reach.is_some() || !tokens.is_empty() || turns_to_enter > 0.0;
            let is_plain = rules.pawns == 1 && !has_more && !rules.money_wins() && rules.winner != Winner::Points;
            let plain_progress = if is_plain { self.plain_progress() } else { Vec::new() };
            Outlook {
                prices,
                tokens,
                reach,
                yields: self.yields(),
                worth: self.worth(),
                routines: if is_plain { self.room_for_routines() } else { Vec::new() },
                plain_progress,
                draws,
                turns_to_enter,
            }
        })
    }

    fn worth(&self) -> Worth {
        let (cell, earnings) = (self.pace().cells.recip(), self.pace().earnings.recip());
        let lap = if self.has_finish { 0.0 } else { f64::from(self.track.main_end.0) * cell };
        Worth { cell, lap, coin: 0.5 / self.design.rules.starting_coins.0.max(100) as f64, earnings }
    }

    fn plain_progress(&self) -> Vec<f64> {
        let distance = |seat, cell| f64::from(self.tables.distance(seat, cell));
        self.rows().map(|(seat, cell)| (distance(seat, Cell(0)) - distance(seat, cell)) / self.pace().cells).collect()
    }

    /// Those of the tables, in order.
    fn rows(&self) -> impl Iterator<Item = (Seat, Cell)> {
        let cells = self.track.last.0 + 1;
        (0..self.tables.rows() as u32).map(move |row| (Seat((row / cells) as u8), Cell(row % cells)))
    }

    fn yields(&self) -> Yields {
        let cities = self.design.cities.iter();
        let earns = |(city, &cells): (&City, &u32)| f64::from(cells) * city.fee.0 as f64 / city.price.0.max(1) as f64;
        let highest_price = cities.clone().map(|city| city.price).max().unwrap_or_default();
        Yields { by_city: cities.zip(&self.city_cell_counts).map(earns).collect(), highest_price }
    }

    /// Whether what a draw brings depends on little but the player's cell.
    fn is_steady(&self, deck: &Deck) -> bool {
        let (design, rules) = (&self.design, &self.design.rules);
        let varies = |effect: &Effect| match effect {
            Effect::For(Who::Me | Who::Others | Who::All | Who::Chosen | Who::Same, deed) => *deed == Deed::Swap,
            Effect::For(..) | Effect::If { .. } => true,
            _ => false,
        };
        let cards = deck.cards.iter().filter_map(|(name, _)| design.own_card_id(name));
        let is_plain_race = rules.pawns == 1 && design.tokens.is_empty() && !rules.money_wins();
        is_plain_race && !cards.flat_map(|card| flattened(&design.own_card(card).effects)).any(varies)
    }

    /// Each total of the dice, with its chance.
    fn totals(&self) -> impl Iterator<Item = (u32, f64)> {
        let mut totals = BTreeMap::new();
        for (dice, chance) in self.kinds_of_throw() {
            *totals.entry(dice.total()).or_default() += chance;
        }
        totals.into_iter()
    }

    fn token_worths(&self) -> Vec<TokenWorth> {
        let own_points = |id| Some(self.design.token(id)).filter(|it| !it.shared).map_or(0.0, |it| it.points.into());
        let mut worths =
            Vec::from_iter(self.design.token_ids().map(|id| TokenWorth { points: own_points(id), asked_for: 0 }));
        for op in self.program.ops() {
            if let Op::For(_, Deed::Collect(gained, Count::Fixed(amount @ 1..), Some(per))) = *op {
                let changed = WHILE_UNCHANGED * f64::from(amount) * own_points(gained);
                worths[per.index()].points = if changed > 0.0 { changed.max(own_points(per)) } else { own_points(per) };
            }
        }
        for test in self.program.tests_in_play() {
            if let (Counted::Token(id), Some(least @ 1..)) = (&test.counted, test.at_least)
                && !self.design.token(*id).shared
            {
                worths[id.index()].asked_for = worths[id.index()].asked_for.max(least as u32);
            }
        }
        worths
    }

    fn reach(&self) -> Option<Reach> {
        let (rules, totals) = (&self.design.rules, Vec::from_iter(self.totals()));
        let seats = self.design.most_players();
        let bumps =
            |cell: Cell| cell.0 > 0 && self.square(cell).meeting == Meeting::Bump && !self.track.is_finish(cell);
        let cells = self.track.last.index() + 1;
        let steps = seats * cells * totals.len() * rules.highest_throw() as usize;
        if self.turn_deck.is_some() || steps > MOST_STEPS_COUNTED || !self.design.cells().any(bumps) {
            return None;
        }
        let targets = |seat, from| {
            let mut targets = Targets::default();
            for &(total, chance) in totals.iter().filter(|_| !self.track.is_finish(from)) {
                let landings = self.track.count(Walker { seat, open: !0 }, from, total.into(), |_| false).landings;
                for cell in landings.iter().map(|landing| landing.cell).filter(|&cell| bumps(cell)) {
                    targets.filter = targets.filter.with(cell);
                    targets.chances.push((cell, chance));
                }
            }
            targets
        };
        let rows = Seat::all(seats).flat_map(|seat| (0..cells as u32).map(move |from| (seat, Cell(from))));
        Some(Reach { cells, rows: rows.map(|(seat, from)| targets(seat, from)).collect() })
    }
}
