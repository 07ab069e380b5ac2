//! Shows the app's own questions and messages, and acts on the answers.

use super::import_dialog::Answer;
use crate::{
    engine::words,
    store::export::{Format, Options},
    ui::{
        kit::{
            fields,
            widgets::{self, ask, button, confirm, notice},
        },
        shell::{
            App,
            disk_worker::DiskTask,
            help,
            intent::{Intent, Purpose, Waiting},
            leftovers,
            open::Open,
            prompt::Prompt,
        },
    },
};
use std::path::PathBuf;

/// When going on would lose someone's changes.
#[derive(Clone, Copy)]
enum Changes {
    Keep,
    Lose,
    Cancel,
}

fn say(text: String) -> impl FnOnce(&mut egui::Ui) {
    |ui| drop(ui.label(text))
}

impl App {
    pub fn tell(&mut self, title: &'static str, lines: impl IntoIterator<Item = impl ToString>) {
        self.prompts.push_back(Prompt::Message {
            title,
            lines: lines.into_iter().take(300).map(|line| words::abridge(&line.to_string(), 1000)).collect(),
        });
        self.context.egui.request_repaint();
    }

    pub fn prompts_ui(&mut self, ctx: &egui::Context) {
        match &self.waiting {
            Some(Waiting::Dialog(..)) => self.awaiting_dialog_ui(ctx),
            Some(Waiting::Export(_) | Waiting::Picture(_)) => {
                widgets::dialog(ctx, "Working…", 330.0, |_| ());
            }
            Some(Waiting::Game(..)) => {
                if ask(ctx, "Opening the game…", [((), button("Cancel"))], |_| ()).is_some() {
                    self.waiting = None;
                }
            }
            None => {
                let Some(mut prompt) = self.prompts.pop_front() else { return };
                match self.prompt_ui(ctx, &mut prompt) {
                    Some(()) => ctx.request_repaint(),
                    None => self.prompts.push_front(prompt),
                }
            }
        }
    }

    /// A dialog that hangs, or dies without a word, must not be the only way to save.
    fn awaiting_dialog_ui(&mut self, ctx: &egui::Context) {
        widgets::dialog(ctx, "Choose a file in the other window", 330.0, |ui| {
            if button("Type the path instead").clicked(ui)
                && let Some(Waiting::Dialog(_, purpose)) = self.waiting.take()
            {
                self.ask_for_typed_path(purpose);
            }
        });
    }

