//! Carries out a slide. Tiles keep their order and close every gap; walls cut a line into parts.

use super::{
    cell_set::{LINES, Spot, cell_at, line, mask},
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

    /// Slides the tiles, telling `moved` of each move as it is made.
    #[inline]
    pub fn apply(self, cells: &mut Grid<char>, lanes: &mut Lanes, mut moved: impl FnMut(Spot, Spot)) {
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
            match towards {
                Side::Left => Push::<true, false> { places: xs }.run(ys, cells, lanes, &mut moved),
                Side::Right => Push::<true, true> { places: xs }.run(ys, cells, lanes, &mut moved),
                Side::Up => Push::<false, false> { places: ys }.run(xs, cells, lanes, &mut moved),
                Side::Down => Push::<false, true> { places: ys }.run(xs, cells, lanes, &mut moved),
            }
        }
    }
}

/// A push along rows or columns; one to the end goes right or down. Lines and places are counted as in `Lanes`.
struct Push<const IS_ACROSS: bool, const IS_TO_END: bool> {
    /// The stretch of each line that it moves.
    places: Range<usize>,
}

impl<const IS_ACROSS: bool, const IS_TO_END: bool> Push<IS_ACROSS, IS_TO_END> {
    #[inline]
    fn run(&self, lines: Range<usize>, cells: &mut Grid<char>, lanes: &mut Lanes, moved: &mut impl FnMut(Spot, Spot)) {
        for line in bits(self.lines_with_gaps(lanes) & mask(lines)) {
            self.pack(line, cells, lanes, moved);
        }
    }

    /// The lines in which a free cell lies before a blocked one. A match leaves most lines with none.
    #[inline]
    fn lines_with_gaps(&self, lanes: &Lanes) -> u64 {
        let crossing = &(if IS_ACROSS { &lanes.columns } else { &lanes.rows })[self.places.clone()];
        let gaps = |(one, next): (&u64, &u64)| if IS_TO_END { one & !next } else { !one & next };
        crossing.iter().zip(crossing.iter().skip(1)).fold(0, |lines, two| lines | gaps(two))
    }

    #[inline]
    fn pack(&self, line: usize, cells: &mut Grid<char>, lanes: &mut Lanes, moved: &mut impl FnMut(Spot, Spot)) {
        let Range { start, end } = self.places;
        let blocked = (if IS_ACROSS { &lanes.rows } else { &lanes.columns })[line] & mask(start..end);
        // From here on, places count backwards from the front.
        let (blocked, front, step) =
            if IS_TO_END { (blocked.reverse_bits() >> (64 - end), end - 1, -1) } else { (blocked >> start, start, 1) };
        let cell = |place: usize| {
            let place = front.wrapping_add_signed(place as isize * step);
            if IS_ACROSS { cell_at(line, place) } else { cell_at(place, line) }
        };
        let (first, stride) =
            (cells.index_of(cell(0)), if IS_ACROSS { step } else { step * cells.size().columns as isize });
        let (keys, index) = (cells.values_mut(), |place: usize| first.wrapping_add_signed(place as isize * stride));
        let spot_stride = if IS_ACROSS { step } else { step * LINES as isize };
        let spot = |place: usize| Spot::of(cell(0)).further(place as isize * spot_stride);
        let mut next = blocked.trailing_ones() as usize;
        let mut packed = mask(0..next);
        for place in bits(blocked & !packed) {
            let (from, to) = (index(place), index(next));
            if keys[from] == WALL {
                next = place;
            } else if place != next {
                keys[to] = std::mem::replace(&mut keys[from], EMPTY);
                moved(spot(place), spot(next));
            }
            packed |= 1 << next;
            next += 1;
        }
        bits(blocked ^ packed).for_each(|place| lanes.toggle(cell(place)));
    }
}
