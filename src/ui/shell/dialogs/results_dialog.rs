//! The results that have been kept, a game at a time.

use super::results_table;
use crate::{
    engine::words,
    language::Language,
    store::results::{Filed, Report},
    ui::kit::{
        fields, icons,
        widgets::{self, button},
    },
};
use egui::{Ui, vec2};

const TITLE: &str = "Results";
const HOMEWORK: &str =
    "For homework, open the game that you sent as a web page. Then paste pupils’ results here, or drop their files.";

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
    /// Of the files that could not be read.
    notes: Vec<String>,
    /// The ids of the games of a party whose phones are still there.
    of_the_party: Vec<u64>,
    chosen: usize,
    language: Language,
    report: Option<Report>,
    confirming: Option<Answer>,
}

impl ResultsDialog {
    pub fn new(games: Vec<Filed>, notes: Vec<String>, of_the_party: Vec<u64>, language: Language) -> Self {
        let report = games.first().map(|game| Report::of(&game.results, language));
        Self { games, notes, of_the_party, chosen: 0, language, report, confirming: None }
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
                ui.label("Invite phones to a game with questions or pairs of words, and its results are kept here.");
                ui.label(HOMEWORK);
                self.notes.iter().for_each(|note| widgets::note(ui, note));
            };
            return widgets::notice(ctx, "No results yet", "Close", body).then_some(Answer::Close);
        }
        let mut answer = None;
        let escaped = widgets::dialog(ctx, TITLE, 1180.0, |ui| answer = self.report_ui(ui));
        self.confirming =
            answer.take_if(|it| *it == Answer::Delete || (*it == Answer::Practise && self.is_of_the_party()));
        answer.or(escaped.then_some(Answer::Close))
    }

    fn confirm_ui(&self, ctx: &egui::Context, answer: Answer) -> Option<bool> {
        let (title, yes, text) = match answer {
            Answer::Delete => ("Delete these results?", "Delete them", "This cannot be undone."),
            _ => (
                "Begin it for everyone?",
                "Begin it",
                "The game on the phones ends here, and its results are kept. Everyone stays joined.",
            ),
        };
        widgets::confirm(ctx, title, button(yes), button("Cancel"), |ui| drop(ui.label(text)))
    }

    fn choice_ui(&mut self, ui: &mut Ui) {
        let name = |game: &Filed| format!("{}  {}", game.results.minute(), words::brief(&game.results.title));
        let names = Vec::from_iter(self.games.iter().map(name));
        let options = Vec::from_iter(names.iter().map(String::as_str).enumerate());
        if fields::dropdown(ui, "Game", 360.0, &mut self.chosen, &options) {
            self.report = self.chosen().map(|game| Report::of(&game.results, self.language));
        }
    }

    fn report_ui(&mut self, ui: &mut Ui) -> Option<Answer> {
        ui.horizontal(|ui| {
            self.choice_ui(ui);
            ui.add_space(6.0);
            ui.label(self.report.as_ref().map_or("", |report| &report.summary));
        });
        let report = self.report.as_ref()?;
        widgets::note(ui, HOMEWORK);
        self.notes.iter().take(2).for_each(|note| widgets::note(ui, note));
        let notes_height = 20.0 * (1 + self.notes.len().min(2)) as f32;
        let size =
            vec2(ui.available_width() - 20.0, (ui.ctx().content_rect().height() - 220.0 - notes_height).min(720.0));
        ui.add_space(4.0);
        ui.horizontal_top(|ui| {
            widgets::column(ui, size.x * 0.62, size.y, |ui| results_table::pupils_ui(ui, report));
            ui.add_space(8.0);
            widgets::column(ui, size.x * 0.38, size.y, |ui| results_table::questions_ui(ui, report));
        });
        let practise =
            button("Make a game of what was missed").unless((!report.has_misses).then_some("Nothing was missed."));
        let buttons = [
            (Answer::Close, button("Close").primary()),
            (Answer::Practise, practise.icon(icons::ICON_REPLAY)),
            (Answer::SaveRows, button("Save as CSV…").icon(icons::ICON_DOWNLOAD)),
            (Answer::Delete, button("Delete…").icon(icons::ICON_DELETE)),
        ];
        widgets::answers(ui, buttons)
    }
}
