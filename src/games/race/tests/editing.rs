use super::{design, jumps};
use crate::{
    engine::{Cells, Editable, Offset, Size},
    games::{
        race::{Cell, Design, Jump, JumpKind, Named, Numbering, Object},
        testing::assert_says,
    },
};
use serde_json::json;

fn sample() -> Design {
    design(json!({
        "columns": 5, "rows": 4,
        "ladders": [{ "from": 2, "to": 13 }, { "from": 6, "to": 8 }], "snakes": [{ "from": 17, "to": 4 }],
        "coins": [{ "cell": 10 }], "cards": [{ "cell": 11, "card": "city", "city": "Oslo" }],
        "cities": [{ "name": "Oslo", "price": 70 }], "captions": [{ "cell": 10, "text": "Well" }],
    }))
}

fn cells(design: &Design, numbers: &[u32]) -> Cells {
    numbers.iter().filter_map(|&number| design.pos(Cell(number))).collect()
}

#[test]
fn reshaping_keeps_everything_where_it_is_drawn() {
    let (wider, lost) = sample().resized(Size::new(10, 6));
    assert_eq!((jumps(&wider), lost), (vec![(2, 23), (11, 13), (32, 4)], vec![]));
    assert_eq!(wider.caption(Cell(15)), Some("Well"));
    assert_eq!(wider.resized(Size::new(5, 4)).0, sample());

    let zigzag = sample().renumbered(Numbering::Zigzag);
    assert_eq!((jumps(&zigzag), zigzag.coins[0].cell), (vec![(2, 13), (8, 10), (19, 4)], Cell(6)));
}

#[test]
fn shrinking_says_what_is_lost() {
    let (_, lost) = sample().resized(Size::new(4, 3));
    assert_eq!(
        Vec::from_iter(lost.iter().map(ToString::to_string)),
        ["snake on 17", "coin set on 10", "caption on 10"]
    );
}

#[test]
fn a_shift_moves_both_ends_or_is_refused() {
    let shift = |from, right, down| {
        let mut design = sample();
        design.shift(0, &cells(&sample(), &[from]), Offset { right, down }).map(|()| jumps(&design))
    };
    assert_eq!(shift(2, 1, 0).unwrap(), [(3, 14), (6, 8), (17, 4)]);
    assert_says(&shift(2, 0, 1).unwrap_err(), "off the board");
    assert_says(&shift(2, -1, 0).unwrap_err(), "on the start");
    assert_says(&shift(6, 0, -1).unwrap_err(), "Cell 11 already holds");
}

#[test]
fn a_paste_may_not_close_a_ring() {
    let source = design(json!({ "columns": 5, "rows": 4, "snakes": [{ "from": 13, "to": 2 }] }));
    let refusal = sample().paste(0, &source.copy(0, &cells(&source, &[13])), Offset::default()).unwrap_err();
    assert_says(&refusal, "ring");
}

#[test]
fn a_pasted_city_card_brings_its_city() {
    let mut other = design(json!({ "columns": 5, "rows": 4 }));
    other.paste(0, &sample().copy(0, &cells(&sample(), &[10, 11])), Offset::default()).unwrap();
    assert_eq!(other, Design { ladders: Vec::new(), snakes: Vec::new(), ..sample() });
}

#[test]
fn cards_follow_their_city() {
    let mut design = sample();
    design.rename(Named::City, "Oslo", "Bergen");
    assert_eq!(design.cards[0].card.name(design.names()), "Bergen");
    design.delete(Named::City, "Bergen");
    assert_eq!(design.cards, []);
}

#[test]
fn renumbering_keeps_what_lies_off_the_board() {
    let before = design(json!({
        "columns": 4, "rows": 3,
        "ladders": [{ "from": 5, "to": 40 }], "snakes": [{ "from": 30, "to": 6 }], "coins": [{ "cell": 50 }],
        "captions": [{ "cell": 7, "text": "Near" }, { "cell": 60, "text": "Far" }],
    }));
    let after = before.renumbered(Numbering::Zigzag);
    assert_eq!((jumps(&after), after.coins[0].cell), (vec![(8, 40), (30, 7)], Cell(50)));
    assert_eq!([after.caption(Cell(6)), after.caption(Cell(60))], [Some("Near"), Some("Far")]);
    assert_eq!(after.renumbered(Numbering::Rows), before);
}

#[test]
fn a_refusal_calls_things_as_the_design_does() {
    let mut design = design(json!({
        "theme": "sea", "money": { "name": "apple" }, "snakes": [{ "from": 9, "to": 3 }], "coins": [{ "cell": 5 }],
    }));
    for (from, to, refusal) in [
        (9, 20, "Cell 9 already holds an eel."),
        (5, 20, "Cell 5 already holds a set of apples."),
        (7, 2, "The turtle on 7 must lead to a higher cell."),
        (3, 9, "That would make a ring of turtles and eels."),
    ] {
        let ladder = Object::Jump(JumpKind::Ladder, Jump::new(Cell(from), Cell(to)));
        assert_eq!(design.place(ladder.clone()).unwrap_err().to_string(), refusal);
        design.remove(&ladder);
    }
}
