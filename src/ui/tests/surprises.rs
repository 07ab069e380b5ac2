//! A step does what it says, and nothing besides.

use super::{Window, design};
use crate::{
    engine::{Control, Player},
    games::{
        AnyDesign, Kind, mystery,
        race::{Board, Cell, ReadyThrow, Starter},
    },
    store::{design_file, export::Format, guard::Claim, recovery},
    ui::command::Command,
};
use egui::Key;
use serde_json::json;
use std::fs;

/// With the design in `race.json`.
fn previewing() -> Window {
    let mut window = Window::repeatable(500);
    window.app().show_design(AnyDesign::Race(Starter::Plain.design()), true, None, false);
    window.save_as("race.json");
    window.run(Command::Surprise);
    window.click("Make a board");
    window.see("This is a preview.");
    window
}

#[test]
fn a_preview_is_what_is_saved_printed_played_and_asked_about() {
    let mut window = previewing();
    window.key(Key::F);
    assert!(window.shows("This is a preview.") && window.control("Track").is_none());
    window.ctrl(Key::S);
    let kept = window.race();
    assert!(!kept.ladders.is_empty());
    let saved = design_file::parse(&fs::read_to_string(window.path("race.json")).unwrap()).unwrap();
    assert_eq!(saved, AnyDesign::Race(kept.clone()));
    window.ctrl(Key::Z);
    assert_eq!(window.race(), Starter::Plain.design());

    for command in
        [Command::Export(Format::Svg), Command::SwitchMode, Command::Playtest, Command::Surprise, Command::Quit]
    {
        let mut window = previewing();
        window.run(command);
        assert_eq!((window.race(), window.shows("Save your changes?")), (kept.clone(), command == Command::Quit));
    }
}

#[test]
fn a_copy_to_share_is_not_the_original() {
    let mut window = Window::starting_from(Starter::Plain);
    window.save_as("race.json");
    window.choosing("race.json", |window| window.run(Command::Export(Format::Design)));
    assert_eq!(window.world.questions.borrow().last().unwrap().save_as.as_deref(), Some("race copy.json"));
    window.see("choose another name");
}

#[test]
fn the_window_and_another_host_never_share_a_game() {
    let mut window = Window::new();
    let path = window.path("party.json");
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v2/hosted-race.json");
    fs::write(&path, fs::read(sample).unwrap()).unwrap();
    let elsewhere = Claim::to_carry_on(&path).unwrap();
    window.open("party.json");
    window.see("another Gridsmith is hosting");
    window.click("OK");
    drop(elsewhere);
    for _ in 0..2 {
        window.open("party.json");
        window.ctrl(Key::S);
        window.see("The game is saved in party.json.");
        assert!(Claim::to_carry_on(&path).is_err());
    }
    window.click("Go on without them");
    assert!(Claim::to_carry_on(&path).is_ok());
    window.choosing("party.json", |window| window.ctrl(Key::S));
    window.see("a hosted game that people have joined");
}

#[test]
fn someone_alone_gets_the_designs_seats_and_a_family_stays_together() {
    for (people, wanted) in [(1, 4), (2, 2)] {
        let mut window = Window::starting_from(Starter::Plain);
        let person = |piece| Player { name: format!("Ann {piece}"), control: Control::Person, piece };
        window.app().context.settings.seating.insert(Kind::Race, (0..people).map(person).collect());
        window.key(Key::F5);
        let game = window.game::<Board>();
        let seated = game.players().iter().filter(|player| player.is_person() && player.name.starts_with("Ann"));
        assert_eq!((seated.count(), game.players().len()), (people.into(), wanted));
    }
}

#[test]
fn playing_with_money_changes_no_rule_and_brings_no_city() {
    let mut window = Window::starting_from(Starter::Plain);
    window.click("More rules");
    window.click("Play with money");
    window.see("Starting coins");
    assert_eq!((window.race().rules, window.race().cities), (Starter::Plain.design().rules, Vec::new()));
}

#[test]
fn a_six_to_start_follows_the_start() {
    let mut window = Window::starting_from(Starter::Plain);
    for label in ["More rules", "A six to start", "A six throws again", "Start", "Off the board"] {
        window.click(label);
    }
    let race = window.race();
    assert_eq!(race.rules.throws, [ReadyThrow::SixToStart.throws(&race), ReadyThrow::SixAgain.throws(&race)].concat());
    assert_eq!((race.rules.throws[0].from, race.rules.throws[0].effects.len()), (Some(Cell(0)), 2));
}

#[test]
fn a_new_design_is_not_scrolled() {
    let mut window = Window::starting_from(Starter::Original);
    let top = |window: &Window| window.control("Title").unwrap().rect().top();
    let unscrolled = top(&window);
    window.click("Name of city 5");
    assert!(top(&window) < unscrolled);
    window.run(Command::New(Kind::Race));
    assert_eq!(top(&window), unscrolled);
}

#[test]
fn what_is_added_is_named_by_typing() {
    let mut window = Window::editing(AnyDesign::new(Kind::Mystery));
    for (add, name) in [("Add a room", "Boot room"), ("Add a suspect", "Dr. Dove"), ("Add a weapon", "Frog")] {
        window.click(add);
        // As from a keyboard, a letter is also a key.
        window.key(Key::M);
        window.type_text(name);
        window.key(Key::Enter);
        assert!(window.design::<mystery::Board>().has_card(name) && !window.workspace().is_on(Command::HeatMap));
    }
    let mut window = Window::starting_from(Starter::Original);
    window.click("Add a city");
    window.type_text("Siwa");
    assert_eq!(window.race().cities[5].name, "Siwa");
}

#[test]
fn a_game_that_nobody_moved_in_is_not_offered_again() {
    let left_by = |mut window: Window| {
        window.ctrl(Key::Q);
        recovery::leftovers(&window.restart().path("data")).len()
    };
    let reopened = || Window::playing::<Board>(design("race", json!({})), 2, 0, &["roll 4"]);
    let (mut played_on, mut stage) = (reopened(), Window::editing(AnyDesign::new(Kind::Pairs)));
    played_on.key(Key::R);
    stage.run(Command::PlayPage);
    assert_eq!([reopened(), played_on, stage].map(left_by), [0, 1, 0]);
}