    /// Gives `None` until the prompt has been answered.
    fn prompt_ui(&mut self, ctx: &egui::Context, prompt: &mut Prompt) -> Option<()> {
        let name = self.open.as_ref().map(Open::name).unwrap_or_default();
        match prompt {
            Prompt::Message { title, lines } => {
                notice(ctx, title, "OK", |ui| lines.iter().for_each(|line| drop(ui.label(line)))).then_some(())?
            }
            Prompt::Guests(intent) => {
                let text = "The phones are disconnected. A game that is not finished waits on the start screen.";
                if confirm(ctx, "Stop hosting?", button("Stop"), button("Keep hosting").primary(), say(text.into()))? {
                    self.perform_once_saved(intent.clone());
                }
            }
            Prompt::Unsaved(intent) => {
                let answers = [
                    (Changes::Keep, button("Save changes").primary()),
                    (Changes::Lose, button("Don’t save")),
                    (Changes::Cancel, button("Cancel")),
                ];
                match ask(ctx, "Save your changes?", answers, say(format!("“{name}” has changes that are not saved.")))?
                {
                    Changes::Keep => self.save(Some(intent.clone())),
                    Changes::Lose => self.perform(intent.clone()),
                    Changes::Cancel => {}
                }
            }
            Prompt::Clash { path, then } => {
                let answers = [
                    (Changes::Keep, button("Save as a new file…").primary()),
                    (Changes::Lose, button("Overwrite their change")),
                    (Changes::Cancel, button("Cancel")),
                ];
                let text = format!("Something else has changed “{name}” since it was opened here.");
                match ask(ctx, "The file has changed", answers, say(text))? {
                    Changes::Keep => self.ask_for_file(Purpose::SaveDesign { then: then.take() }),
                    Changes::Lose => self.use_file(path, Purpose::SaveDesign { then: then.take() }),
                    Changes::Cancel => {}
                }
            }
            Prompt::ChangedOnDisk(design, on_disk) => {
                let text = format!(
                    "Something else has changed “{name}”, and you have unsaved changes. If you reload, Undo brings yours back."
                );
                if confirm(ctx, "The file has changed on disk", button("Reload"), button("Keep mine"), say(text))? {
                    self.reload(design.clone(), *on_disk);
                }
            }
            Prompt::Overwrite { existing, path, purpose } => {
                let text = format!("This would replace {}.", words::list(existing.iter().map(|path| path.display())));
                if confirm(ctx, "Replace the file?", button("Replace"), button("Cancel"), say(text))? {
                    self.use_file(path, purpose.clone());
                }
            }
            Prompt::NewerCopy(leftover) => {
                let text = format!(
                    "{}. It is not in this file. If you leave it for now, the start screen still offers it.",
                    leftovers::describe(leftover)
                );
                let recover = button("Recover it").primary();
                if confirm(ctx, "There is later work to recover", recover, button("Not now"), say(text))? {
                    self.attempt(Intent::Recover(leftover.clone()));
                }
            }
            Prompt::Discard { what, files } => {
                if widgets::confirm_discard(ctx, files.len(), format!("{what}. This cannot be undone."))? {
                    for file in files.drain(..) {
                        self.disk.send(DiskTask::Discard(file));
                    }
                }
            }
            Prompt::Path { title, typed, purpose } => {
                if path_ui(ctx, title, typed)? {
                    self.chosen(&typed_path(typed), purpose.clone(), false);
                }
            }
            Prompt::Crop(dialog) => {
                if dialog.ui(ctx)? {
                    self.crop(dialog);
                }
            }
            Prompt::Drawing(dialog) => {
                if dialog.ui(ctx)? {
                    self.straighten(dialog);
                }
            }
            Prompt::Share => super::share_dialog::ui(ctx)?.into_iter().for_each(|format| self.begin_export(format)),
            Prompt::Export(dialog) => {
                let title = dialog.format.name();
                if widgets::confirm_or_cancel(ctx, title, button("Export…").primary(), |ui| dialog.ui(ui))? {
                    self.ask_for_file(Purpose::Export(dialog.format, dialog.options));
                }
            }
            Prompt::Print(dialog) => {
                let is_wanted = dialog.ui(ctx, &self.context.jobs)?;
                self.print_setup = dialog.setup;
                if is_wanted {
                    let options = Options { print: dialog.setup, ..Options::default() };
                    self.ask_for_file(Purpose::Export(Format::Pdf, options));
                }
            }
            Prompt::Import(dialog) => match dialog.ui(ctx)? {
                Answer::Accept => self.accept_import(dialog),
                Answer::ChooseSetup => {
                    self.ask_for_file(Purpose::Setup { layout: dialog.path.clone() });
                    // It comes back once a file has been chosen, or none.
                    return None;
                }
                Answer::Cancel => {}
            },
            Prompt::List(dialog, wanted) => self.list_dialog_ui(ctx, dialog, *wanted)?,
            Prompt::Results(dialog) => self.results_ui(ctx, dialog)?,
            Prompt::Search(search) => {
                if let Some(command) = search.ui(ctx, self.entries(), |command| self.can(command)).break_value()? {
                    self.context.run(command);
                }
            }
            Prompt::HowToPlay((sections, cards)) => {
                notice(ctx, "How to play", "Close", |ui| help::rules_ui(ui, sections, cards)).then_some(())?
            }
            Prompt::Shortcuts => {
                notice(ctx, "Keyboard and mouse", "Close", |ui| help::shortcuts_ui(ui, &self.entries())).then_some(())?
            }
            Prompt::About => notice(ctx, "About Gridsmith", "Close", help::about_ui).then_some(())?,
        }
        Some(())
    }
}

fn path_ui(ctx: &egui::Context, title: &str, typed: &mut String) -> Option<bool> {
    let (accept, mut entered) =
        (button("Use this path").unless(typed.trim().is_empty().then_some("Type a path.")), false);
    let reply = confirm(ctx, title, accept, button("Cancel"), |ui| {
        ui.label("Type the file’s path.");
        entered = fields::answer_text(ui, "Path", "Folder and file name", typed);
    });
    reply.or(entered.then_some(true))
}

/// Takes `~` for the home folder, as a shell would.
fn typed_path(typed: &str) -> PathBuf {
    let in_home = typed.trim().strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| typed.trim().into(), |(rest, home)| home.join(rest))
}
