use super::state::Clue;
use crate::{
    engine::Seat,
    games::mystery::{Card, CardSet, Phase, Place, RoomId, State},
};
use serde::Serialize;

/// All that one seat knows, and nothing more. Screens, computer players and the assistant get only this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// With none, the view holds what is public.
    pub viewer: Option<Seat>,
    pub hand: CardSet,
    pub seats: Vec<SeenDetective>,
    pub clues: Vec<Clue>,
    /// Seen after accusing wrongly, or once the game is over.
    pub envelope: Option<CardSet>,
    pub phase: Phase,
    pub turn: Seat,
    pub pawns: Vec<Place>,
    pub weapons: Vec<RoomId>,
    pub targets: Vec<Place>,
}

/// A player as everyone sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenDetective {
    pub suspect: Card,
    pub hand_size: usize,
    /// Laid open once the game is over.
    pub hand: Option<CardSet>,
    pub out: bool,
    pub summoned: bool,
}

/// What the table has shown of one player and one card, with nothing deduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// They showed someone else one of three cards, of which this was one.
    Maybe,
    /// They passed on it.
    Lacks,
    /// They showed it, or it is the viewer's own.
    Holds,
}

impl State {
    pub fn view(&self, viewer: Option<Seat>) -> View {
        let (me, is_over) = (viewer.map(|seat| self.detective(seat)), self.status().is_over());
        let as_seen = |&clue: &Clue| match clue {
            Clue::Suggestion { by, cards, shown_by, .. }
                if !viewer.is_some_and(|me| by == me || shown_by == Some(me)) =>
            {
                Clue::Suggestion { by, cards, shown_by, card: None }
            }
            _ => clue,
        };
        let mut clues: Vec<_> = self.clues.iter().map(as_seen).collect();
        if let Phase::Show { cards, by } = self.phase {
            clues.push(Clue::Suggestion { by: self.turn, cards, shown_by: Some(by), card: None });
        }
        let seats = self.seats.iter().map(|detective| SeenDetective {
            suspect: detective.suspect,
            hand_size: detective.hand.len(),
            hand: is_over.then_some(detective.hand),
            out: detective.out,
            summoned: detective.summoned,
        });
        View {
            viewer,
            hand: me.map(|me| me.hand).unwrap_or_default(),
            seats: seats.collect(),
            clues,
            envelope: (is_over || me.is_some_and(|me| me.out)).then_some(self.envelope),
            phase: self.phase,
            turn: self.turn,
            pawns: self.pawns.clone(),
            weapons: self.weapons.clone(),
            targets: self.targets.iter().map(|target| target.place).collect(),
        }
    }
}

impl View {
    pub fn detective(&self, seat: Seat) -> &SeenDetective {
        &self.seats[seat.index()]
    }

    /// Where the pawn of the player on turn is.
    pub fn here(&self) -> Place {
        self.pawns[self.detective(self.turn).suspect.index()]
    }

    pub fn mark(&self, card: Card, holder: Seat) -> Option<Mark> {
        if Some(holder) == self.viewer {
            return self.hand.contains(card).then_some(Mark::Holds);
        }
        let told = |clue: &Clue| match *clue {
            Clue::Suggestion { by, cards, shown_by, card: shown } if cards.contains(&card) => match shown {
                _ if shown_by != Some(holder) => {
                    let mut passers = by.others(self.seats.len()).take_while(|&seat| Some(seat) != shown_by);
                    passers.any(|seat| seat == holder).then_some(Mark::Lacks)
                }
                Some(shown) => (shown == card).then_some(Mark::Holds),
                None => (!self.seen().contains(card)).then_some(Mark::Maybe),
            },
            _ => None,
        };
        self.clues.iter().filter_map(told).max()
    }

    /// The cards that tick themselves: the hand, and those that were shown.
    pub fn seen(&self) -> CardSet {
        let shown =
            self.clues.iter().filter_map(|clue| if let Clue::Suggestion { card, .. } = clue { *card } else { None });
        self.hand | shown.collect::<CardSet>()
    }
}
