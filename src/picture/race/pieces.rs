//! A race's pieces to cut out.

use super::{
    GOLD, city_colour, coin,
    decks::{self, Wedge},
    pawn, questions,
};
use crate::{
    engine::Colour,
    games::race::{
        CityId, Coins, Design, MAX_PLAYERS,
        limits::MAX_FACES,
        own::{Deck, OwnCard},
    },
    picture::{CUT_LINE, Picture, Piece, Text},
};
use emath::{Rect, vec2};

/// Beyond this many, the cards of the decks would fill too many pages.
const MOST_CARDS: u32 = 200;

pub fn all(design: &Design, cell_mm: f32) -> Vec<Piece> {
    let players = design.rules.players.min(MAX_PLAYERS);
    let pawns = (0..players as u8).map(|piece| {
        Piece::token((cell_mm * 0.9).max(8.0), 1, |picture, at| pawn(design, piece).draw(picture, at, 0.42))
    });
    let money = denominations(design).into_iter().map(|value| {
        Piece::token(19.0, (players as usize * 4).next_multiple_of(9), |picture, at| {
            coin(picture, at - vec2(0.0, 0.02), 0.45);
            picture
                .text(Text::new(value.to_string(), at - vec2(0.0, 0.02), 0.36, GOLD.darker(0.68)).bold().fitted(0.64));
        })
    });
    let cities = design.city_ids().filter(|&id| design.city_cells(id).next().is_some());
    let deeds = cities.map(|id| Piece::card(vec2(60.0, 44.0), 1, |picture, rect| deed(picture, rect, design, id)));
    let (spinners, decks): (Vec<_>, Vec<_>) = design.decks.iter().partition(|deck| deck.is_spinner());
    let has_too_many = decks.iter().map(|deck| deck.size()).sum::<u32>() > MOST_CARDS;
    let cards = decks.into_iter().flat_map(|deck| deck_cards(design, deck, has_too_many));
    let spinners = spinners.into_iter().map(|deck| spinner(&deck.name, &decks::wedges(design, deck)));
    pawns
        .chain(money)
        .chain(deeds)
        .chain(cards)
        .chain(spinners)
        .chain(odd_die(design))
        .chain(questions::cards(design))
        .collect()
}

/// Each card beside its back, to be folded and glued. Where there are too many, one of each says how often to copy it.
fn deck_cards(design: &Design, deck: &Deck, one_of_each: bool) -> Vec<Piece> {
    let piece = |Wedge { card, copies, .. }: Wedge| {
        Piece::card(vec2(90.0, 62.0), if one_of_each { 1 } else { copies as usize }, |picture, rect| {
            let (front, back) = rect.split_left_right_at_fraction(0.5);
            decks::card_face(picture, design, &card, front.shrink(1.5));
            decks::card_back(picture, design, deck, back.shrink(1.5));
            for dash in (0..15_u8).map(|dash| rect.center_top() + vec2(0.0, 2.0 + 4.0 * f32::from(dash))) {
                picture.line([dash, dash + vec2(0.0, 2.0)], 0.2, CUT_LINE);
            }
            if one_of_each {
                picture.pill(
                    &format!("Make {copies}"),
                    back.center_bottom() - vec2(0.0, 8.0),
                    3.5,
                    30.0,
                    Colour::WHITE,
                );
            }
        })
    };
    decks::wedges(design, deck).into_iter().map(piece).collect()
}

fn spinner(name: &str, wedges: &[Wedge]) -> Piece {
    Piece::card(vec2(120.0, 128.0), 1, |picture, rect| {
        picture.text(Text::new(name, rect.center_top() + vec2(0.0, 7.0), 6.0, Colour::INK).bold().fitted(110.0));
        decks::spinner(picture, wedges, rect.center() + vec2(0.0, 1.5), 52.0);
        let advice = "Hold a paper clip on the middle with a pencil, and flick it.";
        picture.text(Text::new(advice, rect.center_bottom() - vec2(0.0, 5.5), 3.2, Colour::INK));
    })
}

/// A spinner stands in for a die that no shop sells.
fn odd_die(design: &Design) -> Option<Piece> {
    let rules = &design.rules;
    let wedge = |face: &u32| Wedge { card: OwnCard::new("", &face.to_string(), []), colour: None, copies: 1 };
    let wedges: Vec<_> = rules.faces.iter().take(MAX_FACES).map(wedge).collect();
    (rules.deck.is_none() && !rules.has_usual_faces()).then(|| spinner("Spin this for each die", &wedges))
}

/// Enough sizes of coin to pay the largest sum in the design.
fn denominations(design: &Design) -> Vec<u64> {
    let sums = design
        .coins
        .iter()
        .map(|set| set.amount)
        .chain(design.cities.iter().map(|city| city.price))
        .chain(design.rules.ends.coins)
        .chain([design.rules.lap_coins, design.rules.finish_coins]);
    let largest = sums.fold(design.rules.starting_coins, Coins::max).0.max(20);
    let values = [1, 5, 10, 20, 50, 100, 500, 1000, 10_000, 100_000];
    values.into_iter().filter(|&value| design.uses_money() && value * 2 <= largest).collect()
}

fn deed(picture: &mut Picture, rect: Rect, design: &Design, id: CityId) {
    let (city, colour, band) = (design.city(id), city_colour(design, id), rect.with_max_y(13.0));
    picture.rect(band, 0.0, colour);
    if let Some(group) = &city.group {
        picture.text(
            Text::new(format!("{group}: all of them double the fee"), rect.min + vec2(30.0, 15.2), 2.4, Colour::INK)
                .fitted(56.0),
        );
    }
    picture.paragraph(Text::new(&city.name, band.center(), 6.0, colour.ink()).bold(), band.shrink2(vec2(2.0, 1.0)));
    let terms = [("Price", city.price), ("Fee", city.fee), ("Mortgage", city.loan()), ("Sells for", city.sale())];
    let (left, size) = if city.picture.is_some() { (28.0, 3.3) } else { (5.0, 3.8) };
    if let Some(photo) = &city.picture {
        picture.photo(photo, Rect::from_min_size(rect.min + vec2(2.5, 17.5), vec2(23.5, 23.5)));
    }
    for ((label, amount), y) in terms.into_iter().zip([19.0, 25.5, 32.0, 38.5]) {
        picture.text(Text::new(label, rect.min + vec2(left, y), size, Colour::INK).left());
        picture.text(Text {
            align: emath::Align::Max,
            ..Text::new(amount.0.to_string(), rect.min + vec2(55.0, y), size, Colour::INK).bold()
        });
    }
}
