//! Turns with every way that they can go, as the rules give them, and what each position is worth with the best play.

use crate::{
    engine::{Ignore, Seats},
    games::race::{Board, Dice, State},
};
use std::ops::Range;

/// The draws and choices within one turn that are followed.
const MOST_PAUSES: u32 = 12;
/// Values are settled once no sweep changes one by more than this share of itself.
const SETTLED: f64 = 1e-5;

/// The number of a row of values, with one for each seat. The first rows are the endings, by their winners.
pub type Row = u32;
pub const ENDINGS: Row = 256;

pub fn ending(winners: Seats) -> Row {
    winners.0.into()
}

/// There are more ways to follow than the budget allows.
pub struct TooLarge;

struct Node {
    row: Row,
    /// The seat whose value decides, unless chance does.
    decider: Option<u8>,
    edges: Range<u32>,
}

pub struct Graph<'a> {
    board: &'a Board,
    throws: Vec<(Dice, f64)>,
    seats: usize,
    /// Each comes before those that follow it in its turn.
    nodes: Vec<Node>,
    /// Where each leads, and the share of that value which it brings.
    edges: Vec<(Row, f32)>,
    /// Those of the nodes that are being added.
    open_edges: Vec<(Row, f32)>,
    rows: Row,
    /// The steps that may still be tried.
    budget: usize,
}

impl<'a> Graph<'a> {
    /// The `positions` after the endings are the caller's to number.
    pub fn new(board: &'a Board, seats: usize, positions: Row, budget: usize) -> Self {
        let (throws, rows) = (board.kinds_of_throw(), ENDINGS + positions);
        Self { board, throws, seats, nodes: Vec::new(), edges: Vec::new(), open_edges: Vec::new(), rows, budget }
    }

    pub fn new_row(&mut self) -> Row {
        self.rows += 1;
        self.rows - 1
    }

    /// Adds the turn that begins in `from`. `place` gives the row of each of its ends, and what is left of that value.
    pub fn add_turn(
        &mut self,
        row: Row,
        from: &State,
        place: &mut impl FnMut(&mut Self, &State) -> (Row, f64),
    ) -> Result<(), TooLarge> {
        let throws = std::mem::take(&mut self.throws);
        let added = self.add(row, from, &throws, 0, place);
        self.throws = throws;
        added
    }

    fn add(
        &mut self,
        row: Row,
        from: &State,
        throws: &[(Dice, f64)],
        pauses: u32,
        place: &mut impl FnMut(&mut Self, &State) -> (Row, f64),
    ) -> Result<(), TooLarge> {
        let (board, node, first) = (self.board, self.nodes.len(), self.open_edges.len());
        let decider = board.chance_due(from).is_none().then_some(if self.seats > 1 { from.turn.0 } else { 0 });
        self.nodes.push(Node { row, decider, edges: 0..0 });
        board.each_step(from, throws, |step, chance| {
            if self.budget == 0 || pauses > MOST_PAUSES {
                return Err(TooLarge);
            }
            self.budget -= 1;
            let mut state = from.clone();
            board.take_step(&mut state, step, &mut Ignore);
            let (to, left) = if state.is_mid_turn() { (self.new_row(), 1.0) } else { place(self, &state) };
            if state.is_mid_turn() {
                self.add(to, &state, throws, pauses + 1, place)?;
            }
            self.open_edges.push((to, (chance * left) as f32));
            Ok(())
        })?;
        let start = self.edges.len() as u32;
        self.edges.extend(self.open_edges.drain(first..));
        self.nodes[node].edges = start..self.edges.len() as u32;
        Ok(())
    }

    /// By row and then by seat. Value iteration, from the last turn added to the first, for at most `effort` edges.
    pub fn solve(&self, effort: usize) -> Vec<f64> {
        let seats = self.seats;
        let mut values = vec![0.0; self.rows as usize * seats];
        for winners in (0..1 << seats).map(Seats) {
            for seat in winners.iter() {
                values[ending(winners) as usize * seats + seat.index()] = 1.0 / winners.count() as f64;
            }
        }
        for _ in 0..effort / seats / self.edges.len().max(1) {
            let mut is_settled = true;
            for node in self.nodes.iter().rev() {
                let mut edges = &self.edges[node.edges.start as usize..node.edges.end as usize];
                let worth = |values: &[f64], (to, share): (Row, f32), seat: usize| {
                    values[to as usize * seats + seat] * f64::from(share)
                };
                if let Some(decider) = node.decider {
                    let gain = |edge: &&(Row, f32)| worth(&values, **edge, decider.into());
                    edges = edges.iter().max_by(|a, b| gain(a).total_cmp(&gain(b))).map_or(&[], std::slice::from_ref);
                }
                for seat in 0..seats {
                    let value: f64 = edges.iter().map(|&edge| worth(&values, edge, seat)).sum();
                    let before = std::mem::replace(&mut values[node.row as usize * seats + seat], value);
                    is_settled &= (value - before).abs() <= SETTLED * value;
                }
            }
            if is_settled {
                break;
            }
        }
        values
    }
}
