use super::hosted::{BoardProgress, Hosted};
use crate::{
    engine::{Game, Playthrough, Session, Task},
    screen::Recap,
    store::script::Script,
};
use std::{cell::RefCell, time::Duration};

/// A card that sets off many others must not hold the computers up for long.
const LONGEST_WAIT_SECONDS: f32 = 15.0;

/// A session, with the step that phones know its position by.
pub struct Live<G: Game> {
    pub session: Session<G>,
    /// It counts every change, an undo too, so a tap that was meant for an earlier position is never taken.
    pub step: u32,
    /// When the latest events will have been shown, and a computer may move.
    pub shown_at: Duration,
    /// The revision whose work has been handed out.
    pub working_on: Option<u64>,
    /// Of someone's own board: when they will have its tiles in sight, once it has been sent.
    pub clock_starts: Option<Duration>,
    /// How many of its events the results have taken in.
    pub marked: usize,
    pub recap: RefCell<Recap>,
    /// The session's, as of `step`.
    revision: u64,
    events: usize,
    /// As far as it has been asked for, and in which of the session's timelines.
    script: Script,
    timeline: u64,
}

impl<G: Game> Live<G> {
    pub fn new(game: Playthrough<G>, step: u32) -> Self {
        let (events, session) = (game.events().len(), Session::new(game));
        let (revision, timeline) = (session.revision(), session.timeline());
        Self {
            session,
            step,
            shown_at: Duration::ZERO,
            working_on: None,
            clock_starts: None,
            marked: events,
            revision,
            events,
            recap: RefCell::default(),
            script: Script::default(),
            timeline,
        }
    }

    pub fn game(&self) -> &Playthrough<G> {
        self.session.playthrough()
    }

    /// Takes in what has been done to the session, and tells whether that was anything.
    pub fn follow(&mut self, now: Duration, pace: f32) -> bool {
        if !self.absorb() {
            return false;
        }
        let events = self.session.playthrough().events();
        let seconds: f32 = events.iter().skip(self.events).map(G::seconds).sum();
        self.shown_at = now + Duration::from_secs_f32(seconds.min(LONGEST_WAIT_SECONDS) * pace);
        (self.step, self.events) = (self.step.wrapping_add(1), events.len());
        true
    }

    /// The same, without counting a step.
    pub fn absorb(&mut self) -> bool {
        std::mem::replace(&mut self.revision, self.session.revision()) != self.revision
    }

    pub fn is_in_sight(&self, now: Duration) -> bool {
        self.clock_starts.is_some_and(|start| now >= start)
    }

    /// Whether a deal, a shuffle or a hint is still being worked out.
    pub fn is_busy(&self) -> bool {
        self.session.task().is_some_and(|task| task != Task::Computer)
    }

    /// Only the actions that are new are put into words.
    pub fn script(&mut self) -> Script {
        if std::mem::replace(&mut self.timeline, self.session.timeline()) != self.timeline {
            self.script = Script::default();
        }
        self.script.extend(self.session.playthrough().script_after(self.script.count()));
        self.script.clone()
    }
}

impl<G: Hosted> Live<G> {
    /// Of someone's own board.
    pub fn progress(&self) -> BoardProgress {
        self.game().board().progress(self.game().state(), &self.session.record_view(None))
    }
}
