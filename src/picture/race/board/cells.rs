//! The frame, the cells and the yards, with the starts, the finishes and the numbers.

use super::{captions::Captions, links::Link, road, scenery, tints::Tints};
use crate::{
    engine::Colour,
    games::race::{Cell, Design},
    picture::{
        Ink, Picture, Text, cell_rect, grid_rect,
        pawn::Pawn,
        race::{
            colours::{PAPER, ground, palette},
            places::{has_scenery, has_waiting_square, spot, starts},
            spacing::FRAME,
            yards::{self, Yards, has_yards},
        },
    },
};
use emath::{Pos2, Rect, vec2};

pub struct Cells<'a> {
    design: &'a Design,
    /// By seat.
    pawns: &'a [Pawn],
    tints: Tints,
    yards: Yards,
}

impl<'a> Cells<'a> {
    pub fn new(design: &'a Design, pawns: &'a [Pawn], seated: usize) -> Self {
        Self { design, pawns, tints: Tints::new(design, pawns), yards: Yards::new(design, seated) }
    }

    fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(spot(self.design, cell), vec2(1.0, 1.0))
    }

    /// Gives the place for the title, if a drawn track leaves one.
    pub fn draw_floor(&self, picture: &mut Picture, links: &[Link<'_>], ink: Ink) -> Option<Rect> {
        let (design, [_, light, dark]) = (self.design, palette(self.design.colours));
        self.frame(picture, ink);
        let mut plaque = None;
        if has_scenery(design) {
            plaque =
                scenery::draw(picture, design, if ink == Ink::Full { ground(design.colours) } else { Colour::WHITE });
            let plain = |cell: Cell| if cell.0 % 2 == 1 { light } else { dark };
            road::draw(picture, design, links, |cell| self.tints.of(cell).unwrap_or(plain(cell)));
        } else {
            self.chequers(picture);
        }
        self.yards(picture, ink);
        picture.end_floor();
        plaque
    }

    fn frame(&self, picture: &mut Picture, ink: Ink) {
        let (design, [frame, ..]) = (self.design, palette(self.design.colours));
        let grid = grid_rect(design.grid());
        let rim = match ink {
            Ink::Full => FRAME,
            Ink::Saving if has_scenery(design) => 0.1,
            Ink::Saving => 0.03,
        };
        if has_waiting_square(design) {
            let square = self.square(Cell(0));
            let beside = if has_scenery(design) { square.translate(vec2(1.0, 0.0)) } else { self.square(Cell(1)) };
            picture.rect(square.union(beside).expand(rim), rim, frame);
            if ink == Ink::Saving {
                picture.rect(square.union(beside), 0.0, Colour::WHITE);
            }
        } else if !has_scenery(design) {
            picture.rect(self.square(Cell(1)).expand(rim), rim, frame);
        }
        for (_, yard) in self.yards.all().filter(|(_, yard)| ink == Ink::Full && !grid.contains(yard.center())) {
            let within = Rect::from_pos(grid.shrink(0.5).clamp(yard.center()));
            picture.rect(yard.union(within).expand(rim), rim, frame);
        }
        picture.rect(grid.expand(rim), rim, frame);
    }

    fn chequers(&self, picture: &mut Picture) {
        let (design, [_, light, dark]) = (self.design, palette(self.design.colours));
        let grid = grid_rect(design.grid());
        picture.rect(grid, 0.0, light);
        if let Some(photo) = &design.pictures.background {
            // The cells veil it, so that their numbers can be read.
            picture.photo(photo, grid);
            picture.rect(grid, 0.0, light.faded(0.55));
        }
        let dark = if design.pictures.background.is_some() { light.faded(0.45) } else { dark };
        for pos in design.grid().cells() {
            let cell = design.cell_at(pos).filter(|&cell| !self.is_bare_end(cell));
            let is_dark = (pos.row + pos.column + design.rows as i32) % 2 == 0;
            if let Some(colour) = cell.and_then(|cell| self.tints.of(cell)).or(is_dark.then_some(dark)) {
                picture.rect(cell_rect(pos), 0.0, colour);
            }
        }
    }

    /// A start or a finish that has no mark.
    fn is_bare_end(&self, cell: Cell) -> bool {
        self.tints.end(cell).is_some() && self.tints.marks(cell).is_empty()
    }

    fn yards(&self, picture: &mut Picture, ink: Ink) {
        for ((seat, yard), pawn) in self.yards.all().zip(self.pawns) {
            let margin = yards::margin(yard);
            let (edge, plate) = (yard.shrink(margin * 0.2), yard.shrink(margin * 0.8));
            let round = 0.16 + margin * 0.35;
            if ink == Ink::Full {
                picture.rect(edge, round, pawn.colour.darker(0.25));
                picture.rect(edge.shrink(0.04), round - 0.04, pawn.colour);
                picture.rect(plate.intersect(edge.shrink(0.06)), round, pawn.colour.mix(PAPER, 0.85));
            } else {
                picture.outline(edge, round, 0.04, pawn.colour);
            }
            let (places, radius) = self.yards.places(seat).unwrap_or_default();
            for at in places {
                picture.circle(at, radius * 1.04, pawn.colour.lighter(0.62));
                picture.text(Text::new(&pawn.mark, at, radius, pawn.colour.lighter(0.9)).bold());
            }
        }
    }

    pub fn draw_ends(&self, picture: &mut Picture, captions: &Captions<'_>) {
        let (design, starts) = (self.design, starts(self.design));
        // A start that is a first step may hold a card.
        let flags = starts.iter().filter(|(cell, _)| !has_yards(design) || design.object_at(*cell).is_none());
        let flags = flags.map(|&(cell, _)| (cell, "🏁", "START"));
        for (cell, symbol, word) in flags.chain(design.finishes().map(|cell| (cell, "🏆", "FINISH"))) {
            let (rect, is_on_road) = (self.square(cell), design.path.is_some() && cell.0 > 0);
            if let Some(colour) = self.tints.end(cell).filter(|_| !is_on_road && self.is_bare_end(cell)) {
                picture.rect(rect, 0.0, colour);
            }
            picture.symbol(symbol, rect.center() + vec2(0.04, -0.03), 0.46);
            if captions.leaves_the_foot_of(cell) {
                let at = rect.center() + vec2(0.0, if is_on_road { 0.3 } else { 0.34 });
                picture.text(Text::new(word, at, 0.17, Colour::INK).bold());
            }
        }
        for (pos, cell) in design.cells().filter_map(|cell| Some((design.pos(cell)?, cell))) {
            further_marks(picture, cell_rect(pos).right_top(), self.tints.marks(cell));
        }
    }

    /// They go on top, so that nothing hides them.
    pub fn draw_numbers(&self, picture: &mut Picture) {
        let (design, [frame, light, _]) = (self.design, palette(self.design.colours));
        let ink = if light.ink() == Colour::WHITE { light.lighter(0.75) } else { frame.darker(0.1) };
        let (inset, size) = if design.path.is_some() { (vec2(0.13, 0.165), 0.15) } else { (vec2(0.05, 0.12), 0.18) };
        for (pos, cell) in design.grid().cells().filter_map(|pos| Some((pos, design.cell_at(pos)?))) {
            let ink = self.tints.of(cell).map_or(ink, Colour::ink);
            picture.text(Text::new(cell.to_string(), cell_rect(pos).min + inset, size, ink).bold().left());
        }
    }
}

/// A cell's further marks, as dots down its right side.
fn further_marks(picture: &mut Picture, right_top: Pos2, colours: &[Colour]) {
    for (&colour, index) in colours.iter().skip(1).zip(0..4_u8) {
        let at = right_top + vec2(-0.18, 0.18 + 0.21 * f32::from(index));
        picture.circle(at, 0.1, Colour::WHITE);
        picture.circle(at, 0.08, colour);
    }
}
