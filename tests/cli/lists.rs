//! `convert` with question lists and word lists.

use super::{ScratchFolder, assert_says};
use serde_json::Value;

fn with_words() -> ScratchFolder {
    let folder = ScratchFolder::new();
    folder.write("words.txt", "le chat\tthe cat\nla souris\nle chien\tthe dog\n");
    folder
}

fn design(folder: &ScratchFolder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn two_columns_become_pairs_or_questions_that_play_to_an_end() {
    let folder = with_words();
    for (option, game) in [("", "pairs"), ("--as questions", "race")] {
        assert_says(&folder.run(&format!("convert words.txt out.json {option}"), 0).err, "Left out line 2");
        assert_eq!(design(&folder, "out.json")["game"], game);
        assert_eq!(folder.json("replay out.json --finish")["over"], true);
    }
}

#[test]
fn a_list_goes_into_a_copy_of_a_design_that_can_hold_it() {
    let folder = with_words();
    folder.run("convert words.txt out.json --into race.json", 0);
    let (before, after) = (design(&folder, "race.json"), design(&folder, "out.json"));
    assert_eq!((&after["ladders"], &after["questions"][1]["text"]), (&before["ladders"], &"le chien".into()));
    assert_says(&folder.run("convert words.txt race.json --into race.json", 2).err, "choose another name");
    assert_says(&folder.run("convert words.txt out.json --into mystery.json", 2).err, "questions go into a race");
    assert_says(&folder.run("convert race.json out.json --as pairs", 2).err, "it is no list");
}

#[test]
fn a_list_is_written_as_csv() {
    let folder = with_words();
    folder.run("convert words.txt out.csv", 0);
    assert_eq!(folder.read("out.csv"), "\u{feff}Term,Definition\r\nle chat,the cat\r\nle chien,the dog\r\n");
    assert_says(&folder.run("convert race.json out.csv", 2).err, "no questions");
}
