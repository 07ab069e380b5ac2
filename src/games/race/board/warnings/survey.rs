//! All that can happen in a design, and perhaps more.
//!
//! Where pawns can go depends on the tokens that they can get, and that depends on where they can go. So it begins with
//! the starting counts, and widens each by the other until nothing new is found. A key behind its own gate stays there.

use super::{bounds::Bounds, explored::Explored};
use crate::games::race::{Board, Design, cards::Effect};
use rustc_hash::FxHashSet;

/// Checking is done between two frames, so rules with more ways to go than this get no warning of where they lead.
const MAX_ACTIONS: usize = 400_000;

pub struct Survey<'a> {
    pub bounds: Bounds<'a>,
    /// With none, a pawn is taken to be able to go anywhere.
    pub explored: Option<Explored>,
    /// Those of the designer's own that can run.
    pub effects: Vec<&'a Effect>,
}

impl<'a> Survey<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (mut bounds, mut budget) = (Bounds::at_start(&board.design), MAX_ACTIONS);
        loop {
            let explored = Explored::new(board, &bounds, &mut budget);
            let effects = effects_that_can_run(&board.design, &bounds, explored.as_ref());
            if !bounds.widen(&effects) {
                return Self { bounds, explored, effects };
            }
        }
    }
}

fn effects_that_can_run<'a>(design: &'a Design, bounds: &Bounds<'_>, explored: Option<&Explored>) -> Vec<&'a Effect> {
    let dealt =
        |deck: &str| design.deck_id(deck).into_iter().flat_map(|id| &design.deck(id).cards).map(|(name, _)| name);
    let reached = design.cards.iter().filter(|at| explored.is_none_or(|explored| explored.fired[at.cell.index()]));
    let mut cards: Vec<_> = reached.filter_map(|at| at.card.own()).collect();
    cards.extend(design.rules.deck.iter().flat_map(|deck| dealt(deck)));
    let throws = design.rules.throws.iter().filter(|_| design.rules.deck.is_none());
    let mut lists: Vec<_> = throws.map(|throw| &throw.effects).collect();
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    while !(cards.is_empty() && lists.is_empty()) {
        let new_cards = cards.drain(..).filter(|&name| seen.insert(name));
        lists.extend(new_cards.filter_map(|name| Some(&design.own_card_named(name)?.effects)));
        for effect in lists.pop().into_iter().flatten() {
            found.push(effect);
            match effect {
                Effect::Draw(deck) => cards.extend(dealt(deck)),
                Effect::If { when, then, otherwise } => {
                    lists.extend(bounds.may_hold(when).then_some(then));
                    lists.extend(bounds.may_fail(when).then_some(otherwise));
                }
                Effect::Choose(options) => {
                    lists.extend(options.iter().filter(|it| bounds.may_hold(&it.when)).map(|it| &it.effects));
                }
                _ => lists.extend(effect.lists()),
            }
        }
    }
    found
}
