//! The colours of the cells that are not plain.

use crate::{
    engine::{Colour, Seat},
    games::race::{Cell, Design, TrackStyle},
    picture::{
        pawn::Pawn,
        race::{
            Look,
            colours::{GOLD, START},
            objects::card_tint,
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
    /// As the designer has painted them.
    own: Vec<Option<Colour>>,
    /// Of the cells on which a card is painted.
    cards: Vec<Option<Colour>>,
}

impl Tints {
    pub fn new(design: &Design, look: &Look, pawns: &[Pawn]) -> Self {
        let of_seat = |seat: Seat, paleness| pawns.get(seat.index()).map(|pawn| pawn.colour.lighter(paleness));
        let by_turns = |number: usize, shades: [f32; 2]| shades[number % 2];
        let (owners, starts, light) = (design.cell_owners(), starts(design), look.cells[0]);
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
        let (mut own, mut cards) = (vec![None; owners.len()], vec![None; owners.len()]);
        for look in design.cell_looks.iter().filter(|look| design.has_cell(look.cell)) {
            own[look.cell.index()] = look.colour;
        }
        let is_painted = design.shown_track_style() != TrackStyle::Squares;
        for at in design.cards.iter().filter(|at| is_painted && design.has_cell(at.cell)) {
            cards[at.cell.index()] = Some(card_tint(design, &at.card).lighter(0.8));
        }
        Self { marks, ends, ways, own, cards }
    }

    pub fn of(&self, cell: Cell) -> Option<Colour> {
        self.meant(cell).or(self.ends[cell.index()]).or(self.ways[cell.index()]).or(self.cards[cell.index()])
    }

    /// Its mark's colour, which the rules may name, or else its own.
    pub fn meant(&self, cell: Cell) -> Option<Colour> {
        self.marks(cell).first().copied().or(self.own[cell.index()])
    }

    pub fn marks(&self, cell: Cell) -> &[Colour] {
        &self.marks[cell.index()]
    }
}
