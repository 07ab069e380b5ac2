//! Work that is too slow for a frame.

use crate::{
    engine::Stop,
    language::{Message, message},
};
use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, channel},
    },
};

/// Runs a piece of work. The app gives each a thread; a test that must replay exactly runs it on the spot.
pub type Spawn = fn(Box<dyn FnOnce() + Send>);

pub const ON_A_THREAD: Spawn = |work| drop(std::thread::spawn(work));

/// Starts jobs, and collects their failures for the shell to report.
#[derive(Clone)]
pub struct Jobs {
    ctx: egui::Context,
    spawn: Spawn,
    failures: Arc<Mutex<Vec<JobFailure>>>,
}

/// A job that panicked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct JobFailure {
    what: Message,
    cause: Message,
}

impl JobFailure {
    pub fn message(&self) -> Message {
        message!("job-failed", what = self.what.clone(), cause = self.cause.clone())
    }
}

/// The job will give no result. The user is told by the shell, so its owner need only stop waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failed;

/// Work that can send any number of results. Dropping the job cancels it, so a result can never arrive for a design or
/// a position that has been replaced.
pub struct Job<T> {
    messages: Receiver<News<T>>,
    stop: Stop,
    end: Option<Result<(), Failed>>,
}

enum News<T> {
    Result(T),
    End(Result<(), Failed>),
}

impl Jobs {
    pub fn new(ctx: &egui::Context, spawn: Spawn) -> Self {
        Self { ctx: ctx.clone(), spawn, failures: Arc::default() }
    }

    /// `what` names the work at the start of a sentence, in case it fails.
    pub fn streaming<T: Send + 'static>(
        &self,
        what: impl Into<Message>,
        work: impl FnOnce(&(dyn Fn(T) + Sync), &Stop) + Send + 'static,
    ) -> Job<T> {
        let (sender, messages) = channel();
        let (jobs, stop, what) = (self.clone(), Stop::default(), what.into());
        let job = Job { messages, stop: stop.clone(), end: None };
        (self.spawn)(Box::new(move || {
            let send = |message| {
                if sender.send(message).is_ok() {
                    jobs.ctx.request_repaint();
                }
            };
            // Jobs work on copies, so a panic leaves nothing of the user's half changed.
            let end = catch_unwind(AssertUnwindSafe(|| work(&|result| send(News::Result(result)), &stop)));
            send(News::End(end.map_err(|panic| jobs.report(what, &*panic))));
        }));
        job
    }

    pub fn once<T: Send + 'static>(
        &self,
        what: impl Into<Message>,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Job<T> {
        self.streaming(what, |send, stop| send(work(stop)))
    }

    fn report(&self, what: Message, panic: &(dyn Any + Send)) -> Failed {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        let failure = JobFailure { what, cause: cause.map_or(message!("job-unknown-cause"), Message::verbatim) };
        self.failures.lock().unwrap_or_else(PoisonError::into_inner).push(failure);
        self.ctx.request_repaint();
        Failed
    }

    pub fn take_failures(&self) -> Vec<JobFailure> {
        std::mem::take(&mut self.failures.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl<T> Job<T> {
    /// The newest result since the last call.
    pub fn poll(&mut self) -> Option<T> {
        let mut newest = None;
        for message in self.messages.try_iter() {
            match message {
                News::Result(result) => newest = Some(result),
                News::End(end) => self.end = Some(end),
            }
        }
        newest
    }

    /// How it ended, as of the last poll. It is `None` while the job runs.
    pub fn end(&self) -> Option<Result<(), Failed>> {
        self.end
    }

    /// How a job with one result ended, once it has.
    pub fn outcome(&mut self) -> Option<Result<T, Failed>> {
        self.poll().map(Ok).or(self.end.map(|_| Err(Failed)))
    }

    /// As `outcome`, emptying the slot at the end.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Failed>> {
        slot.as_mut()?.outcome().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_has_failed_and_is_reported_once() {
        let jobs = Jobs::new(&egui::Context::default(), |work| work());
        let mut sound = Some(jobs.once(Message::verbatim("Adding"), |_| 2 + 2));
        let mut broken = jobs.streaming(Message::verbatim("Counting"), |send, _| {
            send(1);
            panic!("out of fingers");
        });
        assert_eq!((Job::finish(&mut sound), sound.is_none()), (Some(Ok(4)), true));
        assert_eq!((broken.poll(), broken.end()), (Some(1), Some(Err(Failed))));
        let told: Vec<_> = jobs.take_failures().iter().map(JobFailure::to_string).collect();
        assert_eq!((told, jobs.take_failures()), (vec!["Counting failed: out of fingers".to_owned()], Vec::new()));
    }
}
