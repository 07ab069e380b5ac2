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

    pub fn describe(&self) -> &'static str {
        match self {
            Self::Clearable(_) => "can be cleared",
            Self::Impossible => "is impossible",
            Self::Unknown => "is undecided: no solution was found, and none ruled out",
        }
    }
}
