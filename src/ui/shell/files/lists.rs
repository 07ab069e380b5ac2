//! The ways in which a list comes in, and what is done with it.

use crate::{
    formats::lists::List,
    games::{AnyDesign, ListGame, Noted},
    language::message,
    store::import::{self, ImportError, Opened},
    ui::{
        shell::{
            App,
            dialogs::list_dialog::{Answer, ListDialog},
            intent::{Intent, ListUse, Purpose},
            prompt::Prompt,
        },
        workspace::Mode,
    },
};
use std::path::{Path, PathBuf};

impl App {
    fn design_to_add_to(&self, wanted: ListUse) -> Option<AnyDesign> {
        Some(self.workspace_in(Mode::Design).filter(|_| wanted == ListUse::Add)?.design())
    }

    fn show_list_dialog(&mut self, dialog: ListDialog, wanted: ListUse) {
        // It takes the place of the one from which its file was chosen.
        self.prompts.retain(|prompt| !matches!(prompt, Prompt::List(..)));
        self.prompts.push_back(Prompt::List(dialog.into(), wanted));
        self.context.egui.request_repaint();
    }

    /// With a box that holds `text`, to be changed or pasted over.
    pub fn ask_for_list(&mut self, text: String) {
        self.show_list_dialog(ListDialog::of_text(text, None, self.context.language()), ListUse::NewGame);
    }

    pub fn paste_list(&mut self, text: String) {
        let dialog = ListDialog::of_text(text, self.design_to_add_to(ListUse::Add), self.context.language());
        match dialog.refusal().map(ImportError::sentence) {
            Some(why) => self.context.toast(message!("list-nothing-to-paste", why)),
            None => self.show_list_dialog(dialog, ListUse::Add),
        }
    }

    pub fn show_list(&mut self, path: &Path, list: List, wanted: ListUse) {
        self.show_list_dialog(
            ListDialog::of_file(path, list, self.design_to_add_to(wanted), self.context.language()),
            wanted,
        );
    }

    pub fn open_list(&mut self, path: &Path, wanted: ListUse) {
        match import::open_list(path) {
            Ok(list) => self.show_list(path, list, wanted),
            Err(error) => self
                .prompts
                .push_front(Prompt::Message { title: message!("list-not-read"), lines: vec![error.message()] }),
        }
    }

    /// A list can join the open design, so the question about unsaved changes waits.
    pub fn open_dropped(&mut self, path: PathBuf) {
        self.keep_preview();
        match self.open.as_ref().map(|_| import::open(&path, None, self.context.language())) {
            Some(Ok(Opened::List(list) | Opened::Unclear { list, .. })) => self.show_list(&path, list, ListUse::Add),
            _ => self.attempt(Intent::OpenFile(path)),
        }
    }

    pub fn play_list_as(&mut self, game: ListGame) {
        let Some(open) = &mut self.open else { return };
        let design = open.workspace.design();
        let is_as_made = open.as_made.as_ref() == Some(&design);
        let Some(made) = game.made_from(design.clone()) else {
            return self.context.toast(message!("list-needs-words"));
        };
        if made.value.kind() == design.kind() {
            open.as_made = is_as_made.then(|| made.value.clone());
            open.workspace.replace(made.value, &self.context);
            return;
        }
        let former = open.former.clone().filter(|_| is_as_made).and_then(|former| game.made_from(former));
        let intent = Intent::Switch(former.unwrap_or(made).into());
        if is_as_made && !open.workspace.has_guests() { self.perform(intent) } else { self.attempt(intent) }
    }

    pub fn switch_to(&mut self, Noted { value: design, notes }: Noted<AnyDesign>) {
        let Some(open) = &self.open else { return };
        let (former, source, imported_from) =
            (open.workspace.design(), open.source.clone(), open.imported_from.clone());
        self.show_imported(design.clone(), source.as_deref(), imported_from, false);
        if let Some(open) = &mut self.open {
            (open.as_made, open.former) = (Some(design), Some(former));
        }
        if !notes.is_empty() {
            self.tell(message!("list-partly-unsuited"), notes);
        }
    }

    /// Gives `None` while the dialog stays.
    pub fn list_dialog_ui(&mut self, ctx: &egui::Context, dialog: &mut ListDialog, wanted: ListUse) -> Option<()> {
        match dialog.ui(ctx)? {
            Answer::Make => {
                let intent =
                    Intent::BeginWithList { design: dialog.game()?.into(), file: dialog.path().map(Path::to_owned) };
                if wanted == ListUse::Replace { self.perform(intent) } else { self.attempt(intent) }
            }
            Answer::Add => {
                let (design, open) = dialog.take_added().zip(self.open.as_mut())?;
                open.workspace.replace(design, &self.context);
                open.imported_from.extend(dialog.path().map(Path::to_owned));
                self.context.toast(message!("list-added"));
            }
            Answer::ChooseFile => {
                self.ask_for_file(Purpose::List(wanted));
                return None;
            }
            Answer::Cancel => {}
        }
        Some(())
    }
}
