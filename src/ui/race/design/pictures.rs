//! The pictures of a race's background, logo, pawns and cities.

use super::editor::RaceEditor;
use crate::{
    games::race::{Design, MAX_PLAYERS, PictureSlot},
    picture::{Picture, race as art},
    ui::{
        context::{PhotoSize, Request},
        design::Edit,
        kit::{
            picture_field::{self, Wish},
            text, widgets,
        },
    },
};
use egui::{Rect, Ui};

impl RaceEditor {
    pub(super) fn pictures_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Your pictures");
        ui.horizontal(|ui| {
            for (slot, label) in [(PictureSlot::Background, "Background"), (PictureSlot::Logo, "Logo")] {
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
        widgets::note(ui, "Click one to give it a photo or a drawing.");
    }

    fn picture_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, slot: PictureSlot) {
        let design = &*edit.design;
        let draw = |picture: &mut Picture, rect| swatch(picture, design, slot, rect);
        match picture_field::show(ui, &design.slot_name(slot), 32.0, design.picture(slot), draw) {
            Some(Wish::Choose) => {
                self.wanted_picture = Some(slot);
                edit.context.requests.push(Request::Photo(match slot {
                    PictureSlot::Background => PhotoSize::Floor(design.grid()),
                    PictureSlot::Logo => PhotoSize::Illustration,
                    PictureSlot::Pawn(_) | PictureSlot::City(_) => PhotoSize::Piece,
                }));
            }
            Some(Wish::Remove) => edit.design.set_picture(slot, None),
            None => {}
        }
    }
}

fn swatch(picture: &mut Picture, design: &Design, slot: PictureSlot, rect: Rect) {
    match (slot, design.picture(slot)) {
        (PictureSlot::Pawn(piece), _) => art::pawn(design, piece).draw(picture, rect.center(), 0.48),
        (_, Some(photo)) => picture.photo(photo, rect),
        (PictureSlot::Background, None) => picture.symbol("🖼", rect.center(), 1.0),
        (PictureSlot::Logo, None) => picture.symbol("🛡", rect.center(), 1.0),
        (PictureSlot::City(_), None) => picture.symbol("🏙", rect.center(), 1.0),
    }
}
