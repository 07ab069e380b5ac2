//! People and weapons, in the many ways in which they are written.

use super::{Reading, import_with};
use crate::{
    engine::Colour,
    formats::mystery_sheet::FileName,
    games::testing::{assert_says, said},
};

const LAYOUT: &str = "K,K,W,W,W,W,S,S|K,KR,W,W,W,W,SL,S|X,X,W,W,W,W,W,W|W,W,W,W,X,W,W,W|H,HU,H,X,X,W,W,W";
const ROOMS: &str = "K, Kitchen, Card|S, Study, Card|H, Hall, Card|X, Closet, Other|W, Walkway, Other";
const CAST: &str = "Ann Lee red F1, Mr. Green green C4, Cy blue H3";
const WEAPONS: [&str; 3] = ["Rope", "Ice Pick", "Axe"];

fn import(lines: &str, beside: &[(&str, &str)]) -> Reading {
    import_with(LAYOUT, &format!("{ROOMS}|{lines}"), beside).unwrap()
}

fn cast(read: &Reading) -> String {
    let hue = |colour: Option<Colour>| {
        let strongest = |Colour(channels)| (0..3).max_by_key(|&index| channels[index]).unwrap();
        colour.map_or("none", |colour| ["red", "green", "blue"][strongest(colour)])
    };
    let each = read.design.suspects.iter().map(|one| format!("{} {} {}", one.name, hue(one.colour), one.start));
    each.collect::<Vec<_>>().join(", ")
}

fn names(read: &Reading) -> Vec<&str> {
    read.design.suspects.iter().map(|suspect| suspect.name.as_str()).collect()
}

fn weapons(read: &Reading) -> Vec<&str> {
    read.design.weapons.iter().map(|weapon| weapon.name.as_str()).collect()
}

/// The three people of `CAST`, each written after the pattern.
fn people(pattern: &str) -> String {
    let keys = ["{name}", "{colour}", "{rgb}", "{hex}", "{row}", "{col}", "{role}", "{flag}", "{n}", "{h}"];
    let rows = [
        ["Ann Lee", "red", "200, 0, 2", "C80002", "0", "5", "Human", "true", "1", "H"],
        ["Mr. Green", "green", "3, 128, 2", "008000", "3", "2", "Computer", "false", "2", "C"],
        ["Cy", "blue", "0, 2, 255", "0002ff", "2", "7", "Computer", "false", "3", "C"],
    ];
    let line = |row: [&str; 10]| {
        let pattern = pattern.replace("{r g b}", &row[2].replace(',', ""));
        keys.iter().zip(row).fold(pattern, |line, (key, value)| line.replace(key, value))
    };
    rows.map(line).join("|")
}

const STYLES: [&str; 36] = [
    "Player, {name}, {colour}, {row}, {col}",
    "PERSON,{name},{colour},{role},{row},{col},,,",
    "Player, {role}, {name}, {colour}, {row}, {col} // starts by the door",
    "{role}, {name}, {colour}, {row}, {col}",
    "{role}Player, {name}, {rgb}, {row}, {col}",
    "{role} player, {name}, {row}, {col}, {rgb}",
    "Suspect, {flag}, {row}, {col}, {name}, {rgb}",
    "Player, {name}, {r g b}, {row} {col}",
    "Player, {name}, ({rgb}), ({row}, {col})",
    "Player, {name}, new Color({rgb}), [{row}][{col}]",
    "Player, {name}, {rgb}, 255, {row}, {col}",
    "Player, {name}, #{hex}, {row}-{col}",
    "Player, {name}, 0x{hex}, {row}:{col}",
    "Player, {name}, {hex}, row {row}, col {col}",
    "Player, {name}, Color.{colour}, r{row}c{col}",
    "Player, {name}, light {colour}, {row}.0, {col}.0",
    "Player, {name}, shocking {colour}, {row}, {col}",
    "Player, {n}, {name}, {colour}, {row}, {col}",
    "Player, {name}, {colour}, {n}, {row}, {col}",
    "Player{n}, {name}, {colour}, {h}, {row}, {col}",
    "Player: {name}, {colour}, {row}, {col}",
    "Player; {name}; {colour}; {row},{col}",
    "Player\t{name}\t{colour}\t{row}\t{col}",
    "\"Player\",\"{name}\",\"{colour}\",\"{row}\",\"{col}\"",
    "Astronaut, {name}, {colour}, {row}, {col}, {n}.png",
    "P, {name}, {colour}, {row}, {col}",
    "{name}, {colour}, {row}, {col}",
    "{colour}, {name}, {row}, {col}, {role}",
    "{name}, {colour}, {col}, {row}",
    "{name}/{colour}/{row}/{col}",
    "{name}-{colour}-{row}-{col}",
    "{name}:{colour}:{row}:{col}",
    "{name} - {colour} - {row} - {col}",
    "{name} {colour} {row} {col}",
    "Player {name} {r g b} {row} {col} {role}",
    "{name} ({colour}), {row}, {col}",
];

