//! Captions, which share their cells with the ends of ladders and snakes.

use crate::{
    engine::Colour,
    games::race::{Cell, Design},
    picture::{
        Picture, Text, cell_rect, centre,
        race::{colours::PAPER, places::filled_cells},
    },
};
use emath::{Pos2, vec2};
use rustc_hash::FxHashMap;

pub struct Captions<'a> {
    design: &'a Design,
    places: FxHashMap<Cell, Place>,
}

/// The part of its cell that a caption takes. Where a cell's contents want different ones, the last wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Whole,
    /// Above ladders and snakes that all leave the cell downwards.
    Top,
    Bottom,
}

impl<'a> Captions<'a> {
    pub fn new(design: &'a Design) -> Self {
        let mut places: FxHashMap<_, _> = design.captions.iter().map(|caption| (caption.cell, Place::Whole)).collect();
        if !places.is_empty() {
            let row = |cell| design.pos(cell).map(|pos| pos.row);
            let ends = design.jumps().flat_map(|(_, jump)| [(jump.from, jump.to), (jump.to, jump.from)]);
            let ends = ends.map(|(end, other)| (end, if row(other) > row(end) { Place::Top } else { Place::Bottom }));
            for (cell, wanted) in ends.chain(filled_cells(design).map(|cell| (cell, Place::Bottom))) {
                places.entry(cell).and_modify(|place| *place = wanted.max(*place));
            }
        }
        Self { design, places }
    }

    /// Whether the word under the start's flag, or under the finish's cup, would be clear.
    pub fn leaves_the_foot_of(&self, cell: Cell) -> bool {
        !self.places.contains_key(&cell) && !self.design.jumps().any(|(_, jump)| jump.to == cell)
    }

    /// Where a ladder or a snake ends in a cell: in the middle, or in the part that a caption or the cup leaves.
    pub fn jump_end(&self, cell: Cell) -> Option<Pos2> {
        let down = match self.places.get(&cell) {
            None if self.design.is_finish(cell) => 0.36,
            None | Some(Place::Whole) => 0.0,
            Some(Place::Top) => 0.32,
            Some(Place::Bottom) => -0.16,
        };
        self.design.pos(cell).map(|pos| centre(pos) + vec2(0.0, down))
    }

    pub fn draw(&self, picture: &mut Picture) {
        for (caption, pos) in self.design.captions.iter().filter_map(|it| Some((it, self.design.pos(it.cell)?))) {
            let (top, bottom, size) = match self.places[&caption.cell] {
                Place::Whole => (0.26, 0.96, 0.17),
                Place::Top => (0.23, 0.57, 0.15),
                Place::Bottom => (0.62, 0.96, 0.15),
            };
            let cell = cell_rect(pos);
            let rect = cell.shrink(0.04).with_min_y(cell.top() + top).with_max_y(cell.top() + bottom);
            picture.rect(rect, 0.06, PAPER.faded(0.88));
            picture
                .paragraph(Text::new(&caption.text, rect.center(), size, Colour::INK), rect.shrink2(vec2(0.03, 0.0)));
        }
    }
}
