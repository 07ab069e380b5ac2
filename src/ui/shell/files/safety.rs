//! Never losing work: recovery copies, and noticing when the open file changes on disk.

use super::disk_worker::{DiskEvent, DiskTask};
use crate::{
    games::AnyDesign,
    language::message,
    store::{
        import::{self, Opened},
        recovery::{Leftover, RecoveryCopy, RecoveryKind},
        text::Fingerprint,
    },
    ui::shell::{
        App,
        intent::GameSource,
        open::{LastCopy, Open, on_disk},
        prompt::Prompt,
    },
};
use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

/// The least time between two copies. The first change after a pause is copied at once.
const COPY_EVERY: Duration = Duration::from_millis(1500);

impl App {
    pub fn keep_safe(&mut self) {
        for event in self.disk.events() {
            match event {
                DiskEvent::Leftovers(leftovers) => {
                    self.leftovers = leftovers;
                    self.offer_newer_copy();
                }
                DiskEvent::FileChanged => self.file_changed(),
                DiskEvent::Failed(error) if !std::mem::replace(&mut self.disk_failure_told, true) => {
                    self.tell(message!("shell-cannot-keep-files"), [error.message(), message!("shell-save-often")]);
                }
                DiskEvent::Failed(_) => {}
            }
        }
        let Some(open) = &mut self.open else { return };
        if !open.workspace.is_hosted() {
            open.claims.clear();
        }
        for kind in RecoveryKind::ALL {
            let (stamp, last) = (open.stamp(kind), open.last_copies[kind as usize]);
            match last.sent.and_then(|sent| COPY_EVERY.checked_sub(sent.elapsed())).filter(|_| stamp.is_some()) {
                _ if stamp == last.stamp => {}
                Some(wait) => self.context.egui.request_repaint_after(wait),
                None => {
                    self.disk.send(DiskTask::Keep(kind, open.copies(kind)));
                    open.last_copies[kind as usize] = LastCopy { stamp, sent: Some(Instant::now()) };
                }
            }
        }
    }

    /// Whatever takes the design takes it as it is on the screen.
    pub fn keep_preview(&mut self) {
        if let Some(open) = &mut self.open {
            open.workspace.keep_preview(&mut self.context);
        }
    }

    /// Closes the open design, whose unsaved changes have been saved or given up. Unfinished games are left to be offered again.
    pub fn replace_open(&mut self, next: Option<Open>) {
        if let Some(closed) = std::mem::replace(&mut self.open, next) {
            self.disk.send(DiskTask::Keep(RecoveryKind::Draft, Vec::new()));
            self.disk.send(DiskTask::Keep(RecoveryKind::Game, closed.copies(RecoveryKind::Game)));
            self.disk.send(DiskTask::LetGo);
        }
        // egui knows a panel by its place, which is the same for every design.
        self.context.egui.data_mut(|data| data.remove_by_type::<egui::scroll_area::State>());
        self.context.egui.request_repaint();
    }

    pub fn restore(&mut self, Leftover { file, written, copy }: Leftover) {
        let Ok(copy) = copy else { return };
        match &copy {
            RecoveryCopy::Draft(draft) => {
                self.show_design(draft.design.clone(), false, None, false);
                if let Some(path) = &draft.path {
                    // A file written since the copy holds someone else's change, which Save must ask about.
                    let untouched = std::fs::metadata(path)
                        .and_then(|file| file.modified())
                        .is_ok_and(|modified| modified <= written);
                    self.attach(path, on_disk(path).filter(|_| untouched));
                }
                self.adopt(copy, file);
            }
            RecoveryCopy::Game(game) => self.open_game(game.clone(), GameSource::Recovery(file, Box::new(copy))),
        }
    }

    /// A file has just been opened, and an earlier run may have left later work on it.
    pub fn look_for_newer_copy(&mut self) {
        if let Some(open) = &mut self.open {
            open.may_have_newer_copy = true;
        }
        self.offer_newer_copy();
    }

    /// At start-up the list of leftovers comes a moment after the file has been opened.
    fn offer_newer_copy(&mut self) {
        let Some(open) = self.open.as_mut().filter(|open| open.may_have_newer_copy) else { return };
        let game = open.workspace.game().filter(|_| open.workspace.game_file().is_some());
        let is_newer = |leftover: &&Leftover| {
            open.path.as_ref().is_some_and(|path| leftover.is_draft_of(path))
                || game.as_ref().is_some_and(|game| leftover.continues(game))
        };
        if let Some(leftover) = self.leftovers.iter().find(is_newer) {
            self.prompts.push_back(Prompt::NewerCopy(leftover.clone().into()));
            open.may_have_newer_copy = false;
        }
    }

    /// Takes over a copy that an earlier run left.
    pub fn adopt(&mut self, copy: RecoveryCopy, file: PathBuf) {
        self.leftovers.retain(|leftover| leftover.file != file);
        self.disk.send(DiskTask::Adopt(Box::new(copy), file));
    }

    fn file_changed(&mut self) {
        let Some((open, path)) = self.open.as_mut().and_then(|open| open.path.clone().map(|path| (open, path))) else {
            return;
        };
        if open.on_disk.is_some() && on_disk(&path) == open.on_disk {
            return;
        }
        open.workspace.keep_preview(&mut self.context);
        match import::open(&path, None, self.context.language()) {
            Ok(Opened::Design(design, on_disk)) if !open.is_modified() => self.reload(design, on_disk),
            Ok(Opened::Design(design, on_disk)) => {
                self.prompts.retain(|prompt| !matches!(prompt, Prompt::ChangedOnDisk(..)));
                self.prompts.push_back(Prompt::ChangedOnDisk(design, on_disk));
            }
            // Another program may be half way through writing it. Until it reads again, ours is the only good copy.
            _ if open.is_modified() => {}
            _ => self.context.toast(message!("shell-file-gone", path = path.display().to_string())),
        }
    }

    pub fn reload(&mut self, design: AnyDesign, on_disk: Fingerprint) {
        let Some(open) = &mut self.open else { return };
        if open.workspace.replace(design, &self.context) {
            open.workspace.set_saved(true);
            open.on_disk = Some(on_disk);
            self.context.toast(message!("shell-reloaded"));
        } else {
            open.workspace.set_saved(false);
            self.context.toast(message!("shell-now-other-kind"));
        }
    }
}
