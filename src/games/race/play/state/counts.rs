//! How many there are of each token.

use crate::{
    engine::Seat,
    games::race::{Design, MAX_PLAYERS, TokenId, limits::MAX_TOKENS},
};

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenCounts {
    /// By token and seat. The count of a shared one stands in the first seat's place.
    counts: [[u32; SEATS]; MAX_TOKENS],
    /// A bit for each token.
    shared: u16,
}

impl TokenCounts {
    pub fn at_start(design: &Design) -> Self {
        let mut tokens = Self { counts: [[0; SEATS]; MAX_TOKENS], shared: 0 };
        for (index, token) in design.tokens.iter().enumerate() {
            let extra = |seat| design.rules.handicap_at_table(seat).tokens.get(&token.name).copied().unwrap_or(0);
            tokens.counts[index] =
                std::array::from_fn(|seat| token.start.saturating_add(extra(seat)).min(token.most()));
            tokens.shared |= u16::from(token.shared) << index;
        }
        tokens
    }

    fn holder(&self, seat: Seat, token: TokenId) -> usize {
        if self.shared >> token.0 & 1 == 1 { 0 } else { seat.index() }
    }

    /// A player's own count, or the table's.
    pub fn count(&self, seat: Seat, token: TokenId) -> u32 {
        self.counts[token.index()][self.holder(seat, token)]
    }

    pub fn set(&mut self, seat: Seat, token: TokenId, count: u32) {
        self.counts[token.index()][self.holder(seat, token)] = count;
    }

    /// Keeps the count from 0 to `most`, and returns by how much it changed.
    pub fn add(&mut self, seat: Seat, token: TokenId, amount: i64, most: u32) -> i32 {
        let count = &mut self.counts[token.index()][self.holder(seat, token)];
        let before = std::mem::replace(count, (i64::from(*count) + amount).clamp(0, most.into()) as u32);
        *count as i32 - before as i32
    }
}
