//! The panel for "Tune the length", "Cut long games short", "Tune the chance of winning" and "Surprise me".

use crate::{
    engine::{Size, trials::Trials},
    games::race::{
        Board, Design, Jump, MAX_SIDE, Stakes, chance,
        surprise::{Mix, surprise},
        tune::{self, EFFORT, Longest, Mean, PATIENCE, Tuned, Wish},
    },
    language::{Arg, Message, message, say},
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        design::{Edit, Editor, Fairness},
        kit::{
            Job, fields, keyboard,
            speech::Speaks,
            theme,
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
    apology: Option<Message>,
    description: Message,
}

impl Proposal {
    fn told_by(describe: fn(&Tuned) -> Message) -> impl Fn(Tuned) -> Self {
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
        let unless = |obstacle: Option<Message>| obstacle.map_or(Ok(()), |why| only_if(false, why));
        match (command, board.map(|board| &board.design)) {
            (Command::MakeFair, Some(design)) if design.rules.together => unless(Some(message!("fair-together"))),
            (Command::MakeFair, _) => Fairness::<E>::can(board.map(Board::seats)),
            (Command::Surprise, design) => {
                only_if(design.is_none_or(|it| it.rules.pawns > 0), message!("tuning-no-track"))
            }
            (Command::Tune | Command::CutLongest, None) => unless(Some(message!("tuning-mend-first"))),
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
        let [up, down] = edit.design.jump_plurals();
        let (heading, help) = match (self.fresh, self.length) {
            _ if self.chance.is_some() => (say!(ui, "tuning-chance-heading"), say!(ui, "tuning-chance-help")),
            (Some(_), _) if edit.design.is_laid_out() => {
                (say!(ui, "tuning-surprise-heading"), say!(ui, "tuning-fill-track-help"))
            }
            (Some(_), _) => (say!(ui, "tuning-surprise-heading"), say!(ui, "tuning-fill-board-help")),
            (None, Some(_)) => (say!(ui, "tuning-length-heading"), say!(ui, "tuning-length-help", up, down)),
            (None, None) => (say!(ui, "tuning-cut-heading"), say!(ui, "tuning-cut-help", up, down)),
        };
        ui.heading(heading);
        ui.weak(help);
        if self.wishes_ui(ui, edit.design.can_change_size()) {
            (self.job, self.result) = (None, None);
        }
        if self.length.is_some() && self.in_minutes {
            widgets::note(ui, say!(ui, "tuning-minutes-note", count = edit.design.rules.players));
        }
        ui.add_space(6.0);
        let label = match (&self.result, self.fresh) {
            (Some(_), _) => say!(ui, "tuning-try-another"),
            (None, Some(_)) => say!(ui, "tuning-make-board"),
            (None, None) => say!(ui, "tuning-go"),
        };
        let go = if self.result.is_some() { button(&label) } else { button(&label).primary() };
        let blocked = (self.fresh.is_none() && edit.board.is_none()).then_some(message!("tuning-mend-first"));
        if let Some((_, share)) = self.job {
            ui.add(egui::ProgressBar::new(share).desired_height(28.0).corner_radius(5).text(say!(ui, "app-working")));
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
            ui.colored_label(theme::palette(ui).error, say!(ui, "tuning-failed"));
        }
        if let Some(tuned) = &self.result {
            if let Some(apology) = &tuned.apology {
                ui.colored_label(theme::palette(ui).warning, ui.say(apology));
            }
            ui.label(ui.say(&tuned.description));
        }
        let label = say!(ui, "tuning-keep");
        let keep = button(&label).primary().unless(self.result.is_none().then_some(message!("tuning-no-result")));
        let answer = ui.horizontal(|ui| (keep.clicked_as_next(ui), button(&say!(ui, "app-cancel")).clicked(ui))).inner;
        if let Some(tuned) = self.result.take_if(|_| answer.0) {
            *edit.design = tuned.design;
            edit.state.selection.clear();
        }
        keyboard::leaves_panel(ui, false) || answer.0 || answer.1
    }

    /// Tells whether anything was changed.
    fn wishes_ui(&mut self, ui: &mut Ui, can_resize: bool) -> bool {
        if let Some(chance) = &mut self.chance {
            let changed = fields::number(ui, &say!(ui, "tuning-wins"), chance, 1..=99);
            widgets::note(ui, say!(ui, "tuning-wins-note"));
            return changed;
        }
        let mut changed = false;
        if let Some((size, mix)) = &mut self.fresh {
            let mixes = [
                (Mix::Plain, say!(ui, "tuning-no-cards")),
                (Mix::Tricks, say!(ui, "tuning-mix-tricks")),
                (Mix::Cities, say!(ui, "tuning-mix-cities")),
                (Mix::Everything, say!(ui, "tuning-mix-all")),
                (Mix::Same, say!(ui, "tuning-mix-same")),
            ];
            let is_offered = |&(mix, _): &(Mix, String)| match mix {
                Mix::Plain => true,
                Mix::Same => self.has_own_cards,
                _ => self.with_money,
            };
            let mixes: Vec<_> = mixes.into_iter().filter(is_offered).collect();
            if can_resize {
                changed |= fields::number(ui, &say!(ui, "app-columns"), &mut size.columns, 4..=MAX_SIDE);
                changed |= fields::number(ui, &say!(ui, "app-rows"), &mut size.rows, 4..=MAX_SIDE);
            }
            changed |= mixes.len() > 1 && fields::choice(ui, &say!(ui, "tuning-cards"), mix, &mixes);
        }
        if let Some(length) = &mut self.length {
            changed |= fields::number(ui, &say!(ui, "figure-length"), length, 1..=1000);
            let units = [(true, say!(ui, "figure-minutes")), (false, say!(ui, "figure-rounds"))];
            changed |= fields::choice(ui, &say!(ui, "tuning-unit"), &mut self.in_minutes, &units);
        }
        let times = |times| say!(ui, "tuning-times-usual", times = Arg::decimal(times, 1));
        let limits = [
            (None, say!(ui, "tuning-any-length")),
            (Some(Longest::TimesUsual(2.5)), times(2.5)),
            (Some(Longest::TimesUsual(2.0)), say!(ui, "tuning-twice-usual")),
            (Some(Longest::TimesUsual(1.5)), times(1.5)),
        ];
        changed |= fields::choice(
            ui,
            &say!(ui, "tuning-longest"),
            &mut self.longest,
            &limits[usize::from(self.length.is_none())..],
        );
        if self.longest.is_some() {
            widgets::note(ui, say!(ui, "tuning-longest-note"));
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
        let job = edit.context.jobs.streaming(message!("tuning-job"), move |send, stop| {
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
