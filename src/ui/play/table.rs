//! Runs a game: takes people's actions, has the computers move, and paces how events are shown.
//!
//! The state is final as soon as an action is applied. Animation only catches up with it, so a fast click can never
//! meet a half-made move.

use super::PlayView;
use crate::{
    engine::{Control, Game, Illegal, Playthrough, Seat},
    store::settings::Speed,
    ui::{
        context::Context,
        kit::{Failed, Job, sound::Effect},
    },
};
use std::sync::atomic::{AtomicU64, Ordering};

pub struct Table<G: Game> {
    pub game: Playthrough<G>,
    pub paused: bool,
    /// Plays on with no animation.
    pub skipping: bool,
    /// The result card has been closed.
    pub result_seen: bool,
    /// The whole game, while `game` is an earlier step of it.
    review: Option<Playthrough<G>>,
    /// The events that have been shown in full, and how far along the next one is, once it has begun.
    shown: usize,
    progress: Option<f32>,
    /// A deal or a computer's move, being worked out.
    pending: Option<Job<G::Action>>,
    /// The time and number of the last frame.
    last_frame: Option<(f64, u64)>,
    position: u64,
    stamp: u64,
    changed: bool,
}

/// Stamps differ between games too.
fn fresh_stamp() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl<G: Game> Table<G> {
    pub fn new(game: Playthrough<G>) -> Self {
        let (paused, skipping, result_seen, review, progress, pending, last_frame) = Default::default();
        let (shown, stamp) = (game.events().len(), fresh_stamp());
        Self {
            game,
            paused,
            skipping,
            result_seen,
            review,
            shown,
            progress,
            pending,
            last_frame,
            position: stamp,
            stamp,
            changed: true,
        }
    }

    /// The game as far as it has been played, even during a review.
    pub fn whole_game(&self) -> &Playthrough<G> {
        self.review.as_ref().unwrap_or(&self.game)
    }

    /// Changes whenever the state does.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Changes whenever there is something new to save.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    pub fn record_mut(&mut self) -> &mut G::Record {
        self.stamp = fresh_stamp();
        &mut self.game.record
    }

    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// The events that have begun to be shown.
    pub fn past(&self) -> &[G::Event] {
        &self.game.events()[..self.shown + usize::from(self.progress.is_some())]
    }

    /// The events that have not been shown in full, and how far along the first is, from 0 to 1.
    pub fn upcoming(&self) -> (&[G::Event], f32) {
        (&self.game.events()[self.shown..], self.progress.unwrap_or(0.0))
    }

    pub fn is_caught_up(&self) -> bool {
        self.shown == self.game.events().len()
    }

    pub fn catch_up(&mut self) {
        self.show_from(self.game.events().len());
    }

    /// Skips the animation of the events before this one.
    pub fn show_from(&mut self, event: usize) {
        (self.shown, self.progress) = (event, None);
    }

    /// Cuts short the event that is being shown.
    pub fn hurry(&mut self) {
        self.progress = self.progress.map(|_| 1.0);
        self.changed = true;
    }

    pub fn is_working(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_review(&self) -> bool {
        self.review.is_some()
    }

    /// The seat of the person whose choice the game is waiting for.
    pub fn person_to_act(&self) -> Option<Seat> {
        let waiting = !self.is_review() && !self.is_working() && self.game.set_up().is_none();
        self.game.status().to_act().filter(|&seat| waiting && self.game.player(seat).is_person())
    }

    /// The same, once all that led up to it has been shown.
    pub fn person_asked(&self) -> Option<Seat> {
        self.person_to_act().filter(|_| self.is_caught_up())
    }

    /// Whether the result card should be up.
    pub fn shows_result(&self) -> bool {
        self.game.status().is_over() && self.is_caught_up() && !self.is_review() && !self.result_seen
    }

    /// Applies an action at once, or says why not.
    pub fn act(&mut self, action: G::Action, context: &mut Context) -> bool {
        self.try_act(action).map_err(|illegal| refuse(&illegal, context)).is_ok()
    }

    pub fn try_act(&mut self, action: G::Action) -> Result<(), Illegal> {
        self.commit(self.game.drawing(action)())
    }

    /// For an action whose outcome may take a while to draw.
    pub fn act_later(&mut self, action: G::Action, context: &Context) {
        let draw = self.game.drawing(action);
        self.pending = Some(context.jobs.once("Dealing", |_| draw()));
    }

    fn commit(&mut self, action: G::Action) -> Result<(), Illegal> {
        self.game.commit(action)?;
        (self.pending, self.result_seen) = (None, false);
        self.moved_on();
        Ok(())
    }

    fn moved_on(&mut self) {
        self.stamp = fresh_stamp();
        (self.position, self.changed) = (self.stamp, true);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        match self.game.undo_point().map(|steps| self.game.rewound(steps)) {
            Some(Ok(earlier)) => *self = Self { paused: self.paused, ..Self::new(earlier) },
            Some(Err(illegal)) => refuse(&illegal, context),
            None => {}
        }
    }

    /// Shows a finished game as it stood after some of its steps, or with `None` ends the review.
    pub fn review(&mut self, steps: Option<usize>) {
        let Ok(then) = self.whole_game().rewound(steps.unwrap_or(usize::MAX)) else { return };
        let (is_next, shown) = (steps == Some(self.game.steps() + 1), self.game.events().len());
        let before = std::mem::replace(&mut self.game, then);
        self.review = steps.map(|_| self.review.take().unwrap_or(before));
        self.show_from(if is_next { shown } else { self.game.events().len() });
        self.moved_on();
    }

    /// The seconds since the last frame. Time in Design mode, or with the computer asleep, does not count.
    pub(super) fn elapsed(&mut self, ctx: &egui::Context) -> f32 {
        let (now, frame) = (ctx.input(|input| input.time), ctx.cumulative_frame_nr());
        let last = self.last_frame.replace((now, frame)).filter(|&(_, last_frame)| last_frame + 1 >= frame);
        last.map_or(0.0, |(then, _)| ((now - then) as f32).min(2.0))
    }

    pub(super) fn advance<V: PlayView<Game = G>>(&mut self, view: &mut V, seconds: f32, context: &mut Context) {
        match Job::finish(&mut self.pending).map(|action| action.map(|action| self.commit(action))) {
            Some(Ok(Err(illegal))) => {
                self.paused = true;
                refuse(&illegal, context);
            }
            Some(Err(Failed)) => self.paused = true,
            Some(Ok(Ok(()))) | None => {}
        }
        self.animate(view, seconds, context);
        let covered = context.egui.memory(|memory| memory.top_modal_layer().is_some());
        if !self.is_caught_up() || self.paused || covered || self.is_review() || self.is_working() || view.holds(self) {
            return;
        }
        match (self.game.set_up(), self.game.status().to_act().map(|seat| self.game.player(seat).control)) {
            (Some(step), _) => self.act_later(step, context),
            (None, Some(Control::Computer(_))) if self.skipping && self.game.board().is_endless(self.game.state()) => {
                (self.skipping, self.paused) = (false, true);
                context.toast("The computers cannot finish this game, so it is paused.");
            }
            (None, Some(Control::Computer(level))) => {
                let think = self.game.thinking(level);
                self.pending = Some(context.jobs.once("The computer’s move", |_| think()));
            }
            _ => {}
        }
    }

    fn animate<V: PlayView<Game = G>>(&mut self, view: &mut V, seconds: f32, context: &Context) {
        let pace = match context.settings.speed {
            _ if self.skipping => 0.0,
            Speed::Slow => 1.7,
            Speed::Normal => 1.0,
            Speed::Fast => 0.35,
            Speed::Instant => 0.0,
        };
        let mut seconds = if self.progress.is_some() { seconds.min(0.25) } else { 0.0 };
        let mut sound = None;
        while let Some(event) = self.game.events().get(self.shown).filter(|_| !view.holds(self)) {
            let (length, effect) = V::staging(event);
            if self.progress.is_none() {
                view.begin(event, self);
                sound = effect.or(sound);
            }
            let (length, done) = (length * pace, self.progress.unwrap_or(0.0));
            if done * length + seconds < length {
                self.progress = Some(done + seconds / length);
                context.egui.request_repaint();
                break;
            }
            seconds = (seconds - (1.0 - done) * length).max(0.0);
            (self.shown, self.progress, self.changed) = (self.shown + 1, None, true);
        }
        if let Some(effect) = sound.filter(|_| !self.skipping) {
            context.sound(effect);
        }
    }
}

fn refuse(illegal: &Illegal, context: &mut Context) {
    context.sound(Effect::Refuse);
    context.toast(illegal);
}
