//! Designing and playing pairs.

use super::{Window, design, driver::FRAME_SECONDS};
use crate::{
    engine::Pos,
    games::{
        AnyDesign, Kind,
        pairs::{Board, Phase, WALL},
    },
    store::{leaderboard, settings::Speed},
    ui::{command::Command, kit::sound::Effect},
};
use egui::{Key, PointerButton, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::{Value, json};

fn playing(stages: Value) -> Window {
    dealt(json!({ "stages": stages }))
}

pub fn dealt(fields: Value) -> Window {
    let mut window = Window::editing(design("pairs", fields));
    window.key(Key::F5);
    window.until("the deal", |window| window.can(Command::Restart));
    window.settle();
    window
}

pub fn tiles(window: &Window) -> Vec<String> {
    window.game::<Board>().state().whole.tiles.cells().to_rows()
}

/// Clicks two tiles of the first row.
fn pick(window: &mut Window, columns: [i32; 2]) {
    for column in columns {
        window.click_cell(Pos::new(column, 0));
    }
}

fn millis(window: &Window) -> u64 {
    window.game::<Board>().record.total_millis()
}

#[test]
fn a_mirrored_stroke_paints_both_sides_as_one_step() {
    let mut window = Window::editing(AnyDesign::new(Kind::Pairs));
    window.click("Wall");
    window.click("Mirror left and right");
    window.drag(Pos::new(1, 0), Pos::new(1, 1));
    let stage = window.design::<Board>().stages.remove(0);
    assert_eq!(stage.layout.to_rows()[..3], ["?#????#?", "?#????#?", "????????"]);
    assert_eq!(stage.counted(), stage.cells_to_deal());
    window.ctrl(Key::Z);
    assert_eq!(window.workspace().design(), AnyDesign::new(Kind::Pairs));
}

#[test]
fn stages_are_added_duplicated_reordered_and_removed() {
    let mut window = Window::editing(AnyDesign::new(Kind::Pairs));
    let walled = |window: &Window| -> Vec<bool> {
        window.design::<Board>().stages.iter().map(|stage| stage.layout.values().contains(&WALL)).collect()
    };
    window.see("Can be cleared");
    window.click("Add a stage");
    window.click("Wall");
    window.drag(Pos::new(0, 0), Pos::new(1, 0));
    assert_eq!(walled(&window), [false, true]);
    window.click("Move the stage up");
    window.click("Duplicate the stage");
    assert_eq!(walled(&window), [true, true, false]);
    window.click("Stage 3");
    window.click("Remove the stage");
    assert_eq!(walled(&window), [true, true]);
    window.ctrl(Key::Z);
    assert_eq!((walled(&window), window.workspace().page()), (vec![true, true, false], 2));
}

#[test]
fn the_keyboard_alone_clears_two_stages_and_enters_the_leaderboard() {
    let mut window = playing(json!([{"layout": ["AA"]}, {"layout": ["BB"]}]));
    for key in [Key::ArrowLeft, Key::Enter, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    window.see("Stage 1 is cleared!");
    window.key(Key::Enter);
    window.until("the second deal", |window| window.can(Command::Restart));
    for key in [Key::ArrowRight, Key::Space, Key::ArrowLeft, Key::Space] {
        window.key(key);
    }
    window.see("Who played?");
    window.type_text("Ada");
    window.key(Key::Enter);
    window.see("1.  Ada");
    window.see("2 Jan 2030");
    let entries = leaderboard::update(&window.path("data"), &window.design::<Board>(), |_| ()).unwrap().value.entries;
    let entries: Vec<_> = entries.iter().map(|entry| (&*entry.name, &*entry.date, entry.millis)).collect();
    assert_eq!(entries, [("Ada", "2030-01-02", millis(&window))]);
}

#[test]
fn a_stage_played_from_design_is_unranked() {
    let mut window = Window::editing(design("pairs", json!({"stages": [{"layout": ["AA"]}, {"layout": ["BB"]}]})));
    window.click("Stage 2");
    window.click("Play this stage");
    window.until("the deal", |window| window.can(Command::Restart));
    assert_eq!(tiles(&window), ["BB"]);
    pick(&mut window, [0, 1]);
    window.see("Cleared in");
    assert!(window.control("Your name").is_none());
}

#[test]
fn a_refused_pair_says_why() {
    let mut window = playing(json!([{"layout": ["ABBA"], "outside": false}]));
    pick(&mut window, [0, 1]);
    assert!(window.shows("Those tiles differ."));
    let board = window.harness.get_by_role(Role::Canvas).accesskit_node();
    assert_eq!(board.description().as_deref(), Some("Those tiles differ."), "a screen reader is told too");
    window.key(Key::Escape);
    pick(&mut window, [0, 3]);
    assert!(window.shows("No path"));
    assert_eq!(tiles(&window), ["ABBA"]);
    assert!(window.world.sounds.borrow().contains(&Effect::Refuse));
}

#[test]
fn a_click_during_a_slide_means_the_tile_that_is_seen() {
    let mut window = playing(json!([{"layout": ["CC", "BB", "AA"], "slide": "down"}]));
    window.app().context.settings.speed = Speed::Slow;
    // By the rules the Cs are in the middle row at once, but the Bs are still drawn there.
    for (column, row) in [(0, 2), (1, 2), (0, 1), (1, 1)] {
        let at = window.on_screen(Pos::new(column, row));
        for pressed in [true, false] {
            window.button(PointerButton::Primary, at, pressed);
        }
    }
    assert_eq!(tiles(&window), ["..", "..", "CC"]);
}

#[test]
fn a_pause_stops_the_clock_and_takes_no_clicks() {
    let mut window = playing(json!([{"layout": ["AABB", "CCDD", "EEFF"]}]));
    window.key(Key::P);
    let paused_at = millis(&window);
    pick(&mut window, [0, 1]);
    assert_eq!((millis(&window), tiles(&window)[0].as_str()), (paused_at, "AABB"));
    window.click("Go on");
    assert!(millis(&window) > paused_at);
}

#[test]
fn a_hint_costs_ten_seconds_once() {
    let mut window = playing(json!([{"layout": ["AABB"], "hints": 2}]));
    let before = millis(&window);
    window.key(Key::H);
    window.key(Key::H);
    assert_eq!((millis(&window) - before) / 10_000, 1);
    assert!(window.control("Hint: +10 s, 1 left").is_some());
}

#[test]
fn time_runs_out_and_the_deal_can_be_tried_again() {
    let mut window = playing(json!([{"layout": ["AABB"], "seconds": 3}]));
    for _ in 0..(3.0 / FRAME_SECONDS) as usize + 2 {
        window.frame([]);
    }
    assert_eq!(window.game::<Board>().state().whole.phase, Phase::Lost { timed_out: true });
    window.see("Time has run out");
    window.click("Try this deal again");
    assert_eq!(window.game::<Board>().state().whole.phase, Phase::Playing);
    assert!(millis(&window) >= 3000, "the lost try still counts");
}

#[test]
fn the_first_stages_record_is_listed_before_the_rest_is_cleared() {
    let mut window = playing(json!([{"layout": ["AA"]}, {"layout": ["BB"]}]));
    pick(&mut window, [0, 1]);
    let taken = millis(&window);
    window.key(Key::L);
    window.see("Best time for each stage");
    assert!(window.texts().contains(&format!("0:{:02}.{}", taken / 1000, taken % 1000 / 100)));
}
