//! Everything that can be asked of the app. Menus, shortcuts, the search and the shortcut list all come from one table.

use super::kit::{canvas::Canvas, keyboard, speech::Reason};
use crate::{
    games::{Kind, ListGame},
    language::{Language, Message, message},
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
    Language(Language),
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
    /// In no menu: How to play offers it.
    RewriteRules,
    Search,
    Shortcuts,
    About,
    /// By its place among the open game's tools.
    Tool(usize),
}

/// Why a command cannot be used now.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Unavailable {
    /// It belongs to another game or mode, so it is not shown and its key is free.
    Hidden,
    Because(Message),
}

impl Unavailable {
    pub fn message(&self) -> Message {
        match self {
            Self::Hidden => message!("shell-does-not-apply"),
            Self::Because(why) => why.clone(),
        }
    }
}

impl Reason for Unavailable {
    fn into_message(self) -> Message {
        self.message()
    }
}

pub type Availability = Result<(), Unavailable>;

pub fn only_if(holds: bool, otherwise: impl Into<Message>) -> Availability {
    if holds { Ok(()) } else { Err(Unavailable::Because(otherwise.into())) }
}

impl From<crate::engine::Illegal> for Unavailable {
    fn from(illegal: crate::engine::Illegal) -> Self {
        Self::Because(illegal.into())
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub command: Command,
    pub menu: Menu,
    /// Entries of one group stand together.
    pub group: usize,
    /// The label of the submenu that the group is in.
    pub submenu: Option<Message>,
    name: Message,
    pub keys: Vec<KeyboardShortcut>,
}

type Row = (Command, Message, &'static [KeyboardShortcut]);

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

    pub fn label(self) -> Message {
        match self {
            Self::File => message!("menu-file"),
            Self::Edit => message!("menu-edit"),
            Self::Tools => message!("menu-tools"),
            Self::View => message!("menu-view"),
            Self::Game => message!("menu-game"),
            Self::Help => message!("menu-help"),
        }
    }
}

#[rustfmt::skip]
const TABLE: &[(Menu, Option<Message>, &[Row])] = &[
    (Menu::File, Some(message!("menu-new")), &[
        (Command::New(Kind::Race), message!("menu-new-race"), &[]),
        (Command::New(Kind::Pairs), message!("menu-new-pairs"), &[]),
        (Command::New(Kind::Mystery), message!("menu-new-mystery"), &[]),
        (Command::NewFromList, message!("menu-new-game-from-a-list"), &[]),
        (Command::NewFromDrawing, message!("menu-new-race-from-a-drawing"), &[]),
    ]),
    (Menu::File, None, &[
        (Command::Gallery, message!("menu-start-screen"), &[ctrl(Key::N), ctrl(Key::W)]),
        (Command::Open, message!("menu-open"), &[ctrl(Key::O)]),
    ]),
    (Menu::File, None, &[
        (Command::Save, message!("menu-save"), &[ctrl(Key::S)]),
        (Command::SaveAs, message!("menu-save-as"), &[ctrl_shift(Key::S)]),
        (Command::SaveGame, message!("menu-save-this-game"), &[ctrl(Key::S)]),
        (Command::SaveGameAs, message!("menu-save-this-game-as"), &[ctrl_shift(Key::S)]),
    ]),
    (Menu::File, None, &[(Command::Import, message!("menu-import"), &[ctrl(Key::I)]), (Command::ImportList, message!("menu-add-a-list"), &[])]),
    (Menu::File, Some(message!("menu-export")), &[
        (Command::Share, message!("menu-a-copy-to-share"), &[]),
        (Command::Export(Format::Page), message!("menu-web-page"), &[]),
        (Command::Export(Format::Pdf), message!("menu-print-and-play-pdf"), &[ctrl(Key::P)]),
        (Command::Worksheet, message!("menu-worksheet"), &[]),
        (Command::Export(Format::Png), message!("menu-png-picture"), &[]),
        (Command::Export(Format::Svg), message!("menu-svg-picture"), &[]),
        (Command::Export(Format::Grid), message!("menu-grid-file-of-the-original-game"), &[]),
        (Command::Export(Format::Sheet), message!("menu-csv-layout-and-set-up-file"), &[]),
        (Command::Export(Format::List), message!("menu-questions-or-pairs-as-csv"), &[]),
    ]),
    (Menu::File, None, &[(Command::TypedPaths, message!("menu-type-paths"), &[]), (Command::Quit, message!("menu-quit"), &[ctrl(Key::Q)])]),
    (Menu::Edit, None, &[
        (Command::Undo, message!("menu-undo"), &[ctrl(Key::Z)]),
        (Command::Redo, message!("menu-redo"), &[ctrl_shift(Key::Z), ctrl(Key::Y)]),
    ]),
    (Menu::Edit, None, &[
        (Command::Cut, message!("menu-cut"), &[ctrl(Key::X)]),
        (Command::Copy, message!("menu-copy"), &[ctrl(Key::C)]),
        (Command::Paste, message!("menu-paste"), &[ctrl(Key::V)]),
        (Command::Duplicate, message!("menu-duplicate"), &[ctrl(Key::D)]),
        (Command::Delete, message!("menu-delete"), &[key(Key::Delete), key(Key::Backspace)]),
        (Command::SelectAll, message!("menu-select-all"), &[ctrl(Key::A)]),
    ]),
    (Menu::Tools, None, &[
        (Command::Tune, message!("menu-tune-the-length"), &[]),
        (Command::CutLongest, message!("menu-cut-long-games-short"), &[]),
        (Command::TuneChance, message!("menu-tune-the-chance-of-winning"), &[]),
        (Command::MakeFair, message!("menu-make-it-fair"), &[]),
        (Command::Surprise, message!("menu-surprise-me"), &[]),
    ]),
    (Menu::Tools, Some(message!("menu-play-the-list-as")), &[
        (Command::PlayListAs(ListGame::QuizRace), message!("menu-a-quiz-race-of-this-list"), &[]),
        (Command::PlayListAs(ListGame::Pairs), message!("menu-pairs-of-this-list"), &[]),
        (Command::PlayListAs(ListGame::Memory), message!("menu-memory-of-this-list"), &[]),
    ]),
    (Menu::View, None, &[
        (Command::Fit, message!("menu-fit-the-board"), &[key(Key::F)]),
        (Command::ZoomIn, message!("menu-zoom-in"), &[key(Key::Plus), key(Key::Equals)]),
        (Command::ZoomOut, message!("menu-zoom-out"), &[key(Key::Minus)]),
        (Command::FullScreen, message!("menu-full-screen"), &[key(Key::F11)]),
    ]),
    (Menu::View, None, &[
        (Command::Playtest, message!("menu-playtest-panel"), &[key(Key::F6)]),
        (Command::PlaytestBeside, message!("menu-playtest-beside-the-settings"), &[KeyboardShortcut::new(Modifiers::SHIFT, Key::F6)]),
        (Command::HeatMap, message!("menu-heat-map"), &[key(Key::M)]),
        (Command::Weights, message!("menu-each-objects-weight"), &[key(Key::W)]),
    ]),
    (Menu::Tools, None, &[
        (Command::CompareSaved, message!("menu-compare-with-the-last-save"), &[]),
        (Command::CompareFile, message!("menu-compare-with-a-file"), &[]),
    ]),
    (Menu::View, None, &[
        (Command::Theme(Theme::Light), message!("menu-light-theme"), &[]),
        (Command::Theme(Theme::Dark), message!("menu-dark-theme"), &[]),
        (Command::Theme(Theme::System), message!("menu-system-theme"), &[]),
    ]),
    (Menu::Game, None, &[
        (Command::SwitchMode, message!("menu-switch-between-design-and-play"), &[key(Key::F5)]),
        (Command::PlayPage, message!("menu-play-this-stage-unranked"), &[KeyboardShortcut::new(Modifiers::SHIFT, Key::F5)]),
        (Command::WatchPage, message!("menu-watch-a-solution"), &[]),
        (Command::NewGame, message!("menu-new-game"), &[key(Key::F2)]),
        (Command::Seats, message!("menu-choose-players"), &[key(Key::F3)]),
        (Command::Invite, message!("menu-invite-phones"), &[key(Key::F7)]),
        (Command::StopHosting, message!("menu-stop-hosting"), &[]),
        (Command::Results, message!("menu-results"), &[key(Key::F8)]),
    ]),
    (Menu::Game, None, &[
        (Command::Roll, message!("menu-roll"), &[key(Key::R)]),
        (Command::Suggest, message!("menu-suggest"), &[key(Key::S)]),
        (Command::Accuse, message!("menu-accuse"), &[key(Key::A)]),
        (Command::EndTurn, message!("menu-end-turn"), &[key(Key::E)]),
        (Command::Hint, message!("menu-hint"), &[key(Key::H)]),
        (Command::Shuffle, message!("menu-shuffle"), &[key(Key::S)]),
        (Command::Restart, message!("menu-restart-keeping-the-time"), &[ctrl(Key::R)]),
        (Command::Redeal, message!("menu-new-deal-timed-afresh"), &[ctrl_shift(Key::R)]),
        (Command::Leaderboard, message!("menu-leaderboard"), &[key(Key::L)]),
        (Command::Pause, message!("menu-pause"), &[key(Key::P)]),
        (Command::StopGame, message!("menu-stop-early"), &[]),
    ]),
    (Menu::Game, Some(message!("menu-speed")), &[
        (Command::Speed(Speed::Slow), message!("menu-slow-speed"), &[]),
        (Command::Speed(Speed::Normal), message!("menu-normal-speed"), &[]),
        (Command::Speed(Speed::Fast), message!("menu-fast-speed"), &[]),
        (Command::Speed(Speed::Instant), message!("menu-no-animation"), &[]),
    ]),
    (Menu::Game, None, &[(Command::Sound, message!("menu-sound"), &[ctrl_shift(Key::M)]), (Command::TestingTools, message!("menu-testing-tools"), &[])]),
    (Menu::Help, None, &[
        (Command::HowToPlay, message!("menu-how-to-play"), &[key(Key::F1)]),
        (Command::Search, message!("menu-search-commands"), &[ctrl(Key::K)]),
        (Command::Shortcuts, message!("menu-keyboard-and-mouse"), &[key(Key::F4)]),
        (Command::About, message!("menu-about-gridsmith"), &[]),
    ]),
];

/// The open game's tools, given by name and key, and then the table.
pub fn entries(tools: &[(Message, Key)]) -> Vec<Entry> {
    let tool = |(index, (label, letter)): (_, &(Message, Key))| Entry {
        command: Command::Tool(index),
        menu: Menu::Tools,
        group: TABLE.len(),
        submenu: None,
        name: label.clone(),
        keys: vec![key(*letter)],
    };
    let listed = TABLE.iter().enumerate().flat_map(|(group, &(menu, ref submenu, items))| {
        items.iter().map(move |&(command, ref label, keys)| Entry {
            command,
            menu,
            group,
            submenu: submenu.clone(),
            name: label.clone(),
            keys: keys.to_vec(),
        })
    });
    let spoken = |other: Language| Entry {
        command: Command::Language(other),
        menu: Menu::View,
        group: TABLE.len() + 1,
        submenu: Some(message!("menu-language")),
        name: message!("language-name"),
        keys: Vec::new(),
    };
    tools.iter().enumerate().map(tool).chain(listed).chain(Language::all().map(spoken)).collect()
}

impl Command {
    fn row(self) -> Option<&'static Row> {
        TABLE.iter().flat_map(|(_, _, items)| *items).find(|(command, ..)| *command == self)
    }

