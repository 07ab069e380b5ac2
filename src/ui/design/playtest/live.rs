//! Keeps a playtest of the open design, and its explanation, up to date off the UI thread.

use crate::{
    engine::{
        Levels, Stop,
        insight::{Explanation, Inquiry, Insight, Layer, Weight},
        playtest::run_in_batches,
        report::{Digest, Finding, Report},
        schedule::Games,
    },
    language::{Language, message},
    ui::{context::Context, design::Document, kit::Job},
};
use std::sync::{Arc, OnceLock};

/// The same for every run, so that an edit which changes nothing changes no figure.
pub const SEED: u64 = 0;
/// The part of the progress bar that the playtest itself fills.
const PLAYING_SHARE: f32 = 0.3;

/// Each holds all that is known so far, since only the newest is read.
pub struct PlaytestSoFar<D> {
    pub report: Arc<Report<D>>,
    pub games: u64,
    pub share_done: f32,
    explanation: Option<Explanation<D>>,
}

/// A finding on screen, which may be of the design before the last edit.
pub struct Shown<'a, D> {
    pub finding: &'a Finding<D>,
    pub is_current: bool,
}

/// After an edit, what was found stays on screen until something newer comes.
#[derive(Default)]
pub struct LivePlaytest<D> {
    revision: Option<u64>,
    job: Option<Job<PlaytestSoFar<D>>>,
    pub latest: Option<PlaytestSoFar<D>>,
    pub explanation: Option<Explanation<D>>,
    /// The tags of its weights. They are drawn in every frame, so they are put into words once.
    tags: Option<(Language, Vec<Option<String>>)>,
    /// Whether the playtest and the explanation are of the design as it is now.
    pub is_current: bool,
    pub is_explained: bool,
    before_edit: Option<Arc<Report<D>>>,
    pub pinned: Option<Arc<Report<D>>>,
    /// The last restart came from a gesture that is still going on.
    mid_gesture: bool,
    pub has_failed: bool,
}

impl<D: Send + Sync + 'static> LivePlaytest<D> {
    pub fn update<G: Insight<Design = D>>(&mut self, context: &Context, document: &Document<G>) {
        if self.revision.replace(document.revision()) != Some(document.revision()) {
            if !self.mid_gesture && self.latest.is_some() {
                self.before_edit = self.report().cloned();
            }
            let total = G::FULL_GAMES.min(context.env.playtest_limit);
            self.job = document.board().cloned().map(|board| {
                context.jobs.streaming(message!("playtest-job"), move |send, stop| measure(&*board, total, send, stop))
            });
            (self.has_failed, self.is_current, self.is_explained, self.mid_gesture) = (false, false, false, true);
            if self.job.is_none() {
                (self.latest, self.explanation) = (None, None);
            }
        }
        self.mid_gesture = self.mid_gesture && document.is_mid_gesture();
        if let Some(mut so_far) = self.job.as_mut().and_then(Job::poll) {
            (self.is_current, self.is_explained) = (true, so_far.explanation.is_some());
            self.tags.take_if(|_| self.is_explained);
            self.explanation = so_far.explanation.take().or(self.explanation.take());
            self.latest = Some(so_far);
        }
        if let Some(end) = self.job.as_ref().and_then(Job::end) {
            (self.job, self.has_failed) = (None, end.is_err());
            if self.has_failed {
                // Whatever is on screen is of an earlier design, or of too few games.
                (self.latest, self.explanation) = (None, None);
            }
        }
        self.word_tags(context.language());
    }

    fn word_tags(&mut self, language: Language) {
        if self.tags.as_ref().is_none_or(|(worded_in, _)| *worded_in != language) {
            let tags = self.weights().map(|weight| Some(language.say(weight.tag.as_ref()?)));
            self.tags = Some((language, tags.collect()));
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

    pub fn report(&self) -> Option<&Arc<Report<D>>> {
        self.latest.as_ref().map(|latest| &latest.report)
    }

    pub fn digest(&self) -> Digest<Shown<'_, D>> {
        let played = self.report().into_iter().flat_map(|report| &report.findings);
        let played = played.map(|finding| Shown { finding, is_current: self.is_current });
        let explained = self.explanation.iter().flat_map(Explanation::findings);
        let explained = explained.map(|finding| Shown { finding, is_current: self.is_explained });
        Digest::new(played.chain(explained), |shown| shown.finding)
    }

    pub fn layer(&self) -> Option<&Layer> {
        self.explanation.as_ref()?.layer.as_ref()
    }

    pub fn weights(&self) -> impl Iterator<Item = &Weight> {
        self.layer().into_iter().flat_map(|layer| &layer.weights)
    }

    /// The weights that have a tag.
    pub fn tagged(&self) -> impl Iterator<Item = (&Weight, &str)> {
        let tags = self.tags.iter().flat_map(|(_, tags)| tags);
        self.weights().zip(tags).filter_map(|(weight, tag)| Some((weight, tag.as_deref()?)))
    }

    /// What changes are measured from.
    pub fn baseline(&self) -> Option<&Report<D>> {
        self.pinned.as_deref().or(self.before_edit.as_deref())
    }
}

fn measure<G: Insight>(board: &G, total: u64, send: &(dyn Fn(PlaytestSoFar<G::Design>) + Sync), stop: &Stop) {
    let (solved, games, mut played) = (OnceLock::new(), Games::AtMost(total), 0);
    let tally = std::thread::scope(|scope| {
        scope.spawn(|| solved.get_or_init(|| board.solve(stop)));
        run_in_batches(board, Levels::USUAL, SEED, games, stop, |done, tally| {
            played = done.games;
            let (report, share_done) = (board.report(tally, solved.get()).into(), games.share_done(done));
            send(PlaytestSoFar { report, games: played, share_done: PLAYING_SHARE * share_done, explanation: None });
        })
    });
    if stop.requested() {
        return;
    }
    let report = Arc::new(board.report(&tally, solved.get()));
    let publish = |explained: f32, explanation| {
        let share_done = PLAYING_SHARE + (1.0 - PLAYING_SHARE) * explained;
        send(PlaytestSoFar { report: report.clone(), games: played, share_done, explanation });
    };
    publish(0.0, None);
    let inquiry = Inquiry { seed: SEED, games, stop, progress: &|share| publish(share, None) };
    publish(1.0, Some(board.explain(&tally, &inquiry)));
}
