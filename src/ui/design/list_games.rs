use crate::{
    games::ListGame,
    language::say,
    ui::{
        command::Command,
        context::Context,
        kit::{icons, speech::Speaks, widgets},
    },
};
use egui::{Ui, vec2};

/// The other uses of a design's list, if it has one.
pub fn list_games_ui(ui: &mut Ui, current: Option<ListGame>, context: &mut Context) {
    let Some(current) = current else { return };
    widgets::section(ui, &say!(ui, "menu-play-the-list-as"));
    let worksheet = |ui: &mut Ui| context.icon_button(ui, Command::Worksheet, icons::ICON_PRINT, Ok(()));
    let names = ListGame::ALL.map(|game| (game, ui.say(&game.name())));
    let games = names.each_ref().map(|(game, name)| (*game, name.as_str()));
    let tabs = |ui: &mut Ui| widgets::tabs(ui, vec2(ui.available_width(), 28.0), current, &games);
    if let Some(game) = widgets::split_row(ui, worksheet, tabs).1.filter(|&game| game != current) {
        context.run(Command::PlayListAs(game));
    }
}
