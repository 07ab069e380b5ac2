//! A thread for the disk work that nobody waits for: recovery copies, settings, and watching the open file.

use crate::store::{
    FileError,
    recovery::{self, Leftover, RecoveryCopy, RecoveryFolder, RecoveryKind},
    settings::Settings,
};
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread::JoinHandle,
    time::{Duration, SystemTime},
};

const WATCH_EVERY: Duration = Duration::from_millis(700);

/// Carried out in order.
pub enum DiskTask {
    /// In place of all of that kind.
    Keep(RecoveryKind, Vec<RecoveryCopy>),
    /// Keeps a leftover's contents as our own, and only then deletes it.
    Adopt(Box<RecoveryCopy>, PathBuf),
    Discard(PathBuf),
    /// Leaves whatever is kept now for the start screen to offer, and stops watching.
    LetGo,
    /// With its stamp as of the task, so that a change while the task waits is not missed.
    Watch(PathBuf, Stamp),
    Settings(Settings),
}

pub enum DiskEvent {
    Leftovers(Vec<Leftover>),
    FileChanged,
    Failed(FileError),
}

pub struct DiskWorker {
    tasks: Option<Sender<DiskTask>>,
    events: Receiver<DiskEvent>,
    thread: Option<JoinHandle<()>>,
}

impl DiskWorker {
    pub fn new(ctx: &egui::Context, folder: PathBuf) -> Self {
        let ((tasks, inbox), (outbox, events), ctx) = (channel(), channel(), ctx.clone());
        let tell = move |event| {
            if outbox.send(event).is_ok() {
                ctx.request_repaint();
            }
        };
        Self { tasks: Some(tasks), events, thread: Some(std::thread::spawn(move || serve(&folder, &inbox, tell))) }
    }

    pub fn send(&self, task: DiskTask) {
        // The thread ends only when `tasks` is dropped.
        self.tasks.as_ref().and_then(|tasks| tasks.send(task).ok());
    }

    pub fn events(&self) -> Vec<DiskEvent> {
        self.events.try_iter().collect()
    }
}

impl Drop for DiskWorker {
    /// Waits for the last copies to reach the disk.
    fn drop(&mut self) {
        self.tasks = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}

type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    std::fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

fn serve(folder: &Path, tasks: &Receiver<DiskTask>, tell: impl Fn(DiskEvent)) {
    let (mut own_folder, mut watched) = (RecoveryFolder::new(folder), None);
    let list = || tell(DiskEvent::Leftovers(recovery::leftovers(folder)));
    list();
    loop {
        let outcome = match tasks.recv_timeout(WATCH_EVERY) {
            Ok(DiskTask::Keep(kind, copies)) => own_folder.keep(kind, &copies),
            Ok(DiskTask::Adopt(copy, file)) => {
                own_folder.keep(copy.kind(), &[*copy]).and_then(|()| recovery::discard(&file)).inspect(|()| list())
            }
            Ok(DiskTask::Discard(file)) => recovery::discard(&file).inspect(|()| list()),
            Ok(DiskTask::Settings(settings)) => settings.save(folder),
            Ok(DiskTask::LetGo) => {
                (own_folder, watched) = (RecoveryFolder::new(folder), None);
                list();
                Ok(())
            }
            Ok(DiskTask::Watch(path, seen)) => {
                watched = Some((seen, path));
                Ok(())
            }
            Err(RecvTimeoutError::Timeout) => Ok(()),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        outcome.unwrap_or_else(|error| tell(DiskEvent::Failed(error)));
        if let Some((seen, path)) = &mut watched
            && std::mem::replace(seen, stamp(path)) != *seen
        {
            tell(DiskEvent::FileChanged);
        }
    }
}
