use crate::{
    engine::{Cells, Refusal},
    ui::design::{DesignOf, Drag, Editor, Stroke},
};

/// A press or a drag that is still going on.
pub struct Gesture<E: Editor> {
    pub kind: Kind<E::Tool>,
    pub stroke: Stroke,
    /// The design as it would be on release.
    pub draft: DesignOf<E>,
    /// The selection after it, or why it is refused.
    pub outcome: Result<Cells, Refusal>,
    /// What is selected after it, in place of cells.
    pub loose: Option<usize>,
    pub by_keyboard: bool,
    /// The document's revision when it began.
    pub revision: u64,
}

pub enum Kind<T> {
    Use(T),
    Erase,
    Handle(Cells),
    Move(Cells),
    /// A rectangle, added to these cells.
    Band(Cells),
    /// It follows the pointer, and not the cells.
    Free(Drag),
}
