//! What differs between two races.

use super::branch_differences;
use crate::{
    engine::{differences::Difference, words},
    games::race::{CardAt, Cell, CoinSet, Condition, Design, Object},
    language::{Arg, Message, message},
};
use std::collections::{BTreeMap, BTreeSet};

pub fn between(before: &Design, after: &Design) -> Vec<Difference> {
    let mut found = objects(before, after);
    let old = before.captions.iter().filter_map(|it| Some((renumbered(before, after, it.cell)?, &it.text)));
    let (old, new) = (BTreeSet::from_iter(old), after.captions.iter().map(|it| (it.cell, &it.text)).collect());
    let changed: BTreeSet<_> = old.symmetric_difference(&new).map(|&(cell, _)| cell).collect();
    if !changed.is_empty() {
        let text = message!("difference-captions", cells = Arg::some(changed.iter().map(Arg::label), 8));
        found.push(Difference::new(text, changed.iter().filter_map(|&cell| after.pos(cell))));
    }
    if before.path != after.path {
        let moved = after
            .cells()
            .take(after.main_end().index())
            .filter(|&cell| before.pos(cell) != after.pos(cell))
            .filter_map(|cell| after.pos(cell));
        let text = match (before.main_end(), after.main_end()) {
            (old, new) if old == new => message!("difference-track-way"),
            (old, new) => message!("difference-track-length", old = old.0, new = new.0),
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
    let difference = |(wins, old, new): (bool, &Condition, &Condition)| {
        let (was, is) = (old.clause(before.names()), new.clause(after.names()));
        let text = match (old.is_empty(), new.is_empty()) {
            (true, _) => message!("difference-ending-new", wins, is),
            (_, true) => message!("difference-ending-gone", wins, was),
            _ => message!("difference-ending-changed", wins, is, was),
        };
        Difference::new(text, [])
    };
    let conditions = [(true, &old.won, &new.won), (false, &old.lost, &new.lost)];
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
        let (had, has, number) = (|old| in_full(before, old), |new| in_full(after, new), Arg::label(cell));
        let text = match (old.get(&cell), new.get(&cell)) {
            (Some(Object::Jump(was, old)), Some(now @ Object::Jump(kind, new))) if was == kind && old != new => {
                let object = after.the_object(now);
                match new.to == old.to {
                    true => message!("difference-jump-lock", object, is_locked = new.locked),
                    false => message!("difference-jump-end", object, is = Arg::label(new.to), was = Arg::label(old.to)),
                }
            }
            (Some(old), Some(new)) if old != new => {
                message!("difference-cell-changed", number, had = had(old), has = has(new))
            }
            (Some(old), None) => message!("difference-cell-emptied", number, had = had(old)),
            (None, Some(new)) => message!("difference-cell-filled", number, has = has(new)),
            _ => return None,
        };
        Some(Difference::new(text, after.pos(cell)))
    };
    BTreeSet::from_iter(old.keys().chain(new.keys())).into_iter().filter_map(difference).collect()
}

fn in_full(design: &Design, object: &Object) -> Message {
    let names = design.names();
    match object {
        Object::Jump(kind, jump) => message!("difference-jump", jump = names.jump(*kind), to = Arg::label(jump.to)),
        Object::Coins(set) => names.sum_message(set.amount),
        Object::Card(at) => {
            let has_values = at.card.city().or(at.card.own()).is_none() && !at.card.clone().values().is_empty();
            message!(
                "difference-card",
                name = words::brief(&at.card.name(names)),
                has_values,
                values = at.card.label(names)
            )
        }
    }
}
