//! What a client does in each frame: it runs the clock and the session's work, and shows events one after another.

use super::{Client, PlayView};
use crate::{
    engine::{Session, Task},
    host::Hosted,
    language::message,
    ui::{context::Context, kit::Failed},
};
use std::time::Duration;

/// A running clock asks for a frame each second, so in a longer gap the computer slept or the window was hidden.
const LONGEST_GAP_SECONDS: f64 = 5.0;
/// Phones do not wait for the big screen. When it is so far behind it hurries, and when much further it skips.
const SECONDS_BEHIND: [f32; 2] = [6.0, 20.0];

impl<G: Hosted> Client<G> {
    pub(super) fn advance(&mut self, view: &mut impl PlayView<Game = G>, context: &mut Context) {
        let (now, frame) = (context.egui.time(), context.egui.cumulative_frame_nr());
        // Time in Design mode does not count.
        let last = self.last_frame.replace((now, frame));
        let last = last.filter(|&(then, last_frame)| last_frame + 1 >= frame && now - then < LONGEST_GAP_SECONDS);
        let seconds = last.map_or(0.0, |(then, _)| (now - then) as f32);
        if self.is_hosted() {
            return self.follow_room(view, seconds, context);
        }
        let is_covered = context.egui.memory(|memory| memory.top_modal_layer().is_some());
        self.run_clock(last.is_some(), is_covered, context);
        self.take_finished_work(context);
        self.animate(view, seconds, context);
        let screen_is_ready = self.is_caught_up() && !is_covered && !self.is_held(view, true);
        match self.session.read(Session::task).filter(|_| self.work.is_none() && !self.is_review()) {
            Some(Task::SetUp | Task::Computer) if !screen_is_ready => {}
            Some(Task::Computer) if self.session.read(|session| session.is_unattended() && session.is_endless()) => {
                self.change(|session| session.set_unattended(false));
                self.set_paused(true);
                context.toast(message!("host-endless"));
            }
            Some(task) => {
                let what = match task {
                    Task::SetUp | Task::Chance => message!("play-job-dealing"),
                    Task::Computer => message!("play-job-computer"),
                    Task::Hint => message!("play-job-hint"),
                };
                self.work =
                    self.session.read(Session::work).map(|work| (task, context.jobs.once(what, |stop| work.run(stop))));
            }
            None => {}
        }
    }

    fn is_held(&self, view: &impl PlayView<Game = G>, is_caught_up: bool) -> bool {
        self.reading().is_some() || view.holds(&self.view, is_caught_up)
    }

    fn follow_room(&mut self, view: &mut impl PlayView<Game = G>, seconds: f32, context: &Context) {
        self.refresh(self.view.viewer);
        let behind = self.upcoming().0.iter().map(G::seconds).sum::<f32>();
        if behind > SECONDS_BEHIND[1] && !self.is_review() {
            self.catch_up();
        }
        self.animate(view, if behind > SECONDS_BEHIND[0] { 2.5 * seconds } else { seconds }, context);
    }

    fn run_clock(&mut self, was_seen: bool, is_covered: bool, context: &mut Context) {
        let now = context.egui.time();
        if !was_seen {
            self.session.change(Session::skip_time);
        }
        if let Err(illegal) = self.change(|session| session.tick(Duration::from_secs_f64(now))) {
            context.alert(illegal);
        }
        let has_focus = context.egui.input(|input| input.viewport().focused != Some(false));
        let lost_focus = std::mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        if self.session.read(Session::is_timed) && (lost_focus || is_covered) {
            self.set_paused(true);
        }
    }

    fn take_finished_work(&mut self, context: &mut Context) {
        let Some(outcome) = self.work.as_mut().and_then(|(_, job)| job.outcome()) else { return };
        self.work = None;
        match outcome.map(|finished| self.change(|session| session.complete(finished))) {
            Ok(Ok(())) => {}
            Ok(Err(fault)) => context.alert(message!("play-fault-paused", fault = fault.message())),
            // The same work would only be started again.
            Err(Failed) => self.set_paused(true),
        }
    }

    fn animate(&mut self, view: &mut impl PlayView<Game = G>, seconds: f32, context: &Context) {
        let is_skipping = self.session.read(Session::is_unattended) && !self.is_review();
        let pace = if is_skipping { 0.0 } else { context.settings.speed.pace() };
        let mut seconds = if self.progress.is_some() { seconds.min(0.25) } else { 0.0 };
        let mut sound = None;
        while let Some(event) = self.view.events.get(self.shown).filter(|_| !self.is_held(view, false)) {
            let (length, effect) = (G::seconds(event), G::sound(event));
            if self.progress.is_none() {
                if !self.is_review() {
                    self.in_front = Some(self.shown);
                    view.begin(&self.view, self.shown);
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
