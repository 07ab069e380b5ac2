//! The control for a picture that a design may have.

use super::{
    icons,
    widgets::{self, button},
};
use crate::{engine::Photo, language::say, picture::Picture, ui::kit::speech::Speaks};
use egui::{Popup, Rect, Ui, Vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Choose,
    Remove,
}

/// A button that shows the thing, as `draw` draws it, and offers to give it a picture or take that away.
pub fn show(
    ui: &mut Ui,
    of: &str,
    side: f32,
    photo: Option<&Photo>,
    draw: impl FnOnce(&mut Picture, Rect),
) -> Option<Wish> {
    let response = widgets::art_button(ui, Vec2::splat(side), &say!(ui, "field-picture-of", of), false, draw);
    Popup::menu(&response).show(|ui| menu_ui(ui, photo))?.inner
}

pub fn menu_ui(ui: &mut Ui, photo: Option<&Photo>) -> Option<Wish> {
    let chosen = button(&say!(ui, "field-own-picture")).icon(icons::ICON_IMAGE).clicked(ui);
    let removed = photo.is_some() && button(&say!(ui, "field-remove-picture")).icon(icons::ICON_DELETE).clicked(ui);
    chosen.then_some(Wish::Choose).or(removed.then_some(Wish::Remove))
}
