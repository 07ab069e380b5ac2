//! The results that have been kept, a game at a time.

use super::results_table;
use crate::{
    engine::words,
    language::{Language, Message, message, say},
    store::results::{Filed, Report},
    ui::kit::{
        fields, icons,
        speech::Speaks,
        widgets::{self, button},
    },
};
use egui::{Ui, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Close,
    SaveRows,
    Practise,
    Delete,
}

pub struct ResultsDialog {
    /// The latest first.
    games: Vec<Filed>,
    /// One for each of them.
    names: Vec<String>,
    /// Of the files that could not be read.
    notes: Vec<Message>,
    /// The ids of the games of a party whose phones are still there.
    of_the_party: Vec<u64>,
    chosen: usize,
    language: Language,
    report: Option<Report>,
    confirming: Option<Answer>,
}

impl ResultsDialog {
    pub fn new(games: Vec<Filed>, notes: Vec<Message>, of_the_party: Vec<u64>, language: Language) -> Self {
        let report = games.first().map(|game| Report::of(&game.results, language));
        let name = |Filed { results, .. }: &Filed| {
            format!("{}  {}", results.day_and_time(language), words::brief(&results.title))
        };
        Self {
            names: games.iter().map(name).collect(),
            games,
            notes,
            of_the_party,
            chosen: 0,
            language,
            report,
            confirming: None,
        }
    }

    pub fn showing(mut self, id: u64) -> Self {
        self.chosen = self.games.iter().position(|game| game.results.id == id).unwrap_or(0);
        self.report = self.chosen().map(|game| Report::of(&game.results, self.language));
        self
    }

    pub fn chosen(&self) -> Option<&Filed> {
        self.games.get(self.chosen)
    }

    pub fn is_of_the_party(&self) -> bool {
        self.chosen().is_some_and(|game| self.of_the_party.contains(&game.results.id))
    }

    pub fn ui(&mut self, ctx: &egui::Context) -> Option<Answer> {
        if let Some(answer) = self.confirming {
            let is_sure = self.confirm_ui(ctx, answer)?;
            self.confirming = None;
            ctx.request_repaint();
            return is_sure.then_some(answer);
        }
        if self.games.is_empty() {
            let body = |ui: &mut Ui| {
                ui.label(say!(ui, "class-invite-advice"));
                ui.label(say!(ui, "class-homework-advice"));
                self.notes.iter().for_each(|note| widgets::note(ui, ui.say(note)));
            };
            return widgets::notice(ctx, &say!(ctx, "class-no-results"), &say!(ctx, "app-close"), body)
                .then_some(Answer::Close);
        }
        let mut answer = None;
        let escaped = widgets::dialog(ctx, &say!(ctx, "class-results"), 1180.0, |ui| answer = self.report_ui(ui));
        self.confirming =
            answer.take_if(|it| *it == Answer::Delete || (*it == Answer::Practise && self.is_of_the_party()));
        answer.or(escaped.then_some(Answer::Close))
    }

    fn confirm_ui(&self, ctx: &egui::Context, answer: Answer) -> Option<bool> {
        let (title, yes, text) = match answer {
            Answer::Delete => {
                (message!("class-delete-title"), message!("class-delete-them"), message!("class-delete-text"))
            }
            _ => (message!("class-begin-title"), message!("class-begin-it"), message!("class-begin-text")),
        };
        widgets::confirm_or_cancel(ctx, &ctx.say(&title), button(&ctx.say(&yes)), |ui| drop(ui.label(ui.say(&text))))
    }

    fn choice_ui(&mut self, ui: &mut Ui) {
        let options = Vec::from_iter(self.names.iter().map(String::as_str).enumerate());
        if fields::dropdown(ui, &say!(ui, "class-game"), 360.0, &mut self.chosen, &options) {
            self.report = self.chosen().map(|game| Report::of(&game.results, self.language));
        }
    }

    fn report_ui(&mut self, ui: &mut Ui) -> Option<Answer> {
        ui.horizontal(|ui| {
            self.choice_ui(ui);
            ui.add_space(6.0);
            widgets::wrapped(ui, self.report.as_ref().map_or("", |report| &report.summary));
        });
        let report = self.report.as_ref()?;
        widgets::note(ui, say!(ui, "class-homework-advice"));
        self.notes.iter().take(2).for_each(|note| widgets::note(ui, ui.say(note)));
        let notes_height = 20.0 * (1 + self.notes.len().min(2)) as f32;
        let size =
            vec2(ui.available_width() - 20.0, (ui.ctx().content_rect().height() - 220.0 - notes_height).min(720.0));
        ui.add_space(4.0);
        ui.horizontal_top(|ui| {
            widgets::column(ui, size.x * 0.62, size.y, |ui| results_table::pupils_ui(ui, report));
            ui.add_space(8.0);
            widgets::column(ui, size.x * 0.38, size.y, |ui| results_table::questions_ui(ui, report));
        });
        let [close, practise, save, delete] =
            [say!(ui, "app-close"), say!(ui, "class-practise"), say!(ui, "class-save-csv"), say!(ui, "class-delete")];
        let practise = button(&practise).unless((!report.has_misses).then_some(message!("class-nothing-missed")));
        let buttons = [
            (Answer::Close, button(&close).primary()),
            (Answer::Practise, practise.icon(icons::ICON_REPLAY)),
            (Answer::SaveRows, button(&save).icon(icons::ICON_DOWNLOAD)),
            (Answer::Delete, button(&delete).icon(icons::ICON_DELETE)),
        ];
        widgets::answers(ui, buttons)
    }
}
