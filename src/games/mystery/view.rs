use super::{CardSet, Phase, Place, State, state::Clue};
use crate::engine::Seat;

/// All that one seat knows, and nothing more. Computer players and the assistant get only this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub seat: Seat,
    pub hand: CardSet,
    pub hand_sizes: Vec<usize>,
    pub clues: Vec<Clue>,
    /// Seen after accusing wrongly, or once the game is over.
    pub envelope: Option<CardSet>,
    pub phase: Phase,
    pub turn: Seat,
    pub here: Place,
    pub pawns: Vec<Place>,
    pub summoned: bool,
    pub targets: Vec<Place>,
}

impl State {
    pub fn view(&self, seat: Seat) -> View {
        let me = self.detective(seat);
        let as_seen = |&clue: &Clue| match clue {
            Clue::Suggestion { by, cards, shown_by, .. } if by != seat && shown_by != Some(seat) => {
                Clue::Suggestion { by, cards, shown_by, card: None }
            }
            _ => clue,
        };
        let mut clues: Vec<_> = self.clues.iter().map(as_seen).collect();
        if let Phase::Show { cards, by } = self.phase {
            clues.push(Clue::Suggestion { by: self.turn, cards, shown_by: Some(by), card: None });
        }
        View {
            seat,
            hand: me.hand,
            hand_sizes: self.seats.iter().map(|detective| detective.hand.len()).collect(),
            clues,
            envelope: (me.out || matches!(self.phase, Phase::Over { .. })).then_some(self.envelope),
            phase: self.phase,
            turn: self.turn,
            here: self.pawns[me.suspect.index()],
            pawns: self.pawns.clone(),
            summoned: me.summoned,
            targets: self.targets.iter().map(|target| target.place).collect(),
        }
    }
}

impl View {
    /// The cards that tick themselves: the hand, and those that were shown.
    pub fn seen(&self) -> CardSet {
        let shown =
            self.clues.iter().filter_map(|clue| if let Clue::Suggestion { card, .. } = clue { *card } else { None });
        self.hand | shown.collect::<CardSet>()
    }
}
