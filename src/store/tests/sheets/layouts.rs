use super::{Reading, Setup, file, import};
use crate::{
    engine::Designed,
    games::{
        mystery::{Board, Design},
        testing::{assert_says, said},
    },
};
use serde_json::{Value, json};

const NEWER: &str = "K*,K,W<,W,S,SK|KS,K#,W,W>,S*,S|X,W,W,Wv,W,X|X,X,H,H*,H,X";
const NEWER_SETUP: &str = "// rooms|Room, Kitchen, K|Room, Study, S|Room, Hall, H|Space, Unused, X|Space, Walkway, W";
const OLDER: &str = "KN,KR,W,W,S,S|K,K,W,W,SL,SN|X,W,W,W,W,X|X,X,H,HU,H,X";
const OLDER_SETUP: &str = "K, Kitchen, Card|S, Study, Card|H, Hall, Card|X, Closet, Other|W, Walkway, Other";

fn plan(design: &Design) -> Value {
    let doors: Vec<_> = design.doors.iter().map(|door| format!("{} {:?}", door.at, door.facing)).collect();
    let rooms: Vec<_> = design.rooms.iter().map(|room| &room.name).collect();
    json!({ "layout": design.layout, "doors": doors, "rooms": rooms })
}

#[track_caller]
fn assert_cottage(layout: &str, setup: &str) -> Reading {
    let read = import(layout, setup).unwrap_or_else(|cause| panic!("{layout}: {cause}"));
    let wanted = json!({
        "layout": ["KK..SS", "KK..SS", "#....#", "##HHH#"],
        "doors": ["C1 Left", "D2 Right", "D3 Down"], "rooms": ["Kitchen", "Study", "Hall"],
    });
    assert_eq!(plan(&read.design), wanted, "{layout} with {setup}");
    assert_eq!(Board::check(&read.design).problems, []);
    read
}

/// The newer sample with each row rewritten.
fn each_row(rewrite: impl Fn(usize, &str) -> String) -> String {
    NEWER.split('|').enumerate().map(|(index, row)| rewrite(index, row) + "|").collect()
}

#[test]
fn both_dialects_give_the_same_plan_and_only_the_newer_has_passages() {
    assert_eq!(assert_cottage(NEWER, NEWER_SETUP).design.passages, [["Kitchen", "Study"]]);
    assert!(assert_cottage(&OLDER.replace("KN", "KS"), OLDER_SETUP).design.passages.is_empty());
    assert_eq!(assert_cottage(NEWER, OLDER_SETUP).design.passages.len(), 1, "a star marks the newer dialect");
}

#[test]
fn what_lies_in_and_around_the_grid_changes_nothing() {
    let legend = ["K,Kitchen", "S,Study", "H,Hall", ""];
    let samples = [
        format!("\u{feff}{}", NEWER.replace('|', "\r")),
        NEWER.replace('|', ",,,\r\n,,,,,,,,\r\n\r\n"),
        format!("\u{feff}ï»¿{NEWER}"),
        NEWER.replace(',', ";"),
        NEWER.replace(',', "\t"),
        NEWER.replace(',', " , ").replace("Wv", "W v"),
        NEWER.replace("W<", "<W").replace("Wv", "vW"),
        NEWER.replace("W<", "W<%").replace("X,W,", "X,W4,").replace("K*,K,", "K*,KX,"),
        format!("My house, second floor||{NEWER}||W,is the walkway|Doors point in"),
        format!(",0,1,2,3,4,5|{}", each_row(|index, row| format!("{index},{row}"))),
        format!("{}0,1,2,3,4,5,", each_row(|index, row| format!("{row},{index}"))),
        format!(",A,B,C,D,E,F|{}", each_row(|index, row| format!("{},{row}", index + 1))),
        each_row(|_, row| format!("{row},,,{row}")),
        NEWER.replacen('|', ",\"never closed|", 1),
        each_row(|_, row| format!("{row},\"a note, with a comma\"")),
        each_row(|index, row| format!("{row},,{}", legend[index])),
        each_row(|index, row| format!("{row},{}", legend[index])),
    ];
    for layout in samples {
        assert_cottage(&layout, NEWER_SETUP);
    }
}

