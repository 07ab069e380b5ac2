//! Everything that can be asked of the app. Menus, shortcuts, the search and the shortcut list all come from one table.

use super::kit::canvas::Canvas;
use crate::{
    games::{Kind, ListGame},
    store::{
        export::Format,
        settings::{Speed, Theme},
    },
};
use egui::{Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Gallery,
    New(Kind),
    NewFromList,
    NewFromDrawing,
    Open,
    Save,
    SaveAs,
    SaveGame,
    SaveGameAs,
    Import,
    /// Choose a file of questions or word pairs, to add to the open design.
    ImportList,
    PlayListAs(ListGame),
    Share,
    Export(Format),
    Worksheet,
    TypedPaths,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Tune,
    CutLongest,
    TuneChance,
    MakeFair,
    Surprise,
    Fit,
    ZoomIn,
    ZoomOut,
    Playtest,
    PlaytestBeside,
    HeatMap,
    Weights,
    CompareSaved,
    CompareFile,
    Theme(Theme),
    FullScreen,
    SwitchMode,
    PlayPage,
    WatchPage,
    NewGame,
    Seats,
    Invite,
    StopHosting,
    Results,
    Roll,
    Suggest,
    Accuse,
    EndTurn,
    Hint,
    Shuffle,
    Restart,
    Redeal,
    Leaderboard,
    Pause,
    StopGame,
    Speed(Speed),
    Sound,
    TestingTools,
    HowToPlay,
    Search,
    Shortcuts,
    About,
    /// By its place among the open game's tools.
    Tool(usize),
}

/// Why a command cannot be used now.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    /// It belongs to another game or mode, so it is not shown and its key is free.
    #[error("That does not apply here.")]
    Hidden,
    #[error("{0}")]
    Because(String),
}

pub type Availability = Result<(), Unavailable>;

pub fn only_if(holds: bool, otherwise: &str) -> Availability {
    if holds { Ok(()) } else { Err(Unavailable::Because(otherwise.to_owned())) }
}

impl From<crate::engine::Illegal> for Unavailable {
    fn from(illegal: crate::engine::Illegal) -> Self {
        Self::Because(illegal.to_string())
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub command: Command,
    pub menu: Menu,
    /// Entries of one group stand together.
    pub group: usize,
    /// The label of the submenu that the group is in.
    pub submenu: Option<&'static str>,
    pub label: &'static str,
    pub keys: Vec<KeyboardShortcut>,
}

type Row = (Command, &'static str, &'static [KeyboardShortcut]);

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// Ctrl, or Cmd on macOS.
const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Tools,
    View,
    Game,
    Help,
}

impl Menu {
    pub const ALL: [Self; 6] = [Self::File, Self::Edit, Self::Tools, Self::View, Self::Game, Self::Help];

    pub fn label(self) -> &'static str {
        ["File", "Edit", "Tools", "View", "Game", "Help"][self as usize]
    }
}

