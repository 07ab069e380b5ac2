//! Conditions that can never hold, and the cells and objects that no pawn can get to.

use super::{bounds::Bounds, explored::Explored};
use crate::{
    engine::{Problems, Seat, bits},
    games::race::{
        Board, Cell, Design,
        board::{
            reach,
            track::{Branches, Walker},
        },
        cards::{Effect, flattened},
    },
    language::{Arg, message},
};

/// Returns the branches whose gates never open.
pub fn add_conditions(design: &Design, bounds: &Bounds<'_>, problems: &mut Problems) -> Branches {
    let mut shut = 0;
    for (index, (branch, _)) in design.numbered_branches().enumerate().filter(|(_, (it, _))| it.from.is_some()) {
        if let Some(why) = bounds.why_never(&branch.when) {
            shut |= 1 << index;
            let message = message!("check-gate-never-opens", branch = design.branch_name(index), why);
            problems.warning(message, design.branch_places(index));
        }
    }
    for (condition, wins) in [(&design.rules.ends.won, true), (&design.rules.ends.lost, false)] {
        if let Some(why) = bounds.why_never(condition) {
            problems.warning(message!("check-ending-never-met", wins, why), []);
        }
    }
    let why_never = |effects| flattened(effects).flat_map(Effect::conditions).find_map(|when| bounds.why_never(when));
    for (card, why) in design.own_cards_in_play().filter_map(|card| Some((card, why_never(&card.effects)?))) {
        let cells = design.own_card_cells(&card.name).filter_map(|cell| design.pos(cell));
        problems.warning(message!("check-card-never-met", name = &card.name, why), cells);
    }
    for (throw, number) in design.rules.throws.iter().zip(1..).filter(|_| design.rules.deck.is_none()) {
        if let Some(why) = why_never(&throw.effects) {
            problems.warning(message!("check-throw-never-met", number, why), []);
        }
    }
    shut
}

/// By cell: whether no pawn can land on it, and no way leads to it from a cell that one can.
pub fn cut_off(board: &Board, explored: &Explored, shut: Branches) -> Vec<bool> {
    let landed = (0..=board.track.last.0).map(Cell).filter(|cell| explored.landed[cell.index()]);
    let mut is_cut_off = vec![true; explored.landed.len()];
    // An open lane hides the main way, so each seat walks with its gates open and with them shut.
    for walker in explored.seats().flat_map(|seat: Seat| [!shut, !board.track.gated].map(|open| Walker { seat, open }))
    {
        let reached = reach::walked_to(&board.track, walker, landed.clone());
        is_cut_off.iter_mut().zip(reached).for_each(|(is_cut_off, is_reached)| *is_cut_off &= !is_reached);
    }
    is_cut_off
}

pub fn add_places(design: &Design, explored: &Explored, is_cut_off: &[bool], shut: Branches, problems: &mut Problems) {
    let behind_gates: Vec<_> = bits(shut).filter_map(|index| Some(design.numbered_branches().nth(index)?.1)).collect();
    let is_news = |cell: &Cell| is_cut_off[cell.index()] && !behind_gates.iter().any(|cells| cells.contains(&cell.0));
    let cells: Vec<_> = design.cells().filter(is_news).collect();
    if !cells.is_empty() {
        let runs = cells.chunk_by(|a, b| a.0 + 1 == b.0).map(|run| match run {
            [first, .., last] => message!("check-cell-run", first = *first, last = *last).into(),
            _ => Arg::from(run[0]),
        });
        let message = message!("check-cells-unreached", cells = Arg::some(runs, 5), count = cells.len());
        problems.warning(message, cells.iter().filter_map(|&cell| design.pos(cell)));
    }
    for object in design.objects().filter(|it| !explored.fired[it.cell().index()] && !is_cut_off[it.cell().index()]) {
        problems.warning(
            message!("check-object-unreached", object = object.name(design.names())),
            design.pos(object.cell()),
        );
    }
}
