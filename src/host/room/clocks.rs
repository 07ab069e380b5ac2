//! A room's clocks run only while there is something to see, and are saved as they run.

use super::{Identity, Room, hosted::Hosted};
use crate::store::hosting::Stage;
use std::time::Duration;

/// A room is ticked many times a second, so in a longer gap the host was asleep.
const LONGEST_GAP: Duration = Duration::from_secs(2);

impl<G: Hosted> Room<G> {
    pub fn tick(&mut self) {
        let now = self.now;
        let last = self.last_tick.replace(now).unwrap_or(now);
        let has_slept = now > last + LONGEST_GAP;
        if has_slept {
            self.people.iter_mut().flat_map(|person| &mut person.last_heard).for_each(|heard| *heard = now);
        }
        self.tick_lesson(if has_slept { 0 } else { now.as_millis().saturating_sub(last.as_millis()) as u64 });
        if has_slept {
            self.game.session.skip_time();
        }
        let is_playing = self.stage == Stage::Playing;
        for board in self.people.iter_mut().filter_map(|person| person.board.as_mut()) {
            board.clock_starts.take_if(|_| has_slept || !is_playing || !board.session.is_timed());
            if !board.is_in_sight(now) {
                board.session.skip_time();
            }
        }
        if let Some(illegal) = self.lives().filter_map(|live| live.session.tick(now).err()).last() {
            self.halt(illegal.0);
        }
        // Each second of a clock is a change, and so is saved.
        if is_playing && now.as_secs() != last.as_secs() && self.has_running_clock() {
            self.changes += 1;
        }
        self.notice_silences();
    }

    fn has_running_clock(&self) -> bool {
        let mut boards = self.people.iter().filter_map(|person| person.board.as_ref());
        self.game.session.is_timed() || boards.any(|board| board.is_in_sight(self.now))
    }

    /// Someone's own board has been sent to them, and they will see it within this time.
    pub fn start_clock(&mut self, who: Identity, within: Duration) {
        let person = self.people.iter_mut().find(|person| who == Identity::Person(person.id));
        if let Some(board) = person.and_then(|person| person.board.as_mut())
            && self.stage == Stage::Playing
            && board.session.is_timed()
        {
            board.clock_starts = Some(board.clock_starts.unwrap_or(Duration::MAX).min(self.now + within));
        }
    }
}