#[rustfmt::skip]
const TABLE: &[(Menu, Option<&str>, &[Row])] = &[
    (Menu::File, Some("New"), &[
        (Command::New(Kind::Race), "New race", &[]),
        (Command::New(Kind::Pairs), "New pairs", &[]),
        (Command::New(Kind::Mystery), "New mystery", &[]),
        (Command::NewFromList, "New game from a list…", &[]),
        (Command::NewFromDrawing, "New race from a drawing…", &[]),
    ]),
    (Menu::File, None, &[
        (Command::Gallery, "Start screen", &[ctrl(Key::N), ctrl(Key::W)]),
        (Command::Open, "Open…", &[ctrl(Key::O)]),
    ]),
    (Menu::File, None, &[
        (Command::Save, "Save", &[ctrl(Key::S)]),
        (Command::SaveAs, "Save as…", &[ctrl_shift(Key::S)]),
        (Command::SaveGame, "Save this game", &[ctrl(Key::S)]),
        (Command::SaveGameAs, "Save this game as…", &[ctrl_shift(Key::S)]),
    ]),
    (Menu::File, None, &[(Command::Import, "Import…", &[ctrl(Key::I)]), (Command::ImportList, "Add a list from a file…", &[])]),
    (Menu::File, Some("Export"), &[
        (Command::Share, "A copy to share…", &[]),
        (Command::Export(Format::Page), "Web page…", &[]),
        (Command::Export(Format::Pdf), "Print-and-play PDF…", &[ctrl(Key::P)]),
        (Command::Worksheet, "Worksheet…", &[]),
        (Command::Export(Format::Png), "PNG picture…", &[]),
        (Command::Export(Format::Svg), "SVG picture…", &[]),
        (Command::Export(Format::Grid), "Grid file of the original game…", &[]),
        (Command::Export(Format::Sheet), "CSV layout and set-up file…", &[]),
        (Command::Export(Format::List), "Questions or pairs as CSV…", &[]),
    ]),
    (Menu::File, None, &[(Command::TypedPaths, "Type paths", &[]), (Command::Quit, "Quit", &[ctrl(Key::Q)])]),
    (Menu::Edit, None, &[
        (Command::Undo, "Undo", &[ctrl(Key::Z)]),
        (Command::Redo, "Redo", &[ctrl_shift(Key::Z), ctrl(Key::Y)]),
    ]),
    (Menu::Edit, None, &[
        (Command::Cut, "Cut", &[ctrl(Key::X)]),
        (Command::Copy, "Copy", &[ctrl(Key::C)]),
        (Command::Paste, "Paste", &[ctrl(Key::V)]),
        (Command::Duplicate, "Duplicate", &[ctrl(Key::D)]),
        (Command::Delete, "Delete", &[key(Key::Delete), key(Key::Backspace)]),
        (Command::SelectAll, "Select all", &[ctrl(Key::A)]),
    ]),
    (Menu::Tools, None, &[
        (Command::Tune, "Tune the length…", &[]),
        (Command::CutLongest, "Cut long games short…", &[]),
        (Command::TuneChance, "Tune the chance of winning…", &[]),
        (Command::MakeFair, "Make it fair", &[]),
        (Command::Surprise, "Surprise me…", &[]),
    ]),
    (Menu::Tools, Some("Play the list as"), &[
        (Command::PlayListAs(ListGame::QuizRace), "A quiz race of this list", &[]),
        (Command::PlayListAs(ListGame::Pairs), "Pairs of this list", &[]),
        (Command::PlayListAs(ListGame::Memory), "Memory of this list", &[]),
    ]),
    (Menu::View, None, &[
        (Command::Fit, "Fit the board", &[key(Key::F)]),
        (Command::ZoomIn, "Zoom in", &[key(Key::Plus), key(Key::Equals)]),
        (Command::ZoomOut, "Zoom out", &[key(Key::Minus)]),
        (Command::FullScreen, "Full screen", &[key(Key::F11)]),
    ]),
    (Menu::View, None, &[
        (Command::Playtest, "Playtest panel", &[key(Key::F6)]),
        (Command::PlaytestBeside, "Playtest beside the settings", &[KeyboardShortcut::new(Modifiers::SHIFT, Key::F6)]),
        (Command::HeatMap, "Heat map", &[key(Key::M)]),
        (Command::Weights, "Each object’s weight", &[key(Key::W)]),
    ]),
    (Menu::Tools, None, &[
        (Command::CompareSaved, "Compare with the last save", &[]),
        (Command::CompareFile, "Compare with a file…", &[]),
    ]),
    (Menu::View, None, &[
        (Command::Theme(Theme::Light), "Light theme", &[]),
        (Command::Theme(Theme::Dark), "Dark theme", &[]),
        (Command::Theme(Theme::System), "System theme", &[]),
    ]),
    (Menu::Game, None, &[
        (Command::SwitchMode, "Switch between Design and Play", &[key(Key::F5)]),
        (Command::PlayPage, "Play this stage, unranked", &[KeyboardShortcut::new(Modifiers::SHIFT, Key::F5)]),
        (Command::WatchPage, "Watch a solution", &[]),
        (Command::NewGame, "New game", &[key(Key::F2)]),
        (Command::Seats, "Choose players…", &[key(Key::F3)]),
        (Command::Invite, "Invite phones…", &[key(Key::F7)]),
        (Command::StopHosting, "Stop hosting", &[]),
        (Command::Results, "Results…", &[key(Key::F8)]),
    ]),
    (Menu::Game, None, &[
        (Command::Roll, "Roll", &[key(Key::R)]),
        (Command::Suggest, "Suggest…", &[key(Key::S)]),
        (Command::Accuse, "Accuse…", &[key(Key::A)]),
        (Command::EndTurn, "End turn", &[key(Key::E)]),
        (Command::Hint, "Hint", &[key(Key::H)]),
        (Command::Shuffle, "Shuffle", &[key(Key::S)]),
        (Command::Restart, "Restart, keeping the time", &[ctrl(Key::R)]),
        (Command::Redeal, "New deal, timed afresh", &[ctrl_shift(Key::R)]),
        (Command::Leaderboard, "Leaderboard", &[key(Key::L)]),
        (Command::Pause, "Pause", &[key(Key::P)]),
        (Command::StopGame, "Stop early…", &[]),
    ]),
    (Menu::Game, Some("Speed"), &[
        (Command::Speed(Speed::Slow), "Slow speed", &[]),
        (Command::Speed(Speed::Normal), "Normal speed", &[]),
        (Command::Speed(Speed::Fast), "Fast speed", &[]),
        (Command::Speed(Speed::Instant), "No animation", &[]),
    ]),
    (Menu::Game, None, &[(Command::Sound, "Sound", &[ctrl_shift(Key::M)]), (Command::TestingTools, "Testing tools", &[])]),
    (Menu::Help, None, &[
        (Command::HowToPlay, "How to play", &[key(Key::F1)]),
        (Command::Search, "Search commands…", &[ctrl(Key::K)]),
        (Command::Shortcuts, "Keyboard and mouse", &[key(Key::F4)]),
        (Command::About, "About Gridsmith", &[]),
    ]),
];

