//! The leaderboard on screen.

use crate::{
    engine::words,
    games::pairs::{Board, Design, LeaveRanking},
    language::{Language, say},
    store::leaderboard::{self, Entry, Leaderboard, MAX_ENTRIES},
    ui::{
        context::Context,
        kit::{
            canvas::Surface,
            fields, theme,
            widgets::{self, button},
        },
        play::Client,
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

/// "3:07.4".
fn time(millis: impl Into<u64>, language: Language) -> String {
    let millis = millis.into();
    say!(language, "pairs-time-in-tenths", clock = words::clock(millis / 1000), tenths = millis % 1000 / 100)
}

impl Scores {
    /// Reads the file whenever it is about to be shown, since another window may have added to it, and keeps stage times.
    pub fn update(&mut self, client: &Client<Board>, context: &mut Context) {
        let (score, cleared) =
            (client.view.record, client.view.position.cleared_stage().filter(|_| !client.is_review()));
        if self.read_for.replace((cleared, self.is_open)) != Some((cleared, self.is_open))
            && (cleared.is_some() || self.is_open)
        {
            self.change(client, context, |leaderboard| {
                if let Some(stage) = cleared.filter(|_| score.is_ranked) {
                    leaderboard.add_stage_time(stage, score.stage_millis);
                }
            });
        }
    }

    /// Tells whether the change reached the disk.
    fn change(&mut self, client: &Client<Board>, context: &mut Context, change: impl FnOnce(&mut Leaderboard)) -> bool {
        let loaded = leaderboard::update(&context.env.data_folder, &client.view.board.design, change);
        let Ok(loaded) = loaded.map_err(|error| context.alert(error)) else { return false };
        loaded.notes.iter().for_each(|note| context.alert(note.clone()));
        self.leaderboard = loaded.value;
        true
    }

    pub fn stage_time_ui(&self, ui: &mut Ui, client: &Client<Board>, stage: usize) {
        let (taken, language) = (client.view.record.stage_millis, client.language());
        let time = |millis| time(millis, language);
        ui.label(match self.leaderboard.best_stage_millis.get(stage).copied().flatten() {
            Some(best) if best == taken => say!(language, "pairs-took-best", time = time(taken)),
            Some(best) => say!(language, "pairs-took-longer", time = time(taken), best = time(best)),
            None => say!(language, "pairs-took", time = time(taken)),
        });
    }

    pub fn result_ui(&mut self, surface: &Surface, title: &str, client: &mut Client<Board>, context: &mut Context) {
        let (millis, language) = (client.view.record.total_millis, client.language());
        let rank = self.leaderboard.rank(millis);
        widgets::overlay(&surface.response, title, |ui| {
            if !client.view.record.is_ranked || rank >= context.settings.leaderboard_size {
                egui::ScrollArea::vertical()
                    .max_height(260.0)
                    .show(ui, |ui| self.entries_ui(ui, context.settings.leaderboard_size, language));
                return client.result_buttons(ui, context);
            }
            ui.label(say!(language, "pairs-ranked", place = rank + 1));
            let label = say!(language, "page-your-name");
            let entered = fields::answer_text(ui, &label, &label, &mut context.settings.name);
            let name = words::shorten(context.settings.name.trim(), 40);
            let answer = widgets::answers(
                ui,
                [
                    (
                        true,
                        button(&say!(language, "pairs-add-time"))
                            .primary()
                            .unless(name.is_empty().then(|| say!(language, "refused-no-name"))),
                    ),
                    (false, button(&say!(language, "pairs-keep-time-out"))),
                ],
            );
            if (answer == Some(true) || entered) && !name.is_empty() {
                let (entry, mut place) = (Entry { name, date: (context.env.today)(), millis }, None);
                let added = self.change(client, context, |leaderboard| {
                    place = Some(leaderboard.rank(millis));
                    leaderboard.add(entry);
                });
                self.entered = place;
                if added {
                    client.note(LeaveRanking);
                }
            } else if answer == Some(false) {
                client.note(LeaveRanking);
            }
        });
    }

    pub fn dialog_ui(&mut self, design: &Design, context: &mut Context) {
        if !self.is_open {
            return;
        }
        let (stages, language) = (design.stages.len(), design.language());
        let size = &mut context.settings.leaderboard_size;
        let closed =
            widgets::notice(&context.egui, &say!(language, "menu-leaderboard"), &say!(language, "app-close"), |ui| {
                self.entries_ui(ui, *size, language);
                if stages > 1 {
                    widgets::section(ui, &say!(language, "pairs-best-stage-times"));
                    for stage in 0..stages {
                        let best = self.leaderboard.best_stage_millis.get(stage).copied().flatten();
                        widgets::split_row(
                            ui,
                            |ui| ui.label(best.map_or("–".into(), |best| time(best, language))),
                            |ui| ui.label(say!(language, "stage", number = stage + 1)),
                        );
                    }
                }
                ui.separator();
                fields::number(ui, &say!(language, "pairs-times-listed"), size, 1..=MAX_ENTRIES);
            });
        self.is_open = !closed;
    }

    fn entries_ui(&self, ui: &mut Ui, listed: usize, language: Language) {
        if self.leaderboard.entries.is_empty() {
            ui.weak(say!(language, "pairs-no-times"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, entry) in self.leaderboard.entries.iter().enumerate().take(listed) {
            let colour = if Some(place) == self.entered { theme::palette(ui).accent } else { theme::palette(ui).text };
            let right = |ui: &mut Ui| {
                ui.label(widgets::strong(time(entry.millis, language), 13.5).color(colour));
                ui.weak(entry.day(language));
            };
            widgets::split_row(ui, right, |ui| {
                widgets::one_line(
                    ui,
                    RichText::new(format!("{}.  {}", place + 1, words::brief(&entry.name))).color(colour),
                )
            });
        }
    }
}
