//! Questions and cards that come up over the window.

use super::{Button, button, strong};
use crate::{engine::words, language::say, ui::kit::speech::Speaks};
use egui::{Align, Align2, Id, Label, Layout, Modal, Response, RichText, Ui, vec2};

/// Shows a dialog, and tells whether Escape asked to close it.
pub fn dialog(ctx: &egui::Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = egui::Frame::window(&ctx.global_style()).inner_margin(20);
    // At egui's usual height a dialog competes with the lists that open from it, and can end up over them.
    let area = Modal::default_area(Id::unique(title)).order(egui::Order::Middle);
    let shown = Modal::new(Id::unique(title)).area(area).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 70.0));
        ui.add(Label::new(RichText::new(words::abridge(title, 150)).heading()).wrap());
        ui.add_space(6.0);
        contents(ui);
    });
    shown.is_top_modal
        && !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
}

/// Asks before `count` things are thrown away.
pub fn confirm_discard(ctx: &egui::Context, count: usize, text: String) -> Option<bool> {
    let (title, discard) = (say!(ctx, "dialog-discard-title", count), say!(ctx, "dialog-discard", count));
    confirm_or_cancel(ctx, &title, button(&discard), |ui| drop(ui.label(text)))
}

/// The part of a dialog that scrolls when the window is short.
pub fn dialog_body(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    scrolled_within(ui, (ui.ctx().content_rect().height() - 200.0).max(80.0), contents);
}

pub fn scrolled_within(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.auto_shrink([false, true]).show(ui, contents);
}

/// A dialog's buttons, from the right, each with the answer that it gives. Enter presses the primary one.
pub fn answers<'a, T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (T, Button<'a>)>) -> Option<T> {
    ui.add_space(10.0);
    let row =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), Layout::right_to_left(Align::Center), |ui| {
            let mut clicked = None;
            for (answer, button) in buttons {
                let is_default = button.is_primary();
                let response = button.show(ui);
                let unclaimed =
                    ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id()));
                if is_default && response.enabled() && unclaimed {
                    response.request_focus();
                }
                clicked = clicked.or(response.clicked().then_some(answer));
            }
            clicked
        });
    row.inner
}

/// A card's only button. Tells whether it was pressed.
pub fn only_answer(ui: &mut Ui, label: &str) -> bool {
    answers(ui, [((), button(label).primary())]).is_some()
}

/// A card that floats over a board without blocking the rest of the window. It takes the keyboard from the board.
pub fn overlay(board: &Response, title: &str, contents: impl FnOnce(&mut Ui)) {
    if board.ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    board.surrender_focus();
    let area =
        egui::Area::new(Id::unique(("overlay", title))).pivot(Align2::CENTER_CENTER).fixed_pos(board.rect.center());
    area.show(&board.ctx, |ui| {
        egui::Frame::window(ui.style()).inner_margin(20).show(ui, |ui| {
            ui.set_width((board.rect.width() - 70.0).clamp(300.0, 380.0));
            ui.add(Label::new(strong(words::abridge(title, 250), 20.0)).wrap());
            ui.add_space(4.0);
            contents(ui);
        });
    });
}

/// Shows a question. Escape gives the last answer.
pub fn ask<T: Copy, const N: usize>(
    ctx: &egui::Context,
    title: &str,
    buttons: [(T, Button<'_>); N],
    body: impl FnOnce(&mut Ui),
) -> Option<T> {
    let (mut answer, last) = (None, buttons[N - 1].0);
    let escaped = dialog(ctx, title, 470.0, |ui| {
        dialog_body(ui, body);
        answer = answers(ui, buttons);
    });
    answer.or(escaped.then_some(last))
}

/// Asks whether to go ahead. Gives `None` until there is an answer.
pub fn confirm(
    ctx: &egui::Context,
    title: &str,
    yes: Button<'_>,
    no: Button<'_>,
    body: impl FnOnce(&mut Ui),
) -> Option<bool> {
    ask(ctx, title, [(true, yes), (false, no)], body)
}

/// As `confirm`, where the other answer is Cancel.
pub fn confirm_or_cancel(
    ctx: &egui::Context,
    title: &str,
    yes: Button<'_>,
    body: impl FnOnce(&mut Ui),
) -> Option<bool> {
    confirm(ctx, title, yes, button(&say!(ctx, "app-cancel")), body)
}

/// Shows something to read, and tells whether it was closed.
pub fn notice(ctx: &egui::Context, title: &str, close: &str, body: impl FnOnce(&mut Ui)) -> bool {
    ask(ctx, title, [((), button(close).primary())], body).is_some()
}
