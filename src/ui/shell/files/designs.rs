//! Opening and saving.

use super::{
    disk_worker::{self, DiskTask},
    pictures::PICTURE_ENDINGS,
};
use crate::{
    games::{AnyDesign, Kind},
    language::{Message, message, say},
    store::{
        csv_rows, design_file,
        export::{self, Format},
        game_file::SavedGame,
        guard::{Claim, FileKind},
        import::{self, Opened},
        paths::{self, name_of},
        safe_write,
        text::Fingerprint,
    },
    ui::{
        command::Command,
        context::Rows,
        kit::{Failed, dialogs::FileQuestion},
        shell::{
            App,
            dialogs::import_dialog::ImportDialog,
            intent::{GameSource, Intent, ListUse, Purpose, Waiting},
            open::{Open, fit_for_a_file, on_disk},
            prompt::Prompt,
        },
        workspace::{self, GameFile, Resumed},
    },
};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

impl App {
    pub fn attempt(&mut self, intent: Intent) {
        self.keep_preview();
        if self.open.as_ref().is_some_and(|open| open.workspace.has_guests()) {
            self.prompts.push_front(Prompt::Guests(intent))
        } else {
            self.perform_once_saved(intent)
        }
    }

    pub fn perform_once_saved(&mut self, intent: Intent) {
        if self.open.as_ref().is_some_and(Open::is_modified) {
            self.prompts.push_front(Prompt::Unsaved(intent))
        } else {
            self.perform(intent)
        }
    }

    pub fn perform(&mut self, intent: Intent) {
        match intent {
            Intent::Gallery => self.replace_open(None),
            Intent::Begin { design, play } => self.show_design(*design, true, None, play),
            Intent::BeginWithList { design, file } => {
                // A quiz that was typed here has wrong answers which no other game would keep.
                let as_made = (file.is_some() || design.kind() == Kind::Pairs).then(|| (*design).clone());
                self.show_imported(*design, file.as_deref(), Vec::from_iter(file.clone()), false);
                self.open.iter_mut().zip(as_made).for_each(|(open, design)| open.as_made = Some(design));
                self.context.toast(message!("shell-game-ready"));
            }
            Intent::Switch(made) => self.switch_to(*made),
            Intent::Choose(purpose) => self.ask_for_file(*purpose),
            Intent::OpenFile(path) => self.open_file(&path, false),
            Intent::Recover(leftover) => self.restore(*leftover),
            Intent::Quit => {
                self.replace_open(None);
                self.quitting = true;
                self.context.egui.send_viewport_cmd(egui::ViewportCommand::Close);
            }
        }
    }

    pub(in crate::ui) fn show_design(&mut self, design: AnyDesign, safe: bool, source: Option<&Path>, play: bool) {
        let workspace = workspace::open(design, safe, &self.context);
        self.replace_open(Some(Open::new(workspace, source)));
        if play {
            self.run(Command::SwitchMode);
        }
    }

    fn open_game_file(&mut self, game: SavedGame, path: &Path) {
        let held = self.open.as_ref().and_then(|open| open.claim_on(path));
        let claim = game.hosting().map(|_| held.map_or_else(|| Claim::to_carry_on(path).map(Rc::new), Ok));
        match claim.transpose() {
            Ok(claim) => self.open_game(game, GameSource::File(path.to_owned(), claim)),
            Err(error) => self.tell(message!("shell-game-not-opened"), [error]),
        }
    }

    /// What is open stays until the whole game has been replayed.
    pub fn open_game(&mut self, game: SavedGame, source: GameSource) {
        let (GameSource::File(path, _) | GameSource::Recovery(path, _)) = &source;
        let path = path.clone();
        let job = self.context.jobs.once(message!("job-opening-game"), move |stop| {
            workspace::resume(&game, stop).map_err(|cause| cause.in_file(&path))
        });
        self.waiting = Some(Waiting::Game(job, source));
    }

