//! The command search.

use crate::ui::kit::speech::Speaks;
use crate::ui::{
    command::{Availability, Command, Entry, Unavailable},
    kit::{
        fields,
        widgets::{self, button},
    },
};
use egui::{Key, Modifiers};
use std::ops::ControlFlow;

const LISTED: usize = 10;

#[derive(Default)]
pub struct Search {
    query: String,
    picked: usize,
}

impl Search {
    /// Breaks when the search is over, with the command that was chosen, if any.
    pub fn ui(
        &mut self,
        ctx: &egui::Context,
        mut found: Vec<Entry>,
        can: impl Fn(Command) -> Availability,
    ) -> ControlFlow<Option<Command>> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let mut chosen = None;
        let escaped = widgets::dialog(ctx, "Search commands", 420.0, |ui| {
            let field = fields::text(ui, "Command", "What do you want to do?", &mut self.query);
            field.request_focus();
            let query = self.query.to_lowercase();
            found.retain(|entry| {
                let words = format!("{} {}", entry.full_label(), ctx.say(&entry.menu.label())).to_lowercase();
                can(entry.command) != Err(Unavailable::Hidden)
                    && query.split_whitespace().all(|word| words.contains(word))
            });
            found.sort_by_key(|entry| !entry.label.to_lowercase().starts_with(&query));
            found.truncate(LISTED);
            self.picked = if field.changed() { 0 } else { (self.picked + usize::from(down)).saturating_sub(up.into()) }
                .min(found.len().saturating_sub(1));
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.set_min_height(LISTED as f32 * 29.0);
            for (index, entry) in found.iter().enumerate() {
                let key = entry.keys.first().map(|key| ctx.format_shortcut(key)).unwrap_or_default();
                let clicked = button(&entry.full_label())
                    .key(key)
                    .row(index == self.picked)
                    .unless(can(entry.command).err())
                    .clicked(ui);
                if clicked || (enter && index == self.picked) {
                    chosen = Some(entry.command);
                }
            }
            if found.is_empty() {
                ui.weak("No command has those words.");
            }
        });
        if escaped || chosen.is_some() { ControlFlow::Break(chosen) } else { ControlFlow::Continue(()) }
    }
}