/// The open game's tools, given by name and key, and then the table.
pub fn entries(tools: &[(&'static str, Key)]) -> Vec<Entry> {
    let tool = |(index, &(label, letter))| Entry {
        command: Command::Tool(index),
        menu: Menu::Tools,
        group: TABLE.len(),
        submenu: None,
        label,
        keys: vec![key(letter)],
    };
    let listed = TABLE.iter().enumerate().flat_map(|(group, &(menu, submenu, items))| {
        items.iter().map(move |&(command, label, keys)| Entry {
            command,
            menu,
            group,
            submenu,
            label,
            keys: keys.to_vec(),
        })
    });
    tools.iter().enumerate().map(tool).chain(listed).collect()
}

impl Command {
    fn row(self) -> Option<&'static Row> {
        TABLE.iter().flat_map(|(_, _, items)| *items).find(|(command, ..)| *command == self)
    }

    pub fn label(self) -> &'static str {
        self.row().map_or("", |(_, label, _)| label)
    }

    pub fn key_text(self, ctx: &egui::Context) -> String {
        self.row().and_then(|(.., keys)| keys.first()).map(|key| ctx.format_shortcut(key)).unwrap_or_default()
    }

    /// Whether it neither reads nor changes the design, nor takes the panel of a tuning preview.
    pub fn only_changes_the_view(self) -> bool {
        use Command::*;
        matches!(self, Fit | ZoomIn | ZoomOut | FullScreen | HeatMap | Weights | PlaytestBeside | Theme(_) | Tool(_))
            || matches!(self, Speed(_) | Sound | TestingTools | Search | Shortcuts | About)
    }

    /// Carries out `Fit`, `ZoomIn` or `ZoomOut`.
    pub fn steer(self, canvas: &mut Canvas) {
        match self {
            Self::ZoomIn => canvas.zoom(1.25),
            Self::ZoomOut => canvas.zoom(0.8),
            _ => canvas.fit(),
        }
    }
}

impl Entry {
    /// Its label, with its submenu's name where that is needed to understand it.
    pub fn full_label(&self) -> String {
        let needed = self.submenu.filter(|name| !self.label.to_lowercase().contains(&name.to_lowercase()));
        needed.map_or_else(|| self.label.to_owned(), |name| format!("{name}: {}", self.label))
    }

    /// A text field has its own undo and clipboard, and needs the letters.
    pub fn works_while_typing(&self, shortcut: &KeyboardShortcut) -> bool {
        let is_function_key = (Key::F1..=Key::F12).contains(&shortcut.logical_key);
        self.menu != Menu::Edit && (is_function_key || (shortcut.modifiers.command && shortcut.logical_key != Key::W))
    }
}
