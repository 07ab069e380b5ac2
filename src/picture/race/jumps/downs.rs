//! The snake, and what takes its place.

use super::run::Run;
use crate::{engine::Colour, picture::Picture};
use emath::{Pos2, Rot2, vec2};

const SKINS: [u32; 6] = [0x3f9d4f, 0xd2553f, 0x7b5cc4, 0x2a96a8, 0xdb8f24, 0xc94f8e];

/// Neighbours differ.
fn skin(run: Run) -> Colour {
    Colour::hex(SKINS[(run.from.x as usize * 5 + run.from.y as usize * 2) % SKINS.len()])
}

fn tapering(share: f32) -> f32 {
    0.012 + 0.098 * (1.0 - share.powi(3)) * (0.8 + share * 1.5).min(1.0)
}

/// A point so far in front of the head, and so far to one side.
fn by_head(run: Run, forward: f32, side: f32) -> Pos2 {
    run.from + Rot2::from_angle(run.angle()) * vec2(-forward, side)
}

fn spots(picture: &mut Picture, run: Run, colour: Colour) {
    run.every(0.24).for_each(|share| picture.circle(run.at(share), tapering(share) * 0.48, colour));
}

fn tongue(picture: &mut Picture, run: Run) {
    for fork in [-0.05, 0.05] {
        let points = [(0.2, 0.0), (0.31, 0.0), (0.38, fork)].map(|(forward, side)| by_head(run, forward, side));
        picture.line(points, 0.025, Colour::hex(0xd0263b));
    }
}

fn face(picture: &mut Picture, run: Run, skin: Colour) {
    for (extra, colour) in [(0.018, skin.darker(0.45)), (0.0, skin)] {
        picture.circle(run.from, 0.165 + extra, colour);
        picture.circle(by_head(run, 0.11, 0.0), 0.125 + extra, colour);
    }
    for side in [-0.085, 0.085] {
        picture.circle(by_head(run, 0.04, side), 0.058, Colour::WHITE);
        picture.circle(by_head(run, 0.055, side), 0.03, Colour::INK);
    }
}

pub fn snake(picture: &mut Picture, run: Run) {
    run.body(picture, skin(run), tapering);
    spots(picture, run, skin(run).lighter(0.55));
    tongue(picture, run);
    face(picture, run, skin(run));
}

pub fn cobra(picture: &mut Picture, run: Run) {
    let skin = skin(run).mix(Colour::hex(0x1f7a6d), 0.6);
    let hood = |share: f32| 0.15 * (-((share * run.length() - 0.26) / 0.2).powi(2)).exp();
    run.body(picture, skin, |share| tapering(share) + hood(share));
    for share in run.every(0.15) {
        let reach = (tapering(share) + hood(share)) * 0.7;
        picture.line([-reach, reach].map(|right| run.beside(share, 0.0, right)), 0.05, Colour::hex(0xf6d466));
    }
    tongue(picture, run);
    face(picture, run, skin);
}

pub fn eel(picture: &mut Picture, run: Run) {
    let skin = skin(run).mix(Colour::hex(0x6a48b8), 0.55);
    run.ribbon(picture, Colour::hex(0xffd34d), |share| tapering(share) + 0.07 * (share * 4.0).min(1.0));
    run.body(picture, skin, tapering);
    run.ribbon(picture, skin.lighter(0.5), |share| tapering(share) * 0.2);
    face(picture, run, skin);
}

pub fn worm(picture: &mut Picture, run: Run) {
    let skin = Colour::hex(0xf09a9a);
    picture.circle(run.to, 0.103, skin.darker(0.45));
    run.body(picture, skin, |_| 0.085);
    picture.circle(run.to, 0.085, skin);
    for share in run.every(0.13) {
        picture.line([-0.08, 0.08].map(|right| run.beside(share, 0.0, right)), 0.016, skin.darker(0.25));
    }
    face(picture, run, skin);
}

pub fn dragon(picture: &mut Picture, run: Run) {
    let skin = Colour::hex(0x4f9a3a);
    for share in run.every(0.2) {
        let out = tapering(share);
        let spikes = [(-0.09, 0.0), (0.06, -out - 0.13), (0.09, 0.0), (0.06, out + 0.13)];
        picture.polygon(spikes.map(|(on, right)| run.beside(share, on, right)), Colour::hex(0xf08a2c));
    }
    run.body(picture, skin, |share| tapering(share) + 0.015);
    spots(picture, run, Colour::hex(0xd9ee8f));
    run.head(picture, 0.16, Colour::hex(0xf08a2c));
    picture.symbol("🐲", run.from, 0.66);
}

pub fn comet(picture: &mut Picture, run: Run) {
    let (fire, rock) = (Colour::hex(0xf2622e), Colour::hex(0x8b7a86));
    run.body(picture, fire, |share| 0.02 + 0.18 * (1.0 - share));
    run.ribbon(picture, Colour::hex(0xffd257), |share| (0.11 - 0.13 * share).max(0.0));
    run.head(picture, 0.14, fire);
    for (radius, colour) in [(0.25, fire), (0.2, rock.darker(0.45)), (0.18, rock)] {
        picture.circle(run.from, radius, colour);
    }
    for (x, y, radius) in [(-0.06, -0.06, 0.05), (0.08, 0.02, 0.04), (-0.02, 0.1, 0.03)] {
        picture.circle(run.from + vec2(x, y), radius, rock.darker(0.3));
    }
}

/// A chute of one colour, with arrows down it.
fn chute(picture: &mut Picture, run: Run, fill: Colour, arrows: Colour) {
    run.body(picture, fill, |share| 0.125 - 0.04 * share);
    run.chevrons(picture, 0.06, arrows);
    run.head(picture, 0.24, fill);
}

pub fn shark(picture: &mut Picture, run: Run) {
    chute(picture, run, Colour::hex(0x2b86c5), Colour::WHITE);
    run.rider(picture, "🦈", 0.74);
}

pub fn slide(picture: &mut Picture, run: Run) {
    chute(picture, run, Colour::hex(0xe8503f), Colour::hex(0xffe08a));
    picture.circle(run.from, 0.29, Colour::WHITE);
    picture.symbol("🛝", run.from, 0.5);
}

pub fn sledge(picture: &mut Picture, run: Run) {
    chute(picture, run, Colour::hex(0x8fc8f2), Colour::WHITE);
    run.rider(picture, "🛷", 0.64);
}

pub fn honey_spill(picture: &mut Picture, run: Run) {
    let honey = Colour::hex(0xf7b32b);
    let puddle = |picture: &mut Picture, rim: f32, colour| {
        for (x, y, radius) in [(0.0, 0.0, 0.17), (-0.15, 0.05, 0.11), (0.16, 0.04, 0.12), (0.3, -0.1, 0.04)] {
            picture.circle(run.to + vec2(x, y), radius + rim, colour);
        }
    };
    puddle(picture, 0.018, honey.darker(0.45));
    run.body(picture, honey, |share| 0.07 + 0.02 * (share * run.length() * 7.0).sin());
    puddle(picture, 0.0, honey);
    run.ribbon(picture, honey.lighter(0.6), |_| 0.012);
    picture.symbol("🍯", run.from, 0.6);
}
