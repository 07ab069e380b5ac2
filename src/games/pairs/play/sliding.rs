//! Carries out a slide. Tiles keep their order and close every gap; walls cut a line into parts.

use super::{
    cell_set::{cell_at, line, mask},
    route::Lanes,
};
use crate::{
    engine::{Grid, Side, bits},
    games::pairs::{EMPTY, Part, Slide, WALL},
};
use std::ops::Range;

impl Slide {
    /// Where the tiles of a layout come to lie when they first slide.
    pub fn settled(self, layout: &Grid<char>) -> Grid<char> {
        let mut cells = layout.clone();
        self.apply(&mut cells, &mut Lanes::new(layout, false), |_, _| ());
        cells
    }

    /// Slides the tiles, telling `moved` of each move as it is made, from one place among the grid's values to another.
    #[inline]
    pub fn apply(self, cells: &mut Grid<char>, lanes: &mut Lanes, mut moved: impl FnMut(usize, usize)) {
        let (columns, rows) = (cells.size().columns as i32, cells.size().rows as i32);
        for &(part, towards) in self.pushes() {
            let (xs, ys) = match part {
                Part::Whole => (0..columns, 0..rows),
                Part::Half(Side::Left) => (0..columns / 2, 0..rows),
                Part::Half(Side::Right) => (columns / 2..columns, 0..rows),
                Part::Half(Side::Up) => (0..columns, 0..rows / 2),
                Part::Half(Side::Down) => (0..columns, rows / 2..rows),
            };
            let [xs, ys] = [xs, ys].map(|range| line(range.start)..line(range.end));
            let is_across = matches!(towards, Side::Left | Side::Right);
            let (lines, places) = if is_across { (ys, xs) } else { (xs, ys) };
            let push = Push { is_across, is_to_end: matches!(towards, Side::Right | Side::Down), places };
            for line in bits(push.lines_with_gaps(lanes) & mask(lines)) {
                push.pack(line, cells, lanes, &mut moved);
            }
        }
    }
}

/// A push along rows or columns. Lines and places are counted as in `Lanes`.
struct Push {
    is_across: bool,
    /// To the right or down.
    is_to_end: bool,
    /// The stretch of each line that it moves.
    places: Range<usize>,
}

impl Push {
    /// The lines in which a free cell lies before a blocked one. A match leaves most lines with none.
    #[inline]
    fn lines_with_gaps(&self, lanes: &Lanes) -> u64 {
        let crossing = &(if self.is_across { &lanes.columns } else { &lanes.rows })[self.places.clone()];
        let gaps = |two: &[u64]| if self.is_to_end { two[0] & !two[1] } else { !two[0] & two[1] };
        crossing.windows(2).fold(0, |lines, two| lines | gaps(two))
    }

    #[inline]
    fn pack(&self, line: usize, cells: &mut Grid<char>, lanes: &mut Lanes, moved: &mut impl FnMut(usize, usize)) {
        let Range { start, end } = self.places;
        let blocked = (if self.is_across { &lanes.rows } else { &lanes.columns })[line] & mask(start..end);
        // From here on, places count backwards from the front.
        let (blocked, front, step) = if self.is_to_end {
            (blocked.reverse_bits() >> (64 - end), end - 1, -1)
        } else {
            (blocked >> start, start, 1)
        };
        let cell = |place: usize| {
            let place = front.wrapping_add_signed(place as isize * step);
            if self.is_across { cell_at(line, place) } else { cell_at(place, line) }
        };
        let (first, stride) =
            (cells.index_of(cell(0)), if self.is_across { step } else { step * cells.size().columns as isize });
        let (keys, index) = (cells.values_mut(), |place: usize| first.wrapping_add_signed(place as isize * stride));
        let mut next = blocked.trailing_ones() as usize;
        let mut packed = mask(0..next);
        for place in bits(blocked & !packed) {
            let (from, to) = (index(place), index(next));
            if keys[from] == WALL {
                next = place;
            } else if place != next {
                keys[to] = std::mem::replace(&mut keys[from], EMPTY);
                moved(from, to);
            }
            packed |= 1 << next;
            next += 1;
        }
        bits(blocked ^ packed).for_each(|place| lanes.toggle(cell(place)));
    }
}
