//! The colours of the cells that are not plain.

use crate::{
    engine::{Colour, Seat},
    games::race::{Cell, Design},
    picture::{
        pawn::Pawn,
        race::{
            colours::{GOLD, START, palette},
            places::starts,
        },
    },
};

const FINISH: Colour = Colour::hex(0xb9a3e8);

/// Each by cell number.
pub struct Tints {
    marks: Vec<Vec<Colour>>,
    /// Of a start or a finish.
    ends: Vec<Option<Colour>>,
    /// Of a seat's own cells, and of those behind a gate.
    ways: Vec<Option<Colour>>,
}

impl Tints {
    pub fn new(design: &Design, pawns: &[Pawn]) -> Self {
        let of_seat = |seat: Seat, paleness| pawns.get(seat.index()).map(|pawn| pawn.colour.lighter(paleness));
        let by_turns = |number: usize, shades: [f32; 2]| shades[number % 2];
        let (owners, starts, [_, light, _]) = (design.cell_owners(), starts(design), palette(design.colours));
        let own = |(number, owner): (usize, &Option<Seat>)| of_seat((*owner)?, by_turns(number, [0.5, 0.6]));
        let mut ways: Vec<_> = owners.iter().enumerate().map(own).collect();
        for (_, numbers) in design.numbered_branches().filter(|(branch, _)| !branch.when.is_empty()) {
            for number in numbers.map(|number| number as usize) {
                ways[number].get_or_insert(light.mix(GOLD, by_turns(number, [0.55, 0.4])));
            }
        }
        let mut ends = vec![None; owners.len()];
        for cell in design.finishes() {
            ends[cell.index()] = owners[cell.index()].and_then(|seat| of_seat(seat, 0.35)).or(Some(FINISH));
        }
        for (cell, seats) in &starts {
            ends[cell.index()] = if let [seat] = seats[..] { of_seat(seat, 0.35) } else { Some(START) };
        }
        let mut marks = vec![Vec::new(); owners.len()];
        for (index, mark) in design.marks.iter().enumerate() {
            // A seat's safe start keeps the seat's colour, since a sign tells of the mark.
            let is_signed = |cell| mark.meeting.is_some() && starts.iter().any(|it| it.0 == cell && it.1.len() == 1);
            for cell in mark.cells.iter().filter(|&&cell| design.has_cell(cell) && !is_signed(cell)) {
                marks[cell.index()].push(mark.shown_colour(index));
            }
        }
        Self { marks, ends, ways }
    }

    pub fn of(&self, cell: Cell) -> Option<Colour> {
        self.marks(cell).first().copied().or(self.end(cell)).or(self.ways[cell.index()])
    }

    pub fn marks(&self, cell: Cell) -> &[Colour] {
        &self.marks[cell.index()]
    }

    pub fn end(&self, cell: Cell) -> Option<Colour> {
        self.ends[cell.index()]
    }
}
