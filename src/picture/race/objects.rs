//! Coins, cards and cities.

use super::{
    colours::{GOLD, PAPER, city_colour},
    decks::{card_symbol, symbol_ground},
};
use crate::{
    engine::Colour,
    games::race::{Card, Coins, Design, cards::OwnCard},
    language::say,
    picture::{Picture, Text, emoji, pawn::Pawn},
};
use emath::{Pos2, Rect, vec2};

/// Who has a city, in play.
#[derive(Clone)]
pub struct Ownership {
    pub owner: Pawn,
    pub mortgaged: bool,
    /// As it stands, doubled for a whole group.
    pub fee: Coins,
}

fn coin(picture: &mut Picture, at: Pos2, radius: f32) {
    picture.circle(at + vec2(0.0, 0.12) * radius, radius, GOLD.darker(0.4));
    picture.circle(at, radius, GOLD.darker(0.14));
    picture.circle(at, radius * 0.8, GOLD.lighter(0.12));
}

pub fn coins(picture: &mut Picture, design: &Design, amount: Coins, at: Pos2, size: f32) {
    if let Some(symbol) = design.money.symbol() {
        picture.symbol(symbol, at - vec2(0.0, 0.09) * size, 0.5 * size);
        return picture.pill(&amount.0.to_string(), at + vec2(0.0, 0.24) * size, 0.18 * size, 0.7 * size, GOLD);
    }
    coin(picture, at + vec2(-0.14, 0.08) * size, 0.2 * size);
    coin(picture, at + vec2(0.16, 0.08) * size, 0.2 * size);
    coin(picture, at - vec2(0.0, 0.04) * size, 0.27 * size);
    picture.text(
        Text::new(amount.0.to_string(), at - vec2(0.0, 0.04) * size, 0.22 * size, GOLD.darker(0.68))
            .bold()
            .fitted(0.42 * size),
    );
}

pub fn card_tint(design: &Design, card: &Card) -> Colour {
    let (city, own) = (card.city().and_then(|name| design.city_id(name)), card.own());
    let own = own.and_then(|name| design.own_card_named(name));
    city.map_or_else(|| own.map_or_else(|| card.kind().tint(), OwnCard::tint), |id| city_colour(design, id))
}

/// A card as it is painted on a road or a stone: its picture over its name. A city needs its whole card.
pub fn emblem(picture: &mut Picture, design: &Design, placed: &Card, at: Pos2, size: f32) {
    let (middle, side, tint) = (at - vec2(0.0, 0.1) * size, 0.5 * size, card_tint(design, placed));
    match placed.own().and_then(|name| design.own_card_named(name)) {
        Some(own) => {
            if own.picture.is_none() && emoji::is_pale(own.symbol()) {
                picture.circle(middle, side * 0.62, tint.lighter(0.2));
            }
            card_symbol(picture, own, middle, side);
        }
        None => picture.symbol(placed.kind().emoji(), middle, side),
    }
    picture.pill(&placed.label(design.names()), at + vec2(0.0, 0.27) * size, 0.15 * size, 0.86 * size, tint);
}

pub fn card(picture: &mut Picture, design: &Design, card: &Card, owned: Option<Ownership>, at: Pos2, size: f32) {
    let city = card.city().and_then(|name| design.city_id(name));
    let own = card.own().and_then(|name| design.own_card_named(name));
    let tint = card_tint(design, card);
    let rect = Rect::from_center_size(at + vec2(0.0, 0.02) * size, vec2(0.8, 0.7) * size);
    let label = Text::new(card.label(design.names()), at, 0.155 * size, tint.ink()).bold();
    // A long label of an original card has two lines, under a smaller symbol.
    let extra = if own.is_none() && city.is_none() && label.width() > 0.92 * size { 0.1 } else { 0.0 };
    let face = rect.shrink(0.025 * size).with_max_y(rect.bottom() - (0.22 + extra) * size);
    picture.rect(rect.translate(vec2(0.015, 0.03) * size), 0.09 * size, Colour::BLACK.faded(0.25));
    picture.rect(rect, 0.09 * size, tint);
    let paper = match (&owned, own) {
        (Some(owned), _) => owned.owner.colour.lighter(if owned.mortgaged { 0.7 } else { 0.0 }),
        (None, Some(own)) => symbol_ground(own, tint),
        (None, None) => PAPER,
    };
    picture.rect(face, 0.07 * size, paper);
    let foot = Rect::from_center_size(
        rect.center_bottom() - vec2(0.0, 0.115 + extra / 2.0) * size,
        vec2(0.74, 0.215 + extra) * size,
    );
    picture.running_text(Text { at: foot.center(), ..label }, foot);
    if let Some(own) = own {
        return card_symbol(picture, own, face.center(), 0.38 * size);
    }
    let Some(city) = city.map(|id| design.city(id)) else {
        return picture.symbol(card.kind().emoji(), face.center(), (0.38 - 0.8 * extra) * size);
    };
    let (left, right) = (face.center() - vec2(0.2, 0.0) * size, face.center() + vec2(0.17, 0.0) * size);
    let figure = |text: String, down: f32, height: f32| {
        Text::new(text, right + vec2(0.0, down) * size, height * size, paper.ink()).fitted(0.38 * size)
    };
    let fee = say!(design.language(), "board-fee-of", fee = city.fee.0);
    let fee = Text::new(fee, right + vec2(0.0, 0.11) * size, 0.12 * size, paper.ink());
    // A long word for the fee takes the card's whole width, under a lower picture.
    let is_stacked = owned.is_none() && fee.width() > 0.46 * size;
    let (left, height) = if is_stacked { (left - vec2(0.0, 0.075) * size, 0.62) } else { (left, 1.0) };
    if let Some(photo) = &city.picture {
        picture.photo(photo, Rect::from_center_size(left + vec2(0.01, 0.0) * size, vec2(0.33, 0.39 * height) * size));
    }
    match owned {
        Some(owned) => {
            match city.picture {
                Some(_) => owned.owner.draw(picture, face.left_top() + vec2(0.04, 0.04) * size, 0.1 * size),
                None => owned.owner.draw(picture, left, 0.14 * size),
            }
            picture.text(figure(
                if owned.mortgaged {
                    say!(design.language(), "board-on-loan")
                } else {
                    say!(design.language(), "board-fee")
                },
                -0.1,
                0.12,
            ));
            picture.text(figure(owned.fee.0.to_string(), 0.08, 0.18).bold());
        }
        None => {
            if city.picture.is_none() {
                picture.symbol(card.kind().emoji(), left, (0.39 * height).min(0.3) * size);
            }
            picture.text(figure(city.price.0.to_string(), -0.08, 0.18).bold());
            picture.text(if is_stacked {
                Text { at: face.center() + vec2(0.0, 0.13) * size, ..fee }.fitted(0.72 * size)
            } else {
                fee.fitted(0.38 * size)
            });
        }
    }
}
