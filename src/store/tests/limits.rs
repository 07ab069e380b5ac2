//! At each limit a file works, and past it the refusal names the limit.

use super::{SETUP, picture, read_design, sample, workbook};
use crate::{
    engine::{Designed, Photo},
    formats::{mystery_sheet, spreadsheet},
    games::{
        testing::{assert_says, design_text},
        with_game,
    },
    language::Language,
    store::{design_file, game_file::SavedGame, import, text::MAX_FILE_BYTES},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use image::ImageFormat;
use serde_json::{Value, json};

fn numbered(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn pairs(columns: usize, rows: usize, stages: usize) -> Value {
    json!({ "stages": vec![json!({ "layout": vec!["?".repeat(columns); rows], "counts": { "A": columns * rows } }); stages] })
}

fn mystery(side: usize, suspects: usize, weapons: usize, rooms: usize) -> Value {
    let key = |room: usize| char::from(b'A' + room as u8);
    let mut layout = vec![".".repeat(side); side];
    layout[0].replace_range(..rooms, &(0..rooms).map(key).collect::<String>());
    json!({
        "layout": layout,
        "rooms": numbered(rooms, |n| json!({ "key": key(n), "name": format!("Room {n}") })),
        "suspects": numbered(suspects, |n| json!({ "name": format!("Suspect {n}"), "start": format!("A{}", n + 2) })),
        "weapons": numbered(weapons, |n| json!({ "name": format!("Weapon {n}") })),
    })
}

#[test]
fn designs() {
    type Fields = fn(usize) -> Value;
    let rows: [(&str, usize, &str, Fields); 11] = [
        ("race", 100, "100", |n| json!({ "columns": n, "rows": 100 })),
        ("race", 100, "100", |n| json!({ "columns": 100, "rows": n })),
        ("race", 64, "64", |n| json!({ "cities": numbered(n, |n| json!({ "name": n.to_string() })) })),
        ("race", 1_000_000, "1,000,000", |n| json!({ "coins": [{ "cell": 2, "amount": n }] })),
        ("pairs", 60, "60", |n| pairs(n, 60, 1)),
        ("pairs", 60, "60", |n| pairs(60, n, 1)),
        ("pairs", 100, "100", |n| pairs(60, 60, n)),
        ("mystery", 128, "128", |n| mystery(n, 16, 16, 32)),
        ("mystery", 16, "16", |n| mystery(40, n, 1, 1)),
        ("mystery", 16, "16", |n| mystery(40, 2, n, 1)),
        ("mystery", 32, "32", |n| mystery(40, 2, 1, n)),
    ];
    for (game, limit, named, fields) in rows {
        let any = read_design(design_text(game, fields(limit)).as_bytes()).unwrap();
        assert!(with_game!(&any, |design, G| G::check(design).board.is_some()));
        assert_eq!(read_design(&design_file::to_bytes(&any).unwrap()), Ok(any));
        let refusal = read_design(design_text(game, fields(limit + 1)).as_bytes()).unwrap_err();
        assert_says(refusal.to_string().split_once("limit").map_or("", |(_, rest)| rest), named);
    }
}

#[test]
fn the_size_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("padded.json");
    let mut bytes = design_text("race", json!({})).into_bytes();
    bytes.resize(MAX_FILE_BYTES, b' ');
    std::fs::write(&path, &bytes).unwrap();
    assert!(import::open(&path, None, Language::english()).is_ok());
    bytes.push(b' ');
    std::fs::write(&path, &bytes).unwrap();
    assert_says(&import::open(&path, None, Language::english()).err().unwrap().cause, "16 MiB");

    let unreadable = crate::games::testing::any_design("race", json!({ "title": "x".repeat(MAX_FILE_BYTES) }));
    assert_says(&design_file::save(&path, &unreadable).unwrap_err().cause, "16 MiB");
}

#[test]
fn the_record_of_a_saved_game() {
    let rows = [
        ("race-game.json", json!({ "junk": [] }), "field `record.junk`"),
        ("pairs-game.json", json!({ "stage_millis": vec![0; 101] }), "limit is 100"),
        ("mystery-game.json", json!({ "ticks": vec![["Ann"]; 17] }), "limit is 16"),
        ("mystery-game.json", json!({ "ticks": [vec!["Ann"; 65]] }), "limit is 64"),
    ];
    for (name, record, wanted) in rows {
        let mut game: Value = serde_json::from_str(&sample(name)).unwrap();
        game["record"] = record;
        assert_says(&SavedGame::parse(&game.to_string()).unwrap_err(), wanted);
    }
}

#[test]
fn spreadsheets() {
    let square = |side: usize| (vec!["K"; side - 1].join(",") + ",W<\n").repeat(side);
    let setup = mystery_sheet::Setup::read(&mystery_sheet::TextFile { name: "".into(), text: SETUP.into() }).unwrap();
    let read = |side| {
        mystery_sheet::read(&spreadsheet::read_csv(&square(side)).unwrap().value, &setup, &[], Language::english())
    };
    assert_eq!(read(128).unwrap().design.layout.size().count(), 128 * 128);
    assert_says(&read(129).unwrap_err(), "128 x 128");
    assert_says(&spreadsheet::read_csv(&square(400)).unwrap_err(), "128 x 128");
}

#[test]
fn a_small_workbook_that_unpacks_past_the_limit() {
    let bomb = workbook(&vec![b' '; MAX_FILE_BYTES + 1]);
    assert!(bomb.len() < 200_000);
    assert_says(&spreadsheet::read_workbook(&bomb).unwrap_err(), "16 MiB");
}

#[test]
fn a_workbook_with_a_cell_in_its_far_corner_is_not_filled_in() {
    let corner = br#"<worksheet><sheetData><row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row></sheetData></worksheet>"#;
    assert_eq!(spreadsheet::read_workbook(&workbook(corner)).unwrap()[0].table.len(), 2);
}

#[test]
fn a_small_picture_that_claims_gigabytes() {
    // A JPEG's size follows its start-of-frame mark, with no checksum to mend.
    let mut bomb = picture(8, 8, ImageFormat::Jpeg);
    let frame = bomb.windows(2).position(|mark| mark == [0xff, 0xc0]).unwrap();
    bomb[frame + 5..frame + 9].copy_from_slice(&[0x9c, 0x40, 0x9c, 0x40]);
    assert_says(&Photo::import(&bomb, 512).unwrap_err().to_string(), "limit");

    let with_background = |bytes: &[u8]| {
        read_design(design_text("pairs", json!({ "background": { "picture": STANDARD.encode(bytes) } })).as_bytes())
    };
    assert_says(&with_background(&bomb).unwrap_err(), "limit");
    assert_says(&with_background(&picture(2049, 1, ImageFormat::Png)).unwrap_err(), "2048");
    assert!(with_background(&picture(2048, 1, ImageFormat::Png)).is_ok());
}

#[test]
fn a_large_picture_is_scaled_down() {
    let photo = Photo::import(&picture(600, 300, ImageFormat::Png), 100).unwrap();
    assert_eq!(photo.decode(2048).unwrap().dimensions(), (100, 50));
}
