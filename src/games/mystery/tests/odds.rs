use super::{cottage, step_at_random};
use crate::{
    engine::{Playthrough, Seat, Stop, Stream, rng_for},
    games::{
        mystery::{Board, Card, CardSet, Design, Odds, Room, View, play::state::Clue},
        testing::{self, Scripted, for_all},
    },
};
use proptest::prelude::any;
use serde_json::json;
use std::cell::Cell;

/// Each seat's hand, then the envelope.
pub type Deal = Vec<CardSet>;

/// Every deal that fits all that a seat has seen.
pub fn fitting_deals(board: &Board, view: &View) -> Vec<Deal> {
    let sizes: Vec<_> = view.seats.iter().map(|seat| seat.hand_size).chain([3]).collect();
    let mut first = vec![CardSet::default(); sizes.len()];
    first[view.viewer.unwrap().index()] = view.hand;
    let mut deals = vec![first];
    for card in (board.all_cards() - view.hand).iter() {
        let give = |deal: &Deal, holder: usize| {
            let mut deal = deal.clone();
            deal[holder] = deal[holder] | card;
            (deal[holder].len() <= sizes[holder]).then_some(deal)
        };
        deals = deals.iter().flat_map(|deal| (0..sizes.len()).filter_map(|holder| give(deal, holder))).collect();
    }
    deals.retain(|deal| fits(board, view, deal));
    deals
}

fn fits(board: &Board, view: &View, deal: &Deal) -> bool {
    let (seats, envelope) = (view.seats.len(), deal[deal.len() - 1]);
    let agrees = |clue: &Clue| match *clue {
        Clue::Suggestion { by, cards, shown_by, card } => {
            let first = by.others(seats).find(|seat| deal[seat.index()].meets(cards.into()));
            first == shown_by && first.zip(card).is_none_or(|(seat, card)| deal[seat.index()].contains(card))
        }
        Clue::WrongAccusation { cards, .. } => envelope != cards.into(),
    };
    board.decks.iter().all(|&deck| (deck & envelope).len() == 1)
        && view.envelope.is_none_or(|seen| seen == envelope)
        && view.clues.iter().all(agrees)
}

/// A game of a small deck, some random steps in.
pub fn small_game(seed: u64, players: usize, steps: usize) -> Playthrough<Board> {
    let mut design = cottage(json!({ "rules": { "players": players } }));
    design.add_suspect("Di");
    design.add_weapon("Pipe");
    let (mut game, mut rng) = (testing::start::<Board>(&design, seed), rng_for(seed, Stream::Search, 0));
    game.draw_set_up();
    for _ in 0..steps {
        if !game.status().is_over() {
            step_at_random(&mut game, &mut rng);
        }
    }
    game
}

fn holders(seats: usize) -> impl Iterator<Item = Option<Seat>> {
    Seat::all(seats).map(Some).chain([None])
}

#[test]
fn odds_agree_with_counting_every_deal() {
    let after_accusations = Cell::new(0);
    for_all(120, (any::<u64>(), 2..=4_usize, 0..50_usize), |(seed, players, steps)| {
        let game = small_game(seed, players, steps);
        for view in Seat::all(players).map(|seat| game.state().view(Some(seat))) {
            let (deals, odds) = (fitting_deals(game.board(), &view), Odds::new(game.board(), &view, &Stop::default()));
            assert_eq!(odds.deals, Some(deals.len() as u128));
            for card in game.board().all_cards().iter() {
                for (column, holder) in holders(players).enumerate() {
                    let count = deals.iter().filter(|deal| deal[column].contains(card)).count();
                    assert!((odds.share(card, holder) - count as f64 / deals.len() as f64).abs() < 1e-12);
                    assert_eq!(odds.fact(card, holder), (count % deals.len() == 0).then_some(count > 0));
                }
            }
            let heard = view.clues.iter().any(|clue| matches!(clue, Clue::WrongAccusation { .. }));
            after_accusations.set(after_accusations.get() + u32::from(heard && view.envelope.is_none()));
        }
    });
    assert!(after_accusations.get() > 20, "the cases should include wrong accusations");
}

#[test]
fn the_largest_deck_gets_sound_estimates() {
    let mut design = Design::default();
    for number in 0..11 {
        design.add_suspect(&format!("Suspect {number}"));
        design.add_weapon(&format!("Weapon {number}"));
    }
    let spare_cells: Vec<_> = design.cells_of('S').collect();
    for pos in spare_cells.into_iter().take(22).chain([crate::engine::Pos::new(18, 0)]) {
        design.layout[pos] = design.add_room(&Room::new('?', "Room")).unwrap();
    }
    design.doors.retain(|door| door.inside().row > 4 || door.inside().column > 4);
    design.rules.players = Some(16);
    let game = testing::play::<Board>(&design, "deal, weapons");
    let (board, view) = (game.board(), game.state().view(Some(Seat(0))));
    let odds = Odds::new(board, &view, &Stop::default());
    assert_eq!((board.all_cards().len(), odds.deals), (64, None));
    for card in (0..64).map(Card) {
        assert!((holders(16).map(|holder| odds.share(card, holder)).sum::<f64>() - 1.0).abs() < 1e-9);
        let unseen = board.deck(board.locate(card).0) - view.hand;
        let wanted = if unseen.contains(card) { 1.0 / unseen.len() as f64 } else { 0.0 };
        assert!((odds.share(card, None) - wanted).abs() < 0.05, "{card:?}: {}", odds.share(card, None));
        assert_eq!(odds.fact(card, None), view.hand.contains(card).then_some(false), "an estimate is never a fact");
    }
}
