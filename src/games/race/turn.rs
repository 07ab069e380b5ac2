use super::{Board, State};

/// One action being carried out. Its methods are in the files that hold the rules: `rules` lists them.
pub struct Turn<'a, S> {
    pub board: &'a Board,
    pub state: &'a mut State,
    pub sink: &'a mut S,
}

impl<S> Turn<'_, S> {
    /// For a call that is not inlined. Handed `self`, it would force the caller to keep all three in memory.
    #[inline(always)]
    pub fn lend(&mut self) -> Turn<'_, S> {
        Turn { board: self.board, state: self.state, sink: self.sink }
    }
}
