//! Edits to the track, and to things that are known by name.

use super::{
    design,
    scripts::{step, with_own},
};
use crate::{
    engine::{Designed, Editable, Offset, Pos, Size},
    games::{
        race::{Board, Card, Cell, Design, Named, ReadyThrow, Starter, TrackShape},
        testing,
    },
};
use serde_json::{Value, json};

pub fn places(names: &str) -> Vec<Pos> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn track(design: &Design) -> String {
    Vec::from_iter(design.cells().map(|cell| design.pos(cell).unwrap().to_string())).join(" ")
}

pub fn file(design: &Design) -> Value {
    serde_json::to_value(design).unwrap()
}

#[test]
fn shapes_start_at_the_bottom_left() {
    for (shape, wanted) in [
        (TrackShape::Spiral, "A3 B3 C3 C2 C1 B1 A1 A2 B2"),
        (TrackShape::Ring, "A3 B3 C3 C2 C1 B1 A1 A2"),
        (TrackShape::Road, "A3 B3 C3 C2 C1 B1 A1"),
    ] {
        let mut design = design(json!({ "columns": 3, "rows": 3 }));
        design.set_shape(shape);
        assert_eq!((track(&design).as_str(), Board::check(&design).problems), (wanted, vec![]));
    }
}

#[test]
fn strokes_draw_lengthen_reroute_and_close_the_track() {
    let row = json!({ "columns": 5, "rows": 4, "path": ["A2", "B2", "C2", "D2"] });
    for (fields, stroke, wanted, is_loop) in [
        (json!({}), "A1 B1 C1 B1 C2", "A1 B1 C1 C2", false),
        (json!({}), "A1 B1 B2 A2 A1", "A1 B1 B2 A2", true),
        (row.clone(), "D2 E2 E3", "A2 B2 C2 D2 E2 E3", false),
        (row.clone(), "B2 B1 C1 D1 D2", "A2 B2 B1 C1 D1 D2", false),
        (row.clone(), "C2 C3 B3 B2", "A2 B2 B3 C3 C2 D2", false),
        (row.clone(), "B2 B3 B4", "A2 B2 B3 B4", false),
        (row.clone(), "A1", "A2 A1 B2 C2 D2", false),
        (row, "D2 D3 C3 B3 A3 A2", "A2 B2 C2 D2 D3 C3 B3 A3", true),
    ] {
        let mut design = design(fields);
        design.draw_track(&places(stroke)).unwrap();
        assert_eq!((track(&design).as_str(), design.rules.is_loop), (wanted, is_loop), "{stroke}");
    }
}

#[test]
fn things_stay_where_they_are_drawn_as_cells_come_and_go() {
    let rest = json!({
        "path": ["A2", "B2", "C2", "D2", "E2", "E3"], "captions": [{ "cell": 5, "text": "Hi" }],
        "marks": [{ "name": "Red", "cells": [2, 4] }], "rules": { "throws": [{ "from": 5 }] },
    });
    let mut design = design(with_own(&[(3, json!([step("go_to", json!({ "cell": 4 }))]))], rest));
    let cells = |design: &Design| {
        let file = file(design);
        let (target, from) = (&file["own_cards"][0]["do"][0]["cell"], &file["rules"]["throws"][0]["from"]);
        json!([file["cards"][0]["cell"], target, file["captions"][0]["cell"], file["marks"][0]["cells"], from])
    };
    design.draw_track(&places("A1")).unwrap();
    assert_eq!(cells(&design), json!([4, 5, 6, [3, 5], 6]));
    design.remove_from_track(&places("D2"));
    assert_eq!(cells(&design), json!([4, 5, 5, [3], 5]));
    let (narrow, lost) = design.resized(Size::new(4, 4));
    assert_eq!(
        (track(&narrow).as_str(), Vec::from_iter(lost.iter().map(ToString::to_string))),
        ("A2 A1 B2 C2", vec!["2 cells of the track".into(), "caption on 5".into()])
    );
}

#[test]
fn marks_repeat_from_the_cell_after_the_start() {
    let mut design = design(json!({ "columns": 9, "rows": 1, "marks": [{ "name": "A" }, { "name": "B" }] }));
    design.repeat_marks(1);
    assert_eq!([&design.marks[0].cells[..], &design.marks[1].cells], [[2, 6].map(Cell), [4, 8].map(Cell)]);
}

fn tangled() -> Design {
    let waits =
        json!([step("wait", json!({ "until": "card", "names": ["C21"] })), step("next", json!({ "mark": "Red" }))]);
    let cards = [(4, json!([step("draw", json!({ "deck": "D" }))])), (21, waits), (22, json!([]))];
    let decks = json!([{ "name": "D", "cards": { "C21": 2 } }]);
    design(with_own(
        &cards,
        json!({ "decks": decks, "marks": [{ "name": "Red", "cells": [9] }], "rules": { "deck": "D" } }),
    ))
}

#[test]
fn renaming_follows_through() {
    for (kind, old) in [(Named::Card, "C4"), (Named::Card, "C21"), (Named::Deck, "D"), (Named::Mark, "Red")] {
        let mut design = tangled();
        design.rename(kind, old, "New");
        assert_eq!(file(&design).to_string(), file(&tangled()).to_string().replace(&format!("\"{old}\""), "\"New\""));
    }
}

