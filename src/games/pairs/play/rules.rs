//! The rules of pairs.
//!
//! - Two tiles match if they show the same character and a path of at most two turns joins them through empty cells.
//!   A stage may waive the path, and may lay its tiles face down, to be turned one at a time.
//! - Both go, then every line slides, and only then is the end tested.
//! - With no tile left the stage is won. With no pair left the player may shuffle; with no shuffle left, or no time,
//!   the stage is lost, and can be tried again.
//! - Several players take turns, with no help and no clock. A match scores and earns another try, and a miss passes the
//!   turn. A stage ends when no pair is left. Most pairs over all stages wins.

use super::{
    action::Arrangement,
    state::{NOT_DEALT, OVER, require_live},
    tiles::Tiles,
    turns::{Glimpse, Turns},
};
use crate::{
    engine::{Action, Grid, Illegal, Player, Pos, Rng, Ruleset, Seat, Sink, Status, Stop, require},
    games::pairs::{
        Board, Chance, Choice, DEALT, Event, Join, MAX_PLAYERS, Outcome, Pair, Penalty, Phase, Route, Ruling, State,
        Tile, View, board::Dealt, is_tile,
    },
    language::{Message, message},
};
use std::{convert::Infallible, sync::Arc};

fn require_a_shuffle(state: &State) -> Result<(), Illegal> {
    require_live(state.whole.phase)?;
    require(state.whole.turns.is_none(), message!("refused-shuffles-in-turns"))?;
    require(state.whole.shuffles_left > 0, message!("refused-no-shuffle"))
}

impl Ruleset for Board {
    type State = State;
    type Choice = Choice;
    type Chance = Chance;
    type Outcome = Outcome;
    type Ruling = Ruling;
    type Testing = Infallible;
    type Event = Event;

    const NO_UNDO: Message = message!("refused-pairs-undo");
    const DRAWS_SLOWLY: bool = true;

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        match self.design.takes_turns() {
            true => require((2..=MAX_PLAYERS).contains(&players.len()), message!("refused-two-to-eight"))?,
            false => require(players.len() == 1, message!("refused-one-player"))?,
        }
        Ok(State::before_deal(self, 0, self.design.takes_turns().then(|| Turns::new(players.len()))))
    }

    fn status(&self, state: &State) -> Status {
        state.whole.status()
    }

    fn legal(&self, State { whole, .. }: &State) -> Vec<Choice> {
        let shuffle = (whole.shuffles_left > 0).then_some(Choice::Shuffle);
        let matches = whole.tiles.pairs().map(Choice::taking).take_while(|_| !whole.is_face_down);
        matches
            .chain(whole.face_down_tiles().map(Choice::turning))
            .chain(shuffle)
            .take_while(|_| whole.is_live())
            .collect()
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        choice: &Choice,
        sink: &mut impl Sink<Event>,
    ) -> Result<Option<Chance>, Illegal> {
        state.whole.status().admit(seat)?;
        require_live(state.whole.phase)?;
        match choice {
            Choice::Shuffle => return require_a_shuffle(state).map(|()| Some(Chance::Shuffle)),
            Choice::Match(pair, searched) => {
                require(!state.whole.is_face_down, message!("refused-face-down"))?;
                if self.wrong_match(state, choice).is_some() {
                    return Err(message!("refused-mistake", seconds = Penalty::Mistake.seconds()).into());
                }
                let found = judge(self, &state.whole, *pair)?;
                state.learn(searched);
                take(state, found, sink);
            }
            Choice::Turn(pos, searched) => {
                let tile = tile_to_turn(&state.whole, *pos)?;
                state.learn(searched);
                turn(self, state, *pos, tile, sink);
            }
        }
        test_the_end(self, state, sink);
        Ok(None)
    }

    fn apply_outcome(&self, state: &mut State, outcome: &Outcome, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let Outcome { chance, arrangement } = outcome;
        let clearable = arrangement.line.is_some();
        match (chance, state.whole.phase) {
            (Chance::Deal, Phase::Dealing { stage }) => {
                lay_out(self, state, stage, arrangement)?;
                sink.emit(Event::Dealt { stage, clearable });
            }
            (Chance::Deal, phase) => return require_live(phase).and(Err(message!("refused-dealt").into())),
            (Chance::Shuffle, _) => {
                require_a_shuffle(state)?;
                let before = state.whole.tiles.cells();
                let cells = read_rows(&arrangement.rows, before)?;
                require(sorted_tiles(&cells) == sorted_tiles(before), message!("refused-other-tiles"))?;
                set_tiles(self, state, cells, arrangement);
                state.whole.shuffles_left -= 1;
                sink.emit(Event::Shuffled { clearable });
            }
        }
        test_the_end(self, state, sink);
        Ok(())
    }

    fn apply_ruling(&self, state: &mut State, ruling: Ruling, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match (state.whole.phase, ruling) {
            (Phase::Won, _) => return Err(OVER.into()),
            (Phase::Playing, _) if self.design.takes_turns() => return Err(message!("refused-alone-only").into()),
            (_, Ruling::Stage(stage)) => {
                require(stage < self.design.stages.len(), message!("refused-no-stage"))?;
                *state = State::before_deal(self, stage, state.whole.turns.take());
            }
            (Phase::Dealing { .. }, _) => return Err(NOT_DEALT.into()),
            (_, Ruling::Restart) => {
                let deal = state.dealt.clone().ok_or(NOT_DEALT)?;
                lay_out(self, state, state.whole.stage, &deal)?;
                sink.emit(Event::Restarted);
                test_the_end(self, state, sink);
            }
            (phase, Ruling::Timeout) => {
                require_live(phase)?;
                lose(state, true, sink);
            }
        }
        Ok(())
    }

    fn apply_testing(&self, _: &mut State, never: Infallible, _: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match never {}
    }

    fn can_undo(action: &Action<Self>) -> bool {
        matches!(action, Action::Choice(Choice::Match(..) | Choice::Turn(..)))
    }

    fn set_up(&self, state: &State) -> Option<Chance> {
        matches!(state.whole.phase, Phase::Dealing { .. }).then_some(Chance::Deal)
    }

    fn preempts(action: &Action<Self>, _: Chance) -> bool {
        matches!(
            action,
            Action::Draw(Chance::Deal)
                | Action::Outcome(Outcome { chance: Chance::Deal, .. })
                | Action::Ruling(Ruling::Stage(_))
        )
    }

    fn draw_outcome(&self, State { whole, .. }: &State, chance: Chance, rng: &mut Rng, stop: &Stop) -> Outcome {
        let Dealt { tiles, line } = match whole.phase {
            Phase::Dealing { stage } => self.deal(stage, rng, stop),
            _ => Dealt::shuffled(&whole.tiles, rng, stop),
        };
        Outcome { chance, arrangement: Arc::new(Arrangement { rows: tiles.cells().to_rows().join("/"), line }) }
    }

    /// Written rows are drawn again: if they come out the same, as in a saved game, their line is known again.
    fn recall(&self, state: &State, written: Outcome, rng: &mut Rng, stop: &Stop) -> Outcome {
        let is_due = self.set_up(state).or(state.whole.is_live().then_some(Chance::Shuffle)) == Some(written.chance);
        let again = is_due.then(|| self.draw_outcome(state, written.chance, rng, stop));
        again.filter(|again| again.arrangement.rows == written.arrangement.rows).unwrap_or(written)
    }
}

