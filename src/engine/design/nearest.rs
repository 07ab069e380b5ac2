use emath::{Pos2, Rect};

/// Of the boxes that hold a point, the one whose centre is nearest.
pub fn nearest_holding<T>(point: Pos2, boxes: impl Iterator<Item = (T, Rect)>) -> Option<(T, Rect)> {
    let distance = |(_, rect): &(T, Rect)| rect.center().distance(point);
    boxes.filter(|(_, rect)| rect.contains(point)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
