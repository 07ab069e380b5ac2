//! Never losing work: recovery copies, and noticing when the open file changes on disk.

use super::{
    App, Open,
    keeper::{News, Order},
    prompts::Prompt,
};
use crate::{
    games::AnyDesign,
    store::{
        import::{self, Opened},
        recovery::{Copy, Draft, Leftover, Shelf},
        text::{self, Fingerprint},
    },
};
use std::time::{Duration, Instant};

/// The least time between two copies. The first change after a pause is copied at once.
const COPY_EVERY: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Safety {
    /// For the design and the game: the stamp of what is kept, and when that was sent.
    kept: [(Option<u64>, Option<Instant>); 2],
    failure_told: bool,
}

impl Open {
    fn stamp(&self, shelf: Shelf) -> Option<u64> {
        if shelf == Shelf::Draft { self.workspace.unsaved_stamp() } else { self.workspace.unfinished_stamp() }
    }

    fn copy(&self, shelf: Shelf) -> Option<Copy> {
        self.stamp(shelf)?;
        match shelf {
            Shelf::Draft => Some(Copy::Draft(Draft::new(self.workspace.design(), self.path.as_deref()))),
            Shelf::Game => self.workspace.unfinished_game().map(Copy::Game),
        }
    }
}

impl App {
    pub(super) fn keep_safe(&mut self) {
        for news in self.keeper.news() {
            match news {
                News::Leftovers(leftovers) => self.start.leftovers = leftovers,
                News::FileChanged => self.file_changed(),
                News::Failed(error) if !std::mem::replace(&mut self.safety.failure_told, true) => {
                    self.tell(
                        "Gridsmith cannot keep its own files",
                        [error.to_string(), "Unsaved work may not survive a crash, so save often.".into()],
                    );
                }
                News::Failed(_) => {}
            }
        }
        let Some(open) = &self.open else { return };
        for (shelf, (kept, sent)) in [Shelf::Draft, Shelf::Game].into_iter().zip(&mut self.safety.kept) {
            let stamp = open.stamp(shelf);
            match sent.and_then(|sent| COPY_EVERY.checked_sub(sent.elapsed())).filter(|_| stamp.is_some()) {
                _ if stamp == *kept => {}
                Some(wait) => self.context.egui.request_repaint_after(wait),
                None => {
                    self.keeper.send(open.copy(shelf).map_or(Order::Clear(shelf), Order::Keep));
                    (*kept, *sent) = (stamp, Some(Instant::now()));
                }
            }
        }
    }

    /// Closes the open design, whose unsaved changes have been saved or given up. An unfinished game is left to be offered again.
    pub(super) fn replace_open(&mut self, next: Option<Open>) {
        if let Some(closed) = std::mem::replace(&mut self.open, next) {
            self.keeper.send(Order::Clear(Shelf::Draft));
            self.keeper.send(closed.copy(Shelf::Game).map_or(Order::Clear(Shelf::Game), Order::Keep));
            self.keeper.send(Order::LetGo);
        }
        self.safety.kept = Default::default();
        self.context.egui.request_repaint();
    }

    pub(super) fn restore(&mut self, Leftover { file, written, copy }: Leftover) {
        let Ok(copy) = copy else { return };
        match &copy {
            Copy::Draft(draft) => {
                self.show_design(draft.design.clone(), false, None, false);
                if let Some(path) = &draft.path {
                    // A file written since the copy holds someone else's change, which Save must ask about.
                    let untouched = std::fs::metadata(path)
                        .and_then(|file| file.modified())
                        .is_ok_and(|modified| modified <= written);
                    self.attach(
                        path,
                        text::read_bytes(path).ok().filter(|_| untouched).map(|bytes| Fingerprint::of(&bytes)),
                    );
                }
            }
            Copy::Game(game) => {
                if let Err(cause) = self.show_game(game, None) {
                    return self.tell("The game cannot be resumed", [format!("{}: {cause}.", file.display())]);
                }
            }
        }
        self.keeper.send(Order::Adopt(copy, file));
    }

    fn file_changed(&mut self) {
        let Some((open, path)) = self.open.as_mut().and_then(|open| open.path.clone().map(|path| (open, path))) else {
            return;
        };
        match import::open(&path, None) {
            Ok(Opened::Design(_, on_disk)) if Some(on_disk) == open.on_disk => {}
            Ok(Opened::Design(design, on_disk)) if !open.is_modified() => self.reload(design, on_disk),
            Ok(Opened::Design(design, on_disk)) => {
                self.prompts.retain(|prompt| !matches!(prompt, Prompt::ChangedOnDisk(..)));
                self.prompts.push_back(Prompt::ChangedOnDisk(design, on_disk));
            }
            // Another program may be half way through writing it. Until it reads again, ours is the only good copy.
            _ if open.is_modified() => {}
            _ => self
                .context
                .toast(format!("{} is gone or can no longer be read. The design here is as it was.", path.display())),
        }
    }

    pub(super) fn reload(&mut self, design: AnyDesign, on_disk: Fingerprint) {
        let Some(open) = &mut self.open else { return };
        if open.workspace.replace(design, &self.context) {
            open.workspace.set_saved(true);
            open.on_disk = Some(on_disk);
            self.context.toast("The file changed on disk, and was reloaded. Undo brings back the version before.");
        } else {
            open.workspace.set_saved(false);
            self.context.toast("The file now holds another kind of game. The design here is as it was, and unsaved.");
        }
    }
}
