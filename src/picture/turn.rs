use emath::{Pos2, Rect, Rot2, vec2};

/// A flip from left to right, if any, and then a turn, both about one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub pivot: Pos2,
    /// Clockwise, in radians.
    pub angle: f32,
    /// The window cannot flip text, so none may be drawn flipped.
    pub is_flipped: bool,
}

impl Turn {
    pub fn apply(self, point: Pos2) -> Pos2 {
        let flip = vec2(if self.is_flipped { -1.0 } else { 1.0 }, 1.0);
        self.pivot + Rot2::from_angle(self.angle) * ((point - self.pivot) * flip)
    }

    /// Clockwise from the top left, as they were before the turn.
    pub fn corners(self, rect: Rect) -> [Pos2; 4] {
        [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()].map(|corner| self.apply(corner))
    }

    /// In the order of SVG and PDF: where the two axes go, and then the origin.
    pub fn matrix(self) -> [f32; 6] {
        let (sine, cosine) = self.angle.sin_cos();
        let (flip, origin) = (if self.is_flipped { -1.0 } else { 1.0 }, self.apply(Pos2::ZERO));
        [cosine * flip, sine * flip, -sine, cosine, origin.x, origin.y]
    }
}
