//! The field for a design's story.

use super::{fields, widgets};
use crate::engine::MAX_STORY_CHARACTERS;
use egui::{TextEdit, Ui, vec2};

pub fn story_field(ui: &mut Ui, story: &mut String, hint: &str) {
    if story.chars().nth(MAX_STORY_CHARACTERS).is_some() {
        fields::text(ui, "Story", "", story);
    } else {
        let field = TextEdit::multiline(story).hint_text(hint).desired_rows(2).desired_width(ui.available_width());
        ui.add(field.margin(vec2(6.0, 4.0))).accessible_name("Story");
    }
}

/// For a game that does well without one.
pub fn folded_story_field(ui: &mut Ui, story: &mut String) {
    let summary = if story.trim().is_empty() { "None" } else { "Written" };
    widgets::fold(ui, "Your own words", summary, |ui| {
        story_field(ui, story, "A story, or rules of the house. They come first in How to play and in print.")
    });
}
