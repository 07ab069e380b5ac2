use crate::ui::design::{Drawing, Gestures, Loose, Panels};

/// All that a game supplies to Design mode.
pub trait WholeEditor: Gestures + Loose + Panels + Drawing {}

impl<E: Gestures + Loose + Panels + Drawing> WholeEditor for E {}
