//! How suspects, weapons and rooms look. Whatever the designer has not chosen follows from its name or its place.

use crate::{
    engine::{Area, Colour},
    games::mystery::{Category, Design, FloorStyle},
    picture::{Picture, Text, cell_rect, pawn::Pawn},
};
use emath::{Pos2, Rect, Vec2, vec2};

const SUSPECTS: [u32; 16] = [
    0xd23b36, 0xe5b524, 0xf4f1ea, 0x2f74d0, 0x8e4fb8, 0x35a058, 0xee8434, 0x1ba8ae, 0xe872ad, 0x7a5230, 0x30323a,
    0x9bc53d, 0x8fa3bf, 0x8c1d40, 0x1f3a73, 0xd9b38c,
];
const WEAPONS: [(&str, &str); 12] = [
    ("candle", "🕯"),
    ("knife", "🔪"),
    ("dagger", "🗡"),
    ("sword", "⚔"),
    ("revolver", "🔫"),
    ("pistol", "🔫"),
    ("rope", "🪢"),
    ("wrench", "🔧"),
    ("hammer", "🔨"),
    ("axe", "🪓"),
    ("poison", "🧪"),
    ("bow", "🏹"),
];

/// The first letters of a name's last word, which skips titles such as "Mrs.".
fn initials(name: &str) -> String {
    name.split_whitespace().last().unwrap_or("?").chars().filter(|c| c.is_alphanumeric()).take(2).collect()
}

pub fn pawn(design: &Design, suspect: usize) -> Pawn {
    let who = &design.suspects[suspect];
    Pawn { colour: who.colour.unwrap_or(Colour::hex(SUSPECTS[suspect % SUSPECTS.len()])), mark: initials(&who.name) }
}

pub fn weapon_icon(design: &Design, weapon: usize) -> String {
    let (name, chosen) = (&design.weapons[weapon].name, design.weapons[weapon].icon.clone());
    let fitting =
        || WEAPONS.iter().find(|(word, _)| name.to_lowercase().contains(word)).map(|(_, emoji)| (*emoji).to_owned());
    chosen.filter(|icon| !icon.trim().is_empty()).or_else(fitting).unwrap_or_else(|| initials(name))
}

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

/// The picture on a card, `side` wide. For a suspect or a weapon it is also the piece on the board.
pub fn card_art(picture: &mut Picture, design: &Design, (category, index): (Category, usize), at: Pos2, side: f32) {
    let square = Rect::from_center_size(at, Vec2::splat(side * 0.86));
    match category {
        Category::Suspect => pawn(design, index).draw(picture, at, side * 0.44),
        Category::Weapon => {
            picture.rect(square, side * 0.2, super::MASONRY.lighter(0.35));
            picture.rect(square.shrink(side * 0.03), side * 0.18, Colour::hex(0xfffaf0));
            match &design.weapons[index].picture {
                Some(photo) => picture.photo(photo, square.shrink(side * 0.09)),
                None => picture.symbol(&weapon_icon(design, index), at, side * 0.62),
            }
        }
        Category::Room => {
            picture.rect(square, side * 0.06, super::MASONRY);
            picture.rect(square.shrink(side * 0.08), 0.0, floor_swatch(floor_of(design, index)).1);
            picture.rect(
                Rect::from_center_size(square.center_bottom() - vec2(0.0, side * 0.04), vec2(0.3, 0.08) * side),
                0.0,
                Colour::hex(0xe0b458),
            );
        }
    }
}

pub fn card(picture: &mut Picture, design: &Design, which: (Category, usize), name: &str, rect: Rect) {
    let (width, tint) = (rect.width(), Colour::hex([0x9c3b45, 0x4f6378, 0x3f7d5c][which.0 as usize]));
    picture.rect(rect, width * 0.09, tint);
    picture.rect(rect.shrink(width * 0.035), width * 0.07, Colour::hex(0xfffaf0));
    card_art(picture, design, which, rect.center_top() + vec2(0.0, rect.height() * 0.33), width * 0.6);
    let label = rect.shrink(width * 0.07).with_min_y(rect.top() + rect.height() * 0.6);
    picture.paragraph(Text::new(name, label.center(), width * 0.165, Colour::INK).bold(), label);
}
