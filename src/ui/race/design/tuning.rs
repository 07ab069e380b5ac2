//! The panel for "Tune" and "Surprise me".

use crate::{
    engine::Size,
    games::race::{
        Board, MAX_SIDE,
        surprise::{Mix, surprise},
        tune::{Tuned, tune},
    },
    ui::{
        design::{Edit, Editor},
        kit::{
            Job, fields, theme,
            widgets::{self, button},
        },
    },
};
use egui::Ui;

enum Step {
    Progress(f32),
    Done(Option<Box<Tuned>>),
}

pub struct Tuning {
    /// The size and mix of a new board, for "Surprise me".
    fresh: Option<(Size, Mix)>,
    with_money: bool,
    length: u32,
    in_minutes: bool,
    job: Option<(Job<Step>, f32)>,
    pub result: Option<Tuned>,
    failed: bool,
    /// The design's revision that the job and the result belong to.
    revision: u64,
}

impl Tuning {
    pub fn new(edit: &Edit<'_, impl Editor<Game = Board>>, fresh: bool, with_money: bool) -> Self {
        let size = Size::new(edit.design.columns.max(4), edit.design.rows.max(4));
        let fresh = fresh.then_some((size, if with_money { Mix::Everything } else { Mix::Plain }));
        Self {
            fresh,
            with_money,
            length: 15,
            in_minutes: true,
            job: None,
            result: None,
            failed: false,
            revision: edit.revision,
        }
    }

    /// Tells whether a result has just come.
    pub fn poll(&mut self, revision: u64) -> bool {
        if std::mem::replace(&mut self.revision, revision) != revision {
            (self.job, self.result) = (None, None);
        }
        let Some((job, share)) = &mut self.job else { return false };
        match job.poll() {
            Some(Step::Progress(done)) => *share = done,
            Some(Step::Done(tuned)) => {
                (self.failed, self.result, self.job) = (tuned.is_none(), tuned.map(|tuned| *tuned), None)
            }
            None => {}
        }
        self.job.take_if(|(job, _)| job.end().is_some());
        self.job.is_none()
    }

    /// Tells whether the panel is done with.
    pub fn ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, impl Editor<Game = Board>>) -> bool {
        ui.heading(if self.fresh.is_some() { "Surprise me" } else { "Tune the length" });
        ui.weak(match self.fresh {
            Some(_) => "Fills a new board at random, and tunes it to the length you want.",
            None => "Moves the ends of ladders and snakes as little as it can. Locked ones stay.",
        });
        if self.wishes_ui(ui, edit.design.path.is_none()) {
            (self.job, self.result) = (None, None);
        }
        let rules = &edit.design.rules;
        widgets::note(
            ui,
            format!(
                "For {} players a round takes about {:.0} seconds.",
                rules.players,
                edit.design.minutes_per_round() * 60.0
            ),
        );
        ui.add_space(6.0);
        let go = match (&self.result, self.fresh) {
            (Some(_), _) => button("Try another"),
            (None, Some(_)) => button("Make a board").primary(),
            (None, None) => button("Tune it").primary(),
        };
        let blocked = (self.fresh.is_none() && edit.board.is_none()).then_some("Mend the errors first.");
        if let Some((_, share)) = self.job {
            ui.add(egui::ProgressBar::new(share).desired_height(28.0).corner_radius(5).text("Working…"));
        } else if go.wide().unless(blocked).clicked(ui) {
            self.begin(edit);
        }
        if self.failed {
            ui.colored_label(
                theme::palette(ui).error,
                "No board can be made until the errors in the rules and cities are mended.",
            );
        }
        if let Some(tuned) = &self.result {
            if !tuned.reached {
                ui.colored_label(
                    theme::palette(ui).warning,
                    "That length cannot be reached on this board. This is the nearest.",
                );
            }
            ui.label(if self.fresh.is_some() { tuned.length() } else { tuned.describe() });
        }
        let keep = button("Keep it").primary().unless(self.result.is_none().then_some("There is no result yet."));
        let answer = ui.horizontal(|ui| (keep.clicked(ui), button("Cancel").clicked(ui))).inner;
        if let Some(tuned) = self.result.take_if(|_| answer.0) {
            *edit.design = tuned.design;
            edit.state.selection.clear();
        }
        answer.0 || answer.1
    }

    /// Tells whether anything was changed.
    fn wishes_ui(&mut self, ui: &mut Ui, can_resize: bool) -> bool {
        let mut changed = false;
        if let Some((size, mix)) = &mut self.fresh {
            let mixes = [
                (Mix::Plain, "None"),
                (Mix::Tricks, "Coins and tricks"),
                (Mix::Cities, "Coins and cities"),
                (Mix::Everything, "All 15"),
            ];
            if can_resize {
                changed |= fields::number(ui, "Columns", &mut size.columns, 4..=MAX_SIDE);
                changed |= fields::number(ui, "Rows", &mut size.rows, 4..=MAX_SIDE);
            }
            changed |= self.with_money && fields::choice(ui, "Cards", mix, &mixes);
        }
        changed |= fields::number(ui, "Length", &mut self.length, 1..=1000);
        changed | fields::choice(ui, "Measured in", &mut self.in_minutes, &[(true, "Minutes"), (false, "Rounds")])
    }

    fn begin(&mut self, edit: &Edit<'_, impl Editor<Game = Board>>) {
        let rounds = if self.in_minutes { edit.design.rounds_in(self.length.into()) } else { self.length.into() };
        let (fresh, design, board, seed) =
            (self.fresh, edit.design.clone(), edit.board.cloned(), (edit.context.env.seed)());
        let job = edit.context.jobs.streaming("Tuning", move |send, stop| {
            let progress = |share| send(Step::Progress(share));
            let tuned = match fresh {
                Some((size, mix)) => surprise(&design, size, mix, rounds, seed, stop, progress)
                    .map(|tuned| Tuned { moved: Vec::new(), ..tuned }),
                None => board.map(|board| tune(&board, rounds, seed, stop, progress)),
            };
            send(Step::Done(tuned.map(Box::new)));
        });
        (self.job, self.failed) = (Some((job, 0.0)), false);
    }
}
