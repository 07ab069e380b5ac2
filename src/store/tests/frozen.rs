//! Files as each version wrote them. Users have such files, so the samples never change: mend the reader instead.

use super::{DRAFT, LEADERBOARD, in_project, sample, sample_design, sample_of};
use crate::{
    engine::{Colour, Control, Designed, Level, Playthrough, Seat, Stop, rewriting},
    games::{
        AnyDesign, Kind, Listed, mystery, pairs,
        race::{self, Card, Cell, Coins},
        testing::{assert_keeps, summary},
    },
    store::{
        design_file,
        game_file::SavedGame,
        json, leaderboard,
        paths::has_ending,
        recovery::{self, RecoveryCopy},
        settings::{Settings, Speed, Theme},
    },
};
use serde_json::json;
use std::{fs, path::Path};

fn resumed<G: Listed>(version: u32, name: &str) -> Playthrough<G> {
    let sample = sample_of(version, name);
    let game = SavedGame::parse(&sample).unwrap().resume::<G>(&Stop::default()).unwrap();
    assert_keeps(&json::to_bytes(&SavedGame::of(&game)).unwrap(), &sample);
    game
}

/// A data folder that holds a copy of one sample.
fn folder_with(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
    fs::write(folder.path().join(name), sample(name)).unwrap();
    folder
}

#[test]
fn designs_lose_nothing_and_are_written_in_the_latest_version() {
    let samples = fs::read_dir(in_project("tests/samples"))
        .unwrap()
        .flat_map(|version| fs::read_dir(version.unwrap().path()).unwrap());
    let paths = samples.map(|sample| sample.unwrap().path()).filter(|path| has_ending(path, "json"));
    let texts = paths.filter_map(|path| fs::read_to_string(path).ok());
    let designs =
        Vec::from_iter(texts.filter(|text| json::parse::<json::Header>(text).unwrap().format == design_file::FORMAT));
    assert!(designs.len() >= 12);
    for text in designs {
        let design = design_file::parse(&text).unwrap();
        let written = String::from_utf8(design_file::to_bytes(&design).unwrap()).unwrap();
        assert_keeps(written.as_bytes(), &text);
        assert!(written.contains("\"version\": 3,"));
        assert_eq!(design_file::parse(&written).unwrap(), design);
    }
}

#[test]
fn a_race() {
    let design = sample_design::<race::Board>(1, "race.json");
    assert_eq!((design.colours, design.first_cell(), design.last_cell()), (race::Palette::Ocean, Cell(0), Cell(30)));
    assert_eq!((design.rules.overshoot, design.rules.numbering), (race::Overshoot::Bounce, race::Numbering::Zigzag));
    assert_eq!((design.ladders[0].locked, design.caption(Cell(4))), (true, Some("Name a fjord")));
    assert_eq!((design.cities[0].fee, design.cities[0].colour), (Coins(12), Some(Colour::hex(0x3366cc))));
    assert_eq!(
        (&design.cards[6].card, design.cards.len()),
        (&Card::Freeze { cells: race::Parity::Even, turns: 3 }, 11)
    );

    let game = resumed::<race::Board>(1, "race-game.json");
    let position = json!({
        "players": [{ "cell": 5, "pawns": [5], "coins": 90, "tokens": {}, "laps": 0, "out": false }, { "cell": 14, "pawns": [14], "coins": 500, "tokens": {}, "laps": 0, "out": false }],
        "cities": [{ "name": "Tromsø", "owner": 1, "lender": 2 }],
        "tokens": {},
        "question": null,
    });
    assert_eq!((summary(&game), game.seed(), game.player(Seat(1)).piece), (position, 7, 5));
}

#[test]
fn a_race_with_own_rules() {
    let game = resumed::<race::Board>(2, "race-game.json");
    let players = json!([{ "cell": 11, "pawns": [11], "coins": 59, "tokens": {}, "laps": 0, "out": false }, { "cell": 8, "pawns": [8], "coins": 120, "tokens": {}, "laps": 1, "out": false }]);
    assert_eq!(summary(&game)["players"], players);
}

#[test]
fn a_race_with_branches_pawns_and_tokens() {
    let position = summary(&resumed::<race::Board>(3, "race-game.json"));
    let players = [0, 1].map(|seat| json!([position["players"][seat]["pawns"], position["players"][seat]["tokens"]]));
    assert_eq!(players, [json!([[1, 11], { "Lamp": 1 }]), json!([[0, 2], { "Lamp": 1 }])]);
    assert_eq!(position["tokens"], json!({ "Tide": 0, "Fish": 4 }));
}

#[test]
fn a_race_with_questions() {
    let game = resumed::<race::Board>(2, "quiz-game.json");
    assert_eq!(
        (&summary(&game)["question"], &summary(&game)["players"][0]["cell"]),
        (&json!("Name a fjord."), &json!(4))
    );
}

