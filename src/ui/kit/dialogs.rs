//! The system's file dialogs.

use super::{Job, Jobs};
use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

#[derive(Clone, Debug)]
pub struct FileQuestion {
    pub title: String,
    /// What the files are called, and their endings.
    pub filter: (&'static str, Vec<&'static str>),
    pub folder: Option<PathBuf>,
    /// The name to suggest. With one, the dialog is for saving.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug)]
pub enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    Unavailable,
}

pub trait Dialogs {
    fn ask(&self, jobs: &Jobs, question: &FileQuestion) -> Job<FileAnswer>;
}

pub struct NativeDialogs;

impl Dialogs for NativeDialogs {
    fn ask(&self, jobs: &Jobs, question: &FileQuestion) -> Job<FileAnswer> {
        // rfd reports a missing dialog as it does Cancel, but sooner than a person could press that.
        const TOO_SOON: Duration = Duration::from_millis(350);
        let mut dialog =
            rfd::AsyncFileDialog::new().set_title(&question.title).add_filter(question.filter.0, &question.filter.1);
        // zenity fails if the starting folder is gone.
        if let Some(folder) = question.folder.as_ref().filter(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        let opened = Instant::now();
        // macOS needs the dialog to be started on this thread; it is only awaited on the other.
        let shown: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match &question.save_as {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.add_filter("All files", &["*"]).pick_file()),
        };
        jobs.once("The file dialog", move |_| match pollster::block_on(shown) {
            Some(file) => FileAnswer::Chosen(file.path().to_owned()),
            None if opened.elapsed() < TOO_SOON => FileAnswer::Unavailable,
            None => FileAnswer::Cancelled,
        })
    }
}
