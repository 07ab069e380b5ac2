mod looks;

use super::{Yards, decks::symbol_ground, draw, pawn, spot};
use crate::{
    engine::Colour,
    games::{
        race::{Board, Cell, Design, cards::OwnCard},
        testing::{design_text, merged},
    },
    language::{Language, say},
    picture::{Art, Drawn, Ink, Shape, Text},
};
use emath::{Pos2, Rect, Vec2};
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
        let labels = shapes.iter().filter(|shape| matches!(shape, Shape::Rect { radius: 0.05, .. })).map(Shape::bounds);
        let rails = shapes
            .iter()
            .filter_map(|shape| if let Shape::Line { points, width: 0.085, .. } = shape { Some(points) } else { None });
        let ends: Vec<_> = rails.flatten().map(|&end| Rect::from_center_size(end, Vec2::splat(0.04))).collect();
        assert!(labels.clone().count() >= 2 && ends.len() == 4 * ladders.len());
        assert!(ends.iter().all(|&end| !labels.clone().any(|label| label.intersects(end))), "{ladders:?}");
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

fn cross(players: u32) -> Design {
    let path = "A3 B3 C3 C2 C1 D1 E1 E2 E3 F3 G3 G4 G5 F5 E5 E6 E7 D7 C7 C6 C5 B5 A5 A4".split(' ');
    let lanes = json!([{ "from": 24, "path": ["B4"], "seat": 1 }, { "from": 6, "path": ["D2"], "seat": 2 }]);
    let rules = json!({ "players": players, "pawns": 4, "loop": true, "start": "off_board", "starts": [1, 7, 13, 19] });
    shapes(json!({ "columns": 7, "rows": 7, "path": Vec::from_iter(path), "branches": lanes, "rules": rules })).0
}

#[test]
fn each_seat_waits_in_the_corner_by_its_start() {
    let yards = Vec::from_iter(Yards::new(&cross(4), 0).all().map(|(_, yard)| (yard.min, yard.size())));
    assert_eq!(yards, [(0.0, 0.0), (5.0, 0.0), (5.0, 5.0), (0.0, 5.0)].map(|at| (at.into(), Vec2::splat(2.0))));
}

#[test]
fn yards_are_in_the_picture_and_cover_neither_a_cell_nor_each_other() {
    let grid = |side: u32, rules: Value| {
        shapes(json!({ "columns": side, "rows": side, "rules": merged(json!({ "start": "off_board" }), rules) })).0
    };
    let rows = [
        (cross(4), 4),
        (grid(10, json!({ "pawns": 2, "players": 2 })), 8),
        (grid(3, json!({ "pawns": 8, "players": 8, "starts": [1, 2, 3, 4, 5, 6, 7, 8] })), 8),
        (grid(5, json!({ "players": 3, "starts": [13, 1, 13] })), 3),
    ];
    for (design, seated) in rows {
        let yards = Yards::new(&design, seated);
        assert_eq!(yards.all().count(), seated);
        for (seat, yard) in yards.all().map(|(seat, yard)| (seat, yard.shrink(0.01))) {
            assert!(Board::bounds(&design, 0).contains_rect(yard));
            assert!(design.cells().all(|cell| !yard.contains(spot(&design, cell))));
            assert!(yards.all().all(|(other, rect)| other == seat || !rect.intersects(yard)));
            let (places, _) = yards.places(seat).unwrap();
            assert!(places.len() == design.rules.pawns as usize && places.iter().all(|&at| yard.contains(at)));
        }
    }
}

#[test]
fn a_lane_has_the_colour_of_whoever_sits_in_its_seat() {
    let design = cross(2);
    let has_colour_of = |pieces: &[u8], piece| {
        let colour = pawn(&design, piece).colour.lighter(0.35);
        let is_it = |shape: &Shape| matches!(shape, Shape::Rect { rect, fill, .. } if *fill == colour && rect.contains(spot(&design, Cell(26))));
        draw(&design, pieces, |_| None).shapes.iter().any(is_it)
    };
    assert_eq!([has_colour_of(&[], 1), has_colour_of(&[0, 5], 1), has_colour_of(&[0, 5], 5)], [true, false, true]);
}

fn emojis(shapes: &[Shape], wanted: &str) -> Vec<Pos2> {
    let place = |shape: &Shape| match shape {
        Shape::Image { art: Art::Emoji(emoji), rect, opacity: 1.0, .. } if emoji.emoji == wanted => Some(rect.center()),
        _ => None,
    };
    shapes.iter().filter_map(place).collect()
}

#[test]
fn a_gate_shows_what_it_needs() {
    let when = json!([{ "token": "Key", "at_least": 1 }, { "of": "throw", "at_least": 4 }]);
    let (_, shapes) = shapes(json!({
        "tokens": [{ "name": "Key", "emoji": "🔑" }], "branches": [{ "from": 2, "to": 30, "when": when }],
    }));
    assert_eq!(["🔑", "🎲"].map(|emoji| emojis(&shapes, emoji).len()), [1, 1]);
    assert!(shapes.iter().any(|shape| matches!(shape, Shape::Text(text) if text.text == "4+")));
}

#[test]
fn an_export_shows_piles_and_figures_as_the_game_starts_and_a_printed_board_leaves_them_bare() {
    let tokens = json!([
        { "name": "Plums", "emoji": "🍑", "shared": true, "start": 5, "pile": "B2" },
        { "name": "Fox", "emoji": "🦊", "shared": true, "start": 1, "trail": ["E1", "E2", "E3"] },
    ]);
    let (design, _) = shapes(json!({ "columns": 5, "rows": 3, "tokens": tokens, "rules": { "pawns": 0 } }));
    let (shown, printed) = (Board::draw(&design, 0).shapes, Board::draw_for_print(&design, 0, Ink::Full).shapes);
    assert_eq!((emojis(&shown, "🍑").len(), emojis(&shown, "🦊")), (5, vec![Pos2::new(4.5, 1.5)]));
    assert!(["🍑", "🦊", "🏁"].iter().all(|emoji| emojis(&printed, emoji).is_empty()));
}

fn texts(shapes: &[Shape]) -> impl Iterator<Item = &Text> {
    shapes
        .iter()
        .flat_map(Shape::parts)
        .filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None })
}

#[test]
fn where_ways_would_be_too_many_every_card_names_its_cell() {
    for (count, labels) in [(32, 0), (33, 33)] {
        let cards = Vec::from_iter((2..2 + count).map(|cell| json!({ "cell": cell, "card": "own", "name": "Go" })));
        let go = json!([{ "name": "Go", "do": [{ "effect": "go_to", "cell": 35 }] }]);
        let (_, shapes) = shapes(json!({ "columns": 6, "rows": 6, "cards": cards, "own_cards": go }));
        assert_eq!(texts(&shapes).filter(|text| text.text == "→35").count(), labels);
    }
}

#[test]
fn the_word_on_a_round_finish_stays_inside_it() {
    for language in Language::all() {
        let fields = json!({ "language": language.tag(), "path": ["A1", "B1", "C1"], "track_style": "stones" });
        let (design, shapes) = shapes(fields);
        let word = texts(&shapes).find(|text| text.text == say!(language, "board-finish")).unwrap();
        let corner = word.at + Vec2::new(word.width() / 2.0, word.size * 0.36);
        assert!(corner.distance(spot(&design, Cell(3))) < 0.44, "{language:?}");
    }
}
