//! The colours that every house has.

use crate::engine::Colour;

pub const MASONRY: Colour = Colour::hex(0x352b2b);
pub const CORRIDOR_FLOOR: Colour = Colour::hex(0xf0e3c2);
