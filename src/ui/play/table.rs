//! The window's end of a session: it passes on what people do, runs the session's work, and paces how events are shown.
//!
//! The state is final as soon as an action is applied. Animation only catches up with it, so a fast click can never
//! meet a half-made move. The session is private, so a game's screens can draw on nothing but `view`.

use super::Staging;
use crate::{
    engine::{Finished, Game, Illegal, Seat, Session, Task, View, require},
    games::Listed,
    store::{game_file::SavedGame, settings::Speed},
    ui::{
        context::Context,
        kit::{Failed, Job, sound::Effect},
    },
};
use std::time::Duration;

/// A running clock asks for a frame each second, so in a longer gap the computer slept or the window was hidden.
const LONGEST_GAP_SECONDS: f64 = 5.0;

pub struct Table<G: Game> {
    /// Of the session, or of the step being reviewed.
    pub view: View<G>,
    /// The result card has been closed.
    pub result_seen: bool,
    session: Session<G>,
    review: Option<Review<G>>,
    /// The revision that `view` is of.
    revision: u64,
    /// The events that have been shown in full, and how far along the next one is, once it has begun.
    shown: usize,
    progress: Option<f32>,
    work: Option<(Task, Job<Finished<G>>)>,
    /// The time and number of the last frame.
    last_frame: Option<(f64, u64)>,
    had_focus: bool,
    needs_repaint: bool,
}

/// An earlier step of a finished game.
struct Review<G: Game> {
    then: Session<G>,
    /// What is public at the end.
    end: View<G>,
}

impl<G: Game> Table<G> {
    pub fn new(session: Session<G>) -> Self {
        let view = session.view(None);
        Self {
            shown: view.events.len(),
            view,
            result_seen: false,
            revision: session.revision(),
            session,
            review: None,
            progress: None,
            work: None,
            last_frame: None,
            had_focus: false,
            needs_repaint: true,
        }
    }

    pub fn saved_game(&self) -> SavedGame
    where
        G: Listed,
    {
        SavedGame::of(self.session.playthrough())
    }

    pub fn is_unfinished(&self) -> bool {
        self.session.playthrough().is_unfinished()
    }

    /// Changes whenever there is something new to save.
    pub fn save_revision(&self) -> u64 {
        self.session.save_revision()
    }

    /// Changes whenever the position in `view` does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The game as far as it has been played, even during a review.
    pub fn latest(&self) -> &View<G> {
        self.review.as_ref().map_or(&self.view, |review| &review.end)
    }

    /// Says whose secrets the screen may show.
    pub fn set_viewer(&mut self, viewer: Option<Seat>) {
        self.refresh(viewer);
    }

    fn refresh(&mut self, viewer: Option<Seat>) {
        let shown = self.review.as_ref().map_or(&self.session, |review| &review.then);
        if (shown.revision(), viewer) == (self.revision, self.view.viewer) {
            self.view.record = self.session.record_view(viewer);
            return;
        }
        self.work.take_if(|_| shown.revision() != self.revision);
        (self.view, self.revision, self.needs_repaint) = (shown.view(viewer), shown.revision(), true);
        // A record is never undone, so a review shows today's.
        self.view.record = self.session.record_view(viewer);
        if self.shown >= self.view.events.len() {
            self.catch_up();
        }
    }

    /// Does something to the session, and brings the view up to date.
    fn change<T>(&mut self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        let outcome = change(&mut self.session);
        self.refresh(self.view.viewer);
        self.result_seen &= self.latest().status.is_over();
        outcome
    }

    pub(super) fn take_needs_repaint(&mut self) -> bool {
        std::mem::take(&mut self.needs_repaint)
    }
}

/// What people do. Each is for the seat to act, and is refused in a review.
impl<G: Game> Table<G> {
    fn seat(&self) -> Result<Seat, Illegal> {
        require(!self.is_review(), "The game is over.").map(|()| self.view.status.to_act().unwrap_or_default())
    }

    /// The seat of the person whose choice the game is waiting for.
    pub fn person_to_act(&self) -> Option<Seat> {
        self.view.awaited.filter(|_| !self.is_review())
    }

    /// The same, once all that led up to it has been shown.
    pub fn person_asked(&self) -> Option<Seat> {
        self.person_to_act().filter(|_| self.is_caught_up())
    }

