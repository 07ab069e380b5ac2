//! Drawing branches, and the renumbering that follows every change to a path.

use super::{
    design,
    own_editing::{file, places},
    scripts::{step, with_own},
};
use crate::{
    engine::{Designed, Editable, Offset, Pos, Seat, Size},
    games::{
        race::{
            Board, Cell, Design, Object, Starter, TrackPart, TrackShape,
            cards::{Deed, Effect},
        },
        testing::{assert_says, for_all},
    },
};
use proptest::{collection::vec, prelude::*};
use serde_json::json;

fn row() -> Design {
    design(json!({ "columns": 6, "rows": 4, "path": ["A3", "B3", "C3", "D3", "E3", "F3"] }))
}

#[test]
fn a_stroke_is_a_fork_a_finish_a_way_in_or_a_short_cut() {
    for (stroke, wanted) in [
        ("B3 B2 C2 D2 D3", json!({ "from": 2, "path": ["B2", "C2", "D2"], "to": 4 })),
        ("A3 B3 C2 D3", json!({ "from": 2, "path": ["B2", "C2", "D2"], "to": 4 })),
        ("B3 B2 B1", json!({ "from": 2, "path": ["B2", "B1"] })),
        ("B1 B2 B3 B4", json!({ "path": ["B1", "B2"], "to": 2 })),
        ("F3 F2 E2 E3", json!({ "from": 5, "path": ["E2", "F2"], "to": 6 })),
        ("D3 C3 B3", json!({ "from": 4, "to": 2 })),
    ] {
        let mut design = row();
        design.draw_branch(&places(stroke)).unwrap();
        assert_eq!(file(&design)["branches"], json!([wanted]), "{stroke}");
        assert!(Board::check(&design).board.is_some(), "{stroke}");
    }
    for (stroke, why) in [("A1 B1", "on the track"), ("A3 B3 C3", "over the scenery"), ("F3 F2", "leaves a finish")] {
        assert_says(&row().draw_branch(&places(stroke)).unwrap_err(), why);
    }
}

#[test]
fn the_track_tool_changes_the_way_of_a_branch() {
    for (stroke, wanted) in [
        ("B2 B1 C1 D1 D2", json!({ "from": 2, "path": ["B2", "B1", "C1", "D1", "D2"], "to": 4 })),
        ("D2 E2 E3", json!({ "from": 2, "path": ["B2", "C2", "D2", "E2"], "to": 5 })),
        ("C2 C1", json!({ "from": 2, "path": ["B2", "C2", "C1"] })),
    ] {
        let mut design = row();
        design.draw_branch(&places("B3 B2 C2 D2 D3")).unwrap();
        design.draw_track(&places(stroke)).unwrap();
        assert_eq!((&file(&design)["branches"], design.path), (&json!([wanted]), row().path), "{stroke}");
    }
}

#[test]
fn a_finish_takes_the_place_of_a_loops_laps_for_as_long_as_it_is_there() {
    let mut design = design(json!({ "columns": 5, "rows": 5 }));
    design.set_shape(TrackShape::Ring);
    let ring = design.clone();
    design.draw_branch(&places("C5 C4 C3")).unwrap();
    assert_eq!(design.rules.ends.laps, None);
    design.remove_branch(0);
    assert_eq!(design, ring);
}

#[test]
fn a_lane_is_repeated_round_the_board() {
    // The grid, the players and the lane; then each seat's start, and where each lane ends.
    for (size, players, lane, starts, ends) in [
        ((7, 7), 4, "D7 D6 D5", &[1, 7, 13, 19][..], "D5 E4 D3 C4"),
        ((7, 7), 2, "D7 D6 D5", &[1, 13], "D5 D3"),
        ((11, 9), 4, "F9 F8 F7", &[1, 10, 19, 28], "F7 I5 F3 C5"),
    ] {
        let mut design = design(json!({ "columns": size.0, "rows": size.1, "rules": { "players": players } }));
        design.set_shape(TrackShape::Ring);
        design.draw_branch(&places(lane)).unwrap();
        design.set_lane(0, Some(Seat(0)));
        design.repeat_round(Seat(0)).unwrap();
        let once = design.clone();
        design.repeat_round(Seat(0)).unwrap();
        assert_eq!((&design, file(&design)["rules"]["starts"].clone()), (&once, json!(starts)));
        assert_eq!(Vec::from_iter(design.finishes().filter_map(|cell| design.pos(cell))), places(ends));
        assert!(Board::check(&design).board.is_some());
    }
}

