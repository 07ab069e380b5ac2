//! The field for a design's story, and the way to its rules in the designer's own words.

use super::{fields, icons, widgets};
use crate::{engine::MAX_STORY_CHARACTERS, language::say, ui::kit::speech::Speaks};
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

/// For a game that does well without one. Tells whether the designer asked to rewrite the rules.
pub fn folded_story_field(ui: &mut Ui, story: &mut String, is_rewritten: bool) -> bool {
    let is_written = is_rewritten || !story.trim().is_empty();
    let summary = if is_written { say!(ui, "field-story-written") } else { say!(ui, "app-none") };
    let mut is_asked = false;
    widgets::fold(ui, &say!(ui, "field-own-words"), &summary, |ui| {
        story_field(ui, story, &say!(ui, "field-story-hint"));
        is_asked = rewrite_button(ui, is_rewritten);
    });
    is_asked
}

pub fn rewrite_button(ui: &mut Ui, is_rewritten: bool) -> bool {
    widgets::button(&say!(ui, "rewrite-open", is_rewritten)).icon(icons::ICON_EDIT).wide().clicked(ui)
}
