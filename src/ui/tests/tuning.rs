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

/// Its games drag, because of the long snake by the finish.
fn dragging(players: u32) -> Window {
    let rules = json!({ "players": players, "recharge_every": 0 });
    let (ladders, snakes) =
        (json!([{ "from": 3, "to": 27 }]), json!([{ "from": 34, "to": 4 }, { "from": 17, "to": 5 }]));
    let fields = json!({ "columns": 6, "rows": 6, "rules": rules, "ladders": ladders, "snakes": snakes });
    let mut window = Window::repeatable(4000);
    window.app().show_design(design("race", fields), true, None, false);
    window.settle();
    window.key(Key::F6);
    window
}

#[test]
fn enter_takes_each_step_of_tuning_and_escape_gives_it_up() {
    let mut window = dragging(1);
    let before = window.design::<race::Board>();
    window.run(Command::CutLongest);
    window.see("Tune it");
    window.key(Key::Escape);
    assert!(!window.shows("Tune it"));
    window.run(Command::CutLongest);
    window.key(Key::Enter);
    window.see("Try another");
    window.key(Key::Enter);
    assert!(!window.shows("Try another"));
    assert_ne!(window.design::<race::Board>(), before);
}

#[test]
fn tuning_to_minutes_counts_the_time_that_questions_take() {
    let fields = json!({
        "rules": { "players": 2, "recharge_every": 0, "throws": [{ "do": [{ "effect": "ask" }, { "effect": "move", "throws": 1 }] }] },
        "ladders": [{ "from": 3, "to": 27 }], "snakes": [{ "from": 60, "to": 38 }],
        "questions": [{ "text": "7 x 8?", "right": ["56"] }],
    });
    let mut window = Window::editing(design("race", fields));
    window.run(Command::Tune);
    window.fill("Length", "22");
    window.click("Tune it");
    window.see("about 22 minutes");
    window.click("Keep it");
    window.see("A game lasts about 22 minutes");
}

#[test]
fn asking_for_the_playtest_closes_a_task_that_hides_it() {
    let mut window = dragging(1);
    window.run(Command::Tune);
    assert!(!window.shows("Some games drag"));
    window.key(Key::F6);
    window.see("Some games drag");
}

#[test]
fn the_finding_that_games_drag_leads_to_cutting_them_short() {
    let mut window = dragging(1);
    window.see("Some games drag");
    window.click("Cut long games short…");
    window.click("Tune it");
    window.click("Keep it");
    window.click("More findings");
    window.see("Of 100 games, 99 end within");
    window.ctrl(Key::Z);
    window.see("Some games drag");
}

#[test]
fn the_finding_that_a_seat_is_favoured_leads_to_making_it_fair() {
    let mut window = dragging(4);
    window.click("More findings");
    window.see("25% would be fair");
    window.click("Make it fair");
    assert!(!window.race().rules.handicaps.is_empty());
}

#[test]
fn a_game_that_is_too_hard_leads_to_tuning_its_chance_of_winning() {
    let collects = |token: &str, amount: i32| json!([{ "effect": "collect", "token": token, "amount": amount }]);
    let ends = json!({ "won": [{ "token": "Pears", "at_most": 0 }], "lost": [{ "token": "Crow", "at_least": 1 }] });
    let fields = json!({
        "rules": { "players": 2, "pawns": 0, "deck": "Die", "together": true, "ends": ends },
        "tokens": [{ "name": "Pears", "shared": true, "start": 3 }, { "name": "Crow", "shared": true }],
        "own_cards": [{ "name": "Pear", "do": collects("Pears", -1) }, { "name": "Caw", "do": collects("Crow", 1) }],
        "decks": [{ "name": "Die", "refill": "always", "cards": { "Pear": 1, "Caw": 1 } }],
    });
    let mut window = Window::editing(design("race", fields));
    window.see("The game is hard");
    window.run(Command::TuneChance);
    window.fill("Wins in 100", "50");
    window.click("Tune it");
    window.see("Skilled players win");
    window.click("Keep it");
    window.key(Key::F6);
    window.see("How often is it won?");
    window.until("an easier game", |window| !window.shows("The game is hard"));
    window.ctrl(Key::Z);
    window.see("The game is hard");
}
