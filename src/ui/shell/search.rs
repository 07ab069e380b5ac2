//! The command search.

use crate::{
    language::say,
    ui::{
        command::{Availability, Command, Entry, Unavailable},
        kit::{
            fields,
            search::folded,
            speech::Speaks,
            widgets::{self, button},
        },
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
        let escaped = widgets::dialog(ctx, &say!(ctx, "shell-search"), 420.0, |ui| {
            let field =
                fields::text(ui, &say!(ui, "shell-search-field"), &say!(ui, "shell-search-hint"), &mut self.query);
            field.request_focus();
            let (query, language) = (folded(&self.query), ui.language());
            found.retain(|entry| {
                let words = folded(&format!("{} {}", entry.full_label(language), ctx.say(&entry.menu.label())));
                can(entry.command) != Err(Unavailable::Hidden)
                    && query.split_whitespace().all(|word| words.contains(word))
            });
            found.sort_by_cached_key(|entry| !folded(&entry.label(language)).starts_with(&query));
            found.truncate(LISTED);
            self.picked = if field.changed() { 0 } else { (self.picked + usize::from(down)).saturating_sub(up.into()) }
                .min(found.len().saturating_sub(1));
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.set_min_height(LISTED as f32 * 29.0);
            for (index, entry) in found.iter().enumerate() {
                let clicked = button(&entry.full_label(language))
                    .key(entry.key_text(ctx))
                    .row(index == self.picked)
                    .unless(can(entry.command).err())
                    .clicked(ui);
                if clicked || (enter && index == self.picked) {
                    chosen = Some(entry.command);
                }
            }
            if found.is_empty() {
                ui.weak(say!(ui, "shell-search-nothing"));
            }
        });
        if escaped || chosen.is_some() { ControlFlow::Break(chosen) } else { ControlFlow::Continue(()) }
    }
}