#[test]
fn every_style_of_line_gives_the_same_people_in_the_set_up_file_or_beside_it() {
    for style in STYLES {
        let lines = people(style);
        let ways = [
            (import(&lines, &[]), "setup.txt"),
            (import(&format!("|// The players|// name, colour, start|{lines}"), &[]), "setup.txt"),
            (import("", &[("People.txt", &lines)]), "People.txt"),
        ];
        for (read, origin) in ways {
            assert_eq!(
                (cast(&read).as_str(), read.origins.suspects.as_ref().map(FileName::as_str)),
                (CAST, Some(origin)),
                "{style}"
            );
        }
    }
}

#[test]
fn a_file_of_people_may_have_a_header_a_count_or_a_line_to_each_field() {
    let plain = people("{name}, {colour}, {row}, {col}");
    let files = [
        format!("Name,Color,Start Row,Start Column|{plain}"),
        format!("3|{plain}"),
        plain.replace("red", "1.0, 0.25, 0.0"),
        format!("{}|{}", people("Player, {name}, {colour}"), people("Start, {row}, {col}")),
        format!("[Players]|{plain}|Made for the spring term"),
        plain.replace('|', "||"),
        people("{name}|{colour}|{row}|{col}"),
        people("Name: {name}|Colour: {colour}|Row: {row}|Column: {col}|"),
        people("{n}. {name}, {colour}, {row}, {col}"),
        people("{h}, {name}, {colour}, {row}, {col}"),
        format!("{plain}|{}", people("Card, Person, {name}")),
        format!("Players, {}", plain.replace('|', ", ")),
    ];
    for file in files {
        assert_eq!(cast(&import("", &[("players.csv", &file)])), CAST, "{file}");
    }
}

#[test]
fn names_that_look_like_something_else_stay_names() {
    let rows: [(&str, &[&str]); 9] = [
        ("Player, Scarlet, red|Player, Plum, magenta|Player, White, white", &["Scarlet", "Plum", "White"]),
        ("Player, red, Scarlet|Player, blue, Peacock", &["Scarlet", "Peacock"]),
        ("Player, Red, red, 0, 5|Player, Blue, blue, 2, 7", &["Red", "Blue"]),
        ("Player, Human, Ann, red|Player, Computer, Robot, blue", &["Ann", "Robot"]),
        ("Player, 007, red, 0, 5|Player, R2, blue, 2, 7", &["007", "R2"]),
        ("Player 1, red, 0, 5|Player 2, blue, 2, 7", &["Player 1", "Player 2"]),
        ("PEOPLE|Mr. Green|Mrs. White|Miss Scarlet", &["Mr. Green", "Mrs. White", "Miss Scarlet"]),
        ("// People|Betty White 0 5|Cy 2 7", &["Betty White", "Cy"]),
        ("Suspects, Ann, Plum, \"Doc\" Lee", &["Ann", "Plum", "\"Doc\" Lee"]),
    ];
    for (lines, wanted) in rows {
        assert_eq!(names(&import(lines, &[])), wanted, "{lines}");
    }
}

