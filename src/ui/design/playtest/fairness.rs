//! The panel for "Make it fair", which sets to work as soon as it opens.

use crate::{
    engine::{
        fairness::{EFFORT, Evened, Fair, Verdict},
        trials::Trials,
    },
    language::{Message, message, say},
    ui::{
        command::{Availability, Command, only_if},
        design::{DesignOf, Edit, Editor},
        kit::{
            Job, keyboard,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
    },
};
use egui::Ui;

enum Step<D> {
    Progress(f32),
    Done(Box<Evened<D>>),
}

pub struct Fairness<E: Editor> {
    job: Job<Step<DesignOf<E>>>,
    share_done: f32,
    /// The design that the job or its answer is about.
    design: DesignOf<E>,
    answer: Option<Answer>,
}

struct Answer {
    verdict: Verdict,
    changed: bool,
    sentences: Vec<Message>,
}

impl<E: Editor<Game: Fair>> Fairness<E> {
    pub fn can(players: Option<usize>) -> Availability {
        only_if(players.is_some(), message!("tuning-mend-first"))?;
        only_if(players > Some(1), message!("fair-one-player"))
    }

    pub fn begin(edit: &Edit<'_, E>) -> Option<Self> {
        let (board, effort) = (edit.board?.clone(), edit.context.env.effort(EFFORT));
        // The same seed as the command line's, so that a second click changes nothing.
        let job = edit.context.jobs.streaming(message!("fair-job"), move |send, stop| {
            let progress = |share| send(Step::Progress(share));
            send(Step::Done(Box::new(board.make_fair(&mut Trials::new(0, effort, stop, &progress)))));
        });
        Some(Self { job, share_done: 0.0, design: edit.design.clone(), answer: None })
    }

    /// Shows the panel that is in the slot, and tells whether there was one. Any other edit closes it.
    pub fn ui(slot: &mut Option<Self>, ui: &mut Ui, edit: &mut Edit<'_, E>) -> bool {
        if slot.take_if(|panel| panel.design != *edit.design).is_some_and(|panel| panel.answer.is_none()) {
            edit.context.toast(message!("fair-stopped"));
        }
        let Some(panel) = slot else { return false };
        panel.poll(edit);
        ui.heading(say!(ui, "menu-make-it-fair"));
        let is_done = match &panel.answer {
            Some(answer) => answer.ui(ui, edit),
            None => {
                ui.weak(say!(ui, "fair-help"));
                ui.add_space(6.0);
                ui.add(
                    egui::ProgressBar::new(panel.share_done)
                        .desired_height(28.0)
                        .corner_radius(5)
                        .text(say!(ui, "app-working")),
                );
                button(&say!(ui, "app-cancel")).clicked(ui) || panel.job.end().is_some()
            }
        };
        slot.take_if(|_| keyboard::leaves_panel(ui, false) || is_done);
        true
    }

    fn poll(&mut self, edit: &mut Edit<'_, E>) {
        match self.job.poll() {
            Some(Step::Progress(share)) => self.share_done = share,
            Some(Step::Done(evened)) => {
                let Evened { design, verdict, sentences } = *evened;
                self.answer = Some(Answer { verdict, changed: design != self.design, sentences });
                (*edit.design, self.design) = (design.clone(), design);
            }
            None => {}
        }
    }
}

impl Answer {
    /// Tells whether it is done with.
    fn ui(&self, ui: &mut Ui, edit: &mut Edit<'_, impl Editor>) -> bool {
        let palette = theme::palette(ui);
        let colour = if self.verdict == Verdict::Even { palette.good } else { palette.warning };
        let mut is_done = false;
        widgets::scrolled(ui, "verdict", |ui| {
            ui.label(widgets::strong(ui.say(&self.verdict.sentence()), 13.5).color(colour));
            for sentence in &self.sentences {
                ui.add_space(2.0);
                ui.label(ui.say(sentence));
            }
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                is_done = button(&say!(ui, "app-done")).primary().clicked_as_next(ui);
                if self.changed && button(&say!(ui, "fair-take-back")).clicked(ui) {
                    edit.context.run(Command::Undo);
                }
            });
        });
        is_done
    }
}