#[test]
fn repeated_lanes_follow_the_number_of_players() {
    let mut design = Starter::Cross.design();
    for (players, starts) in [(3, &[1, 11, 21][..]), (2, &[1, 21]), (4, &[1, 11, 21, 31])] {
        design.set_players(players);
        assert_eq!((file(&design)["rules"]["starts"].clone(), design.branches.len()), (json!(starts), starts.len()));
    }
    assert_eq!(design, Starter::Cross.design());
}

/// Three branches, one of them from another, and on every path each kind of thing that names a cell.
fn tangled() -> Design {
    let goes = |cell: u32| json!([step("go_to", json!({ "cell": cell }))]);
    let rest = json!({
        "columns": 9, "rows": 8, "path": ["A5", "B5", "C5", "D5", "E5", "F5", "G5", "H5", "I5"],
        "branches": [
            { "from": 2, "path": ["B4", "B3", "C3", "D3", "E3", "E4"], "to": 5 },
            { "path": ["D8", "D7", "E7", "F7", "F6"], "to": 6, "seat": 2 },
            { "from": 13, "path": ["D2", "D1", "E1", "F1", "G1"] },
        ],
        "ladders": [{ "from": 3, "to": 23 }], "snakes": [{ "from": 22, "to": 17 }], "coins": [{ "cell": 14 }],
        "captions": [{ "cell": 8, "text": "a" }, { "cell": 12, "text": "b" }, { "cell": 24, "text": "c" }],
        "marks": [{ "name": "A", "cells": [4] }, { "name": "B", "cells": [19] }, { "name": "C", "cells": [21] }],
        "rules": { "starts": [1, 16], "throws": [{ "from": 11 }, { "from": 20 }] },
    });
    design(with_own(&[(7, goes(15)), (10, goes(24)), (18, goes(4))], rest))
}

/// Everything that names cells, by a name of its own, with those cells.
fn things(design: &Design) -> Vec<(String, Vec<Cell>)> {
    let objects = design.objects().map(|object| match object {
        Object::Jump(_, jump) => (object.kind_name(design.names()).to_string(), vec![jump.from, jump.to]),
        _ => (object.kind_name(design.names()).to_string(), vec![object.cell()]),
    });
    let targets = design.own_cards.iter().filter_map(|card| match card.effects[..] {
        [Effect::For(_, Deed::GoTo { cell, .. })] => Some((format!("target of {}", card.name), vec![cell])),
        _ => None,
    });
    let throws = design.rules.throws.iter().zip(1..).map(|(it, nth)| (format!("throw {nth}"), Vec::from_iter(it.from)));
    let captions = design.captions.iter().map(|caption| (caption.text.clone(), vec![caption.cell]));
    let marks = design.marks.iter().map(|mark| (mark.name.clone(), mark.cells.clone()));
    let start = ("start".into(), vec![design.start_of(Seat(1))]);
    objects.chain(targets).chain(throws).chain(captions).chain(marks).chain([start]).collect()
}

#[derive(Clone, Debug)]
enum Change {
    Track(Vec<Pos>),
    Branch(Vec<Pos>),
    RemoveCell(Pos),
    RemoveBranch(usize),
    Reverse(usize),
    Resize(usize, usize),
    CutAndPaste(Pos),
}

fn changes() -> impl Strategy<Value = Change> {
    let pos = || (0..9, 0..8).prop_map(|(column, row)| Pos::new(column, row));
    let stroke = move || {
        (pos(), vec((-1..=1, -1..=1), 0..9)).prop_map(|(first, steps)| {
            steps.into_iter().fold(vec![first], |mut trail, (right, down)| {
                trail.push(Size::new(9, 8).clamp(trail[trail.len() - 1] + Offset { right, down }));
                trail.dedup();
                trail
            })
        })
    };
    prop_oneof![
        4 => stroke().prop_map(Change::Track),
        2 => stroke().prop_map(Change::Branch),
        3 => pos().prop_map(Change::RemoveCell),
        1 => (0..3_usize).prop_map(Change::RemoveBranch),
        1 => (0..3_usize).prop_map(Change::Reverse),
        1 => (7..12_usize, 6..11_usize).prop_map(|(columns, rows)| Change::Resize(columns, rows)),
        1 => pos().prop_map(Change::CutAndPaste),
    ]
}

