//! The ladder, and what takes its place.

use super::run::{Run, SHADOW};
use crate::{engine::Colour, picture::Picture};
use emath::{Pos2, vec2};
use std::f32::consts::FRAC_PI_4;

const WOOD: Colour = Colour::hex(0xc98f4a);
const SPARK: Colour = Colour::hex(0xffc93c);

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

pub fn rocket(picture: &mut Picture, run: Run) {
    run.body(picture, Colour::hex(0x35c2a8), |_| 0.085);
    run.chevrons(picture, 0.06, Colour::WHITE);
    picture.symbol("⭐", run.to, 0.42);
    picture.turned_emoji("🚀", run.from, 0.68, run.angle() + FRAC_PI_4, false);
}

pub fn rope(picture: &mut Picture, run: Run) {
    let hemp = Colour::hex(0xd9a95c);
    run.body(picture, hemp, |_| 0.05);
    for share in run.every(0.1) {
        picture.line([run.beside(share, -0.035, -0.05), run.beside(share, 0.035, 0.05)], 0.016, hemp.darker(0.45));
    }
    for at in run.every(0.6).chain([0.0]).map(|share| run.at(share)) {
        picture.circle(at, 0.105, hemp.darker(0.45));
        picture.circle(at, 0.085, hemp);
    }
    picture.turned_emoji("🪝", run.beside(1.0, 0.1, 0.0), 0.5, run.angle() - 2.0 * FRAC_PI_4, false);
}

pub fn vine(picture: &mut Picture, run: Run) {
    let (run, green) = (Run::winding(run.from, run.to), Colour::hex(0x8fce3e));
    for (share, side) in run.every(0.26).zip([1.0, -1.0].into_iter().cycle()) {
        for (grown, colour) in [(1.15, green.darker(0.5)), (1.0, green.darker(0.12))] {
            let mut leaf = [(0.0, 0.0), (-0.03, 0.13), (0.03, 0.22), (0.16, 0.27), (0.17, 0.13), (0.11, 0.04)]
                .map(|(on, out)| run.beside(share, (on - 0.07) * grown + 0.07, ((out - 0.13) * grown + 0.13) * side));
            if side > 0.0 {
                leaf.reverse();
            }
            picture.polygon(leaf, colour);
        }
    }
    run.body(picture, green, |share| 0.06 - 0.03 * share);
    picture.symbol("🌱", run.from, 0.36);
    picture.symbol("🌺", run.to, 0.46);
}

pub fn staircase(picture: &mut Picture, run: Run) {
    let stone = Colour::hex(0xc9c4d6);
    run.body(picture, stone, |_| 0.19);
    run.ribbon(picture, Colour::hex(0xc8413f), |_| 0.1);
    for share in run.every(0.16) {
        picture.line([-0.19, 0.19].map(|right| run.beside(share, 0.0, right)), 0.04, Colour::BLACK.faded(0.3));
    }
    picture.symbol("🚩", run.to + vec2(0.12, -0.16), 0.46);
}

pub fn turtle(picture: &mut Picture, run: Run) {
    let foam = Colour::hex(0x9be8d8);
    for (share, turn) in run.every(0.2).chain([1.0]).zip(0_u8..) {
        let (at, radius) = (run.beside(share, 0.0, 0.06 * (f32::from(turn) * 2.1).sin()), 0.055 + 0.075 * share);
        picture.circle(at, radius + 0.018, foam.darker(0.55));
        picture.circle(at, radius, foam);
        picture.circle(at - vec2(0.35, 0.35) * radius, radius * 0.28, Colour::WHITE);
    }
    run.rider(picture, "🐢", 0.68);
}

pub fn bus(picture: &mut Picture, run: Run) {
    run.body(picture, Colour::hex(0x6a7484), |_| 0.12);
    run.chevrons(picture, 0.07, SPARK);
    picture.symbol("🚏", run.to, 0.5);
    run.rider(picture, "🚌", 0.62);
}

pub fn ski_lift(picture: &mut Picture, run: Run) {
    let (steel, red) = (Colour::hex(0x39465a), Colour::hex(0xd8453c));
    for right in [-0.07, 0.07] {
        picture.line([0.0, 1.0].map(|share| run.beside(share, 0.0, right)), 0.03, steel);
    }
    for share in run.every(0.55) {
        picture.line([-0.14, 0.14].map(|right| run.beside(share, 0.0, right)), 0.06, red);
    }
    picture.circle(run.to, 0.14, steel);
    picture.circle(run.to, 0.08, red);
    picture.symbol("🚡", run.from + vec2(0.0, 0.08), 0.6);
}

pub fn flying_carpet(picture: &mut Picture, run: Run) {
    let (magic, red) = (Colour::hex(0x8a5fd0), Colour::hex(0xc2362f));
    run.body(picture, magic, |share| 0.1 - 0.05 * share);
    run.chevrons(picture, 0.05, SPARK);
    picture.symbol("🌟", run.to, 0.4);
    let corners = |on: f32, out: f32| [(on, -out), (on, out), (-on, out), (-on, -out)];
    let place = |(on, right)| run.beside(0.0, on, right);
    for right in [-0.17, -0.085, 0.0, 0.085, 0.17] {
        picture.line([(-0.37, right), (0.37, right)].map(place), 0.035, SPARK.darker(0.2));
    }
    for (on, out, colour) in [(0.31, 0.23, red.darker(0.45)), (0.29, 0.21, SPARK), (0.25, 0.17, red)] {
        picture.polygon(corners(on, out).map(place), colour);
    }
    for (size, colour) in [(1.0, SPARK), (0.55, Colour::hex(0x1f6f8b))] {
        picture.polygon(
            [(0.2, 0.0), (0.0, 0.13), (-0.2, 0.0), (0.0, -0.13)].map(|(a, b)| place((a * size, b * size))),
            colour,
        );
    }
}

pub fn rainbow(picture: &mut Picture, run: Run) {
    picture.line([run.from + SHADOW, run.to + SHADOW], 0.3, Colour::BLACK.faded(0.2));
    for (colour, stripe) in [0xef5350, 0xffa63d, 0xffe04d, 0x66c96b, 0x5aa9f0].into_iter().zip(-2_i8..) {
        let right = 0.058 * f32::from(stripe);
        picture.line([0.0, 1.0].map(|share| run.beside(share, 0.0, right)), 0.062, Colour::hex(colour));
    }
    for (rim, colour) in [(0.02, Colour::hex(0x8fa9c9)), (0.0, Colour::WHITE)] {
        for (x, y, radius) in [(-0.19, 0.04, 0.13), (0.0, -0.04, 0.19), (0.19, 0.04, 0.14), (0.0, 0.07, 0.13)] {
            picture.circle(run.from + vec2(x, y), radius + rim, colour);
        }
    }
    picture.symbol("⭐", run.to, 0.52);
}
