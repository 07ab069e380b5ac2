//! Keeps a playtest of the open design up to date, off the UI thread.

use super::Document;
use crate::{
    engine::{
        Stop,
        playtest::{Playtest, run_in_batches},
        report::Report,
    },
    ui::{context::Context, kit::Job},
};
use std::sync::OnceLock;

/// The same for every run, so that an edit which changes nothing changes no figure.
const SEED: u64 = 0;

pub struct Progress {
    pub report: Report,
    pub games: u64,
    pub share_done: f32,
}

#[derive(Default)]
pub struct LivePlaytest {
    revision: Option<u64>,
    job: Option<Job<Progress>>,
    /// It stays on screen after an edit until the first new result comes.
    pub latest: Option<Progress>,
    before_edit: Option<Report>,
    pub pinned: Option<Report>,
    /// The last restart came from a gesture that is still going on.
    mid_gesture: bool,
    pub has_failed: bool,
}

impl LivePlaytest {
    pub fn update<G: Playtest>(&mut self, context: &Context, document: &Document<G>) {
        if self.revision.replace(document.revision()) != Some(document.revision()) {
            if !self.mid_gesture && self.latest.is_some() {
                self.before_edit = self.report().cloned();
            }
            let total = G::FULL_GAMES.min(context.env.playtest_limit);
            self.job = document.board().cloned().map(|board| {
                context.jobs.streaming("The playtest", move |send, stop| measure(&*board, total, send, stop))
            });
            self.has_failed = false;
            self.latest.take_if(|_| self.job.is_none());
            self.mid_gesture = true;
        }
        self.mid_gesture = self.mid_gesture && document.is_mid_gesture();
        self.latest = self.job.as_mut().and_then(Job::poll).or(self.latest.take());
        if let Some(end) = self.job.as_ref().and_then(Job::end) {
            (self.job, self.has_failed) = (None, end.is_err());
            // Whatever is on screen is of an earlier design, or of too few games.
            self.latest.take_if(|_| self.has_failed);
        }
    }

    /// Stops an unfinished run; the next update begins it again.
    pub fn suspend(&mut self) {
        if self.job.take().is_some() {
            (self.revision, self.mid_gesture) = (None, true);
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn report(&self) -> Option<&Report> {
        self.latest.as_ref().map(|latest| &latest.report)
    }

    /// What changes are measured from.
    pub fn baseline(&self) -> Option<&Report> {
        self.pinned.as_ref().or(self.before_edit.as_ref())
    }
}

fn measure<G: Playtest>(board: &G, total: u64, send: &(dyn Fn(Progress) + Sync), stop: &Stop) {
    let solved = OnceLock::new();
    let publish = |games: u64, tally: &G::Tally| {
        send(Progress { report: board.report(tally, solved.get()), games, share_done: games as f32 / total as f32 });
    };
    let mut played = 0;
    let tally = std::thread::scope(|scope| {
        scope.spawn(|| solved.get_or_init(|| board.solve(stop)));
        run_in_batches(board, SEED, total, stop, |games, tally| {
            played = games;
            publish(games, tally);
        })
    });
    if !stop.requested() {
        publish(played, &tally);
    }
}
