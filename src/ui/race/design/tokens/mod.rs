//! Adding, placing and changing tokens.

mod palette;
mod sheet;
