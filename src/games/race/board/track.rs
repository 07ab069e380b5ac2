//! The track as a graph of numbered cells: which cell a step leads to.
//!
//! - A step forward takes the seat's open lane if one leaves the cell. Otherwise it goes to the next cell of its own
//!   path, which with lanes is the main way, or into any other open branch.
//! - A step back goes into the seat's lane if one joins there, and otherwise to the cell before on its own path.
//! - On a loop, a step onto cell 1 gains a lap, and a step back from it loses one.

use crate::{
    engine::{Seat, bits},
    games::race::{Cell, Design, MAX_PLAYERS, Overshoot, OwnMeeting},
};

const SEATS: usize = MAX_PLAYERS as usize;

/// A set of branches, as a bit for each by its place in the design.
pub type Branches = u64;

pub struct Track {
    /// By cell, from 0.
    links: Vec<Link>,
    /// By branch: the cell that a step into it leads to, forwards and backwards.
    entries: Vec<(Option<Cell>, Option<Cell>)>,
    /// By seat.
    lanes: [Branches; SEATS],
    starts: [Cell; SEATS],
    /// Those that are nobody's lane.
    pub forks: Branches,
    pub gated: Branches,
    pub is_loop: bool,
    pub is_off_board: bool,
    pub overshoot: Overshoot,
    /// The only counts that bring a pawn in, unless there are none.
    pub enter: Vec<u32>,
    pub main_end: Cell,
    pub last: Cell,
    /// Whether a pawn blocks its own player's others, and whether it does so on a finish.
    own_blocks: (bool, bool),
}

#[derive(Clone, Copy, Default)]
struct Link {
    next: Option<Cell>,
    before: Option<Cell>,
    leaving: Branches,
    joining: Branches,
    stops: bool,
    is_in_lane: bool,
}

/// Whose pawn steps, and which branches are open to it as the move begins.
#[derive(Clone, Copy)]
pub struct Walker {
    pub seat: Seat,
    pub open: Branches,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub to: Cell,
    pub laps: i32,
    /// The branch that it turns into, if any.
    pub via: Branches,
}

impl Track {
    /// Whatever names a cell that is not there is left out.
    pub fn new(design: &Design) -> Self {
        let (rules, main_end, last) = (&design.rules, design.main_end(), design.last_cell());
        let known = |cell: Option<Cell>| cell.filter(|cell| (1..=last.0).contains(&cell.0));
        let mut links = vec![Link::default(); last.index() + 1];
        let mut lay = |first: u32, end: u32, before: Option<Cell>, next: Option<Cell>, is_in_lane: bool| {
            for number in first..=end {
                let before = if number == first { before } else { Some(Cell(number - 1)) };
                let next = if number == end { next } else { Some(Cell(number + 1)) };
                links[number as usize] = Link { next, before, is_in_lane, ..Link::default() };
            }
        };
        lay(1, main_end.0, rules.is_loop.then_some(main_end), rules.is_loop.then_some(Cell(1)), false);
        let mut entries = Vec::new();
        for (branch, numbers) in design.numbered_branches() {
            let (from, to, (first, end)) = (known(branch.from), known(branch.to), numbers.into_inner());
            lay(first, end, from, to, branch.seat.is_some());
            entries.push(if first > end { (to, from) } else { (Some(Cell(first)), Some(Cell(end))) });
        }
        let (mut lanes, mut forks, mut gated) = ([0; SEATS], 0, 0);
        for (index, (branch, _)) in design.numbered_branches().enumerate() {
            let bit = 1 << index;
            known(branch.from).into_iter().for_each(|cell| links[cell.index()].leaving |= bit);
            known(branch.to).into_iter().for_each(|cell| links[cell.index()].joining |= bit);
            *branch.seat.map_or(&mut forks, |seat| &mut lanes[seat.index() % SEATS]) |= bit;
            gated |= if branch.when.is_empty() { 0 } else { bit };
        }
        for cell in design.marks.iter().filter(|mark| mark.stop).flat_map(|mark| &mark.cells) {
            known(Some(*cell)).into_iter().for_each(|cell| links[cell.index()].stops = true);
        }
        Self {
            links,
            entries,
            lanes,
            starts: std::array::from_fn(|seat| known(Some(design.start_of(Seat(seat as u8)))).unwrap_or_default()),
            forks,
            gated,
            is_loop: rules.is_loop,
            is_off_board: design.first_cell() == Cell(0),
            overshoot: rules.overshoot,
            enter: rules.enter.clone(),
            main_end,
            last,
            own_blocks: (rules.own_meeting == OwnMeeting::Block, rules.home_row),
        }
    }

