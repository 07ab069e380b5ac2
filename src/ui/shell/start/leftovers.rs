//! The start screen's list of unsaved work and unfinished games.

use crate::{
    engine::words,
    games::AnyDesign,
    language::{Language, Message, message, say},
    store::recovery::{Leftover, RecoveryCopy},
    ui::{
        kit::{
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
        shell::{App, prompt::Prompt},
    },
};
use egui::{ScrollArea, Ui};

/// Half a row shows below three, so that a longer list is seen to scroll.
const LIST_HEIGHT: f32 = 200.0;

fn is_game(leftover: &Leftover) -> bool {
    matches!(leftover.copy, Ok(RecoveryCopy::Game(_)))
}

impl App {
    pub fn leftovers_ui(&mut self, ui: &mut Ui) {
        let (games, work): (Vec<_>, Vec<_>) = self.leftovers.iter().partition(|leftover| is_game(leftover));
        if games.len() > 2 {
            let what = message!("leftover-games", count = games.len());
            let heading =
                if work.is_empty() { ui.say(&what) } else { say!(ui, "leftover-work-and-games", count = games.len()) };
            let discard = |ui: &mut Ui| button(&say!(ui, "leftover-discard-all")).clicked(ui);
            if widgets::split_row(ui, discard, |ui| ui.heading(heading)).0 {
                let files = games.iter().map(|game| game.file.clone()).collect();
                self.prompts.push_back(Prompt::Discard { what, files });
            }
        }
        let mut restored = None;
        ScrollArea::vertical().id_salt("leftovers").max_height(LIST_HEIGHT).show(ui, |ui| {
            for leftover in work.into_iter().chain(games) {
                let buttons = |ui: &mut Ui| {
                    if button(&say!(ui, "leftover-discard")).clicked(ui) {
                        let (what, files) = (describe(leftover, ui.language()), vec![leftover.file.clone()]);
                        self.prompts.push_back(Prompt::Discard { what, files });
                    }
                    let verb =
                        if is_game(leftover) { say!(ui, "leftover-resume") } else { say!(ui, "leftover-recover") };
                    if leftover.copy.is_ok() && button(&verb).primary().clicked(ui) {
                        restored = Some(leftover.clone());
                    }
                };
                let name = |ui: &mut Ui| widgets::one_line(ui, ui.say(&describe(leftover, ui.language())));
                theme::card(ui).show(ui, |ui| widgets::split_row(ui, buttons, name));
            }
        });
        if let Some(leftover) = restored {
            self.restore(leftover);
        }
        ui.add_space(8.0);
    }
}

pub fn describe(leftover: &Leftover, language: Language) -> Message {
    let name = |design: &AnyDesign| match design.title().trim() {
        "" => message!("leftover-untitled", kind = design.kind().key()),
        title => message!("quoted", text = words::shorten(title, 40)),
    };
    let when = language.day_and_time(jiff::Zoned::try_from(leftover.written).unwrap_or_default().datetime());
    match &leftover.copy {
        Ok(RecoveryCopy::Draft(draft)) => message!("leftover-draft", name = name(&draft.design), when),
        Ok(RecoveryCopy::Game(game)) => message!("leftover-game", name = name(&game.design), when),
        Err(error) => message!("leftover-damaged", when, cause = error.cause.clone()),
    }
}
