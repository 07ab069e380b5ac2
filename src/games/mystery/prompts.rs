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

    /// At the end: the winner, then those who were still looking, then those who are out.
    pub fn final_standings(&self, winner: Option<Seat>) -> Vec<(Seat, &'static str)> {
        let rank = |seat| match self.detective(seat).out {
            _ if winner == Some(seat) => (0, "solved it"),
            false => (1, "still looking"),
            true => (2, "accused wrongly"),
        };
        let mut seats: Vec<_> = Seat::all(self.seats.len()).collect();
        seats.sort_by_key(|&seat| rank(seat));
        seats.into_iter().map(|seat| (seat, rank(seat).1)).collect()
    }
}

impl Board {
    pub fn goal(&self) -> String {
        let [suspect, weapon, room] = self.design.words.all();
        format!("Find the {suspect}, the {weapon} and the {room}.")
    }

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
