//! "Make it fair", "Tune the length" and "Surprise me".

use super::{design, driver::Window};
use crate::{
    games::{AnyDesign, Kind, mystery, race},
    ui::command::Command,
};
use egui::Key;
use serde_json::json;

#[test]
fn one_click_makes_a_race_fair_as_one_undo_step() {
    let rules = json!({ "players": 2, "recharge_every": 0, "faces": [1, 2, 3, 4, 5, 6, 7] });
    let mut window = Window::editing(design("race", json!({ "columns": 4, "rows": 4, "rules": rules })));
    let before = window.design::<race::Board>();
    window.click("Tools");
    window.click("Make it fair");
    window.see("Player 2 starts 2 cells ahead.");
    assert_eq!(window.design::<race::Board>().rules.handicap(1).cells, 2);
    window.ctrl(Key::Z);
    assert_eq!(window.design::<race::Board>(), before);
    assert!(!window.can(Command::Undo) && !window.shows("Player 2 starts"));
}

#[test]
fn making_a_mystery_fair_can_be_cancelled() {
    let mut window = Window::editing(AnyDesign::new(Kind::Mystery));
    window.run(Command::MakeFair);
    window.see("Plays many games");
    window.click("Cancel");
    assert!(!window.shows("Plays many games") && !window.can(Command::Undo));
    assert_eq!(window.design::<mystery::Board>(), mystery::Design::default());
}
