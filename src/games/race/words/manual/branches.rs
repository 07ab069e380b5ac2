//! Forks, gates and lanes.

use crate::{
    engine::words,
    games::race::{
        Branch, Design, Overshoot,
        cards::{Count, Deed, Effect, Landmark, Who},
    },
};
use std::ops::RangeInclusive;

pub fn paragraphs(design: &Design) -> Vec<String> {
    let branches: Vec<_> = design.numbered_branches().collect();
    if branches.is_empty() {
        return Vec::new();
    }
    let any = |test: fn(&Branch) -> bool| design.branches.iter().any(test);
    let has = |test: fn(&Effect) -> bool| design.effects_in_play().any(test);
    let (has_forks, has_lanes) = (any(|it| it.seat.is_none() && it.from.is_some()), any(|it| it.seat.is_some()));
    let goes_back = design.rules.overshoot == Overshoot::Bounce
        || design.cards.iter().any(|at| at.card.own().is_none())
        || has(|it| matches!(it, Effect::For(_, Deed::Move(Count::Fixed(..0) | Count::Throws(..0), _))));
    let back = match has_lanes {
        true => "Going back, take your own lane where it joins, and otherwise keep to the path that you are on.",
        false => "Going back, keep to the path that you are on, and leave a branch where it began.",
    };
    let rules = words::those_that_apply(&[
        (true, &format!("The main track is cells 1 to {}. Follow the arrows.", design.main_end())),
        (
            has_forks,
            "When you count forward from or over a signpost, choose your way. You need not stop on it, and may look where \
             each way would bring you.",
        ),
        (
            any(|it| !it.when.is_empty()),
            "A gate is open or shut by what you have as your move begins. Passing it costs you nothing.",
        ),
        (has_lanes, "You must turn into your own lane if it is open, and may never turn into another player's."),
        (
            has_lanes && (design.jumps().next().is_some() || has(|it| matches!(it, Effect::For(_, Deed::GoTo { .. })))),
            "A pawn that is put in another player's lane follows it, to its finish too.",
        ),
        (
            has_lanes && has(|it| matches!(it, Effect::For(_, Deed::Swap))),
            "A card cannot swap two pawns while either is in a lane.",
        ),
        (goes_back, back),
        (
            has_forks && has(|it| matches!(it, Effect::For(who, Deed::Move(..)) if *who != Who::Me)),
            "A pawn that is moved in another player's turn keeps to the main way.",
        ),
        (
            has_forks && has(|it| matches!(it, Effect::Next(Landmark::Mark { .. } | Landmark::Jump(_)))),
            "To go on to the next of anything, keep to the main way.",
        ),
    ]);
    rules.into_iter().chain(branches.into_iter().map(|(branch, cells)| route(design, branch, cells))).collect()
}

fn route(design: &Design, branch: &Branch, cells: RangeInclusive<u32>) -> String {
    let name = match (branch.seat, branch.from) {
        (Some(seat), _) => format!("Player {seat}'s lane"),
        (None, Some(_)) => "A branch".into(),
        (None, None) => "A way in".into(),
    };
    let (first, last) = cells.into_inner();
    let over = match last.checked_sub(first) {
        None => None,
        Some(0) => Some(format!("runs over cell {first}")),
        Some(_) => Some(format!("runs over cells {first} to {last}")),
    };
    let end = match (branch.to, &over) {
        (Some(to), Some(_)) => format!("joins cell {to}"),
        (Some(to), None) => format!("leads in one step to cell {to}"),
        (None, _) => format!("finishes on cell {last}"),
    };
    let steps = words::list(branch.from.map(|from| format!("leaves cell {from}")).into_iter().chain(over).chain([end]));
    match branch.when.is_empty() {
        true => format!("{name} {steps}."),
        false => format!("{name} {steps}. Its gate opens only if {}.", branch.when.clause(design.names())),
    }
}
