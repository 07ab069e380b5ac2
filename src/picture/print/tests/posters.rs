//! A poster has nothing on it but the board.

use super::{Kit, Paper, Setup, design, names, only, shipped, words};
use crate::{
    games::{AnyDesign, race},
    picture::{
        Drawn, Part, Shape,
        page::Page,
        print::{Making, Poster, PosterSize, poster::BadSize, tiles::OVERLAP},
    },
};
use emath::{Rect, Vec2, vec2};
use serde_json::json;

fn poster(design: &AnyDesign, size: &str, making: Making) -> Kit {
    let mut setup = Setup::default();
    setup.poster = Some(Poster { size: size.parse().unwrap(), making });
    Kit::new(design, setup)
}

fn texts(page: &Page, layer: usize) -> impl Iterator<Item = Rect> {
    let shapes = page.layers[layer].picture.shapes.iter();
    shapes.flat_map(Shape::words)
}

/// What is left to see of each sheet's part of the board, in the board's units.
fn seen(kit: &Kit) -> Vec<Rect> {
    let whole = kit.pages.iter().fold(Rect::NOTHING, |whole, page| whole.union(page.layers[0].source));
    let half = OVERLAP / 2.0 / kit.cell_mm;
    let less_overlap = |mut part: Rect| {
        for axis in 0..2 {
            part.min[axis] += if part.min[axis] > whole.min[axis] + 0.001 { half } else { 0.0 };
            part.max[axis] -= if part.max[axis] < whole.max[axis] - 0.001 { half } else { 0.0 };
        }
        part
    };
    kit.pages.iter().map(|page| less_overlap(page.layers[0].source)).collect()
}

#[test]
fn sizes_are_read_by_name_or_by_their_sides() {
    let size = |shorter, longer| Ok(PosterSize { shorter, longer });
    let cases = [
        ("a1", size(594, 841)),
        ("700 x 500", size(500, 700)),
        ("600x600", Err(BadSize::OutOfRange)),
        ("100x99999", Err(BadSize::OutOfRange)),
        ("a0", Err(BadSize::Unreadable)),
    ];
    for (text, wanted) in cases {
        assert_eq!(text.parse(), wanted, "{text}");
    }
}

#[test]
fn one_sheet_is_turned_to_suit_the_board_and_holds_nothing_else() {
    for (columns, rows, size) in [(12, 6, vec2(841.0, 594.0)), (5, 12, vec2(594.0, 841.0))] {
        let kit = poster(&design("race", json!({ "columns": columns, "rows": rows })), "a1", Making::OneSheet);
        let [Page { size: sheet, layers, .. }] = &kit.pages[..] else { panic!("{:?}", names(&kit)) };
        assert_eq!((*sheet, layers.len()), (size, 1));
        assert!(((size - layers[0].target.size()).min_elem() - 20.0).abs() < 0.01);
        assert!(layers[0].target.center().distance((size / 2.0).to_pos2()) < 0.01);
    }
}

#[test]
fn a_print_shop_gets_bleed_and_marks_that_are_cut_off() {
    let kit = poster(&shipped("Nile Run"), "500x700", Making::PrintShop);
    let (page, trim) = (&kit.pages[0], kit.pages[0].trim.unwrap());
    assert_eq!((kit.pages.len(), trim.size()), (1, vec2(700.0, 500.0)));
    let (ground, marks) = page.layers[0].picture.shapes.split_first().unwrap();
    assert_eq!(ground.bounds(), trim.expand(3.0));
    let lines = Vec::from_iter(marks.iter().filter(|shape| matches!(shape, Shape::Line { .. })).map(Shape::bounds));
    assert_eq!(lines.len(), 8);
    assert!(lines.into_iter().chain(texts(page, 0)).all(|mark| !mark.intersects(ground.bounds())));
    assert!(trim.shrink(9.0).contains_rect(page.layers[1].target));
    let pdf = String::from_utf8_lossy(&kit.pdf().unwrap()).into_owned();
    // The trim begins 13 mm in, and the bleed 10 mm.
    assert!(pdf.contains("/TrimBox [36.85") && pdf.contains("/BleedBox [28.34"));
}

#[test]
fn tiles_hold_the_whole_board_once_and_no_seam_cuts_a_word() {
    let captions =
        Vec::from_iter((2..48).map(|cell| json!({ "cell": cell, "text": "Off to sea with the whole family" })));
    let life = design("race", json!({ "columns": 8, "rows": 6, "captions": captions }));
    for design in [life, shipped("Nile Run"), shipped("Harbour Towns"), shipped("Snakes and Ladders")] {
        let in_kit = |across| {
            let mut setup = only(Part::Board, 1);
            (setup.across, setup.paper) = (across, Paper::Letter);
            Kit::new(&design, setup)
        };
        let AnyDesign::Race(race) = &design else { unreachable!() };
        let bounds = race::Board::bounds_for_print(race, 0);
        for kit in [in_kit(2), in_kit(3), poster(&design, "a2", Making::Tiles)] {
            let (parts, at) = (seen(&kit), format!("{} on {}", design.title(), kit.pages.len()));
            assert!(
                parts.len() >= 3 && (parts.iter().map(Rect::area).sum::<f32>() - bounds.area()).abs() < 0.01,
                "{at}"
            );
            let is_whole = |word: &Rect| parts.iter().any(|part| part.contains_rect(word.intersect(bounds)));
            // No seam can go round a title that spans the middle of its board.
            let cut = texts(&kit.pages[0], 0).filter(|word| word.width() < 3.0 && !is_whole(word));
            assert_eq!(cut.count(), 0, "{at}");
        }
    }
}

#[test]
fn what_helps_to_join_the_tiles_is_cut_off_or_covered() {
    let kit = poster(&shipped("Nile Run"), "a2", Making::Tiles);
    let parts = seen(&kit);
    let whole = parts.iter().copied().fold(Rect::NOTHING, Rect::union);
    for (page, part) in kit.pages.iter().zip(parts) {
        let [board, marks] = &page.layers[..] else { panic!("the board and the marks") };
        // The sheets at the poster's edge keep their margins.
        let outer = |is_outer: [bool; 2]| Vec2::from(is_outer.map(|is_outer| if is_outer { 100.0 } else { 0.0 }));
        let before = outer([0, 1].map(|axis| part.min[axis] < whole.min[axis] + 0.001));
        let after = outer([0, 1].map(|axis| part.max[axis] > whole.max[axis] - 0.001));
        let kept = Rect::from_min_max(part.min - before, part.max + after);
        let kept = emath::RectTransform::from_to(board.source, board.target).transform_rect(kept).shrink(0.2);
        let drawn = marks.picture.shapes.iter().filter(|shape| !matches!(shape, Shape::Text(_))).map(Shape::bounds);
        assert_eq!(drawn.chain(texts(page, 1)).filter(|mark| mark.intersects(kept)).count(), 0, "{}", page.name);
        assert!(words(marks).iter().any(|text| text.starts_with(&page.name)));
    }
}
