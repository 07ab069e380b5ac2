//! Throwing dice and drawing cards.

use super::{Board, Chance, DeckId, Dice, Outcome, OwnCardId, Phase, State};
use crate::engine::Rng;
use rand::RngExt;

impl Board {
    /// The throw or the draw that the player on turn is to make.
    #[inline]
    pub fn chance_due(&self, state: &State) -> Option<Chance> {
        match state.phase {
            Phase::Roll => Some(self.turn_deck.map_or(Chance::Throw, Chance::Draw)),
            Phase::Draw(deck) => Some(Chance::Draw(deck)),
            _ => None,
        }
    }

    /// The cards that a draw can give, each with its copies.
    #[inline]
    pub fn cards_left<'a>(&'a self, state: &'a State, deck: DeckId) -> impl Iterator<Item = (OwnCardId, u32)> + Clone {
        self.program.pile(deck).left(&state.drawn)
    }

    #[inline]
    pub(super) fn outcome(&self, state: &State, chance: Chance, rng: &mut Rng) -> Outcome {
        let Chance::Draw(deck) = chance else {
            let rules = &self.design.rules;
            let mut face = || rules.faces[usize::from(rng.random_range(1..=rules.faces.len() as u8)) - 1] as u8;
            return Outcome::Dice((1..rules.dice).fold(Dice::default().and(face()), |dice, _| dice.and(face())));
        };
        let cards = self.cards_left(state, deck);
        let mut place = rng.random_range(0..cards.clone().map(|(_, copies)| copies).sum::<u32>());
        for (card, copies) in cards {
            match place.checked_sub(copies) {
                Some(beyond) => place = beyond,
                None => return Outcome::Card(card),
            }
        }
        unreachable!("the place is less than the sum of the copies")
    }
}
