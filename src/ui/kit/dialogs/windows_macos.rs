//! Dialogs on Windows and macOS.

use super::{
    ending::{self, Ending},
    question::{FileAnswer, FileQuestion},
};
use crate::ui::kit::{Job, Jobs};
use std::{pin::Pin, sync::Arc};
use winit::window::Window;

const MACOS: bool = cfg!(target_os = "macos");

pub fn choose_file(jobs: &Jobs, question: FileQuestion, parent: Arc<Window>) -> Job<FileAnswer> {
    let mut dialog = rfd::AsyncFileDialog::new().set_parent(&*parent).set_title(&question.title);
    for filter in question.filters(!MACOS) {
        dialog = dialog.add_filter(filter.name, &filter.endings);
    }
    if let Some(folder) = &question.folder {
        dialog = dialog.set_directory(folder);
    }
    // macOS needs the dialog to be started on this thread; it is only awaited on the other.
    let shown: Pin<Box<dyn Future<Output = _> + Send>> = match &question.save_as {
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
        None => Box::pin(dialog.pick_file()),
    };
    jobs.once("The file dialog", move |_| {
        let wait = || match pollster::block_on(shown) {
            Some(file) => Ending::Clear(FileAnswer::Chosen(file.path().to_owned())),
            None if MACOS => Ending::Clear(FileAnswer::Cancelled),
            // rfd reports Windows' errors as it does Cancel.
            None => Ending::Unclear,
        };
        ending::watch(|| !MACOS && parent.has_focus(), wait)
    })
}

pub fn show_error(title: &str, text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(title).set_description(text);
    if MACOS {
        dialog.show();
    } else {
        // On this thread, what is left of a window that failed to open can keep the box from ever showing.
        std::thread::spawn(|| dialog.show()).join().ok();
    }
}
