//! The look that a design has, whether it chose that or its theme did.

pub mod cell_look;
pub mod money;
pub mod pawn_emoji;
pub mod pictures;
pub mod scenery;
pub mod space;
pub mod sticker;
pub mod theme;

use crate::{
    engine::{Lettering, Photo},
    games::race::{Cell, CellLook, Design, Face, JumpKind, Numbering, Palette, Theme, TrackStyle},
    language::{Message, message},
};
use std::collections::BTreeMap;

impl Design {
    pub fn lettering(&self) -> Lettering {
        let classic = if self.colours == Palette::Paper { Lettering::Plain } else { Lettering::Playful };
        self.theme.map_or(classic, Theme::lettering)
    }

    /// Rows that all run one way do not join up, and a vast board has no room for bends, so those are squares unless
    /// another style is chosen.
    pub fn shown_track_style(&self) -> TrackStyle {
        let joins_up = self.path.is_some() || (self.rules.numbering == Numbering::Zigzag && self.grid().count() <= 900);
        self.track_style.or(self.theme.filter(|_| joins_up).map(Theme::track_style)).unwrap_or(TrackStyle::Squares)
    }

    /// "ladders" and "snakes", or what the theme has in their place.
    pub fn jumps_called(&self) -> [Message; 2] {
        JumpKind::ALL.map(|kind| message!("jump-plural", jump = self.names().jump(kind)))
    }

    pub fn cell_look(&self, cell: Cell) -> Option<&CellLook> {
        self.cell_looks.iter().find(|look| look.cell == cell)
    }

    /// Leaves one look to a cell, in order, and none that is empty.
    pub fn change_looks(&mut self, cells: impl IntoIterator<Item = Cell>, change: impl Fn(&mut CellLook)) {
        let mut looks = BTreeMap::from_iter(self.cell_looks.drain(..).map(|look| (look.cell, look)));
        for cell in cells {
            change(looks.entry(cell).or_insert(CellLook { cell, ..CellLook::default() }));
        }
        self.cell_looks.extend(looks.into_values().filter(|look| look.colour.is_some() || look.picture.is_some()));
    }

    pub fn cell_photos(&self) -> impl Iterator<Item = (Cell, &Photo)> {
        self.cell_looks.iter().filter_map(|look| Some((look.cell, look.picture.as_ref()?)))
    }

    pub fn has_title_sticker(&self) -> bool {
        self.stickers.iter().any(|sticker| sticker.face == Face::Title)
    }

    pub fn shows_title(&self) -> bool {
        self.has_title_sticker() || !self.hide_title
    }
}
