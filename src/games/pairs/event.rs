//! What happens in pairs, and how the log words it.

use super::{Design, Route};
use crate::engine::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt {
        stage: usize,
        clearable: bool,
    },
    Shuffled {
        clearable: bool,
    },
    Restarted,
    /// `slid` holds each tile that moved, from and to.
    Matched {
        key: char,
        route: Route,
        slid: Vec<(Pos, Pos)>,
    },
    Stuck,
    Cleared {
        stage: usize,
    },
    Lost {
        timed_out: bool,
    },
}

impl Event {
    pub(super) fn describe(&self, design: &Design) -> Option<String> {
        let caveat = |clearable: bool| if clearable { "" } else { " No way to clear it is known." };
        Some(match *self {
            Self::Dealt { stage, clearable } => {
                format!("{} is dealt.{}", design.stage_name(stage), caveat(clearable))
            }
            Self::Shuffled { clearable } => format!("The board is shuffled.{}", caveat(clearable)),
            Self::Restarted => "The same deal is laid out again.".into(),
            Self::Matched { ref route, .. } => {
                let (from, to) = (route.corners.first()?, route.corners.last()?);
                format!("{from} and {to} go, by a path shaped like {}.", route.motif.letter())
            }
            Self::Stuck => "No pair is left.".into(),
            Self::Cleared { stage } => format!("{} is cleared!", design.stage_name(stage)),
            Self::Lost { timed_out: true } => "Time has run out.".into(),
            Self::Lost { timed_out: false } => "No pair is left, and no shuffle.".into(),
        })
    }
}
