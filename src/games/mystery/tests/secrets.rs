use super::odds::{Deal, fitting_deals, small_game};
use crate::{
    engine::{Action, Notation, Playthrough, Records, Seat},
    games::{
        mystery::{Board, Card, Choice, Outcome, Phase, ToggleTick},
        testing::{self, Scripted, assert_same_views, for_all},
    },
};
use proptest::prelude::any;
use std::cell::Cell;

/// The same play after another deal and with another seed. Others show each other what they now can, and tick a card.
fn replayed(game: &Playthrough<Board>, deal: &Deal, viewer: Seat) -> Playthrough<Board> {
    let (board, seats) = (game.board(), game.players().len());
    let mut other = testing::start::<Board>(&board.design, game.seed().wrapping_add(1));
    let holder = |card| Seat::all(seats).find(|seat| deal[seat.index()].contains(card));
    other.commit_in_turn(Action::Outcome(Outcome::Deal(board.all_cards().iter().map(holder).collect()))).unwrap();
    for text in &game.script()[1..] {
        match other.state().phase {
            Phase::Show { cards, by } if ![by, other.state().turn].contains(&viewer) => {
                let card = (deal[by.index()] & cards).iter().last().unwrap();
                other.act_text(&board.format(&Action::Choice(Choice::Show(card)))).unwrap();
            }
            _ => other.act_text(text).unwrap(),
        }
    }
    board.record_note(&mut other.record, viewer.next(seats), ToggleTick(Card(0)));
    other
}

#[test]
fn games_that_differ_only_in_what_a_seat_cannot_know_look_the_same_to_it() {
    let (other_shows, other_envelopes) = (Cell::new(0), Cell::new(0));
    for_all(80, (any::<u64>(), 0..60_usize, 0..3_u8), |(seed, steps, viewer)| {
        let (game, viewer) = (small_game(seed, 3, steps), Seat(viewer));
        let deals = fitting_deals(game.board(), &game.state().view(Some(viewer)));
        for deal in deals.iter().step_by(5).take(6).filter(|_| !game.status().is_over()) {
            let other = replayed(&game, deal, viewer);
            assert_same_views(&game, &other, viewer);
            other_shows.set(other_shows.get() + u32::from(other.script()[1..] != game.script()[1..]));
            let someone_is_out = game.state().seats.iter().any(|detective| detective.out);
            other_envelopes.set(other_envelopes.get() + u32::from(someone_is_out && deal[3] != game.state().envelope));
        }
    });
    assert!(other_shows.get() > 10 && other_envelopes.get() > 10, "the cases should have secrets of both kinds");
}
