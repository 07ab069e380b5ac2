//! Estimated odds, for decks too large to count.
//!
//! A Metropolis walk swaps cards between holders, seldom accepting a swap that breaks a known fact. Every deal that
//! breaks none is then equally likely, so those are the ones sampled. If the walk finds none, the nearest it found stand in.

use super::facts::Facts;
use crate::{
    engine::{Stop, Stream, rng_for},
    games::mystery::{Card, CardSet},
};
use rand::{RngExt, seq::SliceRandom};

pub const SWAPS: usize = 600_000;
const SWAPS_PER_SAMPLE: usize = 12;
/// The chance of accepting a swap that breaks one more fact.
const LENIENCE: f64 = 0.004;

/// For each of the open cards, the share of sampled deals in which each holder has it.
pub fn sample(facts: &Facts, open: &[Card], stop: &Stop) -> Vec<Vec<f64>> {
    let mut rng = rng_for(0, Stream::Search, 0);
    let mut holder_of: Vec<_> =
        facts.holders.iter().enumerate().flat_map(|(index, holder)| vec![index; holder.room_left()]).collect();
    holder_of.shuffle(&mut rng);
    let mut hands = vec![CardSet::default(); facts.holders.len()];
    for (&card, &holder) in open.iter().zip(&holder_of) {
        hands[holder] = hands[holder] | card;
    }
    let faults = |holder: usize, hand: CardSet| {
        let known = &facts.holders[holder];
        ((hand - known.may_have).len() + known.one_of.iter().filter(|set| !set.meets(hand)).count()) as i32
    };
    let mut broken: i32 = hands.iter().enumerate().map(|(holder, &hand)| faults(holder, hand)).sum();
    let (mut fewest, mut samples, mut counts) = (i32::MAX, 0.0, vec![vec![0.0; hands.len()]; open.len()]);
    for swap in (0..SWAPS).take_while(|_| !open.is_empty() && !stop.requested()) {
        let (i, j) = (rng.random_range(0..open.len()), rng.random_range(0..open.len()));
        let (a, b) = (holder_of[i], holder_of[j]);
        let (hand_a, hand_b) = ((hands[a] - open[i]) | open[j], (hands[b] - open[j]) | open[i]);
        let change = faults(a, hand_a) + faults(b, hand_b) - faults(a, hands[a]) - faults(b, hands[b]);
        if a != b && (change <= 0 || rng.random_bool(LENIENCE.powi(change))) {
            (hands[a], hands[b], broken) = (hand_a, hand_b, broken + change);
            holder_of.swap(i, j);
        }
        if swap % SWAPS_PER_SAMPLE == 0 && broken <= fewest {
            if broken < fewest {
                (fewest, samples) = (broken, 0.0);
                for by_holder in counts.iter_mut() {
                    by_holder.fill(0.0);
                }
            }
            samples += 1.0;
            for (by_holder, &holder) in counts.iter_mut().zip(&holder_of) {
                by_holder[holder] += 1.0;
            }
        }
    }
    for count in counts.iter_mut().flatten() {
        *count /= samples;
    }
    counts
}