#[test]
fn set_up_files_are_read_as_people_write_them() {
    for setup in [
        format!("\u{feff}{}", NEWER_SETUP.replace('|', " ,,\r\r")),
        NEWER_SETUP.replace(", ", ";"),
        NEWER_SETUP.replace(", ", "\t"),
        NEWER_SETUP.replace(", ", "\t, "),
        NEWER_SETUP.replace(", K|", ", K // top left|"),
        NEWER_SETUP.replace(", ", " "),
        NEWER_SETUP.replace("Room, Study, S", "ROOM, S, Study"),
        NEWER_SETUP.replace("Room, Study, S", "\"Room, Study, S\""),
        NEWER_SETUP.replace("Room, Study", "Rooom, Study").replace("Space, Walkway", "Floor, Walkway"),
        NEWER_SETUP.replace("Space, Walkway", "Room, Walkway"),
    ] {
        assert_cottage(NEWER, &setup);
    }
    for setup in [
        OLDER_SETUP.replace("Card", "CARDS, 3, 4"),
        OLDER_SETUP.replace(", Card", "").replace(", Other", ""),
        OLDER_SETUP.replace(", Card", "").replace(", Other", "").replace(", ", " = "),
        OLDER_SETUP.replace(", ", " "),
        "Kitchen, K|Study, S|Hall, H|Closet, X|Walkway, W".into(),
        format!("Letter, Name, Type|{OLDER_SETUP}"),
        NEWER_SETUP.into(),
        OLDER_SETUP.replace("Walkway, Other", "Walkway, Card"),
    ] {
        assert_cottage(OLDER, &setup);
    }
}

#[test]
fn the_corridor_is_the_letter_that_the_doors_show() {
    assert_cottage(
        &NEWER.replace('W', "k").replace('X', "W"),
        &NEWER_SETUP.replace(", W", ", k").replace(", X", ", W"),
    );
    assert_cottage(&OLDER.replace('W', "P").replace('X', "W"), "K,Kitchen|S,Study|H,Hall|W,Walkway|P,Gravel");
}

#[test]
fn digits_can_be_letters_even_beside_row_numbers() {
    let setup = NEWER_SETUP.replace(", X", ", 0").replace("Study, S", "Study, 1");
    let numbered = format!(",0,1,2,3,4,5|{}", each_row(|index, row| format!("{index},{row}")));
    for layout in [NEWER, &numbered] {
        let design = import(&layout.replace('X', "0").replace('S', "1"), &setup).unwrap().design;
        assert_eq!(design.layout.to_rows(), ["KK..11", "KK..11", "#....#", "##HHH#"]);
    }
}

#[test]
fn repairs_are_reported() {
    let rows = [
        (
            NEWER.replace("X,W,", "X,W<,"),
            "",
            "Dropped 1 door mark that did not lead into a room from a corridor or another room: at B3",
        ),
        (NEWER.replace("Wv", "WV"), "", "in the other case of letter: WV at D3"),
        (NEWER.replace("W<", "<W"), "", "letter first: “<W” at C1"),
        (NEWER.replace("W<", "W<%").replace("X,W,", "X,WK,"), "", "ignored, in W<% at C1 and WK at B3"),
        (NEWER.replace("SK", "S"), "", "from Kitchen to Study is marked at one end only; it goes both ways"),
        (NEWER.replacen('|', "||", 1), "", "blank rows inside the board, after row 1"),
        (format!("My house|{NEWER}"), "", "1 cell of numbers or notes around the board: A1"),
        (NEWER.into(), "Room, Attic, A", "Attic has no cell"),
        (NEWER.into(), "Room, Keep, K", "line 7 lists the letter K again"),
        (NEWER.into(), "Nonsense", "line 7 was not understood"),
    ];
    for (layout, line, note) in rows {
        let read = assert_cottage(&layout, &format!("{NEWER_SETUP}|{line}"));
        assert_says(&said(&read.notes), note);
        assert_eq!(read.design.passages.len(), 1);
    }
    assert_eq!(said(&assert_cottage(NEWER, NEWER_SETUP).notes), "Unused (X) became wall.");
}

#[test]
fn a_capital_v_is_a_passage_where_a_room_has_that_letter() {
    let read = import(&NEWER.replace('S', "V"), &NEWER_SETUP.replace(", S|", ", V|")).unwrap();
    assert_eq!((read.design.passages.len(), read.design.doors.len()), (1, 3));
}

