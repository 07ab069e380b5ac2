//! The colours, the ground and the pawns of each theme, and of each set of colours.

use crate::{
    engine::Colour,
    games::race::{Design, MAX_PLAYERS, Palette, Theme},
};

pub struct Look {
    pub frame: Colour,
    /// The two colours of a plain cell.
    pub cells: [Colour; 2],
    /// In their place where cells are not chequered, unless colours have a meaning there.
    pub patchwork: &'static [u32],
    /// The ground at the top, and at the bottom.
    pub ground: [Colour; 2],
    pub land: Land,
    pub specks: Specks,
    pub title: Colour,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Land {
    Even,
    Hills,
    Waves,
    /// Waves, with sand along the track.
    Island,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Specks {
    None,
    Grass,
    Stars,
    Snow,
    Bubbles,
    Pebbles,
    Sprinkles,
}

const PASTELS: &[u32] = &[0xfff3c4, 0xd2efff, 0xffdcea, 0xdcf5cf, 0xe8dfff];
const WARM: &[u32] = &[0xfff8e4, 0xffe7a8, 0xfff8e4, 0xffd7bd];
const ICY: &[u32] = &[0xffffff, 0xe0f1ff, 0xffffff, 0xffe3e6];

impl Look {
    pub fn of(design: &Design) -> Self {
        design.theme.map_or(Self::of_palette(design.colours), Self::of_theme)
    }

    /// The colours are the frame, the two cells, the two ends of the ground, and the title.
    fn new(colours: [u32; 6], land: Land, specks: Specks, patchwork: &'static [u32]) -> Self {
        let [frame, light, dark, far, near, title] = colours.map(Colour::hex);
        Self { frame, cells: [light, dark], patchwork, ground: [far, near], land, specks, title }
    }

    #[rustfmt::skip]
    pub fn of_palette(palette: Palette) -> Self {
        let (colours, land, specks) = match palette {
            Palette::Sand => ([0x6b4a2f, 0xf7ecd2, 0xead3a3, 0xe6c78c, 0xd2a865], Land::Hills, Specks::Pebbles),
            Palette::Meadow => ([0x3f6b3a, 0xf1f6da, 0xcde5a9, 0xb0db8c, 0x7fbd68], Land::Hills, Specks::Grass),
            Palette::Ocean => ([0x1f4e6b, 0xe6f4f9, 0xb6dcec, 0x82c6e2, 0x4f9fca], Land::Waves, Specks::Bubbles),
            Palette::Candy => ([0xa8477c, 0xfff3dd, 0xfbcfe1, 0xf7bcd6, 0xee96bd], Land::Hills, Specks::Sprinkles),
            Palette::Night => ([0x171a2e, 0x3b4268, 0x2d3354, 0x1c2040, 0x2a2f58], Land::Even, Specks::Stars),
            Palette::Paper => ([0x3a3a3a, 0xffffff, 0xededed, 0xf6f6f6, 0xf6f6f6], Land::Even, Specks::None),
        };
        let [frame, light, dark, far, near] = colours;
        let title = if palette == Palette::Paper { frame } else { 0xffe9a8 };
        Self::new([frame, light, dark, far, near, title], land, specks, &[])
    }

    #[rustfmt::skip]
    pub fn of_theme(theme: Theme) -> Self {
        use {Land::*, Specks::*};
        match theme {
            Theme::Space => Self::new([0x14163a, 0xf3f1ff, 0xd9d4ff, 0x161a48, 0x47318a, 0xffd95a], Even, Stars, PASTELS),
            Theme::Pirates => Self::new([0x4a2c17, 0xfffaea, 0xfbe9c0, 0x52c3dc, 0x1c80b4, 0xffd24a], Island, None, &[]),
            Theme::Jungle => Self::new([0x1c3d20, 0xfdf6da, 0xefe0b0, 0x78c25e, 0x226e3b, 0xffd84d], Hills, Grass, WARM),
            Theme::Castle => Self::new([0x43355e, 0xf9f5ec, 0xe0dbea, 0xb9de8a, 0x58a458, 0xffdf70], Hills, Grass, &[]),
            Theme::Sea => Self::new([0x0d3b5e, 0xf4fcff, 0xcfeef7, 0x5cc8e8, 0x135c9c, 0xfff1a8], Waves, Bubbles, PASTELS),
            Theme::Town => Self::new([0x3c4452, 0xffffff, 0xe9edf2, 0xc9e69f, 0x7fc06b, 0xffcf3d], Hills, Grass, PASTELS),
            Theme::Winter => Self::new([0x24446b, 0xffffff, 0xe0f1ff, 0x5f8fc7, 0xb3d3ee, 0xffffff], Hills, Snow, ICY),
            Theme::Desert => Self::new([0x63341a, 0xfff7e0, 0xf8e2b0, 0xf4cd80, 0xd88a45, 0xfff2c9], Hills, Pebbles, &[]),
            Theme::Farm => Self::new([0x6d3b22, 0xfffaea, 0xfbe7bd, 0xdfe582, 0x6fb04f, 0xfff6d8], Hills, Grass, WARM),
            Theme::Sweets => Self::new([0x7a3457, 0xfffaf0, 0xffe6ef, 0xffc9df, 0xee82b3, 0xfff4c2], Waves, Sprinkles, PASTELS),
            Theme::Plain => Self::new([0x33404a, 0xffffff, 0xf7f3ea, 0xe9e2d4, 0xd8cdb9, 0x33404a], Even, None, &[]),
        }
    }

    pub fn middle_ground(&self) -> Colour {
        self.ground[0].mix(self.ground[1], 0.5)
    }

    pub fn is_water(&self) -> bool {
        self.land == Land::Island || self.specks == Specks::Bubbles
    }
}

/// In the order of the pawns' colours. The plain theme keeps their numbers.
#[rustfmt::skip]
pub fn pawn_emoji(theme: Theme) -> Option<[&'static str; MAX_PLAYERS as usize]> {
    Some(match theme {
        Theme::Space => ["🚀", "🤖", "👽", "⭐", "👾", "🪐", "🛸", "🧑‍🚀"],
        Theme::Pirates => ["🦀", "⚓", "🦜", "👑", "🐙", "🐵", "💎", "🦩"],
        Theme::Jungle => ["🐞", "🐘", "🦜", "🦁", "🦍", "🐯", "🐸", "🦩"],
        Theme::Castle => ["🤴", "🛡", "🐲", "👑", "🧙", "🐴", "🧝", "👸"],
        Theme::Sea => ["🦀", "🐳", "🐢", "🐠", "🐙", "🐡", "🐬", "🦐"],
        Theme::Town => ["🚗", "🚙", "🚜", "🚕", "🛴", "🚚", "🚲", "🛵"],
        Theme::Winter => ["🎅", "🐧", "🌲", "⛄", "🦉", "🦊", "🦭", "🐰"],
        Theme::Desert => ["🐪", "🪲", "🐊", "🦁", "🦅", "🐈", "🦎", "🦂"],
        Theme::Farm => ["🐔", "🐮", "🦆", "🐥", "🐑", "🐴", "🐶", "🐷"],
        Theme::Sweets => ["🍓", "🍬", "🍏", "🍋", "🍇", "🍪", "🍦", "🧁"],
        Theme::Plain => return None,
    })
}

/// For the backs of its cards: a large one, and a small one.
pub fn emblem(theme: Theme) -> [&'static str; 2] {
    match theme {
        Theme::Space => ["🪐", "⭐"],
        Theme::Pirates => ["🏴‍☠️", "🪙"],
        Theme::Jungle => ["🦜", "🌺"],
        Theme::Castle => ["🏰", "👑"],
        Theme::Sea => ["🐙", "🐚"],
        Theme::Town => ["🏘", "🌼"],
        Theme::Winter => ["⛄", "❄"],
        Theme::Desert => ["🐪", "🌞"],
        Theme::Farm => ["🐓", "🌻"],
        Theme::Sweets => ["🧁", "🍬"],
        Theme::Plain => ["📷", "🤍"],
    }
}
