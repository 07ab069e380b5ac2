//! Labels, buttons and dialogs in the app's style. Each has a name for screen readers.

pub mod button;
mod dialog;
mod fold;
mod painted;

pub use button::{Button, button};
pub use dialog::{
    answers, ask, confirm, confirm_discard, confirm_or_cancel, dialog, dialog_body, notice, only_answer, overlay,
    scrolled_within,
};
pub use fold::fold;
pub use painted::{art, art_button, art_row, art_tile, emoji_button, fitted, image, sentence, tabs};

use super::{Icon, text::abridged, theme};
use egui::{Align, Align2, Color32, FontId, Label, Layout, Response, RichText, Sense, Ui, vec2};

pub fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.codepoint, FontId::proportional(17.0), colour);
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(abridged(&text.into())).font(theme::bold(size))
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.add(Label::new(strong(title, 12.5).color(theme::palette(ui).accent)).wrap());
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(abridged(&text.into())).small().weak()).wrap());
}

pub fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

/// It wraps even in a row.
pub fn wrapped(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    ui.add(Label::new(text).wrap())
}

/// For someone's own words, which may be cut short.
pub fn one_line(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    ui.add(Label::new(text).truncate())
}

/// A row with controls at its right end, and the rest of its width for `left`.
pub fn split_row<R, L>(ui: &mut Ui, right: impl FnOnce(&mut Ui) -> R, left: impl FnOnce(&mut Ui) -> L) -> (R, L) {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        (right(ui), ui.with_layout(Layout::left_to_right(Align::Center), left).inner)
    })
    .inner
}

/// A part of a dialog, which takes up all of its size.
pub fn column(ui: &mut Ui, width: f32, height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, height), Layout::top_down(Align::Min), |ui| {
        ui.set_min_size(vec2(width, height));
        contents(ui);
    });
}

/// Fills the space, with a bar that always shows when there is more and that covers no control.
pub fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    let area = egui::ScrollArea::vertical().id_salt(name).min_scrolled_height(0.0).auto_shrink(false);
    area.show(ui, |ui| ui.vertical(contents));
}

/// A tinted strip across the top, with a sentence and some buttons.
pub fn bar<R>(ui: &mut Ui, name: &'static str, text: &str, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = theme::panel(ui).fill(theme::palette(ui).accent_wash).inner_margin(egui::vec2(12.0, 5.0));
    egui::Panel::top(name).frame(frame).show(ui, |ui| split_row(ui, buttons, |ui| wrapped(ui, abridged(text))).0).inner
}
