//! Printing with little ink.

use super::{Picture, Shape};
use crate::engine::Colour;
use emath::{Pos2, Rect};

/// A patch of colour that is narrower than this, in millimetres, costs too little to be worth losing.
const SMALL_PATCH: f32 = 6.0;
const EDGE_WIDTH: f32 = 0.35;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Full,
    /// White grounds, with colour kept to lines and small things.
    Saving,
}

/// Turns each large patch of colour into its outline, and the pale words on it dark. `scale` is millimetres to a unit.
pub fn outlined(picture: &Picture, scale: f32) -> Picture {
    let mut saved = Picture::default();
    // What lies under the next shape, and whether it has lost its colour.
    let mut grounds: Vec<(Rect, bool)> = Vec::new();
    for mut shape in picture.shapes.iter().cloned() {
        let (bounds, mut edge) = (shape.bounds(), None);
        match &mut shape {
            Shape::Rect { fill, .. } | Shape::Circle { fill, .. } | Shape::Polygon { fill, .. } => {
                let is_large = bounds.size().min_elem() * scale > SMALL_PATCH;
                if is_large && fill.0[3] < u8::MAX {
                    continue;
                }
                grounds.push((bounds, is_large));
                edge = is_large.then(|| std::mem::replace(fill, Colour::WHITE));
            }
            Shape::Text(text) if text.colour.ink() == Colour::INK && is_on_white(&grounds, text.at) => {
                text.colour = Colour::INK
            }
            _ => {}
        }
        saved.shapes.push(shape.clone());
        let (Some(colour), width) = (edge, EDGE_WIDTH / scale) else { continue };
        match shape {
            Shape::Rect { rect, radius, .. } => saved.outline(rect, radius, width, colour),
            Shape::Circle { centre, radius, .. } => saved.ring(centre, radius, width, colour),
            Shape::Polygon { points, .. } => saved.line(points.iter().chain(points.first()).copied(), width, colour),
            _ => {}
        }
    }
    saved
}

fn is_on_white(grounds: &[(Rect, bool)], at: Pos2) -> bool {
    grounds.iter().rfind(|(ground, _)| ground.contains(at)).is_none_or(|&(_, is_white)| is_white)
}