#[test]
fn refusals_name_the_row_or_the_cell() {
    let rows = [
        (NEWER.replace("S*,S", "S*"), "row 2 is short"),
        (NEWER.replace("X,W,W,Wv,W,X", "X,W"), "row 3 is short"),
        (NEWER.replace("X,W,W,Wv,W,X", "X,W,2"), "row 3 is short"),
        (NEWER.replace("X,W,W,Wv,W,X", "X,Q"), "cell B3 holds “Q”"),
        (NEWER.replace("X,X,H,H*,H,X", "X,X,3"), "row 4 is short"),
        (NEWER.replace("X,X,H,H*,H,X", "X,X").replace('|', "||"), "row 7 is short"),
        (NEWER.replace("S*,S", "S*,S,S"), "row 2 is longer"),
        (NEWER.replace("K#", "k"), "cell B2 holds “k”"),
        (NEWER.replace("X,W,W,Wv", "X,Stairs,W,Wv"), "cell B3 holds the word “Stairs”"),
        (NEWER.replace("X,W,W,Wv,W,X", "Second floor"), "cell A3 holds the word"),
        (NEWER.replace("X,W,W,Wv,W,X", ",,,,W,X"), "A3 is missing"),
        (NEWER.replace("X,X,H,H*,H,X", ",,,,H,X"), "A4 is missing"),
        (each_row(|_, row| row.replacen(',', ",,", 1)), "B1 is missing"),
        (each_row(|index, row| format!("{},{row}", if index == 1 { "K" } else { "" })), "row 2 is longer"),
        (format!("Title|{}", NEWER.replace("K#", "")), "B3 (B2 of the board) is missing"),
        ("1,2|3,4".into(), "no board"),
    ];
    for (layout, wanted) in rows {
        assert_says(&import(&layout, NEWER_SETUP).expect_err(&layout), wanted);
    }
    assert_says(&Setup::read(&file("", "Nonsense")).err().unwrap(), "lists no room");
}

#[test]
fn a_door_drawn_as_an_arrow_is_refused_at_its_cell() {
    for arrow in ["W→", "→W", "→", "W⇨", "W►", "W➡\u{fe0f}", "W»"] {
        assert_says(
            &import(&NEWER.replace("W>", arrow), NEWER_SETUP).unwrap_err(),
            &format!("cell D2 holds “{arrow}”; if"),
        );
    }
    assert_says(&import(&OLDER.replace("KR", "K→"), OLDER_SETUP).unwrap_err(), "cell B1");
}

#[test]
fn a_typed_arrow_among_the_older_marks_is_a_door() {
    let doors = |layout: &str| import(layout, OLDER_SETUP).unwrap().design.doors;
    assert_eq!(
        [doors(&OLDER.replace("KR", "K>")), doors(&OLDER.replace("KR,W", "K,W<"))],
        [doors(OLDER), doors(OLDER)]
    );
}

#[test]
fn a_comma_in_brackets_parts_no_names() {
    let design = import(NEWER, &format!("{NEWER_SETUP}|Weapon, Oar|Weapon, Mallet (heavy, slow)")).unwrap().design;
    assert_eq!(Vec::from_iter(design.weapons.iter().map(|weapon| &weapon.name)), ["Oar", "Mallet (heavy, slow)"]);
}

#[test]
fn a_remark_with_a_comma_is_no_weapon() {
    for lines in [
        "// Weapons|Oar|Mallet|Revised in May, by Sam",
        "// Weapons|Oar|Good luck, Class 3B|Mallet",
        "Weapon, Oar|Weapon, Mallet|Remember, doors face in",
        "// Weapons|Oar|Mallet|Thanks, Sam|Good luck, everyone",
        "// Weapons|Weapon, Oar|Weapon, Mallet|Made by Sam, May 2019|Version 2, final|Have fun, all",
        "Weapon, Oar|Weapon, Mallet|The weapons, in no order",
        "Weapons, Oar, Mallet, and more to come",
        "// Weapons|Oar, Mallet|Revised in May, by Sam",
        "// Weapons|Oar, Mallet|Good luck, everyone",
    ] {
        let design = import(NEWER, &format!("{NEWER_SETUP}|{lines}")).unwrap().design;
        assert_eq!(Vec::from_iter(design.weapons.iter().map(|weapon| &weapon.name)), ["Oar", "Mallet"], "{lines}");
    }
}
