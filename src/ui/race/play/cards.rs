//! A race's cards, for How to play.

use crate::{
    games::race::Design,
    picture::{
        Picture,
        race::{self as art, decks},
    },
    ui::play::HelpCard,
};
use egui::{Pos2, Rect, Vec2, vec2};

const MOST_CARDS: usize = 300;

/// Those on the board, and then those that are only in decks.
pub fn all(design: &Design) -> Vec<HelpCard> {
    let placed: Vec<_> = design.placed_cards().into_iter().map(|(card, _)| card).take(MOST_CARDS).collect();
    let on_the_board = placed.iter().map(|card| {
        let mut picture = Picture::default();
        art::card(&mut picture, design, card, None, Pos2::ZERO, 1.0);
        let bounds = Rect::from_center_size(Pos2::ZERO, Vec2::splat(0.86));
        HelpCard { picture, bounds, name: card.name(design.names()), effect: Some(design.card_in_full(card)) }
    });
    let unplaced = design.own_cards_in_play().filter(|own| placed.iter().all(|card| card.own() != Some(&own.name)));
    let in_decks = unplaced.map(|own| {
        let (mut picture, bounds) =
            (Picture::default(), Rect::from_min_size(Pos2::ZERO, vec2(decks::CARD_ASPECT, 1.0)));
        decks::card_face(&mut picture, design, own, bounds);
        HelpCard { picture, bounds, name: own.name.clone(), effect: Some(design.own_card_in_full(own)) }
    });
    on_the_board.chain(in_decks).collect()
}
