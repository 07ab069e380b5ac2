use super::{ScratchFolder, assert_says};
use serde_json::json;

/// A folder with `broken.json`, a race whose ladder leads down.
fn with_broken_design() -> ScratchFolder {
    let folder = ScratchFolder::new();
    folder.write("broken.json", &folder.read("race.json").replace("\"to\": 14", "\"to\": 1"));
    folder
}

#[test]
fn check_lists_problems() {
    let folder = with_broken_design();
    assert_eq!(folder.run("check race.json", 0).out, "No problems.\n");
    assert_eq!(folder.json("check mystery.json"), json!({ "problems": [] }));
    assert_says(&folder.run("check broken.json --json", 1).out, r#""severity": "error""#);
    folder.write("poor.json", &folder.read("race.json").replace("\"price\": 99", "\"price\": 99999"));
    assert_says(&folder.run("check poor.json", 0).out, "warning: Nobody could afford Tromsø");
}

#[test]
fn failures_have_their_status_and_leave_the_output_alone() {
    let folder = with_broken_design();
    folder.write("empty.json", "");
    folder.write("out.json", "old");
    let rows = [
        ("replay broken.json", 1, "higher cell"),
        ("playtest broken.json", 1, "higher cell"),
        ("tune broken.json out.json --rounds 9", 1, "higher cell"),
        ("replay race.json roll_1 buy", 1, "Action 2, “buy”"),
        ("replay race.json dance", 1, "not an action"),
        ("check missing.json", 2, "does not exist"),
        ("convert empty.json out.json", 2, "it is empty"),
        ("convert race.json out.doc", 2, "ending"),
        ("convert race.json nowhere/out.json", 2, "folder does not exist"),
        ("convert pairs.json out.txt", 2, "only a race"),
        ("convert pairs.json out.svg --stage 3", 2, "no stage 3"),
        ("replay race.json --seat 3", 2, "no seat 3"),
        ("playtest race.json --games 0", 2, "--games"),
        ("tune pairs.json out.json --rounds 9", 2, "Only a race"),
        ("tune race.json out.json", 2, "--rounds"),
        ("tune race.json out.json --rounds 20 --longest 10", 2, "cannot be less than --rounds"),
        ("tune mystery.json out.json --longest 9", 2, "Only a race"),
        ("tune pairs.json out.json --fair", 2, "Only a race or a mystery"),
    ];
    for (line, status, wanted) in rows {
        let outcome = folder.run(line, status);
        assert_says(&outcome.err, wanted);
        assert_eq!((outcome.out.as_str(), folder.read("out.json").as_str()), ("", "old"));
    }
}

#[test]
fn convert_imports_exports_and_says_what_it_changed() {
    let folder = with_broken_design();
    folder.run("convert broken.json copy.json", 0);
    assert_eq!(folder.read("copy.json"), folder.read("broken.json").replace("\"version\": 1", "\"version\": 3"));
    folder.write("grid.txt", "2\n3 25\n0\n0\n0\n");
    assert_says(&folder.run("convert grid.txt grid.json", 0).err, "Line 1");
    assert_says(&folder.read("grid.json"), r#"{ "from": 3, "to": 25 }"#);

    assert_says(&folder.run("convert mystery.json house.csv", 0).err, "house-setup.txt");
    assert_says(&folder.run("convert house.csv back.json", 0).err, "found beside it");
    folder.write("other", &folder.read("house-setup.txt").replace("Kitchen", "Galley"));
    folder.run("convert house.csv back.json --setup other", 0);
    assert_says(&folder.read("back.json"), "Galley");
    for (ending, start) in [("png", &b"\x89PNG"[..]), ("svg", b"<"), ("pdf", b"%PDF")] {
        folder.run(&format!("convert race.json board.{ending} --size 200"), 0);
        assert!(std::fs::read(folder.path(&format!("board.{ending}"))).unwrap().starts_with(start));
    }
}

#[test]
fn convert_makes_a_poster() {
    let folder = ScratchFolder::new();
    let pages_and_trims = |flags: &str| {
        folder.run(&format!("convert race.json poster.pdf --poster {flags}"), 0);
        let pdf = String::from_utf8_lossy(&std::fs::read(folder.path("poster.pdf")).unwrap()).into_owned();
        (pdf.matches("/MediaBox").count(), pdf.matches("/TrimBox").count())
    };
    assert_eq!(["a1", "500x700 --print-shop", "a3 --tiled"].map(pages_and_trims), [(1, 0), (1, 1), (2, 0)]);
    assert_says(&folder.run("convert race.json poster.pdf --poster 900x900", 2).err, "up to A1");
}

#[test]
fn convert_makes_a_worksheet_of_a_list_and_of_nothing_else() {
    let folder = ScratchFolder::new();
    std::fs::write(folder.path("words.txt"), "cat\tle chat\ndog\tle chien\nhen\tla poule\n").unwrap();
    folder.run("convert words.txt sheet.pdf --worksheet", 0);
    let pdf = String::from_utf8_lossy(&std::fs::read(folder.path("sheet.pdf")).unwrap()).into_owned();
    assert_eq!(pdf.matches("/MediaBox").count(), 2, "the worksheet, and its answers");
    for words in ["race.json sheet.pdf", "words.txt sheet.png"] {
        assert_says(&folder.run(&format!("convert {words} --worksheet"), 2).err, "A worksheet is a .pdf");
    }
}

#[test]
fn replay_prints_the_position() {
    let folder = ScratchFolder::new();
    let wanted = json!({
        "actions": ["roll 3"], "to_act": 1, "legal": ["buy", "pass"], "over": false, "winners": [], "winner": null,
        "state": {
            "tokens": {},
            "players": [
                { "cell": 3, "pawns": [3], "coins": 150, "tokens": {}, "laps": 0, "out": false },
                { "cell": 0, "pawns": [0], "coins": 150, "tokens": {}, "laps": 0, "out": false },
            ],
            "cities": [{ "name": "Tromsø", "owner": null, "lender": null }],
            "question": null,
        },
    });
    assert_eq!(folder.json("replay race.json roll_3"), wanted);
    assert_says(&folder.run("replay pairs-game.json match_A2_B2", 0).out, "Ada (seat 1) has won.");
    let odds = &folder.json("replay mystery-game.json --seat 1")["state"]["odds"];
    assert_eq!((&odds["exact"], &odds["deals"], &odds["envelope"]["Cy"]), (&json!(true), &json!(2), &json!(0.5)));
}

#[test]
fn replay_finishes_each_game_the_same_way_for_a_seed() {
    let folder = ScratchFolder::new();
    for game in ["race", "pairs", "mystery"] {
        let [first, again] = [(); 2].map(|()| folder.json(&format!("replay {game}.json --finish --seed 5")));
        assert!(first["over"] == true && first["winner"].is_u64() && first == again, "{first}");
    }
}

#[test]
fn a_game_saved_by_replay_goes_on_from_where_it_stopped() {
    let folder = ScratchFolder::new();
    folder.run("replay race.json roll_1 --seed 5 --save half.json", 0);
    assert_eq!(folder.json("replay half.json --finish"), folder.json("replay race.json roll_1 --seed 5 --finish"));
    folder.run("replay race.json dance --save never.json", 1);
    assert!(!folder.path("never.json").exists());
}

#[test]
fn a_playtest_is_the_same_on_any_number_of_threads() {
    let folder = ScratchFolder::new();
    for game in ["race", "pairs", "mystery"] {
        let result = |seed, threads| {
            let mut fields =
                folder.json(&format!("playtest {game}.json --games 300 --seed {seed} --threads {threads}"));
            fields["seconds"].take();
            fields
        };
        assert_eq!(result(4, 1), result(4, 3));
        match game {
            "pairs" => assert_eq!(result(4, 1)["stages"][1]["solvable"], "yes"),
            _ => assert_ne!(result(4, 1), result(5, 1)),
        }
    }
    assert_says(&folder.run("playtest race.json --games 300", 0).out, "Wins by seat");
}

#[test]
fn tune_writes_a_race_of_the_wanted_length_or_the_nearest() {
    let folder = ScratchFolder::new();
    folder.write("grid.txt", "3\n3 25\n30 52\n60 83\n3\n27 5\n70 47\n95 72\n0\n0\n");
    assert_eq!(folder.run("tune grid.txt tuned.json --rounds 20", 0).err, "");
    let rounds = folder.json("playtest tuned.json --games 20000")["mean_rounds"].as_f64().unwrap();
    assert!((rounds / 20.0 - 1.0).abs() <= 0.02, "{rounds}");
    assert_says(&folder.run("tune race.json tuned.json --rounds 0.5", 0).err, "could not be reached");
}

#[test]
fn tune_cuts_the_longest_games_and_evens_the_seats_in_one_call() {
    let folder = ScratchFolder::new();
    let race = json!({
        "format": "gridsmith-design", "version": 1, "game": "race", "columns": 6, "rows": 6,
        "rules": { "players": 2, "recharge_every": 0 },
        "ladders": [{ "from": 12, "to": 27 }], "snakes": [{ "from": 34, "to": 4 }, { "from": 17, "to": 5 }],
    });
    folder.write("duel.json", &race.to_string());
    let ran = folder.run("tune duel.json tuned.json --longest 18 --fair", 0);
    assert_eq!(ran.err, "");
    assert_says(&ran.out, "ahead.");
    let longest = ran.out.split("end within ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
    assert!(longest.parse::<u32>().unwrap() <= 18, "{}", ran.out);
    let first = folder.json("playtest tuned.json --games 40000")["wins"][0].as_f64().unwrap();
    assert!((first - 0.5).abs() < 0.015, "{first}");
}

#[test]
fn tune_aims_a_game_that_is_won_together_at_a_chance() {
    let folder = ScratchFolder::new();
    // Three steps by a die of 0 or 1 are made in half of all games of five rounds.
    let race = json!({
        "format": "gridsmith-design", "version": 3, "game": "race", "columns": 4, "rows": 1,
        "rules": { "players": 1, "recharge_every": 0, "faces": [0, 1], "together": true, "ends": { "rounds": 3 } },
    });
    folder.write("team.json", &race.to_string());
    assert_says(&folder.run("tune team.json tuned.json --chance 50", 0).out, "The game ends after 5 rounds, not 3.");
    let lost = folder.json("playtest tuned.json --games 10000")["drawn"].as_f64().unwrap();
    assert!((lost - 0.5).abs() < 0.02, "{lost}");
    assert_says(&folder.run("tune race.json tuned.json --chance 50", 2).err, "wins or loses together");
}

#[test]
fn a_name_cannot_send_commands_to_the_terminal() {
    let folder = ScratchFolder::new();
    folder.write("sly.json", &folder.read("race.json").replace("Tromsø", "\\u001b[2J"));
    assert!(!folder.run("replay sly.json roll_3 buy", 0).out.contains('\u{1b}'));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_command_line() {
    assert_says(&ScratchFolder::new().run("", 2).err, "command line");
}

#[test]
fn convert_asks_for_the_edition_only_where_the_lines_leave_it_open() {
    let folder = ScratchFolder::new();
    folder.write("open.txt", "0\n0\n1\n4 40\n");
    folder.write("plain.txt", "0\n0\n1\n13 40 90 15\n");
    assert!(folder.run("convert open.txt out.json", 2).err.contains("--edition"));
    folder.run("convert open.txt out.json --edition 2021", 0);
    assert!(folder.read("out.json").contains(r#"{ "effect": "miss", "turns": 1 }"#));
    let said = folder.run("convert out.json grid.txt", 0).err;
    assert!(said.contains("own cards are left out") && said.contains("“Miss a turn” card on 40"), "{said}");
    assert!(folder.run("convert plain.txt out.json", 0).err.contains("2019"));
    assert!(folder.run("convert plain.txt out.json --edition 2021", 2).err.contains("line 4"));
}

#[test]
fn check_warns_of_rewritten_rules_that_the_game_has_outgrown() {
    let folder = ScratchFolder::new();
    folder.write("outgrown.json", include_str!("../samples/v3/race-rewritten.json"));
    assert_says(&folder.run("check outgrown.json", 0).out, "warning: The game has changed since you wrote its rules");
}
