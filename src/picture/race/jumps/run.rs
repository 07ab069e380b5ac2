//! The line that a ladder or a snake follows, and what can be laid along it.

use crate::{
    engine::Colour,
    picture::{Picture, Shape},
};
use emath::{Pos2, Rangef, Rot2, Vec2, vec2};
use std::f32::consts::PI;

pub const SHADOW: Vec2 = vec2(0.03, 0.05);

/// Places on it are shares of the way, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Run {
    pub from: Pos2,
    pub to: Pos2,
    is_winding: bool,
}

/// The point on a snake's back `share` of the way from head to tail.
pub fn along_snake(head: Pos2, tail: Pos2, share: f32) -> Pos2 {
    Run::winding(head, tail).at(share)
}

impl Run {
    pub fn straight(from: Pos2, to: Pos2) -> Self {
        Self { from, to, is_winding: false }
    }

    pub fn winding(from: Pos2, to: Pos2) -> Self {
        Self { from, to, is_winding: true }
    }

    pub fn length(self) -> f32 {
        self.from.distance(self.to).max(0.01)
    }

    pub fn angle(self) -> f32 {
        (self.to - self.from).angle()
    }

    /// How far it swings to the side.
    fn swing(self, share: f32) -> f32 {
        let (length, bends) = (self.length(), (self.length() / 1.15).round().max(2.0));
        let reach = if self.is_winding { (length * 0.1).min(0.24) } else { 0.0 };
        reach * (share * bends * PI).sin() * (share * length * 2.0).tanh()
    }

    pub fn at(self, share: f32) -> Pos2 {
        self.from + Rot2::from_angle(self.angle()) * vec2(share * self.length(), self.swing(share))
    }

    /// A point so far on from a place, and so far to its right.
    pub fn beside(self, share: f32, on: f32, right: f32) -> Pos2 {
        let way = (self.at(share + 0.001) - self.at(share)).normalized();
        self.at(share) + way * on - way.rot90() * right
    }

    /// Places about so far apart, without its ends.
    pub fn every(self, gap: f32) -> impl Iterator<Item = f32> {
        let count = (self.length() / gap).clamp(2.0, 120.0).round();
        (1..count as usize).map(move |index| index as f32 / count)
    }

    /// A strip along it, which reaches `girth` to each side.
    pub fn ribbon(self, picture: &mut Picture, fill: Colour, girth: impl Fn(f32) -> f32) {
        let (length, count) = (self.length(), (self.length() * 10.0).clamp(16.0, 240.0).round());
        let sample = |index: usize| {
            let share = index as f32 / count;
            // A band is measured straight across its axis, so it must widen where it slants.
            let slope = (self.swing(share + 0.001) - self.swing(share)) / (0.001 * length);
            (share * length, Rangef::point(self.swing(share)).expand(girth(share) * slope.hypot(1.0)))
        };
        let samples = (0..=count as usize).map(sample).collect();
        picture.shapes.push(Shape::Band { origin: self.from, angle: self.angle(), samples, fill });
    }

    /// A ribbon with a darker edge and a shadow.
    pub fn body(self, picture: &mut Picture, fill: Colour, girth: impl Fn(f32) -> f32) {
        let shadow = Self { from: self.from + SHADOW, to: self.to + SHADOW, ..self };
        shadow.ribbon(picture, Colour::BLACK.faded(0.2), |share| girth(share) + 0.015);
        self.ribbon(picture, fill.darker(0.45), |share| girth(share) + 0.018);
        self.ribbon(picture, fill, girth);
    }

    /// They show which way it runs.
    pub fn chevrons(self, picture: &mut Picture, reach: f32, colour: Colour) {
        for share in self.every(0.42) {
            let corners = [(-0.6, -1.0), (0.4, 0.0), (-0.6, 1.0)];
            picture.line(
                corners.map(|(on, right)| self.beside(share, on * reach, right * reach)),
                reach * 0.55,
                colour,
            );
        }
    }

    pub fn head(self, picture: &mut Picture, size: f32, fill: Colour) {
        for (rim, colour) in [(0.025, fill.darker(0.45)), (0.0, fill)] {
            let corners = [(0.75, 0.0), (-0.35, 0.7), (-0.35, -0.7)];
            let at = |(on, right): (f32, f32)| self.beside(1.0, on * (size + 2.2 * rim), right * (size + 2.2 * rim));
            picture.polygon(corners.map(at), colour);
        }
    }

    pub fn arrow(self, picture: &mut Picture, colour: Colour) {
        self.body(picture, colour, |_| 0.04);
        self.head(picture, 0.24, colour);
        picture.circle(self.from, 0.14, colour.darker(0.45));
        picture.circle(self.from, 0.12, colour);
        picture.circle(self.from, 0.05, Colour::WHITE);
    }

    /// Puts an emoji that faces left on its first end, looking the way that it runs.
    pub fn rider(self, picture: &mut Picture, emoji: &str, side: f32) {
        picture.turned_emoji(emoji, self.from, side, 0.0, self.to.x > self.from.x);
    }
}
