//! Goes wherever the controls lead, in the smallest window, and notes the faults of each frame that it comes to.

use super::faults::{bypasses, overflows};
use crate::{
    games::ListGame,
    language::{Language, Message, message, say},
    tests::stretched::Sample,
    ui::{
        command::{Command, Menu},
        tests::Window,
    },
};
use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::NodeT;
use std::collections::{BTreeMap, BTreeSet};

/// A sheet, a fold in it, a row of that, and its menu.
const DEEPEST: usize = 4;

pub struct Tour {
    pub window: Window,
    pub language: Language,
    own_words: BTreeSet<String>,
    /// The labels of the controls that have been tried, or are not to be.
    tried: BTreeSet<String>,
    /// The controls that led here.
    way: Vec<String>,
    /// Each with the way to where it was first seen.
    faults: BTreeMap<String, String>,
}

impl Tour {
    pub fn new(language: Language, playtest_games: u64) -> Self {
        let mut window = Window::repeatable(playtest_games);
        window.harness.set_size(egui::vec2(1024.0, 640.0));
        window.run(Command::Language(language));
        let leaving =
            [Command::Gallery, Command::Save, Command::SaveGame, Command::Undo, Command::Redo].map(Command::label);
        let modes = [message!("shell-mode-design"), message!("shell-mode-play"), message!("shell-invite")];
        let elsewhere = [message!("play-on-phones"), message!("pairs-play-stage"), message!("pairs-watch-solution")];
        let avoided = leaving
            .into_iter()
            .chain(modes)
            .chain(elsewhere)
            .chain(ListGame::ALL.map(ListGame::name))
            .chain(Menu::ALL.map(Menu::label));
        let tried = avoided.map(|label| language.say(&label)).collect();
        Self { window, language, tried, own_words: BTreeSet::new(), way: Vec::new(), faults: BTreeMap::new() }
    }

    pub fn show(&mut self, sample: Sample) {
        (self.own_words, self.way) = (sample.own_words, Vec::new());
        // It stands in for the title, and is as free to be cut short.
        self.own_words.insert(say!(self.language, "shell-untitled", kind = sample.design.kind().key()));
        self.window.app().show_design(sample.design, true, None, false);
        self.look();
    }

    pub fn look(&mut self) {
        // A new panel or dialog takes some frames to find its size.
        (0..3).for_each(|_| self.window.frame([]));
        let mut found = overflows(&self.window.harness, self.language, &self.own_words);
        if self.language == Language::stretched() {
            found.extend(bypasses(self.window.texts()));
        }
        for fault in found {
            self.faults.entry(fault).or_insert_with(|| self.way.join(" > "));
        }
    }

    /// Tells whether the command applies.
    pub fn run(&mut self, command: Command) -> bool {
        let applies = self.window.can(command);
        if applies {
            self.way = vec![format!("{command:?}")];
            self.window.app().run(command);
            self.look();
        }
        applies
    }

    pub fn click(&mut self, label: &Message) {
        self.window.click(&self.language.say(label));
        self.look();
    }

    /// Tells whether there is such a control.
    pub fn press(&mut self, label: &str) -> bool {
        let Some(control) = self.window.controls_named(label).pop() else { return false };
        control.scroll_to_me();
        control.click_accesskit();
        self.look();
        true
    }

    pub fn is_covered(&self) -> bool {
        self.window.harness.ctx.memory(|memory| memory.top_modal_layer().is_some())
    }

    pub fn escape(&mut self) {
        self.window.tap(Modifiers::NONE, Key::Escape);
    }

    /// Controls that differ only in a number, or in whose they are, are tried once.
    fn untried(&mut self) -> Vec<String> {
        let leads_on =
            |role| matches!(role, Role::Button | Role::Tab | Role::CheckBox | Role::ComboBox | Role::RadioButton);
        let controls = self.window.controls().into_iter().filter(|node| leads_on(node.accesskit_node().role()));
        let mut labels = Vec::from_iter(controls.filter_map(|node| node.accesskit_node().label()));
        let steps =
            [message!("field-less", label = ""), message!("field-more", label = "")].map(|it| self.language.say(&it));
        labels.retain(|label| !steps.iter().any(|step| label.contains(step.trim())));
        labels.retain(|label| {
            let general = self.own_words.iter().rev().fold(label.clone(), |label, own| label.replace(own, "*"));
            let is_new = !self.tried.contains(label);
            is_new
                && self.tried.insert(if self.own_words.contains(label) {
                    label.clone()
                } else {
                    general.replace(char::is_numeric, "")
                })
        });
        labels
    }

    /// Tries each new control, and those that it brings up. Whatever that does to the design is undone.
    pub fn explore(&mut self) {
        let was_covered = self.is_covered();
        for label in self.untried() {
            if self.window.controls_named(&label).is_empty() {
                self.come_back(&label);
            }
            let design = |tour: &mut Self| tour.window.app().open.as_ref().map(|open| open.workspace.design());
            let before = design(self);
            self.way.push(label.clone());
            if self.press(&label) {
                if self.window.harness.ctx.any_popup_open() {
                    self.escape();
                } else if self.way.len() <= DEEPEST {
                    self.explore();
                }
                if self.is_covered() && !was_covered {
                    self.escape();
                }
                let mut undone = false;
                while design(self) != before && self.window.can(Command::Undo) {
                    self.window.app().run(Command::Undo);
                    undone = true;
                }
                if undone {
                    self.window.frame([]);
                }
            }
            self.way.pop();
        }
    }

    /// To a control that the last one has hidden: by opening its place again, or else by leaving the present one.
    fn come_back(&mut self, label: &str) {
        let is_there = |tour: &Self| !tour.window.controls_named(label).is_empty();
        let opener = self.way.last().cloned().unwrap_or_default();
        if !(self.press(&opener) && is_there(self)) {
            self.escape();
            if !is_there(self) && !self.press(&opener) {
                self.press(&self.language.say(&message!("shell-settings")));
            }
        }
    }

    /// Does something that asks for a file, and gives one with these bytes.
    pub fn give_file(&mut self, command: Command, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.window.path(name), bytes).unwrap();
        self.way = vec![name.to_owned()];
        self.window.choosing(name, |window| window.run(command));
        self.look();
    }

    #[track_caller]
    pub fn finish(self) {
        let brief = |text: &str| crate::engine::words::abridge(text, 200);
        let faults = Vec::from_iter(self.faults.iter().map(|(fault, way)| format!("{}   [{way}]", brief(fault))));
        assert!(faults.is_empty(), "{} controls\n{}", self.tried.len(), faults.join("\n"));
    }
}
