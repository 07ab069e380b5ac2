//! Shows the app's own questions and messages, and acts on the answers.

use super::import_dialog::Answer;
use crate::{
    engine::words,
    language::{Arg, Message, say},
    store::export::{Format, Options},
    ui::{
        command::Command,
        kit::{
            fields,
            speech::Speaks,
            widgets::{self, ask, button, confirm, confirm_or_cancel, notice},
        },
        shell::{
            App,
            files::disk_worker::DiskTask,
            help,
            intent::{Intent, Purpose, Waiting},
            prompt::Prompt,
            start::leftovers,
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

fn paragraph(text: String) -> impl FnOnce(&mut egui::Ui) {
    |ui| drop(ui.label(text))
}

impl App {
    pub fn tell(&mut self, title: impl Into<Message>, lines: impl IntoIterator<Item = impl Into<Message>>) {
        self.prompts.push_back(Prompt::Message {
            title: title.into(),
            lines: lines.into_iter().take(300).map(Into::into).collect(),
        });
        self.context.egui.request_repaint();
    }

    pub fn prompts_ui(&mut self, ctx: &egui::Context) {
        match &self.waiting {
            Some(Waiting::Dialog(..)) => self.awaiting_dialog_ui(ctx),
            Some(Waiting::Export(_) | Waiting::Picture(_)) => {
                widgets::dialog(ctx, &say!(ctx, "app-working"), 330.0, |_| ());
            }
            Some(Waiting::Game(..)) => {
                if ask(ctx, &say!(ctx, "shell-opening-game"), [((), button(&say!(ctx, "app-cancel")))], |_| ())
                    .is_some()
                {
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
        widgets::dialog(ctx, &say!(ctx, "shell-choose-in-other-window"), 330.0, |ui| {
            if button(&say!(ui, "shell-type-path-instead")).clicked(ui)
                && let Some(Waiting::Dialog(_, purpose)) = self.waiting.take()
            {
                self.ask_for_typed_path(purpose);
            }
        });
    }

    /// Gives `None` until the prompt has been answered.
    fn prompt_ui(&mut self, ctx: &egui::Context, prompt: &mut Prompt) -> Option<()> {
        let name = self.open.as_ref().map(|open| open.name(ctx.language())).unwrap_or_default();
        let close = || say!(ctx, "app-close");
        match prompt {
            Prompt::Message { title, lines } => {
                let body = |ui: &mut egui::Ui| {
                    lines.iter().for_each(|line| drop(ui.label(words::abridge(&ui.say(line), 1000))))
                };
                notice(ctx, &ctx.say(title), &say!(ctx, "shell-ok"), body).then_some(())?
            }
            Prompt::Guests(intent) => {
                let (stop, keep) = (say!(ctx, "shell-guests-stop"), say!(ctx, "shell-guests-keep"));
                let text = paragraph(say!(ctx, "shell-guests-text"));
                if confirm(ctx, &say!(ctx, "shell-guests-title"), button(&stop), button(&keep).primary(), text)? {
                    self.perform_once_saved(intent.clone());
                }
            }
            Prompt::Unsaved(intent) => {
                let answers = [say!(ctx, "shell-unsaved-save"), say!(ctx, "shell-unsaved-lose")];
                match changes_ui(
                    ctx,
                    &say!(ctx, "shell-unsaved-title"),
                    say!(ctx, "shell-unsaved-text", name),
                    answers,
                )? {
                    Changes::Keep => self.save(Some(intent.clone())),
                    Changes::Lose => self.perform(intent.clone()),
                    Changes::Cancel => {}
                }
            }
            Prompt::Clash { path, then } => {
                let answers = [say!(ctx, "shell-clash-save-new"), say!(ctx, "shell-clash-overwrite")];
                match changes_ui(ctx, &say!(ctx, "shell-clash-title"), say!(ctx, "shell-clash-text", name), answers)? {
                    Changes::Keep => self.ask_for_file(Purpose::SaveDesign { then: then.take() }),
                    Changes::Lose => self.use_file(path, Purpose::SaveDesign { then: then.take() }),
                    Changes::Cancel => {}
                }
            }
            Prompt::ChangedOnDisk(design, on_disk) => {
                let (reload, keep) = (say!(ctx, "shell-changed-reload"), say!(ctx, "shell-changed-keep"));
                let text = paragraph(say!(ctx, "shell-changed-text", name));
                if confirm(ctx, &say!(ctx, "shell-changed-title"), button(&reload), button(&keep), text)? {
                    self.reload(design.clone(), *on_disk);
                }
            }
            Prompt::Overwrite { existing, path, purpose } => {
                let files = Arg::and(existing.iter().map(|path| path.display().to_string()));
                let (title, text) = (say!(ctx, "shell-replace-title"), say!(ctx, "shell-replace-text", files));
                if confirm_or_cancel(ctx, &title, button(&say!(ctx, "shell-replace")), paragraph(text))? {
                    self.use_file(path, purpose.clone());
                }
            }
            Prompt::NewerCopy(leftover) => {
                let (recover, leave) = (say!(ctx, "leftover-recover-it"), say!(ctx, "leftover-not-now"));
                let text =
                    paragraph(say!(ctx, "leftover-later-text", what = leftovers::describe(leftover, ctx.language())));
                if confirm(ctx, &say!(ctx, "leftover-later-title"), button(&recover).primary(), button(&leave), text)? {
                    self.attempt(Intent::Recover(leftover.clone()));
                }
            }
            Prompt::Discard { what, files } => {
                if widgets::confirm_discard(
                    ctx,
                    files.len(),
                    say!(ctx, "leftover-discard-warning", what = what.clone()),
                )? {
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
                let (title, export) = (ctx.say(&dialog.format.name()), say!(ctx, "export-go"));
                if confirm_or_cancel(ctx, &title, button(&export).primary(), |ui| dialog.ui(ui))? {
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
                if help::how_to_play(ctx, sections, cards, self.can(Command::RewriteRules).is_ok())? {
                    self.context.run(Command::RewriteRules);
                }
            }
            Prompt::Shortcuts => notice(ctx, &say!(ctx, "menu-keyboard-and-mouse"), &close(), |ui| {
                help::shortcuts_ui(ui, &self.entries())
            })
            .then_some(())?,
            Prompt::About => notice(ctx, &say!(ctx, "menu-about-gridsmith"), &close(), help::about_ui).then_some(())?,
        }
        Some(())
    }
}

fn changes_ui(ctx: &egui::Context, title: &str, text: String, [keep, lose]: [String; 2]) -> Option<Changes> {
    let cancel = say!(ctx, "app-cancel");
    let answers =
        [(Changes::Keep, button(&keep).primary()), (Changes::Lose, button(&lose)), (Changes::Cancel, button(&cancel))];
    ask(ctx, title, answers, paragraph(text))
}

fn path_ui(ctx: &egui::Context, title: &str, typed: &mut String) -> Option<bool> {
    let (label, mut entered) = (say!(ctx, "shell-path-use"), false);
    let accept = button(&label).unless(typed.trim().is_empty().then(|| say!(ctx, "shell-path-missing")));
    let reply = confirm_or_cancel(ctx, title, accept, |ui| {
        ui.label(say!(ui, "shell-path-ask"));
        entered = fields::answer_text(ui, &say!(ui, "shell-path"), &say!(ui, "shell-path-hint"), typed);
    });
    reply.or(entered.then_some(true))
}

/// Takes `~` for the home folder, as a shell would.
fn typed_path(typed: &str) -> PathBuf {
    let in_home = typed.trim().strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| typed.trim().into(), |(rest, home)| home.join(rest))
}
