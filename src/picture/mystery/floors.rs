//! The colour and the pattern of each kind of floor.

use crate::{
    engine::{Area, Colour},
    games::mystery::{Design, FloorStyle},
    language::{Message, message},
    picture::{Picture, cell_rect},
};
use emath::vec2;

pub fn floor_of(design: &Design, room: usize) -> FloorStyle {
    design.rooms[room].floor.unwrap_or(FloorStyle::ALL[room % FloorStyle::ALL.len()])
}

pub fn floor_colour(style: FloorStyle) -> Colour {
    Colour::hex(match style {
        FloorStyle::Oak => 0xd3a468,
        FloorStyle::Marble => 0xdfe0e6,
        FloorStyle::RedCarpet => 0xa24548,
        FloorStyle::Walnut => 0x84583c,
        FloorStyle::GreenCarpet => 0x3f7d5c,
        FloorStyle::Garden => 0xa5cc86,
        FloorStyle::BlueCarpet => 0x4a6a9c,
        FloorStyle::Tiles => 0xb9dbe0,
        FloorStyle::Parquet => 0xe3b986,
        FloorStyle::Steel => 0x737e8c,
    })
}

pub fn floor_name(style: FloorStyle) -> Message {
    match style {
        FloorStyle::Oak => message!("mystery-floor-oak"),
        FloorStyle::Marble => message!("mystery-floor-marble"),
        FloorStyle::RedCarpet => message!("mystery-floor-red-carpet"),
        FloorStyle::Walnut => message!("mystery-floor-walnut"),
        FloorStyle::GreenCarpet => message!("mystery-floor-green-carpet"),
        FloorStyle::Garden => message!("mystery-floor-garden"),
        FloorStyle::BlueCarpet => message!("mystery-floor-blue-carpet"),
        FloorStyle::Tiles => message!("mystery-floor-tiles"),
        FloorStyle::Parquet => message!("mystery-floor-parquet"),
        FloorStyle::Steel => message!("mystery-floor-steel"),
    }
}

/// Lays a floor over a run of cells in one row.
pub fn floor(picture: &mut Picture, style: FloorStyle, colour: Colour, run: Area) {
    let (strip, shade) = (cell_rect(run.min).union(cell_rect(run.max)), colour.darker(0.06));
    picture.rect(strip, 0.0, colour);
    for (cell, alternate) in run.cells().map(|pos| (cell_rect(pos), (pos.row + pos.column) % 2 == 0)) {
        let pattern = match style {
            FloorStyle::Oak | FloorStyle::Walnut | FloorStyle::Steel => {
                return picture.rect(strip.with_min_y(strip.center().y), 0.0, shade);
            }
            FloorStyle::Parquet => cell.shrink2(if alternate { vec2(0.0, 0.33) } else { vec2(0.33, 0.0) }),
            _ if !alternate => continue,
            FloorStyle::Marble | FloorStyle::Tiles | FloorStyle::Garden => cell,
            FloorStyle::RedCarpet | FloorStyle::GreenCarpet | FloorStyle::BlueCarpet => cell.shrink(0.33),
        };
        picture.rect(pattern, 0.0, shade);
    }
}
