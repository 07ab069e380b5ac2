//! A lesson's clocks: the game's length, the time for a class's answers, and the time to read their spread.

use crate::{
    engine::Illegal,
    host::room::{Room, hosted::Hosted},
    language::{message, say},
    store::{hosting::Stage, lesson::Poll},
};
use std::time::Duration;

const MINUTE: u64 = 60_000;
const SPREAD_MILLIS: u64 = 6_000;
const MILLIS_TO_READ_A_CHARACTER: u64 = 70;
const LONGEST_SPREAD_MILLIS: u64 = 30_000;

/// Tells whether the clock has passed a multiple of `every`.
fn advance(clock: &mut u64, millis: u64, every: u64) -> bool {
    let before = std::mem::replace(clock, clock.saturating_add(millis));
    before / every != *clock / every
}

impl<G: Hosted> Room<G> {
    /// Before the sessions are ticked.
    pub(in crate::host::room) fn tick_lesson(&mut self, millis: u64) {
        self.lesson.first_tick.get_or_insert(self.now);
        if self.open_poll().is_some() {
            // Its own clock would end the question without asking what the team has answered.
            self.game.session.skip_time();
        }
        if self.stage == Stage::Playing
            && let Err(illegal) = self.run_game_clock(millis).and_then(|()| self.run_poll_clock(millis))
        {
            self.halt(illegal.0);
        }
    }

    fn game_millis_left(&self) -> Option<u64> {
        let saved = &self.lesson.saved;
        let is_over = self.game.game().status().is_over() || self.boards_over >= self.people.len().max(1);
        saved
            .minutes
            .filter(|_| !is_over)
            .map(|minutes| (u64::from(minutes) * MINUTE).saturating_sub(saved.played_millis))
    }

    fn run_game_clock(&mut self, millis: u64) -> Result<(), Illegal> {
        let Some(left) = self.game_millis_left() else { return Ok(()) };
        // Each second is a change, and so is saved.
        self.changes += u64::from(advance(&mut self.lesson.saved.played_millis, millis.min(left), 1000));
        if left.div_ceil(MINUTE) != left.saturating_sub(millis).div_ceil(MINUTE) {
            self.revise();
        }
        match G::LAST_ROUND {
            _ if left > millis => {}
            Some(_) if G::is_last_round(self.game.game().state()) => {}
            Some(ruling) => {
                self.follow();
                self.game.session.rule(ruling)?;
                // It is no step, since a tap that is on its way still means the same.
                self.game.absorb();
                self.revise();
            }
            None if left > 0 => self.halt(message!("host-time-up-paused")),
            None => {}
        }
        Ok(())
    }

    /// Until the open question closes, if it has a limit, or until the spread is put away.
    pub(super) fn poll_millis(&self, poll: &Poll) -> Option<u64> {
        let board = self.game.game().board();
        if !poll.is_closed {
            return board.answer_seconds().map(|seconds| u64::from(seconds) * 1000);
        }
        let characters = board.item(poll.asking.item).map_or(0, |question| question.explanation.chars().count());
        Some((SPREAD_MILLIS + characters as u64 * MILLIS_TO_READ_A_CHARACTER).min(LONGEST_SPREAD_MILLIS))
    }

    pub fn answer_millis_left(&self) -> Option<u64> {
        let poll = self.open_poll()?;
        Some(self.poll_millis(poll)?.saturating_sub(poll.millis))
    }

    fn run_poll_clock(&mut self, millis: u64) -> Result<(), Illegal> {
        let allowed = self.lesson.saved.poll.as_ref().and_then(|poll| self.poll_millis(poll));
        let Some(poll) = self.lesson.saved.poll.as_mut().filter(|_| self.stage == Stage::Playing) else {
            return Ok(());
        };
        let is_new_second = allowed.is_some() && advance(&mut poll.millis, millis, 1000);
        let is_due = allowed.is_some_and(|allowed| poll.millis >= allowed);
        if !poll.is_closed {
            self.changes += u64::from(is_new_second);
            return if is_due { self.close_poll() } else { self.close_poll_if_all_are_in() };
        }
        // What follows from the answer is shown only after the spread.
        self.game.shown_at += Duration::from_millis(if self.game.shown_at > self.now { millis } else { 0 });
        if is_due {
            self.lesson.saved.poll = None;
            self.revise();
        }
        Ok(())
    }

    /// In whole minutes, so that views change seldom.
    pub fn time_left(&self) -> Option<String> {
        let game = self.game.game();
        if G::is_last_round(game.state()) && !game.status().is_over() {
            return Some(say!(self.language(), "host-last-round"));
        }
        Some(match self.game_millis_left().filter(|_| self.stage != Stage::Lobby)?.div_ceil(MINUTE) {
            0 => say!(self.language(), "host-time-up"),
            minutes => say!(self.language(), "host-minutes-left", count = minutes),
        })
    }
}
