//! The colours of a race's board, pawns and cities.

use crate::{
    engine::Colour,
    games::race::{CityId, Design, MAX_PLAYERS, Palette, PictureSlot},
    picture::pawn::Pawn,
};

pub const GOLD: Colour = Colour::hex(0xf4c430);
pub const PAPER: Colour = Colour::hex(0xfffdf8);
pub const START: Colour = Colour::hex(0x8fd19e);
const CITIES: [u32; 8] = [0xb5651d, 0x33789c, 0x6b8e23, 0x8c4a86, 0xc0504d, 0x4a5d7e, 0x2e8b77, 0x9a7b1c];

/// The frame, then the two colours of cell.
pub fn palette(palette: Palette) -> [Colour; 3] {
    match palette {
        Palette::Sand => [0x6b4a2f, 0xf7ecd2, 0xead3a3],
        Palette::Meadow => [0x3f6b3a, 0xf1f6da, 0xcde5a9],
        Palette::Ocean => [0x1f4e6b, 0xe6f4f9, 0xb6dcec],
        Palette::Candy => [0xa8477c, 0xfff3dd, 0xfbcfe1],
        Palette::Night => [0x171a2e, 0x3b4268, 0x2d3354],
        Palette::Paper => [0x3a3a3a, 0xffffff, 0xededed],
    }
    .map(Colour::hex)
}

pub fn pawn(design: &Design, piece: u8) -> Pawn {
    Pawn { photo: design.picture(PictureSlot::Pawn(piece)).cloned(), ..Pawn::plain(piece) }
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

/// The scenery beside a drawn track.
pub fn ground(palette: Palette) -> Colour {
    Colour::hex(match palette {
        Palette::Sand => 0xdcb97a,
        Palette::Meadow => 0x9ccf7c,
        Palette::Ocean => 0x6fb7d8,
        Palette::Candy => 0xf3a9c9,
        Palette::Night => 0x22274a,
        Palette::Paper => 0xf6f6f6,
    })
}
