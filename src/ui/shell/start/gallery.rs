//! The shipped designs, as thumbnails.

use super::{filter::Filter, thumbnail::Thumbnail};
use crate::{
    games::AnyDesign,
    language::{Language, say},
    store::shipped::{self, About},
    ui::{
        kit::{
            Cached, Jobs, icons,
            speech::Speaks,
            theme,
            widgets::{self, Button, button},
        },
        shell::intent::Intent,
    },
};
use egui::{Galley, RichText, Sense, TextStyle, TextWrapMode, Ui, Vec2, WidgetText, vec2};
use std::sync::Arc;

const GAP: f32 = 12.0;
/// A card's two buttons fit in it, in every language.
const NARROWEST: f32 = 205.0;

#[derive(Default)]
pub struct Gallery {
    entries: Cached<Language, Vec<Entry>>,
    filter: Filter,
}

struct Entry {
    design: AnyDesign,
    about: About,
    thumbnail: Thumbnail,
}

impl Gallery {
    pub fn ui(&mut self, ui: &mut Ui, jobs: &Jobs) -> Option<Intent> {
        let language = ui.language();
        let in_language = |(design, about): (AnyDesign, About)| Entry {
            design: design.made_for(language),
            about,
            thumbnail: Thumbnail::default(),
        };
        let all = self.entries.get(language, || shipped::all().into_iter().map(in_language).collect());
        let mut jobs = Some(jobs).filter(|_| !all.iter_mut().any(|entry| entry.thumbnail.poll(ui.ctx())));
        self.filter.ui(ui);
        ui.add_space(6.0);
        let mut gallery = Vec::from_iter(all.iter_mut().filter(|it| self.filter.admits(it.design.kind(), it.about)));
        if gallery.is_empty() {
            ui.label(say!(ui, "gallery-nothing-fits"));
        }
        let columns = ((ui.available_width() + GAP) / (NARROWEST + GAP)).clamp(1.0, 4.0).floor();
        let width = ((ui.available_width() + GAP) / columns - GAP).floor().min(400.0);
        let mut intent = None;
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for group in gallery.chunk_by_mut(|a, b| a.about.audience == b.about.audience) {
            ui.label(widgets::strong(ui.say(&group[0].about.audience.heading()), 18.0));
            for row in group.chunks_mut(columns as usize) {
                ui.horizontal_top(|ui| {
                    let captions = Vec::from_iter(row.iter().map(|entry| caption(ui, entry, width - 22.0)));
                    let height = captions.iter().map(height_of).fold(0.0, f32::max);
                    for (entry, caption) in row.iter_mut().zip(captions) {
                        let room = vec2(width - 22.0, height);
                        let contents =
                            |ui: &mut Ui| ui.vertical(|ui| entry_ui(ui, entry, caption, room, &mut jobs)).inner;
                        if let Some(play) = theme::card(ui).show(ui, contents).inner {
                            intent = Some(Intent::Begin { design: entry.design.clone().into(), play });
                        }
                    }
                });
            }
        }
        intent
    }
}

/// A title, a blurb and figures, wrapped.
type Caption = [Arc<Galley>; 3];

fn caption(ui: &Ui, Entry { design, about, .. }: &Entry, width: f32) -> Caption {
    let About { youngest, minutes, blurb, .. } = *about;
    let figures = say!(ui, "gallery-figures", kind = design.kind().label(), youngest, minutes);
    let lines = [
        widgets::strong(design.title(), 15.0),
        RichText::new(ui.say(blurb)).small().weak(),
        RichText::new(figures).small(),
    ];
    lines.map(|line| WidgetText::from(line).into_galley(ui, Some(TextWrapMode::Wrap), width, TextStyle::Body))
}

fn height_of(caption: &Caption) -> f32 {
    caption.iter().map(|line| line.size().y).sum()
}

/// Tells whether to play the design or edit it, once one is asked for. `room` is that of the row's tallest caption.
fn entry_ui(ui: &mut Ui, entry: &mut Entry, caption: Caption, room: Vec2, jobs: &mut Option<&Jobs>) -> Option<bool> {
    let (width, spare) = (room.x, room.y - height_of(&caption));
    ui.set_width(width);
    ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
    let (title, (rect, _)) = (entry.design.title(), ui.allocate_exact_size(vec2(width, width * 0.76), Sense::hover()));
    if ui.is_rect_visible(rect) {
        entry.thumbnail.paint(ui, &entry.design, rect, jobs);
    }
    ui.add_space(5.0);
    for line in caption {
        ui.label(line);
    }
    ui.add_space(4.0 + spare);
    let buttons = ui.horizontal(|ui| {
        let language = ui.language();
        let mut pressed = |button: Button<'_>, name: String| button.show(ui).accessible_name(name).clicked();
        let play = pressed(
            button(&say!(language, "gallery-play")).icon(icons::ICON_PLAY_ARROW).primary(),
            say!(language, "gallery-play-named", title),
        );
        let edit = pressed(
            button(&say!(language, "gallery-edit")).icon(icons::ICON_EDIT),
            say!(language, "gallery-edit-named", title),
        );
        (play || edit).then_some(play)
    });
    buttons.inner
}
