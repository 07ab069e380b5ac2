//! Tells a dialog that was dismissed from one that failed. No system's dialogs always say which.

use super::question::FileAnswer;
use std::{
    sync::mpsc::{RecvTimeoutError, channel},
    time::{Duration, Instant},
};

/// Sooner than a person could dismiss a dialog.
const TOO_SOON: Duration = Duration::from_millis(350);
const CHECK_FOCUS_EVERY: Duration = Duration::from_millis(40);

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Clear(FileAnswer),
    /// It ended with no file, in a way that stands both for being dismissed and for failing.
    Unclear,
}

/// Runs a dialog to its end. One that a person has seen took the keyboard from the window.
pub fn watch(window_has_focus: impl Fn() -> bool + Send, dialog: impl FnOnce() -> Ending) -> FileAnswer {
    let opened = Instant::now();
    let (running, ended) = channel::<()>();
    std::thread::scope(|scope| {
        let watcher = scope.spawn(move || {
            while window_has_focus() {
                if ended.recv_timeout(CHECK_FOCUS_EVERY) != Err(RecvTimeoutError::Timeout) {
                    return false;
                }
            }
            true
        });
        let ending = {
            let _running = running;
            dialog()
        };
        judge(ending, opened.elapsed(), watcher.join().unwrap_or(true))
    })
}

fn judge(ending: Ending, lasted: Duration, window_lost_focus: bool) -> FileAnswer {
    match ending {
        Ending::Clear(answer) => answer,
        Ending::Unclear if window_lost_focus && lasted >= TOO_SOON => FileAnswer::Cancelled,
        Ending::Unclear => FileAnswer::Unavailable,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_does_not_pass_for_cancel_however_slow() {
        use FileAnswer::{Cancelled, Unavailable};
        for (ending, milliseconds, lost_focus, answer) in [
            (Ending::Unclear, 25_000, false, Unavailable),
            (Ending::Unclear, 5, true, Unavailable),
            (Ending::Unclear, 2_000, true, Cancelled),
            (Ending::Clear(Unavailable), 25_000, true, Unavailable),
            (Ending::Clear(Cancelled), 5, false, Cancelled),
        ] {
            assert_eq!(judge(ending, Duration::from_millis(milliseconds), lost_focus), answer);
        }
    }
}
