//! The computer players. They get a seat's `View`, so they cannot cheat.
//!
//! - A novice ticks off its hand and the cards shown to it.
//! - A skilled player also deduces from passes, hidden shows and hand sizes.
//! - An expert counts the odds, and picks the suggestion and the room that it expects to learn most from.
//!
//! All accuse only when one card of each kind is left.

pub mod distances;
mod estimate;
mod facts;
pub mod odds;
mod prospects;

use super::{Board, Card, CardSet, Category, Choice, Odds, Phase, Place, RoomId, Triple, View, play::state::Clue};
use crate::engine::{Level, Rng, Seat, Stop};
use facts::Facts;
use prospects::Prospects;
use rand::{RngExt, seq::IteratorRandom};
use std::cell::Cell;

/// With what it took, in the units of a playtest's effort.
pub fn choose(board: &Board, view: &View, seat: Seat, level: Level, rng: &mut Rng, stop: &Stop) -> (Choice, u64) {
    let (rooms, clues) = (board.design.rooms.len(), view.clues.len());
    if let Phase::Show { cards, .. } = view.phase {
        return (least_telling(view, cards).map_or(Choice::End, Choice::Show), 10 + clues as u64 / 4);
    }
    let odds = (level == Level::Expert).then(|| Odds::new(board, view, stop));
    let looking = 20 + 2 * view.seats.len() + clues / 4 + rooms * rooms / 20 + view.targets.len() * (rooms + 2) / 3;
    let effort = looking as u64 + odds.as_ref().map_or(0, |odds| odds.effort);
    let candidates = match (&odds, level) {
        (Some(odds), _) => odds.candidates(),
        (None, Level::Novice) => board.all_cards() - view.seen(),
        (None, _) => Facts::deduce(board, view).envelope().may_have,
    };
    if let [Some(suspect), Some(weapon), Some(room)] = board.decks.map(|deck| (deck & candidates).only()) {
        return (Choice::Accuse([suspect, weapon, room]), effort);
    }
    let reasoning = Reasoning { board, view, seat, candidates, odds, effort: effort.into(), stop };
    let choice = match (view.phase, view.here()) {
        (Phase::Start, _) => reasoning.begin_turn(rng),
        (Phase::Walk, _) => {
            let prospects = Prospects::new(board, &reasoning.room_worths());
            let targets = view.targets.iter().map(|&place| (prospects.at(place) * rng.random_range(0.97..1.0), place));
            best(targets).map_or(Choice::End, Choice::Go)
        }
        (Phase::Moved { may_suggest: true }, Place::Room(room)) => reasoning.suggestion(room, rng),
        _ => Choice::End,
    };
    (choice, reasoning.effort.get())
}

/// Prefers a card that the asker has seen, then one that anyone has, and keeps rooms back, which are slow to test.
fn least_telling(view: &View, cards: Triple) -> Option<Card> {
    let shown = |wanted: Card, to_asker: bool| {
        view.clues.iter().any(|clue| matches!(*clue, Clue::Suggestion { by, card, .. } if card == Some(wanted) && (by == view.turn || !to_asker)))
    };
    (view.hand & cards).iter().min_by_key(|&card| (!shown(card, true), !shown(card, false), card))
}

fn best<T>(options: impl Iterator<Item = (f32, T)>) -> Option<T> {
    options.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, option)| option)
}

struct Reasoning<'a> {
    board: &'a Board,
    view: &'a View,
    seat: Seat,
    /// The cards that may be in the envelope.
    candidates: CardSet,
    odds: Option<Odds>,
    effort: Cell<u64>,
    stop: &'a Stop,
}

