//! Ladders and snakes.

use crate::{
    engine::Colour,
    picture::{Picture, Shape},
};
use emath::{Pos2, Rangef, Rot2, Vec2, vec2};
use std::f32::consts::PI;

const WOOD: Colour = Colour::hex(0xc98f4a);
const SKINS: [u32; 6] = [0x3f9d4f, 0xd2553f, 0x7b5cc4, 0x2a96a8, 0xdb8f24, 0xc94f8e];
const SHADOW: Vec2 = vec2(0.03, 0.05);

pub fn ladder(picture: &mut Picture, foot: Pos2, top: Pos2) {
    let up = if foot == top { vec2(0.0, -1.0) } else { (top - foot).normalized() };
    let (foot, top, side) = (foot - up * 0.12, top + up * 0.12, up.rot90() * 0.15);
    let rails = [side, -side].map(|side| [foot + side, top + side]);
    for rail in rails {
        picture.line(rail.map(|end| end + SHADOW), 0.09, Colour::BLACK.faded(0.2));
    }
    let rungs = (foot.distance(top) / 0.28).round().max(1.0);
    for (width, colour) in [(0.07, WOOD.darker(0.45)), (0.04, WOOD.lighter(0.12))] {
        for at in (0..rungs as usize).map(|rung| foot.lerp(top, (rung as f32 + 0.5) / rungs)) {
            picture.line([at + side, at - side], width, colour);
        }
    }
    for rail in rails {
        picture.line(rail, 0.085, WOOD.darker(0.45));
        picture.line([rail[0] + up * 0.016, rail[1] - up * 0.016], 0.052, WOOD);
    }
}

/// How far a snake of this length swings to the side, `share` of the way from its head.
fn swing(length: f32, share: f32) -> f32 {
    let bends = (length / 1.15).round().max(2.0);
    (length * 0.1).min(0.24) * (share * bends * PI).sin() * (share * length * 2.0).tanh()
}

/// The point on a snake's back `share` of the way from head to tail.
pub fn along_snake(head: Pos2, tail: Pos2, share: f32) -> Pos2 {
    let length = head.distance(tail);
    head + Rot2::from_angle((tail - head).angle()) * vec2(share * length, swing(length, share))
}

pub fn snake(picture: &mut Picture, head: Pos2, tail: Pos2) {
    let skin = Colour::hex(SKINS[(head.x as usize * 5 + head.y as usize * 2) % SKINS.len()]);
    let (length, angle) = (head.distance(tail).max(0.01), (tail - head).angle());
    let girth = |share: f32| 0.012 + 0.098 * (1.0 - share.powi(3)) * (0.8 + share * 1.5).min(1.0);
    let count = (length * 10.0).clamp(16.0, 240.0).round();
    let mut body = |origin, extra: f32, fill| {
        let sample = |index: usize| {
            let share = index as f32 / count;
            // A band is measured straight across its axis, so it must widen where the body slants.
            let slope = (swing(length, share + 0.001) - swing(length, share)) / (0.001 * length);
            (share * length, Rangef::point(swing(length, share)).expand((girth(share) + extra) * slope.hypot(1.0)))
        };
        picture.shapes.push(Shape::Band { origin, angle, samples: (0..=count as usize).map(sample).collect(), fill });
    };
    body(head + SHADOW, 0.015, Colour::BLACK.faded(0.2));
    body(head, 0.018, skin.darker(0.45));
    body(head, 0.0, skin);
    let spots = (length / 0.24).min(120.0).floor();
    for share in (1..spots as usize).map(|spot| spot as f32 / spots) {
        picture.circle(along_snake(head, tail, share), girth(share) * 0.48, skin.lighter(0.55));
    }

    let at = |forward: f32, side: f32| head + Rot2::from_angle(angle) * vec2(-forward, side);
    for fork in [-0.05, 0.05] {
        picture.line([at(0.2, 0.0), at(0.31, 0.0), at(0.38, fork)], 0.025, Colour::hex(0xd0263b));
    }
    for (extra, colour) in [(0.018, skin.darker(0.45)), (0.0, skin)] {
        picture.circle(at(0.0, 0.0), 0.165 + extra, colour);
        picture.circle(at(0.11, 0.0), 0.125 + extra, colour);
    }
    for side in [-0.085, 0.085] {
        picture.circle(at(0.04, side), 0.058, Colour::WHITE);
        picture.circle(at(0.055, side), 0.03, Colour::INK);
    }
}
