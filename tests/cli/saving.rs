//! Whatever happens during a save, the file is wholly old or wholly new.

use super::{PROGRAM, ScratchFolder, assert_says};
use std::fs;

/// Writes `large.json`, which takes a while to save, and returns its text as it is saved.
fn large_design(scratch: &ScratchFolder) -> String {
    let text = scratch.read("race.json").replace("Fjord run", &"x".repeat(400_000));
    scratch.write("large.json", &text);
    scratch.run("convert large.json large-copy.json", 0);
    scratch.read("large-copy.json")
}

#[test]
fn killed_200_times_in_the_middle_of_saving() {
    let scratch = ScratchFolder::new();
    let (old, new) = (scratch.read("race.json"), large_design(&scratch));
    let (folder, target) = (scratch.path("out"), scratch.path("out/board.json"));
    let mut interrupted = 0;
    for round in 0..200 {
        fs::create_dir(&folder).unwrap();
        fs::write(&target, &old).unwrap();
        let mut child = scratch.command(PROGRAM).args(["convert", "large.json", "out/board.json"]).spawn().unwrap();
        let has_begun =
            || fs::read_dir(&folder).unwrap().count() > 1 || fs::metadata(&target).unwrap().len() != old.len() as u64;
        while !has_begun() && child.try_wait().unwrap().is_none() {}
        // Each round looks a few more times before the kill, so that the kills are spread over the save.
        for _ in 0..round / 2 {
            _ = has_begun();
        }
        child.kill().unwrap();
        interrupted += u32::from(!child.wait().unwrap().success());
        let found = fs::read_to_string(&target).unwrap();
        assert!(found == old || found == new, "round {round} left {} bytes", found.len());
        fs::remove_dir_all(&folder).unwrap();
    }
    assert!(interrupted > 0, "no kill came in time to test anything");
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_a_message_and_loses_nothing() {
    let scratch = ScratchFolder::new();
    large_design(&scratch);
    let files = || fs::read_dir(scratch.path("")).unwrap().count();
    let before = (scratch.read("race.json"), files());
    // With the signal ignored, a write past the size limit fails as it does on a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" convert large.json race.json"#;
    super::assert_says(&super::finish(scratch.command("sh").args(["-c", script, PROGRAM]), 2).err, "no room");
    assert_eq!((scratch.read("race.json"), files()), before);
}

#[test]
fn convert_never_replaces_what_it_reads_or_a_strangers_set_up_file() {
    let scratch = ScratchFolder::new();
    let files = [
        ("grid.txt", "1\n3 25\n0\n0\n0\n"),
        ("house.csv", "K,KR,W,SL\nK,K,W,S\n"),
        ("legend.csv", "K, Kitchen\nS, Study\nW, Walkway\n"),
        ("people.csv", "Ann, red, 0, 2\nBob, blue, 1, 2\n"),
        ("notes-setup.txt", "My own notes"),
    ];
    for (name, text) in files {
        scratch.write(name, text);
    }
    let game = scratch.read("race-game.json");
    let sources = ["grid.txt ./grid.txt", "house.csv house.csv", "house.csv legend.csv", "house.csv people.csv"];
    for call in sources.into_iter().chain(["race-game.json race-game.json"]) {
        super::assert_says(&scratch.run(&format!("convert {call}"), 2).err, "was read from it");
    }
    scratch.run("replay grid.txt --save grid.txt", 2);
    super::assert_says(&scratch.run("convert mystery.json notes.csv", 2).err, "notes-setup.txt");
    assert_eq!(files.map(|(name, _)| scratch.read(name)), files.map(|(_, text)| text));
    assert_eq!((scratch.read("race-game.json"), scratch.path("notes.csv").exists()), (game, false));

    // An earlier export is replaced, until it is read from or edited.
    scratch.run("convert mystery.json out.csv", 0);
    scratch.run("convert house.csv out.csv", 0);
    super::assert_says(&scratch.read("out-setup.txt"), "Player, Bob");
    scratch.run("convert house.csv out.csv --setup out-setup.txt", 2);
    scratch.write("out-setup.txt", &(scratch.read("out-setup.txt") + "// mine\n"));
    scratch.run("convert mystery.json out.csv", 2);
}

#[test]
fn no_command_replaces_a_file_of_another_kind() {
    let scratch = ScratchFolder::new();
    let files = || ["race.json", "pairs.json", "race-game.json"].map(|name| scratch.read(name));
    let before = files();
    for (call, cause) in [
        ("tune race-game.json race-game.json --fair", "it holds a saved game"),
        ("convert pairs.json race-game.json", "it holds a saved game"),
        ("replay race.json roll --save race.json", "it holds a design"),
        ("serve race.json --host 127.0.0.1 --port 0 --save pairs.json", "it holds a design"),
    ] {
        super::assert_says(&scratch.run(call, 2).err, cause);
    }
    assert_eq!(files(), before);
}

#[test]
fn a_web_page_is_exported_over_an_earlier_one_and_gives_its_design_back() {
    let folder = ScratchFolder::new();
    for _ in 0..2 {
        folder.run("convert race.json game.html", 0);
    }
    assert_says(&folder.run("convert game.html back.json", 0).err, "taken whole from a web page");
    folder.run("convert race.json copy.json", 0);
    assert_eq!(folder.read("back.json"), folder.read("copy.json"));

    folder.write("other.html", "<!doctype html><script>alert(1)</script>");
    assert_says(&folder.run("convert other.html back.json", 2).err, "a web page that Gridsmith did not export");
    folder.write("result.txt", "Ann: 1 of 1 right.\n[gridsmith-result 1 AAAA]\n");
    assert_says(&folder.run("check result.txt", 2).err, "a pupil's result");
}
