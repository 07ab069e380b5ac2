use crate::games::pairs::Pair;
use std::sync::Arc;

/// Whether a position can be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With the pairs to take, in order.
    Clearable(Arc<[Pair]>),
    Impossible,
    Unknown,
}

impl Verdict {
    pub fn line(&self) -> Option<&Arc<[Pair]>> {
        if let Self::Clearable(line) = self { Some(line) } else { None }
    }
}