#[test]
fn every_style_of_list_gives_the_same_weapons() {
    let in_setup = [
        "Weapon, Rope|Weapon, Ice Pick|Weapon, Axe // the best|Last edited in May",
        "Weapon, Rope, R|Weapon, Ice Pick, I|Weapon, Axe, A",
        "Weapon, Rope, long|Weapon, Ice Pick, sharp|Weapon, Axe, sharp",
        "R, Rope, Weapon|I, Ice Pick, Weapon|A, Axe, Weapon",
        "Card, Weapon, Rope|Card, Weapon, Ice Pick|Card, Weapon, Axe|Card, Room, Hall",
        "Rope, WEAPON|Ice Pick, WEAPON|Axe, WEAPON",
        "WeaponCard, Rope|weapon_card, Ice Pick|WEAPONCARD, Axe",
        "Weapon: Rope|Weapon: Ice Pick|Weapon: Axe",
        "Weapon Rope|Weapon Ice Pick|Weapon Axe",
        "W, Rope|W, Ice Pick|W, Axe",
        "Weapons, Rope, Ice Pick, Axe",
        "Weapons: Rope, Ice Pick, Axe",
        "// Weapons|Rope, Ice Pick, Axe||Stairs to come, KS/SK",
        "# Weapons|Gadget, Rope|Gadget, Ice Pick|Gadget, Axe",
        "Weapons:|- Rope|- Ice Pick|- Axe|// The end|",
    ];
    for lines in in_setup {
        assert_eq!(weapons(&import(lines, &[])), WEAPONS, "{lines}");
    }
    let players = people("{name}, {colour}, {row}, {col}");
    let beside = [
        ("weapons.txt", "Rope|Ice Pick|Axe"),
        ("GameWeaponsFile.csv", "3|Rope,Ice Pick,Axe"),
        ("WeaponConfig.txt", "R, Rope|I, Ice Pick|A, Axe"),
        ("Cards.txt", "P, Cy|P, Ann Lee|W, Rope|W, Ice Pick|W, Axe|R, Hall|R, Study"),
        ("Cards.txt", "Cy PERSON|Rope WEAPON|Ice Pick WEAPON|Axe WEAPON|Hall ROOM"),
        ("deck.txt", "Ann Lee|Mr. Green|Cy|Rope|Ice Pick|Axe|Kitchen|Study|Hall"),
        ("stuff.txt", "Weapon, Rope|Weapon, Ice Pick|Weapon, Axe"),
    ];
    for (name, lines) in beside {
        let read = import("", &[(name, lines), ("Players.txt", &players)]);
        assert_eq!((weapons(&read), cast(&read).as_str()), (WEAPONS.into(), CAST), "{lines}");
        assert_eq!(read.origins.weapons.as_ref().map(FileName::as_str), Some(name));
    }
    assert_eq!(
        weapons(&import("// Weapons|Computer|Orange|Secret Weapon", &[])),
        ["Computer", "Orange", "Secret Weapon"]
    );
}

#[test]
fn a_deck_with_no_labels_is_sorted_by_its_groups() {
    for deck in
        ["Rope|Ice Pick|Axe||Hall|Study||Ann|Mr. Green", "Ann, 0|Mr. Green, 0|Rope, 1|Ice Pick, 1|Axe, 1|Hall, 2"]
    {
        let read = import("", &[("cards.txt", deck)]);
        assert_eq!((names(&read), weapons(&read)), (vec!["Ann", "Mr. Green"], WEAPONS.into()), "{deck}");
        assert_says(&said(&read.notes), "that was guessed");
    }
}

