//! The look that a design has, whether it chose that or its theme did.

use crate::{
    engine::Lettering,
    games::race::{Design, JumpKind, JumpWords, Numbering, Theme, TrackStyle},
};

impl Design {
    pub fn lettering(&self) -> Lettering {
        self.theme.map_or(Lettering::Plain, Theme::lettering)
    }

    /// Rows that all run one way do not join up, so they are squares unless another style is chosen.
    pub fn shown_track_style(&self) -> TrackStyle {
        let joins_up = self.path.is_some() || self.rules.numbering == Numbering::Zigzag;
        self.track_style.or(self.theme.filter(|_| joins_up).map(Theme::track_style)).unwrap_or(TrackStyle::Squares)
    }

    pub fn jump_words(&self, kind: JumpKind) -> JumpWords {
        JumpWords::of(self.theme, kind)
    }
}
