//! The colours of a race's board, pawns and cities.

use super::themes::{Look, pawn_emoji};
use crate::{
    engine::Colour,
    games::race::{CityId, Design, MAX_PLAYERS, PictureSlot},
    picture::pawn::Pawn,
};

pub const GOLD: Colour = Colour::hex(0xf4c430);
pub const PAPER: Colour = Colour::hex(0xfffdf8);
pub const START: Colour = Colour::hex(0x8fd19e);
pub const SAND: Colour = Colour::hex(0xf0d795);
const CITIES: [u32; 8] = [0xb5651d, 0x33789c, 0x6b8e23, 0x8c4a86, 0xc0504d, 0x4a5d7e, 0x2e8b77, 0x9a7b1c];

/// The frame, then the two colours of cell.
pub fn palette(design: &Design) -> [Colour; 3] {
    let Look { frame, cells: [light, dark], .. } = Look::of(design);
    [frame, light, dark]
}

pub fn pawn(design: &Design, piece: u8) -> Pawn {
    let of_theme = || design.theme.and_then(pawn_emoji)?.get(usize::from(piece)).copied();
    let emoji = design.pawn_emoji.of(piece).or_else(of_theme).map(str::to_owned);
    Pawn { emoji, photo: design.picture(PictureSlot::Pawn(piece)).cloned(), ..Pawn::plain(piece) }
}

/// The pawn of every seat. `pieces` are those that the players have chosen, and an empty seat has one that is left.
pub fn seat_pawns(design: &Design, pieces: &[u8]) -> Vec<Pawn> {
    let left = (0..MAX_PLAYERS as u8).filter(|piece| !pieces.contains(piece));
    pieces.iter().copied().chain(left).map(|piece| pawn(design, piece)).collect()
}

pub fn city_colour(design: &Design, id: CityId) -> Colour {
    // Unless they have their own, the cities of a group share the colour of its first.
    let (city, group) = (design.city(id), &design.city(id).group);
    let first = design.city_ids().find(|&other| group.is_some() && design.city(other).group == *group).unwrap_or(id);
    city.colour.or(design.city(first).colour).unwrap_or(Colour::hex(CITIES[first.index() % CITIES.len()]))
}
