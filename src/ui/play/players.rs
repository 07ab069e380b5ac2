//! The players' rows, with what each holds.

use super::{Client, buttons, tokens};
use crate::{
    engine::{Control, Seat, Status, words},
    host::Hosted,
    language::say,
    screen::{Button, Chip, Row},
    ui::{
        command::Command,
        context::Context,
        kit::{icons, text, theme, widgets},
    },
};
use egui::{Label, RichText, Ui, Vec2};

/// Under a heading, the way to change them, and the goal.
pub fn ui<G: Hosted>(ui: &mut Ui, turn: Seat, client: &mut Client<G>, context: &mut Context) {
    ui.add_space(4.0);
    let title = widgets::strong(say!(client.language(), "page-players"), 12.5).color(theme::palette(ui).accent);
    widgets::split_row(
        ui,
        |ui| context.button(ui, Command::Seats, Ok(()), |button| button.icon(icons::ICON_GROUP)),
        |ui| ui.label(title),
    );
    ui.spacing_mut().item_spacing.y = 3.0;
    if let Some(round) = &client.screen().round {
        ui.label(widgets::strong(round, 13.5));
    }
    widgets::note(ui, &client.screen().goal);
    for row in &client.screen().players {
        let on_turn = match client.view.status {
            Status::Over { winners } if client.is_caught_up() => winners.has(row.seat),
            _ => row.seat == turn,
        };
        row_ui(ui, row, client.view.player(row.seat).control, on_turn, &row.standing, |ui| {
            tokens::mark_holder(ui, Some(row.seat), None, ui.min_rect().left_center() + egui::vec2(13.0, 0.0));
            tokens::ui(ui, Some(row.seat), &row.tokens);
            if !row.notes.is_empty() {
                widgets::note(ui, words::capitalise(&row.notes.join(" · ")));
            }
            if !row.chips.is_empty() {
                ui.horizontal_wrapped(|ui| row.chips.iter().for_each(|chip| chip_ui(ui, chip, client, context)));
            }
        });
    }
    ui.add_space(4.0);
}

/// One player's card: pawn and name, `right` beside them, and `below` under them.
pub fn row_ui(ui: &mut Ui, row: &Row, control: Control, on_turn: bool, right: &str, below: impl FnOnce(&mut Ui)) {
    let palette = theme::palette(ui);
    let frame = theme::card(ui).inner_margin(egui::vec2(7.0, 2.0));
    let frame =
        if on_turn { frame.fill(palette.accent_wash).stroke(egui::Stroke::new(1.0, palette.accent)) } else { frame };
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.multiply_opacity(if row.is_out { 0.55 } else { 1.0 });
        let aside = |ui: &mut Ui| {
            if !right.is_empty() {
                ui.label(right);
            }
            match control {
                Control::Person => {}
                Control::Phone => widgets::icon(ui, icons::ICON_MOBILE, palette.quiet),
                Control::Computer(_) => widgets::icon(ui, icons::ICON_SMART_TOY, palette.quiet),
            }
        };
        let (name, mut needs_a_line) = (widgets::strong(text::own(&row.name), 13.5), false);
        widgets::split_row(ui, aside, |ui| {
            widgets::art(ui, Vec2::splat(26.0), |picture, _| (row.pawn.art.draw)(picture));
            let width = ui.painter().layout_no_wrap(row.name.clone(), theme::bold(13.5), palette.text).size().x;
            needs_a_line = width > ui.available_width();
            if !needs_a_line {
                ui.label(name.clone());
            }
        });
        if needs_a_line {
            ui.add(Label::new(name).wrap());
        }
        below(ui);
    });
}

/// A label that opens its note and its buttons.
fn chip_ui<G: Hosted>(ui: &mut Ui, chip: &Chip, client: &mut Client<G>, context: &mut Context) {
    let arrow = if chip.buttons.iter().any(Button::is_live) { " ▼" } else { "" };
    let (ink, width) =
        (theme::colour32(chip.colour.ink()), ui.max_rect().width() - 2.0 * ui.spacing().button_padding.x);
    let label = ui.painter().layout(format!("{}{arrow}", chip.label), egui::FontId::proportional(11.5), ink, width);
    let opener = egui::Button::new(label).small().fill(theme::colour32(chip.colour));
    let (opener, _) = egui::containers::menu::MenuButton::from_button(opener).ui(ui, |ui| {
        ui.label(RichText::new(&chip.note).weak());
        let language = client.language();
        for button in chip.buttons.iter().filter(|button| buttons::plain(button, language).clicked(ui)) {
            buttons::press(button, client, context);
        }
    });
    opener.accessible_name(&chip.label).on_hover_text(&chip.note);
}
