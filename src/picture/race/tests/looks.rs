//! Themes, stickers, captions and ways.

use super::shapes;
use crate::{
    engine::{Colour, Photo, Stream, rng_for},
    games::{
        AnyDesign,
        race::{Board, Cell, Design, Face, JumpKind, Scenery, Theme, TrackShape, TrackStyle},
        testing::merged,
    },
    picture::{
        Drawn, Picture, Shape, Text, emoji,
        race::{draw, emblem, jump, room, stickers, themes::pawn_emoji},
    },
    store::shipped,
};
use emath::{Pos2, Rect, pos2};
use rand::RngExt;
use serde_json::json;

fn texts(shapes: &[Shape]) -> impl Iterator<Item = &Text> + Clone {
    shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None })
}

fn on_road(fields: serde_json::Value) -> Design {
    let mut design = shapes(merged(json!({ "columns": 9, "rows": 7 }), fields)).0;
    design.set_shape(TrackShape::Road);
    design
}

#[test]
fn every_emoji_of_a_theme_a_scenery_or_a_shipped_race_has_a_picture() {
    let of_themes =
        Theme::ALL.into_iter().flat_map(|it| emblem(it).into_iter().chain(pawn_emoji(it).into_iter().flatten()));
    let of_sceneries = Scenery::ALL.into_iter().flat_map(|(scenery, _)| stickers::emoji_of(scenery));
    let mut all = Vec::from_iter(of_themes.chain(of_sceneries).map(String::from));
    for (design, _) in shipped::all() {
        let AnyDesign::Race(design) = design else { continue };
        all.extend(
            design
                .stickers
                .into_iter()
                .filter_map(|it| if let Face::Emoji(emoji) = it.face { Some(emoji) } else { None }),
        );
    }
    all.retain(|text| emoji::find(text).is_none());
    assert_eq!(all, [""; 0]);
    for (theme, kind) in Theme::ALL.into_iter().flat_map(|theme| [(theme, JumpKind::Ladder), (theme, JumpKind::Snake)])
    {
        let mut picture = Picture::default();
        jump(&mut picture, Some(theme), kind, pos2(1.0, 4.0), pos2(3.0, 1.0));
        assert!(
            picture.shapes.iter().flat_map(Shape::parts).all(|shape| !matches!(shape, Shape::Text(_))),
            "{theme:?}"
        );
    }
}

#[test]
fn captions_share_a_size_break_at_hyphens_and_keep_off_the_arrows() {
    let words = ["Hi", "Wins the egg-and-spoon race", "Meets Grandma at a dance"];
    for style in ["squares", "road", "stones"] {
        let captions =
            Vec::from_iter(words.iter().zip([8, 9, 10]).map(|(text, cell)| json!({ "cell": cell, "text": text })));
        let design = on_road(json!({ "track_style": style, "captions": captions }));
        let shapes = draw(&design, &[], |_| None).shapes;
        let lines = Vec::from_iter(texts(&shapes).filter(|text| !text.bold));
        assert!(lines.len() > 4 && lines.iter().all(|line| line.size == lines[0].size), "{style}");
        assert!(lines.iter().any(|line| line.text.ends_with('-')), "{style}");
        let is_inside =
            |line: &&Text| (8..=10).any(|cell| room(&design, Cell(cell)).shrink(0.085).contains_rect(line.footprint()));
        assert!(lines.iter().all(is_inside), "{style}");
    }
}

