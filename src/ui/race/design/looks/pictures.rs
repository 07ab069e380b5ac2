//! The pictures of a race's background, logo, pawns and cities.

use crate::{
    games::race::{Design, MAX_PLAYERS, PictureSlot},
    language::say,
    picture::{Picture, race as art},
    ui::{
        context::{PhotoSize, Request},
        design::Edit,
        kit::{
            emoji_picker,
            picture_field::{self, Wish},
            speech::Speaks,
            text,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::WantedPhoto},
    },
};
use egui::{Rect, Ui, Vec2};

impl RaceEditor {
    pub(super) fn pictures_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "editor-your-pictures"));
        ui.horizontal(|ui| {
            for (slot, label) in
                [(PictureSlot::Background, say!(ui, "editor-background")), (PictureSlot::Logo, say!(ui, "editor-logo"))]
            {
                self.picture_ui(ui, edit, slot);
                ui.label(label);
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for piece in 0..MAX_PLAYERS as u8 {
                self.picture_ui(ui, edit, PictureSlot::Pawn(piece));
            }
        });
        for id in edit.design.city_ids() {
            let city = edit.design.city(id);
            if city.picture.is_some() || edit.design.city_cells(id).next().is_some() {
                let name = text::own(&city.name);
                ui.horizontal(|ui| {
                    self.picture_ui(ui, edit, PictureSlot::City(id));
                    widgets::one_line(ui, name);
                });
            }
        }
        widgets::note(ui, say!(ui, "editor-pictures-note"));
    }

    pub(super) fn picture_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, slot: PictureSlot) {
        let design = &mut *edit.design;
        let wish = match slot {
            PictureSlot::Pawn(piece) => pawn_ui(ui, design, piece),
            _ => picture_field::show(
                ui,
                &ui.say(&design.slot_name(slot)),
                32.0,
                design.picture(slot),
                |picture, rect| swatch(picture, design, slot, rect),
            ),
        };
        match wish {
            Some(Wish::Choose) => {
                self.wanted_photo = Some(WantedPhoto::For(slot));
                edit.context.requests.push(Request::Photo(match slot {
                    PictureSlot::Background => PhotoSize::Floor(design.grid()),
                    PictureSlot::Cell(_) => PhotoSize::Cell,
                    PictureSlot::Logo => PhotoSize::Illustration,
                    PictureSlot::Pawn(_) | PictureSlot::City(_) => PhotoSize::Piece,
                }));
            }
            Some(Wish::Remove) => edit.design.set_picture(slot, None),
            None => {}
        }
    }
}

fn pawn_ui(ui: &mut Ui, design: &mut Design, piece: u8) -> Option<Wish> {
    let (slot, mut wish, mut is_reset) = (PictureSlot::Pawn(piece), None, false);
    let name = say!(ui, "field-picture-of", of = design.slot_name(slot));
    let shown =
        widgets::art_button(ui, Vec2::splat(32.0), &name, false, |picture, rect| swatch(picture, design, slot, rect));
    let emoji = emoji_picker::show_with(&shown, |ui| {
        wish = picture_field::menu_ui(ui, design.picture(slot));
        is_reset = design.pawn_emoji.of(piece).is_some() && button(&say!(ui, "editor-as-theme")).clicked(ui);
        if wish.is_some() || is_reset {
            ui.close();
        }
    });
    let Some(emoji) = emoji.or(is_reset.then_some("")) else { return wish };
    design.pawn_emoji.set(piece, emoji);
    Some(Wish::Remove)
}

fn swatch(picture: &mut Picture, design: &Design, slot: PictureSlot, rect: Rect) {
    match (slot, design.picture(slot)) {
        (PictureSlot::Pawn(piece), _) => art::pawn(design, piece).draw(picture, rect.center(), 0.48),
        (_, Some(photo)) => picture.photo(photo, rect),
        (PictureSlot::Background | PictureSlot::Cell(_), None) => picture.symbol("🖼", rect.center(), 1.0),
        (PictureSlot::Logo, None) => picture.symbol("🛡", rect.center(), 1.0),
        (PictureSlot::City(_), None) => picture.symbol("🏙", rect.center(), 1.0),
    }
}
