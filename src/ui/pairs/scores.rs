//! The leaderboard on screen.

use super::view::between_stages;
use crate::{
    engine::words,
    games::pairs::{Board, Phase},
    store::leaderboard::{self, Entry, Leaderboard, MAX_ENTRIES},
    ui::{
        context::Context,
        kit::{
            canvas::Surface,
            fields, theme,
            widgets::{self, action},
        },
        play::Table,
    },
};
use egui::{RichText, Ui};

#[derive(Default)]
pub struct Scores {
    pub is_open: bool,
    leaderboard: Leaderboard,
    /// The cleared stage, if any, and whether the dialog was open, when the file was last read.
    read_for: Option<(Option<usize>, bool)>,
    /// The place that this game took.
    entered: Option<usize>,
}

fn time(millis: impl Into<u64>) -> String {
    let millis = millis.into();
    format!("{}.{}", words::clock(millis / 1000), millis % 1000 / 100)
}

impl Scores {
    /// Reads the file whenever it is about to be shown, since another window may have added to it, and keeps stage times.
    pub fn update(&mut self, table: &Table<Board>, context: &mut Context) {
        let (state, record) = (table.game.state(), &table.game.record);
        let cleared =
            between_stages(table).or((state.phase == Phase::Won).then_some(state.stage)).filter(|_| !table.is_review());
        if self.read_for.replace((cleared, self.is_open)) != Some((cleared, self.is_open))
            && (cleared.is_some() || self.is_open)
        {
            let stage_time =
                cleared.filter(|_| !record.unranked).and_then(|stage| Some((stage, *record.stage_millis.get(stage)?)));
            self.change(table, context, |leaderboard| {
                if let Some((stage, millis)) = stage_time {
                    leaderboard.add_stage_time(stage, millis);
                }
            });
        }
    }

    /// Tells whether the change reached the disk.
    fn change(&mut self, table: &Table<Board>, context: &mut Context, change: impl FnOnce(&mut Leaderboard)) -> bool {
        let loaded = leaderboard::update(&context.env.data_folder, &table.game.board().design, change);
        let Ok(loaded) = loaded.map_err(|error| context.alert(error)) else { return false };
        if let Some(notice) = loaded.notice {
            context.alert(notice);
        }
        self.leaderboard = loaded.leaderboard;
        true
    }

    pub fn stage_time_ui(&self, ui: &mut Ui, table: &Table<Board>, stage: usize) {
        let taken = table.game.record.stage_millis.get(stage).copied().unwrap_or(0);
        ui.label(match self.leaderboard.best_stage_millis.get(stage).copied().flatten() {
            Some(best) if best == taken => format!("In {}, the best time for this stage.", time(taken)),
            Some(best) => format!("In {}. The best is {}.", time(taken), time(best)),
            None => format!("In {}.", time(taken)),
        });
    }

    pub fn result_ui(&mut self, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        let millis = table.game.record.total_millis();
        let rank = self.leaderboard.rank(millis);
        widgets::overlay(&surface.response, &format!("Cleared in {}!", time(millis)), |ui| {
            if table.game.record.unranked || rank >= context.settings.leaderboard_size {
                egui::ScrollArea::vertical()
                    .max_height(260.0)
                    .show(ui, |ui| self.entries_ui(ui, context.settings.leaderboard_size));
                return table.result_buttons(ui, context);
            }
            ui.label(format!("That is number {} on the leaderboard. Who played?", rank + 1));
            let field = fields::text(ui, "Your name", "Your name", &mut context.settings.name);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let name = words::shorten(context.settings.name.trim(), 40);
            let answer = widgets::answers(
                ui,
                [
                    action("Add my time").primary().unless(name.is_empty().then_some("Type a name.")),
                    action("Not this time"),
                ],
            );
            if (answer == Some(0) || entered) && !name.is_empty() {
                let (entry, mut place) = (Entry { name, date: (context.env.today)(), millis }, None);
                let added = self.change(table, context, |leaderboard| {
                    place = Some(leaderboard.rank(millis));
                    leaderboard.add(entry);
                });
                (self.entered, table.record_mut().unranked) = (place, added);
            } else if answer == Some(1) {
                table.record_mut().unranked = true;
            }
        });
    }

    pub fn dialog_ui(&mut self, context: &mut Context) {
        if !self.is_open {
            return;
        }
        let size = &mut context.settings.leaderboard_size;
        let closed = widgets::ask(&context.egui, "Leaderboard", [action("Close").primary()], |ui| {
            self.entries_ui(ui, *size);
            if self.leaderboard.best_stage_millis.len() > 1 {
                widgets::section(ui, "Best time for each stage");
                for (best, stage) in self.leaderboard.best_stage_millis.iter().zip(1..) {
                    widgets::split_row(
                        ui,
                        |ui| ui.label(best.map_or("–".into(), time)),
                        |ui| ui.label(format!("Stage {stage}")),
                    );
                }
            }
            ui.separator();
            fields::number(ui, "Times listed", size, 1..=MAX_ENTRIES);
        });
        self.is_open = closed.is_none();
    }

    fn entries_ui(&self, ui: &mut Ui, listed: usize) {
        if self.leaderboard.entries.is_empty() {
            ui.weak("Nobody has set a time on this board yet.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, entry) in self.leaderboard.entries.iter().enumerate().take(listed) {
            let colour = if Some(place) == self.entered { theme::palette(ui).accent } else { theme::palette(ui).text };
            let right = |ui: &mut Ui| {
                ui.label(widgets::strong(time(entry.millis), 13.5).color(colour));
                ui.weak(words::shorten(&entry.date, 10));
            };
            widgets::split_row(ui, right, |ui| {
                widgets::one_line(ui, RichText::new(format!("{}.  {}", place + 1, entry.name)).color(colour))
            });
        }
    }
}
