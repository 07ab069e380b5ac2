//! Captions, which share their cells with photos, objects and the ends of ladders and snakes.

use super::{crowding::Crowding, road::Road};
use crate::{
    engine::Colour,
    games::race::{Cell, Design, TrackStyle},
    picture::{
        Picture, Shape, Text,
        race::{
            colours::PAPER,
            places::{filled_cells, is_chequered},
        },
    },
};
use emath::{Pos2, Rect, vec2};
use rustc_hash::FxHashMap;

/// In widths of a cell. One that would have to be smaller still shrinks alone.
const LARGEST: f32 = 0.17;
const SMALLEST_SHARED: f32 = 0.07;

pub struct Captions<'a> {
    design: &'a Design,
    crowding: &'a Crowding<'a>,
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
    pub fn new(design: &'a Design, crowding: &'a Crowding<'a>) -> Self {
        let first = if design.shown_track_style() == TrackStyle::Drawn { Place::Bottom } else { Place::Whole };
        let mut places: FxHashMap<_, _> = design.captions.iter().map(|caption| (caption.cell, first)).collect();
        if !places.is_empty() {
            let level = |cell| design.space(cell).map(|room| room.center().y);
            let ends = design.jumps().flat_map(|(_, jump)| [(jump.from, jump.to), (jump.to, jump.from)]);
            let ends =
                ends.map(|(end, other)| (end, if level(other) > level(end) { Place::Top } else { Place::Bottom }));
            let filled = filled_cells(design).chain(design.cell_photos().map(|(cell, _)| cell));
            for (cell, wanted) in ends.chain(filled.map(|cell| (cell, Place::Bottom))) {
                places.entry(cell).and_modify(|place| *place = wanted.max(*place));
            }
        }
        Self { design, crowding, places }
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
            Some(Place::Top) => 0.34,
            Some(Place::Bottom) => -0.18,
        };
        let room = self.design.space(cell).filter(|_| cell != Cell(0))?;
        Some(room.center() + vec2(0.0, down * room.width()))
    }

    /// The box for a caption's words, clear of its cell's number, border and arrows.
    fn room(&self, cell: Cell, road: &Road) -> Option<Rect> {
        let room = self.design.space(cell).filter(|_| cell != Cell(0))?;
        let (side, foot) = match self.design.shown_track_style() {
            TrackStyle::Squares if is_chequered(self.design) => (0.07, 0.94),
            TrackStyle::Squares => (0.115, 0.89),
            TrackStyle::Road => (0.13, 0.87),
            TrackStyle::Stones => (0.15, 0.85),
            TrackStyle::Drawn => (0.02, 1.05),
        };
        let (top, bottom) = match self.places.get(&cell)? {
            Place::Whole => (0.3, foot - 0.06),
            Place::Top => (0.28, 0.6),
            Place::Bottom => (0.56, foot),
        };
        let rect = Rect::from_min_max(room.lerp_inside([side, top]), room.lerp_inside([1.0 - side, bottom]));
        // A bend cuts off the outer corner.
        let shift = road.inwards(cell) * room.width() * vec2(0.11, 0.05);
        Some(rect.translate(vec2(shift.x * 0.6, shift.y.min(0.0))).shrink2(vec2(shift.x.abs() * 0.5, 0.0)))
    }

    /// All have the largest size at which each of them fits.
    pub fn draw(&self, picture: &mut Picture, road: &Road, fill: impl Fn(Cell) -> Colour) {
        let placed = self.design.captions.iter().filter_map(|caption| Some((caption, self.room(caption.cell, road)?)));
        let unit = |cell| self.design.space(cell).map_or(1.0, |room| room.width());
        let fitting = placed.clone().filter_map(|(caption, room)| {
            let unit = unit(caption.cell);
            let size = lines(&caption.text, LARGEST * unit, Colour::INK, room).first()?.size;
            (size >= SMALLEST_SHARED * unit).then_some(size)
        });
        let shared = fitting.reduce(f32::min);
        for (caption, room) in placed {
            let (cell, size) = (caption.cell, shared.unwrap_or(LARGEST * unit(caption.cell)));
            let needs_label = self.crowding.has_photo(cell)
                || self.crowding.is_crossed(cell)
                || (self.design.pictures.background.is_some() && self.shows_background());
            let mut lines = lines(&caption.text, size, if needs_label { Colour::INK } else { fill(cell).ink() }, room);
            let mut words = lines.iter().map(Text::footprint).fold(Rect::NOTHING, Rect::union);
            if self.crowding.has_photo(cell) && !lines.is_empty() {
                let drop = vec2(0.0, (room.bottom() - words.bottom()).max(0.0));
                lines.iter_mut().for_each(|line| line.at += drop);
                words = words.translate(drop);
            }
            if needs_label && !lines.is_empty() {
                picture.rect(words.expand2(vec2(0.03, 0.01) * unit(cell)), 0.05 * unit(cell), PAPER.faded(0.9));
            }
            picture.shapes.extend(lines.into_iter().map(Shape::Text));
        }
    }

    fn shows_background(&self) -> bool {
        is_chequered(self.design) || self.design.shown_track_style() == TrackStyle::Drawn
    }
}

fn lines(words: &str, size: f32, colour: Colour, room: Rect) -> Vec<Text> {
    Picture::lines_of(|picture| picture.paragraph(Text::new(words, room.center(), size, colour), room))
}
