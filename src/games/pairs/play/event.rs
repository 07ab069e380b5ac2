//! What happens in pairs, and how the log words it.

use crate::{
    engine::{Player, Pos, Seat, Seats, words},
    games::pairs::{Design, Route, Showing, Tile},
    language::{Arg, message, say},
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
        let names = design.language();
        let dealt = |said: String, clearable: bool| {
            if clearable { said } else { said + " " + &say!(names, "pairs-no-known-way") }
        };
        Some(match *self {
            Self::Dealt { stage, clearable } => {
                dealt(say!(names, "pairs-dealt", stage = design.stage_name(stage)), clearable)
            }
            Self::Shuffled { clearable } => dealt(say!(names, "pairs-shuffled"), clearable),
            Self::Restarted => say!(names, "pairs-restarted"),
            Self::Matched { tiles: [(from, one), (to, other)], ref route, .. } => {
                let went = match route {
                    Some(route) => message!("pairs-go-by", from, to, letter = route.motif.letter().to_string()),
                    None => message!("pairs-go", from, to),
                };
                match [one, other].map(|tile| design.showing(tile)) {
                    [Showing::Text(one), Showing::Text(other)] if one != other => {
                        say!(names, "pairs-matched-words", went, one = words::brief(one), other = words::brief(other))
                    }
                    _ => say!(names, "pairs-matched", went),
                }
            }
            // These name no face, or the log would do the remembering.
            Self::Turned(tile, None) => say!(names, "pairs-turned", tile),
            Self::Turned(tile, Some(seat)) => say!(names, "pairs-turns-up", who = name(seat), tile),
            Self::Missed([(first, _), (second, _)]) => say!(names, "pairs-missed", first, second),
            Self::Passed(_) => return None,
            Self::Won(winners) => {
                say!(names, "result-winners", count = winners.count(), who = Arg::and(winners.iter().map(name)))
            }
            Self::Stuck => say!(names, "pairs-stuck"),
            Self::Cleared { stage } => say!(names, "pairs-cleared", stage = design.stage_name(stage)),
            Self::Lost { timed_out: true } => say!(names, "pairs-timed-out"),
            Self::Lost { timed_out: false } => say!(names, "pairs-lost"),
        })
    }
}
