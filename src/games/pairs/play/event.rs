//! What happens in pairs, and how the log words it.

use crate::{
    engine::{Pos, words},
    games::pairs::{Design, Route, Showing, Tile},
};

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
        tiles: [(Pos, Tile); 2],
        /// There is none where tiles match anywhere.
        route: Option<Route>,
        slid: Vec<(Pos, Pos)>,
    },
    /// The first of two face-down tiles.
    Turned(Pos),
    /// Two tiles were turned, and turn back.
    Missed([(Pos, Tile); 2]),
    Stuck,
    Cleared {
        stage: usize,
    },
    Lost {
        timed_out: bool,
    },
}

impl Event {
    pub fn describe(&self, design: &Design) -> Option<String> {
        let caveat = |clearable: bool| if clearable { "" } else { " No way to clear it is known." };
        Some(match *self {
            Self::Dealt { stage, clearable } => {
                format!("{} is dealt.{}", design.stage_name(stage), caveat(clearable))
            }
            Self::Shuffled { clearable } => format!("The board is shuffled.{}", caveat(clearable)),
            Self::Restarted => "The same deal is laid out again.".into(),
            Self::Matched { tiles: [(from, one), (to, other)], ref route, .. } => {
                let path = route.as_ref().map(|route| format!(", by a path shaped like {}", route.motif.letter()));
                let faces = match [one, other].map(|tile| design.showing(tile)) {
                    [Showing::Text(one), Showing::Text(other)] if one != other => {
                        format!(": “{}” and “{}”", words::brief(one), words::brief(other))
                    }
                    _ => String::new(),
                };
                format!("{from} and {to} go{}{faces}.", path.unwrap_or_default())
            }
            // These name no face, or the log would do the remembering.
            Self::Turned(tile) => format!("{tile} is turned up."),
            Self::Missed([(first, _), (second, _)]) => format!("{first} and {second} do not match, and turn back."),
            Self::Stuck => "No pair is left.".into(),
            Self::Cleared { stage } => format!("{} is cleared!", design.stage_name(stage)),
            Self::Lost { timed_out: true } => "Time has run out.".into(),
            Self::Lost { timed_out: false } => "No pair is left, and no shuffle.".into(),
        })
    }
}
