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
fn a_set_up_file_is_refused_with_the_option_that_reads_it_as_a_list() {
    let folder = ScratchFolder::new();
    let rooms = "Room, Kitchen, K\nRoom, Study, S\nSpace, Unused, X\nSpace, Walkway, W\n";
    folder.write("key.csv", &format!("{rooms}Player, Ann, red, 2, 1\nPlayer, Bob, 0 0 255, 2 4\nWeapon, Rope\n"));
    assert_says(&folder.run("convert key.csv out.json", 2).err, "“Make a game from a list” or `convert --as`).");
}

#[test]
fn each_doubt_names_an_option_that_settles_it() {
    let rows = [
        ("Question,A,B,Answer\n1 + 1,2,1,2\n", 2, "--key text", "2"),
        ("Sky?\na) blue\nb) red\n", 2, "--key first", "blue"),
        ("River,Sea\nVolga,Caspian\n", 0, "--heading yes", "Caspian"),
        ("eins,one,un\nzwei,two,deux\n", 0, "--columns 2,3", "un"),
        ("2024-05-01,3.50,a\n2024-05-09,4.10,b\n", 2, "--columns 1,2", "3.50"),
    ];
    for (text, status, option, right) in rows {
        let folder = ScratchFolder::new();
        folder.write("list.csv", text);
        assert_says(&folder.run("convert list.csv out.json", status).err, &format!("`convert {option}`"));
        folder.run(&format!("convert list.csv out.json --as questions {option}"), 0);
        assert_eq!(design(&folder, "out.json")["questions"][0]["right"][0], right);
    }
}

#[test]
fn columns_that_the_list_lacks_are_refused() {
    let folder = with_words();
    folder.write("quiz.gift", "Sky?{=blue}");
    assert_says(&folder.run("convert words.txt out.json --columns 1,3", 2).err, "no column 3");
    assert_says(&folder.run("convert words.txt out.json --columns 1,1", 2).err, "different columns");
    assert_says(&folder.run("convert quiz.gift out.json --heading yes", 2).err, "no columns or headings");
}

#[test]
fn a_list_is_written_as_csv() {
    let folder = with_words();
    folder.run("convert words.txt out.csv", 0);
    assert_eq!(
        folder.read("out.csv").replace('"', ""),
        "\u{feff}One side,Other side\r\nle chat,the cat\r\nle chien,the dog\r\n"
    );
    assert_says(&folder.run("convert race.json out.csv", 2).err, "no questions");
}
