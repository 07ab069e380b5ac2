//! Exact odds: the share of all fitting deals in which each holder has each card.
//!
//! The unplaced cards are handed out one at a time. All that matters about the cards so far is how much room each
//! holder has left and which of its "one of these" sets are still unmet, so partial deals that agree on that are
//! counted together. A pass forwards counts the ways into each such state and a pass backwards the ways on from it.
//! Where the states grow too many, or the count too large, the odds are estimated instead.

use super::{estimate, facts::Facts};
use crate::{
    engine::{Seat, Stop},
    games::mystery::{Board, Card, CardSet, View},
};
use rustc_hash::FxHashMap;

/// About a fifth of a second, and 30 MB.
const MAX_STEPS: usize = 2_500_000;

#[derive(Clone, Debug)]
pub struct Odds {
    /// How many deals fit, or `None` if the shares are estimates.
    pub deals: Option<u128>,
    /// What they took to work out, in the units of a playtest.
    pub effort: u64,
    /// By card, then by holder: the seats in order, then the envelope.
    shares: Vec<Vec<f64>>,
    /// By holder: the cards that it surely has, and those that it may have.
    certain: Vec<(CardSet, CardSet)>,
}

impl Odds {
    /// After a stop the result is of no use.
    pub fn new(board: &Board, view: &View, stop: &Stop) -> Self {
        let facts = Facts::deduce(board, view);
        let mut certain: Vec<_> = facts.holders.iter().map(|holder| (holder.has, holder.may_have)).collect();
        let cards = board.all_cards();
        let open = card_order(&facts, cards - facts.placed());
        let mut shares: Vec<Vec<f64>> =
            cards.iter().map(|card| certain.iter().map(|(has, _)| f64::from(has.contains(card))).collect()).collect();
        let mut steps = 0;
        let Some((deals, counts)) = count(&facts, &open, &mut steps, stop) else {
            for (card, sampled) in open.iter().zip(estimate::sample(&facts, &open, stop)) {
                shares[card.index()] = sampled;
            }
            return Self { deals: None, effort: (steps + estimate::SWAPS) as u64, shares, certain };
        };
        for (&card, counts) in open.iter().zip(counts) {
            shares[card.index()] = counts.iter().map(|&count| count as f64 / deals as f64).collect();
            for ((has, may_have), count) in certain.iter_mut().zip(counts) {
                *has = if count == deals { *has | card } else { *has };
                *may_have = if count == 0 { *may_have - card } else { *may_have };
            }
        }
        Self { deals: Some(deals), effort: (steps + 10 * open.len()) as u64, shares, certain }
    }

    fn column(&self, holder: Option<Seat>) -> usize {
        holder.map_or(self.certain.len() - 1, Seat::index)
    }

    /// The chance that a seat, or with `None` the envelope, has a card.
    pub fn share(&self, card: Card, holder: Option<Seat>) -> f64 {
        self.shares[card.index()][self.column(holder)]
    }

    /// Whether the holder has the card, if that is certain either way.
    pub fn fact(&self, card: Card, holder: Option<Seat>) -> Option<bool> {
        let (has, may_have) = self.certain[self.column(holder)];
        (has.contains(card) || !may_have.contains(card)).then(|| has.contains(card))
    }

    /// The cards that may be in the envelope.
    pub fn candidates(&self) -> CardSet {
        self.certain[self.column(None)].1
    }
}

/// An order that keeps few sets begun but unfinished, since each of those can double the states.
fn card_order(facts: &Facts, mut open: CardSet) -> Vec<Card> {
    let sets: Vec<_> = facts.holders.iter().flat_map(|holder| &holder.one_of).filter(|set| set.len() <= 3).collect();
    let mut order = Vec::new();
    loop {
        let merit = |&card: &Card| {
            let of_set = |&&set: &&CardSet| match (set & open).len() {
                1 => 4,
                left if left == set.len() => 1,
                _ => 3,
            };
            sets.iter().filter(|set| set.contains(card)).map(of_set).sum::<u32>()
        };
        let Some(card) = open.iter().max_by_key(merit) else { return order };
        order.push(card);
        open = open - card;
    }
}

/// A state: each holder's room left, as bit fields, and a bit for each unmet set.
type Key = (u64, u64);

