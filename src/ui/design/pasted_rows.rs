//! Pasting from a spreadsheet into a table of questions or pairs.

use crate::ui::context::{Context, Request};
use egui::{Event, Ui};

/// Several cells that are pasted into one are a list.
pub fn take_pasted_rows(ui: &Ui, context: &mut Context) {
    if !ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    let is_list = |event: &mut Event| matches!(event, Event::Paste(text) if text.trim().contains(['\n', '\t']));
    for event in ui.input_mut(|input| input.events.extract_if(.., is_list).collect::<Vec<_>>()) {
        if let Event::Paste(text) = event {
            context.requests.push(Request::ImportList(text));
        }
    }
}
