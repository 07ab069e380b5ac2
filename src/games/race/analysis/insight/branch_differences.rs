//! What differs between the branches of two races. They are told apart by where they lie, since a change to one
//! renumbers those after it.

use crate::{
    engine::{Pos, differences::Difference},
    games::race::{Branch, Design},
    language::{Arg, Message, message},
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
            let changes = changes([before, after], [old, index]);
            found.extend(changes.map(|change| Difference::new(change, after.branch_places(index))));
            false
        });
    }
    found.extend(gone.into_iter().map(|index| whole(before, index, false)));
    found.extend(new.into_iter().map(|index| whole(after, index, true)));
    found
}

fn whole(design: &Design, index: usize, is_new: bool) -> Difference {
    Difference::new(
        message!("difference-branch", branch = design.the_branch(index), is_new),
        design.branch_places(index),
    )
}

/// Of the branch that has these places in the two designs.
fn changes([before, after]: [&Design; 2], [earlier, later]: [usize; 2]) -> impl Iterator<Item = Message> {
    let (old, new, branch) = (&before.branches[earlier], &after.branches[later], || after.the_branch(later));
    let ([old_from, old_to], [new_from, new_to]) = (ends(before, old), ends(after, new));
    let (count, has) = (old.path.places().len(), new.path.places().len());
    let [was, is] = [(old, before), (new, after)].map(|(branch, design)| branch.when.clause(design.names()));
    let changes = [
        (old_from != new_from).then(|| match old.from {
            Some(cell) => message!("difference-branch-left-from", branch = branch(), cell = Arg::label(cell)),
            None => message!("difference-branch-was-way-in", branch = branch()),
        }),
        (old_to != new_to).then(|| match old.to {
            Some(cell) => message!("difference-branch-led-to", branch = branch(), cell = Arg::label(cell)),
            None => message!("difference-branch-had-finish", branch = branch()),
        }),
        (count != has).then(|| message!("difference-branch-cells", branch = branch(), count, has)),
        (count == has && old.path != new.path).then(|| message!("difference-branch-way", branch = branch())),
        (old.seat != new.seat).then(|| match old.seat {
            Some(seat) => message!("difference-branch-was-lane", branch = branch(), seat = Arg::label(seat)),
            None => message!("difference-branch-was-open", branch = branch()),
        }),
        (old.when != new.when).then(|| match (old.when.is_empty(), new.when.is_empty()) {
            (true, _) => message!("difference-gate-new", branch = branch(), is),
            (_, true) => message!("difference-gate-gone", branch = branch()),
            _ => message!("difference-gate-changed", branch = branch(), is, was),
        }),
    ];
    changes.into_iter().flatten()
}
