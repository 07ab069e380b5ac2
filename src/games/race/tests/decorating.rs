//! Captions from a list, the looks of cells, and tracks that are laid freehand.

use crate::{
    engine::{Cells, Colour, Designed, Editable, Offset, Photo, Size},
    games::{
        race::{Board, Cell, Design, Face, Jump, PictureSlot, Sticker},
        testing::{act, design_text, log, merged, start, summary},
    },
};
use emath::{Rect, Vec2, pos2};
use serde_json::{Value, json};

fn parsed(fields: Value) -> Result<Design, serde_json::Error> {
    serde_json::from_str(&design_text("race", fields))
}

fn photo() -> Photo {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(28, 20).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    Photo::import(bytes.get_ref(), 100).unwrap()
}

#[test]
fn a_list_becomes_captions_without_its_own_numbers() {
    type Captions<'a> = &'a [(u32, &'a str)];
    let cases: [(&str, bool, Captions<'_>); 5] = [
        ("1. Born\r\n2. School\n\n3) Wed ", false, &[(2, "Born"), (3, "School"), (4, "Wed")]),
        ("- Born\n• School", false, &[(2, "Born"), (3, "School")]),
        ("1946. Born\n1951\tSchool", false, &[(2, "1946. Born"), (3, "1951 School")]),
        ("-5 degrees\n- Cold", false, &[(2, "-5 degrees"), (3, "- Cold")]),
        ("Born\nWed\nEighty", true, &[(2, "Born"), (5, "Wed"), (9, "Eighty")]),
    ];
    for (list, is_spread, expected) in cases {
        let mut design = parsed(json!({ "columns": 3, "rows": 3 })).unwrap();
        design.write_captions(list, Cell(2), is_spread).unwrap();
        assert_eq!(Vec::from_iter(design.captions.iter().map(|it| (it.cell.0, it.text.as_str()))), expected);
    }
    let mut design = parsed(json!({ "columns": 3, "rows": 3 })).unwrap();
    let refusal = design.write_captions("a\nb\nc", Cell(8), false).unwrap_err();
    assert_eq!(refusal.to_string(), "That is 3 lines, and from cell 8 on the track has only 2 cells.");
    assert_eq!(design.captions, []);
}

#[test]
fn looks_stay_where_they_are_drawn_when_the_board_grows_and_a_lost_photo_is_named() {
    let stickers = json!([{ "emoji": "🎈", "x": 1, "y": 1, "width": 1 }]);
    let mut design = parsed(json!({ "columns": 3, "rows": 3, "stickers": stickers })).unwrap();
    design.set_picture(PictureSlot::Cell(Cell(6)), Some(photo()));
    let (grown, lost) = design.resized(Size::new(4, 5));
    assert_eq!((grown.cell_looks[0].cell, grown.stickers[0].place.rect().center()), (Cell(7), pos2(1.0, 3.0)));
    assert_eq!(
        (lost, Vec::from_iter(design.resized(Size::new(2, 3)).1.iter().map(ToString::to_string))),
        (vec![], vec!["photo on 6".to_owned()])
    );
}

#[test]
fn a_card_that_is_moved_leaves_its_cells_colour_and_a_bare_cells_colour_moves() {
    for (cards, coloured) in [(json!([{ "cell": 4, "card": "fire" }]), 4), (json!([]), 5)] {
        let mut design = parsed(json!({ "columns": 3, "rows": 3, "cards": cards })).unwrap();
        design.set_cell_colours([Cell(4)], Some(Colour::BLACK));
        design.shift(0, &Cells::from_iter(design.pos(Cell(4))), Offset { right: 1, down: 0 }).unwrap();
        assert_eq!(Vec::from_iter(design.cell_looks.iter().map(|look| look.cell.0)), [coloured]);
    }
}

#[test]
fn a_wrong_sticker_or_space_is_refused_with_its_cause() {
    let cases = [
        (json!({ "stickers": [{ "emoji": "🎈", "text": "Hi", "x": 1, "y": 1, "width": 1 }] }), "one of `emoji`"),
        (json!({ "stickers": [{ "text": "Hi", "x": 1e9, "y": 1, "width": 1 }] }), "the limit is 120 cells"),
        (json!({ "stickers": [{ "title": true, "x": 1, "y": 1, "width": 0 }] }), "limit of 0.1 to 120 cells"),
        (json!({ "spaces": [{ "cell": 1, "x": -2, "y": 1, "size": 1 }] }), "limit of 0 to 100"),
    ];
    for (fields, cause) in cases {
        let error = parsed(fields).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_removed_title_stays_away_until_it_is_asked_back() {
    let mut design = Design::default();
    let index = design.add_sticker(Sticker::new(Face::Title, Rect::from_min_size(pos2(0.0, 0.0), Vec2::ONE))).unwrap();
    design.remove_sticker(index);
    assert!(!design.shows_title());
    design.show_title(true);
    assert_eq!(design, Design::default());
}

fn space(x: f32, y: f32) -> Rect {
    Rect::from_center_size(pos2(x, y), Vec2::splat(0.5))
}

#[test]
fn spaces_keep_their_places_and_what_lies_on_them_as_others_come_and_go() {
    let mut design = Design::on_drawing(photo());
    assert_eq!(
        Vec::from_iter(Board::check(&design).problems.into_iter().map(|it| it.to_string())),
        ["A track needs at least two cells."]
    );
    // The first three all lie in one place of the grid.
    let spaces = [space(1.25, 1.25), space(1.75, 1.25), space(1.75, 1.75), space(5.0, 2.0), space(9.0, 2.0)];
    for (&space, number) in spaces.iter().zip(1..) {
        assert_eq!(design.add_space(None, space).unwrap(), Cell(number));
    }
    design.ladders.push(Jump::new(Cell(3), Cell(4)));
    let first = design.add_branch_space(Cell(2), space(3.0, 5.0)).unwrap();
    let second = design.add_branch_space(first, space(4.0, 5.0)).unwrap();
    assert_eq!([first, Cell(4)].map(|to| design.join_branch(second, to)), [false, true]);
    assert!(design.add_branch_space(Cell(5), space(9.0, 9.0)).is_err());
    let before = design.clone();

    assert_eq!(design.add_space(Some(Cell(1)), space(7.0, 7.0)).unwrap(), Cell(2));
    let branch = &design.branches[0];
    assert_eq!((branch.from, branch.to, design.ladders[0].from), (Some(Cell(3)), Some(Cell(5)), Cell(4)));
    assert_eq!([4, 8].map(|cell| design.space(Cell(cell)).unwrap()), [spaces[2], space(4.0, 5.0)]);
    assert_eq!([pos2(7.2, 6.8), pos2(7.3, 7.0)].map(|point| design.space_at(point)), [Some(Cell(2)), None]);
    assert!(Board::check(&design).board.is_some());
    design.remove_space(Cell(2));
    assert_eq!(design, before);
}

#[test]
fn a_theme_and_a_name_for_money_change_the_words_and_no_rule() {
    let plain = json!({ "ladders": [{ "from": 3, "to": 25 }], "coins": [{ "cell": 2, "amount": 1 }] });
    let own = json!({ "theme": "space", "money": { "name": "moon berry", "plural": "moon berries" } });
    let [plain, themed] = [plain.clone(), merged(plain, own)].map(|fields| {
        let mut game = start::<Board>(&parsed(fields).unwrap(), 1);
        ["roll 2", "roll 1"].into_iter().for_each(|action| act(&mut game, action));
        (summary(&game), log(&game, None).join(" "))
    });
    assert_eq!(plain.0, themed.0);
    assert!(plain.1.contains("climbs a ladder to 25") && plain.1.contains("1 coin"), "{}", plain.1);
    assert!(themed.1.contains("rides a rocket to 25") && themed.1.contains("1 moon berry"), "{}", themed.1);
}

#[test]
fn freehand_cells_are_in_line_as_they_are_drawn() {
    let at = |cell, x, y| json!({ "cell": cell, "x": x, "y": y, "size": 1 });
    let spaces = [at(1, 0.5, 0.9), at(2, 1.9, 0.1), at(3, 3.5, 1.2), at(4, 0.8, 3.0)];
    let design = parsed(json!({ "path": ["A1", "B1", "B2", "C2"], "spaces": spaces })).unwrap();
    assert_eq!([0, 2, 3, 4].map(|other| design.is_in_line(Cell(1), Cell(other))), [false, false, true, true]);
}
