//! What differs between two races.

use super::branch_differences;
use crate::{
    engine::{differences::Difference, words},
    games::race::{CardAt, Cell, CoinSet, Condition, Design, Object},
};
use std::collections::{BTreeMap, BTreeSet};

pub fn between(before: &Design, after: &Design) -> Vec<Difference> {
    let mut found = objects(before, after);
    let old = before.captions.iter().filter_map(|it| Some((renumbered(before, after, it.cell)?, &it.text)));
    let (old, new) = (BTreeSet::from_iter(old), after.captions.iter().map(|it| (it.cell, &it.text)).collect());
    let changed: BTreeSet<_> = old.symmetric_difference(&new).map(|&(cell, _)| cell).collect();
    if !changed.is_empty() {
        let text = format!("The caption differs on {}.", words::list_some(&changed, 8));
        found.push(Difference::new(text, changed.iter().filter_map(|&cell| after.pos(cell))));
    }
    if before.path != after.path {
        let moved = after
            .cells()
            .take(after.main_end().index())
            .filter(|&cell| before.pos(cell) != after.pos(cell))
            .filter_map(|cell| after.pos(cell));
        let text = match (before.main_end(), after.main_end()) {
            (old, new) if old == new => "The track takes another way.".into(),
            (old, new) => format!("The track had {old} cells, and has {new}."),
        };
        found.push(Difference::new(text, moved));
    }
    found.extend(branch_differences::between(before, after));
    found.extend(endings(before, after));
    // Those two conditions have been told.
    let mut before = before.clone();
    (before.rules.ends.won, before.rules.ends.lost) = (after.rules.ends.won.clone(), after.rules.ends.lost.clone());
    let cells_of = |list: &str, name: &str| match list {
        "cities" => after.city_id(name).into_iter().flat_map(|id| after.city_cells(id)).collect(),
        "own_cards" => after.own_card_cells(name).filter_map(|cell| after.pos(cell)).collect(),
        "tokens" => after
            .token_id(name)
            .map(|id| after.token(id))
            .into_iter()
            .flat_map(|token| token.trail.places().iter().copied().chain(token.pile))
            .collect(),
        _ => Vec::new(),
    };
    found.extend(Difference::of_fields(
        [&before, after],
        &["ladders", "snakes", "coins", "cards", "captions", "path", "branches"],
        &cells_of,
    ));
    found
}

fn endings(before: &Design, after: &Design) -> Vec<Difference> {
    let (old, new) = (&before.rules.ends, &after.rules.ends);
    let difference = |(what, old, new): (&str, &Condition, &Condition)| {
        let (was, is) = (old.clause(before.names()), new.clause(after.names()));
        let text = match (old.is_empty(), new.is_empty()) {
            (true, _) => format!("You now {what} if {is}."),
            (_, true) => format!("You no longer {what} if {was}."),
            _ => format!("You {what} if {is}, and used to if {was}."),
        };
        Difference::new(text, [])
    };
    let conditions = [("win", &old.won, &new.won), ("lose", &old.lost, &new.lost)];
    conditions.into_iter().filter(|(_, old, new)| old != new).map(difference).collect()
}

/// A cell's number in the later design. A change to one path renumbers the branches after it, so there it goes by place.
fn renumbered(before: &Design, after: &Design, cell: Cell) -> Option<Cell> {
    if before.branches.is_empty() && after.branches.is_empty() { Some(cell) } else { after.cell_at(before.pos(cell)?) }
}

/// What lay on a cell that is gone is not told of apart from the cell.
fn objects(before: &Design, after: &Design) -> Vec<Difference> {
    let carried = |mut object: Object| {
        let now = renumbered(before, after, object.cell())?;
        match &mut object {
            Object::Jump(_, jump) => {
                (jump.from, jump.to) = (now, renumbered(before, after, jump.to).unwrap_or(jump.to))
            }
            Object::Coins(CoinSet { cell, .. }) | Object::Card(CardAt { cell, .. }) => *cell = now,
        }
        Some((now, object))
    };
    let old: BTreeMap<_, _> = before.objects().filter_map(carried).collect();
    let new: BTreeMap<_, _> = after.objects().map(|object| (object.cell(), object)).collect();
    let difference = |&cell: &Cell| {
        let text = match (old.get(&cell), new.get(&cell)) {
            (Some(Object::Jump(was, old)), Some(Object::Jump(kind, new))) if was == kind && old != new => match new.to
                == old.to
            {
                true => format!("The {} on {cell} is {}.", kind.name(), if new.locked { "locked" } else { "unlocked" }),
                false => format!("The {} on {cell} leads to {}, not {}.", kind.name(), new.to, old.to),
            },
            (Some(old), Some(new)) if old != new => {
                format!("Cell {cell} had {}, and has {}.", in_full(old), in_full(new))
            }
            (Some(old), None) => format!("Cell {cell} no longer has {}.", in_full(old)),
            (None, Some(new)) => format!("Cell {cell} now has {}.", in_full(new)),
            _ => return None,
        };
        Some(Difference::new(text, after.pos(cell)))
    };
    BTreeSet::from_iter(old.keys().chain(new.keys())).into_iter().filter_map(difference).collect()
}

fn in_full(object: &Object) -> String {
    match object {
        Object::Jump(kind, jump) => format!("a {} to {}", kind.name(), jump.to),
        Object::Coins(set) => set.amount.to_string(),
        Object::Card(at) => {
            let names = crate::games::race::cards::Names::default();
            let has_values = at.card.city().or(at.card.own()).is_none() && !at.card.clone().values().is_empty();
            let values = if has_values { format!(" ({})", at.card.label(names)) } else { String::new() };
            format!("the card “{}”{values}", words::brief(&at.card.name(names)))
        }
    }
}
