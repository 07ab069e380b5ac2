//! What happens in pairs, and how the log words it.

use crate::{
    engine::{Player, Pos, Seat, Seats, words},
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
    /// The first of two face-down tiles, and with several players by whom.
    Turned(Pos, Option<Seat>),
    /// Two tiles were turned, and turn back.
    Missed([(Pos, Tile); 2]),
    /// To this seat, after a miss.
    Passed(Seat),
    /// With several players.
    Won(Seats),
    Stuck,
    Cleared {
        stage: usize,
    },
    Lost {
        timed_out: bool,
    },
}

impl Event {
    pub fn describe(&self, design: &Design, players: &[Player]) -> Option<String> {
        let name = |seat: Seat| words::brief(&players[seat.index()].name);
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
            Self::Turned(tile, None) => format!("{tile} is turned up."),
            Self::Turned(tile, Some(seat)) => format!("{} turns up {tile}.", name(seat)),
            Self::Missed([(first, _), (second, _)]) => format!("{first} and {second} do not match, and turn back."),
            Self::Passed(_) => return None,
            Self::Won(winners) if winners.count() == 1 => format!("{} wins!", words::list(winners.iter().map(name))),
            Self::Won(winners) => format!("{} share the win!", words::list(winners.iter().map(name))),
            Self::Stuck => "No pair is left.".into(),
            Self::Cleared { stage } => format!("{} is cleared!", design.stage_name(stage)),
            Self::Lost { timed_out: true } => "Time has run out.".into(),
            Self::Lost { timed_out: false } => "No pair is left, and no shuffle.".into(),
        })
    }
}
