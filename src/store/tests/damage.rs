//! No damage to a file makes its reader panic, and whatever is still read can be used.

use super::{
    DRAFT, LAYOUT, LEADERBOARD, SETUP, picture, read_design, sample, sample_of, sheet_xml, workbook, workbooks,
};
use crate::{
    engine::{Designed, Photo, Ruleset, Stop},
    formats::{lists::List, mystery_sheet, race_grid},
    games::{AnyDesign, testing::for_all, with_game},
    language::Language,
    picture::render,
    store::{
        design_file,
        game_file::SavedGame,
        import::{self, Content},
        leaderboard::Leaderboard,
        recovery::Draft,
        settings::Settings,
        text,
    },
};
use proptest::{collection::vec, prelude::*, sample::Index};

const NUMBERS: [&str; 12] =
    ["0", "1", "2", "9", "17", "65", "100", "255", "65535", "4294967295", "18446744073709551615", "-1"];
const SCRAPS: [&str; 14] = ["\"", ",", "\n", "\r", " ", "{", "]", "null", "é", "\u{feff}", "*", "<", "#", "?"];

/// Gives `read` the file with a few of its bytes, numbers or lines changed, many times over.
fn for_all_damage(cases: u32, original: &[u8], read: impl Fn(&[u8])) {
    for_all(cases, vec((0..10_u8, any::<Index>(), any::<u8>()), 1..4), |edits| {
        read(&edits.into_iter().fold(original.to_vec(), damaged));
    });
}

fn damaged(mut bytes: Vec<u8>, (kind, place, value): (u8, Index, u8)) -> Vec<u8> {
    let at = place.index(bytes.len() + 1);
    let next =
        |from: usize, wanted: fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| !wanted(byte)).count();
    let line_start = next(at, |&byte| byte == b'\n');
    let line = line_start..next((line_start + 1).min(bytes.len()), |&byte| byte == b'\n');
    let digit = next(at, u8::is_ascii_digit);
    let (range, new) = match kind {
        0 => (at..bytes.len(), Vec::new()),
        1 => (at..(at + 1).min(bytes.len()), vec![value]),
        2 => (at..(at + usize::from(value % 8)).min(bytes.len()), Vec::new()),
        3 => (at..at, SCRAPS[usize::from(value) % SCRAPS.len()].into()),
        4 | 5 => (line, Vec::new()),
        6 => (line.clone(), bytes[line].repeat(2)),
        _ => (digit..next(digit, |byte| !byte.is_ascii_digit()), NUMBERS[usize::from(value) % NUMBERS.len()].into()),
    };
    bytes.splice(range, new);
    bytes
}

/// A design with errors must still be checked, drawn, explained, exported and saved.
fn use_design(any: &AnyDesign) {
    with_game!(any, |design, G| {
        G::check(design);
        G::how_to_play(design);
        render::board::<G>(design, 0, 100);
    });
    match any {
        AnyDesign::Race(design) => drop(race_grid::write(design)),
        AnyDesign::Mystery(design) => drop(mystery_sheet::write(design)),
        AnyDesign::Pairs(_) => {}
    }
    assert_eq!(read_design(&design_file::to_bytes(any).unwrap()).as_ref(), Ok(any));
}

fn open(bytes: &[u8], setup: &[u8]) {
    match import::read(bytes, Language::english()) {
        Ok(Content::Design(design)) => use_design(&design),
        Ok(Content::Imported(noted)) => use_design(&noted.value),
        Ok(Content::Editions(editions)) => {
            for read in race_grid::Edition::ALL.into_iter().filter_map(|edition| editions.value.reading(edition).ok()) {
                use_design(&AnyDesign::Race(read.value.clone()));
            }
        }
        Ok(Content::Game(saved)) => resume(&saved),
        Ok(Content::Layout(layout)) => {
            let file = |name: &str, text| mystery_sheet::TextFile { name: name.into(), text };
            let (own, beside) = (text::decode(setup).text, text::decode(setup).text.replace("Room", "Card"));
            if let Ok(setup) = mystery_sheet::Setup::read(&file("setup.txt", own))
                && let Ok(read) =
                    mystery_sheet::read(&layout.table, &setup, &[&file("cards.txt", beside)], Language::english())
            {
                use_design(&AnyDesign::Mystery(read.design));
            }
        }
        Ok(Content::List(list)) => use_list(&list),
        Err(cause) => assert!(!cause.to_string().is_empty()),
    }
}

fn use_list(list: &List) {
    let reading = list.read();
    assert!(reading.report().iter().all(|remark| !remark.message.to_string().is_empty()));
    if let Ok(game) = reading.game(list.kind, "List", Language::english()) {
        assert!(with_game!(&game.value, |design, G| G::check(design).board.is_some()), "{reading:?}");
        assert_eq!(read_design(&design_file::to_bytes(&game.value).unwrap()), Ok(game.value));
    }
}

