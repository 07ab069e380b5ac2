//! A die's face, for the window, the phones and the kit.

use emath::{Vec2, vec2};

/// From the middle of the face, each -1, 0 or 1 across and down. A face that is written as a number has none.
pub fn pips(face: u32) -> Vec<Vec2> {
    let count = if face <= 6 { face as usize } else { 0 };
    let pairs = [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(count / 2);
    pairs.flat_map(|pip| [pip, -pip]).chain((count % 2 == 1).then_some(Vec2::ZERO)).collect()
}
