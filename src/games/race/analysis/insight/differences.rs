//! What differs between two races.

use crate::{
    engine::{differences::Difference, words},
    games::race::{Cell, Design, Object},
};
use std::collections::{BTreeMap, BTreeSet};

pub fn between(before: &Design, after: &Design) -> Vec<Difference> {
    let mut found = objects(before, after);
    let captioned: BTreeSet<_> = before.captions.iter().chain(&after.captions).map(|caption| caption.cell).collect();
    let changed: Vec<_> = captioned.into_iter().filter(|&cell| before.caption(cell) != after.caption(cell)).collect();
    if !changed.is_empty() {
        let text = format!("The caption differs on {}.", words::list_some(&changed, 8));
        found.push(Difference::new(text, changed.iter().filter_map(|&cell| after.pos(cell))));
    }
    if before.path != after.path {
        let moved =
            after.cells().filter(|&cell| before.pos(cell) != after.pos(cell)).filter_map(|cell| after.pos(cell));
        let text = match (before.last_cell(), after.last_cell()) {
            (old, new) if old == new => "The track takes another way.".into(),
            (old, new) => format!("The track had {old} cells, and has {new}."),
        };
        found.push(Difference::new(text, moved));
    }
    let cells_of = |list: &str, name: &str| match list {
        "cities" => after.city_id(name).into_iter().flat_map(|id| after.city_cells(id)).collect(),
        "own_cards" => after.own_card_cells(name).filter_map(|cell| after.pos(cell)).collect(),
        _ => Vec::new(),
    };
    found.extend(Difference::of_fields(
        [before, after],
        &["ladders", "snakes", "coins", "cards", "captions", "path"],
        &cells_of,
    ));
    found
}

fn objects(before: &Design, after: &Design) -> Vec<Difference> {
    let [old, new] =
        [before, after].map(|design| BTreeMap::from_iter(design.objects().map(|object| (object.cell(), object))));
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
            let about = at.card.about();
            let has_values = at.card.city().or(at.card.own()).is_none() && !at.card.clone().values().is_empty();
            let values = if has_values { format!(" ({})", about.label) } else { String::new() };
            format!("the card “{}”{values}", words::brief(about.name))
        }
    }
}
