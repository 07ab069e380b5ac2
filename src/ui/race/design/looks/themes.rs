//! The theme, and the rest of the board's looks, which are folded away.

use super::cells::drawn_jumps_ui;
use crate::{
    games::race::{Design, Palette, Scenery, Theme, TrackStyle},
    language::{message, say},
    picture::{
        Picture,
        race::{self as art, Look},
    },
    ui::{
        design::Edit,
        kit::{fields, speech::Speaks, widgets},
        race::design::RaceEditor,
    },
};
use egui::{Rect, Ui, Vec2, vec2};

const THEMES_IN_A_ROW: usize = 6;

impl RaceEditor {
    pub fn look_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "editor-theme"));
        let themes = Vec::from_iter([None].into_iter().chain(Theme::ALL.map(Some)));
        let (first, folded) = themes.split_at(THEMES_IN_A_ROW);
        themes_ui(ui, first, edit.design);
        let summary = match edit.design.theme {
            theme if folded.contains(&theme) => theme_name(ui, theme),
            _ => say!(ui, "editor-more-looks-summary"),
        };
        widgets::fold(ui, &say!(ui, "editor-more-looks"), &summary, |ui| {
            themes_ui(ui, folded, edit.design);
            if edit.design.theme.is_none() {
                colours_ui(ui, &mut edit.design.colours);
            }
            track_ui(ui, edit.design);
            scenery_ui(ui, edit.design);
            self.pictures_ui(ui, edit);
        });
    }
}

fn theme_name(ui: &Ui, theme: Option<Theme>) -> String {
    say!(ui, "editor-theme-named", name = theme.map_or(message!("editor-look-classic"), Theme::name))
}

fn themes_ui(ui: &mut Ui, themes: &[Option<Theme>], design: &mut Design) {
    let size = vec2((ui.available_width() / THEMES_IN_A_ROW as f32).floor(), 40.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for &theme in themes {
            let look = theme.map_or(Look::of_palette(design.colours), Look::of_theme);
            let draw = |picture: &mut Picture, rect: Rect| {
                picture.rect(rect, 0.18, look.frame);
                picture.rect(rect.shrink(0.06), 0.13, look.middle_ground());
                picture.symbol(theme.map_or("🪜", |theme| art::emblem(theme)[0]), rect.center(), 0.7);
            };
            if widgets::art_button(ui, size, &theme_name(ui, theme), design.theme == theme, draw).clicked() {
                design.theme = theme;
            }
        }
    });
}

fn colours_ui(ui: &mut Ui, colours: &mut Palette) {
    ui.horizontal(|ui| {
        for palette in Palette::ALL {
            let draw = |picture: &mut Picture, rect: Rect| {
                let Look { frame, cells: [light, dark], .. } = Look::of_palette(palette);
                picture.rect(rect, 0.15, frame);
                picture.rect(rect.shrink(0.13), 0.0, light);
                picture.rect(rect.shrink(0.13).with_min_x(rect.center().x), 0.0, dark);
            };
            let name = say!(ui, "editor-palette-named", name = palette.name());
            if widgets::art_button(ui, vec2(38.0, 34.0), &name, *colours == palette, draw).clicked() {
                *colours = palette;
            }
        }
    });
}

fn track_ui(ui: &mut Ui, design: &mut Design) {
    let can_be_drawn = design.path.is_some() && design.pictures.background.is_some();
    let offered = |&style: &TrackStyle| style != TrackStyle::Drawn || can_be_drawn || design.track_style == Some(style);
    let styles = TrackStyle::ALL.into_iter().filter(offered).map(|style| (Some(style), ui.say(&style.name())));
    let styles = Vec::from_iter([(None, say!(ui, "editor-as-theme"))].into_iter().chain(styles));
    fields::choice(ui, &say!(ui, "editor-track"), &mut design.track_style, &styles);
    drawn_jumps_ui(ui, design);
}

fn scenery_ui(ui: &mut Ui, design: &mut Design) {
    let is_arranged = design.stickers.iter().any(|sticker| sticker.is_scenery);
    let named = Scenery::ALL.map(|(scenery, name)| (Some(Some(scenery)), ui.say(&name)));
    let first = [(None, say!(ui, "editor-as-arranged")), (Some(None), say!(ui, "editor-as-theme"))];
    let options = Vec::from_iter(first.into_iter().skip(usize::from(!is_arranged)).chain(named));
    let mut chosen = (!is_arranged).then_some(design.scenery);
    if fields::choice(ui, &say!(ui, "editor-scenery"), &mut chosen, &options)
        && let Some(scenery) = chosen
    {
        design.set_scenery(scenery);
    }
    let mut shows_title = design.shows_title();
    if ui.checkbox(&mut shows_title, say!(ui, "editor-show-title")).changed() {
        design.show_title(shows_title);
    }
}
