//! What became of the latest requests, so that one which is sent again after a lost reply is done only once.

use super::reply::Refused;
use crate::{host::room::Identity, language::message};
use axum::http::{HeaderMap, StatusCode};
use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

/// A page sends one request at a time, but a copy of an earlier one may still be on its way.
const MOST_EACH: usize = 16;
const MOST_IN_ALL: usize = 4096;
/// After this, whoever gave an order no longer expects it to happen.
const OLDEST_ORDER: Duration = Duration::from_secs(30);

/// The room's count of changes once a request was done, or else why it was not.
type Outcome = Result<u64, Refused>;

/// The header `Gridsmith-Try`: a number that the page picks for a request, and the milliseconds since it first sent that.
#[derive(Clone, Copy)]
pub struct Try {
    id: u64,
    age: Duration,
}

impl Try {
    pub fn of(headers: &HeaderMap) -> Result<Option<Self>, Refused> {
        let Some(value) = headers.get("gridsmith-try") else { return Ok(None) };
        let read = |(id, age): (&str, &str)| {
            Some(Self { id: id.parse().ok()?, age: Duration::from_millis(age.parse().ok()?) })
        };
        let unread = || Refused(StatusCode::BAD_REQUEST, message!("http-try"));
        value.to_str().ok().and_then(|text| text.split_once(' ')).and_then(read).map(Some).ok_or_else(unread)
    }
}

pub struct Receipts {
    opened: Instant,
    /// The oldest first.
    kept: VecDeque<(Identity, u64, Outcome)>,
}

impl Receipts {
    pub fn new() -> Self {
        Self { opened: Instant::now(), kept: VecDeque::new() }
    }

    /// Does the deed, unless this request has come before. One that has no number is always new.
    pub fn once(&mut self, who: Identity, tried: Option<Try>, deed: impl FnOnce() -> Outcome) -> Outcome {
        let Some(Try { id, age }) = tried else { return deed() };
        if let Some((.., outcome)) = self.kept.iter().find(|(whose, known, _)| (*whose, *known) == (who, id)) {
            return outcome.clone();
        }
        // The host may have done it before it was started again. A move has its step to show that, and an order nothing.
        if who == Identity::Host && age > self.opened.elapsed().min(OLDEST_ORDER) {
            return Err(Refused(StatusCode::GONE, message!("http-out-of-reach")));
        }
        let mut theirs = (0..self.kept.len()).filter(|&index| self.kept[index].0 == who);
        let oldest = theirs.nth_back(MOST_EACH - 1).or((self.kept.len() == MOST_IN_ALL).then_some(0));
        if let Some(oldest) = oldest {
            self.kept.remove(oldest);
        }
        let outcome = deed();
        self.kept.push_back((who, id, outcome.clone()));
        outcome
    }
}
