use crate::games::race::{Board, State};

/// One action being carried out. Its methods are in the files that hold the rules: `rules` lists them.
pub struct Turn<'a, S> {
    pub board: &'a Board,
    pub state: &'a mut State,
    pub sink: &'a mut S,
}