    /// Whether a counted move may not end on another pawn of the player's own there.
    pub fn own_pawn_blocks(&self, cell: Cell) -> bool {
        self.own_blocks.0 && cell.0 > 0 && (self.own_blocks.1 || !self.is_finish(cell))
    }

    #[inline]
    pub fn start_of(&self, seat: Seat) -> Cell {
        self.starts[seat.index() % SEATS]
    }

    pub fn has_branches(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Whether two seats can have different ways to go.
    pub fn differs_by_seat(&self) -> bool {
        self.lanes != [0; SEATS] || self.starts != [self.starts[0]; SEATS]
    }

    pub fn is_finish(&self, cell: Cell) -> bool {
        cell.0 > 0 && self.links[cell.index()].next.is_none()
    }

    /// Whether a counted move forward ends on it.
    pub fn stops_on(&self, cell: Cell) -> bool {
        self.links[cell.index()].stops
    }

    pub fn is_in_lane(&self, cell: Cell) -> bool {
        self.links[cell.index()].is_in_lane
    }

    /// Whether the step from a cell depends on a choice or on a gate.
    pub fn divides_at(&self, seat: Seat, cell: Cell) -> bool {
        self.links[cell.index()].leaving & (self.forks | self.lanes[seat.index()] & self.gated) != 0
    }

    /// Every step forward, the main way first.
    pub fn steps(&self, walker: Walker, from: Cell) -> impl Iterator<Item = Step> {
        let link = &self.links[from.index()];
        let (own, branches) = match link.leaving & walker.open & self.lanes[walker.seat.index()] {
            0 if from.0 == 0 => (Some(self.starts[walker.seat.index()]).filter(|start| start.0 > 0), 0),
            0 => (link.next, link.leaving & walker.open & self.forks),
            lane => (None, lane),
        };
        let turns = bits(branches).filter_map(|index| Some((self.entries[index].0?, 1 << index)));
        let step = move |(to, via)| Step { to, via, laps: i32::from(self.is_loop && to == Cell(1) && from.0 > 0) };
        own.map(|to| (to, 0)).into_iter().chain(turns).map(step)
    }

    /// The steps of a pawn that never chooses. They may go round for ever.
    pub fn main_way(&self, walker: Walker, from: Cell) -> impl Iterator<Item = Step> {
        std::iter::successors(self.steps(walker, from).next(), move |step| self.steps(walker, step.to).next())
    }

    /// `as_line` goes back no further than the start, even on a loop.
    pub fn step_back(&self, seat: Seat, from: Cell, as_line: bool) -> Option<Step> {
        let link = &self.links[from.index()];
        let is_first = (as_line || !self.is_loop) && (from == Cell(1) || from == self.starts[seat.index()]);
        let before = match bits(link.joining & self.lanes[seat.index()]).next() {
            _ if is_first => None,
            Some(lane) => self.entries[lane].1,
            None => link.before,
        };
        let laps = -i32::from(self.is_loop && from == Cell(1) && before.is_some());
        Some(Step { to: before.or((self.is_off_board && from.0 > 0).then_some(Cell(0)))?, laps, via: 0 })
    }

    /// Where each cell of head start would put a seat's pawn. It stops short of a finish, or of a whole round.
    pub fn head_starts(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        let base = if self.is_off_board { Cell(0) } else { self.starts[seat.index()] };
        let way = self.main_way(Walker { seat, open: !self.gated }, base).map(|step| step.to);
        way.take(self.last.index().saturating_sub(usize::from(base.0 > 0))).take_while(|&cell| !self.is_finish(cell))
    }
}

impl Design {
    /// The longest that every seat can have.
    pub fn longest_head_start(&self) -> u32 {
        let (track, seats) =
            (Track::new(self), if self.has_fixed_seats() { self.rules.players.min(MAX_PLAYERS) } else { 1 });
        Seat::all(seats as usize).map(|seat| track.head_starts(seat).count() as u32).min().unwrap_or(0)
    }
}