/// Where one holder's part of a `Key` is.
struct Field {
    shift: u32,
    mask: u64,
    sets: u64,
}

/// Giving a card to a holder, from one state to another.
struct Step {
    from: u32,
    to: u32,
    holder: u8,
}

/// The number of fitting deals, and for each open card the number in which each holder has it.
fn count(facts: &Facts, open: &[Card], steps_made: &mut usize, stop: &Stop) -> Option<(u128, Vec<Vec<u128>>)> {
    let (mut fields, mut sets, mut start, mut shift) = (Vec::new(), Vec::new(), (0, 0), 0);
    for holder in &facts.holders {
        let mut own = holder.one_of.clone();
        own.sort_by_key(|set| set.len());
        let mut bits = 0;
        for (index, &set) in own.iter().enumerate() {
            // Meeting a smaller set meets any that contains it.
            if !own[..index].iter().any(|&smaller| (smaller - set).is_empty()) {
                bits |= 1_u64.checked_shl(sets.len() as u32)?;
                sets.push(set);
            }
        }
        let width = usize::BITS - holder.room_left().leading_zeros();
        start = (start.0 | (holder.room_left() as u64) << shift, start.1 | bits);
        fields.push(Field { shift, mask: (1 << width) - 1, sets: bits });
        shift += width;
    }
    let sets_where = |test: &dyn Fn(CardSet) -> bool| {
        sets.iter().enumerate().fold(0, |bits, (bit, &set)| bits | u64::from(test(set)) << bit)
    };

    let mut later: CardSet = open.iter().copied().collect();
    let (mut keys, mut ways_in, mut layers): (Vec<Key>, _, _) = (vec![start], vec![1_u128], Vec::new());
    let mut index_of = FxHashMap::default();
    for &card in open {
        later = later - card;
        let (met, last_chance) = (sets_where(&|set| set.contains(card)), sets_where(&|set| !set.meets(later)));
        let takers =
            facts.holders.iter().zip(&fields).zip(0..).filter(|((holder, _), _)| holder.may_have.contains(card));
        let takers: Vec<_> =
            takers.map(|((holder, field), index)| (index, field, (holder.may_have & later).len() as u64)).collect();
        let (mut next_keys, mut next_ways, mut steps) = (Vec::new(), Vec::<u128>::new(), Vec::new());
        index_of.clear();
        for (from, &(room, unmet)) in keys.iter().enumerate() {
            let room_of = |field: &Field| room >> field.shift & field.mask;
            // A holder with more room than there are later cards for it must take this one.
            let needy =
                takers.iter().find(|&&(_, field, to_come)| room_of(field) > to_come).map(|&(holder, ..)| holder);
            for &(holder, field, _) in takers
                .iter()
                .filter(|&&(holder, field, _)| room_of(field) > 0 && needy.is_none_or(|needy| needy == holder))
            {
                let unmet = unmet & !(met & field.sets);
                if unmet & last_chance != 0 || (room_of(field) == 1 && unmet & field.sets != 0) {
                    continue;
                }
                let key = (room - (1 << field.shift), unmet);
                let to = *index_of.entry(key).or_insert_with(|| {
                    next_keys.push(key);
                    next_ways.push(0);
                    next_keys.len() as u32 - 1
                });
                next_ways[to as usize] = next_ways[to as usize].checked_add(ways_in[from])?;
                steps.push(Step { from: from as u32, to, holder });
                *steps_made += 1;
            }
            if *steps_made > MAX_STEPS || stop.requested() {
                return None;
            }
        }
        keys = next_keys;
        layers.push((std::mem::replace(&mut ways_in, next_ways), steps));
    }

    // Every card is out, so the one state left has no room and no unmet set. No product below can pass its count.
    let deals = *ways_in.first()?;
    let (mut ways_on, mut counts) = (vec![1_u128], Vec::new());
    for (ways_in, steps) in layers.iter().rev() {
        let (mut earlier, mut by_holder) = (vec![0; ways_in.len()], vec![0; fields.len()]);
        for step in steps {
            earlier[step.from as usize] += ways_on[step.to as usize];
            by_holder[usize::from(step.holder)] += ways_in[step.from as usize] * ways_on[step.to as usize];
        }
        ways_on = earlier;
        counts.push(by_holder);
    }
    counts.reverse();
    Some((deals, counts))
}
