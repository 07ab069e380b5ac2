//! The system's own dialogs.

use super::{Job, Jobs};
use crate::language::message;
use deunicode::deunicode;
use std::{
    path::PathBuf,
    pin::Pin,
    sync::Arc,
    time::{Duration, Instant},
};
use winit::window::Window;

const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq)]
pub struct FileQuestion {
    pub title: String,
    /// What the files are called, and their endings.
    pub filter: (String, Vec<&'static str>),
    /// What the filter that hides nothing is called.
    pub all_files: String,
    pub folder: Option<PathBuf>,
    /// The name to suggest. With one, the dialog is for saving.
    pub save_as: Option<String>,
}

/// Shows a file dialog. One that failed gives no path, just as one that was cancelled.
pub type Dialogs = Box<dyn Fn(&Jobs, &FileQuestion) -> Job<Option<PathBuf>>>;

/// The system's own, which belong to the `parent` window.
pub fn native(parent: Option<Arc<Window>>) -> Dialogs {
    Box::new(move |jobs, question| {
        // macOS needs the dialog to be started on this thread; it is only awaited on the other.
        let (began, shown) = (Instant::now(), show(question, parent.as_deref()));
        let (plain, parent) = (question.in_ascii(), parent.clone());
        jobs.once(message!("job-file-dialog"), move |_| {
            // Where the system's locale is not installed, zenity ends at once on any word that is not ASCII.
            let may_have_failed = || cfg!(target_os = "linux") && began.elapsed() < TOO_QUICK_FOR_A_PERSON;
            let again = || pollster::block_on(show(&plain.filter(|_| may_have_failed())?, parent.as_deref()));
            pollster::block_on(shown).or_else(again).map(|file| file.path().to_owned())
        })
    })
}

impl FileQuestion {
    /// `None` if it is so already.
    fn in_ascii(&self) -> Option<Self> {
        let plain = Self {
            title: deunicode(&self.title),
            filter: (deunicode(&self.filter.0), self.filter.1.clone()),
            all_files: deunicode(&self.all_files),
            folder: self.folder.clone().filter(|folder| folder.as_os_str().is_ascii()),
            save_as: self.save_as.as_deref().map(|name| deunicode(name).replace('/', "-")),
        };
        (plain != *self).then_some(plain)
    }
}

fn show(
    question: &FileQuestion,
    parent: Option<&Window>,
) -> Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> {
    let FileQuestion { title, filter: (kind, endings), all_files, folder, save_as } = question;
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
    if let Some(parent) = parent {
        dialog = dialog.set_parent(parent);
    }
    // zenity fails if the starting folder is gone.
    if let Some(folder) = folder.as_ref().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    match save_as {
        Some(name) => Box::pin(dialog.add_filter(kind, endings).set_file_name(name).save_file()),
        // A file is known by its content, so every file must be in reach, and macOS has no list of filters to choose from.
        None if cfg!(target_os = "macos") => Box::pin(dialog.pick_file()),
        None => {
            // Linux tells the cases apart.
            let endings = Vec::from_iter(endings.iter().flat_map(|ending| [ending.to_string(), ending.to_uppercase()]));
            Box::pin(dialog.add_filter(kind, &endings).add_filter(all_files, &["*"]).pick_file())
        }
    }
}

pub fn show_error(title: &str, text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(title).set_description(text);
    if cfg!(target_os = "macos") {
        dialog.show();
    } else {
        // On this thread, what is left of a window that failed to open can keep the box from ever showing.
        std::thread::spawn(|| dialog.show()).join().ok();
    }
}
