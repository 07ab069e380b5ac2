//! The command search.

use super::App;
use crate::ui::{
    command::Unavailable,
    kit::{
        fields,
        widgets::{self, action},
    },
};
use egui::{Key, Modifiers};

const LISTED: usize = 10;

#[derive(Default)]
pub struct Search {
    query: String,
    picked: usize,
}

impl App {
    /// Tells whether the search is over.
    pub(super) fn search_ui(&mut self, ctx: &egui::Context, search: &mut Search) -> bool {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let mut chosen = None;
        let escaped = widgets::dialog(ctx, "Search commands", 420.0, |ui| {
            let field = fields::text(ui, "Command", "What do you want to do?", &mut search.query);
            field.request_focus();
            let query = search.query.to_lowercase();
            let mut found = self.entries();
            found.retain(|entry| {
                let words = format!("{} {}", entry.full_label(), entry.menu).to_lowercase();
                self.can(entry.command) != Err(Unavailable::Hidden)
                    && query.split_whitespace().all(|word| words.contains(word))
            });
            found.sort_by_key(|entry| !entry.label.to_lowercase().starts_with(&query));
            found.truncate(LISTED);
            search.picked =
                if field.changed() { 0 } else { (search.picked + usize::from(down)).saturating_sub(up.into()) }
                    .min(found.len().saturating_sub(1));
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.set_min_height(LISTED as f32 * 29.0);
            for (index, entry) in found.iter().enumerate() {
                let key = entry.keys.first().map(|key| ctx.format_shortcut(key)).unwrap_or_default();
                let clicked = action(&entry.full_label())
                    .key(key)
                    .row(index == search.picked)
                    .unless(self.can(entry.command).err())
                    .clicked(ui);
                if clicked || (enter && index == search.picked) {
                    chosen = Some(entry.command);
                }
            }
            if found.is_empty() {
                ui.weak("No command has those words.");
            }
        });
        if let Some(command) = chosen {
            self.context.run(command);
        }
        escaped || chosen.is_some()
    }
}
