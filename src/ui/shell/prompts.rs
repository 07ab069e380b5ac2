//! The app's own questions and messages.

use super::{
    App,
    export_dialog::ExportDialog,
    files::{Intent, Purpose, Waiting},
    help,
    search::Search,
};
use crate::{
    engine::{RuleSection, words},
    games::AnyDesign,
    store::text::Fingerprint,
    ui::kit::{
        fields,
        widgets::{self, action, ask},
    },
};
use std::path::PathBuf;

pub enum Prompt {
    Message {
        title: &'static str,
        lines: Vec<String>,
    },
    Unsaved(Intent),
    /// Save found that someone else has changed the file.
    Clash {
        path: PathBuf,
        then: Option<Intent>,
    },
    ChangedOnDisk(AnyDesign, Fingerprint),
    Overwrite {
        existing: Vec<PathBuf>,
        path: PathBuf,
        purpose: Purpose,
    },
    /// Stands in for a native dialog.
    Path {
        title: String,
        typed: String,
        purpose: Purpose,
    },
    DiscardDraft(PathBuf),
    Export(ExportDialog),
    Search(Search),
    HowToPlay(Vec<RuleSection>),
    Shortcuts,
    About,
}

fn say(text: String) -> impl FnOnce(&mut egui::Ui) {
    |ui| {
        ui.label(text);
    }
}

impl App {
    pub(super) fn tell(&mut self, title: &'static str, lines: impl IntoIterator<Item = impl ToString>) {
        self.prompts.push_back(Prompt::Message {
            title,
            lines: lines.into_iter().take(300).map(|line| line.to_string()).collect(),
        });
        self.context.egui.request_repaint();
    }

    pub(super) fn prompts_ui(&mut self, ctx: &egui::Context) {
        if let Some(waiting) = &self.waiting {
            let text =
                if matches!(waiting, Waiting::Dialog(..)) { "Choose a file in the other window" } else { "Working…" };
            widgets::dialog(ctx, text, 330.0, |_| ());
        } else if let Some(mut prompt) = self.prompts.pop_front() {
            match self.answer(ctx, &mut prompt) {
                Some(answer) => {
                    self.follow(prompt, answer);
                    ctx.request_repaint();
                }
                None => self.prompts.push_front(prompt),
            }
        }
    }

    fn answer(&mut self, ctx: &egui::Context, prompt: &mut Prompt) -> Option<usize> {
        let name = self.open.as_ref().map(super::Open::name).unwrap_or_default();
        let close = || [action("Close").primary()];
        match prompt {
            Prompt::Message { title, lines } => ask(ctx, title, [action("OK").primary()], |ui| {
                lines.iter().for_each(|line| {
                    ui.label(line);
                })
            }),
            Prompt::Unsaved(_) => {
                let answers = [action("Save changes").primary(), action("Don’t save"), action("Cancel")];
                ask(ctx, "Save your changes?", answers, say(format!("“{name}” has changes that are not saved.")))
            }
            Prompt::Clash { .. } => {
                let answers =
                    [action("Save as a new file…").primary(), action("Overwrite their change"), action("Cancel")];
                ask(
                    ctx,
                    "The file has changed",
                    answers,
                    say(format!("Something else has changed “{name}” since it was opened here.")),
                )
            }
            Prompt::ChangedOnDisk(..) => {
                let text = format!(
                    "Something else has changed “{name}”, and you have unsaved changes. If you reload, Undo brings yours back."
                );
                ask(ctx, "The file has changed on disk", [action("Reload"), action("Keep mine")], say(text))
            }
            Prompt::Overwrite { existing, .. } => {
                let text = format!("This would replace {}.", words::list(existing.iter().map(|path| path.display())));
                ask(ctx, "Replace the file?", [action("Replace"), action("Cancel")], say(text))
            }
            Prompt::DiscardDraft(_) => ask(
                ctx,
                "Discard this work?",
                [action("Discard it"), action("Cancel")],
                say("It was never saved, so there is no other copy.".into()),
            ),
            Prompt::Path { title, typed, .. } => {
                let mut entered = false;
                let answer = ask(
                    ctx,
                    title,
                    [
                        action("Use this path").unless(typed.trim().is_empty().then_some("Type a path.")),
                        action("Cancel"),
                    ],
                    |ui| {
                        ui.label("This system has no file dialog, so type the file’s path.");
                        let field = fields::text(ui, "Path", "Folder and file name", typed);
                        entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
                        if ui.memory(|memory| memory.focused().is_none()) {
                            field.request_focus();
                        }
                    },
                );
                answer.or(entered.then_some(0))
            }
            Prompt::Export(dialog) => {
                ask(ctx, dialog.format.name(), [action("Export…").primary(), action("Cancel")], |ui| dialog.ui(ui))
            }
            Prompt::Search(search) => self.search_ui(ctx, search).then_some(0),
            Prompt::HowToPlay(sections) => ask(ctx, "How to play", close(), |ui| help::rules_ui(ui, sections)),
            Prompt::Shortcuts => ask(ctx, "Keyboard and mouse", close(), |ui| help::shortcuts_ui(ui, &self.entries())),
            Prompt::About => ask(ctx, "About Gridsmith", close(), help::about_ui),
        }
    }

    fn follow(&mut self, prompt: Prompt, answer: usize) {
        match (prompt, answer) {
            (Prompt::Unsaved(intent), 0) => self.save(Some(intent)),
            (Prompt::Unsaved(intent), 1) => self.perform(intent),
            (Prompt::Clash { then, .. }, 0) => self.ask_for_file(Purpose::SaveDesign { then }),
            (Prompt::Clash { path, then }, 1) => self.use_file(&path, Purpose::SaveDesign { then }),
            (Prompt::ChangedOnDisk(design, on_disk), 0) => self.reload(design, on_disk),
            (Prompt::Overwrite { path, purpose, .. }, 0) => self.use_file(&path, purpose),
            (Prompt::Path { typed, purpose, .. }, 0) => self.chosen(&typed_path(&typed), purpose, false),
            (Prompt::DiscardDraft(file), 0) => self.keeper.send(super::keeper::Order::Discard(file)),
            (Prompt::Export(dialog), 0) => self.ask_for_file(Purpose::Export(dialog.format, dialog.options)),
            _ => {}
        }
    }
}

/// Takes `~` for the home folder, as a shell would.
fn typed_path(typed: &str) -> PathBuf {
    let in_home = typed.trim().strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| typed.trim().into(), |(rest, home)| home.join(rest))
}
