//! Decides which commands apply, and carries them out.

use super::{
    App,
    dialogs::{export_dialog::ExportDialog, print::dialog::PrintDialog},
    intent::{Intent, ListUse, Purpose},
    prompt::Prompt,
};
use crate::{
    formats::lists::{self, ListKind},
    games::AnyDesign,
    language::message,
    store::{
        export::{Format, Options},
        results::homework,
    },
    ui::{
        command::{self, Availability, Command, Entry, Unavailable},
        workspace::Mode,
    },
};
use egui::{Event, Key, KeyboardShortcut, Modifiers, ViewportCommand};

impl App {
    pub(in crate::ui) fn entries(&self) -> Vec<Entry> {
        command::entries(&self.open.as_ref().map(|open| open.workspace.tools()).unwrap_or_default())
    }

    pub(in crate::ui) fn can(&self, command: Command) -> Availability {
        use Command::*;
        let shown_if = |holds: bool| holds.then_some(()).ok_or(Unavailable::Hidden);
        match (command, self.open.as_ref().map(|open| &open.workspace)) {
            (
                New(_) | NewFromList | NewFromDrawing | Open | Import | TypedPaths | Quit | Search | Shortcuts | About,
                _,
            ) => Ok(()),
            (Theme(_) | Language(_) | FullScreen | Speed(_) | Sound | TestingTools | Results, _)
            | (Gallery | HowToPlay | Share, Some(_)) => Ok(()),
            // Ctrl+S saves what is on the screen.
            (Save | SaveAs, Some(open)) => shown_if(open.mode() == Mode::Design),
            (SaveGame | SaveGameAs, Some(open)) => shown_if(open.mode() == Mode::Play),
            (ImportList, Some(open)) => {
                shown_if(open.mode() == Mode::Design && ListKind::held_by(open.kind()).is_some())
            }
            (PlayListAs(_), Some(open)) => shown_if(open.mode() == Mode::Design && open.has_list()),
            (Worksheet, Some(open)) => shown_if(open.has_list()),
            (Export(format), Some(open)) => shown_if(format.holds(open.kind())),
            (_, Some(open)) => open.can(command),
            (_, None) => Err(Unavailable::Hidden),
        }
    }

    /// Whether a menu shows a tick beside it.
    pub(super) fn is_on(&self, command: Command) -> bool {
        let settings = &self.context.settings;
        match command {
            Command::Theme(theme) => settings.theme == theme,
            Command::Language(language) => self.context.language() == language,
            Command::Speed(speed) => settings.speed == speed,
            Command::Sound => settings.sound,
            Command::TypedPaths => settings.typed_paths,
            Command::TestingTools => settings.testing_tools,
            Command::FullScreen => self.context.egui.input(|input| input.viewport().fullscreen == Some(true)),
            _ => self.open.as_ref().is_some_and(|open| open.workspace.is_on(command)),
        }
    }

