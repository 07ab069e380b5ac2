//! How suspects, weapons and rooms look. Whatever the designer has not chosen follows from its name or its place.

use super::{
    floor_colour, floor_of,
    furniture::{self, Suite},
    marks, portraits,
};
use crate::{
    engine::{Colour, words},
    games::mystery::{Category, Design},
    picture::{Picture, Text, emoji, font, pawn::Pawn},
};
use emath::{Pos2, Rect, Vec2, vec2};

/// The share of a card's width that its name may take.
const NAME_WIDTH: f32 = 0.91;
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
    let (colour, photo) = (design.colour_of(suspect), design.suspects[suspect].picture.clone());
    Pawn { colour, mark: portraits::of(design, suspect).into(), emoji: None, photo }
}

/// For each weapon: the designer's choice, or an emoji that fits its name and no other weapon, or else letters.
pub fn weapon_icons(design: &Design) -> Vec<String> {
    let chosen = |weapon: usize| design.weapons[weapon].icon.as_deref().map(str::trim).filter(|icon| !icon.is_empty());
    let fitting = |weapon: usize| {
        let name = design.language().in_english(&words::shorten(&design.weapons[weapon].name, 100)).to_lowercase();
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
            picture.rect(square.shrink(side * 0.04), 0.0, floor_colour(floor_of(design, index)));
            if let Some(thing) = Suite::on_card(design, index).next() {
                picture.symbol(thing, at, side * 0.56);
            }
        }
    }
}

pub fn card(picture: &mut Picture, design: &Design, (category, index): (Category, usize), name: &str, rect: Rect) {
    let (width, tint) = (rect.width(), Colour::hex([0x9c3b45, 0x4f6378, 0x3f7d5c][category as usize]));
    picture.rect(rect, width * 0.09, tint);
    picture.rect(rect.shrink(width * 0.025), width * 0.07, Colour::hex(0xfffaf0));
    let frame = rect.shrink(width * 0.065).with_max_y(rect.bottom() - width * 0.465);
    let photo = match category {
        Category::Suspect => &design.suspects[index].picture,
        Category::Weapon => &design.weapons[index].picture,
        Category::Room => &design.rooms[index].picture,
    };
    match (photo, category) {
        (Some(photo), _) => {
            picture.rect(
                frame,
                width * 0.04,
                if category == Category::Suspect { design.colour_of(index) } else { tint },
            );
            picture.photo(photo, frame.shrink(width * 0.03));
        }
        (None, Category::Suspect) => {
            portraits::draw(picture, portraits::of(design, index), design.colour_of(index), frame)
        }
        (None, Category::Weapon) => {
            let side = frame.size().min_elem();
            picture.rect(frame, side * 0.05, tint.lighter(0.45));
            picture.circle(frame.center(), side * 0.45, Colour::hex(0xf6e7c4));
            picture.symbol(&weapon_icons(design)[index], frame.center(), side * 0.62);
        }
        (None, Category::Room) => furniture::scene(picture, design, index, frame),
    }
    // A long word takes the margins, and then shrinks no further than it must.
    let longest = font::widest_word(name, true) * 1.001;
    let size = (width * NAME_WIDTH / longest).clamp(width * 0.11, width * 0.17);
    let room = vec2((longest * size).clamp(width * 0.84, width * NAME_WIDTH), width * 0.41);
    let label = Rect::from_center_size(rect.center_bottom() - vec2(0.0, width * 0.235), room);
    picture.paragraph(Text::new(name, label.center(), size, Colour::INK).bold(), label);
}

/// The width of a card on which the words of a name are whole at this size.
pub fn card_width_for(name: &str, size: f32) -> f32 {
    font::widest_word(name, true) * size / NAME_WIDTH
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
        assert_eq!([pawn(&design, 0).mark, pawn(&design, 1).mark], ["👵🏼", "👴🏼"]);
        assert_eq!(weapon_icons(&design), ["Bk", "Pk", "🪢", "Lp", "pi", "Sw", "⚔️"]);
    }
}