    pub fn label(self) -> Message {
        self.row().map_or_else(|| Message::verbatim(""), |(_, label, _)| label.clone())
    }

    pub fn key_text(self, ctx: &egui::Context) -> String {
        self.row().and_then(|(.., keys)| keys.first()).map(|key| keyboard::shortcut_text(ctx, key)).unwrap_or_default()
    }

    /// Whether it neither reads nor changes the design, nor takes the panel of a tuning preview.
    pub fn only_changes_the_view(self) -> bool {
        use Command::*;
        matches!(self, Fit | ZoomIn | ZoomOut | FullScreen | HeatMap | Weights | PlaytestBeside | Theme(_) | Tool(_))
            || matches!(self, Language(_) | Speed(_) | Sound | TestingTools | Search | Shortcuts | About)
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
    /// A language is named in itself.
    pub fn label(&self, language: Language) -> String {
        let language = if let Command::Language(itself) = self.command { itself } else { language };
        language.say(&self.name)
    }

    /// Its label, with its submenu's name where that is needed to understand it.
    pub fn full_label(&self, language: Language) -> String {
        let (label, submenu) = (self.label(language), self.submenu.as_ref().map(|name| language.say(name)));
        match submenu.filter(|name| !label.to_lowercase().contains(&name.to_lowercase())) {
            Some(name) => language.say(&message!("labelled", name, text = label)),
            None => label,
        }
    }

    pub fn key_text(&self, ctx: &egui::Context) -> String {
        self.keys.first().map(|key| keyboard::shortcut_text(ctx, key)).unwrap_or_default()
    }

    /// A text field has its own undo and clipboard, and needs the letters.
    pub fn works_while_typing(&self, shortcut: &KeyboardShortcut) -> bool {
        let is_function_key = (Key::F1..=Key::F12).contains(&shortcut.logical_key);
        self.menu != Menu::Edit && (is_function_key || (shortcut.modifiers.command && shortcut.logical_key != Key::W))
    }
}
