//! Where pawns can go, found by playing every turn of a loosened design from every cell that it leads to.

use super::{
    bounds::Bounds,
    loosened::{is_swap, loosened},
};
use crate::{
    engine::{Seat, Sink},
    games::race::{
        Board, Cell, Event, Meeting, State,
        analysis::probe::{Probe, TooManyWays},
        board::reach,
    },
};
use std::collections::BTreeSet;

pub struct Explored {
    /// By cell: whether its object can fire, and whether a pawn can come to it, if only to be sent on.
    pub fired: Vec<bool>,
    pub landed: Vec<bool>,
    pub can_lap: bool,
    /// By seat and cell. Where all seats have the same ways, the first stands for them.
    rests: Vec<Vec<Option<Rest>>>,
    /// The cells that the turns being tried have moved to.
    moved_to: Vec<Cell>,
}

/// What a turn can bring a pawn that rests on a cell.
#[derive(Clone)]
struct Rest {
    onward: Vec<Cell>,
    gets_home: bool,
}

impl Sink<Event> for Explored {
    fn emit(&mut self, event: Event) {
        if let Some(cell) = event.fired_cell() {
            self.fired[cell.index()] = true;
        }
        match event {
            Event::Moved { to, .. } => self.moved_to.push(to),
            Event::Lapped { forwards: true, .. } => self.can_lap = true,
            _ => {}
        }
    }
}

/// The rules for meeting another pawn, on any cell.
pub fn meetings(board: &Board) -> impl Iterator<Item = Meeting> {
    board.design.marks.iter().filter_map(|mark| mark.meeting).chain([board.design.rules.meeting])
}

impl Explored {
    /// There is none if it would take more actions than are left in the `budget`.
    pub fn new(board: &Board, bounds: &Bounds<'_>, budget: &mut usize) -> Option<Self> {
        (*budget > 0 && board.design.rules.pawns > 0).then_some(())?;
        let design = loosened(board, bounds)?;
        let loose = (design != board.design).then(|| Board::new(&design, board.squares.clone()));
        let mut probe = Probe::new(loose.as_ref().unwrap_or(board), *budget);
        let cells = board.track.last.index() + 1;
        let seats = if board.track.differs_by_seat() { board.seats() } else { 1 };
        let mut explored = Self {
            fired: vec![false; cells],
            landed: vec![false; cells],
            can_lap: false,
            rests: vec![vec![None; cells]; seats],
            moved_to: Vec::new(),
        };
        let result = explored.search(board, &mut probe);
        *budget = if result.is_ok() { probe.budget } else { 0 };
        result.ok().map(|()| explored)
    }

    fn search(&mut self, board: &Board, probe: &mut Probe<'_>) -> Result<(), TooManyWays> {
        let (design, seats) = (&board.design, self.rests.len());
        let threats = if board.seats() > 1 { probe.board.program.threats() } else { Vec::new() };
        let has_swaps = design.effects_in_play().any(is_swap);
        let changes_ways = has_swaps || meetings(board).any(|meeting| meeting == Meeting::Swap);
        // Each turn in a row that a special throw names, and one that none does.
        let nths = design.rules.throws.iter().filter_map(|throw| throw.nth).flat_map(|nth| [nth.min(99), 0]);
        let nths = Some(BTreeSet::from_iter(nths)).filter(|nths| !nths.is_empty()).unwrap_or([1].into());
        let start = board.first_sketch(board.seats());
        let first_cells =
            |seat: Seat| [start.cell(seat), design.base_of(seat)].map(|cell| (seat.0 % seats as u8, cell));
        let mut open: Vec<_> = start.in_play().flat_map(first_cells).map(|(seat, cell)| (Seat(seat), cell)).collect();
        while let Some((seat, from)) = open.pop() {
            self.landed[from.index()] = true;
            if self.rests[seat.index()][from.index()].is_some() || board.track.is_finish(from) {
                continue;
            }
            let mut onward = Vec::new();
            for &nth in &nths {
                let mut state = State { nth, ..probe.alone_in(seat, from) };
                // A real pawn may have gone back so far that no lap is its last.
                state.racer_mut(seat).laps = i32::MIN / 2;
                probe.each_turn(&state, self, &mut |end, _| onward.push(end.cell(seat)))?;
            }
            for &threat in &threats {
                probe.each_suffering(seat, from, threat, self, &mut |cell| onward.push(cell))?;
            }
            let gets_home = self.moved_to.iter().chain([&from]).any(|&cell| board.is_home(seat, cell));
            for cell in self.moved_to.drain(..) {
                self.landed[cell.index()] = true;
                // A swap can leave a pawn on any cell that another has come to.
                onward.extend(has_swaps.then_some(cell));
            }
            open.extend(onward.iter().map(|&cell| (seat, cell)));
            open.extend(Seat::all(seats).filter(|_| changes_ways).map(|other| (other, from)));
            self.rests[seat.index()][from.index()] = Some(Rest { onward, gets_home });
        }
        Ok(())
    }

    /// Those with ways of their own, or else the first alone.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.rests.len())
    }

    pub fn can_get_home(&self, seat: Seat) -> bool {
        self.rests[seat.index()].iter().flatten().any(|rest| rest.gets_home)
    }

    /// The cells that a seat's pawn can rest on, and from which no turns lead it home.
    pub fn traps(&self, seat: Seat) -> Vec<Cell> {
        let rests = &self.rests[seat.index()];
        let onward = rests.iter().map(|rest| rest.iter().flat_map(|rest| &rest.onward).map(|cell| cell.index()));
        let last_rests = (0..rests.len()).filter(|&cell| rests[cell].as_ref().is_some_and(|rest| rest.gets_home));
        let leads_home = reach::leading_to(onward, last_rests);
        (0..rests.len())
            .filter(|&cell| rests[cell].is_some() && !leads_home[cell])
            .map(|cell| Cell(cell as u32))
            .collect()
    }
}
