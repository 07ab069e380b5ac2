//! Opens the results that have been kept, and does what is asked with them.

use crate::{
    host::LessonOrder,
    language::message,
    store::results::{self, Filed, Report},
    ui::{
        context::{Request, Rows},
        shell::{
            App,
            dialogs::results_dialog::{Answer, ResultsDialog},
            intent::Intent,
            prompt::Prompt,
        },
    },
};

impl App {
    pub fn results_dialog(&self) -> ResultsDialog {
        let workspace = self.open.as_ref().map(|open| &open.workspace);
        let hosted =
            workspace.map(|open| open.file_results()).filter(|_| workspace.is_some_and(|open| open.has_guests()));
        let kept = results::list(&self.context.env.data_folder);
        ResultsDialog::new(kept.value, kept.notes, hosted.unwrap_or_default(), self.context.language())
    }

    pub fn show_results(&mut self) {
        self.prompts.push_back(Prompt::Results(self.results_dialog().into()));
    }

    fn order_lesson(&mut self, order: LessonOrder) {
        if let Some(Err(why)) = self.open.as_mut().map(|open| open.workspace.order_lesson(order)) {
            self.context.toast(why);
        }
    }

    /// Gives `None` while the dialog stays.
    pub fn results_ui(&mut self, ctx: &egui::Context, dialog: &mut ResultsDialog) -> Option<()> {
        let answer = dialog.ui(ctx)?;
        let Some(Filed { path, results }) = dialog.chosen() else { return Some(()) };
        match answer {
            Answer::Close => {}
            Answer::Practise if dialog.is_of_the_party() => self.order_lesson(LessonOrder::Practise(results.id)),
            Answer::Practise => self.attempt(Intent::BeginWithList {
                design: results.practice(self.context.language())?.into(),
                file: None,
            }),
            Answer::SaveRows => {
                let report = Report::of(results, self.context.language());
                let rows = Rows {
                    title: Some(report.file_title()),
                    name: message!("class-file-name"),
                    rows: report.rows(self.context.language()),
                };
                self.context.requests.push(Request::SaveRows(rows));
                return None;
            }
            Answer::Delete => {
                self.order_lesson(LessonOrder::DeleteResults(results.id));
                results::delete(path).unwrap_or_else(|error| self.context.toast(error));
                *dialog = self.results_dialog();
                return None;
            }
        }
        Some(())
    }
}
