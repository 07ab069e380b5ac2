//! What an import puts into a design is in the language that is asked for.

use super::{LAYOUT, SETUP, imports::Folder};
use crate::{
    formats::{
        lists::{List, ListKind},
        race_grid,
    },
    games::{AnyDesign, Kind, testing::assert_says},
    language::Language,
    store::{
        design_file,
        import::{self, Imported, Opened},
    },
};

fn german() -> Language {
    Language::best_of(["de".into()])
}

/// The first of the files.
fn imported(files: &[(&str, &str)]) -> Imported {
    match import::open(&Folder::with(files).path(files[0].0), None, german()).unwrap() {
        Opened::Imported(imported) => imported,
        _ => panic!("not imported"),
    }
}

#[test]
fn a_board_takes_the_language_with_its_cities_cards_and_cast() {
    let without_cast = SETUP.split("Player").next().unwrap();
    let rows: [(&[_], &[_]); 4] = [
        (&[("grid.txt", "0\n0\n0\n1\n7 9 70 5\n")], &["Kairo"]),
        (&[("old.txt", "0\n0\n2\n2 7 40\n13 9 10 5\n")], &["Nimm 40", "Bahnhof 13"]),
        (&[("jumps.csv", "from,to\n1,38\n16,6\n")], &[]),
        (&[("a.csv", LAYOUT), ("a-setup.txt", without_cast)], &["Fräulein Scharlach", "Seil", "Kitchen"]),
    ];
    for (files, names) in rows {
        let design = imported(files).design;
        assert_eq!(design.language(), german(), "{files:?}");
        names.iter().for_each(|name| assert_says(&serde_json::to_string(&design).unwrap(), name));
    }
}

#[test]
fn a_grid_goes_back_out_as_it_came_though_its_cities_have_other_names() {
    let grid = "0\n0\n0\n1\n9 9 70 5\n";
    let AnyDesign::Race(design) = imported(&[("grid.txt", grid)]).design else { panic!("not a race") };
    let written = race_grid::write(&design);
    assert_eq!((written.value.as_str(), written.notes), (grid, vec![]));
}

#[test]
fn notes_are_said_in_any_language() {
    let notes = imported(&[("jumps.csv", "from,to\n1,38\n16,6\n")]).notes;
    assert_eq!(german().say(&notes[1]), "Zeile 1 wurde als Überschrift oder Anmerkung verstanden.");
}

#[test]
fn true_and_false_come_in_the_designs_language_unless_they_were_typed() {
    let reading = List::of_text("Eis ist warm.{F}\n\nIce is cold.{=True ~False}").unwrap().read();
    let made = reading.game(ListKind::Questions, "", german());
    let added = reading.added_to(ListKind::Questions, AnyDesign::new(Kind::Race).made_for(german()));
    for game in [made, added] {
        let AnyDesign::Race(race) = game.unwrap().value else { panic!("not a race") };
        assert_eq!(race.language(), german());
        assert_eq!(race.questions[0].right, ["Falsch"]);
        assert_eq!(race.questions[0].choices(), ["Wahr", "Falsch"]);
        assert_eq!(race.questions[1].choices(), ["True", "False"]);
    }
}

#[test]
fn a_fault_in_a_hand_edited_file_is_told_in_the_apps_language() {
    let cases = [
        (r#"3, "ladders": [{ "from": 2, "too": 9 }]"#, "unbekannter Eintrag `too`; möglich ist `from`, `to` oder"),
        (r#"3, "ladders": [{ "from": 2 }]"#, "der Eintrag `to` fehlt"),
        (r#"3, "rows": "nine, expected `x`""#, "erwartet wird eine ganze Zahl im erlaubten Bereich"),
        (r#"3, "rules": 4"#, "erwartet wird ein JSON-Objekt"),
        (r#"3, "rules": { "overshoot": "fly" }"#, "unbekannter Wert `fly`; möglich ist `win`, `stay` oder `bounce`"),
        (r#"3, "rows": 101"#, "101 liegt nicht zwischen 1 und 100"),
        (r#"3, "coins": [{ "cell": 2, "amount": 2000000 }]"#, "2000000 liegt über der Grenze von 1.000.000"),
        (r#"3, "own_cards": [{ "name": "A", "do": [{ "effect": "move" }] }]"#, "Eintrag `by` oder `throws`"),
        (r#"3 "rows": 9"#, "erwartet wird `,` oder `}`"),
        (r#"3,"#, "nach dem Komma folgt nichts"),
        ("99", "neueren Gridsmith"),
    ];
    for (rest, wanted) in cases {
        let text = format!(r#"{{ "format": "gridsmith-design", "game": "race", "version": {rest} }}"#);
        assert_says(&german().say(&design_file::parse(&text).unwrap_err().message()), wanted);
    }
}
