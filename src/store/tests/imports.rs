//! Telling other programs' files apart, their encodings, and the files that go with a layout.

use super::{LAYOUT, SETUP};
use crate::{
    games::{AnyDesign, mystery, testing::assert_says},
    language::Language,
    store::{
        import::{self, Opened},
        text,
    },
};
use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use std::{fs, path::PathBuf};

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            fs::write(folder.path(name), bytes).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// With all that the import said.
    #[track_caller]
    pub fn mystery(&self, name: &str) -> (mystery::Design, String) {
        let Opened::Imported(imported) = import::open(&self.path(name), None, Language::english()).unwrap() else {
            panic!("not imported")
        };
        let said = imported.report().iter().map(|note| format!("{note}\n")).collect();
        let AnyDesign::Mystery(design) = imported.design else { panic!("not a mystery") };
        (design, said)
    }

    #[track_caller]
    pub fn refusal(&self, name: &str) -> String {
        match import::open(&self.path(name), None, Language::english()) {
            Err(error) | Ok(Opened::NeedsSetup { tried: Some(error) } | Opened::Unclear { refusal: error, .. }) => {
                error.cause.to_string()
            }
            Ok(_) => panic!("{name} was not refused"),
        }
    }
}

#[test]
fn a_file_that_is_not_ours_is_told_so() {
    let rows: [(&[u8], &str); 10] = [
        (br#"{ "width": 3, "layers": [] }"#, "JSON of another program"),
        (b"[1, 2]", "JSON of another program"),
        (br#"{ "format": "tiles", "version": "1.9" }"#, "“tiles”"),
        (b"#######\n#AA..B#\n#.....#\n#######", "map drawn in characters"),
        (b"Dear Jo\nSee you soon", "text that does not begin a design"),
        (b"[window]\nwidth=3", "text that does not begin a design"),
        (b"date,shop,sum\n2024-01-02,Bakery,3.50\n2024-01-03,Grocer,12.10", "a table with neither"),
        (b"<html><table></table></html>", "web page"),
        (b"\x89PNG\r\n", "picture"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "data of another program"),
    ];
    for (bytes, wanted) in rows {
        let cause = Folder::with(&[("file.txt", bytes), ("legend.txt", SETUP.as_bytes())]).refusal("file.txt");
        assert_says(&cause, "not a Gridsmith file");
        assert_says(&cause, wanted);
    }
    assert_says(&Folder::with(&[("key.csv", SETUP)]).refusal("key.csv"), "it is a set-up file");
    assert_says(&Folder::with(&[("a.json", r#"{ "version": 1, "game": "race" }"#)]).refusal("a.json"), "`format`");
}

#[test]
fn a_design_with_text_before_it_is_refused_at_that_line() {
    let design = include_str!("../../../tests/samples/v1/race.json");
    for before in ["// From Jo", "```json"] {
        assert_says(&Folder::with(&[("race.json", format!("{before}\n{design}"))]).refusal("race.json"), "line 1");
    }
}

#[test]
fn a_set_up_file_that_two_encodings_spoil_is_refused_with_that_cause() {
    let setup = [SETUP.replace("Kitchen, K", "Kitchen, K\u{a0}").as_bytes(), b"\nWeapon, \xc9p\xe9e"].concat();
    let folder = Folder::with(&[("a.csv", LAYOUT.as_bytes()), ("a-setup.txt", &setup)]);
    let opened = import::open(&folder.path("a.csv"), Some(&folder.path("a-setup.txt")), Language::english());
    let Ok(Opened::NeedsSetup { tried: Some(error) }) = opened else { panic!("it was not refused") };
    assert_says(&error, "a-setup.txt, which is not UTF-8");
}

#[test]
fn an_encoding_is_guessed_and_the_guess_is_reported() {
    let rows = [
        ("Épée", WINDOWS_1252),
        ("Küche", WINDOWS_1252),
        ("Jo’s façade", WINDOWS_1252),
        ("Łazienka", WINDOWS_1250),
        ("Библиотека и кухня", WINDOWS_1251),
        ("Βιβλιοθήκη και κουζίνα", WINDOWS_1253),
        ("としょかんの書斎", SHIFT_JIS),
        ("图书馆和厨房", GBK),
    ];
    for (name, encoding) in rows {
        let setup = encoding.encode(&SETUP.replace("Kitchen", name)).0.into_owned();
        let (design, said) = Folder::with(&[("a.csv", LAYOUT.as_bytes()), ("a-setup.txt", &setup)]).mystery("a.csv");
        assert_eq!(design.rooms[0].name, name);
        assert_says(
            &said,
            &format!("a-setup.txt is not UTF-8, and its encoding was guessed to be {}", encoding.name()),
        );
    }
    let damaged = text::decode(&["\u{feff}書\né ".as_bytes(), b"\xe9"].concat());
    assert_eq!(damaged.text, "書\né \u{fffd}");
    assert_eq!(damaged.guess, Some(text::Guess::Damaged { encoding: encoding_rs::UTF_8, line: 2 }));
    assert_eq!(text::decode(SETUP.as_bytes()).guess, None);
}

#[test]
fn the_set_up_file_is_chosen_by_its_letters_and_then_by_its_name() {
    let own = SETUP.replace("Rope", "Oar");
    let with_more_rooms = format!("{SETUP}Room, Attic, A\nRoom, Barn, B\n");
    let with_other_letters = SETUP.replace(", K", ", M");
    let rows = [
        ("HouseLayout.csv", "rooms.txt", "HouseSetup.txt", with_other_letters.as_str()),
        ("House.csv", "legend.csv", "House_legend.txt", &with_more_rooms),
        ("GameLayout2.csv", "GameSetUp2.txt", "GameSetup.txt", SETUP),
        ("GameLayout.csv", "GameSetup.txt", "GameSetup2.txt", SETUP),
        ("map.csv", "GameLegend.txt", "BadLegend.txt", SETUP),
        ("map.csv", "legend", "copy-setup.txt", SETUP),
        ("map.csv", "symbols.dat", "map-setup.txt", "My own notes"),
    ];
    for (layout, wanted, other, others_text) in rows {
        let (design, said) = Folder::with(&[(layout, LAYOUT), (wanted, &own), (other, others_text)]).mystery(layout);
        assert_eq!(design.weapons[0].name, "Oar", "{wanted}");
        assert_says(&said, &format!("The set-up file, {wanted}, was found beside it"));
    }
}

#[test]
fn a_slip_in_the_layout_is_blamed_and_a_strangers_set_up_file_is_not_used() {
    let slip = Folder::with(&[("a.csv", LAYOUT.replace("X,W,W", "X,Q,W").as_str()), ("legend.txt", SETUP)]);
    assert_says(
        &slip.refusal("a.csv"),
        "cell B3 holds “Q”, whose letter is not in the set-up file (the set-up file is legend.txt)",
    );
    let stranger = Folder::with(&[("a.csv", LAYOUT), ("other.txt", "M, Mill\nN, Nook\nW, Walkway")]);
    assert!(matches!(
        import::open(&stranger.path("a.csv"), None, Language::english()),
        Ok(Opened::NeedsSetup { tried: None })
    ));
}

#[test]
fn files_of_people_are_found_beside_a_set_up_file_that_was_given() {
    let rooms = SETUP.split("Player").next().unwrap();
    let (here, there) = (Folder::with(&[("a.csv", LAYOUT)]), Folder::with(&[("key", rooms), ("People.txt", "Di\nEd")]));
    let Opened::Imported(imported) =
        import::open(&here.path("a.csv"), Some(&there.path("key")), Language::english()).unwrap()
    else {
        panic!("not imported")
    };
    assert_says(&crate::games::testing::said(&imported.report()), "Suspects from People.txt: Di and Ed.");
    assert_eq!(imported.sources, [here.path("a.csv"), there.path("key"), there.path("People.txt")]);
}
