//! A board's stickers, under its track and over it.

use super::{faces::draw_sticker, shown};
use crate::{
    engine::Colour,
    games::race::{Design, Sticker},
    picture::{Ink, Picture, race::spacing::GROUND_MARGIN},
};
use emath::Rect;

pub struct Layers<'a> {
    design: &'a Design,
    stickers: Vec<Sticker>,
    /// The board within its frame.
    pub mat: Rect,
}

impl<'a> Layers<'a> {
    /// To save ink, scenery and patches are left out.
    pub fn new(design: &'a Design, ink: Ink) -> Self {
        let mut stickers = Vec::from_iter(shown::in_layers(design).into_iter().map(|(_, sticker)| sticker));
        if ink == Ink::Saving {
            stickers.retain(|sticker| !sticker.is_scenery && !sticker.face.is_patch());
            for sticker in stickers.iter_mut().filter(|sticker| sticker.face.is_lettering()) {
                sticker.colour = Some(Colour::INK);
            }
        }
        Self { design, stickers, mat: shown::mat(design) }
    }

    pub fn draw_under(&self, picture: &mut Picture) {
        self.draw(picture, false);
    }

    pub fn draw_over(&self, picture: &mut Picture) {
        self.draw(picture, true);
    }

    fn draw(&self, picture: &mut Picture, is_over: bool) {
        for sticker in self.stickers.iter().filter(|sticker| sticker.is_over == is_over) {
            draw_sticker(picture, self.design, sticker, self.mat.expand(GROUND_MARGIN));
        }
    }
}
