//! Random use of everything on screen. A seed always gives the same run: set `MONKEY_SEED` and `MONKEY_ACTS` for another.

use super::{Window, shipped};
use crate::{
    engine::Stop,
    games::{AnyDesign, Kind},
    language::{Language, message},
    ui::{
        command::{Command, Menu},
        workspace::Mode,
    },
};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Shape};
use egui_kittest::kittest::NodeT;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::json;

const KEYS: [Key; 10] = {
    use Key::*;
    [Escape, Escape, Enter, Enter, Space, Tab, ArrowUp, ArrowDown, ArrowLeft, ArrowRight]
};
const TYPED: [&str; 8] = ["0", "1", "7", "12", "-3", " ", "Cairo", "<\"é\">"];

struct Monkey {
    window: Window,
    rng: Xoshiro256PlusPlus,
}

/// A number from the environment, for a longer or another run than the usual.
fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().expect("a number"))
}

impl Monkey {
    fn new(design: &AnyDesign, seed: u64) -> Self {
        // One game of a mystery that random edits have made endless takes seconds.
        let mut window = Window::repeatable(if design.kind() == Kind::Mystery { 0 } else { 8 });
        window.app().show_design(design.clone(), false, None, false);
        window.settle();
        Self { window, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A click in the View menu may change it.
    fn language(&self) -> Language {
        self.window.harness.state().context.language()
    }

    fn is_covered(&self) -> bool {
        self.window.harness.ctx.memory(|memory| memory.top_modal_layer().is_some())
    }

    /// On the board, or just off it.
    fn point(&mut self) -> Pos2 {
        use crate::engine::Editable;
        let workspace = self.window.workspace();
        let size = crate::games::with_game!(workspace.design(), |design, _G| design.size(workspace.page()));
        let [x, y] = [size.columns, size.rows].map(|side| self.rng.random_range(-0.5..side as f32 + 0.5));
        workspace.screen_from_board().unwrap_or_default() * Pos2::new(x, y)
    }

    fn act(&mut self) {
        let covered = self.is_covered();
        match self.rng.random_range(0..100) {
            0..40 if covered => self.window.tap(Modifiers::NONE, Key::Escape),
            0..2 => self.window.app().run(Command::SwitchMode),
            2..7 => {
                self.window.app().run(*[Command::Undo, Command::Undo, Command::Redo].choose(&mut self.rng).unwrap())
            }
            7..20 => {
                let mut entries = self.window.app().entries();
                entries
                    .retain(|entry| self.window.can(entry.command) && !matches!(entry.menu, Menu::File | Menu::Help));
                entries.retain(|entry| !matches!(entry.command, Command::Invite | Command::Language(_)));
                self.window.app().run(entries.choose(&mut self.rng).unwrap().command);
            }
            20..50 => self.drag(),
            50..80 => self.click_a_control(),
            80..91 => self.window.tap(Modifiers::NONE, *KEYS.choose(&mut self.rng).unwrap()),
            91..94 => {
                let text = self.window.world.clipboard.borrow().clone();
                self.window
                    .frame([[Event::Cut, Event::Copy, Event::Paste(text)].choose(&mut self.rng).unwrap().clone()]);
            }
            _ => self.type_something(),
        }
        self.window.frame([]);
    }

    fn type_something(&mut self) {
        self.window.frame([Event::Text(TYPED.choose(&mut self.rng).unwrap().to_string())]);
    }

    fn drag(&mut self) {
        let button = if self.rng.random_ratio(1, 6) { PointerButton::Secondary } else { PointerButton::Primary };
        let from = self.point();
        let to = if self.rng.random() { from } else { self.point() };
        self.window.button(button, from, true);
        if self.rng.random_ratio(1, 12) {
            let key = *[Key::Escape, Key::Delete, Key::F5, Key::V].choose(&mut self.rng).unwrap();
            self.window.tap(Modifiers::NONE, key);
        }
        self.window.button(button, to, false);
    }

    fn click_a_control(&mut self) {
        // A host has threads and a random code of its own, so it would never give the same frames twice.
        // A typed path starts in the user's own folder.
        let language = self.language();
        let avoided = [message!("shell-invite"), Command::Invite.label(), Command::TypedPaths.label()]
            .map(|it| language.say(&it));
        let mut controls = self.window.controls();
        controls.retain(|control| control.accesskit_node().label().is_none_or(|label| !avoided.contains(&label)));
        // The last ones are those of the dialog, card or menu on top.
        let first = if self.rng.random_ratio(1, 3) { controls.len().saturating_sub(6) } else { 0 };
        let Some(control) = controls[first..].choose(&mut self.rng) else { return };
        let at = control.rect().center();
        if !self.window.harness.ctx.content_rect().contains(at) {
            return control.scroll_to_me();
        }
        for pressed in [true, false] {
            self.window.button(PointerButton::Primary, at, pressed);
        }
        if self.window.harness.ctx.text_edit_focused() {
            self.type_something();
        }
    }

    /// The design is never saved, so whatever would replace it asks first, and is turned down here.
    fn stay(&mut self) {
        let question = self.language().say(&message!("shell-unsaved-title"));
        while self.is_covered() && (self.window.shows(&question) || self.window.is_waiting()) {
            self.window.tap(Modifiers::NONE, Key::Escape);
        }
    }
}

fn rampage(first: AnyDesign) {
    let mut monkey = Monkey::new(&first, setting("MONKEY_SEED", 1));
    let (mut played, acts) = (0, setting("MONKEY_ACTS", 2000));
    for act in 0..acts {
        monkey.act();
        monkey.stay();
        monkey.window.harness.check_accessibility();
        played += u64::from(monkey.window.workspace().mode() == Mode::Play);
        // Random edits soon leave errors, and a design with errors would never be played again.
        while act % 100 == 99
            && act + 100 < acts
            && !monkey.window.can(Command::SwitchMode)
            && monkey.window.can(Command::Undo)
        {
            monkey.window.app().run(Command::Undo);
        }
    }
    assert!(0 < played && played < acts, "both modes were used");

    let mut window = monkey.window;
    window.until("the dialogs to close", |window| {
        window.key(Key::Escape);
        window.harness.ctx.memory(|memory| memory.top_modal_layer().is_none())
    });
    if let Some(game) = window.workspace().game().filter(|_| window.can(Command::SaveGameAs)) {
        window.choosing("game.json", |window| window.run(Command::SaveGameAs));
        let saved =
            crate::store::game_file::SavedGame::parse(&std::fs::read_to_string(window.path("game.json")).unwrap())
                .unwrap();
        assert_eq!(saved.design, game.design);
        crate::games::with_game!(first.kind(), |G| drop(saved.resume::<G>(&Stop::default()).unwrap()));
    }
    if window.workspace().mode() == Mode::Play {
        window.run(Command::SwitchMode);
    }
    window.choosing("last.json", |window| window.run(Command::SaveAs));
    let last = window.workspace().design();
    assert_ne!(last, first);
    while window.can(Command::Undo) {
        window.app().run(Command::Undo);
    }
    assert_eq!(window.workspace().design(), first);

    let mut window = window.restart();
    window.open("last.json");
    assert_eq!(window.workspace().design(), last);
}

#[test]
fn race() {
    rampage(shipped("Nile Run"));
}

#[test]
fn a_race_with_own_rules() {
    rampage(shipped("Harbour Towns"));
}

#[test]
fn pairs() {
    rampage(shipped("First Pairs"));
}

#[test]
fn mystery() {
    rampage(shipped("Station Sabotage"));
}

#[test]
fn a_seed_replays_exactly() {
    for title in ["Nile Run", "First Pairs", "Station Sabotage"] {
        let mut twins = [(); 2].map(|()| Monkey::new(&shipped(title), setting("MONKEY_SEED", 2)));
        for act in 0..300 {
            let [first, second] = twins.each_mut().map(|monkey| {
                monkey.act();
                monkey.stay();
                (monkey.window.texts(), monkey.window.workspace().design(), monkey.window.workspace().game())
            });
            assert_eq!(first, second, "{title}, act {act}");
        }
    }
}

#[test]
fn no_screen_lays_out_the_whole_of_a_huge_name() {
    let huge = |start: &str| format!("{start} {}", "long ".repeat(1000));
    let cities: Vec<_> = (2..16).map(|cell| json!({ "cell": cell, "card": "city", "city": huge("Oslo") })).collect();
    let race = json!({
        "title": huge("Race"), "columns": 4, "rows": 4, "cards": cities, "captions": [{ "cell": 4, "text": huge("Hello") }],
        "cities": [{ "name": huge("Oslo"), "price": 10, "fee": 2 }],
    });
    let pairs = json!({ "title": huge("Pairs"), "stages": [{ "layout": ["AABB"] }], "faces": { "A": { "text": huge("Cat") } } });
    let mystery = json!({
        "title": huge("Mystery"), "layout": ["KK..SS", "KK..SS", "#....#"],
        "rooms": [{ "key": "K", "name": huge("Hall") }, { "key": "S", "name": huge("Den") }],
        "doors": [{ "at": "C1", "facing": "left" }, { "at": "E3", "facing": "up" }],
        "passages": [[huge("Hall"), huge("Den")]],
        "suspects": [{ "name": huge("Ann"), "start": "B3" }, { "name": huge("Bo"), "start": "D3" }],
        "weapons": [{ "name": huge("Oar"), "icon": huge("O") }, { "name": huge("Pin") }],
    });
    fn longest(shape: &Shape) -> &str {
        match shape {
            Shape::Text(text) if text.galley.text().contains("long long") => text.galley.text(),
            Shape::Vec(shapes) => shapes.iter().map(longest).max_by_key(|text| text.len()).unwrap_or_default(),
            _ => "",
        }
    }
    for (game, fields) in [("race", race), ("pairs", pairs), ("mystery", mystery)] {
        for play in [false, true] {
            let mut monkey = Monkey::new(&super::design(game, fields.clone()), setting("MONKEY_SEED", 1));
            if play {
                monkey.window.run(Command::SwitchMode);
            }
            for _ in 0..setting("MONKEY_ACTS", 120) {
                for text in monkey.window.harness.output().shapes.iter().map(|clipped| longest(&clipped.shape)) {
                    // A caption, a tile and the rules are there to be read.
                    let is_whole =
                        text.starts_with("Hello") || text.starts_with("Cat") || monkey.window.shows("How to play");
                    assert!(text.len() < 2100 || is_whole, "{}", crate::engine::words::abridge(text, 100));
                }
                monkey.act();
                monkey.stay();
            }
        }
    }
}
