//! A screen's buttons, with their icons and keys.

use super::Client;
use crate::{
    host::Hosted,
    language::{Language, say},
    screen::{Button, Role},
    ui::{
        command::Command,
        context::Context,
        kit::{Icon, icons, keyboard, widgets},
    },
};
use egui::{Response, Ui};

/// Those that only press a button. Undo and Restart apply without one too.
pub const COMMANDS: [Command; 6] =
    [Command::Roll, Command::Suggest, Command::Accuse, Command::EndTurn, Command::Hint, Command::Shuffle];

fn command_and_icon(role: Role) -> (Option<Command>, Option<Icon>) {
    match role {
        Role::Roll => (Some(Command::Roll), Some(icons::ICON_CASINO)),
        Role::Draw => (Some(Command::Roll), Some(icons::ICON_STYLE)),
        Role::Suggest => (Some(Command::Suggest), Some(icons::ICON_SEARCH)),
        Role::Accuse => (Some(Command::Accuse), Some(icons::ICON_GAVEL)),
        Role::EndTurn => (Some(Command::EndTurn), None),
        Role::Door => (None, Some(icons::ICON_DOOR_OPEN)),
        Role::Passage => (None, Some(icons::ICON_STAIRS)),
        Role::Hint => (Some(Command::Hint), Some(icons::ICON_LIGHTBULB)),
        Role::Shuffle => (Some(Command::Shuffle), Some(icons::ICON_SHUFFLE)),
        Role::Undo => (Some(Command::Undo), Some(icons::ICON_UNDO)),
        Role::Restart => (Some(Command::Restart), Some(icons::ICON_REPLAY)),
    }
}

/// The one whose key and menu item press it.
pub fn command(button: &Button) -> Option<Command> {
    command_and_icon(button.role?).0
}

pub fn press<G: Hosted>(button: &Button, client: &mut Client<G>, context: &mut Context) {
    match command(button) {
        Some(command) => context.run(command),
        None => client.send(&button.sends, context),
    }
}

/// With only its words, for a dialog or a menu.
pub fn plain(button: &Button, language: Language) -> widgets::Button<'_> {
    let plain = widgets::button(&button.label).unless(button.refusal.as_ref().map(|why| language.say(&why.0)));
    if button.primary { plain.primary() } else { plain }
}

/// As wide as the panel.
pub fn show(ui: &mut Ui, button: &Button, language: Language) -> Response {
    let Some((command, icon)) = button.role.map(command_and_icon) else {
        let note = button.note.as_deref();
        let response = match &button.art {
            Some(art) => {
                widgets::art_row(ui, &button.label, note.unwrap_or_default(), false, |picture, _| (art.draw)(picture))
            }
            None => plain(button, language).wrapped().show(ui),
        };
        // These answer a question of the moment, so Enter gives the first.
        keyboard::offer_focus(&response);
        if let Some(note) = note.filter(|_| button.art.is_none()) {
            widgets::note(ui, note);
        }
        return response;
    };
    let with_note = |text: &String| say!(language, "labelled", name = &button.label, text);
    let label = button.note.as_ref().map_or_else(|| button.label.clone(), with_note);
    let button = Button { label, ..button.clone() };
    let shown = plain(&button, language).key(command.map(|command| command.key_text(ui.ctx())).unwrap_or_default());
    icon.into_iter().fold(shown, widgets::Button::icon).wrapped().show(ui)
}

/// In rows of so many.
pub fn ui<'a, G: Hosted>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = &'a Button>,
    columns: usize,
    client: &mut Client<G>,
    context: &mut Context,
) {
    for row in Vec::from_iter(buttons).chunks(columns) {
        ui.columns(columns, |columns| {
            for (ui, button) in columns.iter_mut().zip(row) {
                if ui.vertical(|ui| show(ui, button, client.language())).inner.clicked() {
                    press(button, client, context);
                }
            }
        });
    }
}