    fn show_game(&mut self, resumed: Resumed, source: GameSource) {
        let mut workspace = resumed(&self.context);
        match source {
            GameSource::File(path, claim) => {
                workspace.set_game_file(GameFile { on_disk: on_disk(&path), path: path.clone() });
                self.replace_open(Some(Open { claims: Vec::from_iter(claim), ..Open::new(workspace, Some(&path)) }));
                self.context.settings.remember(&path);
                self.look_for_newer_copy();
            }
            GameSource::Recovery(file, copy) => {
                self.replace_open(Some(Open::new(workspace, None)));
                self.adopt(*copy, file);
            }
        }
    }

    /// Makes `path` the file that Save writes.
    pub fn attach(&mut self, path: &Path, on_disk: Option<Fingerprint>) {
        let Some(open) = &mut self.open else { return };
        (open.path, open.source, open.on_disk) = (Some(path.to_owned()), Some(path.to_owned()), on_disk);
        self.context.settings.remember(path);
        self.disk.send(DiskTask::Watch(path.to_owned(), disk_worker::stamp(path)));
    }

    /// Nothing changes unless the whole file can be read.
    pub fn open_file(&mut self, path: &Path, play: bool) {
        match import::open(path, None, self.context.language()) {
            Ok(Opened::Design(design, on_disk)) => {
                self.show_design(design, true, None, play);
                self.attach(path, Some(on_disk));
                self.look_for_newer_copy();
            }
            Ok(Opened::Imported(imported)) => self.show_import(ImportDialog::new(path, play, Ok(imported))),
            Ok(Opened::List(list) | Opened::Unclear { list, .. }) => self.show_list(path, list, ListUse::Replace),
            Ok(Opened::Game(game)) => self.open_game_file(game, path),
            Ok(Opened::NeedsSetup { tried }) => self.show_import(ImportDialog::new(path, play, Err(tried))),
            Err(error) => self.tell(message!("shell-file-not-opened"), [error]),
        }
    }

    fn compare_with_file(&mut self, path: &Path) {
        const TITLE: Message = message!("shell-not-compared");
        let name = name_of(path);
        let design = match import::open(path, None, self.context.language()) {
            Ok(Opened::Design(design, _)) => design,
            Ok(Opened::Game(game)) => game.design,
            Ok(Opened::Imported(imported)) if !imported.needs_edition() => imported.design,
            Ok(_) => {
                return self.tell(TITLE, [message!("shell-not-whole-design", name)]);
            }
            Err(error) => return self.tell(TITLE, [error]),
        };
        let kind = design.kind().key();
        if self.open.as_mut().is_some_and(|open| !open.workspace.compare_with(design, name.clone())) {
            self.tell(TITLE, [message!("shell-other-kind", name, kind)]);
        }
    }

    fn show_import(&mut self, dialog: ImportDialog) {
        self.prompts.push_back(Prompt::Import(dialog.into()));
        self.context.egui.request_repaint();
    }

    /// Reads the layout of the import that is waiting again, with another set-up file.
    fn use_setup(&mut self, layout: &Path, setup: &Path) {
        let reading = match import::open(layout, Some(setup), self.context.language()) {
            Ok(Opened::Imported(imported)) => Ok(imported),
            Ok(Opened::NeedsSetup { tried }) => Err(tried),
            // Something else has taken the layout's place meanwhile.
            Ok(_) => Err(None),
            Err(error) => Err(Some(error)),
        };
        let waiting = self
            .prompts
            .iter_mut()
            .find_map(|prompt| if let Prompt::Import(dialog) = prompt { Some(dialog) } else { None });
        if let Some(dialog) = waiting {
            dialog.update(reading);
        }
    }

    pub fn accept_import(&mut self, dialog: &mut ImportDialog) {
        let Some(imported) = dialog.take_imported() else { return };
        self.show_imported(imported.design, Some(&dialog.path), imported.sources, dialog.play);
        self.context.toast(message!("shell-imported"));
    }

    pub fn show_imported(&mut self, design: AnyDesign, source: Option<&Path>, imported_from: Vec<PathBuf>, play: bool) {
        self.show_design(design, false, source, play);
        if let Some(open) = &mut self.open {
            open.imported_from = imported_from;
        }
    }

    pub fn save(&mut self, then: Option<Intent>) {
        let Some(open) = &self.open else { return };
        let Some(path) = open.path.clone() else { return self.ask_for_file(Purpose::SaveDesign { then }) };
        if path.exists() && on_disk(&path) != open.on_disk {
            self.prompts.push_front(Prompt::Clash { path, then });
        } else {
            self.use_file(&path, Purpose::SaveDesign { then });
        }
    }