#[test]
fn pairs() {
    let design = sample_design::<pairs::Board>(1, "pairs.json");
    let stage = &design.stages[0];
    assert_eq!((stage.slide, stage.seconds, stage.hints, stage.shuffles), (pairs::Slide::Left, Some(300), 1, 2));
    assert_eq!((design.tile_set, &design.faces[&'A']), (pairs::TileSet::Food, &pairs::Face::Text("猫".into())));
    let pairs::Background::Picture(photo) = &design.background else { panic!("no picture") };
    assert_eq!(photo.decode(2048).unwrap().into_raw(), [255, 0, 0, 255, 0, 0, 255, 255]);

    let game = resumed::<pairs::Board>(1, "pairs-game.json");
    assert_eq!(summary(&game), json!({ "stage": 2, "rows": ["..", "BB"], "motif": "I" }));
    assert_eq!((game.record.total_millis(), game.record.hints_used, game.record.unranked), (64_500, 1, true));
}

#[test]
fn two_sided_pairs_face_down() {
    let design = sample_design::<pairs::Board>(2, "pairs.json");
    assert_eq!((design.stages[0].join, design.stages[0].face_down), (pairs::Join::Anywhere, true));
    assert_eq!(design.word_pairs()[1], ("6 × 9".into(), "54".into()));
    let mut other = design.clone();
    other.other_faces.insert('A', pairs::Face::Text("fifty-six".into()));
    assert_ne!(leaderboard::key(&design), leaderboard::key(&other));
}

#[test]
fn a_mystery() {
    let design = sample_design::<mystery::Board>(1, "mystery.json");
    assert_eq!(
        (design.rooms[0].floor, design.players(), design.rules.dice),
        (Some(mystery::FloorStyle::RedCarpet), 2, 1)
    );
    assert_eq!((design.weapons[0].icon.as_deref(), design.weapons[1].picture.is_some()), (Some("🪢"), true));

    let game = resumed::<mystery::Board>(1, "mystery-game.json");
    let position = json!({
        "pawns": { "Ann": "Kitchen", "Bob": "D3", "Cy": "Kitchen" }, "out": [],
        "hands": [["Ann", "Kitchen"], ["Bob", "Rope"]], "envelope": ["Cy", "Knife", "Study"],
    });
    assert_eq!((summary(&game), game.player(Seat(1)).control), (position, Control::Computer(Level::Expert)));
    assert!(game.record.ticks[0].contains("Bob"));
}

#[test]
fn rewritten_rules_are_outdated_only_where_the_game_had_changed() {
    let race = sample_design::<race::Board>(3, "race-rewritten.json");
    assert_eq!(race::Board::how_to_play(&race)[1].heading, "Cel");
    let changes = rewriting::changes::<race::Board>(&race);
    assert!(changes[0].was[0].contains("250") && changes[0].now[0].contains("300"), "{changes:?}");
    let pairs = sample_design::<pairs::Board>(3, "pairs-rewritten.json");
    assert_eq!(pairs::Board::how_to_play(&pairs)[0].paragraphs, ["Finde alle Paare."]);
    assert_eq!(rewriting::warning::<pairs::Board>(&pairs), None);
}

#[test]
fn a_leaderboard_is_found_under_its_key() {
    let (folder, design) = (folder_with(LEADERBOARD), sample_design::<pairs::Board>(1, "pairs.json"));
    let board = leaderboard::update(folder.path(), &design, |_| {}).unwrap().value;
    let entries: Vec<_> = board.entries.iter().map(|entry| (&*entry.name, &*entry.date, entry.millis)).collect();
    assert_eq!(entries, [("Ada", "2026-04-28", 61_500), ("Max", "2026-04-27", 90_000)]);
    assert_eq!(board.best_stage_millis, [Some(40_000), None]);
}

#[test]
fn results() {
    let kept = crate::store::results::list(&in_project("tests/samples/v1"));
    let report = crate::store::results::Report::of(&kept.value[0].results, crate::language::Language::english());
    assert_eq!((kept.notes.len(), report.summary.as_str()), (0, "3 pupils, 1 question, 67% right."));
    assert_eq!(Vec::from_iter(report.weakest_people().map(|pupil| &pupil.name)), ["Bo", "Ann", "Cy"]);
}

#[test]
fn a_recovery_copy() {
    let Ok(RecoveryCopy::Draft(draft)) = recovery::leftovers(folder_with(DRAFT).path()).remove(0).copy else {
        panic!("no draft")
    };
    assert_eq!(draft.path.as_deref(), Some(Path::new("boards/cottage.json")));
    assert_eq!(draft.design, AnyDesign::Mystery(sample_design::<mystery::Board>(1, "mystery.json")));
}

#[test]
fn settings() {
    let settings = Settings::load(&in_project("tests/samples/v1"));
    assert_eq!(settings.notes, []);
    let settings = settings.value;
    assert_eq!(
        (settings.theme, settings.speed, settings.sound, settings.testing_tools),
        (Theme::Dark, Speed::Fast, false, true)
    );
    assert_eq!((settings.leaderboard_size, settings.name.as_str(), settings.recent.len()), (5, "Ada", 1));
    assert_eq!(settings.seating[&Kind::Race][1].control, Control::Computer(Level::Novice));
    let second = Settings::load(&in_project("tests/samples/v2"));
    assert_eq!((settings.typed_paths, second.value.typed_paths, second.notes.len()), (false, true, 0));
}
