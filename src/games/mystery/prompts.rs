//! The words that the window and the phones put to the players of a mystery.

use super::{Board, Odds, Phase, RoomId, View};
use crate::engine::{Seat, words};

impl View {
    /// What the seat to act is asked to do.
    pub fn prompt(&self, can_roll: bool, can_suggest: bool) -> &'static str {
        match self.phase {
            Phase::Start if can_suggest => "You were called here: roll, or stay and suggest.",
            Phase::Start if !can_roll => "Every way out is blocked.",
            Phase::Start => "Roll to move.",
            Phase::Walk => "Pick where to go.",
            Phase::Moved { may_suggest: true } => "Make a suggestion.",
            Phase::Show { .. } => "Show one card.",
            _ => "Accuse, or end your turn.",
        }
    }

    /// Beside a player's name.
    pub fn standing(&self, seat: Seat) -> String {
        let detective = self.detective(seat);
        if detective.out { "out".to_owned() } else { words::count(detective.hand_size, "card") }
    }
}

impl Board {
    /// The words on the button that takes the pawn on turn to another room without a roll.
    pub fn passage_label(&self, view: &View, room: RoomId) -> String {
        let way = if self.has_door_between(view.here(), room) { "Door" } else { "Passage" };
        format!("{way} to {}", self.room_name(room))
    }
}

impl Odds {
    /// Says how far the figures can be trusted.
    pub fn note(&self) -> String {
        match self.deals {
            Some(deals) => format!("Exact percentages, of {}.", words::count(words::thousands(deals), "deal")),
            None => "This deck is too large to count, so the odds are estimates.".into(),
        }
    }
}
