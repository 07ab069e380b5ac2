//! The side panel of pairs, and the cards that come up over its board.

use super::{
    PairsView,
    view::{between_stages, hints_left, is_watching, time_left},
};
use crate::{
    engine::words,
    games::pairs::{Board, Penalty, Phase},
    picture::pairs as art,
    ui::{
        command::{Command, only_if},
        context::Context,
        kit::{
            canvas::Surface,
            icons, theme,
            widgets::{self, action},
        },
        play::{PlayView, Table},
    },
};
use egui::{RichText, Ui, Vec2};

pub fn show(ui: &mut Ui, view: &mut PairsView, table: &mut Table<Board>, context: &mut Context) {
    let (board, state, palette) = (table.game.board().clone(), table.game.state(), theme::palette(ui));
    let (stages, slide) = (board.design.stages.len(), state.tiles.slide);
    ui.horizontal(|ui| {
        widgets::art(ui, Vec2::splat(38.0), |picture, rect| {
            art::slide_diagram(picture, slide, rect.shrink(0.03), theme::colour(palette.text))
        });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let ranking = if table.game.record.unranked && state.phase != Phase::Won { ", unranked" } else { "" };
            ui.label(widgets::strong(format!("Stage {} of {stages}{ranking}", state.stage + 1), 16.0));
            widgets::note(ui, format!("Tiles {}.", slide.describe()));
        });
    });
    let pairs = *view.pairs_available.get(table.position(), || {
        if matches!(state.phase, Phase::Dealing { .. }) { 0 } else { state.tiles.pairs().count() }
    });
    let mut figures = vec![(words::clock(table.game.record.total_millis() / 1000), "total time")];
    figures.extend(time_left(table).map(|left| (words::clock(left.div_ceil(1000)), "time left")));
    figures.extend([(state.tiles.left().to_string(), "tiles left"), (pairs.to_string(), "pairs free")]);
    theme::card(ui).inner_margin(6).show(ui, |ui| {
        ui.columns(figures.len(), |columns| {
            for (ui, (value, what)) in columns.iter_mut().zip(figures) {
                ui.vertical_centered(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.add(egui::Label::new(widgets::strong(value, 20.0)).extend());
                    ui.label(RichText::new(what).small().weak());
                });
            }
        });
    });
    ui.spacing_mut().item_spacing.y = 4.0;
    let undoable = only_if(table.game.undo_point().is_some(), PairsView::NO_UNDO).and(view.can_undo(table));
    for (command, icon, left, penalty) in [
        (Command::Hint, icons::ICON_LIGHTBULB, Some(hints_left(table)), Penalty::Hint),
        (Command::Shuffle, icons::ICON_SHUFFLE, Some(state.shuffles_left), Penalty::Shuffle),
        (Command::Undo, icons::ICON_UNDO, None, Penalty::Undo),
    ] {
        let left = left.map(|left| format!(", {left} left")).unwrap_or_default();
        let (label, available) = (
            format!("{}: costs {} s{left}", command.label(), penalty.seconds()),
            if command == Command::Undo { undoable.clone() } else { view.can(command, table) },
        );
        if action(&label).icon(icon).key(command.key_text(ui.ctx())).wide().unless(available.err()).clicked(ui) {
            context.run(command);
        }
    }
    for (command, icon) in [
        (Command::Restart, icons::ICON_REPLAY),
        (Command::Redeal, icons::ICON_CASINO),
        (Command::Leaderboard, icons::ICON_TROPHY),
    ] {
        context.button(ui, command, view.can(command, table), |button| button.icon(icon).wide());
    }
    widgets::note(ui, "Click two like tiles, or use the arrow keys and Enter.");
}

impl PairsView {
    /// Whatever stops play: a pause, a jam, or the end of a stage or of the game.
    pub(super) fn cards_ui(
        &mut self,
        surface: &Surface,
        paused: bool,
        table: &mut Table<Board>,
        context: &mut Context,
    ) {
        self.scores.dialog_ui(context);
        if !table.is_caught_up() || table.is_review() || table.is_working() {
            return;
        }
        let mut offer = |title: &str, text: &str, choices: &[(&str, Command)]| {
            widgets::overlay(&surface.response, title, |ui| {
                ui.label(text);
                let buttons = choices
                    .iter()
                    .enumerate()
                    .map(|(index, &(label, _))| if index == 0 { action(label).primary() } else { action(label) });
                if let Some(index) = widgets::answers(ui, buttons) {
                    context.run(choices[index].1);
                }
            });
        };
        let retry = [("Try this deal again", Command::Restart), ("Try a new deal", Command::Redeal)];
        match (table.game.state().phase, between_stages(table)) {
            _ if paused => offer("Paused", "The clock has stopped.", &[("Go on", Command::Pause)]),
            (Phase::Stuck, _) => {
                let text = format!(
                    "A shuffle adds {} seconds, and an undo {}.",
                    Penalty::Shuffle.seconds(),
                    Penalty::Undo.seconds()
                );
                offer(
                    "No pair is left",
                    &text,
                    &[
                        ("Shuffle the tiles", Command::Shuffle),
                        ("Take back", Command::Undo),
                        ("Restart", Command::Restart),
                    ],
                );
            }
            (Phase::Lost { timed_out }, _) => {
                offer(
                    if timed_out { "Time has run out" } else { "No pair, and no shuffle" },
                    "Only this stage begins again. The time it took stays in your total.",
                    &retry,
                );
            }
            (Phase::Won, _) | (_, Some(_)) if is_watching(table) => {
                offer("That is one solution", "Every deal has its own.", &[("Back to Design", Command::SwitchMode)])
            }
            (_, Some(stage)) if !self.going_on => {
                widgets::overlay(&surface.response, &format!("Stage {} is cleared!", stage + 1), |ui| {
                    self.scores.stage_time_ui(ui, table, stage);
                    if widgets::answers(ui, [action("Next stage").primary()]).is_some() {
                        self.going_on = true;
                        table.record_mut().begin_try();
                        ui.ctx().request_repaint();
                    }
                })
            }
            (Phase::Won, _) if table.shows_result() => self.scores.result_ui(surface, table, context),
            _ => {}
        }
    }
}
