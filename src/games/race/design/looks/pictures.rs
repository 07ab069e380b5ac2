//! The places for a race's own pictures, besides its cards and questions.

use crate::{
    engine::{Photo, Problems, stats::slot as slot_in, words},
    games::race::{Cell, CityId, Design, Face, MAX_PLAYERS},
    language::{Arg, Message, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureSlot {
    Background,
    Logo,
    Pawn(u8),
    City(CityId),
    Cell(Cell),
}

impl Design {
    pub fn picture(&self, slot: PictureSlot) -> Option<&Photo> {
        match slot {
            PictureSlot::Background => self.pictures.background.as_ref(),
            PictureSlot::Logo => self.pictures.logo.as_ref(),
            PictureSlot::Pawn(piece) => self.pictures.pawns.get(usize::from(piece))?.as_ref(),
            PictureSlot::City(id) => self.cities.get(id.index())?.picture.as_ref(),
            PictureSlot::Cell(cell) => self.cell_look(cell)?.picture.as_ref(),
        }
    }

    pub fn set_picture(&mut self, slot: PictureSlot, photo: Option<Photo>) {
        match slot {
            PictureSlot::Background => self.pictures.background = photo,
            PictureSlot::Logo => self.pictures.logo = photo,
            PictureSlot::Pawn(piece) => {
                let pawns = &mut self.pictures.pawns;
                *slot_in(pawns, piece.into()) = photo;
                pawns.truncate(pawns.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
            }
            PictureSlot::Cell(cell) => self.change_looks([cell], |look| look.picture.clone_from(&photo)),
            PictureSlot::City(id) => {
                if let Some(city) = self.cities.get_mut(id.index()) {
                    city.picture = photo;
                }
            }
        }
    }

    /// As in "the picture of the logo". Other languages put it after a colon.
    pub fn slot_name(&self, slot: PictureSlot) -> Message {
        match slot {
            PictureSlot::Background => message!("editor-slot-background"),
            PictureSlot::Logo => message!("editor-slot-logo"),
            PictureSlot::Pawn(piece) => message!("editor-slot-pawn", number = piece + 1),
            PictureSlot::Cell(cell) => message!("editor-slot-cell", cell = Arg::label(cell)),
            PictureSlot::City(id) => Message::verbatim(words::brief(&self.city(id).name)),
        }
    }
}

pub fn add_problems(design: &Design, problems: &mut Problems) {
    let (pawns, cities) = ((0..MAX_PLAYERS as u8).map(PictureSlot::Pawn), design.city_ids().map(PictureSlot::City));
    for slot in [PictureSlot::Background, PictureSlot::Logo].into_iter().chain(pawns).chain(cities) {
        if let Some(photo) = design.picture(slot) {
            problems.require_sound(photo, design.slot_name(slot));
        }
    }
    for (cell, photo) in design.cell_photos() {
        problems.require_sound(photo, design.slot_name(PictureSlot::Cell(cell)));
    }
    for (sticker, number) in design.stickers.iter().zip(1..) {
        if let Face::Photo(photo, _) = &sticker.face {
            problems.require_sound(photo, message!("editor-slot-sticker", number = Arg::label(number)));
        }
    }
}
