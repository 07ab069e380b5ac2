//! What matters, and comparing two designs.

use super::{Window, design};
use crate::{
    games::{AnyDesign, Kind, race::Winner},
    store::design_file,
    ui::command::Command,
};
use egui::{Key, Modifiers};
use serde_json::json;

/// Everyone moves one cell a turn, so the ladder saves exactly four rounds.
fn steady_race(ladder_to: u32) -> AnyDesign {
    let rules = json!({ "players": 1, "recharge_every": 0, "faces": [1, 1] });
    design("race", json!({ "columns": 5, "rows": 2, "rules": rules, "ladders": [{ "from": 3, "to": ladder_to }] }))
}

fn editing(design: AnyDesign) -> Window {
    let mut window = Window::repeatable(300);
    window.app().show_design(design, true, None, false);
    window.settle();
    window
}

#[test]
fn an_objects_weight_shows_on_the_board_and_in_its_inspector() {
    let mut window = editing(steady_race(7));
    assert!(!window.shows("−4.0"));
    window.key(Key::W);
    window.see("−4.0");
    window.click_cell(window.cell(3));
    window.see("Without it, a game is 4.0 rounds longer.");
}

#[test]
fn a_finding_leads_to_its_cells_and_its_remedy_is_one_undo_step() {
    let fields =
        json!({ "columns": 5, "rows": 4, "rules": { "recharge_every": 0 }, "coins": [{ "cell": 4 }, { "cell": 9 }] });
    let mut window = editing(design("race", fields));
    let before = window.race();
    let finding = window.texts().into_iter().find(|text| text.starts_with("Money does not matter")).unwrap();
    window.click(&finding);
    window.see("Most worth changing");
    assert!(window.can(Command::Delete) && window.shows("Selection"));
    let general = window.texts().into_iter().find(|text| text.starts_with("A game lasts")).unwrap();
    window.click(&general);
    assert!(window.can(Command::Delete), "a finding without cells leaves the selection");
    window.click("Let the richest win");
    assert_eq!(window.race().rules.winner, Winner::Richest);
    window.click("More findings");
    window.see("Money matters");
    window.ctrl(Key::Z);
    assert_eq!((window.race(), window.can(Command::Undo)), (before, false));
}

#[test]
fn the_panel_leads_with_three_findings_and_folds_the_rest() {
    let trap = json!([{ "name": "Bog", "do": [{ "effect": "wait", "until": "throw", "value": 7 }] }]);
    let fields = json!({
        "columns": 5, "rows": 4, "rules": { "players": 1, "recharge_every": 0 }, "coins": [{ "cell": 4 }],
        "own_cards": trap, "cards": [{ "cell": 9, "card": "own", "name": "Bog" }],
    });
    let mut window = editing(design("race", fields));
    window.key(Key::F6);
    for leading in ["Half of all games end", "of games never finish", "keeps games from finishing", "idle for good"] {
        window.see(leading);
    }
    assert!(!window.shows("Money does not matter") && !window.shows("Unfinished games"));
    window.click("More findings");
    window.see("Money does not matter");
    window.click("More findings");
    window.click("Figures");
    window.see("Unfinished games");
}

#[test]
fn the_panel_says_nothing_of_a_blank_board() {
    let mut window = editing(AnyDesign::new(Kind::Race));
    assert!(!window.shows("A game lasts"));
    window.key(Key::F6);
    window.see("The board is still blank.");
    assert!(!window.shows("Most worth changing") && !window.shows("More findings"));
}

#[test]
fn the_panel_stays_open_beside_the_settings_and_sets_the_seconds_a_turn() {
    let mut window = editing(steady_race(7));
    window.chord(Modifiers::SHIFT, Key::F6);
    for width in [1320.0, 1024.0] {
        window.harness.set_size(egui::vec2(width, 640.0));
        window.settle();
        assert!(window.control("Title").is_some() && window.control("Pin baseline").is_some());
    }
    window.fill("Seconds a turn", "60");
    window.see("A game lasts about 5 minutes (5 rounds)");
    window.click("Put the playtest back in its tab");
    assert!(window.control("Title").is_none() && window.control("Pin baseline").is_some());
}

#[test]
fn a_comparison_with_the_last_save_follows_the_edits_and_the_saves() {
    let mut window = editing(steady_race(7));
    window.run(Command::CompareSaved);
    window.see("Nothing: the designs are the same.");
    window.click_cell(window.cell(3));
    window.key(Key::Delete);
    window.click("Compare");
    window.see("Cell 3 no longer has a ladder to 7.");
    window.see("This design is 4.0 rounds longer.");
    assert!(window.shows("5.00") && window.shows("9.00") && window.shows("▲4.00"));
    window.save_as("race.json");
    window.see("Nothing: the designs are the same.");
    window.click("Stop comparing");
    window.see("Pin baseline");
}

#[test]
fn a_comparison_takes_a_file_of_the_same_game_only() {
    let mut window = editing(steady_race(7));
    design_file::save(&window.path("other.json"), &steady_race(9)).unwrap();
    design_file::save(&window.path("tiles.json"), &AnyDesign::new(Kind::Pairs)).unwrap();
    window.choosing("other.json", |window| window.run(Command::CompareFile));
    window.see("The ladder on 3 leads to 7, not 9.");
    window.choosing("tiles.json", |window| window.run(Command::CompareFile));
    window.see("tiles.json is a pairs design");
    assert_eq!(window.ladders(), [(3, 7)]);
}
