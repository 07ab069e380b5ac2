//! No game is lost without a question.

use super::{Window, design};
use crate::{
    engine::{Seat, Stop},
    games::race::Board,
    store::{game_file::SavedGame, recovery},
    ui::{command::Command, workspace::Mode},
};
use egui::Key;
use serde_json::json;

/// Ann and Bob, in `game.json`, one roll in.
fn begun() -> Window {
    Window::playing::<Board>(design("race", json!({})), 2, 0, &["roll 4"])
}

/// Games of one, two, three... rolls, the longest being on the screen.
fn several(games: usize) -> Window {
    let mut window = Window::playing::<Board>(design("race", json!({})), 2, 0, &[]);
    for rolls in 1..=games {
        window.key(Key::F2);
        for _ in 0..rolls {
            window.key(Key::R);
        }
    }
    window
}

fn steps(window: &Window) -> usize {
    window.game::<Board>().steps()
}

fn steps_on_disk(window: &Window, name: &str) -> usize {
    let saved = SavedGame::parse(&std::fs::read_to_string(window.path(name)).unwrap()).unwrap();
    saved.resume::<Board>(&Stop::default()).unwrap().steps()
}

#[test]
fn going_back_keeps_the_game_in_progress_and_comes_round_to_it() {
    let mut window = several(3);
    for wanted in [2, 1, 3] {
        window.click("Go back one game");
        assert_eq!(steps(&window), wanted);
    }
    for (answer, games_left) in [("Cancel", 3), ("Discard them", 1)] {
        window.click("Let them go…");
        window.click(answer);
        assert_eq!((window.workspace().unfinished_games().len(), steps(&window)), (games_left, 3));
    }
}

#[test]
fn the_start_screen_offers_every_unfinished_game_and_asks_before_discarding() {
    let mut window = several(4);
    window.ctrl(Key::Q);
    let mut window = window.restart();
    let offered = |window: &Window| window.controls_named("Resume").len();
    window.until("four games", |window| offered(window) == 4);
    window.click("Discard all games…");
    window.see("Discard them for good?");
    window.see("4 unfinished games. This cannot be undone.");
    window.click("Cancel");
    window.controls_named("Discard…")[0].click_accesskit();
    window.see("Discard it for good?");
    assert_eq!(recovery::leftovers(&window.path("data")).len(), 4);
    window.click("Discard it");
    window.until("three games", |window| offered(window) == 3);
}

#[test]
fn unsaved_work_is_not_listed_as_a_game() {
    let mut window = several(3);
    window.ctrl(Key::Q);
    let mut window = window.restart();
    window.app().show_design(design("race", json!({})), false, None, false);
    window.until_copied("design.json", "");
    window.restart().see("Unsaved work, and 3 unfinished games");
}

#[test]
fn ctrl_s_in_play_saves_the_game_in_its_own_file() {
    let mut window = begun();
    window.key(Key::R);
    window.ctrl(Key::S);
    window.see("The game is saved in game.json.");
    assert_eq!((steps_on_disk(&window, "game.json"), window.world.questions.borrow().len()), (2, 1));

    window.key(Key::F5);
    window.click("Sea theme");
    window.key(Key::F5);
    window.choosing("other", |window| window.ctrl(Key::S));
    window.see("The design itself is unsaved");
    assert_eq!((steps_on_disk(&window, "game.json"), steps_on_disk(&window, "other.json")), (2, 0));
    assert!(!window.can(Command::Save));
}

#[test]
fn a_game_file_that_something_else_has_changed_is_not_overwritten_unasked() {
    let mut window = begun();
    std::fs::write(window.path("game.json"), "theirs").unwrap();
    window.choosing("mine", |window| window.ctrl(Key::S));
    assert_eq!(
        (std::fs::read_to_string(window.path("game.json")).unwrap().as_str(), steps_on_disk(&window, "mine.json")),
        ("theirs", 1)
    );
}

#[test]
fn a_saved_game_that_was_played_on_is_offered_when_its_file_is_opened() {
    let mut window = begun();
    window.key(Key::R);
    window.ctrl(Key::Q);
    let mut window = window.restart_with("game.json");
    window.see("There is later work to recover");
    assert_eq!(steps(&window), 1);
    window.click("Recover it");
    assert_eq!((steps(&window), window.workspace().mode()), (2, Mode::Play));
}

#[test]
fn a_new_game_keeps_the_players_of_one_that_was_reopened() {
    let mut window = begun();
    let players = window.game::<Board>().players().to_vec();
    window.key(Key::F2);
    let game = window.game::<Board>();
    assert_eq!((game.steps(), game.players(), game.player(Seat(1)).name.as_str()), (0, &players[..], "Bob"));
}
