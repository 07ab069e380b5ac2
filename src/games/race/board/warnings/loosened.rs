//! A design in which one pawn by itself can go wherever any pawn of the real one can.
//!
//! What depends on counts or on other pawns becomes a free choice: a gate that may open is open, both ways of an `if`
//! are offered, and a move that may be blocked, or may fall to another player, can be left out.

use super::bounds::Bounds;
use crate::games::race::{
    Board, Condition, Counted, Design, Test,
    cards::{CardOption, Count, Deed, Effect, Who, flattened},
};

/// The counts that a move "for each" token is followed for.
const MOST_COUNTS: i64 = 20;

struct Loosener<'a> {
    bounds: &'a Bounds<'a>,
    /// A counted move may come to nothing where one pawn by itself would make it.
    may_stay: bool,
    has_swaps: bool,
}

pub fn is_swap(effect: &Effect) -> bool {
    matches!(effect, Effect::For(_, Deed::Swap))
}

fn may_move(effect: &Effect) -> bool {
    matches!(effect, Effect::Repeat | Effect::Next(_) | Effect::Skip(_) | Effect::Draw(_))
        || matches!(effect, Effect::For(_, deed) if deed.moves())
}

/// There is none for the few rules that one pawn cannot stand for.
pub fn loosened(board: &Board, bounds: &Bounds<'_>) -> Option<Design> {
    let mut design = board.design.clone();
    let loosener = Loosener {
        bounds,
        may_stay: board.has_blocks || board.track.gated != 0,
        has_swaps: design.effects_in_play().any(is_swap),
    };
    // Such a throw goes by the leading pawn's cell, and may move any other.
    (design.rules.pawns == 1 || design.rules.throws.iter().all(|throw| throw.from.is_none())).then_some(())?;
    (design.rules.pawns, design.rules.ends.home) = (1, None);
    let takes_main_way =
        !board.program.threats().is_empty() || design.effects_in_play().any(|it| matches!(it, Effect::Next(_)));
    for branch in design.branches.iter_mut().filter(|branch| branch.from.is_some()) {
        if !bounds.may_hold(&branch.when) {
            branch.when = Condition(vec![Test { counted: Counted::Throw, at_least: None, at_most: Some(-1) }]);
        } else if bounds.may_fail(&std::mem::take(&mut branch.when)) && branch.seat.take().is_some() {
            // A lane that may be open or shut is like a fork, to a pawn that chooses its way and goes forward.
            (branch.to.is_none() && !takes_main_way).then_some(())?;
        }
    }
    let in_play: Vec<_> = board.design.own_cards_in_play().map(|card| &card.name).collect();
    let cards = design.own_cards.iter_mut().filter(|card| in_play.contains(&&card.name));
    for effects in cards.map(|card| &mut card.effects).chain(design.rules.throws.iter_mut().map(|it| &mut it.effects)) {
        *effects = loosener.list(effects)?;
    }
    Some(design)
}

impl Loosener<'_> {
    fn list(&self, effects: &[Effect]) -> Option<Vec<Effect>> {
        let (mut loose, mut has_swapped) = (Vec::new(), false);
        for step in effects.chunk_by(|_, next| matches!(next, Effect::For(Who::Same, _))) {
            // After a swap the pawn could be anywhere.
            (!has_swapped || !flattened(step).any(may_move)).then_some(())?;
            has_swapped |= self.has_swaps && flattened(step).any(|it| is_swap(it) || matches!(it, Effect::Draw(_)));
            let option = |effects| CardOption { effects, ..CardOption::default() };
            match self.ways(step)? {
                ways if ways.len() == 1 => loose.extend(ways.concat()),
                ways => loose.push(Effect::Choose(ways.into_iter().map(option).collect())),
            }
        }
        Some(loose)
    }

    /// Every way that an effect can go, with the deeds that follow it for the same players.
    fn ways(&self, step: &[Effect]) -> Option<Vec<Vec<Effect>>> {
        let (bounds, nothing) = (self.bounds, &Vec::new());
        let lists = match &step[0] {
            Effect::If { when, then, otherwise } => {
                vec![(then, bounds.may_hold(when)), (otherwise, bounds.may_fail(when))]
            }
            Effect::Choose(options) => {
                let may_be_shut = |option: &CardOption| option.cost.0 > 0 || bounds.may_fail(&option.when);
                let open = options.iter().map(|option| (&option.effects, bounds.may_hold(&option.when)));
                open.chain([(nothing, options.iter().all(may_be_shut))]).collect()
            }
            Effect::Ask { topic, right, wrong } => {
                let (right, wrong) = (self.list(right)?, self.list(wrong)?);
                return Some(vec![vec![Effect::Ask { topic: topic.clone(), right, wrong }]]);
            }
            _ => return self.ways_of_moving(step),
        };
        lists.into_iter().filter(|&(_, may_run)| may_run).map(|(list, _)| self.list(list)).collect()
    }

    fn ways_of_moving(&self, step: &[Effect]) -> Option<Vec<Vec<Effect>>> {
        let mut ways = vec![Vec::new()];
        for effect in step {
            let forms = self.forms(effect)?;
            (ways.len() * forms.len() <= 2 * MOST_COUNTS as usize).then_some(())?;
            ways = Vec::from_iter(
                ways.iter().flat_map(|way| forms.iter().map(|form| [way.clone(), vec![form.clone()]].concat())),
            );
        }
        let may_be_left_out = match step[0] {
            Effect::For(Who::Leader | Who::Last | Who::Richest | Who::Poorest, _) => true,
            Effect::Repeat => self.may_stay,
            _ => false,
        };
        ways.extend(may_be_left_out.then(Vec::new));
        Some(ways)
    }

    /// A counted move in each size that it can have, and any other effect as it is.
    fn forms(&self, effect: &Effect) -> Option<Vec<Effect>> {
        let Effect::For(who, Deed::Move(count, per)) = effect else { return Some(vec![effect.clone()]) };
        let (least, most) = per.clone().map_or((1, 1), |name| self.bounds.of(&Counted::Token(name)));
        (most <= MOST_COUNTS).then_some(())?;
        let form = |times: i64| {
            let count = match *count {
                Count::Fixed(by) => Count::Fixed(by.saturating_mul(times as i32)),
                Count::Throws(throws) => Count::Throws(throws.saturating_mul(times as i32)),
            };
            Effect::For(*who, Deed::Move(count, None))
        };
        Some((self.may_stay && least > 0).then_some(0).into_iter().chain(least..=most).map(form).collect())
    }
}
