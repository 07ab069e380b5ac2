use crate::{
    engine::{Migration, NO_CHANGE, StoredFormat},
    games::{
        AnyDesign, DesignFormat, Listed,
        race::{self, Start},
        testing::{assert_says, design_text},
    },
    store::{design_file, game_file::SavedGame, json, recovery::Draft},
};
use serde_json::json;

/// Version 2 renames a field, 3 only adds, 4 renames it again, and 5 only adds.
struct Grown;

impl StoredFormat for Grown {
    const MIGRATIONS: &'static [Migration] =
        &[|text| Some(text.replace("length", "size")), NO_CHANGE, |text| Some(text.replace("size", "span")), NO_CHANGE];
}

#[test]
fn a_file_goes_through_the_migrations_after_its_own_version() {
    for (version, stored, wanted) in
        [(1, "length", "span"), (2, "length", "length"), (3, "size", "span"), (4, "size", "size")]
    {
        let text = |field: &str| json!({ "version": version, field: 3 }).to_string();
        assert_eq!(json::migrated::<Grown>(&text(stored)).unwrap(), text(wanted));
    }
}

#[test]
fn each_format_is_newer_past_its_own_latest_version() {
    assert!(json::migrated::<Grown>(r#"{ "version": 5 }"#).is_ok());
    assert_says(&json::migrated::<Grown>(r#"{ "version": 6 }"#).unwrap_err(), "reads up to version 5");
    assert_says(&json::migrated::<Grown>(r#"{ "version": 0 }"#).unwrap_err(), "no version 0");
    assert_says(&json::migrated::<DesignFormat>(r#"{ "version": 5 }"#).unwrap_err(), "newer Gridsmith");
    let holding = r#"{ "version": 5, "design": { "new": true, "version": 5 } }"#;
    assert_says(&json::migrated::<Grown>(holding).unwrap_err(), "`design.version`: version 5 is from a newer");
}

#[test]
fn a_loop_of_version_2_starts_on_the_board_in_whatever_file_holds_it() {
    let start = |design: AnyDesign| race::Board::unwrap(design).unwrap().rules.start;
    for (version, is_loop, wanted) in
        [(2, true, Start::FirstCell), (2, false, Start::OffBoard), (3, true, Start::OffBoard)]
    {
        let design =
            design_text("race", json!({ "version": version, "rules": { "start": "off_board", "loop": is_loop } }));
        let draft = format!(r#"{{ "format": "gridsmith-recovery", "version": 1, "path": null, "design": {design} }}"#);
        let game = format!(
            r#"{{ "format": "gridsmith-game", "version": 1, "design": {design}, "seed": 1, "seats": [], "actions": [] }}"#
        );
        let designs = [
            design_file::parse(&design).unwrap(),
            Draft::parse(&draft).unwrap().design,
            SavedGame::parse(&game).unwrap().design,
        ];
        assert_eq!(designs.map(start), [wanted; 3], "{design}");
    }
}

#[test]
fn a_migrated_file_is_refused_at_its_own_line() {
    let text = r#"{ "format": "gridsmith-design", "version": 2, "game": "race",
        "rules": { "loop": true, "start": "off_board" },
        "rows": 5, "rows": 6 }"#;
    assert_says(&design_file::parse(text).unwrap_err(), "line 3: duplicate field `rows`");
}
