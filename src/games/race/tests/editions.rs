//! Grid files of the original game's other editions.

use crate::{
    formats::race_grid::{self, Edition, Editions, Grid},
    games::race::Design,
    language::Language,
};

/// `|` stands for a line end.
fn read(lines: &str) -> Editions {
    match race_grid::read(&lines.replace('|', "\n"), Language::english()).unwrap() {
        Grid::Other(editions) => *editions,
        Grid::Original(_) => panic!("“{lines}” was taken for the original's"),
    }
}

fn cards(design: &Design) -> String {
    Vec::from_iter(design.cards.iter().map(|at| format!("{} {}", at.cell, design.card_text(&at.card)))).join(" ")
}

#[test]
fn the_lines_show_the_edition_or_leave_it_open() {
    for (lines, wanted) in [
        ("2 7 40", Some(Edition::Of2019)),
        ("2 7", Some(Edition::Of2021)),
        ("13 7 10 5|13 9", Some(Edition::Of2019)),
        ("8 7 -842150451", Some(Edition::Of2021)),
        ("1 7 40|10 8 5 5", Some(Edition::Of2019)),
        ("8 7 -858993460", Some(Edition::Of2021)),
        ("2 7 40|1 9 -858993460", Some(Edition::Of2019)),
        ("2 7 40|3 9 -572662307", Some(Edition::Of2019)),
        ("2 7|10 9 -858993460 -858993460", Some(Edition::Of2021)),
        ("5 7 -858993460", None),
        ("5 7", None),
        ("1 7|3 8", None),
    ] {
        assert_eq!(read(&format!("0|0|1|{lines}")).evident, wanted, "{lines}");
    }
}

#[test]
fn cards_become_own_cards() {
    for (edition, lines, wanted) in [
        (
            Edition::Of2019,
            "2 5 40|4 6|6 7|9 8 30",
            "5 Gain 40 coins. 6 Go on to the next snake. 7 Move back by your throw. 8 Go to cell 30.",
        ),
        (
            Edition::Of2021,
            "6 5 2 7|7 6|3 7|4 9",
            "5 Go to cell 14. 6 The next player ahead goes to the start. 7 Take another turn. 9 Miss a turn.",
        ),
        (
            Edition::Of2021,
            "8 5 35|12 6",
            "5 Choose: “Pay the bail” (pay 35 coins); or “Stay in prison” (miss 3 turns). 6 Give your dearest city to the poorest player.",
        ),
    ] {
        let editions = read(&format!("1|3 25|0|0|{lines}"));
        let design = &editions.reading(edition).unwrap().value;
        assert_eq!((cards(design).as_str(), design.rules.starting_coins.0, design.ladders.len()), (wanted, 100, 1));
    }
}

#[test]
fn numbers_that_ran_together_are_parted_and_reported() {
    for (lines, wanted, note) in [
        ("0|0|1|9 2061", "20 Go to cell 61.", "Line 4: numbers have run together; it was read as “9 20 61”."),
        ("0|0|2|7 12 8 13", "12 Take another turn. 13 Miss a turn.", "“7 12” and “8 13”"),
        ("0|0|2|7 128 13", "12 Take another turn. 13 Miss a turn.", "“7 12” and “8 13”"),
        ("0|0|2|712|8 13", "12 Take another turn. 13 Miss a turn.", "“7 12”"),
        ("2|3 25 4 26|0|1|8 13", "13 Miss a turn.", "“3 25” and “4 26”"),
        ("0|0|1|10 13", "13 Buy this city, or pay its holder the fee.", "Line 4: Station 10 has no price and fee"),
    ] {
        let editions = read(lines);
        let read = editions.reading(Edition::Of2019).unwrap();
        assert_eq!((cards(&read.value).as_str(), read.notes.len()), (wanted, 2), "{:?}", read.notes);
        assert!(read.notes[1].to_string().contains(note), "{:?}", read.notes);
    }
}

#[test]
fn junk_does_not_take_the_place_of_a_later_price() {
    let editions = read("0|0|2|13 7 -858993460 -858993460|13 9 70 5");
    let station = &editions.reading(Edition::Of2019).unwrap().value.cities[0];
    assert_eq!((station.price.0, station.fee.0), (70, 5));
    let Ok(Grid::Original(read)) =
        race_grid::read("0\n0\n0\n2\n7 7 -858993460 -858993460\n7 9 70 5", Language::english())
    else {
        panic!()
    };
    assert_eq!((read.value.cities[0].price.0, read.value.cities[0].fee.0), (70, 5));
}