    pub(in crate::ui) fn run(&mut self, command: Command) {
        match self.can(command) {
            Ok(()) => {}
            Err(Unavailable::Hidden) => return,
            Err(why) => return self.context.toast(why.message()),
        }
        if !command.only_changes_the_view() {
            self.keep_preview();
        }
        let settings = &mut self.context.settings;
        match command {
            Command::Gallery => self.attempt(Intent::Gallery),
            Command::New(kind) => self.attempt(Intent::Begin {
                design: AnyDesign::new(kind).made_for(self.context.language()).into(),
                play: false,
            }),
            Command::Open => self.attempt(Intent::Choose(Box::new(Purpose::Open))),
            Command::Import => self.attempt(Intent::Choose(Box::new(Purpose::Import))),
            Command::NewFromList => self.ask_for_list(String::new()),
            Command::NewFromDrawing => self.attempt(Intent::Choose(Box::new(Purpose::Drawing))),
            Command::ImportList => self.ask_for_file(Purpose::List(ListUse::Add)),
            Command::CompareFile => self.ask_for_file(Purpose::Compare),
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_for_file(Purpose::SaveDesign { then: None }),
            Command::SaveGame => self.save_game(),
            Command::SaveGameAs => self.ask_for_file(Purpose::SaveGame),
            Command::Export(format) => self.begin_export(format),
            Command::Share => self.prompts.push_back(Prompt::Share),
            Command::Worksheet => self.begin_printing(true),
            Command::PlayListAs(game) => self.play_list_as(game),
            Command::Quit => self.attempt(Intent::Quit),
            Command::Theme(theme) => settings.theme = theme,
            Command::Language(language) => settings.language = Some(language.into()),
            Command::Speed(speed) => settings.speed = speed,
            Command::Sound => settings.sound ^= true,
            Command::TypedPaths => settings.typed_paths ^= true,
            Command::TestingTools => settings.testing_tools ^= true,
            Command::FullScreen => {
                self.context.egui.send_viewport_cmd(ViewportCommand::Fullscreen(!self.is_on(command)))
            }
            Command::HowToPlay => {
                self.prompts.extend(self.open.as_ref().map(|open| Prompt::HowToPlay(open.workspace.how_to_play())))
            }
            Command::Results => self.show_results(),
            Command::Search => self.prompts.push_back(Prompt::Search(Default::default())),
            Command::Shortcuts => self.prompts.push_back(Prompt::Shortcuts),
            Command::About => self.prompts.push_back(Prompt::About),
            _ => {
                if let Some(open) = &mut self.open {
                    open.workspace.run(command, &mut self.context);
                }
            }
        }
    }

    pub(super) fn begin_export(&mut self, format: Format) {
        let Some(open) = &self.open else { return };
        let options = Options { page: open.workspace.page(), ..Options::default() };
        match format {
            Format::List if lists::rows_of(&open.workspace.design()).is_none() => {
                self.context.toast(message!("shell-no-list"))
            }
            Format::Pdf => self.begin_printing(false),
            Format::Design => self.ask_for_file(Purpose::Export(format, options)),
            _ => self.prompts.push_back(Prompt::Export(ExportDialog::new(&open.workspace.design(), format, options))),
        }
    }

    fn begin_printing(&mut self, is_worksheet: bool) {
        let Some(open) = &self.open else { return };
        let mut setup = self.print_setup.with_one_of_each();
        setup.is_worksheet = is_worksheet;
        self.prompts.push_back(Prompt::Print(PrintDialog::new(open.workspace.design(), setup).into()));
    }

    fn command_for(&self, key: Key, mut held: Modifiers, typing: bool) -> Option<Command> {
        // Shift counts, or Ctrl+Shift+Z would undo; but some layouts need it to type + or =.
        held.shift &= !matches!(key, Key::Plus | Key::Equals);
        let is_pressed = |keys: &&KeyboardShortcut| keys.logical_key == key && held.matches_exact(keys.modifiers);
        let fits =
            |entry: &&Entry| entry.keys.iter().filter(is_pressed).any(|keys| !typing || entry.works_while_typing(keys));
        let entries = self.entries();
        let mut commands = entries.iter().filter(fits).map(|entry| entry.command);
        commands.find(|&command| self.can(command) != Err(Unavailable::Hidden))
    }

    pub(super) fn read_shortcuts(&mut self, ctx: &egui::Context) {
        let typing = ctx.text_edit_focused();
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Cut if !typing => self.run(Command::Cut),
                Event::Copy if !typing => self.run(Command::Copy),
                Event::Paste(text) if !typing && homework::is_in(&text) => self.take_pasted_homework(&text),
                Event::Paste(text) if !typing => match &mut self.open {
                    Some(open) => open.workspace.paste(&text, &mut self.context),
                    None => self.ask_for_list(text),
                },
                Event::Key { key: Key::Escape, pressed: true, .. }
                    if self.is_projecting() && !egui::Popup::is_any_open(ctx) =>
                {
                    self.run(Command::FullScreen);
                }
                Event::Key { key, pressed: true, modifiers, .. } => {
                    if let Some(command) = self.command_for(key, modifiers, typing) {
                        ctx.input_mut(|input| input.consume_key(modifiers, key));
                        // A number being typed takes effect when it loses the focus, so the command waits for the frame's end.
                        if typing {
                            ctx.memory_mut(|memory| memory.stop_text_input());
                        }
                        self.context.run(command);
                    }
                }
                _ => {}
            }
        }
    }
}
