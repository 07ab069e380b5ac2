use super::{design, jumps};
use crate::{
    formats::race_grid,
    games::{
        Noted,
        race::{Card, CardAt, Cell, Design, design::STANDARD_CITIES},
        testing::{assert_says, said},
    },
    language::Language,
};
use serde_json::{Value, json};

/// `|` stands for a line end.
fn read(lines: &str) -> Result<Noted<Design>, race_grid::GridError> {
    match race_grid::read(&lines.replace('|', "\n"), Language::english())? {
        race_grid::Grid::Original(read) => Ok(*read),
        race_grid::Grid::Other(_) => panic!("“{lines}” was taken for another edition's"),
    }
}

fn cards(design: &Design) -> Value {
    serde_json::to_value(&design.cards).unwrap()
}

#[test]
fn a_clean_file_reads_with_no_note() {
    let read = read("1|3\t25 |1|27  5||1|11 200|4|8 6 120 15|8 9|6 52 0 3|2 31 3|").unwrap();
    assert_eq!((jumps(&read.value), read.notes), (vec![(3, 25), (27, 5)], vec![]));
    assert_eq!(
        (read.value.coins[0].amount.0, read.value.cities[1].price.0, read.value.cities[1].fee.0),
        (200, 120, 15)
    );
    let wanted = json!([
        { "cell": 6, "card": "city", "city": "Alex" }, { "cell": 9, "card": "city", "city": "Alex" },
        { "cell": 52, "card": "freeze", "cells": "even", "turns": 3 }, { "cell": 31, "card": "next", "target": "coins" },
    ]);
    assert_eq!(cards(&read.value), wanted);
}

#[test]
fn coin_sets_come_first_unless_only_the_other_order_is_valid() {
    for (lines, coin_cell) in
        [("1|3 40|1|5 60", 3), ("1|3 40|1|20 60", 20), ("1|1 40 9|1|5 60", 5), ("1|3 40|1|5 200", 5), ("0|1|70 10", 70)]
    {
        assert_eq!(read(&format!("0|0|{lines}")).unwrap().value.coins[0].cell, Cell(coin_cell), "{lines}");
    }
}

#[test]
fn each_repair_is_reported_with_its_line() {
    let take = json!({ "cell": 9, "card": "take_city" });
    let rows = [
        ("1|12 9 a b", "Line 6: the stray “a b”", take.clone()),
        (
            "1|1 9 1,200",
            "Line 6: the amount 1,200 was read as 1200",
            json!({ "cell": 9, "card": "lose_coins", "amount": 1200 }),
        ),
        ("1|1;9;12,5", "“12,5”, not a whole number", json!({ "cell": 9, "card": "lose_coins", "amount": 50 })),
        ("5|12 9", "Line 5: the count is 5, but 1", take.clone()),
        ("1|12 9 Card", "Line 6: the stray “Card”", take.clone()),
        ("1|12 9|Card", "Line 7: the stray “Card”", take),
        ("1|1 9", "Line 6: the amount is missing", json!({ "cell": 9, "card": "lose_coins", "amount": 50 })),
        ("1|2 9 7", "Line 6: the target is out of range", json!({ "cell": 9, "card": "next", "target": "ladder" })),
        ("1|15 9 -1", "Line 6: the number of turns", json!({ "cell": 9, "card": "benefit_all", "turns": 2 })),
        ("1|7 9", "Line 6: Cairo has no price", json!({ "cell": 9, "card": "city", "city": "Cairo" })),
    ];
    for (section, note, card) in rows {
        let read = read(&format!("0|0|1|70 10|{section}")).unwrap();
        assert_says(&said(&read.notes), note);
        assert_eq!((cards(&read.value), read.notes.len()), (json!([card]), 1));
    }
}

#[test]
fn a_guess_at_the_order_of_sections_is_reported() {
    assert_says(&said(&read("0|0|1|3 40|1|5 60").unwrap().notes), "Line 3: this section could be coin sets or cards");
    assert_says(&said(&read("0|0|1|1 40 9|1|5 60").unwrap().notes), "Line 3: this section was read as cards");
}

#[test]
fn a_comma_parts_numbers_only_where_nothing_else_does() {
    for line in ["7 3 1,200 50", "7,3,1200,50", "7, 3, 1200, 50,", "7;3;1.200;50", "7,3,\"1,200\",50", "7,3 1200 50.0"]
    {
        let city = read(&format!("0|0|0|1|{line}")).unwrap().value.cities.remove(0);
        assert_eq!((city.price.0, city.fee.0), (1200, 50), "{line}");
    }
    assert_eq!(read("0|0|1|11,200|0").unwrap().value.coins[0].amount.0, 200);
}

#[test]
fn the_first_price_of_a_city_is_kept() {
    let read = read("0|0|0|3|7 5|7 6 30 4|7 7 90 9").unwrap();
    assert_eq!((read.value.cities[0].price.0, read.value.cities[0].fee.0), (30, 4));
    assert_says(&said(&read.notes), "Line 7");
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let rows = [
        ("0|0|1|15 9", "line 4: a card's number is from 1 to 14"),
        ("0|0", "2 sections"),
        ("0|0|0|0|0", "line 5 starts a fifth"),
        ("1|3 100|0|0|0", "line 2: “100” is not a cell"),
        ("1|3 9 9|0|0|0", "line 2: expected two numbers"),
        ("0|0|0|1|16 9 1", "line 5: a card's number"),
        ("0|0|1|1 40 9|1|120 60", "line 6: “120” is not a cell"),
    ];
    for (lines, wanted) in rows {
        assert_says(&read(lines).unwrap_err(), wanted);
    }
}

#[test]
fn all_fifteen_cards_are_written_and_read_back() {
    let mut original = read("1|3 25|1|27 5|1|11 200|0").unwrap().value;
    original.cards =
        Card::all(STANDARD_CITIES).into_iter().zip(40..).map(|(card, n)| CardAt { cell: Cell(n), card }).collect();
    original.cities[3].price.0 = 7;
    let written = race_grid::write(&original);
    let back = read(&written.value).unwrap();
    assert_eq!((back.value, back.notes, written.notes), (original, vec![], vec![]));
}

#[test]
fn writing_says_what_the_format_cannot_hold() {
    let written = race_grid::write(&design(json!({
        "title": "Big", "columns": 12, "rows": 12, "rules": { "players": 2 }, "coins": [{ "cell": 120 }],
        "cards": [{ "cell": 5, "card": "city", "city": "Oslo" }], "cities": [{ "name": "Oslo" }, { "name": "Bergen" }],
    })));
    assert_eq!(written.value, "0\n0\n0\n1\n7 5 100 20\n");
    for loss in ["11 x 9", "title", "rules", "coin set on 120", "Oslo becomes Cairo", "Bergen has no card"] {
        assert_says(&said(&written.notes), loss);
    }
}
