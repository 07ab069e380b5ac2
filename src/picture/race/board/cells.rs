//! The frame, the cells and the yards, with the starts and the finishes.

use super::{captions::Captions, links::Link, paving, squares, tints::Tints};
use crate::{
    engine::Colour,
    games::race::{Cell, Design, TrackStyle},
    language::say,
    picture::{
        Ink, Picture, Text, cell_rect, grid_rect,
        pawn::Pawn,
        race::{
            Look,
            colours::{GOLD, PAPER, START},
            places::{has_waiting_square, is_chequered, room, starts},
            spacing::FRAME,
            yards::{self, Yards, has_yards},
        },
    },
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use std::f32::consts::TAU;

pub struct Cells<'a> {
    design: &'a Design,
    look: &'a Look,
    /// By seat.
    pawns: &'a [Pawn],
    tints: Tints,
    yards: Yards,
}

impl<'a> Cells<'a> {
    pub fn new(design: &'a Design, look: &'a Look, pawns: &'a [Pawn], seated: usize) -> Self {
        Self { design, look, pawns, tints: Tints::new(design, look, pawns), yards: Yards::new(design, seated) }
    }

    /// The colour of a cell that is not plain.
    pub fn tint(&self, cell: Cell) -> Option<Colour> {
        self.tints.of(cell)
    }

    pub fn fill(&self, cell: Cell) -> Colour {
        let (patchwork, index) = (self.look.patchwork, cell.index());
        let has_colour_code = !self.design.marks.is_empty() || self.design.has_fixed_seats();
        self.tint(cell).unwrap_or_else(|| match patchwork.is_empty() || has_colour_code || is_chequered(self.design) {
            true => self.look.cells[(index + 1) % 2],
            false => Colour::hex(patchwork[index % patchwork.len()]),
        })
    }

    /// The square beside the board on which the pawns wait, unless it is a space of the track's own.
    fn waiting_square(&self) -> Option<Rect> {
        (has_waiting_square(self.design) && self.design.space(Cell(0)).is_none()).then(|| room(self.design, Cell(0)))
    }

    pub fn draw_frame(&self, picture: &mut Picture, mat: Rect, ink: Ink) {
        let rim = match ink {
            Ink::Full => FRAME,
            Ink::Saving if is_chequered(self.design) && mat == grid_rect(self.design.grid()) => 0.03,
            Ink::Saving => 0.1,
        };
        let yards = self.yards.all().map(|(_, yard)| yard).filter(|_| ink == Ink::Full);
        for beside in yards.chain(self.waiting_square()).filter(|rect| !mat.contains_rect(*rect)) {
            let tab = beside.union(Rect::from_pos(mat.shrink(0.5).clamp(beside.center())));
            picture.rect(tab.expand(rim), rim, self.look.frame);
            if ink == Ink::Saving {
                picture.rect(tab, 0.0, Colour::WHITE);
            }
        }
        picture.rect(mat.expand(rim), rim, self.look.frame);
    }

    pub fn draw_floor(&self, picture: &mut Picture, links: &[Link<'_>], mat: Rect, ink: Ink) {
        let (design, grid) = (self.design, grid_rect(self.design.grid()));
        if let Some(square) = self.waiting_square() {
            if mat.contains_rect(square) {
                picture.rect(square.expand(0.06), 0.18, self.look.frame);
            }
            picture.rect(square, 0.12, START);
        }
        if is_chequered(design) {
            if mat != grid {
                picture.rect(grid.expand(if ink == Ink::Full { 0.08 } else { 0.03 }), 0.0, self.look.frame);
            }
            squares::chequers(picture, design, self.look, |cell| self.tint(cell));
            for (photo, pos) in design.cell_photos().filter_map(|(cell, photo)| Some((photo, design.pos(cell)?))) {
                picture.photo(photo, cell_rect(pos).shrink(0.02));
            }
        } else {
            self.sunburst(picture, mat);
            paving::draw(picture, design, self.look, links, |cell| self.fill(cell), |cell| self.tints.meant(cell));
        }
        self.draw_yards(picture, ink);
        picture.end_floor();
    }

    /// Behind the one finish.
    fn sunburst(&self, picture: &mut Picture, mat: Rect) {
        let (&[finish], false) =
            (&Vec::from_iter(self.design.finishes())[..], self.design.shown_track_style() == TrackStyle::Drawn)
        else {
            return;
        };
        let room = room(self.design, finish);
        for (reach, turn, colour) in [(0.88, 0.0, GOLD.lighter(0.55)), (0.76, 0.5, GOLD)] {
            let corner = |index: u8| {
                let way = Vec2::angled(TAU * (f32::from(index) / 2.0 + turn) / 12.0);
                let point = room.center() + way * room.width() * if index.is_multiple_of(2) { reach } else { 0.55 };
                mat.clamp(point)
            };
            for ray in 0..12 {
                picture.polygon([room.center(), corner(2 * ray + 1), corner(2 * ray + 2), corner(2 * ray + 3)], colour);
            }
        }
    }

    fn draw_yards(&self, picture: &mut Picture, ink: Ink) {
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
        let flags = flags.map(|&(cell, _)| (cell, "🏁", say!(self.design.language(), "board-start")));
        let is_drawn = design.shown_track_style() == TrackStyle::Drawn;
        let widest_word = if design.shown_track_style() == TrackStyle::Squares { 0.78 } else { 0.62 };
        for (cell, symbol, word) in
            flags.chain(design.finishes().map(|cell| (cell, "🏆", say!(self.design.language(), "board-finish"))))
        {
            let (room, has_photo) = (room(design, cell), design.cell_look(cell).is_some_and(|it| it.picture.is_some()));
            picture.scaled(room.center(), room.width(), |picture| {
                if (is_drawn && cell != Cell(0)) || has_photo {
                    picture.circle(pos2(0.3, -0.3), 0.19, PAPER);
                    return picture.symbol(symbol, pos2(0.3, -0.3), 0.26);
                } else if design.caption(cell).is_some() {
                    return picture.symbol(symbol, pos2(0.06, -0.19), 0.38);
                }
                picture.symbol(symbol, pos2(0.03, -0.1), 0.46);
                if captions.leaves_the_foot_of(cell) {
                    let word = Text::new(word, pos2(0.0, 0.25), 0.16, self.fill(cell).ink()).bold();
                    // The picture says the same, so even in small type it needs no note.
                    picture.text(Text { passage: None, ..word.fitted(widest_word) });
                }
            });
        }
        for (room, cell) in design.cells().filter_map(|cell| Some((design.space(cell)?, cell))) {
            further_marks(picture, room.right_top(), self.tints.marks(cell));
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
