use super::button;
use crate::{engine::words, ui::kit::icons};
use egui::Ui;

/// A section that is folded away until it is wanted. Folded, it shows `summary`.
pub fn fold(ui: &mut Ui, title: &str, summary: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.make_persistent_id(("fold", title));
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let arrow = if is_open { icons::ICON_KEYBOARD_ARROW_DOWN } else { icons::ICON_CHEVRON_RIGHT };
    let summary = if is_open { String::new() } else { words::shorten(summary, 24) };
    if button(title).icon(arrow).key(summary).row(false).clicked(ui) {
        ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    if is_open {
        ui.push_id(title, contents);
        ui.add_space(6.0);
    }
}