fn changed(before: &Design, change: &Change) -> Option<Design> {
    let (mut design, branches) = (before.clone(), before.branches.len());
    let on_grid = |trail: &[Pos]| Vec::from_iter(trail.iter().map(|&pos| before.grid().clamp(pos)));
    match *change {
        Change::Track(ref trail) => design.draw_track(&on_grid(trail)).ok()?,
        Change::Branch(ref trail) => design.draw_branch(&on_grid(trail)).map(drop).ok()?,
        Change::RemoveCell(pos) => design.remove_from_track(&[pos]),
        Change::RemoveBranch(index) if index < branches => design.remove_branch(index),
        Change::Reverse(index) if index < branches => design.reverse_branch(index),
        Change::RemoveBranch(_) | Change::Reverse(_) => return None,
        Change::Resize(columns, rows) => design = before.resized(Size::new(columns, rows)).0,
        Change::CutAndPaste(pos) => design.shift(0, &[pos].into(), Offset::default()).ok()?,
    }
    Some(design)
}

#[test]
fn editing_one_path_never_disturbs_another() {
    assert!(Board::check(&tangled()).board.is_some());
    for_all(400, vec(changes(), 1..8), |changes| {
        let mut before = tangled();
        for change in &changes {
            let Some(after) = changed(&before, change) else { continue };
            let lift = Offset { right: 0, down: after.rows as i32 - before.rows as i32 };
            let lifted = |part| Vec::from_iter(before.places_on(part).into_iter().map(|pos| pos + lift));
            let kept = |part: TrackPart| after.track_parts().find(|&other| after.places_on(other) == lifted(part));
            let is_untouched = |cell: &Cell| before.part_with(*cell).and_then(kept).is_some();
            let stays = |old: Cell, new: Cell| before.pos(old).map(|pos| pos + lift) == after.pos(new);
            let now = things(&after);
            for (name, old) in things(&before).into_iter().filter(|(_, cells)| cells.iter().all(is_untouched)) {
                let new = &now.iter().find(|(other, _)| *other == name).unwrap_or_else(|| panic!("{name} is gone")).1;
                assert!(old.len() == new.len() && old.iter().zip(new).all(|(&old, &new)| stays(old, new)), "{name}");
            }
            if !matches!(change, Change::Resize(..)) {
                assert!(before.track_parts().filter(|&part| kept(part).is_none()).count() <= 1, "{change:?}");
            }
            for (index, old) in before.branches.iter().enumerate().filter(|(_, old)| !old.path.is_empty()) {
                let Some(TrackPart::Branch(index)) = kept(TrackPart::Branch(index)) else { continue };
                let new = &after.branches[index];
                // A stroke or a turn may be meant to change where a branch ends, and no branch leaves a finish.
                if let Some((old, new)) = old.from.filter(is_untouched).zip(new.from) {
                    let is_finish_now = before.pos(old).and_then(|pos| after.cell_at(pos + lift));
                    let may_move =
                        matches!(change, Change::Reverse(_)) || is_finish_now.is_some_and(|it| after.is_finish(it));
                    assert!(stays(old, new) || may_move, "{change:?}");
                }
                if let Some((old, new)) = old.to.filter(is_untouched).zip(new.to) {
                    assert!(
                        stays(old, new) || matches!(change, Change::Track(_) | Change::Branch(_) | Change::Reverse(_))
                    );
                }
            }
            let problems = Board::check(&after).problems;
            let faults = ["Branch ", "twice", "outside the grid", "off the board", "cells are"];
            let is_broken =
                |message: &str| faults.iter().any(|it| message.contains(it)) && !message.contains("second lane");
            assert!(after.main_end().0 < 2 || !problems.iter().any(|it| is_broken(&it.to_string())), "{problems:?}");
            if after.main_end().0 >= 2 {
                before = after;
            }
        }
    });
}

#[test]
fn a_branch_that_left_a_removed_one_leaves_where_that_did() {
    let mut design = tangled();
    design.remove_branch(0);
    assert_eq!(Vec::from_iter(design.branches.iter().map(|branch| branch.from)), [None, Some(Cell(2))]);
    design.remove_branch(0);
    assert_eq!(design.rules.starts, []);
}

#[test]
fn a_new_shape_keeps_clear_of_branches() {
    let mut design = row();
    design.draw_branch(&places("C3 C2")).unwrap();
    assert_says(&design.change_shape(TrackShape::Spiral).unwrap_err(), "run over a branch");
    design.change_shape(TrackShape::Ring).unwrap();
    assert_eq!((design.places_on(TrackPart::Branch(0)), design.rules.ends.laps), (places("C2"), None));
}
