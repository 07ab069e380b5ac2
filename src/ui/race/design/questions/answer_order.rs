//! The button by which a question's answers are kept in one order.

use crate::{
    engine::words,
    games::race::Question,
    language::{Arg, say},
    ui::kit::{
        fields, icons,
        speech::Speaks,
        text,
        widgets::{self, button},
    },
};
use egui::{Popup, PopupCloseBehavior, Ui};

/// Gives the question's new `order`, if it was changed.
pub fn order_ui(ui: &mut Ui, question: &Question, number: usize) -> Option<Vec<String>> {
    let mut is_fixed = !question.order.is_empty();
    let is_open = !is_fixed && question.wrong_answers().next().is_none();
    let opener = button(&say!(ui, "editor-answer-order", number = Arg::label(number)))
        .icon_only(if is_fixed { icons::ICON_FORMAT_LIST_NUMBERED } else { icons::ICON_SHUFFLE })
        .unless(is_open.then_some(say!(ui, "editor-answer-order-none")))
        .show(ui);
    let menu = Popup::menu(&opener).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(280.0);
        let mut order = Vec::from_iter(question.answers().map(String::from));
        let shown = question.choices();
        order.sort_by_key(|answer| shown.iter().position(|choice| choice == answer));
        if ui.checkbox(&mut is_fixed, say!(ui, "editor-answer-order-fixed")).changed() {
            return Some(if is_fixed { order } else { Vec::new() });
        }
        let mut moved = None;
        for (place, answer) in order.iter().enumerate() {
            let name = words::shorten(answer, 40);
            let label = text::own(&format!("{}. {name}", char::from(b'A' + place as u8)));
            let arrows = |ui: &mut Ui| fields::reorder(ui, &name, place, order.len());
            let (to, _) = widgets::split_row(ui, arrows, |ui| widgets::one_line(ui, label));
            moved = moved.or(to.map(|to| (place, to)));
        }
        let (from, to) = moved?;
        order.swap(from, to);
        Some(order)
    });
    menu?.inner
}