#[test]
fn starts_are_row_then_column_unless_only_the_other_order_is_all_corridor() {
    let starts = |lines: &str| {
        let read = import(lines, &[]);
        (read.design.suspects.iter().map(|one| one.start.to_string()).collect::<Vec<_>>().join(" "), said(&read.notes))
    };
    assert_eq!(starts("Player, Ann, 2, 3|Player, Bo, 3, 2").0, "D3 C4");
    let (cells, notes) = starts("Player, Ann, 2, 3|Player, Bo, 7, 2");
    assert_eq!(cells, "C4 H3");
    assert_says(&notes, "column then row");
    let (cells, notes) = starts("Player, Ann, 2, 3|Player, Bo, 7, 2|Player, Cy, 40, 40");
    assert!(cells.starts_with("D3 "));
    assert_says(&notes, "new starts were chosen for Bo and Cy");
    assert_eq!(starts("Player, Ann, study|Player, Bo, F4").0, "G1 F4");
    assert_eq!(starts("Player, Ann, red, 5|Player, Bo, blue, 23").0, "F1 H3");
}

#[test]
fn whatever_is_left_out_or_filled_in_is_reported() {
    let many = (0..18).map(|number| format!("Player, Guest {number}x|Weapon, Tool {number}x|")).collect::<String>();
    let rows = [
        ("Player, Ann, puce, 0, 5|Player, Bo, red, 2, 7", "left out: “puce”"),
        ("Player, Ann, 0, 5|Player, Bo", "no start for Bo"),
        ("Player, Ann, 0, 5|Player, Bo, 0, 5", "new starts were chosen for Bo"),
        ("Player, Ann", "only one person"),
        ("Weapon, Rope, long|Weapon, Axe, sharp", "“long” and “sharp”"),
        ("Weapon, Rope|Weapon, Rope", "listed twice"),
        ("Weapon, Hall", "Hall became Hall 2"),
        ("Weapon, Rope|Weapon, Axe|Ask Jo about more", "line 8 was not understood"),
        (&many, "16 people, so these are left out: “Guest 16x” and “Guest 17x”"),
        (&many, "16 weapons, so these are left out: “Tool 16x” and “Tool 17x”"),
    ];
    for (lines, note) in rows {
        assert_says(&said(&import(lines, &[]).notes), note);
    }
    let read = import("Weapon, Rope", &[]);
    let said = Vec::from_iter(read.origins.describe(&read.design).iter().map(ToString::to_string));
    assert_says(&said[0], "the standard ones were added: Ms. Scarlet");
    assert_eq!(said[1..], ["Weapons from setup.txt: Rope.", "Rooms from setup.txt: Kitchen, Study and Hall."]);
}

#[test]
fn of_several_files_the_one_that_fits_the_board_is_taken() {
    let own = people("{name}, {colour}, {row}, {col}");
    let read = import("", &[("players.txt", "Di, red, 20, 20|Ed, blue, 9, 30"), ("players2.txt", &own)]);
    assert_eq!(cast(&read), CAST);
    assert_says(&said(&read.notes), "players.txt also lists cards, but none was taken");

    let (human, computers) = own.split_once('|').unwrap();
    assert_eq!(cast(&import("", &[("ComputerPlayers.txt", computers), ("HumanPlayer.txt", human)])), CAST);

    let read = import(&people("Person, {name}"), &[("players.txt", &own)]);
    assert_eq!(cast(&read), CAST);
    assert_says(&said(&read.notes), "players.txt: the colours or starts of Ann Lee, Mr. Green and Cy");
}

#[test]
fn files_that_merely_lie_nearby_are_not_read_as_cards() {
    let another_game = "Room, Attic, A|Room, Barn, B|Player, Di, red, 0, 5|Weapon, Oar";
    let others = [
        ("README.txt", "Our game|By Ann, Bo and Cy"),
        ("marks.csv", "Ann, 2, 3|Bo, 3, 2"),
        ("cards2.txt", another_game),
        ("old.csv", "W,W,K,K|W,W,K,K|W,S,S,S|W,X,S,S"),
    ];
    let read = import("", &others);
    assert_eq!((read.origins.suspects, read.origins.weapons, read.side_files), (None, None, vec![]));
}
