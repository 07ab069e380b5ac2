//! The cards that come up over the board when play stops: a pause, a jam, or the end of a stage or of the game.

use super::scores::Scores;
use crate::{
    games::pairs::{Board, Penalty, Phase},
    language::{message, say},
    ui::{
        command::Command,
        context::Context,
        kit::{
            canvas::Surface,
            widgets::{self, button},
        },
        play::{Client, buttons},
    },
};

#[derive(Default)]
pub struct Cards {
    /// The player has asked for the next stage.
    pub going_on: bool,
    pub scores: Scores,
}

impl Cards {
    pub fn ui(&mut self, surface: &Surface, covered: bool, client: &mut Client<Board>, context: &mut Context) {
        let (language, designers) = (client.language(), context.language());
        self.scores.dialog_ui(&client.view.board.design, context);
        if !client.is_caught_up() || client.is_review() || client.is_working() {
            return;
        }
        let mut offer = |title: &str, text: &str, answers: Vec<(Command, widgets::Button<'_>)>| {
            widgets::overlay(&surface.response, title, |ui| {
                ui.label(text);
                if let Some(command) = widgets::answers(ui, answers) {
                    context.run(command);
                }
            });
        };
        let screen = client.screen();
        let live = screen.buttons.iter().filter(|button| button.is_live());
        let ways_on = live.filter_map(|button| Some((buttons::command(button)?, buttons::plain(button, language))));
        match (client.view.position.phase, client.view.position.cleared_stage()) {
            _ if covered => offer(
                &say!(language, "page-paused"),
                &say!(language, "pairs-clock-stopped"),
                vec![(Command::Pause, button(&say!(language, "pairs-go-on")).primary())],
            ),
            (Phase::Stuck, _) => offer(
                &screen.prompt,
                &say!(
                    language,
                    "pairs-stuck-prices",
                    shuffle = Penalty::Shuffle.seconds(),
                    undo = Penalty::Undo.seconds()
                ),
                ways_on.collect(),
            ),
            (Phase::Lost { .. }, _) => offer(
                &screen.prompt,
                &say!(language, "pairs-lost-ways-on"),
                ways_on.chain([(Command::Redeal, button(&say!(language, "pairs-try-new-deal")))]).collect(),
            ),
            (_, Some(_)) if !client.view.players[0].is_person() => offer(
                &say!(designers, "pairs-solution-shown"),
                &say!(designers, "pairs-solution-note"),
                vec![(Command::SwitchMode, button(&say!(designers, "pairs-back-to-design")).primary())],
            ),
            (Phase::Won, _) if let Some(result) = screen.result.as_ref().filter(|_| client.shows_result()) => {
                self.scores.result_ui(surface, &result.title, client, context)
            }
            (Phase::Dealing { .. }, Some(stage)) if !self.going_on => widgets::overlay(
                &surface.response,
                &say!(language, "pairs-cleared", stage = message!("stage", number = stage + 1)),
                |ui| {
                    self.scores.stage_time_ui(ui, client, stage);
                    if widgets::only_answer(ui, &say!(language, "pairs-go-to-next-stage")) {
                        self.going_on = true;
                        ui.ctx().request_repaint();
                    }
                },
            ),
            _ => {}
        }
    }
}
