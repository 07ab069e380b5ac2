//! The app's mark.

use super::{Picture, cell_rect, grid_rect, race};
use crate::engine::{Colour, Size};
use emath::{Rect, pos2};

/// The app's mark, and the box that it fills.
pub fn logo() -> (Picture, Rect) {
    let (mut picture, size) = (Picture::default(), Size::new(2, 2));
    let bounds = grid_rect(size).expand(0.2);
    picture.rect(bounds, 0.45, Colour::hex(0x14707f));
    for pos in size.cells() {
        picture.rect(
            cell_rect(pos).shrink(0.05),
            0.24,
            if pos.row == pos.column { race::GOLD } else { Colour::hex(0xfffaf0) },
        );
    }
    race::ladder(&mut picture, pos2(0.5, 1.5), pos2(1.5, 0.5));
    (picture, bounds)
}
