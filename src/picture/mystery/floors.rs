//! The colour and the pattern of each kind of floor.

use crate::{
    engine::{Area, Colour},
    games::mystery::{Design, FloorStyle},
    picture::{Picture, cell_rect},
};
use emath::vec2;

pub fn floor_of(design: &Design, room: usize) -> FloorStyle {
    design.rooms[room].floor.unwrap_or(FloorStyle::ALL[room % FloorStyle::ALL.len()])
}

pub fn floor_swatch(style: FloorStyle) -> (&'static str, Colour) {
    let (name, rgb) = match style {
        FloorStyle::Oak => ("Oak", 0xd3a468),
        FloorStyle::Marble => ("Marble", 0xdfe0e6),
        FloorStyle::RedCarpet => ("Red carpet", 0xa24548),
        FloorStyle::Walnut => ("Walnut", 0x84583c),
        FloorStyle::GreenCarpet => ("Green carpet", 0x3f7d5c),
        FloorStyle::Garden => ("Garden", 0xa5cc86),
        FloorStyle::BlueCarpet => ("Blue carpet", 0x4a6a9c),
        FloorStyle::Tiles => ("Tiles", 0xb9dbe0),
        FloorStyle::Parquet => ("Parquet", 0xe3b986),
        FloorStyle::Steel => ("Steel", 0x737e8c),
    };
    (name, Colour::hex(rgb))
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
