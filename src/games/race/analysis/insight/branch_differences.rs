//! What differs between the branches of two races. They are told apart by where they lie, since a change to one
//! renumbers those after it.

use crate::{
    engine::{Pos, differences::Difference, words},
    games::race::{Branch, Cell, Design},
};

/// Where a branch leaves and joins.
fn ends(design: &Design, branch: &Branch) -> [Option<Pos>; 2] {
    [branch.from, branch.to].map(|cell| design.pos(cell?))
}

pub fn between(before: &Design, after: &Design) -> Vec<Difference> {
    let [mut gone, mut new] = [before, after].map(|design| Vec::from_iter(0..design.numbered_branches().count()));
    let is_same = |old: &Branch, now: &Branch| old.path == now.path && ends(before, old) == ends(after, now);
    let overlaps = |old: &Branch, now: &Branch| old.path.places().iter().any(|&pos| now.path.cell_at(pos).is_some());
    let has_same_ends = |old: &Branch, now: &Branch| ends(before, old) == ends(after, now);
    let mut found = Vec::new();
    for is_alike in [&is_same as &dyn Fn(&Branch, &Branch) -> bool, &overlaps, &has_same_ends] {
        new.retain(|&index| {
            let match_at = gone.iter().position(|&old| is_alike(&before.branches[old], &after.branches[index]));
            let Some(old) = match_at.map(|at| gone.remove(at)) else { return true };
            let changes = changes([before, after], [&before.branches[old], &after.branches[index]]);
            found.extend(changes.iter().map(|change| said(after, index, change)));
            false
        });
    }
    found.extend(gone.into_iter().map(|index| said(before, index, "is gone")));
    found.extend(new.into_iter().map(|index| said(after, index, "is new")));
    found
}

fn said(design: &Design, index: usize, what: &str) -> Difference {
    Difference::new(format!("The {} {what}.", design.branch_in_words(index)), design.branch_places(index))
}

fn changes([before, after]: [&Design; 2], [old, new]: [&Branch; 2]) -> Vec<String> {
    let ([old_from, old_to], [new_from, new_to]) = (ends(before, old), ends(after, new));
    let (had, has) = (old.path.places().len(), new.path.places().len());
    let was = |cell: Option<Cell>, verb: &str, otherwise: &str| {
        cell.map_or(format!("used to {otherwise}"), |cell| format!("used to {verb} {cell}"))
    };
    let [old_gate, new_gate] = [(old, before), (new, after)].map(|(branch, design)| branch.when.clause(design.names()));
    let changes = [
        (old_from != new_from).then(|| was(old.from, "leave from", "be a way in")),
        (old_to != new_to).then(|| was(old.to, "lead to", "end in a finish")),
        (had != has).then(|| format!("had {}, and has {has}", words::count(had, "cell"))),
        (had == has && old.path != new.path).then(|| "takes another way".into()),
        (old.seat != new.seat)
            .then(|| old.seat.map_or("was for anyone".into(), |seat| format!("was the lane of seat {seat}"))),
        (old.when != new.when).then(|| match (old.when.is_empty(), new.when.is_empty()) {
            (true, _) => format!("now has a gate, which opens if {new_gate}"),
            (_, true) => "no longer has a gate".into(),
            _ => format!("opens if {new_gate}, and used to if {old_gate}"),
        }),
    ];
    changes.into_iter().flatten().collect()
}
