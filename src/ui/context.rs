//! What the editors and play views can reach of the app around them.

use super::{
    command::{Availability, Command},
    kit::{
        Icon, Jobs, Spawn,
        dialogs::Dialogs,
        sound::{Effect, Speaker},
        widgets::{Button, button},
    },
};
use crate::{
    engine::Size,
    games::Kind,
    host::Network,
    language::{Language, LanguageTag, Message},
    store::settings::Settings,
};
use std::{collections::BTreeSet, path::PathBuf};

/// The outside world. It is handed to the app, so that tests can hand it their own.
pub struct Env {
    /// The app's, until another is chosen.
    pub system_language: Language,
    pub data_folder: PathBuf,
    pub dialogs: Dialogs,
    pub speaker: Speaker,
    /// Today's date, for leaderboards.
    pub today: fn() -> String,
    /// The date and the time, for results.
    pub now: fn() -> String,
    /// The seed of each new game.
    pub seed: fn() -> u64,
    pub spawn: Spawn,
    /// The most games that the live playtest plays.
    pub playtest_limit: u64,
    /// Whether the clock may end a search. In tests it may not, so that a slow machine gives the same result.
    pub has_time_limits: bool,
    pub network: Network,
}

impl Env {
    /// The effort that a search may take, which is held down with the playtest.
    pub fn effort(&self, usual: u64) -> u64 {
        usual.min(self.playtest_limit.saturating_mul(1000))
    }
}

/// Something for the shell to do once the frame is drawn.
pub enum Request {
    Run(Command),
    /// A short message that fades.
    Toast(Message),
    /// A message that waits to be read.
    Alert(Message),
    /// Ask for a picture file, have it cropped, and hand it to the editor scaled down.
    Photo(PhotoSize),
    /// Show how pasted text reads as a list, and then add it to the open design.
    ImportList(String),
    /// Ask where to save these, as a CSV.
    SaveRows(Rows),
}

#[derive(Clone)]
pub struct Rows {
    /// What the file is named after, unless that is the open design.
    pub title: Option<String>,
    /// Follows that in the file's name.
    pub name: Message,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy)]
pub enum PhotoSize {
    /// For a tile, a pawn or a card, of which a design may have many. It is square.
    Piece,
    /// Shown whole, in any shape.
    Illustration,
    Background,
    /// It fills so many cells.
    Floor(Size),
    /// It fills one cell, perhaps of a poster.
    Cell,
    Sticker,
}

impl PhotoSize {
    /// Along the longer side.
    pub fn pixels(self) -> u32 {
        match self {
            Self::Piece => 256,
            Self::Illustration => 800,
            Self::Cell => 1000,
            Self::Background | Self::Sticker => 1400,
            Self::Floor(cells) => (cells.columns.max(cells.rows) as u32 * 150).clamp(600, 1400),
        }
    }

    /// Thirty on cells or as stickers fit in a design's file.
    pub fn bytes(self) -> usize {
        if matches!(self, Self::Cell | Self::Sticker) { 360_000 } else { usize::MAX }
    }

    /// Width over height, unless the designer may choose.
    pub fn aspect(self) -> Option<f32> {
        match self {
            Self::Piece | Self::Cell => Some(1.0),
            Self::Illustration | Self::Background | Self::Sticker => None,
            Self::Floor(cells) => Some(cells.columns.max(1) as f32 / cells.rows.max(1) as f32),
        }
    }
}

pub struct Context {
    pub egui: egui::Context,
    pub env: Env,
    pub jobs: Jobs,
    pub settings: Settings,
    pub requests: Vec<Request>,
    /// The games for which Play has asked who is playing, since the app was started.
    pub seated: BTreeSet<Kind>,
}

impl Context {
    pub fn language(&self) -> Language {
        self.settings.language.as_ref().map_or(self.env.system_language, LanguageTag::spoken)
    }

    pub fn run(&mut self, command: Command) {
        self.requests.push(Request::Run(command));
    }

    pub fn toast(&mut self, message: impl Into<Message>) {
        self.requests.push(Request::Toast(message.into()));
    }

    pub fn alert(&mut self, message: impl Into<Message>) {
        self.requests.push(Request::Alert(message.into()));
    }

    pub fn sound(&self, effect: Effect) {
        if self.settings.sound {
            (self.env.speaker)(effect);
        }
    }

    /// A button for a command, with its label and key from the table; `style` finishes its look.
    pub fn button(
        &mut self,
        ui: &mut egui::Ui,
        command: Command,
        available: Availability,
        style: impl for<'a> FnOnce(Button<'a>) -> Button<'a>,
    ) {
        let label = self.language().say(&command.label());
        if style(button(&label).key(command.key_text(ui.ctx())).unless(available.err())).clicked(ui) {
            self.run(command);
        }
    }

    pub fn icon_button(&mut self, ui: &mut egui::Ui, command: Command, icon: Icon, available: Availability) {
        self.button(ui, command, available, |button| button.icon_only(icon));
    }
}