    pub fn permits(&self, choice: &G::Choice) -> Result<(), Illegal> {
        self.session.permits(self.seat()?, choice)
    }

    pub fn try_choose(&mut self, choice: G::Choice) -> Result<(), Illegal> {
        self.seat().and_then(|seat| self.change(|session| session.choose(seat, choice)))
    }

    /// Tells whether it was allowed, and if not tells the person why.
    pub fn choose(&mut self, choice: G::Choice, context: &mut Context) -> bool {
        self.attempt(context, |session, seat| session.choose(seat, choice))
    }

    pub fn permits_ruling(&self, ruling: G::Ruling) -> Result<(), Illegal> {
        self.seat().and_then(|_| self.session.permits_ruling(ruling))
    }

    pub fn rule(&mut self, ruling: G::Ruling, context: &mut Context) {
        self.attempt(context, |session, _| session.rule(ruling));
    }

    pub fn test(&mut self, testing: G::Testing, context: &mut Context) {
        self.attempt(context, |session, _| session.test(testing));
    }

    pub fn force(&mut self, outcome: G::Outcome, context: &mut Context) {
        self.attempt(context, |session, _| session.force(outcome));
    }

    pub fn permits_hint(&self) -> Result<(), Illegal> {
        self.session.permits_hint(self.seat()?)
    }

    pub fn ask_for_hint(&mut self, context: &mut Context) {
        self.needs_repaint |= self.attempt(context, Session::ask_for_hint);
    }

    pub fn permits_undo(&self) -> Result<(), Illegal> {
        self.seat().and_then(|_| self.session.permits_undo())
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if self.attempt(context, |session, _| session.undo()) {
            self.catch_up();
        }
    }

    fn attempt(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(&mut Session<G>, Seat) -> Result<(), Illegal>,
    ) -> bool {
        let outcome = self.seat().and_then(|seat| self.change(|session| act(session, seat)));
        if let Err(illegal) = &outcome {
            context.sound(Effect::Refuse);
            context.toast(illegal);
        }
        outcome.is_ok()
    }

    /// Writes in the viewer's own record.
    pub fn note(&mut self, note: G::Note) {
        if let Some(seat) = self.view.viewer {
            self.change(|session| session.note(seat, note));
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.change(|session| session.set_paused(paused));
    }

    /// Has computers play every seat, with no animation.
    pub fn skip_to_the_end(&mut self) {
        self.change(|session| {
            session.set_unattended(true);
            session.set_paused(false);
        });
    }
}

/// What has been shown.
impl<G: Game> Table<G> {
    /// The events that have begun to be shown.
    pub fn past(&self) -> &[G::Event] {
        &self.view.events[..self.shown + usize::from(self.progress.is_some())]
    }

    /// The events that have not been shown in full, and how far along the first is, from 0 to 1.
    pub fn upcoming(&self) -> (&[G::Event], f32) {
        (&self.view.events[self.shown..], self.progress.unwrap_or(0.0))
    }

    pub fn is_caught_up(&self) -> bool {
        self.shown == self.view.events.len()
    }

    pub fn catch_up(&mut self) {
        self.show_from(self.view.events.len());
    }

    /// Skips the animation of the events before this one.
    pub fn show_from(&mut self, event: usize) {
        (self.shown, self.progress) = (event, None);
    }

    /// Cuts short the event that is being shown.
    pub fn hurry(&mut self) {
        self.progress = self.progress.map(|_| 1.0);
        self.needs_repaint = true;
    }

    /// Whether chance is being drawn, or a computer is thinking.
    pub fn is_working(&self) -> bool {
        self.session.task() == Some(Task::Chance) || self.work.as_ref().is_some_and(|(task, _)| *task != Task::Hint)
    }

    pub fn is_review(&self) -> bool {
        self.review.is_some()
    }

    /// Whether the result card should be up.
    pub fn shows_result(&self) -> bool {
        self.view.status.is_over() && self.is_caught_up() && !self.is_review() && !self.result_seen
    }

