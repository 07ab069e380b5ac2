//! Choosing an emoji by its name.

use super::{emoji_names, fields, widgets};
use crate::{language::say, ui::kit::speech::Speaks};
use egui::{Popup, PopupCloseBehavior, Response, ScrollArea, Ui, Vec2};

const COLUMNS: usize = 8;
const SIDE: f32 = 36.0;

/// The picker that `button` opens.
pub fn show(button: &Response) -> Option<&'static str> {
    show_with(button, |_| {})
}

/// The same, with other choices below the emoji.
pub fn show_with(button: &Response, others_ui: impl FnOnce(&mut Ui)) -> Option<&'static str> {
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        let id = button.id.with("search");
        let mut search =
            ui.data_mut(|data| data.remove_temp::<String>(id)).filter(|_| !button.clicked()).unwrap_or_default();
        ui.set_width(SIDE * COLUMNS as f32 + 12.0);
        let entered =
            fields::answer_text(ui, &say!(ui, "field-emoji-search"), &say!(ui, "field-emoji-hint"), &mut search);
        let found = emoji_names::matching(&search, ui.language());
        let mut chosen = found.first().filter(|_| entered).map(|found| found.emoji);
        if found.is_empty() {
            ui.weak(say!(ui, "field-no-emoji"));
        }
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let list = ScrollArea::vertical().max_height(SIDE * 6.5).min_scrolled_height(SIDE * 6.5).auto_shrink(false);
        list.show_rows(ui, SIDE, found.len().div_ceil(COLUMNS), |ui, rows| {
            for row in found.chunks(COLUMNS).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for found in row {
                        let tile = widgets::emoji_button(ui, SIDE, found.name, found.emoji);
                        chosen = chosen.or(tile.clicked().then_some(found.emoji));
                    }
                });
            }
        });
        others_ui(ui);
        ui.data_mut(|data| data.insert_temp(id, search));
        if chosen.is_some() {
            ui.close();
        }
        chosen
    });
    shown?.inner
}
