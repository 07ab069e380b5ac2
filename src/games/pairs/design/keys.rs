//! What the characters of a layout mean.

pub const DEALT: char = '?';
pub const EMPTY: char = '.';
pub const WALL: char = '#';
/// The characters that the editor hands out, in the order in which a tile set gives them pictures.
pub const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz";

/// Whether a layout's character is a tile, fixed or still to be dealt.
pub fn is_tile(key: char) -> bool {
    key != EMPTY && key != WALL
}
