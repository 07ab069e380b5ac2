use super::{button, note, width_of};
use crate::{engine::words, ui::kit::icons};
use egui::{TextStyle, Ui};

/// The arrow, the margins and the gaps of its row.
const TRIMMINGS: f32 = 52.0;

/// A section that is folded away until it is wanted. Folded, it shows `summary`.
pub fn fold(ui: &mut Ui, title: &str, summary: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.make_persistent_id(("fold", title));
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let arrow = if is_open { icons::ICON_KEYBOARD_ARROW_DOWN } else { icons::ICON_CHEVRON_RIGHT };
    let summary = if is_open { String::new() } else { words::brief(summary) };
    let width = |text, style: TextStyle| width_of(ui, text, style.resolve(ui.style()));
    let needed = width(title, TextStyle::Button) + width(&summary, TextStyle::Small) + TRIMMINGS;
    let is_beside = summary.is_empty() || needed <= ui.available_width();
    if button(title).icon(arrow).key(if is_beside { &summary } else { "" }).row(false).clicked(ui) {
        ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    if !is_beside {
        egui::Frame::new()
            .inner_margin(egui::Margin { left: 30, ..Default::default() })
            .show(ui, |ui| note(ui, summary));
    }
    if is_open {
        ui.push_id(title, contents);
        ui.add_space(6.0);
    }
}
