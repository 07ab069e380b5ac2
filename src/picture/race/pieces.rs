//! A race's pieces to cut out.

use super::{GOLD, city_colour, coin, pawn};
use crate::{
    engine::Colour,
    games::race::{CityId, Coins, Design, MAX_PLAYERS},
    picture::{Picture, Piece, Text},
};
use emath::{Rect, vec2};

pub fn all(design: &Design, cell_mm: f32) -> Vec<Piece> {
    let players = design.rules.players.min(MAX_PLAYERS);
    let pawns = (0..players as u8)
        .map(|piece| Piece::token((cell_mm * 0.9).max(8.0), 1, |picture, at| pawn(piece).draw(picture, at, 0.42)));
    let money = denominations(design).into_iter().map(|value| {
        Piece::token(19.0, (players as usize * 4).next_multiple_of(9), |picture, at| {
            coin(picture, at - vec2(0.0, 0.02), 0.45);
            picture
                .text(Text::new(value.to_string(), at - vec2(0.0, 0.02), 0.36, GOLD.darker(0.68)).bold().fitted(0.64));
        })
    });
    let cities = design.city_ids().filter(|&id| design.city_cells(id).next().is_some());
    let deeds = cities.map(|id| Piece::card(vec2(60.0, 44.0), 1, |picture, rect| deed(picture, rect, design, id)));
    pawns.chain(money).chain(deeds).collect()
}

/// Enough sizes of coin to pay the largest sum in the design.
fn denominations(design: &Design) -> Vec<u64> {
    let sums = design.coins.iter().map(|set| set.amount).chain(design.cities.iter().map(|city| city.price));
    let largest = sums.fold(design.rules.starting_coins, Coins::max).0.max(20);
    let values = [1, 5, 10, 20, 50, 100, 500, 1000, 10_000, 100_000];
    values.into_iter().filter(|&value| design.uses_money() && value * 2 <= largest).collect()
}

fn deed(picture: &mut Picture, rect: Rect, design: &Design, id: CityId) {
    let (city, colour, band) = (design.city(id), city_colour(design, id), rect.with_max_y(13.0));
    picture.rect(band, 0.0, colour);
    picture.paragraph(Text::new(&city.name, band.center(), 6.0, colour.ink()).bold(), band.shrink2(vec2(2.0, 1.0)));
    let terms = [("Price", city.price), ("Fee", city.fee), ("Mortgage", city.loan()), ("Sells for", city.sale())];
    for ((label, amount), y) in terms.into_iter().zip([19.0, 25.5, 32.0, 38.5]) {
        picture.text(Text::new(label, rect.min + vec2(5.0, y), 3.8, Colour::INK).left());
        picture.text(Text {
            align: emath::Align::Max,
            ..Text::new(amount.0.to_string(), rect.min + vec2(55.0, y), 3.8, Colour::INK).bold()
        });
    }
}
