//! An open design of any game, as the shell sees it.

use crate::{
    engine::{Illegal, Photo, RuleSection},
    games::{AnyDesign, Kind, ListGame},
    host::LessonOrder,
    language::Message,
    store::{game_file::SavedGame, text::Fingerprint},
    ui::{
        command::{Availability, Command},
        context::Context,
        play::HelpCard,
    },
};
use egui::{Key, Ui};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Design,
    Play,
}

/// The file that a game was opened from or last saved in, and what that held then.
#[derive(Clone)]
pub struct GameFile {
    pub path: PathBuf,
    pub on_disk: Option<Fingerprint>,
}

pub trait Workspace {
    // For the frame, the menus and the keyboard.
    fn ui(&mut self, ui: &mut Ui, context: &mut Context);
    fn mode(&self) -> Mode;
    fn tools(&self) -> Vec<(Message, Key)>;
    fn can(&self, command: Command) -> Availability;
    fn is_on(&self, command: Command) -> bool;
    fn run(&mut self, command: Command, context: &mut Context);
    fn paste(&mut self, text: &str, context: &mut Context);
    fn how_to_play(&self) -> (Vec<RuleSection>, Vec<HelpCard>);

    #[cfg(test)]
    fn screen_from_board(&self) -> Option<egui::emath::TSTransform>;

    // For opening, saving and exporting.
    fn kind(&self) -> Kind;
    fn title(&self) -> &str;
    fn page(&self) -> usize;
    fn design(&self) -> AnyDesign;
    /// Of questions or of two-sided pairs.
    fn has_list(&self) -> bool {
        ListGame::of(&self.design()).is_some()
    }
    /// Replaces the design as one undo step, unless it is of another game.
    fn replace(&mut self, design: AnyDesign, context: &Context) -> bool;
    /// Sets the open design against the one in this file, unless that is of another game.
    fn compare_with(&mut self, design: AnyDesign, file: String) -> bool;
    fn receive_photo(&mut self, photo: Photo);

    /// Whether pictures can be dropped on what it shows.
    fn takes_pictures(&self) -> bool;

    fn receive_dropped(&mut self, photos: Vec<Photo>, context: &mut Context);
    /// Makes a preview that is on the screen the design, as one undo step.
    fn keep_preview(&mut self, context: &mut Context);
    /// A number that changes with the design, while it has unsaved changes.
    fn unsaved_stamp(&self) -> Option<u64>;
    fn set_saved(&mut self, saved: bool);

    // For saved games and their recovery copies.
    fn game(&self) -> Option<SavedGame>;
    fn game_file(&self) -> Option<&GameFile>;
    fn set_game_file(&mut self, file: GameFile);
    /// A number that changes with the unfinished games, while there are any.
    fn unfinished_stamp(&self) -> Option<u64>;
    /// Leaves out those that are in their files as they stand.
    fn unfinished_games(&self) -> Vec<SavedGame>;
    fn is_hosted(&self) -> bool;
    /// Whether people have joined a game that is being hosted.
    fn has_guests(&self) -> bool;

    // For results.
    /// Brings those of the hosted games up to date in the data folder, and gives their ids.
    fn file_results(&self) -> Vec<u64>;
    /// Does nothing unless a game is hosted.
    fn order_lesson(&mut self, order: LessonOrder) -> Result<(), Illegal>;
}
