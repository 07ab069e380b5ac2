//! How suspects, weapons and rooms look. Whatever the designer has not chosen follows from its name or its place.

use super::marks;
use crate::{
    engine::{Area, Colour, words},
    games::mystery::{Category, Design, FloorStyle},
    picture::{Picture, Text, cell_rect, emoji, pawn::Pawn},
};
use emath::{Pos2, Rect, Vec2, vec2};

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

pub fn pawn(design: &Design, suspect: usize) -> Pawn {
    let names: Vec<_> = design.suspects.iter().map(|suspect| suspect.name.as_str()).collect();
    let (colour, photo) = (design.colour_of(suspect), design.suspects[suspect].picture.clone());
    Pawn { colour, mark: marks::distinct(&names, &[]).swap_remove(suspect), photo }
}

/// For each weapon: the designer's choice, or an emoji that fits its name and no other weapon, or else letters.
pub fn weapon_icons(design: &Design) -> Vec<String> {
    let chosen = |weapon: usize| design.weapons[weapon].icon.as_deref().map(str::trim).filter(|icon| !icon.is_empty());
    let fitting = |weapon: usize| {
        let name = words::shorten(&design.weapons[weapon].name, 100).to_lowercase();
        WEAPONS.iter().find(|(word, _)| name.contains(word)).map(|&(_, emoji)| emoji)
    };
    let weapons = 0..design.weapons.len();
    let wanted: Vec<_> = weapons.clone().map(|weapon| chosen(weapon).or_else(|| fitting(weapon))).collect();
    let shown = weapons.clone().filter(|&weapon| design.weapons[weapon].picture.is_none());
    let emoji_shown: Vec<_> = shown.filter_map(|weapon| Some(emoji::find(wanted[weapon]?)?.emoji)).collect();
    let is_shared = |icon: &str| {
        emoji::find(icon).is_some_and(|icon| emoji_shown.iter().filter(|&&other| other == icon.emoji).count() > 1)
    };
    let icons: Vec<_> =
        weapons.map(|weapon| chosen(weapon).or(wanted[weapon].filter(|icon| !is_shared(icon)))).collect();
    let lettered = design.weapons.iter().zip(&icons).filter(|(_, icon)| icon.is_none());
    let names: Vec<_> = lettered.map(|(weapon, _)| weapon.name.as_str()).collect();
    let taken: Vec<_> = icons.iter().flatten().copied().collect();
    let mut letters = marks::distinct(&names, &taken).into_iter();
    icons.into_iter().filter_map(|icon| icon.map(|icon| words::shorten(icon, 100)).or_else(|| letters.next())).collect()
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
                None => picture.symbol(&weapon_icons(design)[index], at, side * 0.62),
            }
        }
        Category::Room => {
            picture.rect(square, side * 0.06, super::MASONRY);
            if let Some(photo) = &design.rooms[index].picture {
                return picture.photo(photo, square.shrink(side * 0.04));
            }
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
    let index = which.1;
    let photo = match which.0 {
        Category::Suspect => &design.suspects[index].picture,
        Category::Weapon => &design.weapons[index].picture,
        Category::Room => &design.rooms[index].picture,
    };
    let top =
        Rect::from_center_size(rect.center_top() + vec2(0.0, rect.height() * 0.36), Vec2::splat(rect.height() * 0.56));
    match photo {
        Some(photo) => {
            let edge = if which.0 == Category::Suspect { design.colour_of(index) } else { tint };
            picture.rect(top.expand(width * 0.03), width * 0.03, edge);
            picture.photo(photo, top);
        }
        None => card_art(picture, design, which, rect.center_top() + vec2(0.0, rect.height() * 0.33), width * 0.6),
    }
    let label =
        rect.shrink(width * 0.07).with_min_y(rect.top() + rect.height() * if photo.is_some() { 0.67 } else { 0.6 });
    picture.paragraph(Text::new(name, label.center(), width * 0.165, Colour::INK).bold(), label);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::design_text;
    use serde_json::json;

    #[test]
    fn the_members_of_a_cast_look_different() {
        let fields = json!({
            "layout": [".."],
            "suspects": [{ "name": "Granny Jo", "start": "A1" }, { "name": "Grandpa Jo", "start": "B1" }],
            "weapons": [
                { "name": "Bread knife" }, { "name": "Pocket knife" }, { "name": "Rope" }, { "name": "Lead pipe" },
                { "name": "Pie", "icon": "pi" }, { "name": "Sword" }, { "name": "Sabre", "icon": "⚔️" },
            ],
        });
        let design: Design = serde_json::from_str(&design_text("mystery", fields)).unwrap();
        assert_eq!([pawn(&design, 0).mark, pawn(&design, 1).mark], ["Gy", "Ga"]);
        assert_eq!(weapon_icons(&design), ["Bk", "Pk", "🪢", "Lp", "pi", "Sw", "⚔️"]);
    }
}
