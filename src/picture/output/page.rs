//! Pictures placed on paper. Units are millimetres.

use crate::picture::Picture;
use emath::{Pos2, Rect, RectTransform, Vec2};
use std::sync::Arc;

/// How far a page's ground runs on past the edge that a print shop cuts.
pub const BLEED: f32 = 3.0;

pub struct Page {
    pub size: Vec2,
    /// What is left once a print shop has cut it.
    pub trim: Option<Rect>,
    /// What is on it, in a few words.
    pub name: String,
    pub layers: Vec<Placed>,
}

/// The part `source` of a picture, shown in `target`.
#[derive(Clone)]
pub struct Placed {
    pub picture: Arc<Picture>,
    pub source: Rect,
    pub target: Rect,
    pub is_upside_down: bool,
}

impl Placed {
    pub fn new(picture: Picture, source: Rect, target: Rect) -> Self {
        Self { picture: Arc::new(picture), source, target, is_upside_down: false }
    }

    /// A picture that is drawn in millimetres, from the origin.
    pub fn drawn(size: Vec2, draw: impl FnOnce(&mut Picture, Rect)) -> Self {
        let (mut picture, rect) = (Picture::default(), Rect::from_min_size(Pos2::ZERO, size));
        draw(&mut picture, rect);
        // Lines along its edge show whole.
        Self::new(picture, rect.expand(0.5), rect.expand(0.5))
    }

    /// Millimetres to one unit of the picture.
    pub fn scale(&self) -> f32 {
        self.target.width() / self.source.width()
    }

    /// Scaled about the origin, which is then put at `to`.
    pub fn moved(&self, to: Pos2, scale: f32) -> Self {
        Self { target: (self.target * scale).translate(to.to_vec2()), ..self.clone() }
    }

    /// The part of an upright picture that shows in a window.
    pub fn within(&self, window: Rect) -> Option<Self> {
        let target = Some(self.target.intersect(window)).filter(Rect::is_positive)?;
        let source = RectTransform::from_to(self.target, self.source).transform_rect(target);
        Some(Self { source, target, ..self.clone() })
    }
}
