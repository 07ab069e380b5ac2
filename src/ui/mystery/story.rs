//! The story and the designer's own words: writing them, and telling the story before the first turn.

use crate::{
    engine::{MAX_STORY_CHARACTERS, View, words},
    games::mystery::{Board, Category, Design, Event, Words},
    language::say,
    picture::{bidi::Direction, mystery as art},
    screen,
    ui::kit::{canvas::Surface, fields, speech::Speaks, story_field::story_field, text, widgets},
};
use egui::{RichText, Ui, vec2};

pub fn settings_ui(ui: &mut Ui, design: &mut Design) {
    widgets::section(ui, &say!(ui, "app-story"));
    story_field(ui, &mut design.story, &say!(ui, "mystery-story-hint"));
    widgets::note(ui, say!(ui, "mystery-own-words-note"));
    for category in Category::ALL {
        let (usual, [singular, plural]) = (Words::default().one(category), design.words.typed_mut(category));
        ui.columns(if singular.trim().is_empty() { 1 } else { 2 }, |columns| {
            let name = say!(columns[0], "mystery-word-for", usual = usual.clone());
            let hint = columns[0].say(&usual);
            fields::text(&mut columns[0], &name, &hint, singular);
            if let [_, ui] = columns {
                fields::text(ui, &say!(ui, "mystery-plural-for", usual), &say!(ui, "mystery-plural"), plural);
            }
        });
    }
}

#[derive(Default)]
pub struct Story {
    is_told: bool,
}

impl Story {
    /// A game that is resumed after its first move does not tell it again.
    pub fn is_due(&self, view: &View<Board>) -> bool {
        !self.is_told
            && !view.board.design.story.trim().is_empty()
            && view.events.iter().all(|event| *event == Event::Dealt)
    }

    /// Tells whether the story is on the screen.
    pub fn overlay_ui(&mut self, surface: &Surface, view: &View<Board>) -> bool {
        if !self.is_due(view) {
            self.is_told = true;
            return false;
        }
        let (design, language) = (&view.board.design, view.board.design.language());
        let title = if design.title.trim().is_empty() { &say!(language, "heading-story") } else { &design.title };
        widgets::overlay(&surface.response, title, |ui| {
            let height = (surface.response.rect.height() - 280.0).max(80.0);
            widgets::scrolled_within(ui, height, |ui| {
                for paragraph in words::shorten(design.story.trim(), MAX_STORY_CHARACTERS).lines() {
                    ui.label(RichText::new(text::directed(paragraph, Direction::of(paragraph))).size(17.0));
                }
            });
            ui.add_space(4.0);
            ui.horizontal_wrapped(|ui| {
                for (index, suspect) in design.suspects.iter().enumerate() {
                    widgets::art(ui, vec2(46.0, 46.0), |picture, rect| {
                        art::pawn(design, index).draw(picture, rect.center(), 0.42)
                    })
                    .on_hover_text(words::brief(&suspect.name));
                }
            });
            ui.label(screen::mystery::goal(&view.board));
            self.is_told = widgets::only_answer(ui, &say!(language, "mystery-begin"));
        });
        true
    }
}
