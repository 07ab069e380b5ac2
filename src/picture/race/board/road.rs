//! A road that bends from cell to cell.
//!
//! It crosses squarely from one cell to the next, halfway between them, and each edge curves from one crossing to the
//! other. A cell with no such pair of neighbours is a disc, with a straight piece to each that it has.

use super::links::Link;
use crate::{
    engine::Colour,
    games::race::{Cell, Design, TrackStyle},
    picture::{Picture, race::outlines::clockwise},
};
use emath::{Pos2, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;
use std::f32::consts::TAU;

/// From the middle of the road to the edge of its surface, and of its kerb, in widths of a cell.
const SURFACE: f32 = 0.42;
const KERB: f32 = 0.465;
/// Above that of a circle, so that a bend leaves room for what stands on it.
const FULLNESS: f32 = 1.2;

/// Where the road leaves a cell.
#[derive(Clone, Copy)]
struct Crossing {
    at: Pos2,
    outwards: Vec2,
    size: f32,
}

pub struct Road(FxHashMap<Cell, Vec<Crossing>>);

impl Road {
    /// It is empty for a track of another style.
    pub fn new(design: &Design, links: &[Link<'_>]) -> Self {
        let (mut crossings, style) = (FxHashMap::<_, Vec<_>>::default(), design.shown_track_style());
        for link in links.iter().filter(|link| link.is_joined && style == TrackStyle::Road) {
            for (cell, outwards) in link.cells.into_iter().zip([link.way(), -link.way()]) {
                crossings.entry(cell).or_default().push(Crossing { at: link.halfway(), outwards, size: link.size() });
            }
        }
        Self(crossings)
    }

    pub fn draw(&self, picture: &mut Picture, rooms: &[(Cell, Rect)], kerb: Colour, fill: impl Fn(Cell) -> Colour) {
        for (drop, colour) in [(0.06, kerb.darker(0.25)), (0.0, kerb)] {
            for part in rooms.iter().flat_map(|&(cell, room)| self.parts(cell, room, KERB)) {
                picture.polygon(part.into_iter().map(|point| point + vec2(0.0, drop)), colour);
            }
        }
        for &(cell, room) in rooms {
            self.parts(cell, room, SURFACE).into_iter().for_each(|part| picture.polygon(part, fill(cell)));
        }
    }

    pub fn outline(&self, cell: Cell, room: Rect) -> Vec<Pos2> {
        self.parts(cell, room, SURFACE).swap_remove(0)
    }

    /// Towards the inside of a cell's bend: 1 each way for a right angle, and nothing where the road runs straight.
    pub fn inwards(&self, cell: Cell) -> Vec2 {
        match self.0.get(&cell).map(Vec::as_slice) {
            Some([entry, exit]) => entry.outwards + exit.outwards,
            _ => Vec2::ZERO,
        }
    }

    /// The line between two cells.
    pub fn divider(picture: &mut Picture, link: &Link<'_>, colour: Colour) {
        let across = link.way().rot90() * link.size() * KERB;
        picture.line([link.halfway() - across, link.halfway() + across], 0.03 * link.size(), colour);
    }

    /// The main one comes first.
    fn parts(&self, cell: Cell, room: Rect, reach: f32) -> Vec<Vec<Pos2>> {
        let (crossings, middle) = (self.0.get(&cell).map_or(&[][..], Vec::as_slice), room.center());
        if let &[entry, exit] = crossings
            && entry.outwards.dot(exit.outwards) < 0.1
        {
            return vec![bend(entry, exit, room, reach)];
        }
        let radius = reach * room.width();
        let disc = (0..32_u8).map(|step| middle + Vec2::angled(TAU * f32::from(step) / 32.0) * radius);
        let straight = |crossing: &Crossing| {
            let (side, far) = (crossing.outwards.rot90(), reach * crossing.size);
            clockwise(vec![
                middle + side * radius,
                crossing.at + side * far,
                crossing.at - side * far,
                middle - side * radius,
            ])
        };
        [disc.collect()].into_iter().chain(crossings.iter().map(straight)).collect()
    }
}

fn bend(entry: Crossing, exit: Crossing, room: Rect, reach: f32) -> Vec<Pos2> {
    let (before, after) = (-entry.outwards.rot90(), exit.outwards.rot90());
    let mitre = (before + after) / (1.0 + before.dot(after)) * reach * room.width();
    let steps = (before.dot(after).min(1.0).acos() * 4.0).ceil().max(1.0) as u8 * 2;
    let edge = |side: f32| {
        let ends = [entry.at + before * side * reach * entry.size, exit.at + after * side * reach * exit.size];
        let corner = room.center() + mitre * side;
        (0..=steps).map(move |step| {
            let share = f32::from(step) / f32::from(steps);
            let weights = [(1.0 - share).powi(2), 2.0 * FULLNESS * share * (1.0 - share), share * share];
            corner + ((ends[0] - corner) * weights[0] + (ends[1] - corner) * weights[2]) / weights.iter().sum::<f32>()
        })
    };
    let outer = if mitre.dot(entry.outwards + exit.outwards) > 0.0 { -1.0 } else { 1.0 };
    let mut points = Vec::from_iter(edge(outer).chain(edge(-outer).rev()));
    // The inner edge is hollow, and all of it can be seen from the middle of the outer one.
    points.rotate_left(usize::from(steps) / 2);
    clockwise(points)
}
