//! The rules about pawns that depend on each other.

use crate::games::race::{OwnMeeting, Rules, Start};

impl Rules {
    /// After a change, drops the rules that no longer have what they need.
    pub fn refit_pawns(&mut self) {
        if self.start != Start::OffBoard {
            (self.enter, self.must_enter) = Default::default();
        }
        self.home_row &= self.own_meeting == OwnMeeting::Block;
        self.ends.home = self.ends.home.filter(|home| (1..self.pawns).contains(home));
    }
}
