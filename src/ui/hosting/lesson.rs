//! The lobby's settings for a lesson: who answers, and for how long.

use crate::{
    host::{Hosted, LessonOrder, Order, SharedRoom},
    language::say,
    ui::{
        command::Command,
        context::Context,
        kit::{fields, icons, speech::Speaks, theme, widgets},
        play::seats,
    },
};
use egui::Ui;

/// The way to the results and the time that is left, from the right.
pub fn bar_ui<G: Hosted>(ui: &mut Ui, room: &SharedRoom<G>, context: &mut Context) {
    let (has_results, time_left) = {
        let room = room.lock();
        (room.has_results(), room.time_left())
    };
    if has_results {
        context.button(ui, Command::Results, Ok(()), |button| button.icon(icons::ICON_FACT_CHECK));
    }
    if let Some(time_left) = time_left {
        ui.label(widgets::strong(time_left, 15.0));
    }
}

/// A strip at the foot of the lobby.
pub fn ui<G: Hosted>(ui: &mut Ui, room: &SharedRoom<G>, context: &mut Context) {
    let mut settings = room.lock().lesson_settings(ui.language());
    let width = seats::picker_width(ui, &settings.lengths);
    let results = |ui: &mut Ui| bar_ui(ui, room, context);
    let choices = |ui: &mut Ui| {
        let length = ui.scope(|ui| {
            fields::dropdown(ui, &say!(ui, "page-length"), width, &mut settings.minutes, &settings.lengths)
        });
        length.response.on_hover_text(settings.length_note);
        ui.add_space(10.0);
        let switched = settings.everyone_answers.and_then(|mut is_on| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            let switch = ui.checkbox(&mut is_on, say!(ui, "page-everyone-answers-each"));
            switch.on_hover_text(say!(ui, "hosting-everyone-answers-note")).changed().then_some(is_on)
        });
        switched.map(LessonOrder::EveryoneAnswers).or(length.inner.then_some(LessonOrder::Minutes(settings.minutes)))
    };
    let strip = egui::Panel::bottom("lesson").frame(theme::panel(ui).inner_margin(egui::vec2(14.0, 6.0)));
    if let Some(order) = strip.show(ui, |ui| widgets::split_row(ui, results, choices).1).inner {
        room.change(|room| room.order(Order::Lesson(order))).unwrap_or_else(|why| context.toast(why));
    }
}
