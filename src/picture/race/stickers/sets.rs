//! What each scenery is made of.

use crate::games::race::{Design, Palette, Scenery, Theme};

/// The largest thing in a scene, two companions, and something small.
pub type Cast = [&'static str; 4];

/// The one that was chosen, or else the one that suits the theme or the colours.
pub fn scenery_of(design: &Design) -> Scenery {
    design.scenery.unwrap_or(match (design.theme, design.colours) {
        _ if design.pictures.background.is_some() => Scenery::None,
        (Some(Theme::Plain), _) | (None, Palette::Paper) => Scenery::None,
        (Some(Theme::Space), _) => Scenery::Space,
        (Some(Theme::Pirates), _) => Scenery::Pirates,
        (Some(Theme::Jungle), _) => Scenery::Jungle,
        (Some(Theme::Castle), _) => Scenery::Castle,
        (Some(Theme::Town), _) => Scenery::Town,
        (Some(Theme::Winter), _) => Scenery::Winter,
        (Some(Theme::Farm), _) => Scenery::Farm,
        (Some(Theme::Sea), _) | (None, Palette::Ocean) => Scenery::Sea,
        (Some(Theme::Desert), _) | (None, Palette::Sand) => Scenery::Desert,
        (Some(Theme::Sweets), _) | (None, Palette::Candy) => Scenery::Sweets,
        (None, Palette::Meadow) => Scenery::Meadow,
        (None, Palette::Night) => Scenery::Night,
    })
}

/// The grandest first, since the first scenes are the largest.
#[rustfmt::skip]
pub fn casts(scenery: Scenery) -> &'static [Cast] {
    match scenery {
        Scenery::None => &[],
        Scenery::Meadow => &[
            ["🏡", "🌲", "🌻", "🌷"], ["🌳", "🌳", "🐇", "🌼"], ["🌳", "🦔", "🍄", "🌼"], ["🌻", "🌷", "🌼", "🐝"], ["🍄", "🐌", "🍄", "🌼"],
        ],
        Scenery::Farm => &[
            ["🏡", "🐄", "🌻", "🐓"], ["🌳", "🐑", "🐑", "🌼"], ["🚜", "🌾", "🌽", "🥕"], ["🐖", "🌻", "🐖", "🍎"], ["🐓", "🌾", "🐤", "🐣"],
        ],
        Scenery::Jungle => &[
            ["🌴", "🐘", "🌿", "🌺"], ["🌳", "🐒", "🌴", "🍌"], ["🌴", "🐅", "🌿", "🌺"], ["🦜", "🌿", "🌺", "🦋"], ["🌿", "🦎", "🌺", "🍄"],
        ],
        Scenery::Desert => &[
            ["🌴", "🐪", "🌴", "🏺"], ["⛺", "🌴", "🐫", "🏺"], ["🌵", "🌵", "🦎", "🪨"], ["🌴", "🏺", "🌾", "🪲"], ["🐪", "🌵", "🌵", "🪨"],
        ],
        Scenery::Winter => &[
            ["🏔", "🌲", "🌲", "❄"], ["🏠", "🌲", "⛄", "🪵"], ["🌲", "🦌", "🌲", "❄"], ["⛄", "🛷", "🌲", "❄"], ["🐧", "🐧", "🧊", "❄"],
        ],
        Scenery::Sea => &[
            ["🐳", "🐬", "🐟", "🫧"], ["🏝", "⛵", "🐢", "🐚"], ["🪸", "🐠", "🐡", "🫧"], ["🐙", "🦀", "🐚", "🫧"], ["🐠", "🐟", "🐟", "🫧"],
        ],
        Scenery::Pirates => &[
            ["🌋", "🌴", "🌴", "🦀"], ["🌴", "🦜", "💎", "🪙"], ["🏴‍☠️", "👑", "💎", "🪙"], ["⚓", "🦀", "🐚", "🪙"], ["🌴", "🐢", "🥥", "🐚"],
        ],
        Scenery::Castle => &[
            ["🏰", "🌲", "🐎", "🌷"], ["🐉", "💰", "👑", "💎"], ["🌳", "🦄", "🌲", "🍄"], ["⛺", "🐎", "🛡", "🌼"], ["🌲", "🌲", "🍄", "🌼"],
        ],
        Scenery::Town => &[
            ["🏫", "🌳", "🚌", "🌷"], ["🏘", "🌳", "🚗", "🌼"], ["🏡", "🚲", "🌳", "📮"], ["⛲", "🌳", "🐕", "🌷"], ["🏠", "🌳", "🐈", "🌼"],
        ],
        Scenery::Space => &[
            ["🪐", "🛰", "🌕", "✨"], ["🌍", "🌙", "⭐", "✨"], ["🛸", "👽", "⭐", "✨"], ["🌕", "🌟", "⭐", "✨"], ["🌟", "⭐", "⭐", "✨"],
        ],
        Scenery::Night => &[
            ["🌙", "☁", "⭐", "✨"], ["🪐", "🌟", "⭐", "✨"], ["☁", "☁", "⭐", "✨"], ["🌟", "⭐", "⭐", "✨"],
        ],
        Scenery::Sweets => &[
            ["🎂", "🧁", "🍭", "🍓"], ["🍨", "🍦", "🍩", "🍒"], ["🍭", "🍫", "🍬", "🍬"], ["🧁", "🍪", "🍓", "🍬"], ["🍩", "🍰", "🍒", "🍬"],
        ],
        Scenery::Party => &[
            ["🎂", "🎁", "🎈", "✨"], ["🎈", "🎈", "🎁", "⭐"], ["🎉", "🧁", "🎈", "✨"], ["🎁", "💐", "🎀", "⭐"], ["🎊", "🎈", "🍰", "✨"],
        ],
    }
}

/// Whether its things stand on the ground, and so cast a shade.
pub fn is_grounded(scenery: Scenery) -> bool {
    !matches!(scenery, Scenery::Sea | Scenery::Space | Scenery::Night)
}

/// Each once, to be offered as stickers.
pub fn emoji_of(scenery: Scenery) -> Vec<&'static str> {
    let mut seen = std::collections::HashSet::new();
    casts(scenery).iter().flatten().copied().filter(|emoji| seen.insert(*emoji)).collect()
}
