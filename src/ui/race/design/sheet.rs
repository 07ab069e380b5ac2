//! What is open for editing in the right panel.

use crate::games::race::{Design, cards::Effect};

/// Each by its place in the design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Card(usize),
    Deck(usize),
    Throw(usize),
    Token(usize),
    Questions,
}

impl Sheet {
    pub fn exists(self, design: &Design) -> bool {
        match self {
            Self::Card(index) => index < design.own_cards.len(),
            Self::Deck(index) => index < design.decks.len(),
            Self::Throw(index) => index < design.rules.throws.len(),
            Self::Token(index) => index < design.tokens.len(),
            Self::Questions => true,
        }
    }

    pub fn steps(self, design: &mut Design) -> Option<&mut Vec<Effect>> {
        match self {
            Self::Card(index) => design.own_cards.get_mut(index).map(|card| &mut card.effects),
            Self::Throw(index) => design.rules.throws.get_mut(index).map(|throw| &mut throw.effects),
            Self::Deck(_) | Self::Token(_) | Self::Questions => None,
        }
    }
}
