//! Asks for a file with this system's dialog.

use super::{FileAnswer, FileQuestion, system};
use crate::ui::kit::{Job, Jobs};
use std::sync::Arc;
use winit::window::Window;

pub trait Dialogs {
    fn ask(&self, jobs: &Jobs, question: &FileQuestion) -> Job<FileAnswer>;
}

#[derive(Default)]
pub struct NativeDialogs {
    /// The window that they belong to. With none, there are no dialogs.
    pub parent: Option<Arc<Window>>,
}

impl Dialogs for NativeDialogs {
    fn ask(&self, jobs: &Jobs, question: &FileQuestion) -> Job<FileAnswer> {
        let Some(parent) = self.parent.clone() else {
            return jobs.once("The file dialog", |_| FileAnswer::Unavailable);
        };
        let mut question = question.clone();
        // zenity fails if the starting folder is gone.
        question.folder.take_if(|folder| !folder.is_dir());
        system::choose_file(jobs, question, parent)
    }
}
