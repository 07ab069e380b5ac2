//! The outlines of stones, patches and photos. Each is wound clockwise.

use crate::games::race::Form;
use emath::{Pos2, Rect, RectTransform, Vec2, pos2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const CORNERS_OF_A_CURVE: u8 = 64;

/// It is convex, and just fills `rect`.
pub fn outline_of(form: Form, rect: Rect) -> Vec<Pos2> {
    let angles =
        |whole: f32| (0..CORNERS_OF_A_CURVE).map(move |at| whole * f32::from(at) / f32::from(CORNERS_OF_A_CURVE));
    // From its distance to the tangent in each direction, which keeps it convex.
    let pebble = |angle: f32| {
        let (wave, way) = (3.0 * angle + 0.9, Vec2::angled(angle));
        (way * (1.0 + 0.07 * wave.cos()) + way.rot90() * 0.21 * wave.sin()).to_pos2()
    };
    let points = match form {
        Form::Box => vec![pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)],
        Form::Oval => angles(TAU).map(|angle| Vec2::angled(angle).to_pos2()).collect(),
        Form::Pebble => angles(TAU).map(pebble).collect(),
        Form::Hill => angles(PI).chain([PI]).map(|angle| pos2(angle, -angle.sin())).collect(),
        Form::Peak => vec![pos2(0.5, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)],
    };
    let fitted = RectTransform::from_to(Rect::from_points(&points), rect);
    points.into_iter().map(|point| fitted * point).collect()
}

/// The part of a convex outline that lies in a box.
pub fn within(mut points: Vec<Pos2>, rect: Rect) -> Vec<Pos2> {
    for (on_edge, inwards) in [(rect.min, Vec2::X), (rect.min, Vec2::Y), (rect.max, -Vec2::X), (rect.max, -Vec2::Y)] {
        let (depth, mut kept) = (|point: Pos2| (point - on_edge).dot(inwards), Vec::new());
        for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
            kept.extend((depth(from) >= 0.0).then_some(from));
            kept.extend(
                (depth(from) * depth(to) < 0.0).then(|| from.lerp(to, depth(from) / (depth(from) - depth(to)))),
            );
        }
        points = kept;
    }
    points
}

pub fn rounded(rect: Rect, radius: f32) -> Vec<Pos2> {
    let inner = rect.shrink(radius);
    let middles = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let arc = |(middle, quarter): (Pos2, u8)| {
        (0..=4_u8)
            .map(move |step| middle + Vec2::angled(FRAC_PI_2 * (f32::from(quarter) + f32::from(step) / 4.0)) * radius)
    };
    middles.into_iter().zip(0..).flat_map(arc).collect()
}

/// The first point stays first.
pub fn clockwise(mut points: Vec<Pos2>) -> Vec<Pos2> {
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    if edges.map(|(from, to)| from.x * to.y - to.x * from.y).sum::<f32>() < 0.0 {
        points[1..].reverse();
    }
    points
}
