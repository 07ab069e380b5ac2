//! The errors in a race's branches, pawns and starts.

use crate::{
    engine::{Problems, words},
    games::race::{
        Cell, Design, OwnMeeting, Start,
        limits::{MAX_PAWNS, MAX_PLAYERS},
    },
};

pub fn add_problems(design: &Design, problems: &mut Problems) {
    let rules = &design.rules;
    for (index, (branch, numbers)) in design.numbered_branches().enumerate() {
        let is_earlier = |cell: &Cell| (1..*numbers.start()).contains(&cell.0);
        let is_twin = |other: &crate::games::race::Branch| (other.seat, other.from) == (branch.seat, branch.from);
        let fault = if let Some(cell) = [branch.from, branch.to].into_iter().flatten().find(|cell| !is_earlier(cell)) {
            format!("names cell {cell}, which is neither on the main track nor on an earlier branch")
        } else if numbers.is_empty() && (branch.from.is_none() || branch.to.is_none()) {
            "has no cells, so it needs both a cell to leave and a cell to join".into()
        } else if let Some(from) = branch.from.filter(|&from| design.is_finish(from)) {
            format!("leaves cell {from}, which is a finish")
        } else if let Some(seat) = branch.seat.filter(|seat| seat.index() >= rules.players as usize) {
            format!("is for seat {seat}, but the game has {}", words::count(rules.players, "player"))
        } else if let Some((seat, from)) =
            branch.seat.zip(branch.from).filter(|_| design.branches[..index].iter().any(is_twin))
        {
            format!("is a second lane for seat {seat} from cell {from}")
        } else {
            continue;
        };
        let cells = branch.path.places().iter().copied().chain(branch.from.and_then(|from| design.pos(from)));
        problems.error(format!("Branch {} {fault}.", index + 1), cells);
    }
    for (&start, seat) in rules.starts.iter().zip(1..).filter(|_| rules.pawns > 0) {
        if !design.has_cell(start) {
            problems.error(
                format!("Seat {seat} starts on cell {start}, but the cells are 1 to {}.", design.last_cell()),
                [],
            );
        } else if design.is_finish(start) {
            problems.error(format!("Seat {seat} starts on cell {start}, which is a finish."), design.pos(start));
        }
    }
    let faults = [
        (rules.starts.len() > MAX_PLAYERS as usize, format!("There can be starts for {MAX_PLAYERS} seats at most.")),
        (rules.pawns > MAX_PAWNS, format!("A player has 0 to {MAX_PAWNS} pawns, not {}.", rules.pawns)),
        (
            rules.ends.home.is_some_and(|home| !(1..=rules.pawns).contains(&home)),
            format!("The pawns that must be home are from 1 to the {} that a player has.", rules.pawns),
        ),
        (
            !rules.enter.is_empty() && rules.start != Start::OffBoard,
            "Pawns need a certain throw to come in, but they do not start off the board.".into(),
        ),
        (
            rules.home_row && rules.own_meeting != OwnMeeting::Block,
            "A home row needs the rule that a pawn cannot stop on another of its own.".into(),
        ),
    ];
    for (_, message) in faults.into_iter().filter(|(is_wrong, _)| *is_wrong) {
        problems.error(message, []);
    }
}
