//! The start screen's list of unsaved work and unfinished games.

use super::{App, prompt::Prompt};
use crate::{
    engine::words,
    games::AnyDesign,
    store::recovery::{Leftover, RecoveryCopy},
    ui::kit::{
        theme,
        widgets::{self, button},
    },
};
use egui::{ScrollArea, Ui};

/// Half a row shows below three, so that a longer list is seen to scroll.
const LIST_HEIGHT: f32 = 200.0;

fn is_game(leftover: &Leftover) -> bool {
    matches!(leftover.copy, Ok(RecoveryCopy::Game(_)))
}

impl App {
    pub(super) fn leftovers_ui(&mut self, ui: &mut Ui) {
        let (games, work): (Vec<_>, Vec<_>) = self.leftovers.iter().partition(|leftover| is_game(leftover));
        if games.len() > 2 {
            let what = format!("{} unfinished games", games.len());
            let heading = if work.is_empty() { what.clone() } else { format!("Unsaved work, and {what}") };
            if widgets::split_row(ui, |ui| button("Discard all games…").clicked(ui), |ui| ui.heading(heading)).0 {
                let files = games.iter().map(|game| game.file.clone()).collect();
                self.prompts.push_back(Prompt::Discard { what, files });
            }
        }
        let mut restored = None;
        ScrollArea::vertical().id_salt("leftovers").max_height(LIST_HEIGHT).show(ui, |ui| {
            for leftover in work.into_iter().chain(games) {
                let buttons = |ui: &mut Ui| {
                    if button("Discard…").clicked(ui) {
                        let (what, files) = (describe(leftover), vec![leftover.file.clone()]);
                        self.prompts.push_back(Prompt::Discard { what, files });
                    }
                    let verb = if is_game(leftover) { "Resume" } else { "Recover" };
                    if leftover.copy.is_ok() && button(verb).primary().clicked(ui) {
                        restored = Some(leftover.clone());
                    }
                };
                let name = |ui: &mut Ui| widgets::one_line(ui, describe(leftover));
                theme::card(ui).show(ui, |ui| widgets::split_row(ui, buttons, name));
            }
        });
        if let Some(leftover) = restored {
            self.restore(leftover);
        }
        ui.add_space(8.0);
    }
}

pub fn describe(leftover: &Leftover) -> String {
    let name = |design: &AnyDesign| match design.title().trim() {
        "" => format!("an untitled {} design", design.kind().name().to_lowercase()),
        title => format!("“{}”", words::shorten(title, 40)),
    };
    let when = jiff::Zoned::try_from(leftover.written)
        .map(|time| time.strftime(", from %-d %B at %H:%M").to_string())
        .unwrap_or_default();
    match &leftover.copy {
        Ok(RecoveryCopy::Draft(draft)) => format!("Unsaved work on {}{when}", name(&draft.design)),
        Ok(RecoveryCopy::Game(game)) => format!("An unfinished game of {}{when}", name(&game.design)),
        Err(error) => format!("A damaged recovery copy{when}: {}", error.cause),
    }
}
