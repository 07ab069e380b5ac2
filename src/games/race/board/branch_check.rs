//! The errors in a race's branches, pawns and starts.

use crate::{
    engine::Problems,
    games::race::{
        Cell, Design, OwnMeeting, Start,
        limits::{MAX_PAWNS, MAX_PLAYERS},
    },
    language::message,
};

pub fn add_problems(design: &Design, problems: &mut Problems) {
    let rules = &design.rules;
    for (index, (branch, numbers)) in design.numbered_branches().enumerate() {
        let is_earlier = |cell: &Cell| (1..*numbers.start()).contains(&cell.0);
        let is_twin = |other: &crate::games::race::Branch| (other.seat, other.from) == (branch.seat, branch.from);
        let number = index + 1;
        let fault = if let Some(cell) = [branch.from, branch.to].into_iter().flatten().find(|cell| !is_earlier(cell)) {
            message!("check-branch-later-cell", number, cell)
        } else if numbers.is_empty() && (branch.from.is_none() || branch.to.is_none()) {
            message!("check-branch-empty", number)
        } else if let Some(from) = branch.from.filter(|&from| design.is_finish(from)) {
            message!("check-branch-from-finish", number, from)
        } else if let Some(seat) = branch.seat.filter(|seat| seat.index() >= rules.players as usize) {
            message!("check-branch-no-such-seat", number, seat, count = rules.players)
        } else if let Some((seat, from)) =
            branch.seat.zip(branch.from).filter(|_| design.branches[..index].iter().any(is_twin))
        {
            message!("check-branch-second-lane", number, seat, from)
        } else {
            continue;
        };
        let cells = branch.path.places().iter().copied().chain(branch.from.and_then(|from| design.pos(from)));
        problems.error(fault, cells);
    }
    for (&start, seat) in rules.starts.iter().zip(1..).filter(|_| rules.pawns > 0) {
        if !design.has_cell(start) {
            problems.error(message!("check-start-off-track", last = design.last_cell(), seat, start), []);
        } else if design.is_finish(start) {
            problems.error(message!("check-start-on-finish", seat, start), design.pos(start));
        }
    }
    let faults = [
        (rules.starts.len() > MAX_PLAYERS as usize, message!("check-too-many-starts", most = MAX_PLAYERS)),
        (rules.pawns > MAX_PAWNS, message!("check-pawn-count", most = MAX_PAWNS, count = rules.pawns)),
        (
            rules.ends.home.is_some_and(|home| !(1..=rules.pawns).contains(&home)),
            message!("check-pawns-home", count = rules.pawns),
        ),
        (!rules.enter.is_empty() && rules.start != Start::OffBoard, message!("check-entry-throw-unused")),
        (rules.home_row && rules.own_meeting != OwnMeeting::Block, message!("check-home-row")),
    ];
    for (_, message) in faults.into_iter().filter(|(is_wrong, _)| *is_wrong) {
        problems.error(message, []);
    }
}
