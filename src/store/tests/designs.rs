//! Reading and writing design files, and telling files apart.

use super::{LAYOUT, SETUP, imported, in_project, read_design, sample, sheet_xml, workbook};
use crate::{
    engine::{Designed, Stop},
    games::{
        AnyDesign,
        testing::{assert_recorded, assert_says, design_text},
        with_game,
    },
    language::Language,
    store::{
        design_file,
        game_file::SavedGame,
        import::{self, Opened},
        shipped,
    },
};
use serde_json::json;
use std::fs;

#[test]
fn every_design_in_the_folder_is_shipped_has_no_problem_and_saves_unchanged() {
    let shipped: Vec<_> = shipped::all().into_iter().map(|(design, _)| design).collect();
    for path in fs::read_dir(in_project("designs")).unwrap().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let any = read_design(text.as_bytes()).unwrap();
        assert!(shipped.contains(&any), "{} is not built in", path.display());
        assert_eq!(String::from_utf8(design_file::to_bytes(&any).unwrap()).unwrap(), text);
        with_game!(&any, |design, G| {
            let checked = G::check(design);
            assert_eq!(checked.problems, [], "{}", path.display());
            assert_eq!(checked.board.unwrap().deep_problems(&Stop::default()), []);
        });
    }
}

#[test]
fn the_schema_in_the_docs_is_that_of_the_types() {
    let schema = serde_json::to_string_pretty(&schemars::schema_for!(AnyDesign)).unwrap() + "\n";
    assert_recorded("docs/design.schema.json", &schema, "UPDATE_SCHEMA");
}

#[test]
fn marks_line_ends_and_utf_16_change_nothing() {
    let text = sample("pairs.json");
    let marked = format!("\u{feff}{text}");
    let variants: [Vec<u8>; 5] = [
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in variants.iter() {
        assert_eq!(read_design(bytes).unwrap(), design_file::parse(&text).unwrap());
    }
}

#[test]
fn a_refusal_names_its_cause_field_and_line() {
    let race = sample("race.json");
    let rows = [
        (" \n".into(), "it is empty"),
        (race[..race.find("\"rows\"").unwrap()].into(), "cut short at line 7"),
        (race.replace("\"rows\": 5", "\"rows\": \"5\""), "line 7, field `rows`"),
        (race.replace("\"rows\": 5", "\"rows\": 5, \"rows\": 6"), "duplicate field `rows`"),
        (race.replace("\"locked\"", "\"lokced\""), "line 20, field `ladders[0].lokced`"),
        (race.replace("\"fire\"", "\"fire\", \"turns\": 1"), "no use for the field `turns`"),
        (race.replace("\"version\": 1", "\"new\": 1, \"version\": 99"), "newer Gridsmith"),
        (race.replace("gridsmith-design", "tiled-map"), "“tiled-map”"),
        (race.replace("#3366cc", "blue"), "not a colour"),
        (race.clone() + "{}", "trailing characters"),
        (design_text("chess", json!({})), "chess"),
        (design_text("mystery", json!({ "layout": ["..", "."] })), "row 2 has 1 cells"),
        (sample("pairs.json").replace("\"C\": 4", "\"B\": 4"), "“B” is given twice"),
    ];
    for (text, wanted) in rows.iter() {
        assert_says(&read_design(text.as_bytes()).unwrap_err(), wanted);
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked = Vec::from_iter(race.encode_utf16().flat_map(order));
        assert_says(&read_design(&unmarked).unwrap_err(), "UTF-16 with no byte-order mark");
    }
    let latin: Vec<_> = race.chars().map(|character| character as u8).collect();
    assert_says(&read_design(&latin).unwrap_err(), "is not UTF-8");
}

#[test]
fn a_saved_game_that_does_not_replay_names_the_action() {
    let saved = SavedGame::parse(&sample("race-game.json").replace("\"buy\"", "\"accept\"")).unwrap();
    assert_says(&saved.resume::<crate::games::race::Board>(&Stop::default()).err().unwrap(), "action 2, “accept”");
}

#[test]
fn a_file_is_told_by_its_content_and_its_set_up_file_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let put = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name)
    };
    let layout = put("HouseLayout.csv", LAYOUT.as_bytes());
    assert!(matches!(import::open(&layout, None, Language::english()), Ok(Opened::NeedsSetup { tried: None })));
    put("AnotherSetup.txt", SETUP.replace("Rope", "Axe").as_bytes());
    let latin: Vec<_> = SETUP.replace("Rope", "Épée").chars().map(|character| character as u8).collect();
    put("HouseSetup.txt", &latin);
    let AnyDesign::Mystery(house) = imported(&layout) else { panic!("not a mystery") };
    assert_eq!(house.weapons[0].name, "Épée");
    assert_eq!(imported(&put("HouseBook.csv", &workbook(sheet_xml(LAYOUT).as_bytes()))), AnyDesign::Mystery(house));
    assert!(matches!(imported(&put("grid.json", b"0\n0\n0\n0\n")), AnyDesign::Race(_)));
}
