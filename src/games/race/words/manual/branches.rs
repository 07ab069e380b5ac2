//! Forks, gates and lanes.

use crate::{
    games::race::{
        Branch, Cell, Design, Overshoot,
        cards::{Count, Deed, Effect, Landmark, Who},
    },
    language::{Arg, message},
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
    let back = if has_lanes { message!("branches-back-by-lane") } else { message!("branches-back") };
    let is_put = design.jumps().next().is_some() || has(|it| matches!(it, Effect::For(_, Deed::GoTo { .. })));
    let moves_others = has(|it| matches!(it, Effect::For(who, Deed::Move(..)) if *who != Who::Me));
    let goes_on = has(|it| matches!(it, Effect::Next(Landmark::Mark { .. } | Landmark::Jump(_))));
    let rules = design.language().those([
        (true, message!("branches-main", cell = design.main_end())),
        (has_forks, message!("branches-signpost")),
        (any(|it| !it.when.is_empty()), message!("branches-gate")),
        (has_lanes, message!("branches-lane")),
        (has_lanes && is_put, message!("branches-put-in-lane")),
        (has_lanes && has(|it| matches!(it, Effect::For(_, Deed::Swap))), message!("branches-no-swap")),
        (goes_back, back),
        (has_forks && moves_others, message!("branches-others")),
        (has_forks && goes_on, message!("branches-next")),
    ]);
    rules.into_iter().chain(branches.into_iter().map(|(branch, cells)| route(design, branch, cells))).collect()
}

fn route(design: &Design, branch: &Branch, cells: RangeInclusive<u32>) -> String {
    let kind = match (branch.seat, branch.from) {
        (Some(_), _) => "lane",
        (None, Some(_)) => "branch",
        (None, None) => "entry",
    };
    let (first, last) = (Cell(*cells.start()), Cell(*cells.end()));
    let over = match last.0.checked_sub(first.0) {
        None => None,
        Some(0) => Some(message!("route-over-one", cell = first)),
        Some(_) => Some(message!("route-over", first, last)),
    };
    let end = match (branch.to, &over) {
        (Some(cell), Some(_)) => message!("route-joins", cell),
        (Some(cell), None) => message!("route-leaps", cell),
        (None, _) => message!("route-finishes", cell = last),
    };
    let steps = Arg::and(branch.from.map(|cell| message!("route-leaves", cell)).into_iter().chain(over).chain([end]));
    let sentences = design.language().those([
        (true, message!("route", kind, seat = branch.seat.unwrap_or_default(), steps)),
        (!branch.when.is_empty(), message!("route-gate", condition = branch.when.clause(design.names()))),
    ]);
    sentences.join(" ")
}
