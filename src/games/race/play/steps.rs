//! Every way in which a turn can go on from a pause, for those who look ahead.

use super::turn::Turn;
use crate::{
    engine::Sink,
    games::race::{Board, Chance, Choice, Dice, Event, Outcome, Phase, State, cards::program::AskId},
};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Step {
    Chance(Outcome),
    Choice(Choice),
    /// It stands for a card that does nothing.
    Blank,
    /// It stands for any question, and the answer to it.
    Answer {
        ask: AskId,
        is_right: bool,
    },
}

impl Board {
    /// One of each kind of throw that the rules can tell apart, with its chance.
    pub fn kinds_of_throw(&self) -> Vec<(Dice, f64)> {
        let rules = &self.design.rules;
        let mut throws = BTreeMap::from([(Dice::default(), 1.0)]);
        for _ in 0..rules.dice {
            for (dice, chance) in std::mem::take(&mut throws) {
                for &face in &rules.faces {
                    *throws.entry(dice.and(face as u8).sorted()).or_default() += chance / rules.faces.len() as f64;
                }
            }
        }
        let mut kinds = BTreeMap::new();
        for (dice, chance) in throws {
            let kind = (dice.total(), dice.is_double(), self.program.names_faces(dice).then_some(dice));
            kinds.entry(kind).or_insert((dice, 0.0)).1 += chance;
        }
        kinds.into_values().collect()
    }

    /// The decisions that a paused turn offers, deals aside. A city is always passed over.
    pub fn decisions<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Choice> + 'a {
        let (options, purpose) = match state.phase {
            Phase::Choose(options) => (Some(options), None),
            Phase::Pick(purpose) => (None, Some(purpose)),
            _ => (None, None),
        };
        let options = options.into_iter().flat_map(|options| self.open_options(state, options).map(Choice::Choose));
        let picks = purpose
            .into_iter()
            .flat_map(|purpose| self.picks(state, purpose).map(move |pick| Choice::Pick(purpose, pick)));
        let moves = state.moves().iter().map(|it| Choice::Move(it.from, it.to.cell));
        options.chain(picks).chain(moves).chain(matches!(state.phase, Phase::Buy(_)).then_some(Choice::Pass))
    }

    /// Shows `found` each step that can come next, with its chance. That of a decision is 1.
    pub fn each_step<E>(
        &self,
        state: &State,
        throws: &[(Dice, f64)],
        mut found: impl FnMut(Step, f64) -> Result<(), E>,
    ) -> Result<(), E> {
        match self.chance_due(state) {
            Some(Chance::Throw) => {
                throws.iter().try_for_each(|&(dice, chance)| found(Step::Chance(Outcome::Dice(dice)), chance))
            }
            Some(Chance::Draw(deck)) => {
                let size = self.program.pile(deck).count_left(&state.undrawn) as f64;
                self.cards_left(state, deck)
                    .try_for_each(|(card, copies)| found(Step::Chance(Outcome::Card(card)), f64::from(copies) / size))
            }
            Some(Chance::Question(ask)) => {
                let knows = f64::from(self.design.rules.know) / 100.0;
                found(Step::Answer { ask, is_right: true }, knows)?;
                found(Step::Answer { ask, is_right: false }, 1.0 - knows)
            }
            None => self.decisions(state).try_for_each(|choice| found(Step::Choice(choice), 1.0)),
        }
    }

    /// Takes one of the steps that `each_step` gave.
    #[inline(always)]
    pub fn take_step(&self, state: &mut State, step: Step, sink: &mut impl Sink<Event>) {
        let mut turn = Turn { board: self, state, sink };
        let applied = match step {
            Step::Chance(outcome) => turn.chance(outcome),
            Step::Choice(choice) => turn.decide(choice),
            Step::Blank => {
                turn.skip_pause();
                Ok(())
            }
            Step::Answer { ask, is_right } => {
                turn.follow_answer(ask, is_right);
                turn.settle();
                Ok(())
            }
        };
        debug_assert!(applied.is_ok());
    }
}

impl State {
    pub fn is_mid_turn(&self) -> bool {
        !matches!(self.phase, Phase::Roll | Phase::Over { .. })
    }
}
