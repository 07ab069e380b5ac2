//! The rules of pairs.
//!
//! - Two tiles match if they show the same character and a path of at most two turns joins them through empty cells.
//! - Both go, then every line slides, and only then is the end tested.
//! - With no tile left the stage is won. With no pair left the player may shuffle; with no shuffle left, or no time,
//!   the stage is lost, and can be tried again.

use super::{
    Board, Chance, Choice, DEALT, Event, Outcome, Pair, Phase, Ruling, Stage, State, action::Arrangement, is_tile,
    tiles::Tiles,
};
use crate::engine::{Grid, Illegal, Seat, Sink, require};
use std::sync::Arc;

const OVER: &str = "The game is over.";
const NOT_DEALT: &str = "The tiles have not been dealt.";

pub fn require_live(phase: Phase) -> Result<(), Illegal> {
    match phase {
        Phase::Playing | Phase::Stuck => Ok(()),
        Phase::Dealing { .. } => Err(NOT_DEALT.into()),
        Phase::Lost { .. } => Err("The stage is lost; try it again.".into()),
        Phase::Won => Err(OVER.into()),
    }
}

fn require_a_shuffle(state: &State) -> Result<(), Illegal> {
    require_live(state.seen.phase)?;
    require(state.seen.shuffles_left > 0, "No shuffle is left.")
}

pub fn apply(
    board: &Board,
    state: &mut State,
    seat: Seat,
    choice: &Choice,
    sink: &mut impl Sink<Event>,
) -> Result<Option<Chance>, Illegal> {
    state.seen.status().admit(seat)?;
    let Choice::Match(taken) = choice else { return require_a_shuffle(state).map(|()| Some(Chance::Shuffle)) };
    require_live(state.seen.phase)?;
    take(state, taken.pair, taken.then.as_deref(), sink)?;
    test_the_end(board, state, sink);
    Ok(None)
}

pub fn apply_outcome(
    board: &Board,
    state: &mut State,
    Outcome { chance, arrangement }: &Outcome,
    sink: &mut impl Sink<Event>,
) -> Result<(), Illegal> {
    let clearable = arrangement.line.is_some();
    match (chance, state.seen.phase) {
        (Chance::Deal, Phase::Dealing { stage }) => {
            lay_out(board, state, stage, arrangement)?;
            sink.emit(Event::Dealt { stage, clearable });
        }
        (Chance::Deal, phase) => return require_live(phase).and(Err("The tiles are already dealt.".into())),
        (Chance::Shuffle, _) => {
            require_a_shuffle(state)?;
            let (stage, before) = (&board.design.stages[state.seen.stage], state.seen.tiles.cells());
            let cells = read_rows(&arrangement.rows, before)?;
            require(sorted_tiles(&cells) == sorted_tiles(before), "A shuffle must keep the same tiles.")?;
            set_tiles(state, cells, stage, arrangement);
            state.seen.shuffles_left -= 1;
            sink.emit(Event::Shuffled { clearable });
        }
    }
    test_the_end(board, state, sink);
    Ok(())
}

pub fn apply_ruling(
    board: &Board,
    state: &mut State,
    ruling: Ruling,
    sink: &mut impl Sink<Event>,
) -> Result<(), Illegal> {
    match (state.seen.phase, ruling) {
        (Phase::Won, _) => return Err(OVER.into()),
        (_, Ruling::Stage(stage)) => {
            require(stage < board.design.stages.len(), "There is no such stage.")?;
            *state = State::before_deal(board, stage);
        }
        (Phase::Dealing { .. }, _) => return Err(NOT_DEALT.into()),
        (_, Ruling::Restart) => {
            let deal = state.dealt.clone().ok_or(NOT_DEALT)?;
            lay_out(board, state, state.seen.stage, &deal)?;
            sink.emit(Event::Restarted);
            test_the_end(board, state, sink);
        }
        (phase, Ruling::Timeout) => {
            require_live(phase)?;
            lose(state, true, sink);
        }
    }
    Ok(())
}

fn take(state: &mut State, pair: Pair, then: Option<&[Pair]>, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
    let [a, b] = pair.cells();
    let tile = |pos| state.seen.tiles.cells().get(pos).filter(|&key| is_tile(key));
    let (key, other) = tile(a).zip(tile(b)).filter(|_| a != b).ok_or("Pick two tiles.")?;
    require(key == other, "Those tiles differ.")?;
    let route = state.seen.tiles.lanes().route(a, b).ok_or("No path of at most two turns joins those tiles.")?;
    let mut origins = state.seen.tiles.origins();
    state.seen.tiles.take_tracked(pair, &mut origins);
    let slid = origins
        .iter()
        .filter(|&(to, from)| from != to && is_tile(state.seen.tiles.cells()[to]))
        .map(|(to, from)| (from, to));
    state.way_on.take_if(|way_on| way_on.pop() != Some(pair));
    if let Some(line) = then {
        state.way_on = Some(line.iter().rev().copied().collect());
    }
    state.seen.last_motif = Some(route.motif);
    sink.emit(Event::Matched { key, route, slid: slid.collect() });
    Ok(())
}

fn test_the_end(board: &Board, state: &mut State, sink: &mut impl Sink<Event>) {
    if state.seen.tiles.left() == 0 {
        let next = state.seen.stage + 1;
        state.seen.phase = if next < board.design.stages.len() { Phase::Dealing { stage: next } } else { Phase::Won };
        sink.emit(Event::Cleared { stage: state.seen.stage });
    } else if state.way_on.is_some() || state.seen.tiles.pairs().next().is_some() {
        state.seen.phase = Phase::Playing;
    } else if state.seen.shuffles_left > 0 {
        state.seen.phase = Phase::Stuck;
        sink.emit(Event::Stuck);
    } else {
        lose(state, false, sink);
    }
}

fn lose(state: &mut State, timed_out: bool, sink: &mut impl Sink<Event>) {
    state.seen.phase = Phase::Lost { timed_out };
    sink.emit(Event::Lost { timed_out });
}

fn lay_out(board: &Board, state: &mut State, index: usize, deal: &Arc<Arrangement>) -> Result<(), Illegal> {
    let stage = &board.design.stages[index];
    let cells = read_rows(&deal.rows, &stage.layout)?;
    let keeps_fixed = stage.layout.iter().all(|(pos, key)| key == DEALT || cells[pos] == key);
    let wanted = stage.totals().into_iter().flat_map(|(key, total)| (0..total).map(move |_| key));
    require(keeps_fixed && wanted.eq(sorted_tiles(&cells)), "A deal must have the stage's fixed tiles and counts.")?;
    set_tiles(state, cells, stage, deal);
    (state.seen.stage, state.seen.shuffles_left, state.dealt) = (index, stage.shuffles, Some(deal.clone()));
    Ok(())
}

fn set_tiles(state: &mut State, cells: Grid<char>, stage: &Stage, arrangement: &Arrangement) {
    state.seen.tiles = Tiles::new(cells, stage);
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
