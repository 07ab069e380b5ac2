//! Throwing dice, and drawing cards and questions.

use crate::{
    engine::{Fraction, Rng},
    games::race::{
        Board, Chance, DeckId, Dice, Outcome, OwnCardId, Phase, State,
        cards::{program::AskId, question_piles::Fresh},
    },
};

impl Board {
    /// The throw or the draw that the player on turn is to make.
    pub fn chance_due(&self, state: &State) -> Option<Chance> {
        match state.phase {
            Phase::Roll => Some(self.turn_deck.map_or(Chance::Throw, Chance::Draw)),
            Phase::Draw(deck) => Some(Chance::Draw(deck)),
            Phase::Ask(ask) => Some(Chance::Question(ask)),
            _ => None,
        }
    }

    /// The cards that a draw can give, each with its copies.
    pub fn cards_left<'a>(&'a self, state: &'a State, deck: DeckId) -> impl Iterator<Item = (OwnCardId, u32)> + Clone {
        self.program.pile(deck).left(&state.undrawn)
    }

    pub fn outcome(&self, state: &State, chance: Chance, rng: &mut Rng) -> Outcome {
        let luck = Fraction::from_rng(rng);
        match chance {
            Chance::Throw => Outcome::Dice(self.random_throw(luck)),
            Chance::Draw(deck) => {
                Outcome::Card(self.program.pile(deck).card_at(self.random_place(state, deck, luck), &state.undrawn))
            }
            Chance::Question(ask) => Outcome::Question(
                self.program.questions.question(self.random_question(state, ask, luck), &state.unasked),
            ),
        }
    }

    #[inline]
    pub fn random_throw(&self, luck: Fraction) -> Dice {
        self.throws[luck.of(self.throws.len())]
    }

    /// Among the cards that are left.
    #[inline]
    pub fn random_place(&self, state: &State, deck: DeckId, luck: Fraction) -> usize {
        luck.of(self.program.pile(deck).count_left(&state.undrawn))
    }

    #[inline(always)]
    pub fn random_question(&self, state: &State, ask: AskId, luck: Fraction) -> Fresh {
        self.program.questions.draw(self.program.ask(ask).fitting, &state.unasked, luck)
    }
}
