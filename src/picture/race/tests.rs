use super::{decks::symbol_ground, draw, spot};
use crate::{
    engine::Colour,
    games::{
        race::{Cell, Design, cards::OwnCard},
        testing::design_text,
    },
    picture::Shape,
};
use emath::{Rect, Vec2};
use serde_json::{Value, json};

fn shapes(fields: Value) -> (Design, Vec<Shape>) {
    let design: Design = serde_json::from_str(&design_text("race", fields)).unwrap();
    let shapes = draw(&design, &[], |_| None).shapes;
    (design, shapes)
}

#[test]
fn no_caption_hides_the_end_of_a_ladder() {
    let captions = Vec::from_iter((1..=25).map(|cell| json!({ "cell": cell, "text": "Hop three times" })));
    // Upright, slanting, level, and two that meet in one cell.
    let cases: [&[(u32, u32)]; 4] = [&[(3, 18)], &[(6, 15)], &[(11, 14)], &[(2, 12), (12, 24)]];
    for ladders in cases {
        let jumps = Vec::from_iter(ladders.iter().map(|(from, to)| json!({ "from": from, "to": to })));
        let (_, shapes) = shapes(json!({ "columns": 5, "rows": 5, "ladders": jumps, "captions": captions }));
        let labels = shapes.iter().filter(|shape| matches!(shape, Shape::Rect { radius: 0.06, .. })).map(Shape::bounds);
        let rails = shapes
            .iter()
            .filter_map(|shape| if let Shape::Line { points, width: 0.085, .. } = shape { Some(points) } else { None });
        let ends: Vec<_> = rails.flatten().map(|&end| Rect::from_center_size(end, Vec2::splat(0.04))).collect();
        assert_eq!((labels.clone().count(), ends.len()), (25, 4 * ladders.len()));
        assert!(ends.iter().all(|&end| !labels.clone().any(|label| label.intersects(end))), "{ladders:?}");
    }
}

#[test]
fn an_arrow_ends_well_inside_its_cell_and_over_any_card_there() {
    for (to, reach) in [(9, 0.1), (14, 0.3)] {
        let (design, shapes) = shapes(json!({
            "columns": 5, "rows": 5,
            "own_cards": [{ "name": "Go", "do": [{ "effect": "go_to", "cell": to }] }],
            "cards": [{ "cell": 2, "card": "own", "name": "Go" }, { "cell": 14, "card": "fire" }],
        }));
        let last = shapes.iter().rfind(|shape| !matches!(shape, Shape::Text(_)));
        let Some(Shape::Polygon { points, .. }) = last else { panic!("the head is not on top: {last:?}") };
        assert!(points[0].distance(spot(&design, Cell(to))) < reach);
    }
}

#[test]
fn a_white_emoji_gets_a_dark_ground() {
    let ink = |emoji| symbol_ground(&OwnCard::new("", emoji, []), Colour::hex(0x2f8a4e)).ink();
    assert_eq!(["🪿", "☁", "🐸", "7"].map(ink), [Colour::WHITE, Colour::WHITE, Colour::INK, Colour::INK]);
}

#[test]
fn a_ladder_to_the_finish_covers_neither_the_cup_nor_a_word() {
    let (design, shapes) = shapes(json!({ "columns": 5, "rows": 5, "ladders": [{ "from": 15, "to": 25 }] }));
    let cup = Rect::from_center_size(spot(&design, Cell(25)), Vec2::splat(0.44));
    for shape in &shapes {
        match shape {
            Shape::Line { points, .. } => assert!(points.iter().all(|&point| !cup.contains(point))),
            Shape::Text(text) => assert_ne!(text.text, "FINISH"),
            _ => {}
        }
    }
}

#[test]
fn a_head_start_is_flagged_with_the_numbers_of_those_who_have_it() {
    let handicaps = json!([{}, { "cells": 6 }, { "cells": 8 }, { "cells": 6 }, { "cells": 9 }]);
    let (design, shapes) = shapes(json!({ "columns": 5, "rows": 5, "rules": { "handicaps": handicaps } }));
    let on = |cell| {
        let square = Rect::from_center_size(spot(&design, Cell(cell)), Vec2::splat(1.0));
        let texts = shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None });
        Vec::from_iter(texts.filter(|text| square.contains(text.at)).map(|text| text.text.as_str())).join(" ")
    };
    // There is no fifth player.
    assert_eq!([7, 8, 9, 10].map(on), ["7 2 4", "8", "9 3", "10"]);
}
