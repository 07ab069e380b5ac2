//! The panel for "Tune the length", "Cut long games short" and "Surprise me".

use crate::{
    engine::{Size, trials::Trials, words},
    games::race::{
        Board, MAX_SIDE,
        surprise::{Mix, surprise},
        tune::{EFFORT, Longest, Mean, PATIENCE, Tuned, Wish, tune},
    },
    ui::{
        command::Command,
        design::{Edit, Editor},
        kit::{
            Job, fields, keyboard, theme,
            widgets::{self, button},
        },
    },
};
use egui::Ui;
use std::time::Duration;

enum Step {
    Progress(f32),
    Done(Option<Box<Tuned>>),
}

pub struct Tuning {
    /// The size and mix of a new board, for "Surprise me".
    fresh: Option<(Size, Mix)>,
    with_money: bool,
    has_own_cards: bool,
    /// With none, the usual length stays as it is.
    length: Option<u32>,
    in_minutes: bool,
    longest: Option<Longest>,
    job: Option<(Job<Step>, f32)>,
    pub result: Option<Tuned>,
    failed: bool,
    /// The design's revision that the job and the result belong to.
    revision: u64,
}

impl Tuning {
    pub fn new(edit: &Edit<'_, impl Editor<Game = Board>>, command: Command, with_money: bool) -> Self {
        let size = Size::new(edit.design.columns.max(4), edit.design.rows.max(4));
        let has_own_cards = edit.design.cards.iter().any(|at| at.card.own().is_some());
        let mix = match () {
            () if has_own_cards => Mix::Same,
            () if with_money => Mix::Everything,
            () => Mix::Plain,
        };
        let only_cuts = command == Command::CutLongest;
        Self {
            fresh: (command == Command::Surprise).then_some((size, mix)),
            with_money,
            has_own_cards,
            length: (!only_cuts).then_some(15),
            in_minutes: true,
            longest: only_cuts.then_some(Longest::TimesUsual(2.0)),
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
        let (heading, help) = match (self.fresh, self.length) {
            (Some(_), _) => ("Surprise me", "Fills a new board at random, and tunes it to the length you want."),
            (None, Some(_)) => ("Tune the length", "Moves as few ladders and snakes as it can. Locked ones stay."),
            (None, None) => (
                "Cut long games short",
                "Moves as few ladders and snakes as it can, and keeps the usual length. Locked ones stay.",
            ),
        };
        ui.heading(heading);
        ui.weak(help);
        if self.wishes_ui(ui, edit.design.path.is_none()) {
            (self.job, self.result) = (None, None);
        }
        if self.length.is_some() && self.in_minutes {
            let players = words::count(edit.design.rules.players, "player");
            widgets::note(ui, format!("Minutes are counted as in the playtest, for {players}."));
        }
        ui.add_space(6.0);
        let go = match (&self.result, self.fresh) {
            (Some(_), _) => button("Try another"),
            (None, Some(_)) => button("Make a board").primary(),
            (None, None) => button("Tune it").primary(),
        };
        let blocked = (self.fresh.is_none() && edit.board.is_none()).then_some("Mend the errors first.");
        if let Some((_, share)) = self.job {
            ui.add(egui::ProgressBar::new(share).desired_height(28.0).corner_radius(5).text("Working…"));
        } else {
            let go = go.wide().unless(blocked).show(ui);
            if self.result.is_none() {
                keyboard::offer_focus(&go);
            }
            if go.clicked() {
                go.surrender_focus();
                self.begin(edit);
            }
        }
        if self.failed {
            ui.colored_label(
                theme::palette(ui).error,
                "No board can be made until the errors in the rules and cities are mended.",
            );
        }
        if let Some(tuned) = &self.result {
            if let Some(apology) = tuned.apology() {
                ui.colored_label(theme::palette(ui).warning, apology);
            }
            ui.label(if self.fresh.is_some() { tuned.length() } else { tuned.describe() });
        }
        let keep = button("Keep it").primary().unless(self.result.is_none().then_some("There is no result yet."));
        let answer = ui.horizontal(|ui| (keep.clicked_as_next(ui), button("Cancel").clicked(ui))).inner;
        if let Some(tuned) = self.result.take_if(|_| answer.0) {
            *edit.design = tuned.design;
            edit.state.selection.clear();
        }
        keyboard::leaves_panel(ui, false) || answer.0 || answer.1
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
                (Mix::Same, "The same as now"),
            ];
            let is_offered = |&(mix, _): &(Mix, &str)| match mix {
                Mix::Plain => true,
                Mix::Same => self.has_own_cards,
                _ => self.with_money,
            };
            let mixes: Vec<_> = mixes.into_iter().filter(is_offered).collect();
            if can_resize {
                changed |= fields::number(ui, "Columns", &mut size.columns, 4..=MAX_SIDE);
                changed |= fields::number(ui, "Rows", &mut size.rows, 4..=MAX_SIDE);
            }
            changed |= mixes.len() > 1 && fields::choice(ui, "Cards", mix, &mixes);
        }
        if let Some(length) = &mut self.length {
            changed |= fields::number(ui, "Length", length, 1..=1000);
            changed |= fields::choice(ui, "Measured in", &mut self.in_minutes, &[(true, "Minutes"), (false, "Rounds")]);
        }
        let limits = [
            (None, "Any length"),
            (Some(Longest::TimesUsual(2.5)), "2.5 times the usual"),
            (Some(Longest::TimesUsual(2.0)), "Twice the usual"),
            (Some(Longest::TimesUsual(1.5)), "1.5 times the usual"),
        ];
        changed |=
            fields::choice(ui, "Longest games", &mut self.longest, &limits[usize::from(self.length.is_none())..]);
        if self.longest.is_some() {
            widgets::note(ui, "Of 100 games, 99 are to end within that.");
        }
        changed
    }

    fn begin(&mut self, edit: &Edit<'_, impl Editor<Game = Board>>) {
        let mean = if self.in_minutes { Mean::Minutes } else { Mean::Rounds };
        let wish = Wish { mean: self.length.map(|length| mean(length.into())), longest: self.longest };
        let (fresh, design, board) = (self.fresh, edit.design.clone(), edit.board.cloned());
        let (seed, effort) = ((edit.context.env.seed)(), edit.context.env.effort(EFFORT));
        let patience = if edit.context.env.has_time_limits { PATIENCE } else { Duration::MAX };
        let job = edit.context.jobs.streaming("Tuning", move |send, stop| {
            let progress = |share| send(Step::Progress(share));
            let tuned = stop.or_after(patience, |stop| {
                let trials = &mut Trials::new(seed, effort, stop, &progress);
                match fresh {
                    Some((size, mix)) => surprise(&design, size, mix, wish, trials),
                    None => board.map(|board| tune(&board, wish, trials)),
                }
            });
            send(Step::Done(tuned.map(Box::new)));
        });
        (self.job, self.failed) = (Some((job, 0.0)), false);
    }
}
