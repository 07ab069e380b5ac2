//! The rules of pairs.
//!
//! - Two tiles match if they show the same character and a path of at most two turns joins them through empty cells.
//! - Both go, then every line slides, and only then is the end tested.
//! - With no tile left the stage is won. With no pair left the player may shuffle; with no shuffle left, or no time,
//!   the stage is lost, and can be tried again.

use super::{Board, Motif, Pair, Route, Stage, is_tile, tiles::Tiles};
use crate::engine::{Grid, Illegal, Pos, Sink, require};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub stage: usize,
    pub tiles: Tiles,
    pub phase: Phase,
    pub shuffles_left: u32,
    pub last_motif: Option<Motif>,
    /// A known way to clear the board from here, the next pair last.
    pub(super) way_on: Option<Vec<Pair>>,
    /// The stage's deal, for a restart.
    dealt: Option<Arc<Arrangement>>,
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

/// The outcome of a deal or shuffle.
#[derive(Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// The rows, joined by `/`.
    pub rows: String,
    pub line: Option<Arc<[Pair]>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A solver that chose the pair passes on the rest of its line, which is never written down.
    Match {
        pair: Pair,
        then: Option<Arc<[Pair]>>,
    },
    Deal(Option<Arc<Arrangement>>),
    Shuffle(Option<Arc<Arrangement>>),
    /// Goes back to the stage's deal.
    Restart,
    /// Asks for a fresh deal of a stage.
    Stage(usize),
    Timeout,
}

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

impl Action {
    pub fn matching(a: Pos, b: Pos) -> Self {
        Self::Match { pair: Pair::new(a, b), then: None }
    }
}

impl State {
    pub(super) fn before_deal(board: &Board, index: usize) -> Self {
        let stage = &board.design.stages[index];
        Self {
            stage: index,
            tiles: Tiles::new(stage.layout.clone(), stage),
            phase: Phase::Dealing { stage: index },
            shuffles_left: stage.shuffles,
            last_motif: None,
            way_on: None,
            dealt: None,
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Stuck)
    }

    /// Whether a way to clear the board from here is known.
    pub fn is_known_clearable(&self) -> bool {
        self.way_on.is_some()
    }
}

pub fn apply(board: &Board, state: &mut State, action: &Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
    match (state.phase, action) {
        (Phase::Won, _) => return Err("The game is over.".into()),
        (_, &Action::Stage(stage)) => {
            require(stage < board.design.stages.len(), "There is no such stage.")?;
            *state = State::before_deal(board, stage);
            return Ok(());
        }
        (Phase::Dealing { stage }, Action::Deal(Some(deal))) => {
            lay_out(board, state, stage, deal)?;
            sink.emit(Event::Dealt { stage, clearable: deal.line.is_some() });
        }
        (Phase::Dealing { .. }, _) => return Err("The tiles have not been dealt.".into()),
        (_, Action::Restart) => {
            let deal = state.dealt.clone().ok_or("The tiles have not been dealt.")?;
            lay_out(board, state, state.stage, &deal)?;
            sink.emit(Event::Restarted);
        }
        (Phase::Lost { .. }, _) => return Err("The stage is lost; try it again.".into()),
        (_, Action::Match { pair, then }) => take(state, *pair, then.as_deref(), sink)?,
        (_, Action::Shuffle(Some(shuffle))) => {
            require(state.shuffles_left > 0, "No shuffle is left.")?;
            let (stage, before) = (&board.design.stages[state.stage], state.tiles.cells());
            let cells = read_rows(&shuffle.rows, before)?;
            require(sorted_tiles(&cells) == sorted_tiles(before), "A shuffle must keep the same tiles.")?;
            set_tiles(state, cells, stage, shuffle);
            state.shuffles_left -= 1;
            sink.emit(Event::Shuffled { clearable: shuffle.line.is_some() });
        }
        (_, Action::Timeout) => {
            lose(state, true, sink);
            return Ok(());
        }
        (_, Action::Deal(_) | Action::Shuffle(None)) => return Err("The tiles are already dealt.".into()),
    }
    test_the_end(board, state, sink);
    Ok(())
}

