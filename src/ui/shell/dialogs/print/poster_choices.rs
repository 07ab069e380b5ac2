//! The size of a poster, and how it is to be made.

use crate::{
    language::say,
    picture::print::{Making, Poster, PosterSize},
    ui::kit::{fields, speech::Speaks, widgets},
};
use egui::Ui;

const OWN_SIZE: PosterSize = PosterSize { shorter: 500, longer: 700 };

pub fn poster_ui(ui: &mut Ui, poster: &mut Poster) {
    // Once asked for, the sides stay on show while they pass through a size that has a name.
    let id = ui.make_persistent_id("own size");
    let is_own = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let mut named = PosterSize::NAMED.iter().map(|&(size, _)| size).find(|&size| size == poster.size && !is_own);
    let sizes = PosterSize::NAMED.map(|(size, name)| (Some(size), name.to_owned()));
    if fields::choice(
        ui,
        &say!(ui, "print-size"),
        &mut named,
        &Vec::from_iter(sizes.into_iter().chain([(None, say!(ui, "print-other-size"))])),
    ) {
        poster.size = named.unwrap_or(OWN_SIZE);
        ui.data_mut(|data| data.insert_temp(id, named.is_none()));
    }
    if named.is_none() {
        fields::number(ui, &say!(ui, "print-short-side"), &mut poster.size.shorter, PosterSize::SHORTER);
        fields::number(ui, &say!(ui, "print-long-side"), &mut poster.size.longer, PosterSize::LONGER);
    }
    let makings = [
        (Making::OneSheet, say!(ui, "print-one-sheet")),
        (Making::Tiles, say!(ui, "print-tiled")),
        (Making::PrintShop, say!(ui, "print-shop")),
    ];
    fields::choice(ui, &say!(ui, "print-making"), &mut poster.making, &makings);
    widgets::note(
        ui,
        match poster.making {
            Making::OneSheet => say!(ui, "print-one-sheet-note"),
            Making::Tiles => say!(ui, "print-tiled-note"),
            Making::PrintShop => say!(ui, "print-shop-note"),
        },
    );
}