    /// Writes the game's own file again, unless it has none or something else has changed it.
    pub fn save_game(&mut self) {
        let file = self.open.as_ref().and_then(|open| open.workspace.game_file()).cloned();
        match file.filter(|file| file.on_disk.is_some() && on_disk(&file.path) == file.on_disk) {
            Some(file) => self.use_file(&file.path, Purpose::SaveGame),
            None => self.ask_for_file(Purpose::SaveGame),
        }
    }

    pub fn question(&self, purpose: &Purpose) -> FileQuestion {
        let language = self.context.language();
        let (title, (kind, endings)) = match purpose {
            Purpose::Open => (message!("chooser-open"), (message!("chooser-any"), import::ENDINGS.into())),
            Purpose::Import => (message!("chooser-import"), (message!("chooser-importable"), import::ENDINGS.into())),
            Purpose::Compare => (message!("chooser-compare"), (message!("chooser-comparable"), import::ENDINGS.into())),
            Purpose::List(_) => (message!("chooser-list"), (message!("chooser-lists"), import::ENDINGS.into())),
            Purpose::Setup { .. } => (message!("chooser-setup"), (message!("chooser-setups"), import::ENDINGS.into())),
            Purpose::Photo(_) => (message!("chooser-picture"), (message!("chooser-pictures"), PICTURE_ENDINGS.into())),
            Purpose::Drawing => (message!("chooser-drawing"), (message!("chooser-pictures"), PICTURE_ENDINGS.into())),
            Purpose::SaveDesign { .. } => (message!("chooser-save-design"), (Format::Design.name(), vec!["json"])),
            Purpose::SaveGame => (message!("chooser-save-game"), (message!("chooser-games"), vec!["json"])),
            Purpose::SaveRows(_) => (message!("chooser-save-list"), (message!("chooser-spreadsheets"), vec!["csv"])),
            Purpose::Export(format, _) => (message!("menu-export"), (format.name(), vec![format.ending()])),
        };
        let layout = if let Purpose::Setup { layout } = purpose { Some(layout) } else { None };
        let picture = self.last_picture.as_ref().filter(|_| matches!(purpose, Purpose::Photo(_) | Purpose::Drawing));
        let source = self.open.as_ref().and_then(|open| open.source.as_ref());
        let near = layout.or(picture).or(source).or(self.context.settings.recent.first());
        let folder = near.and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
        let folder = folder.or_else(|| {
            directories::UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned())
        });
        let save_as = match purpose {
            Purpose::SaveRows(Rows { title: Some(title), name, .. }) => {
                Some(format!("{} {}.csv", fit_for_a_file(title).trim(), language.say(name)))
            }
            _ => self.open.as_ref().and_then(|open| open.file_name_for(purpose, language)),
        };
        FileQuestion {
            title: language.say(&title),
            filter: (language.say(&kind), endings),
            all_files: say!(language, "chooser-all-files"),
            folder,
            save_as,
        }
    }

    pub fn ask_for_file(&mut self, purpose: Purpose) {
        if self.context.settings.typed_paths {
            return self.ask_for_typed_path(purpose);
        }
        let dialog = (self.context.env.dialogs)(&self.context.jobs, &self.question(&purpose));
        self.waiting = Some(Waiting::Dialog(dialog, purpose));
    }

    pub fn ask_for_typed_path(&mut self, purpose: Purpose) {
        let FileQuestion { title, folder, save_as, .. } = self.question(&purpose);
        let typed = folder.unwrap_or_default().join(save_as.unwrap_or_default()).display().to_string();
        self.prompts.push_front(Prompt::Path { title, typed, purpose });
    }

    pub fn poll_waiting(&mut self) {
        match self.waiting.take() {
            Some(Waiting::Dialog(mut job, purpose)) => match job.outcome() {
                Some(Ok(Some(path))) => self.chosen(&path, purpose, true),
                Some(Ok(None)) => self.context.toast(message!("shell-no-file-chosen")),
                None => self.waiting = Some(Waiting::Dialog(job, purpose)),
                Some(Err(Failed)) => self.ask_for_typed_path(purpose),
            },
            Some(Waiting::Export(mut job)) => match job.outcome() {
                Some(Ok(Ok(path))) => self.context.toast(message!("shell-exported", path = path.display().to_string())),
                Some(Ok(Err(error))) => self.tell(message!("shell-not-exported"), [error]),
                Some(Err(Failed)) => {}
                None => self.waiting = Some(Waiting::Export(job)),
            },
            Some(Waiting::Picture(job)) => self.poll_picture(job),
            Some(Waiting::Game(mut job, source)) => match job.outcome() {
                Some(Ok(Ok(resumed))) => self.show_game(resumed, source),
                Some(Ok(Err(error))) => self.tell(message!("shell-game-not-opened"), [error]),
                Some(Err(Failed)) => {}
                None => self.waiting = Some(Waiting::Game(job, source)),
            },
            None => {}
        }
    }

    /// A native dialog has `confirmed` replacing the very file that was chosen, but no other.
    pub fn chosen(&mut self, chosen: &Path, purpose: Purpose, confirmed: bool) {
        let Some(ending) = purpose.ending() else { return self.use_file(chosen, purpose) };
        let (path, format) = (paths::with_ending(chosen, ending), purpose.format().unwrap_or(Format::Design));
        let sources = self.open.as_ref().map(|open| open.files_spared_by(&purpose)).unwrap_or_default();
        if let Err(error) = export::check_targets(format, &path, &sources) {
            return self.tell(message!("shell-not-written"), [error]);
        }
        let existing: Vec<_> =
            format.paths(&path).into_iter().filter(|file| file.exists() && !(confirmed && file == chosen)).collect();
        if existing.is_empty() {
            self.use_file(&path, purpose)
        } else {
            self.prompts.push_front(Prompt::Overwrite { existing, path, purpose })
        }
    }

    pub fn use_file(&mut self, path: &Path, purpose: Purpose) {
        let (jobs, owned) = (&self.context.jobs, path.to_owned());
        match (purpose, &mut self.open) {
            (Purpose::Open | Purpose::Import, _) => self.open_file(path, false),
            (Purpose::Compare, _) => self.compare_with_file(path),
            (Purpose::List(wanted), _) => self.open_list(path, wanted),
            (Purpose::Setup { layout }, _) => self.use_setup(&layout, path),
            (Purpose::Photo(size), _) => self.read_picture(path, Some(size)),
            (Purpose::Drawing, _) => self.read_picture(path, None),
            (Purpose::SaveDesign { then }, Some(open)) => match design_file::save(path, &open.workspace.design()) {
                Ok(on_disk) => {
                    open.workspace.set_saved(true);
                    self.attach(path, Some(on_disk));
                    if let Some(intent) = then {
                        self.perform(intent);
                    }
                }
                Err(error) => self
                    .tell(message!("shell-design-not-saved"), [error.message(), message!("shell-changes-still-here")]),
            },
            (Purpose::SaveGame, Some(open)) => match open.workspace.game().map(|game| open.save_game(&game, path)) {
                Some(Err(error)) => self.tell(message!("shell-game-not-saved"), [error]),
                Some(Ok(on_disk)) => {
                    open.workspace.set_game_file(GameFile { path: path.to_owned(), on_disk: Some(on_disk) });
                    self.context.settings.remember(path);
                    let file = name_of(path);
                    self.context.toast(if open.is_modified() {
                        message!("shell-only-game-saved", file)
                    } else {
                        message!("shell-game-saved", file)
                    });
                }
                None => {}
            },
            (Purpose::Export(format, options), Some(open)) => {
                let design = open.workspace.design();
                self.waiting = Some(Waiting::Export(jobs.once(message!("job-export"), move |_| {
                    export::write(&design, format, options, &owned, crate::player::page_of).map(|()| owned)
                })));
            }
            (Purpose::SaveRows(rows), _) => {
                match safe_write::write(path, FileKind::Export, &csv_rows::to_bytes(&rows.rows)) {
                    Ok(()) => self.context.toast(message!("shell-list-saved", file = name_of(path))),
                    Err(error) => self.tell(message!("shell-list-not-saved"), [error]),
                }
            }
            (_, None) => {}
        }
    }
}
