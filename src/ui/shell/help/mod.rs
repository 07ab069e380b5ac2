//! The pages of the Help menu.

mod notices;

use crate::{
    engine::RuleSection,
    picture::emoji,
    ui::{
        command::{Entry, Menu},
        kit::widgets,
    },
};
use egui::Ui;

const ON_THE_BOARD: [(&str, &str); 8] = [
    ("Use the tool", "Left button"),
    ("Erase", "Right button"),
    ("Add to the selection", "Shift and drag"),
    ("Zoom", "Wheel"),
    ("Pan", "Middle button, or Space and drag"),
    ("Move the keyboard’s cell", "Arrow keys"),
    ("Click it, or begin and end a drag", "Enter"),
    ("Cancel a drag", "Escape"),
];

pub fn rules_ui(ui: &mut Ui, sections: &[RuleSection]) {
    for section in sections {
        widgets::section(ui, section.heading);
        for paragraph in &section.paragraphs {
            ui.label(paragraph);
        }
    }
}

pub fn shortcuts_ui(ui: &mut Ui, entries: &[Entry]) {
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (19.0, 1.0);
    let row = |ui: &mut Ui, what: &str, keys: &str| {
        widgets::split_row(ui, |ui| ui.weak(keys), |ui| ui.label(what));
    };
    widgets::section(ui, "On the board");
    for (what, how) in ON_THE_BOARD {
        row(ui, what, how);
    }
    for menu in Menu::ALL {
        for (index, entry) in entries.iter().filter(|entry| entry.menu == menu && !entry.keys.is_empty()).enumerate() {
            if index == 0 {
                widgets::section(ui, menu.label());
            }
            let keys: Vec<_> = entry.keys.iter().map(|key| ui.ctx().format_shortcut(key)).collect();
            row(ui, entry.label, &keys.join(" or "));
        }
    }
}

pub fn about_ui(ui: &mut Ui) {
    ui.label(format!("Version {}. {}", env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION")));
    widgets::section(ui, "Credits");
    ui.label(emoji::CREDIT);
    ui.label("Type: Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.");
    ui.label("Icons: Material Symbols, by Google, under the Apache License 2.0.");
    ui.label("Built with Rust and egui.");
    notices::notices_ui(ui);
}
