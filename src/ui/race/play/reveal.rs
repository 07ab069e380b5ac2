//! A card turning over, or a spinner spinning, in front of the board.

use crate::{
    engine::Colour,
    games::race::{Board, Event},
    picture::{
        Picture,
        race::decks::{self, CARD_ASPECT},
    },
    ui::{
        kit::{canvas::Surface, paint},
        play::Client,
    },
};
use egui::{Pos2, Rect, Vec2, emath::easing::cubic_out, vec2};
use std::f32::consts::TAU;

/// The share of the event in which the card turns or the arrow spins. The rest is for reading.
pub const TURNING: f32 = 0.4;

pub fn paint(surface: &Surface, client: &Client<Board>) {
    let (&[Event::Turned { deck, card, .. }, ..], progress) = client.upcoming() else { return };
    let design = &client.view.board.design;
    let (deck, card, turned) = (design.deck(deck), design.own_card(card), (progress / TURNING).min(1.0));
    let (mut picture, stage) = (Picture::default(), Rect::from_center_size(Pos2::ZERO, Vec2::splat(1.0)));
    picture.faded(((1.0 - progress) * 10.0).min(1.0), |picture| {
        if deck.is_spinner() {
            let wedges = decks::wedges(design, deck);
            picture.circle(Pos2::new(0.01, 0.02), 0.51, Colour::BLACK.faded(0.3));
            decks::spinner(picture, &wedges, Pos2::ZERO, 0.5);
            let angle = decks::angle_of(&wedges, &card.name) - 2.0 * TAU * (1.0 - cubic_out(turned));
            return decks::spinner_arrow(picture, Pos2::ZERO, 0.5, angle);
        }
        // The card narrows to its edge and widens again. Its print shows only while it is nearly flat.
        let width = (((turned - 0.3).max(0.0) / 0.7) * TAU / 2.0).cos();
        let rect = Rect::from_center_size(Pos2::ZERO, vec2(CARD_ASPECT * width.abs(), 1.0));
        picture.rect(rect.translate(vec2(0.015, 0.025)), 0.06, Colour::BLACK.faded(0.3));
        match width {
            0.8.. => decks::card_back(picture, design, deck, rect),
            0.0.. => picture.rect(rect, 0.06, decks::back_colour(design, deck)),
            -0.8.. => picture.rect(rect, 0.06, Colour::WHITE),
            _ => decks::card_face(picture, design, card, rect),
        }
    });
    let area = surface.response.rect;
    let target = Rect::from_center_size(area.center(), Vec2::splat((area.size().min_elem() * 0.5).min(360.0)));
    paint::paint(&surface.painter, &picture, paint::fit(stage, target));
}
