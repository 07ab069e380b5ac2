//! The field for a design's story.

use super::{fields, widgets};
use crate::engine::MAX_STORY_CHARACTERS;
use crate::language::say;
use crate::ui::kit::speech::Speaks;
use egui::{TextEdit, Ui, vec2};

pub fn story_field(ui: &mut Ui, story: &mut String, hint: &str) {
    let name = say!(ui, "app-story");
    if story.chars().nth(MAX_STORY_CHARACTERS).is_some() {
        fields::text(ui, &name, "", story);
    } else {
        let field = TextEdit::multiline(story).hint_text(hint).desired_rows(2).desired_width(ui.available_width());
        ui.add(field.margin(vec2(6.0, 4.0))).accessible_name(name);
    }
}

/// For a game that does well without one.
pub fn folded_story_field(ui: &mut Ui, story: &mut String) {
    let summary = if story.trim().is_empty() { say!(ui, "app-none") } else { say!(ui, "field-story-written") };
    widgets::fold(ui, &say!(ui, "field-own-words"), &summary, |ui| {
        story_field(ui, story, &say!(ui, "field-story-hint"))
    });
}