#[test]
fn deleting_says_where_and_leaves_no_mention() {
    for (kind, name, uses) in [
        (Named::Card, "C4", &["on cell 4"][..]),
        (Named::Card, "C21", &["in the deck “D”", "by the card “C21”"]),
        (Named::Deck, "D", &["in place of the dice", "by the card “C4”"]),
        (Named::Mark, "Red", &["by the card “C21”"]),
    ] {
        let mut design = tangled();
        assert_eq!(Vec::from_iter(design.uses(kind, name).iter().map(ToString::to_string)), uses);
        design.delete(kind, name);
        assert!(!file(&design).to_string().contains(&format!("\"{name}\"")), "{name}");
    }
}

#[test]
fn a_pasted_card_brings_what_it_needs_and_keeps_clear_of_its_namesake() {
    let (source, mut target) = (tangled(), design(with_own(&[(4, json!([]))], json!({}))));
    let clip = source.copy(0, &source.pos(Cell(4)).into_iter().collect());
    for right in [-1, -2] {
        target.paste(0, &clip, Offset { right, down: 0 }).unwrap();
    }
    let names: Vec<_> = target.own_cards.iter().map(|card| card.name.as_str()).collect();
    assert_eq!((names, &target.cards[0].card), (vec!["C4", "C4 2", "C21"], &Card::Own("C4 2".into())));
    assert_eq!((&target.decks, target.marks.len()), (&source.decks, 1));
    assert!(Board::check(&target).board.is_some());
}

fn straight() -> Design {
    design(json!({
        "columns": 6, "rows": 4, "path": ["A3", "B3", "C3", "D3", "E3", "F3"],
        "coins": [{ "cell": 3 }], "captions": [{ "cell": 4, "text": "Well" }], "ladders": [{ "from": 2, "to": 6 }],
    }))
}

#[test]
fn a_new_way_takes_over_what_lay_on_the_old() {
    // The stroke; and the cells of the coins, the caption and the ladder's top.
    for (stroke, wanted) in
        [("B3 B2 C2 D2 E2 E3", [3, 4, 8]), ("E3 E2 D2 C2 B2 B3", [3, 4, 8]), ("B3 B2 B1 C1", [3, 4, 5])]
    {
        let mut design = straight();
        design.draw_track(&places(stroke)).unwrap();
        assert_eq!([design.coins[0].cell, design.captions[0].cell, design.ladders[0].to], wanted.map(Cell), "{stroke}");
        assert!(Board::check(&design).board.is_some());
    }
    let refusal = straight().draw_track(&places("B3 B2 B1")).unwrap_err().to_string();
    assert_eq!(refusal, "This way has no room for: caption on 4. Draw it longer, or erase things first.");
}

#[test]
fn a_starter_can_take_any_fair_size() {
    for before in Starter::ALL.map(Starter::design) {
        let Some(shape) = before.shape() else { continue };
        for (columns, rows) in (4..13).flat_map(|columns| (4..10).map(move |rows| (columns, rows))) {
            let (after, lost) = before.reshaped(shape, Size::new(columns, rows));
            let found = (Board::check(&after).problems, lost, after.cards.len());
            assert_eq!(found, (Vec::new(), Vec::new(), before.cards.len()), "{shape:?} {columns} x {rows}");
            let marked: usize = after.marks.iter().map(|mark| mark.cells.len()).sum();
            assert_eq!(marked, if before.marks.is_empty() { 0 } else { after.last_cell().index() - 1 });
        }
    }
}

#[test]
fn a_six_to_start_does_what_a_six_does_elsewhere() {
    use ReadyThrow::*;
    // The dice, the ticks in their order, the first throw; and then the first player's cell and who is to act.
    for (dice, ticks, throw, wanted) in [
        (1, &[SixAgain, SixToStart][..], "roll 6", (7, 0)),
        (1, &[SixToStart, SixAgain], "roll 6", (7, 0)),
        (1, &[SixToStart, SixAgain], "roll 5", (1, 1)),
        (1, &[SixAgain, SixToStart, SixAgain], "roll 6", (7, 1)),
        (1, &[SixToStart, SixAgain, SixToStart], "roll 5", (6, 1)),
        (2, &[SixToStart, DoublesAgain], "roll 6 6", (13, 0)),
        (2, &[SixToStart, DoublesAgain], "roll 2 6", (9, 1)),
    ] {
        let mut design = design(json!({ "rules": { "dice": dice, "recharge_every": 0 } }));
        for &tick in ticks {
            let before = ReadyThrow::ALL.map(|ready| ready.throws(&design));
            design.set_ready_throw(tick, !tick.is_on(&design));
            design.refit_ready_throws(before);
        }
        let game = testing::play::<Board>(&design, throw);
        let state = testing::summary(&game);
        let found = (state["players"][0]["cell"].as_u64().unwrap(), game.status().to_act().unwrap().index());
        assert_eq!(found, wanted, "{ticks:?} {throw}");
    }
}
