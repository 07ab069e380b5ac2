//! A deck in play. Its cards stay in the design's order, and a draw picks a place among those that are left.

use crate::games::race::OwnCardId;

/// For each deck that is not a spinner: the number of its cards that are left, those cards, a 0 for each other, and a `RUN` of zeros.
/// If it is empty, every deck is taken to be full.
pub type Undrawn = Vec<u16>;

/// The gap that a card leaves is closed by moving so many at a time, which is quicker than moving just the rest.
const RUN: usize = 32;

pub struct Pile {
    /// The number of each copy's card.
    copies: Vec<u16>,
    /// Its place in `Undrawn`, which for a spinner is past the end.
    place: usize,
}

impl Pile {
    /// It adds itself to `undrawn`, unless it is a spinner.
    pub fn new(cards: impl Iterator<Item = (OwnCardId, u32)>, undrawn: Option<&mut Undrawn>) -> Self {
        let copies = Vec::from_iter(cards.flat_map(|(card, copies)| (0..copies).map(move |_| u16::from(card.0))));
        let place = undrawn.as_ref().map_or(usize::MAX, |undrawn| undrawn.len());
        if let Some(undrawn) = undrawn {
            undrawn.extend([copies.len() as u16].iter().chain(&copies).chain(&[0; RUN]));
        }
        Self { copies, place }
    }

    #[inline]
    fn copies_left<'a>(&'a self, undrawn: &'a [u16]) -> &'a [u16] {
        undrawn.get(self.place).map_or(&self.copies, |&left| &undrawn[self.place + 1..][..left.into()])
    }

    #[inline]
    pub fn count_left(&self, undrawn: &[u16]) -> usize {
        undrawn.get(self.place).map_or(self.copies.len(), |&left| left.into())
    }

    /// Each card with the copies that can still be drawn.
    pub fn left<'a>(&'a self, undrawn: &'a [u16]) -> impl Iterator<Item = (OwnCardId, u32)> + Clone + 'a {
        self.copies_left(undrawn).chunk_by(u16::eq).map(|alike| (OwnCardId(alike[0] as u8), alike.len() as u32))
    }

    #[inline]
    pub fn card_at(&self, place: usize, undrawn: &[u16]) -> OwnCardId {
        OwnCardId(self.copies_left(undrawn)[place] as u8)
    }

    pub fn place_of(&self, card: OwnCardId, undrawn: &[u16]) -> Option<usize> {
        self.copies_left(undrawn).iter().position(|&copy| copy == u16::from(card.0))
    }

    /// Gives the card, and refills the deck if that was its last.
    #[inline(always)]
    pub fn take(&self, place: usize, undrawn: &mut [u16]) -> OwnCardId {
        let Some([left, cards @ ..]) = undrawn.get_mut(self.place..) else { return self.card_at(place, &[]) };
        let card = OwnCardId(cards[place] as u8);
        *left -= 1;
        let mut gap = place;
        while gap <= usize::from(*left) {
            cards[gap..][..=RUN].copy_within(1.., 0);
            gap += RUN;
        }
        if *left == 0 {
            *left = self.copies.len() as u16;
            cards[..self.copies.len()].copy_from_slice(&self.copies);
        }
        card
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_runs_down_in_order_and_is_refilled_and_a_spinner_never_does() {
        let (cards, mut undrawn) = (|| [(OwnCardId(7), 2), (OwnCardId(3), 1)].into_iter(), Undrawn::new());
        let (deck, spinner) = (Pile::new(cards(), Some(&mut undrawn)), Pile::new(cards(), None));
        for (place, card, left) in [(1, 7, vec![(7, 1), (3, 1)]), (1, 3, vec![(7, 1)]), (0, 7, vec![(7, 2), (3, 1)])] {
            assert_eq!(deck.card_at(place, &undrawn), OwnCardId(card));
            deck.take(place, &mut undrawn);
            spinner.take(place, &mut undrawn);
            assert_eq!(Vec::from_iter(deck.left(&undrawn).map(|(card, copies)| (card.0, copies))), left);
            assert_eq!(spinner.count_left(&undrawn), 3);
        }
    }
}
