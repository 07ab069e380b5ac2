//! Menus, dialogs, shortcuts and idleness, in every game and mode.

use super::{Window, design, shipped};
use crate::{
    games::{AnyDesign, Kind, race},
    language::Language,
    store::{export::Format, settings::Theme},
    ui::command::{Command, Menu, Unavailable},
};
use egui::{Event, Key, Modifiers, ViewportId};
use serde_json::json;
use std::time::Duration;

/// Visits the start screen, and then Design and Play in each game.
fn on_every_screen(mut visit: impl FnMut(&mut Window)) {
    let mut window = Window::new();
    visit(&mut window);
    for design in [shipped("Nile Run"), AnyDesign::new(Kind::Pairs), shipped("Station Sabotage")] {
        window.app().show_design(design, true, None, false);
        window.settle();
        visit(&mut window);
        window.key(Key::F5);
        visit(&mut window);
    }
}

fn is_covered(window: &Window) -> bool {
    window.harness.ctx.memory(|memory| memory.top_modal_layer().is_some())
}

#[test]
fn every_menu_lists_the_commands_that_apply() {
    on_every_screen(|window| {
        let mut entries = window.app().entries();
        entries.retain(|entry| window.app().can(entry.command) != Err(Unavailable::Hidden));
        for menu in Menu::ALL.into_iter().filter(|&menu| entries.iter().any(|entry| entry.menu == menu)) {
            window.click(&menu.label().to_string());
            let mut open_submenu = None;
            for entry in entries.iter().filter(|entry| entry.menu == menu) {
                if let Some(submenu) = entry
                    .submenu
                    .clone()
                    .filter(|submenu| open_submenu.replace(submenu.clone()).as_ref() != Some(submenu))
                {
                    window.click(&submenu.to_string());
                }
                let label = entry.label(Language::english());
                assert!(window.shows(&label), "{menu:?} lacks {label}");
            }
            window.key(Key::Escape);
            assert!(!window.harness.ctx.any_popup_open(), "Escape closes {menu:?}");
        }
    });
}

#[test]
fn every_dialog_opens_with_its_controls_named_and_escape_closes_it() {
    use Command::*;
    let exports = [Format::Pdf, Format::Png, Format::Svg, Format::Grid, Format::Sheet].map(Export);
    on_every_screen(|window| {
        for command in
            [HowToPlay, Search, Shortcuts, About, Seats, Leaderboard, StopGame, NewFromList].into_iter().chain(exports)
        {
            if window.can(command) {
                window.run(command);
                assert!(is_covered(window), "{command:?} opens a dialog");
                window.key(Key::Escape);
                assert!(!is_covered(window), "Escape closes {command:?}");
            }
        }
    });
}

#[test]
fn no_two_commands_on_one_screen_share_a_key() {
    on_every_screen(|window| {
        let mut taken = Vec::new();
        for entry in window.app().entries() {
            for key in
                entry.keys.iter().filter(|_| window.harness.state().can(entry.command) != Err(Unavailable::Hidden))
            {
                assert!(!taken.contains(key), "{:?} shares {key:?}", entry.command);
                taken.push(*key);
            }
        }
    });
}

#[test]
fn the_search_runs_a_command_and_the_setting_is_kept() {
    let mut window = Window::new();
    window.ctrl(Key::K);
    window.type_text("dark");
    window.key(Key::Enter);
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    assert_eq!(window.restart().app().context.settings.theme, Theme::Dark);
}

#[test]
fn the_search_finds_a_command_in_the_apps_language_without_its_accents() {
    for (tag, search, typed, found) in [
        ("de", "Befehle suchen", "UBER", "Über Gridsmith"),
        ("es", "Buscar comandos", "raton", "Teclado y ratón"),
        ("fr", "Chercher une commande", "a propos", "À propos de Gridsmith"),
        ("pt", "Buscar comandos", "rapida", "rápida"),
    ] {
        let mut window = Window::new();
        window.run(Command::Language(Language::best_of([tag.to_owned()])));
        window.ctrl(Key::K);
        window.see(search);
        window.type_text(typed);
        window.see(found);
    }
}

#[test]
fn what_is_on_show_follows_a_change_of_language() {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    window.app().run(Command::Redo);
    window.see("There is nothing to redo.");
    window.app().run(Command::Language(Language::best_of(["de".to_owned()])));
    window.see("Es gibt nichts zu wiederholen.");
    assert_eq!(window.title(), "Laufspiel ohne Titel – Gridsmith");
}

#[test]
fn letters_typed_in_a_field_are_not_shortcuts() {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    window.click("Title");
    window.key(Key::L);
    assert!(window.workspace().is_on(Command::Tool(0)));
    window.key(Key::Enter);
    window.key(Key::L);
    assert!(window.workspace().is_on(Command::Tool(1)));
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    fn comes_to_rest(window: &mut Window) {
        let mut quiet_frames = 0;
        window.until("a window at rest", |window| {
            let delay = window.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
            quiet_frames = if delay == Duration::MAX { quiet_frames + 1 } else { 0 };
            quiet_frames == 20
        });
    }
    let mut window = Window::new();
    comes_to_rest(&mut window);
    for design in [design("race", json!({"rows": 2})), AnyDesign::new(Kind::Pairs), shipped("Station Sabotage")] {
        window.app().show_design(design, true, None, false);
        comes_to_rest(&mut window);
        window.key(Key::F5);
        if window.workspace().kind() == Kind::Pairs {
            // A running clock is not idle.
            window.key(Key::P);
        }
        comes_to_rest(&mut window);
    }
}

#[test]
fn a_held_key_repeats_undo_and_no_other_command() {
    let mut window = Window::editing(design("race", json!({"coins": [{"cell": 40}]})));
    let coin_sets = |window: &Window| window.race().coins.len();
    window.click_cell(window.cell(40));
    window.hold(Modifiers::COMMAND, Key::D);
    assert_eq!(coin_sets(&window), 2);
    window.frame([Event::Copy, Event::PointerGone]);
    let copied = window.world.clipboard.borrow().clone();
    window.frame([Event::ModifiersChanged(Modifiers::COMMAND)]);
    for _ in 0..5 {
        window.frame([Event::Paste(copied.clone())]);
    }
    window.frame([Event::ModifiersChanged(Modifiers::NONE)]);
    assert_eq!(coin_sets(&window), 3);
    window.hold(Modifiers::COMMAND, Key::Z);
    assert_eq!(coin_sets(&window), 1);

    let mut window = Window::playing::<race::Board>(design("race", json!({})), 2, 0, &[]);
    window.hold(Modifiers::NONE, Key::R);
    assert_eq!(window.game::<race::Board>().steps(), 1);
}

#[test]
fn a_dialogs_list_opens_in_front_of_it_every_time() {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    for _ in 0..3 {
        window.ctrl(Key::P);
        window.click("Paper");
        window.click("Letter");
        assert_eq!(window.control("Paper").unwrap().value().as_deref(), Some("Letter"));
        window.key(Key::Escape);
        assert!(!is_covered(&window));
    }
}
