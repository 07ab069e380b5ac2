//! The system's own dialogs.

use super::{Job, Jobs};
use crate::language::message;
use std::{path::PathBuf, pin::Pin, sync::Arc};
use winit::window::Window;

#[derive(Clone, Debug)]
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
        let FileQuestion { title, filter: (kind, endings), all_files, folder, save_as } = question;
        let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
        if let Some(parent) = &parent {
            dialog = dialog.set_parent(&**parent);
        }
        // zenity fails if the starting folder is gone.
        if let Some(folder) = folder.as_ref().filter(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        // macOS needs the dialog to be started on this thread; it is only awaited on the other.
        let shown: Pin<Box<dyn Future<Output = _> + Send>> = match save_as {
            Some(name) => Box::pin(dialog.add_filter(kind, endings).set_file_name(name).save_file()),
            // A file is known by its content, so every file must be in reach, and macOS has no list of filters to choose from.
            None if cfg!(target_os = "macos") => Box::pin(dialog.pick_file()),
            None => {
                // Linux tells the cases apart.
                let endings =
                    Vec::from_iter(endings.iter().flat_map(|ending| [ending.to_string(), ending.to_uppercase()]));
                Box::pin(dialog.add_filter(kind, &endings).add_filter(all_files, &["*"]).pick_file())
            }
        };
        jobs.once(message!("job-file-dialog"), move |_| pollster::block_on(shown).map(|file| file.path().to_owned()))
    })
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