fn take(state: &mut State, pair: Pair, then: Option<&[Pair]>, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
    let [a, b] = pair.cells();
    let tile = |pos| state.tiles.cells().get(pos).filter(|&key| is_tile(key));
    let (key, other) = tile(a).zip(tile(b)).filter(|_| a != b).ok_or("Pick two tiles.")?;
    require(key == other, "Those tiles differ.")?;
    let route = state.tiles.lanes().route(a, b).ok_or("No path of at most two turns joins those tiles.")?;
    let mut origins = state.tiles.origins();
    state.tiles.take_tracked(pair, &mut origins);
    let slid = origins
        .iter()
        .filter(|&(to, from)| from != to && is_tile(state.tiles.cells()[to]))
        .map(|(to, from)| (from, to));
    state.way_on.take_if(|way_on| way_on.pop() != Some(pair));
    if let Some(line) = then {
        state.way_on = Some(line.iter().rev().copied().collect());
    }
    state.last_motif = Some(route.motif);
    sink.emit(Event::Matched { key, route, slid: slid.collect() });
    Ok(())
}

fn test_the_end(board: &Board, state: &mut State, sink: &mut impl Sink<Event>) {
    if state.tiles.left() == 0 {
        let next = state.stage + 1;
        state.phase = if next < board.design.stages.len() { Phase::Dealing { stage: next } } else { Phase::Won };
        sink.emit(Event::Cleared { stage: state.stage });
    } else if state.is_known_clearable() || state.tiles.pairs().next().is_some() {
        state.phase = Phase::Playing;
    } else if state.shuffles_left > 0 {
        state.phase = Phase::Stuck;
        sink.emit(Event::Stuck);
    } else {
        lose(state, false, sink);
    }
}

fn lose(state: &mut State, timed_out: bool, sink: &mut impl Sink<Event>) {
    state.phase = Phase::Lost { timed_out };
    sink.emit(Event::Lost { timed_out });
}

fn lay_out(board: &Board, state: &mut State, index: usize, deal: &Arc<Arrangement>) -> Result<(), Illegal> {
    let stage = &board.design.stages[index];
    let cells = read_rows(&deal.rows, &stage.layout)?;
    let keeps_fixed = stage.layout.iter().all(|(pos, key)| key == super::DEALT || cells[pos] == key);
    let wanted = stage.totals().into_iter().flat_map(|(key, total)| (0..total).map(move |_| key));
    require(keeps_fixed && wanted.eq(sorted_tiles(&cells)), "A deal must have the stage's fixed tiles and counts.")?;
    set_tiles(state, cells, stage, deal);
    (state.stage, state.shuffles_left, state.dealt) = (index, stage.shuffles, Some(deal.clone()));
    Ok(())
}

fn set_tiles(state: &mut State, cells: Grid<char>, stage: &Stage, arrangement: &Arrangement) {
    state.tiles = Tiles::new(cells, stage);
    state.way_on = arrangement.line.as_ref().map(|line| line.iter().rev().copied().collect());
}

fn sorted_tiles(cells: &Grid<char>) -> Vec<char> {
    let mut tiles: Vec<_> = cells.values().iter().copied().filter(|&key| is_tile(key)).collect();
    tiles.sort_unstable();
    tiles
}

/// Reads rows that have tiles just where `shape` has. They are cut by length, since `/` may itself be a tile.
fn read_rows(text: &str, shape: &Grid<char>) -> Result<Grid<char>, Illegal> {
    let (size, keys) = (shape.size(), text.chars().collect::<Vec<_>>());
    let stride = size.columns + 1;
    let separated = keys.iter().skip(size.columns).step_by(stride).all(|&key| key == '/');
    require(keys.len() + 1 == stride * size.rows && separated, "The rows do not have the board's size.")?;
    let cells = Grid::from_fn(size, |pos| keys[pos.row as usize * stride + pos.column as usize]);
    let same_shape = shape.iter().all(|(pos, key)| key == cells[pos] || (is_tile(key) && is_tile(cells[pos])));
    require(same_shape, "The rows must have tiles in the same cells as the board.")?;
    Ok(cells)
}
