//! What the sticker tool offers, and the values of the selected sticker.

use super::stickers::{add, add_photo};
use crate::{
    engine::{Colour, Photo, Refusal},
    games::race::{Face, Form, MAX_STICKER_CHARACTERS, Placement, STICKER_SIZES, Scenery, Sticker},
    language::say,
    picture::{
        Picture, grid_rect,
        race::{self as art, Look, stickers},
    },
    ui::{
        context::{PhotoSize, Request},
        design::Edit,
        kit::{
            emoji_picker, fields, icons,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::WantedPhoto},
    },
};
use egui::{Rect, Ui, Vec2, vec2};

const WATER: Colour = Colour::hex(0x6fc0e8);

impl RaceEditor {
    pub fn stickers_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "editor-add-sticker"));
        let any = emoji_picker::show(&button(&say!(ui, "editor-sticker-emoji")).icon(icons::ICON_MOOD).wide().show(ui));
        let mut face = any.map(|emoji| Face::Emoji(emoji.into()));
        if button(&say!(ui, "editor-sticker-photo")).icon(icons::ICON_IMAGE).wide().clicked(ui) {
            self.wanted_photo = Some(WantedPhoto::Sticker);
            edit.context.requests.push(Request::Photo(PhotoSize::Sticker));
        }
        if button(&say!(ui, "editor-sticker-words")).icon(icons::ICON_TEXT_FIELDS).wide().clicked(ui) {
            (face, self.is_naming) = (Some(Face::Words(say!(edit.design.language(), "editor-your-words"))), true);
        }
        if button(&say!(ui, "editor-sticker-patch")).icon(icons::ICON_WATER_DROP).wide().clicked(ui) {
            face = Some(Face::Patch(Form::Pebble));
        }
        let offered = Some(stickers::scenery_of(edit.design)).filter(|&scenery| scenery != Scenery::None);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            for emoji in stickers::emoji_of(offered.unwrap_or(Scenery::Party)) {
                let name = emojis::get(emoji).map_or(emoji, |found| found.name());
                if widgets::emoji_button(ui, 36.0, name, emoji).clicked() {
                    face = Some(Face::Emoji(emoji.into()));
                }
            }
        });
        widgets::note(ui, say!(ui, "editor-drop-photos"));
        if let Some(face) = face {
            let is_patch = face.is_patch();
            let added =
                add(edit.design, face).inspect(|&index| edit.design.stickers[index].colour = is_patch.then_some(WATER));
            Self::pick_sticker(edit, added);
        }
    }

    pub fn add_photo_sticker(edit: &mut Edit<'_, Self>, photo: Photo) {
        let added = add_photo(edit.design, photo);
        Self::pick_sticker(edit, added);
    }

    pub fn pick_sticker(edit: &mut Edit<'_, Self>, added: Result<usize, Refusal>) {
        match added {
            Ok(index) => (edit.state.selection, edit.state.loose) = (Default::default(), Some(index)),
            Err(refusal) => edit.context.toast(refusal),
        }
    }

    pub fn sticker_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let Some(before) = stickers::at(edit.design, index) else { return edit.state.deselect() };
        let mut sticker = before.clone();
        self.face_ui(ui, edit, &mut sticker);
        place_ui(ui, &mut sticker.place);
        style_ui(ui, &mut sticker, Look::of(edit.design).title);
        let to_front = ui.horizontal(|ui| {
            let front = button(&say!(ui, "editor-to-front")).icon(icons::ICON_FLIP_TO_FRONT).clicked(ui);
            let back = button(&say!(ui, "editor-to-back")).icon(icons::ICON_FLIP_TO_BACK).clicked(ui);
            (front || back).then_some(front)
        });
        if !grid_rect(edit.design.grid()).intersects(stickers::bounds_of(&sticker)) {
            widgets::note(ui, say!(ui, "editor-sticker-outside"));
        }
        if (sticker != before || to_front.inner.is_some())
            && let Some(index) = stickers::adopt(edit.design, index)
        {
            let list = &mut edit.design.stickers;
            list.remove(index);
            let index = to_front.inner.map_or(index, |front| if front { list.len() } else { 0 });
            list.insert(index, sticker);
            edit.state.loose = Some(index);
        }
    }

    fn face_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, sticker: &mut Sticker) {
        match &mut sticker.face {
            Face::Emoji(emoji) => {
                let shown = fields::row(ui, &say!(ui, "editor-emoji"), |ui| {
                    widgets::emoji_button(ui, 36.0, &say!(ui, "editor-sticker-emoji-field"), emoji)
                });
                if let Some(chosen) = emoji_picker::show(&shown) {
                    *emoji = chosen.into();
                }
            }
            Face::Words(words) => {
                let field =
                    fields::text(ui, &say!(ui, "editor-sticker-words-field"), &say!(ui, "editor-your-words"), words);
                *words = words.chars().take(MAX_STICKER_CHARACTERS).collect();
                if fields::can_take_focus(ui) && std::mem::take(&mut self.is_naming) {
                    field.request_focus();
                    fields::select_all(&field);
                }
            }
            Face::Title => {
                _ = fields::text(ui, &say!(ui, "app-title"), &say!(ui, "editor-title-hint"), &mut edit.design.title)
            }
            Face::Photo(_, form) | Face::Patch(form) => form_ui(ui, form),
        }
    }
}

fn form_ui(ui: &mut Ui, form: &mut Form) {
    let ink = theme::colour(theme::palette(ui).quiet);
    ui.horizontal(|ui| {
        for option in Form::ALL {
            let draw = |picture: &mut Picture, rect| picture.polygon(art::outline_of(option, rect), ink);
            if widgets::art_button(ui, vec2(44.0, 36.0), &ui.say(&option.name()), *form == option, draw).clicked() {
                *form = option;
            }
        }
    });
}

/// The handles' work, for the keyboard.
fn place_ui(ui: &mut Ui, place: &mut Placement) {
    let (rect, mut degrees) = (place.rect(), place.degrees() as i32);
    let (mut percent, sizes) = ((rect.width() * 100.0).round() as u32, STICKER_SIZES);
    let range = (sizes.start() * 100.0) as u32..=(sizes.end() * 100.0) as u32;
    if fields::number(ui, &say!(ui, "editor-sticker-width"), &mut percent, range) {
        let size = rect.size() * percent as f32 / 100.0 / rect.width();
        *place = Placement::new(Rect::from_center_size(rect.center(), size), place.degrees());
    }
    if fields::number(ui, &say!(ui, "editor-sticker-turn"), &mut degrees, -180..=180) {
        *place = Placement::new(place.rect(), degrees as f32);
    }
}

fn style_ui(ui: &mut Ui, sticker: &mut Sticker, usual: Colour) {
    if sticker.face.is_lettering() || sticker.face.is_patch() {
        let chosen = fields::row(ui, &say!(ui, "app-colour"), |ui| {
            fields::colour(ui, &say!(ui, "editor-sticker-colour"), sticker.colour.unwrap_or(usual))
        });
        sticker.colour = chosen.or(sticker.colour);
    }
    if sticker.face.is_lettering() || matches!(sticker.face, Face::Photo(..)) {
        ui.checkbox(&mut sticker.has_border, say!(ui, "editor-sticker-border"));
    }
    if !sticker.face.is_lettering() {
        ui.checkbox(&mut sticker.is_flipped, say!(ui, "editor-sticker-flipped"));
    }
    ui.checkbox(&mut sticker.is_over, say!(ui, "editor-sticker-over"));
}
