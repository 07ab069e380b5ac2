//! Why there is no window.

use crate::ui::kit::dialogs;
use std::{any::Any, io::IsTerminal};

const NEEDS_OPENGL: &str = "Gridsmith needs OpenGL 2.1 or later. Installing the graphics card’s driver usually provides \
                            it; in a virtual machine or a remote desktop, turn on 3D graphics.";
const WITHOUT_WINDOW: &str = "The command line works without a window: see `gridsmith --help`.";

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("There is no display to open a window on. {WITHOUT_WINDOW}")]
    NoDisplay,
    #[error("OpenGL is missing or too old. {NEEDS_OPENGL} {WITHOUT_WINDOW}\n\nDetail: {}", detail(.0))]
    OpenGl(eframe::Error),
    #[error("A window cannot be opened on this display ({0}). {WITHOUT_WINDOW}")]
    Display(eframe::Error),
    #[error("A window cannot be opened. {NEEDS_OPENGL} {WITHOUT_WINDOW}\n\nDetail: {message}")]
    Panic { message: String },
}

fn detail(error: &eframe::Error) -> String {
    match error {
        // Its own words list every field of what was asked for.
        eframe::Error::NoGlutinConfigs(_, cause) => format!("no pixel format ({cause})"),
        _ => error.to_string(),
    }
}

impl From<eframe::Error> for WindowError {
    fn from(error: eframe::Error) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL};
        match error {
            Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => Self::OpenGl(error),
            _ => Self::Display(error),
        }
    }
}

impl WindowError {
    pub(super) fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Self::Panic { message: text.unwrap_or("no cause was given").to_owned() }
    }

    /// For someone who started the app from an icon, and so sees nothing that it prints.
    pub fn show_in_message_box(&self) {
        let printed_in_sight = !cfg!(windows) && std::io::stderr().is_terminal();
        if !matches!(self, Self::NoDisplay) && !printed_in_sight {
            dialogs::show_error("Gridsmith cannot start", &self.to_string());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_opengl_is_named_with_its_cause_and_its_cure() {
        let too_old = eframe::Error::OpenGL("version 1.1".to_owned().into());
        for error in [WindowError::from(too_old), WindowError::of_panic(&"version 1.1")] {
            let text = error.to_string();
            assert!(["version 1.1", "needs OpenGL", "driver"].iter().all(|part| text.contains(part)), "{text}");
        }
    }
}
