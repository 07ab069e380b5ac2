//! Opening, saving, and never losing work.

use super::{Window, design, shipped};
use crate::{
    games::{AnyDesign, Kind, race::Board},
    store::{
        design_file,
        export::{self, Format, Options},
    },
    ui::{command::Command, kit::Jobs, workspace::Mode},
};
use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use serde_json::json;
use std::fs;

impl Window {
    pub fn on_disk(&self, name: &str) -> AnyDesign {
        design_file::parse(&fs::read_to_string(self.path(name)).unwrap()).unwrap()
    }

    fn is_marked(&self) -> bool {
        self.title().contains('•')
    }
}

fn edited() -> Window {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    window.draw_ladder(3, 38);
    window
}

fn saved() -> Window {
    let mut window = edited();
    window.save_as("race.json");
    window
}

fn theirs() -> AnyDesign {
    design("race", json!({"title": "Someone else’s"}))
}

#[test]
fn a_design_is_saved_with_its_ending_and_reopens_from_the_recent_files() {
    let mut window = edited();
    window.choosing("race", |window| window.ctrl(Key::S));
    assert_eq!(window.title(), "race.json – Gridsmith");
    window.draw_ladder(5, 60);
    window.ctrl(Key::S);
    assert_eq!(window.world.questions.borrow().len(), 1, "the second save needs no dialog");
    let mut window = window.restart();
    window.click("race.json");
    assert_eq!(window.ladders(), [(3, 38), (5, 60)]);
    assert!(!window.is_marked());
}

#[test]
fn an_added_ending_never_replaces_a_file_unasked() {
    let mut window = edited();
    fs::write(window.path("race.json"), "precious").unwrap();
    window.save_as("race");
    window.see("Replace the file?");
    window.click("Cancel");
    assert_eq!(fs::read_to_string(window.path("race.json")).unwrap(), "precious");
    assert!(window.is_marked());
    window.save_as("race");
    window.click("Replace");
    assert_eq!(window.on_disk("race.json"), window.workspace().design());
}

#[test]
fn save_never_overwrites_an_imported_file() {
    let mut window = Window::new();
    export::write(
        &shipped("Nile Run"),
        Format::Grid,
        Options::default(),
        &window.path("grid.txt"),
        crate::player::page_of,
    )
    .unwrap();
    let original = fs::read(window.path("grid.txt")).unwrap();
    window.choosing("grid.txt", |window| window.ctrl(Key::I));
    window.click("Import");
    assert!(window.is_marked());
    window.choosing("grid.txt", |window| window.ctrl(Key::S));
    assert_eq!(fs::read(window.path("grid.txt")).unwrap(), original);
    assert!(!window.is_marked());
    assert!(!window.race().cards.is_empty());
}

#[test]
fn a_failed_save_says_so_keeps_the_mark_and_does_not_go_on() {
    let mut window = edited();
    window.ctrl(Key::N);
    window.choosing("gone/race.json", |window| window.click("Save changes"));
    window.see("The design was not saved");
    window.click("OK");
    assert!(window.is_marked());
    assert_eq!(window.ladders(), [(3, 38)]);
}

