//! What is worked out about a board in play, each part when it is first needed.

use super::cell_filter::CellFilter;
use crate::{
    engine::Seat,
    games::race::{Cell, Choice, Coins, Counted, MAX_PLAYERS, TokenId, limits::MAX_MARKS},
};
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

#[derive(Default)]
pub struct Knowledge {
    pub hops: Hops,
    pub pace: OnceLock<Pace>,
    pub outlook: OnceLock<Outlook>,
    /// By the number of players, from 1.
    pub solutions: [OnceLock<Option<Solution>>; MAX_PLAYERS as usize],
}

/// What an ordinary turn brings a player.
#[derive(Clone, Copy)]
pub struct Pace {
    pub cells: f64,
    /// Points where those win, and otherwise coins.
    pub earnings: f64,
}

/// What the skilled player knows before it looks at a position.
pub struct Outlook {
    pub prices: Option<Prices>,
    pub tokens: Vec<TokenWorth>,
    pub reach: Option<Reach>,
    pub yields: Yields,
    pub worth: Worth,
    /// By row of the board's tables: the turns that the place stands for. It is empty unless only a pawn's place counts.
    pub plain_progress: Vec<f64>,
    /// By row too: the choice that is always made there. It is empty where that may depend on more.
    pub routines: Vec<OnceLock<Choice>>,
    /// By deck, unless what a draw brings depends on more than the cell.
    pub draws: Vec<Option<DrawWorths>>,
    /// The turns that it takes to bring a pawn in, besides the step itself.
    pub turns_to_enter: f64,
}

/// In turns.
pub struct Worth {
    pub cell: f64,
    /// Nothing, where there is a finish.
    pub lap: f64,
    /// Where money does not win.
    pub coin: f64,
    /// A coin or a point, where those win.
    pub earnings: f64,
}

/// The turns that a lone pawn needs to win with the best play, from each cell and with each count of what is tested.
pub struct Prices {
    /// Each with the most that is told apart.
    pub counts: Vec<(Counted<TokenId>, u32)>,
    /// By seat, unless all share one table. Then by cell, and by the counts in turn.
    pub turns: Vec<Vec<f32>>,
}

pub struct Yields {
    /// The share of its price that a city earns when each of its cells is stopped on once.
    pub by_city: Vec<f64>,
    pub highest_price: Coins,
}

/// By row of the board's tables: how much a draw there adds to the score. Each is worked out when it is first needed.
pub type DrawWorths = OnceLock<Vec<OnceLock<f64>>>;

#[derive(Clone, Copy, Default)]
pub struct TokenWorth {
    /// Its own, or most of what it can be changed for.
    pub points: f64,
    /// The most that a gate or a card asks for.
    pub asked_for: u32,
}

/// The cells on which one throw can bring a pawn to bump a rival.
pub struct Reach {
    pub cells: usize,
    /// By seat and then by cell.
    pub rows: Vec<Targets>,
}

#[derive(Default)]
pub struct Targets {
    pub filter: CellFilter,
    pub chances: Vec<(Cell, f64)>,
}

/// Each seat's chance of winning with perfect play, from every position in which a turn can begin.
pub struct Solution {
    /// Those that bear on the game, each with the most that is told apart.
    pub tokens: Vec<(TokenId, u32)>,
    /// By a position's fingerprint.
    pub rows: FxHashMap<u64, u32>,
    /// By row and then by seat.
    pub chances: Vec<f64>,
}

impl Reach {
    pub fn targets(&self, seat: Seat, from: Cell) -> &Targets {
        &self.rows[seat.index() * self.cells + from.index()]
    }
}

/// Where the main way leads from a cell.
#[derive(Clone, Copy)]
pub enum Hop {
    Found {
        cell: Cell,
        laps: i32,
    },
    /// It ends first.
    Ends {
        cell: Cell,
        laps: i32,
    },
    Circles,
}

/// For ladders, snakes and then each mark, once it is sought: the hop from each row of the board's tables.
pub struct Hops(pub [OnceLock<Vec<Hop>>; 2 + MAX_MARKS]);

impl Default for Hops {
    fn default() -> Self {
        Self(std::array::from_fn(|_| OnceLock::new()))
    }
}
