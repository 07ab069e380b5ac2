//! Throwing dice, and drawing cards and questions.

use crate::{
    engine::Rng,
    games::race::{
        Board, Chance, DeckId, Dice, Outcome, OwnCardId, Phase, QuestionId, State, board::question_bank,
        cards::program::AskId,
    },
};
use rand::RngExt;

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
        self.program.pile(deck).left(&state.drawn)
    }

    pub fn outcome(&self, state: &State, chance: Chance, rng: &mut Rng) -> Outcome {
        match chance {
            Chance::Throw => Outcome::Dice(self.random_throw(rng.random())),
            Chance::Draw(deck) => Outcome::Card(self.random_card(state, deck, rng)),
            Chance::Question(ask) => Outcome::Question(self.random_question(state, ask, rng)),
        }
    }

    /// The throw that lies a random fraction of the way through all of them.
    pub fn random_throw(&self, fraction: u64) -> Dice {
        self.throws[((u128::from(fraction) * self.throws.len() as u128) >> 64) as usize]
    }

    fn random_question(&self, state: &State, ask: AskId, rng: &mut Rng) -> QuestionId {
        let left = question_bank::fresh(&self.program.ask(ask).fitting, &state.asked);
        let place = rng.random_range(0..left.clone().map(u64::count_ones).sum::<u32>());
        question_bank::nth(left, place).expect("the place is less than the number left")
    }

    fn random_card(&self, state: &State, deck: DeckId, rng: &mut Rng) -> OwnCardId {
        let cards = self.cards_left(state, deck);
        let mut place = rng.random_range(0..cards.clone().map(|(_, copies)| copies).sum::<u32>());
        for (card, copies) in cards {
            match place.checked_sub(copies) {
                Some(beyond) => place = beyond,
                None => return card,
            }
        }
        unreachable!("the place is less than the sum of the copies")
    }
}
