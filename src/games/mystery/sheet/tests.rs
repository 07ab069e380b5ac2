use super::{read, write};
use crate::{
    engine::Designed,
    games::{
        Noted,
        mystery::{Board, Design},
        testing::assert_says,
    },
    store::{spreadsheet, text},
};
use serde_json::{Value, json};

/// In these samples `|` stands for a line end.
const NEWER: &str = "K*,K,W<,W,S,SK|KS,K#,W,W>,S*,S|X,W,W,Wv,W,X|X,X,H,H*,H,X";
const NEWER_SETUP: &str = "// rooms|Room, Kitchen, K|Room, Study, S|Room, Hall, H|Space, Unused, X|Space, Walkway, W";
const OLDER: &str = "KN,KR,W,W,S,S|K,K,W,W,SL,SN|X,W,W,W,W,X|X,X,H,HU,H,X";
const OLDER_SETUP: &str = "K, Kitchen, Card|S, Study, Card|H, Hall, Card|X, Closet, Other|W, Walkway, Other";

fn import(layout: &str, setup: &str) -> Result<Noted<Design>, String> {
    let decode = |sample: &str| text::decode(sample.replace('|', "\n").as_bytes()).text;
    read(&spreadsheet::read_csv(&decode(layout))?, &decode(setup))
}

fn plan(design: &Design) -> Value {
    let doors: Vec<_> = design.doors.iter().map(|door| format!("{} {:?}", door.at, door.facing)).collect();
    let rooms: Vec<_> = design.rooms.iter().map(|room| &room.name).collect();
    json!({ "layout": design.layout, "doors": doors, "rooms": rooms })
}

#[track_caller]
fn assert_cottage(layout: &str, setup: &str) -> Noted<Design> {
    let read = import(layout, setup).unwrap_or_else(|cause| panic!("{layout}: {cause}"));
    let wanted = json!({
        "layout": ["KK..SS", "KK..SS", "#....#", "##HHH#"],
        "doors": ["C1 Left", "D2 Right", "D3 Down"], "rooms": ["Kitchen", "Study", "Hall"],
    });
    assert_eq!(plan(&read.value), wanted, "{layout} with {setup}");
    assert_eq!(Board::check(&read.value).problems, []);
    read
}

/// The newer sample with each row rewritten.
fn each_row(rewrite: impl Fn(usize, &str) -> String) -> String {
    NEWER.split('|').enumerate().map(|(index, row)| rewrite(index, row) + "|").collect()
}

#[test]
fn both_dialects_give_the_same_plan_and_only_the_newer_has_passages() {
    assert_eq!(assert_cottage(NEWER, NEWER_SETUP).value.passages, [["Kitchen", "Study"]]);
    assert!(assert_cottage(&OLDER.replace("KN", "KS"), OLDER_SETUP).value.passages.is_empty());
    assert_eq!(assert_cottage(NEWER, OLDER_SETUP).value.passages.len(), 1, "a star marks the newer dialect");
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
        each_row(|_, row| format!("{row},\"a note, with a comma\"")),
        each_row(|index, row| format!("{row},,{}", legend[index])),
        each_row(|index, row| format!("{row},{}", legend[index])),
    ];
    samples.iter().for_each(|layout| drop(assert_cottage(layout, NEWER_SETUP)));
}

#[test]
fn set_up_files_are_read_as_people_write_them() {
    for setup in [
        format!("\u{feff}{}", NEWER_SETUP.replace('|', " ,,\r\r")),
        NEWER_SETUP.replace(", ", ";"),
        NEWER_SETUP.replace(", ", "\t"),
        NEWER_SETUP.replace(", ", "\t, "),
        NEWER_SETUP.replace(", K|", ", K // top left|"),
        NEWER_SETUP.replace("Space, Walkway", "Room, Walkway"),
    ] {
        assert_cottage(NEWER, &setup);
    }
    for setup in [
        OLDER_SETUP.replace("Card", "CARDS, 3, 4"),
        OLDER_SETUP.replace(", Card", "").replace(", Other", ""),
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
        let design = import(&layout.replace('X', "0").replace('S', "1"), &setup).unwrap().value;
        assert_eq!(design.layout.to_rows(), ["KK..11", "KK..11", "#....#", "##HHH#"]);
    }
}

#[test]
fn repairs_are_reported() {
    let read = assert_cottage(&NEWER.replace("X,W,", "X,W<,"), &format!("{NEWER_SETUP}|Room, Attic, A|Nonsense"));
    for note in
        ["Attic has no cell", "1 door mark", "line 8 was not understood", "standard suspects", "standard weapons"]
    {
        assert_says(&read.notes.concat(), note);
    }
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
        ("1,2|3,4".into(), "no board"),
    ];
    rows.iter().for_each(|(layout, wanted)| assert_says(&import(layout, NEWER_SETUP).unwrap_err(), wanted));
    assert_says(&import(NEWER, "Nonsense").unwrap_err(), "lists no room");
}

#[test]
fn people_and_weapons_are_taken_in_their_many_forms() {
    let forms = [
        "Player, Ann, red, 2, 1|Player, Bob, Blue, 0, 3|Weapon, Rope",
        "Person, Ann, 255 0 0, 2 1|Person, Bob, 0 0 255, 0 3|weapon,Rope",
        "PEOPLE|Ann,red,2,1|Bob,blue,0,3|WEAPONS|Rope",
        "// Players|Ann, Red, true, 2, 1|Bob, Blue, false, 0, 3|// Weapons|Rope",
    ];
    for form in forms {
        let design = assert_cottage(NEWER, &format!("{NEWER_SETUP}|{form}")).value;
        let cast: Vec<_> =
            design.suspects.iter().map(|suspect| format!("{} {}", suspect.name, suspect.start)).collect();
        assert_eq!((cast.join(" "), design.weapons[0].name.as_str()), ("Ann B3 Bob D1".into(), "Rope"), "{form}");
        assert!(design.suspects.iter().all(|suspect| suspect.colour.is_some()));
    }
    let unplaced = assert_cottage(NEWER, &format!("{NEWER_SETUP}|Player, Ann, red, 3, 0|Player, Bob|Player, Cy, Hall"));
    assert_says(&unplaced.notes.concat(), "Starts were chosen for Ann and Bob.");
}

#[test]
fn an_export_reads_back_with_awkward_names_and_keys() {
    let mut design = Design::default();
    let names = ["=1+1", "Smith, \"Jo\"", "a;b\tc", "<b>書斎</b>", "'=quoted", "// no comment", "@home", "Weapon", "7"];
    names.iter().enumerate().for_each(|(room, name)| design.rename_room(room, name));
    (design.suspects[0].name, design.weapons[0].name) = ("-Zoë, Jr.".into(), "\"".into());
    design.doors.sort();
    let sheet = write(&design);
    assert_eq!(sheet.notes, [""; 0]);
    assert!(sheet.value.setup.contains("Room, '=1+1, S"), "a formula is guarded");
    assert_eq!(import(&sheet.value.layout, &sheet.value.setup).unwrap().value, design);

    // W is the corridor's letter in a sheet.
    design.layout = design.layout.map(|key| if key == 'S' { 'W' } else { key });
    design.rooms[0].key = 'W';
    let sheet = write(&design).value;
    let back = import(&sheet.layout, &sheet.setup).unwrap().value;
    assert!(design.layout.size().cells().all(|pos| back.room_at(pos) == design.room_at(pos)));
}