impl Board {
    /// The tiles, if one side of a pair is matched with the other side of another. Two of one side are only a change of mind.
    pub fn wrong_match(&self, State { whole, .. }: &State, choice: &Choice) -> Option<[Tile; 2]> {
        let [a, b] = choice.pair().filter(|_| whole.is_live() && !whole.is_face_down)?.cells();
        let (one, other) = whole.tile(a).zip(whole.tile(b))?;
        (one.key != other.key && one.face != other.face).then_some([one, other])
    }
}

/// Two tiles that match.
struct Found {
    tiles: [(Pos, Tile); 2],
    route: Option<Route>,
}

fn judge(board: &Board, whole: &View, pair: Pair) -> Result<Found, Illegal> {
    let [a, b] = pair.cells();
    let (one, other) = whole.tile(a).zip(whole.tile(b)).filter(|_| a != b).ok_or(message!("refused-pick-two"))?;
    let unlike =
        if board.design.is_two_sided(one.key) { message!("refused-no-pair") } else { message!("refused-unlike") };
    require(one.key == other.key, unlike)?;
    let route = match whole.tiles.join {
        Join::Path => Some(whole.tiles.lanes().route(a, b).ok_or(message!("refused-no-path"))?),
        Join::Anywhere => None,
    };
    Ok(Found { tiles: [(a, one), (b, other)], route })
}

fn take(state: &mut State, Found { tiles, route }: Found, sink: &mut impl Sink<Event>) {
    let (whole, pair) = (&mut state.whole, Pair::new(tiles[0].0, tiles[1].0));
    let mut origins = whole.tiles.origins();
    whole.tiles.take_tracked(pair, &mut origins);
    whole.faces = origins.map(|from| whole.faces[from]);
    let slid = origins.iter().filter(|&(to, from)| from != to && is_tile(whole.tiles.cells()[to]));
    let slid: Vec<_> = slid.map(|(to, from)| (from, to)).collect();
    whole.turns.iter_mut().for_each(|turns| turns.score(pair.cells(), &slid));
    whole.last_motif = route.as_ref().map(|route| route.motif);
    state.way_on.take_if(|way_on| way_on.pop() != Some(pair));
    sink.emit(Event::Matched { tiles, route, slid });
}

