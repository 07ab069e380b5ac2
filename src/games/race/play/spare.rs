//! States that are used again and again. A state is large, and little of it differs from one position to the next.

use crate::games::race::{Board, State};
use std::cell::RefCell;

thread_local! {
    /// They are boxed, so that lending one moves only a pointer.
    #[expect(clippy::vec_box)]
    static SPARES: RefCell<Vec<Box<State>>> = const { RefCell::new(Vec::new()) };
}

impl Board {
    /// Lends `work` a state, which may be of any position of any board until it is redrawn.
    #[inline]
    pub fn with_spare<T>(&self, work: impl FnOnce(&mut State) -> T) -> T {
        let mut spare = SPARES.with_borrow_mut(Vec::pop).unwrap_or_else(|| self.new_spare());
        let result = work(&mut spare);
        SPARES.with_borrow_mut(|spares| spares.push(spare));
        result
    }

    #[cold]
    fn new_spare(&self) -> Box<State> {
        Box::new(self.first_sketch(0))
    }
}
