//! Why there is no window.

use crate::{
    language::{Language, Message, message, say},
    ui::kit::dialogs,
};
use std::{any::Any, io::IsTerminal};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.words(Language::english()))]
pub enum WindowError {
    NoDisplay,
    OpenGl(eframe::Error),
    Display(eframe::Error),
    Panic { message: Message },
}

fn detail(error: &eframe::Error) -> Message {
    match error {
        // Its own words list every field of what was asked for.
        eframe::Error::NoGlutinConfigs(_, cause) => message!("window-no-pixel-format", cause = cause.to_string()),
        _ => Message::verbatim(error.to_string()),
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
        Self::Panic { message: text.map_or(message!("job-unknown-cause"), Message::verbatim) }
    }

    fn words(&self, language: Language) -> String {
        let detailed = |what: String, detail: Message| format!("{what}\n\n{}", say!(language, "window-detail", detail));
        match self {
            Self::NoDisplay => say!(language, "window-no-display"),
            Self::OpenGl(error) => detailed(say!(language, "window-no-opengl"), detail(error)),
            Self::Display(error) => say!(language, "window-not-on-display", cause = error.to_string()),
            Self::Panic { message } => detailed(say!(language, "window-not-opened"), message.clone()),
        }
    }

    /// For someone who started the app from an icon, and so sees nothing that it prints.
    pub fn show_in_message_box(&self) {
        let printed_in_sight = !cfg!(windows) && std::io::stderr().is_terminal();
        if !matches!(self, Self::NoDisplay) && !printed_in_sight {
            let language = Language::best_of(sys_locale::get_locales());
            dialogs::show_error(&say!(language, "window-cannot-start"), &self.words(language));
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
