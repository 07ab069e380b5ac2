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
        play::Table,
    },
};

#[derive(Default)]
pub struct Cards {
    /// The player has asked for the next stage.
    pub going_on: bool,
    pub scores: Scores,
}

impl Cards {
    pub fn ui(&mut self, surface: &Surface, covered: bool, table: &mut Table<Board>, context: &mut Context) {
        self.scores.dialog_ui(table.view.board.design.stages.len(), context);
        if !table.is_caught_up() || table.is_review() || table.is_working() {
            return;
        }
        let mut offer = |title: &str, text: &str, first: (Command, &str), others: &[(Command, &str)]| {
            widgets::overlay(&surface.response, title, |ui| {
                ui.label(text);
                let others = others.iter().map(|&(command, label)| (command, button(label)));
                if let Some(command) =
                    widgets::answers(ui, [(first.0, button(first.1).primary())].into_iter().chain(others))
                {
                    context.run(command);
                }
            });
        };
        match (table.view.position.phase, table.view.position.cleared_stage()) {
            _ if covered => offer("Paused", "The clock has stopped.", (Command::Pause, "Go on"), &[]),
            (Phase::Stuck, _) => offer(
                "No pair is left",
                &format!(
                    "A shuffle adds {} seconds, and an undo {}. A restart keeps the time spent.",
                    Penalty::Shuffle.seconds(),
                    Penalty::Undo.seconds()
                ),
                (Command::Shuffle, "Shuffle the tiles"),
                &[(Command::Undo, "Take back"), (Command::Restart, "Restart")],
            ),
            (Phase::Lost { timed_out }, _) => offer(
                if timed_out { "Time has run out" } else { "No pair, and no shuffle" },
                "Only this stage begins again. The same deal keeps the time it has taken; a new deal is timed afresh.",
                (Command::Restart, "Try this deal again"),
                &[(Command::Redeal, "Try a new deal")],
            ),
            (_, Some(_)) if !table.view.players[0].is_person() => {
                offer("That is one solution", "Every deal has its own.", (Command::SwitchMode, "Back to Design"), &[])
            }
            (Phase::Won, _) if table.shows_result() => self.scores.result_ui(surface, table, context),
            (Phase::Dealing { .. }, Some(stage)) if !self.going_on => {
                widgets::overlay(&surface.response, &format!("Stage {} is cleared!", stage + 1), |ui| {
                    self.scores.stage_time_ui(ui, table, stage);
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
