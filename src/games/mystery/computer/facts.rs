//! What follows for certain, by simple steps, from a seat's view.

use crate::games::mystery::{Board, CardSet, View, play::state::Clue};

/// What is known of one hand, or of the envelope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub size: usize,
    pub has: CardSet,
    /// The cards that it has or may have.
    pub may_have: CardSet,
    /// Sets from each of which it has at least one card, where that card is not yet known.
    pub one_of: Vec<CardSet>,
}

#[derive(Clone, Debug)]
pub struct Facts {
    /// The seats in order, then the envelope.
    pub holders: Vec<Holder>,
    pub decks: [CardSet; 3],
}

impl Facts {
    pub fn deduce(board: &Board, view: &View) -> Self {
        let (all, seats) = (board.all_cards(), view.seats.len());
        let unknown = |size| Holder { size, has: CardSet::default(), may_have: all, one_of: Vec::new() };
        let mut holders: Vec<_> = view.seats.iter().map(|seat| seat.hand_size).chain([3]).map(unknown).collect();
        if let Some(seat) = view.viewer {
            holders[seat.index()].has = view.hand;
        }
        holders[seats].has = view.envelope.unwrap_or_default();
        holders[seats].one_of.extend(board.decks);
        // By the seat that asked, and then by the one that showed. With none, all the others passed.
        let mut asked = vec![CardSet::default(); seats * seats];
        for &clue in &view.clues {
            match clue {
                Clue::Suggestion { by, cards, shown_by, card } => {
                    let asked = &mut asked[by.index() * seats + shown_by.unwrap_or(by).index()];
                    *asked = *asked | CardSet::from(cards);
                    match (shown_by.map(|shower| &mut holders[shower.index()]), card) {
                        (Some(shower), Some(card)) => shower.has = shower.has | card,
                        (Some(shower), None) if !shower.has.meets(cards.into()) => shower.one_of.push(cards.into()),
                        _ => {}
                    }
                }
                // The envelope has three cards, so if they are not these it has one of the others.
                Clue::WrongAccusation { cards, .. } => holders[seats].one_of.push(all - cards),
            }
        }
        for (by, asked) in asked.chunks(seats).enumerate() {
            let mut passed = asked[by];
            for seat in (by + 1..seats).chain(0..by).rev() {
                holders[seat].may_have = holders[seat].may_have - passed;
                passed = passed | asked[seat];
            }
        }
        let mut facts = Self { holders, decks: board.decks };
        while facts.step() {}
        facts
    }

    pub fn envelope(&self) -> &Holder {
        &self.holders[self.holders.len() - 1]
    }

    /// The cards whose holder is known.
    pub fn placed(&self) -> CardSet {
        self.holders.iter().fold(CardSet::default(), |placed, holder| placed | holder.has)
    }

    /// Applies each rule once, and tells whether anything was learnt.
    fn step(&mut self) -> bool {
        let placed = self.placed();
        let (mut once, mut twice) = (CardSet::default(), CardSet::default());
        for holder in &self.holders {
            twice = twice | (once & holder.may_have);
            once = once | holder.may_have;
        }
        let (envelope, mut learnt) = (self.holders.len() - 1, false);
        for (index, holder) in self.holders.iter_mut().enumerate() {
            let before = (holder.has, holder.may_have);
            holder.has = holder.has | (holder.may_have - twice);
            holder.may_have = (holder.may_have - placed) | holder.has;
            for &deck in self.decks.iter().filter(|deck| index == envelope && deck.meets(holder.has)) {
                holder.may_have = (holder.may_have - deck) | holder.has;
            }
            holder.narrow();
            learnt |= before != (holder.has, holder.may_have);
        }
        learnt
    }
}

impl Holder {
    fn narrow(&mut self) {
        for set in &mut self.one_of {
            *set = *set & self.may_have;
            self.has = set.only().map_or(self.has, |card| self.has | card);
        }
        self.one_of.retain(|set| !set.meets(self.has));
        if self.may_have.len() == self.size {
            self.has = self.may_have;
        } else if self.has.len() == self.size {
            self.may_have = self.has;
        } else if self.has.len() + 1 == self.size {
            // One card must answer for every set that is left.
            self.may_have = self.has | self.one_of.iter().fold(self.may_have, |common, &set| common & set);
        }
    }

    /// How many of its cards are still unknown.
    pub fn room_left(&self) -> usize {
        self.size - self.has.len()
    }
}
