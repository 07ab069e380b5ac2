//! The cards that come up over the board when play stops: a pause, a jam, or the end of a stage or of the game.

use super::scores::Scores;
use crate::{
    games::pairs::{Board, Penalty, Phase},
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
        self.scores.dialog_ui(client.view.board.design.stages.len(), context);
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
        let ways_on = live.filter_map(|button| Some((buttons::command(button)?, buttons::plain(button))));
        match (client.view.position.phase, client.view.position.cleared_stage()) {
            _ if covered => {
                offer("Paused", "The clock has stopped.", vec![(Command::Pause, button("Go on").primary())])
            }
            (Phase::Stuck, _) => offer(
                &screen.prompt,
                &format!(
                    "A shuffle adds {} seconds, and an undo {}. A restart keeps the time spent.",
                    Penalty::Shuffle.seconds(),
                    Penalty::Undo.seconds()
                ),
                ways_on.collect(),
            ),
            (Phase::Lost { .. }, _) => offer(
                &screen.prompt,
                "Only this stage begins again. The same deal keeps the time it has taken; a new deal is timed afresh.",
                ways_on.chain([(Command::Redeal, button("Try a new deal"))]).collect(),
            ),
            (_, Some(_)) if !client.view.players[0].is_person() => offer(
                "That is one solution",
                "Every deal has its own.",
                vec![(Command::SwitchMode, button("Back to Design").primary())],
            ),
            (Phase::Won, _) if let Some(result) = screen.result.as_ref().filter(|_| client.shows_result()) => {
                self.scores.result_ui(surface, &result.title, client, context)
            }
            (Phase::Dealing { .. }, Some(stage)) if !self.going_on => {
                widgets::overlay(&surface.response, &format!("Stage {} is cleared!", stage + 1), |ui| {
                    self.scores.stage_time_ui(ui, client, stage);
                    if widgets::only_answer(ui, "Next stage") {
                        self.going_on = true;
                        ui.ctx().request_repaint();
                    }
                })
            }
            _ => {}
        }
    }
}
