//! The panel for "Tune the length", "Cut long games short", "Tune the chance of winning" and "Surprise me".

use crate::{
    engine::{Size, trials::Trials, words},
    games::race::{
        Board, Design, Jump, MAX_SIDE, Stakes, chance,
        surprise::{Mix, surprise},
        tune::{self, EFFORT, Longest, Mean, PATIENCE, Tuned, Wish},
    },
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        design::{Edit, Editor, Fairness},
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
    Done(Option<Box<Proposal>>),
}

/// A result, which is shown on the board until it is kept or given up.
pub struct Proposal {
    pub design: Design,
    pub moved: Vec<Jump>,
    apology: Option<String>,
    description: String,
}

impl Proposal {
    fn told_by(describe: fn(&Tuned) -> String) -> impl Fn(Tuned) -> Self {
        move |tuned| Self {
            apology: tuned.apology(),
            description: describe(&tuned),
            design: tuned.design,
            moved: tuned.moved,
        }
    }
}

impl From<chance::Aimed> for Proposal {
    fn from(aimed: chance::Aimed) -> Self {
        Self { apology: aimed.apology(), description: aimed.describe(), design: aimed.design, moved: Vec::new() }
    }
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
    /// The games in 100 that are to be won, if that is the aim and no length is.
    chance: Option<u32>,
    job: Option<(Job<Step>, f32)>,
    pub result: Option<Proposal>,
    failed: bool,
    /// The design's revision that the job and the result belong to.
    revision: u64,
}

impl Tuning {
    /// Of its own commands, and of "Make it fair".
    pub fn can<E: Editor<Game = Board>>(command: Command, board: Option<&Board>) -> Availability {
        let unless = |obstacle: Option<&'static str>| obstacle.map_or(Ok(()), |why| only_if(false, why));
        match (command, board.map(|board| &board.design)) {
            (Command::MakeFair, Some(design)) if design.rules.together => {
                unless(Some("Everyone wins or loses together, so every seat has the same chance."))
            }
            (Command::MakeFair, _) => Fairness::<E>::can(board.map(Board::seats)),
            (Command::Surprise, design) => {
                only_if(design.is_none_or(|it| it.rules.pawns > 0), "A game without pawns has no track to fill.")
            }
            (Command::Tune | Command::CutLongest, None) => unless(Some("Mend the errors first.")),
            (Command::Tune | Command::CutLongest, Some(design)) => unless(tune::obstacle(design)),
            (Command::TuneChance, Some(design)) if design.rules.together || design.stakes() == Stakes::Chance => {
                unless(chance::obstacle(design))
            }
            _ => Err(Unavailable::Hidden),
        }
    }

    pub fn new(edit: &Edit<'_, impl Editor<Game = Board>>, command: Command, with_money: bool) -> Self {
        let size = Size::new(edit.design.columns.max(4), edit.design.rows.max(4));
        let has_own_cards = !edit.design.is_laid_out() && edit.design.cards.iter().any(|at| at.card.own().is_some());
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
            length: matches!(command, Command::Tune | Command::Surprise).then_some(15),
            in_minutes: true,
            longest: only_cuts.then_some(Longest::TimesUsual(2.0)),
            chance: (command == Command::TuneChance).then_some(75),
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
            _ if self.chance.is_some() => (
                "Tune the chance of winning",
                "Makes one or two changes: to the tokens that end the game, the rounds, or the copies of a card.",
            ),
            (Some(_), _) if edit.design.is_laid_out() => (
                "Surprise me",
                "Fills the track at random, and tunes it to the length you want. Branches and your own cards stay.",
            ),
            (Some(_), _) => ("Surprise me", "Fills a new board at random, and tunes it to the length you want."),
            (None, Some(_)) => ("Tune the length", "Moves as few ladders and snakes as it can. Locked ones stay."),
            (None, None) => (
                "Cut long games short",
                "Moves as few ladders and snakes as it can, and keeps the usual length. Locked ones stay.",
            ),
        };
        ui.heading(heading);
        ui.weak(help);
        if self.wishes_ui(ui, edit.design.can_change_size()) {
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
            if let Some(apology) = &tuned.apology {
                ui.colored_label(theme::palette(ui).warning, apology);
            }
            ui.label(&tuned.description);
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
        if let Some(chance) = &mut self.chance {
            let changed = fields::number(ui, "Wins in 100", chance, 1..=99);
            widgets::note(ui, "Among players who choose well, as in the playtest.");
            return changed;
        }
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
        let wanted = self.chance.map(|percent| f64::from(percent) / 100.0);
        let (seed, effort) = ((edit.context.env.seed)(), edit.context.env.effort(EFFORT));
        let patience = if edit.context.env.has_time_limits { PATIENCE } else { Duration::MAX };
        let job = edit.context.jobs.streaming("Tuning", move |send, stop| {
            let progress = |share| send(Step::Progress(share));
            let tuned = stop.or_after(patience, |stop| {
                let trials = &mut Trials::new(seed, effort, stop, &progress);
                match (fresh, wanted) {
                    (Some((size, mix)), _) => {
                        surprise(&design, size, mix, wish, trials).map(Proposal::told_by(Tuned::length))
                    }
                    (None, Some(wanted)) => Some(chance::aim(&*board?, wanted, trials).into()),
                    (None, None) => Some(tune::tune(&*board?, wish, trials)).map(Proposal::told_by(Tuned::describe)),
                }
            });
            send(Step::Done(tuned.map(Box::new)));
        });
        (self.job, self.failed) = (Some((job, 0.0)), false);
    }
}