#[test]
fn an_unreadable_file_leaves_the_design_as_it_was() {
    let mut window = edited();
    fs::write(window.path("broken.json"), r#"{"format": "gridsmith-design", "vers"#).unwrap();
    window.ctrl(Key::O);
    window.choosing("broken.json", |window| window.click("Don’t save"));
    window.see("The file was not opened");
    window.click("OK");
    assert_eq!(window.ladders(), [(3, 38)]);
    assert!(window.is_marked() && window.can(Command::Undo));
}

#[test]
fn whatever_would_lose_work_asks_first() {
    let mut window = edited();
    for command in [Command::New(Kind::Pairs), Command::Gallery, Command::Open, Command::Import, Command::Quit] {
        window.run(command);
        window.see("Save your changes?");
        window.click("Cancel");
        assert_eq!(window.ladders(), [(3, 38)]);
    }
    let mine = window.workspace().design();
    window.run(Command::New(Kind::Pairs));
    window.choosing("race.json", |window| window.click("Save changes"));
    assert_eq!((window.on_disk("race.json"), window.workspace().kind()), (mine, Kind::Pairs));
}

#[test]
fn closing_the_window_asks_and_given_up_work_is_not_offered_again() {
    let mut window = edited();
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    window.frame([]);
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    for command in [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus] {
        assert!(commands.contains(&command), "{command:?} is missing");
    }
    window.click("Don’t save");
    assert!(window.app().open.is_none());
    let window = window.restart();
    assert!(crate::store::recovery::leftovers(&window.path("data")).is_empty());
}

#[test]
fn with_no_file_dialog_the_path_is_typed() {
    let mut window = edited();
    window.ctrl(Key::S);
    window.see("turn on “Type paths” in the File menu");
    window.click("File");
    window.click("Type paths");
    assert_eq!(window.world.questions.borrow().len(), 1);
    window.ctrl(Key::S);
    window.click("Path");
    window.ctrl(Key::A);
    let path = window.path("typed").display().to_string();
    window.frame([egui::Event::Text(path.clone())]);
    assert_eq!(window.control("Path").unwrap().value(), Some(path), "the suggested folder is the user’s own");
    window.key(Key::Enter);
    assert_eq!(window.on_disk("typed.json"), window.workspace().design());
}

#[test]
fn a_file_dialog_that_never_answers_can_be_left_for_a_typed_path() {
    let mut window = edited();
    let never_run = Jobs::new(&egui::Context::default(), drop);
    window.app().context.env.dialogs =
        Box::new(move |_, _| never_run.once(crate::language::message!("job-file-dialog"), |_| None));
    window.ctrl(Key::S);
    assert!(window.is_waiting());
    window.click("Type the path instead");
    assert!(window.control("Path").is_some() && !window.is_waiting());
}

#[test]
fn a_change_on_disk_reloads_as_an_undo_step() {
    let mut window = saved();
    design_file::save(&window.path("race.json"), &theirs()).unwrap();
    window.until("the reload", |window| window.workspace().design() == theirs());
    assert!(!window.is_marked());
    window.ctrl(Key::Z);
    assert_eq!(window.ladders(), [(3, 38)]);
    assert!(window.is_marked());
}

#[test]
fn a_change_on_disk_beside_unsaved_work_is_asked_about_and_so_is_saving_over_it() {
    let mut window = saved();
    window.draw_ladder(5, 60);
    design_file::save(&window.path("race.json"), &theirs()).unwrap();
    window.click("Keep mine");
    window.ctrl(Key::S);
    window.see("Something else has changed");
    assert_eq!(window.on_disk("race.json"), theirs());
    window.click("Overwrite their change");
    assert_eq!(window.on_disk("race.json"), window.workspace().design());
    assert_eq!(window.ladders().len(), 2);
}

#[test]
fn unsaved_work_is_recovered_after_a_crash_and_after_another() {
    let mut window = edited().restart();
    window.see("Unsaved work on an untitled race");
    window.click("Recover");
    assert_eq!(window.ladders(), [(3, 38)]);
    let mut window = window.restart();
    window.click("Recover");
    assert_eq!(window.ladders(), [(3, 38)]);
    assert!(window.is_marked());
}

#[test]
fn an_unfinished_game_is_offered_on_the_next_start() {
    let mut window = Window::playing::<Board>(design("race", json!({})), 2, 0, &["roll 4"]);
    window.click("Roll");
    let script = window.game::<Board>().script();
    window.ctrl(Key::Q);
    let mut window = window.restart();
    window.click("Resume");
    assert_eq!((window.workspace().mode(), window.game::<Board>().script()), (Mode::Play, script));
}

#[test]
fn exports_are_written_and_leave_the_design_unsaved() {
    let mut window = edited();
    let exports = [("SVG picture…", "Export…", "svg", "<"), ("Print-and-play PDF…", "Save as PDF…", "pdf", "%PDF")];
    for (label, button, ending, start) in exports {
        for label in ["File", "Export", label] {
            window.click(label);
        }
        window.choosing("board", |window| window.click(button));
        let path = window.path("board").with_extension(ending);
        window.see(&format!("Exported to {}", path.display()));
        assert!(fs::read(path).unwrap().starts_with(start.as_bytes()));
    }
    window.choosing("copy", |window| window.run(Command::Export(Format::Design)));
    window.see("copy.json");
    assert_eq!(window.on_disk("copy.json"), window.workspace().design());
    assert!(window.is_marked());
}

#[test]
fn a_game_that_an_edit_replaced_is_still_offered_on_the_next_start() {
    let mut window = Window::playing::<Board>(design("race", json!({})), 2, 0, &[]);
    window.key(Key::R);
    let script = window.game::<Board>().script();
    window.key(Key::F5);
    window.click("Sea theme");
    window.key(Key::F5);
    assert!(window.game::<Board>().script().is_empty());
    window.ctrl(Key::Q);
    window.click("Don’t save");
    let mut window = window.restart();
    window.click("Resume");
    assert_eq!((script.len(), window.game::<Board>().script()), (1, script));
}

#[test]
fn background_work_that_panics_is_reported_and_the_design_is_kept() {
    let mut window = edited();
    let _job = window
        .app()
        .context
        .jobs
        .once::<()>(crate::language::Message::verbatim("The sum"), |_| panic!("it does not add up"));
    window.see("The sum failed: it does not add up");
    window.click("OK");
    assert_eq!(window.ladders(), [(3, 38)]);
    assert!(window.is_marked() && window.can(Command::Undo));
}

#[test]
fn opening_a_file_after_a_crash_offers_its_recovery_copy() {
    let mut window = saved();
    window.draw_ladder(5, 60);
    window.until_copied("design.json", "\"to\": 60");
    let mut window = window.restart_with("race.json");
    window.click("Not now");
    assert_eq!(window.ladders(), [(3, 38)]);
    let mut window = window.restart_with("race.json");
    window.click("Recover it");
    assert_eq!((window.ladders(), window.title().as_str()), (vec![(3, 38), (5, 60)], "race.json • – Gridsmith"));
    assert!(!window.shows("There is later work"));
}
