use super::{
    action::{Arrangement, Searched},
    tiles::Tiles,
    turns::Turns,
};
use crate::{
    engine::{Grid, Illegal, Pos, Seat, Status},
    games::pairs::{Board, DEALT, Motif, Pair, Tile, Verdict, Which, is_tile},
    language::{Message, message},
};
use std::sync::Arc;

/// A game of pairs in progress, with what the dealer and the solver know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// With the faces of the tiles that lie face down, which no seat is given.
    pub whole: View,
    /// A known way to clear the board from here, the next pair last.
    pub way_on: Option<Vec<Pair>>,
    /// The solver searches when no more tiles than this are left. It is lowered by each search that finds no line.
    pub search_at: usize,
    /// The stage's deal, for a restart.
    pub dealt: Option<Arc<Arrangement>>,
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub stage: usize,
    /// A tile that cannot be seen is `?`.
    pub tiles: Tiles,
    pub faces: Grid<Which>,
    pub is_face_down: bool,
    /// The one tile that is face up, while its partner is looked for.
    pub turned: Option<Pos>,
    /// How many times two tiles have been turned, since the deal was laid out.
    pub tries: u32,
    pub phase: Phase,
    pub shuffles_left: u32,
    pub last_motif: Option<Motif>,
    /// With several players.
    pub turns: Option<Turns>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Dealing {
        stage: usize,
    },
    Playing,
    /// No pair is left, but a shuffle is.
    Stuck,
    Lost {
        timed_out: bool,
    },
    Won,
}

pub const OVER: Message = message!("game-over");
pub const NOT_DEALT: Message = message!("refused-not-dealt");

pub fn require_live(phase: Phase) -> Result<(), Illegal> {
    match phase {
        Phase::Playing | Phase::Stuck => Ok(()),
        Phase::Dealing { .. } => Err(NOT_DEALT.into()),
        Phase::Lost { .. } => Err(message!("refused-stage-lost").into()),
        Phase::Won => Err(OVER.into()),
    }
}

impl State {
    pub fn before_deal(board: &Board, index: usize, turns: Option<Turns>) -> Self {
        let stage = &board.design.stages[index];
        let whole = View {
            stage: index,
            tiles: Tiles::new(stage.layout.clone(), stage),
            faces: Grid::filled(stage.layout.size(), Which::First),
            is_face_down: stage.face_down,
            turned: None,
            tries: 0,
            phase: Phase::Dealing { stage: index },
            shuffles_left: if turns.is_some() { 0 } else { stage.shuffles },
            last_motif: None,
            turns: turns.map(|turns| Turns { glimpses: Vec::new(), ..turns }),
        };
        Self { whole, way_on: None, search_at: usize::MAX, dealt: None }
    }

    /// To search again at each move of a large stage would take minutes, and seldom find more.
    pub fn learn(&mut self, Searched(verdict): &Searched) {
        match verdict {
            Some(Verdict::Clearable(line)) => self.way_on = Some(line.iter().rev().copied().collect()),
            Some(Verdict::Impossible) => self.search_at = 0,
            Some(Verdict::Unknown) => self.search_at = self.whole.tiles.left() / 2,
            None => {}
        }
    }

    /// Whether the next pair is known, or is not worth a search.
    pub fn needs_no_search(&self) -> bool {
        self.way_on.is_some() || self.whole.tiles.left() > self.search_at
    }

    /// The next pair of the known way, or else the first that can go.
    pub fn obvious_pair(&self) -> Option<Pair> {
        self.way_on.as_ref().and_then(|way_on| way_on.last().copied()).or_else(|| self.whole.tiles.pairs().next())
    }
}

impl View {
    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        Some(Tile { key: self.tiles.cells().get(pos).filter(|&key| is_tile(key))?, face: self.faces.get(pos)? })
    }

    /// The tiles that can be picked with `turn`.
    pub fn face_down_tiles(&self) -> impl Iterator<Item = Pos> {
        let tiles = self.tiles.cells().iter().filter(|&(pos, key)| is_tile(key) && Some(pos) != self.turned);
        tiles.map(|(pos, _)| pos).take_while(|_| self.is_face_down)
    }

    /// Blanks every tile but one.
    pub fn hide_all_but(&mut self, shown: Option<Pos>) {
        for pos in self.tiles.cells().size().cells().filter(|&pos| Some(pos) != shown) {
            self.faces[pos] = Which::First;
            if is_tile(self.tiles.cells()[pos]) {
                self.tiles.relabel(pos, DEALT);
            }
        }
    }

    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Won => Status::Over { winners: self.turns.as_ref().map_or(Seat(0).into(), Turns::leaders) },
            Phase::Lost { .. } => Status::Over { winners: Default::default() },
            _ => Status::Turn(self.turns.as_ref().map_or(Seat(0), |turns| turns.seat)),
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Stuck)
    }

    /// The stage that has just been cleared, until the next is dealt.
    pub fn cleared_stage(&self) -> Option<usize> {
        (self.tiles.left() == 0).then_some(self.stage)
    }
}