#[test]
fn a_way_leads_into_its_cell_and_touches_no_word() {
    let cards = (2..39).filter(|&cell| cell != 4).map(|cell| json!({ "cell": cell, "card": "fire" }));
    let cards = Vec::from_iter(cards.chain([json!({ "cell": 4, "card": "own", "name": "Go" })]));
    for (to, is_grid) in [(1, false), (24, false), (39, false), (1, true), (24, true), (63, true)] {
        let fields = json!({
            "title": "A long way round", "columns": 9, "rows": 7, "cards": cards,
            "own_cards": [{ "name": "Go", "colour": "#010203", "do": [{ "effect": "go_to", "cell": to }] }],
            "stickers": [{ "text": "In the way", "x": 3.5, "y": 5.5, "width": 3, "height": 0.8, "over": true }],
        });
        let design = if is_grid { shapes(fields).0 } else { on_road(fields) };
        let (shapes, colour) = (draw(&design, &[], |_| None).shapes, Colour::hex(0x010203));
        let is_way = |shape: &&Shape| matches!(shape, Shape::Circle { fill, .. } | Shape::Polygon { fill, .. } if *fill == colour);
        let marks = Vec::from_iter(shapes.iter().filter(is_way).map(|shape| shape.bounds()));
        let (head, dots) = marks.split_last().unwrap();
        assert!(room(&design, Cell(to)).contains(head.center()), "to {to}: {head:?}");
        assert!(dots.iter().any(|dot| room(&design, Cell(4)).expand(0.1).contains(dot.center())), "to {to}");
        let touches = |mark: &Rect| {
            texts(&shapes).any(|text| text.footprint().distance_to_pos(mark.center()) < mark.width() / 2.0)
        };
        assert!(!marks.iter().any(touches), "to {to}");
    }
}

#[test]
fn scenery_keeps_off_the_track_and_is_never_larger_than_a_photo() {
    for theme in Theme::ALL.into_iter().filter(|&theme| theme != Theme::Plain) {
        let mut design = Design { theme: Some(theme), ..on_road(json!({ "title": "Trip" })) };
        design.set_shape(TrackShape::Ring);
        let things = |design: &Design| {
            let all = stickers::all(design).into_iter().filter(|it| it.is_scenery && !it.face.is_patch());
            Vec::from_iter(all.map(|sticker| sticker.place.rect()))
        };
        assert!(things(&design).iter().all(|thing| design.space_at(thing.center()).is_none()));
        assert!(things(&design).iter().any(|thing| thing.width() > 1.0), "{theme:?}");
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::RgbImage::new(4, 4).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        design.fill_cells(&[Cell(2)], vec![Photo::import(bytes.get_ref(), 4).unwrap()]).unwrap();
        assert!(!things(&design).is_empty() && things(&design).iter().all(|thing| thing.width() <= 0.81));
    }
}

#[test]
fn the_title_and_the_scenery_look_the_same_once_they_are_the_designers_own() {
    let design = on_road(
        json!({ "title": "Trip", "theme": "castle", "stickers": [{ "emoji": "🎈", "x": 1, "y": 1, "width": 1 }] }),
    );
    let drawn = |design: &Design| Vec::from_iter(stickers::in_layers(design).into_iter().map(|(_, sticker)| sticker));
    for (index, sticker) in stickers::all(&design).into_iter().enumerate() {
        let mut own = design.clone();
        let index = stickers::adopt(&mut own, index).unwrap();
        assert_eq!((&own.stickers[index], drawn(&own)), (&sticker, drawn(&design)));
    }
}

#[test]
fn the_board_grows_round_a_sticker_and_cuts_a_patch_off() {
    let bounds = |sticker| {
        Board::bounds(&on_road(json!({ "stickers": [merged(json!({ "x": -2, "y": 3, "width": 2 }), sticker)] })), 0)
    };
    assert!(bounds(json!({ "emoji": "🎈" })).left() < -3.0);
    assert_eq!(bounds(json!({ "shape": "oval" })).left(), -0.2);
}

#[test]
fn cells_that_lie_anywhere_are_drawn_in_every_style_with_no_wild_point() {
    let mut rng = rng_for(1, Stream::Search, 0);
    for (round, style) in (0..40).zip(TrackStyle::ALL.into_iter().cycle()) {
        let mut design = Design { track_style: Some(style), ..on_road(json!({ "ladders": [{ "from": 2, "to": 3 }] })) };
        // On so coarse a lattice, many coincide or double back.
        for cell in design.cells() {
            let at = Pos2::new(rng.random_range(3..6) as f32, rng.random_range(3..5) as f32);
            design.set_space(cell, at, rng.random_range(0.4..2.0));
        }
        let within = Board::bounds(&design, 0).expand(4.0);
        for shape in draw(&design, &[], |_| None).shapes {
            if let Shape::Polygon { points, .. } | Shape::Line { points, .. } = shape {
                assert!(points.iter().all(|&point| within.contains(point)), "round {round}: {points:?}");
            }
        }
    }
}
