//! What a write may replace.

use super::{imports::Folder, sample, sample_of};
use crate::{
    games::testing::assert_says,
    store::{
        guard::{Claim, FileKind},
        safe_write,
    },
};
use std::fs;

#[test]
fn a_file_gives_way_only_to_one_of_its_kind() {
    let (design, game, party) = (sample("race.json"), sample("race-game.json"), sample_of(2, "hosted-race.json"));
    let (marked, cut_short) = (format!("\u{feff}{game}"), &game[..game.len() / 2]);
    // What lies there, and whether a design, a saved game and an export may replace it.
    for (name, held, wanted) in [
        ("a.json", design.as_str(), [true, false, false]),
        ("a.txt", &design, [true, false, false]),
        ("a.json", &game, [false, true, false]),
        ("a.json", &marked, [false, true, false]),
        ("a.json", cut_short, [false, true, false]),
        ("a.json", &party, [false, false, false]),
        ("a.json", r#"{ "results": [] }"#, [false, false, true]),
        ("a.txt", "My notes", [false, false, true]),
        ("a.json", "{ half", [true, true, true]),
        ("a", "", [true, true, true]),
    ] {
        let replaces = |kind| {
            let folder = Folder::with(&[(name, held)]);
            let is_written = safe_write::write(&folder.path(name), kind, b"new").is_ok();
            assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), if is_written { "new" } else { held });
            is_written
        };
        assert_eq!([FileKind::Design, FileKind::Game, FileKind::Export].map(replaces), wanted, "{name}: {held:.60}");
    }
}

#[test]
fn a_claim_outlasts_saves_and_leaves_nothing_behind() {
    let folder = Folder::with(&[("game.json", "")]);
    let path = folder.path("game.json");
    let claim = Claim::to_replace(&path).unwrap();
    safe_write::write_claimed(&claim, b"{}").unwrap();
    assert_says(&Claim::to_carry_on(&path).err().unwrap(), "another Gridsmith is hosting");
    assert_says(&safe_write::write(&path, FileKind::Game, b"new").unwrap_err(), "another Gridsmith is hosting");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("game.json", folder.path("link.json")).unwrap();
        assert_says(&Claim::to_carry_on(&folder.path("link.json")).err().unwrap(), "another Gridsmith is hosting");
        fs::remove_file(folder.path("link.json")).unwrap();
    }
    drop(claim);
    safe_write::write(&path, FileKind::Game, b"new").unwrap();
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}