#[test]
fn lists() {
    for text in super::lists::SAMPLES {
        for_all_damage(150, text.as_bytes(), |bytes| {
            open(bytes, b"");
            import::read_list(bytes).iter().for_each(use_list);
        });
    }
}

fn resume(saved: &SavedGame) {
    with_game!(saved.design.kind(), |G| drop(
        saved.resume::<G>(&Stop::default()).map(|game| game.board().legal(game.state()))
    ));
}

#[test]
fn designs() {
    for name in ["race.json", "pairs.json", "mystery.json"] {
        for_all_damage(800, sample(name).as_bytes(), |bytes| open(bytes, b""));
    }
}

#[test]
fn saved_games() {
    for name in ["race-game.json", "pairs-game.json", "mystery-game.json"] {
        for_all_damage(800, sample(name).as_bytes(), |bytes| open(bytes, b""));
    }
}

#[test]
fn own_rules() {
    for name in ["race.json", "race-game.json", "quiz-game.json"] {
        for_all_damage(800, sample_of(2, name).as_bytes(), |bytes| open(bytes, b""));
    }
}

#[test]
fn leaderboards() {
    for_all_damage(800, sample(LEADERBOARD).as_bytes(), |bytes| {
        if let Ok(mut leaderboard) = Leaderboard::parse(bytes) {
            assert!(leaderboard.rank(70_000) <= leaderboard.entries.len());
            leaderboard.add_stage_time(3, 1);
        }
    });
}

#[test]
fn recovery_copies_and_settings() {
    for_all_damage(500, sample(DRAFT).as_bytes(), |bytes| {
        for draft in Draft::parse(&text::decode(bytes).text).iter() {
            use_design(&draft.design);
        }
    });
    let folder = tempfile::tempdir().unwrap();
    for_all_damage(500, sample("settings.json").as_bytes(), |bytes| {
        std::fs::write(folder.path().join("settings.json"), bytes).unwrap();
        let read = Settings::load(folder.path());
        assert_eq!(
            read.notes.is_empty(),
            serde_json::from_str::<Settings>(&text::decode(bytes).text).is_ok() && text::decode(bytes).guess.is_none()
        );
    });
}

#[test]
fn grid_files() {
    let grid = b"1\n3 25\n1\n27 5\n1\n11 200\n6\n7 6 100 15\n7 9\n1 28 50\n2 31 1\n6 52 1 2\n15 60 3\n";
    for_all_damage(1000, grid, |bytes| open(bytes, b""));
    for_all_damage(600, b"1\n3 25\n1\n27 5\n5\n9 6 100 15\n9 9\n6 28 4 2\n8 31 20\n7 52\n", |bytes| open(bytes, b""));
}

#[test]
fn csv_layouts_and_their_set_up_files() {
    for_all_damage(1500, LAYOUT.as_bytes(), |bytes| open(bytes, SETUP.as_bytes()));
    for_all_damage(1500, SETUP.as_bytes(), |bytes| open(LAYOUT.as_bytes(), bytes));
}

#[test]
fn workbooks() {
    let sheet = sheet_xml(LAYOUT).replace("<row>", "\n<row>").replacen("<row><c ", r#"<row r="1"><c r="A1" "#, 1);
    for_all_damage(400, &workbook(sheet.as_bytes()), |bytes| open(bytes, SETUP.as_bytes()));
    // The archive's checksums stop most damage at the door, so the sheet inside is damaged too.
    for_all_damage(400, sheet.as_bytes(), |bytes| open(&workbook(bytes), SETUP.as_bytes()));
}

#[test]
fn other_workbooks() {
    let sheets = [workbooks::Plan { name: "Board", is_hidden: false, csv: LAYOUT, merges: &[[0, 0, 1, 1]] }];
    for_all_damage(300, &workbooks::xls_records(&sheets), |bytes| open(&workbooks::xls(bytes), SETUP.as_bytes()));
    for_all_damage(300, &workbooks::xls(&workbooks::xls_records(&sheets)), |bytes| open(bytes, SETUP.as_bytes()));
    let content = workbooks::ods_content(&sheets);
    for_all_damage(300, content.as_bytes(), |bytes| open(&workbooks::ods(bytes), SETUP.as_bytes()));
}

#[test]
fn sheets_of_snakes_and_ladders() {
    for_all_damage(500, b"id,kind,from,to\n1,ladder,3,25\n2,snake,27,5\n3,snake,99,9\n", |bytes| open(bytes, b""));
}

#[test]
fn pictures() {
    for format in [image::ImageFormat::Png, image::ImageFormat::Jpeg] {
        for_all_damage(400, &picture(24, 16, format), |bytes| {
            for photo in Photo::import(bytes, 16).iter() {
                drop(photo.decode(16).unwrap());
            }
        });
    }
}
