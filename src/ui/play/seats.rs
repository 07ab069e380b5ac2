//! Showing and choosing who plays.

use super::Starting;
use crate::{
    engine::{Control, Game, Player, Ruleset, Seat, View},
    picture::pawn::Pawn,
    ui::{
        command::Command,
        context::Context,
        kit::{
            fields, icons, text, theme,
            widgets::{self, button},
        },
    },
};
use egui::{Ui, Vec2};

pub fn pawn_ui(ui: &mut Ui, pawn: &Pawn) {
    widgets::art(ui, Vec2::splat(24.0), |picture, rect| pawn.draw(picture, rect.center(), 0.44));
}

/// The heading over the list of players, with the way to change them.
pub fn heading_ui(ui: &mut Ui, context: &mut Context) {
    ui.add_space(4.0);
    let title = widgets::strong("Players", 12.5).color(theme::palette(ui).accent);
    widgets::split_row(
        ui,
        |ui| context.button(ui, Command::Seats, Ok(()), |button| button.icon(icons::ICON_GROUP)),
        |ui| ui.label(title),
    );
}

/// One player's card: pawn and name, `right` beside them, and `below` under them.
pub fn player_ui(ui: &mut Ui, player: &Player, pawn: &Pawn, on_turn: bool, right: &str, below: impl FnOnce(&mut Ui)) {
    let palette = theme::palette(ui);
    let frame = theme::card(ui).inner_margin(egui::vec2(7.0, 2.0));
    let frame =
        if on_turn { frame.fill(palette.accent_wash).stroke(egui::Stroke::new(1.0, palette.accent)) } else { frame };
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let aside = |ui: &mut Ui| {
            ui.label(right);
            match player.control {
                Control::Person => {}
                Control::Phone => widgets::icon(ui, icons::ICON_MOBILE, palette.quiet),
                Control::Computer(_) => widgets::icon(ui, icons::ICON_SMART_TOY, palette.quiet),
            }
        };
        widgets::split_row(ui, aside, |ui| {
            pawn_ui(ui, pawn);
            widgets::one_line(ui, widgets::strong(text::own(&player.name), 13.5));
        });
        below(ui);
    });
}

/// The players of a finished game, each with what they ended with. It scrolls if it is higher than `room`.
pub fn standings_ui<G: Game>(ui: &mut Ui, view: &View<G>, room: f32, rows: impl Iterator<Item = (Seat, Pawn, String)>) {
    let room = room.max(70.0);
    egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (seat, pawn, standing) in rows {
            player_ui(ui, view.player(seat), &pawn, view.status.winner() == Some(seat), &standing, |_| ());
        }
    });
}

/// A seat's name. Someone who gets a name of their own in place of the pawn's is most likely a person.
pub fn name_ui(ui: &mut Ui, label: &str, is_unnamed: bool, player: &mut Player) {
    let field = fields::text(ui, label, "Name", &mut player.name);
    if is_unnamed {
        fields::select_all_on_focus(&field);
    }
    if is_unnamed && field.changed() {
        player.control = Control::Person;
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Start,
    Invite,
    Cancel,
}

/// The dialog for choosing a seating.
pub fn dialog<V: Starting>(ctx: &egui::Context, board: &V::Game, players: &mut Vec<Player>) -> Option<Answer> {
    let unnamed = players.iter().any(|player| player.name.trim().is_empty()).then_some("Everyone needs a name.");
    let start = button("Start the game").primary().unless(board.start(players).err()).unless(unnamed);
    let invite = button("Play on phones").icon(icons::ICON_QR_CODE_2);
    let answers = [(Answer::Start, start), (Answer::Invite, invite), (Answer::Cancel, button("Cancel"))];
    widgets::ask(ctx, "Who is playing?", answers, |ui| V::seats_ui(ui, board, players))
}
