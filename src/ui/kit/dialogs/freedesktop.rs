//! Dialogs on Linux and its like: the desktop portal's, or else zenity's.

pub use super::zenity::show_error;

use super::{
    ending, portal,
    question::{FileAnswer, FileQuestion},
    zenity,
};
use crate::ui::kit::{Job, Jobs};
use std::sync::Arc;
use winit::window::Window;

pub fn choose_file(jobs: &Jobs, question: FileQuestion, parent: Arc<Window>) -> Job<FileAnswer> {
    jobs.once("The file dialog", move |stop| {
        let has_focus = || parent.has_focus();
        match ending::watch(has_focus, || portal::choose_file(&question, &parent)) {
            FileAnswer::Unavailable if !stop.requested() => {
                ending::watch(has_focus, || zenity::choose_file(&question, stop))
            }
            answer => answer,
        }
    })
}
