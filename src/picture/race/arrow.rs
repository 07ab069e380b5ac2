//! A bowed arrow: along a branch that has no cells, or in the editor from a card to the cell that it leads to.

use super::places::spot;
use crate::{
    engine::Colour,
    games::race::{Cell, Design},
    picture::Picture,
};
use emath::Pos2;

const HEAD: f32 = 0.24;
/// From the tip to the middle of its cell.
const SHORT_BY: f32 = 0.22;

pub struct Arrow {
    from: Pos2,
    to: Pos2,
}

pub fn target_arrow(picture: &mut Picture, design: &Design, from: Cell, to: Cell, colour: Colour) {
    let to = to.max(design.first_cell());
    if from != to && design.has_cell(from) && to <= design.last_cell() {
        let arrow = Arrow::between(spot(design, from), spot(design, to));
        arrow.shaft(picture, colour);
        arrow.head(picture, colour);
    }
}

impl Arrow {
    pub fn between(from: Pos2, to: Pos2) -> Self {
        Self { from, to }
    }

    pub fn along(&self, share: f32) -> Pos2 {
        let Self { from, to } = *self;
        let bend = from.lerp(to, 0.5) + (to - from).normalized().rot90() * (from.distance(to) * 0.2).min(0.7);
        from.lerp(bend, share).lerp(bend.lerp(to, share), share)
    }

    /// The share of the way that lies this far before the tip.
    fn before_tip(&self, distance: f32) -> f32 {
        1.0 - (SHORT_BY + distance) / self.from.distance(self.to).max(1.0)
    }

    fn shaft(&self, picture: &mut Picture, colour: Colour) {
        let shaft = (0..=24_u8).map(|step| self.along(f32::from(step) / 24.0 * self.before_tip(HEAD * 0.8)));
        picture.line(shaft.clone(), 0.1, Colour::WHITE.faded(0.55));
        picture.line(shaft, 0.055, colour);
    }

    /// A narrow road in place of the shaft.
    pub fn footpath(&self, picture: &mut Picture, edge: Colour, surface: Colour) {
        let (first, last) = (1.0 - self.before_tip(0.0), self.before_tip(HEAD * 0.8));
        let at = |step: u8| self.along(first + f32::from(step) / 24.0 * (last - first));
        picture.line((0..=24).map(at), 0.22, edge);
        picture.line((0..=24).map(at), 0.15, surface);
        (2..24).step_by(3).for_each(|step| picture.circle(at(step), 0.025, edge));
    }

    pub fn head(&self, picture: &mut Picture, colour: Colour) {
        let tip = self.along(self.before_tip(0.0));
        let back = (self.along(self.before_tip(HEAD)) - tip).normalized();
        for (rim, colour) in [(0.022, Colour::WHITE), (0.0, colour)] {
            picture.arrowhead(tip - back * 2.0 * rim, back * (HEAD + 3.0 * rim), colour);
        }
    }
}