    /// Shows a finished game as it stood after some of its steps, or with `None` ends the review.
    pub fn review(&mut self, steps: Option<usize>) {
        let (is_next, shown) = (steps == Some(self.view.steps + 1), self.view.events.len());
        let then = steps.and_then(|steps| self.session.playthrough().rewound(steps).ok());
        self.review = then.map(|then| Review { then: Session::new(then), end: self.session.view(None) });
        self.refresh(self.view.viewer);
        self.show_from(if is_next { shown } else { self.view.events.len() });
    }
}

/// What happens in each frame.
impl<G: Game> Table<G> {
    pub(super) fn advance(&mut self, staging: &mut impl Staging<Game = G>, context: &mut Context) {
        let is_covered = context.egui.memory(|memory| memory.top_modal_layer().is_some());
        let seconds = self.run_clock(is_covered, context);
        self.take_finished_work(context);
        self.animate(staging, seconds, context);
        let screen_is_ready = self.is_caught_up() && !is_covered && !staging.holds(&self.view, true);
        match self.session.task().filter(|_| self.work.is_none() && !self.is_review()) {
            Some(Task::SetUp | Task::Computer) if !screen_is_ready => {}
            Some(Task::Computer) if self.session.is_unattended() && self.session.is_endless() => {
                self.change(|session| session.set_unattended(false));
                self.set_paused(true);
                context.toast("The computers cannot finish this game, so it is paused.");
            }
            Some(task) => {
                let what = match task {
                    Task::SetUp | Task::Chance => "Dealing",
                    Task::Computer => "The computer’s move",
                    Task::Hint => "The hint",
                };
                self.work = self.session.work().map(|work| (task, context.jobs.once(what, |stop| work.run(stop))));
            }
            None => {}
        }
    }

    /// Returns the seconds since the last frame. Time in Design mode does not count.
    fn run_clock(&mut self, is_covered: bool, context: &mut Context) -> f32 {
        let (now, frame) = (context.egui.time(), context.egui.cumulative_frame_nr());
        let last = self
            .last_frame
            .replace((now, frame))
            .filter(|&(then, last_frame)| last_frame + 1 >= frame && now - then < LONGEST_GAP_SECONDS);
        if last.is_none() {
            self.session.skip_time();
        }
        if let Err(illegal) = self.change(|session| session.tick(Duration::from_secs_f64(now))) {
            context.alert(illegal);
        }
        let has_focus = context.egui.input(|input| input.viewport().focused != Some(false));
        let lost_focus = std::mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        if self.session.is_timed() && (lost_focus || is_covered) {
            self.set_paused(true);
        }
        last.map_or(0.0, |(then, _)| (now - then) as f32)
    }

    fn take_finished_work(&mut self, context: &mut Context) {
        let Some(outcome) = self.work.as_mut().and_then(|(_, job)| job.outcome()) else { return };
        self.work = None;
        match outcome.map(|finished| self.change(|session| session.complete(finished))) {
            Ok(Ok(())) => {}
            Ok(Err(fault)) => context.alert(format!("{fault} The game is paused, and can be saved.")),
            // The same work would only be started again.
            Err(Failed) => self.set_paused(true),
        }
    }

    fn animate<S: Staging<Game = G>>(&mut self, staging: &mut S, seconds: f32, context: &Context) {
        let is_skipping = self.session.is_unattended() && !self.is_review();
        let pace = match context.settings.speed {
            _ if is_skipping => 0.0,
            Speed::Slow => 1.7,
            Speed::Normal => 1.0,
            Speed::Fast => 0.35,
            Speed::Instant => 0.0,
        };
        let mut seconds = if self.progress.is_some() { seconds.min(0.25) } else { 0.0 };
        let mut sound = None;
        while let Some(event) = self.view.events.get(self.shown).filter(|_| !staging.holds(&self.view, false)) {
            let (length, effect) = (G::seconds(event), S::sound(event));
            if self.progress.is_none() {
                if !self.is_review() {
                    staging.begin(&self.view, self.shown);
                }
                sound = effect.or(sound);
            }
            let (length, done) = (length * pace, self.progress.unwrap_or(0.0));
            if done * length + seconds < length {
                self.progress = Some(done + seconds / length);
                context.egui.request_repaint();
                break;
            }
            seconds = (seconds - (1.0 - done) * length).max(0.0);
            (self.shown, self.progress, self.needs_repaint) = (self.shown + 1, None, true);
        }
        if let Some(effect) = sound.filter(|_| !is_skipping) {
            context.sound(effect);
        }
    }
}