impl Reasoning<'_> {
    fn begin_turn(&self, rng: &mut Rng) -> Choice {
        let (board, here, worth) = (self.board, self.view.here(), self.room_worths());
        let prospects = Prospects::new(board, &worth);
        let passages =
            board.passages_from(here).iter().map(|&room| (prospects.at(Place::Room(room)), Choice::Passage(room)));
        let stay = here
            .room()
            .filter(|_| self.view.detective(self.seat).summoned)
            .map(|room| (worth[room.index()], self.suggestion(room, rng)));
        let otherwise = match board.can_step(here, &self.view.pawns) {
            true => (prospects.on_foot(here, -1.0), Choice::Roll),
            false => (0.0, Choice::End),
        };
        best([otherwise].into_iter().chain(passages).chain(stay)).unwrap_or(Choice::End)
    }

    /// By room: what a suggestion there is worth. Each repeat lowers it, so that no player is caught in a rut.
    fn room_worths(&self) -> Vec<f32> {
        let open = |category| (self.board.deck(category) & self.candidates).len() > 1;
        let mut visits = [0.0_f32; u64::BITS as usize];
        for clue in &self.view.clues {
            if let Clue::Suggestion { by, cards: [.., room], .. } = *clue {
                visits[room.index()] += f32::from(by == self.seat);
            }
        }
        let worth = |room| {
            let card = self.board.room_card(room);
            let visits = visits[card.index()];
            let plain = match &self.odds {
                _ if self.stop.requested() => 0.0,
                Some(odds) => self.options(card).map(|cards| self.information(odds, cards)).fold(0.0, f32::max),
                None if self.candidates.contains(card) && open(Category::Room) => 1.0,
                None if (self.candidates | self.view.hand).contains(card)
                    && (open(Category::Suspect) || open(Category::Weapon)) =>
                {
                    0.6
                }
                None => 0.0,
            };
            (plain + 0.001) / (1.0 + 0.2 * visits * visits)
        };
        self.board.rooms().map(worth).collect()
    }

    /// The suggestions worth making in a room: of candidates, and of own cards, which nobody can show.
    fn options(&self, room: Card) -> impl Iterator<Item = Triple> + use<> {
        let [suspects, weapons, _] = self.board.decks.map(|deck| deck & (self.candidates | self.view.hand));
        suspects.each_with(weapons).map(move |(suspect, weapon)| [suspect, weapon, room])
    }

    fn suggestion(&self, room: RoomId, rng: &mut Rng) -> Choice {
        let room = self.board.room_card(room);
        let chosen = match &self.odds {
            Some(odds) => best(
                self.options(room).map(|cards| (self.information(odds, cards) * rng.random_range(0.99..1.0), cards)),
            ),
            None => self
                .options(room)
                .filter(|cards| cards[..2].iter().all(|&card| self.candidates.contains(card)))
                .choose(rng),
        };
        chosen.map_or(Choice::End, |[suspect, weapon, _]| Choice::Suggest { suspect, weapon })
    }

    /// What a suggestion is expected to tell about the envelope, in nats, treating its three cards as independent.
    fn information(&self, odds: &Odds, cards: Triple) -> f32 {
        self.effort.update(|effort| effort + 4 * self.view.seats.len() as u64);
        let prior = cards.map(|card| odds.share(card, None));
        // For each card: the chance that none of those asked so far holds it.
        let mut beyond = [1.0_f64; 3];
        let (mut reached, mut expected) = (1.0, 0.0);
        let raised = |beyond: [f64; 3], card: usize| divergence(prior[card] / beyond[card].max(1e-9), prior[card]);
        for seat in self.seat.others(self.view.seats.len()) {
            let holds: [f64; 3] =
                std::array::from_fn(|card| (odds.share(cards[card], Some(seat)) / beyond[card].max(1e-9)).min(1.0));
            let passes: f64 = holds.iter().map(|chance| 1.0 - chance).product();
            for shown in 0..3 {
                let chance = reached * (1.0 - passes) * holds[shown] / holds.iter().sum::<f64>().max(1e-9);
                let others: f64 = (0..3).filter(|&card| card != shown).map(|card| raised(beyond, card)).sum();
                expected += chance * (divergence(0.0, prior[shown]) + others);
            }
            reached *= passes;
            for card in 0..3 {
                beyond[card] *= 1.0 - holds[card];
            }
        }
        (expected + reached * (0..3).map(|card| raised(beyond, card)).sum::<f64>()) as f32
    }
}

/// How much is learnt when a chance changes from `before` to `after`.
fn divergence(after: f64, before: f64) -> f64 {
    let term =
        |after: f64, before: f64| if after > 1e-9 && before > 1e-9 { after * (after / before).ln() } else { 0.0 };
    let after = after.min(1.0);
    term(after, before) + term(1.0 - after, 1.0 - before)
}