fn tile_to_turn(whole: &View, pos: Pos) -> Result<Tile, Illegal> {
    require(whole.is_face_down, message!("refused-face-up"))?;
    let tile = whole.tile(pos).ok_or(message!("refused-pick-tile"))?;
    require(whole.turned != Some(pos), message!("refused-turned"))?;
    Ok(tile)
}

fn turn(board: &Board, state: &mut State, pos: Pos, tile: Tile, sink: &mut impl Sink<Event>) {
    let whole = &mut state.whole;
    let Some(first) = whole.turned.take().and_then(|first| Some((first, whole.tile(first)?))) else {
        whole.turned = Some(pos);
        return sink.emit(Event::Turned(pos, whole.turns.as_ref().map(|turns| turns.seat)));
    };
    whole.tries = whole.tries.saturating_add(1);
    match judge(board, whole, Pair::new(first.0, pos)) {
        Ok(found) => take(state, found, sink),
        Err(_) => {
            let tiles = [first, (pos, tile)];
            sink.emit(Event::Missed(tiles));
            if let Some(turns) = &mut whole.turns {
                turns.miss(tiles.map(|(pos, tile)| Glimpse { pos, key: tile.key, at: whole.tries }));
                sink.emit(Event::Passed(turns.seat));
            }
        }
    }
}

fn test_the_end(board: &Board, state: &mut State, sink: &mut impl Sink<Event>) {
    if state.whole.tiles.left() == 0 {
        end_stage(board, state, Event::Cleared { stage: state.whole.stage }, sink);
    } else if state.way_on.is_some() || state.whole.tiles.pairs().next().is_some() {
        state.whole.phase = Phase::Playing;
    } else if state.whole.turns.is_some() {
        end_stage(board, state, Event::Stuck, sink);
    } else if state.whole.shuffles_left > 0 {
        state.whole.phase = Phase::Stuck;
        sink.emit(Event::Stuck);
    } else {
        lose(state, false, sink);
    }
}

fn end_stage(board: &Board, State { whole, .. }: &mut State, how: Event, sink: &mut impl Sink<Event>) {
    let next = whole.stage + 1;
    whole.phase = if next < board.design.stages.len() { Phase::Dealing { stage: next } } else { Phase::Won };
    sink.emit(how);
    if let Some(turns) = whole.turns.as_ref().filter(|_| whole.phase == Phase::Won) {
        sink.emit(Event::Won(turns.leaders()));
    }
}

fn lose(state: &mut State, timed_out: bool, sink: &mut impl Sink<Event>) {
    state.whole.phase = Phase::Lost { timed_out };
    sink.emit(Event::Lost { timed_out });
}

fn lay_out(board: &Board, state: &mut State, index: usize, deal: &Arc<Arrangement>) -> Result<(), Illegal> {
    let stage = &board.design.stages[index];
    let cells = read_rows(&deal.rows, &stage.layout)?;
    let keeps_fixed = stage.layout.iter().all(|(pos, key)| key == DEALT || cells[pos] == key);
    let wanted = stage.totals().into_iter().flat_map(|(key, total)| (0..total).map(move |_| key));
    require(keeps_fixed && wanted.eq(sorted_tiles(&cells)), message!("pairs-action-other-tiles"))?;
    state.whole =
        View { last_motif: state.whole.last_motif, ..State::before_deal(board, index, state.whole.turns.take()).whole };
    set_tiles(board, state, cells, deal);
    state.dealt = Some(deal.clone());
    Ok(())
}

fn set_tiles(board: &Board, state: &mut State, cells: Grid<char>, arrangement: &Arrangement) {
    (state.whole.faces, state.whole.turned) = (board.design.share_faces(&cells), None);
    state.whole.tiles = Tiles::new(cells, &board.design.stages[state.whole.stage]);
    state.way_on = arrangement.line.as_ref().map(|line| line.iter().rev().copied().collect());
    state.search_at = usize::MAX;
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
    require(keys.len() + 1 == stride * size.rows && separated, message!("pairs-action-other-size"))?;
    let cells = Grid::from_fn(size, |pos| keys[pos.row as usize * stride + pos.column as usize]);
    let same_shape = shape.iter().all(|(pos, key)| key == cells[pos] || (is_tile(key) && is_tile(cells[pos])));
    require(same_shape, message!("pairs-action-other-shape"))?;
    Ok(cells)
}
