//! The size of a poster, and how it is to be made.

use crate::{
    picture::print::{Making, Poster, PosterSize},
    ui::kit::{fields, widgets},
};
use egui::Ui;

const OWN_SIZE: PosterSize = PosterSize { shorter: 500, longer: 700 };

pub fn poster_ui(ui: &mut Ui, poster: &mut Poster) {
    // Once asked for, the sides stay on show while they pass through a size that has a name.
    let id = ui.make_persistent_id("own size");
    let is_own = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let mut named = PosterSize::NAMED.iter().map(|&(size, _)| size).find(|&size| size == poster.size && !is_own);
    let sizes = PosterSize::NAMED.map(|(size, name)| (Some(size), name));
    if fields::choice(ui, "Size", &mut named, &Vec::from_iter(sizes.into_iter().chain([(None, "Another size")]))) {
        poster.size = named.unwrap_or(OWN_SIZE);
        ui.data_mut(|data| data.insert_temp(id, named.is_none()));
    }
    if named.is_none() {
        fields::number(ui, "Short side, mm", &mut poster.size.shorter, PosterSize::SHORTER);
        fields::number(ui, "Long side, mm", &mut poster.size.longer, PosterSize::LONGER);
    }
    let makings = [
        (Making::OneSheet, "On one sheet"),
        (Making::Tiles, "On several sheets"),
        (Making::PrintShop, "At a print shop"),
    ];
    fields::choice(ui, "Printed", &mut poster.making, &makings);
    widgets::note(
        ui,
        match poster.making {
            Making::OneSheet => "For a printer that takes paper of this size.",
            Making::Tiles => "Cut each sheet between its scissors, and glue it onto those to its left and above it.",
            Making::PrintShop => "It has 3 mm of bleed and crop marks. Ask for it to be cut to size.",
        },
    );
}
