use crate::games::race::{Board, State};

/// One action being carried out. Its methods are in `rules`.
pub struct Turn<'a, S> {
    pub board: &'a Board,
    pub state: &'a mut State,
    pub sink: &'a mut S,
}

impl<S> Turn<'_, S> {
    /// For a call from inlined code to code that is not. Handing on a copy lets the original stay in registers.
    #[inline(always)]
    pub fn apart(&mut self) -> Turn<'_, S> {
        Turn { board: self.board, state: self.state, sink: self.sink }
    }
}
