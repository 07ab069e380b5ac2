//! Safe writes, the leaderboard, recovery and settings.

use super::{sample, sample_design};
use crate::{
    games::{AnyDesign, Kind, pairs, testing::assert_says},
    store::{
        game_file::SavedGame,
        guard::FileKind,
        leaderboard::{self, Entry, MAX_ENTRIES},
        paths,
        recovery::{self, Draft, RecoveryCopy, RecoveryFolder, RecoveryKind},
        safe_write,
        settings::Settings,
    },
};
use std::{fs, path::Path, slice::from_ref};
use tempfile::tempdir;

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions_and_writes_through_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [real, link, circle] = ["real", "link", "circle"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    safe_write::write(&link, FileKind::Export, b"old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    safe_write::write(&link, FileKind::Export, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!((text_of(&real).as_str(), fs::metadata(&real).unwrap().permissions().mode() & 0o777), ("new", 0o640));
    symlink("circle", &circle).unwrap();
    assert_says(&safe_write::write(&circle, FileKind::Export, b"").unwrap_err().cause, "circle");
}

#[test]
fn a_failed_write_says_why_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let [plain, locked, lost] = ["plain", "locked", "gone/file"].map(|name| folder.path().join(name));
    for path in [&plain, &locked] {
        fs::write(path, "old").unwrap();
    }
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    for (path, cause) in [(&*locked, "read-only"), (&lost, "folder does not exist"), (folder.path(), "not a file")] {
        assert_says(
            &safe_write::write_together(FileKind::Export, &[(&plain, b"new"), (path, b"new")]).unwrap_err().cause,
            cause,
        );
    }
    assert_eq!([text_of(&plain), text_of(&locked)], ["old", "old"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "no half-written file is left");
}

#[test]
fn a_missing_ending_is_added() {
    for (typed, wanted) in [("nile", "nile.json"), ("nile.JSON", "nile.JSON"), ("nile v1.2", "nile v1.2.json")] {
        assert_eq!(paths::with_ending(Path::new(typed), "json"), Path::new(wanted));
    }
}

fn entry(name: &str, millis: u64) -> Entry {
    Entry { name: name.into(), date: "2026-04-28".into(), millis }
}

#[test]
fn a_leaderboard_belongs_to_what_is_played() {
    let design = sample_design::<pairs::Board>(1, "pairs.json");
    let restyled = pairs::Design { stages: design.stages.clone(), ..Default::default() };
    assert_eq!(leaderboard::key(&restyled), leaderboard::key(&design));
    let changes: [fn(&mut pairs::Stage); 5] = [
        |stage| stage.layout.values_mut()[0] = '#',
        |stage| stage.set_characters(1),
        |stage| stage.slide = pairs::Slide::Up,
        |stage| stage.outside = true,
        |stage| stage.hints = 9,
    ];
    for change in changes {
        let mut other = design.clone();
        change(other.stage_mut(1).unwrap());
        assert_ne!(leaderboard::key(&other), leaderboard::key(&design));
    }
}

#[test]
fn a_leaderboard_keeps_the_shortest_times_and_the_earlier_of_equals_first() {
    let mut board = leaderboard::Leaderboard::default();
    for millis in (10..200).rev() {
        board.add(entry("first", millis));
    }
    board.add(entry("second", 10));
    assert_eq!(
        (&board.entries[..2], board.entries.len()),
        (&[entry("first", 10), entry("second", 10)][..], MAX_ENTRIES)
    );
    for millis in [9, 5, 7] {
        board.add_stage_time(1, millis);
    }
    assert_eq!(board.best_stage_millis, [None, Some(5)]);
}

#[test]
fn a_damaged_leaderboard_is_set_aside_each_time() {
    let (folder, design) = (tempdir().unwrap(), pairs::Design::default());
    let add = || leaderboard::update(folder.path(), &design, |board| board.add(entry("Ada", 1))).unwrap();
    assert_eq!(add().notes, []);
    let file = folder.path().join("leaderboards").join(leaderboard::key(&design)).with_extension("json");
    for ending in ["damaged", "damaged 2"] {
        fs::write(&file, ending).unwrap();
        let loaded = add();
        assert_says(&loaded.notes[0], "set aside");
        assert_eq!((loaded.value.entries.len(), text_of(&file.with_extension(ending)).as_str()), (1, ending));
    }
}

#[test]
fn two_writers_lose_none_of_each_others_times() {
    let (folder, design) = (tempdir().unwrap(), pairs::Design::default());
    let add =
        |name, millis| leaderboard::update(folder.path(), &design, |board| board.add(entry(name, millis))).unwrap();
    std::thread::scope(|scope| {
        for name in ["Ada", "Max"] {
            scope.spawn(move || {
                for millis in 0..20 {
                    add(name, millis);
                }
            });
        }
    });
    assert_eq!(add("Last", 99).value.entries.len(), 41);
}

#[test]
fn only_the_copies_of_an_app_that_has_ended_are_offered() {
    let folder = tempdir().unwrap();
    let offered = || recovery::leftovers(folder.path()).into_iter().map(|left| left.copy.unwrap()).collect::<Vec<_>>();
    let draft = RecoveryCopy::Draft(Draft::new(AnyDesign::new(Kind::Pairs), None));
    let game = RecoveryCopy::Game(SavedGame::parse(&sample("race-game.json")).unwrap());
    let (mut first, mut second) = (RecoveryFolder::new(folder.path()), RecoveryFolder::new(folder.path()));
    first.keep(draft.kind(), from_ref(&draft)).unwrap();
    for copy in [&draft, &game] {
        second.keep(copy.kind(), from_ref(copy)).unwrap();
    }
    assert_eq!(offered(), []);

    second.keep(RecoveryKind::Draft, &[]).unwrap();
    drop(second);
    assert_eq!(offered(), [game]);
    recovery::discard(&recovery::leftovers(folder.path())[0].file).unwrap();
    drop(first);
    assert_eq!(offered(), [draft]);
    assert_eq!(fs::read_dir(folder.path().join("recovery")).unwrap().count(), 1);
}

#[test]
fn recovery_survives_losing_its_folder_and_a_damaged_copy_is_reported() {
    let folder = tempdir().unwrap();
    let (mut own_folder, draft) =
        (RecoveryFolder::new(folder.path()), RecoveryCopy::Draft(Draft::new(AnyDesign::new(Kind::Race), None)));
    own_folder.keep(draft.kind(), from_ref(&draft)).unwrap();
    fs::remove_dir_all(folder.path().join("recovery")).unwrap();
    own_folder.keep(draft.kind(), from_ref(&draft)).unwrap();
    assert!(recovery::leftovers(folder.path()).is_empty());
    drop(own_folder);
    fs::write(&recovery::leftovers(folder.path())[0].file, "{").unwrap();
    assert_says(&recovery::leftovers(folder.path()).remove(0).copy.unwrap_err().cause, "cut short");
}

#[test]
fn settings_come_back_with_the_newest_files_first() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("not made yet");
    let mut settings = Settings::load(&data).value;
    for number in (0..20).chain([15]) {
        settings.remember(&data.join(number.to_string()));
    }
    settings.save(&data).unwrap();
    assert_eq!(Settings::load(&data).value.recent, [15, 19, 18, 17, 16, 14, 13, 12].map(|n| data.join(n.to_string())));
}
