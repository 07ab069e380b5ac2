use super::{design, jumps};
use crate::{
    engine::{Cells, Editable, Offset, Size},
    games::{
        race::{Cell, CityId, Design, Numbering},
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
    let (wider, lost) = sample().reshaped(Size::new(10, 6), Numbering::Rows);
    assert_eq!((jumps(&wider), lost), (vec![(2, 23), (11, 13), (32, 4)], vec![]));
    assert_eq!(wider.caption(Cell(15)), Some("Well"));
    assert_eq!(wider.reshaped(Size::new(5, 4), Numbering::Rows).0, sample());

    let (zigzag, _) = sample().reshaped(Size::new(5, 4), Numbering::Zigzag);
    assert_eq!((jumps(&zigzag), zigzag.coins[0].cell), (vec![(2, 13), (8, 10), (19, 4)], Cell(6)));
}

#[test]
fn shrinking_says_what_is_lost() {
    let (_, lost) = sample().reshaped(Size::new(4, 3), Numbering::Rows);
    assert_eq!(lost, ["snake on 17", "coin set on 10", "caption on 10"]);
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
    design.rename_city(CityId(0), "Bergen");
    assert_eq!(design.cards[0].card.name(), "Bergen");
    design.remove_city(CityId(0));
    assert_eq!(design.cards, []);
}
