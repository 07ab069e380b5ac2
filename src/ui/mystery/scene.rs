//! The pawns and weapons as they look at this moment of their animation.

use crate::{
    engine::{Colour, Pos, Seat},
    games::mystery::{Board, Carry, Event},
    picture::{
        Picture, Spaces, cell_rect, centre,
        mystery::{self as art, Furnishing, Standing},
    },
    ui::{
        kit::{canvas::border, theme::WELCOME},
        play::Client,
    },
};

/// Lights the places that a roll reaches, each given as its cells and whether it has a dot. Corridor cells do,
/// since outlines of every other cell would merge.
pub fn reach(places: impl Iterator<Item = (Vec<Pos>, bool)>) -> Picture {
    let mut picture = Picture::default();
    for (cells, dot) in places {
        for &pos in &cells {
            if dot {
                picture.circle(centre(pos), 0.36, Colour::WHITE);
                picture.circle(centre(pos), 0.3, WELCOME);
            } else {
                picture.rect(cell_rect(pos), 0.0, Colour::WHITE.faded(0.2));
            }
        }
        if !dot {
            border(&mut picture, &Spaces::default(), &cells.into_iter().collect(), 0.22, WELCOME);
        }
    }
    picture
}

/// Whose turn is being shown: not the next player's, while the last still has cards to look at.
pub fn shown_turn(client: &Client<Board>) -> Seat {
    let on_turn = |event: &Event| match *event {
        Event::Rolled { seat, .. }
        | Event::Walked { seat, .. }
        | Event::Suggested { seat, .. }
        | Event::Accused { seat, .. }
        | Event::Wrong { seat, .. }
        | Event::Showed { to: seat, .. }
        | Event::Carried { why: Carry::Passage(seat), .. } => Some(seat),
        _ => None,
    };
    let now = match client.is_caught_up() {
        true => client.view.awaited.or(client.view.status.winner()),
        false => client.past().iter().rev().find_map(on_turn),
    };
    client.reading().map(|(seat, _)| seat).or(now).unwrap_or(client.view.position.turn)
}

pub fn pieces(picture: &mut Picture, client: &Client<Board>, furnishing: &Furnishing) {
    let (design, state, (upcoming, progress)) = (&client.view.board.design, &client.view.position, client.upcoming());
    let mut pawns = state.pawns.clone();
    for (suspect, from, _) in upcoming.iter().rev().filter_map(Event::journey) {
        pawns[suspect.index()] = from;
    }
    let things = art::standing(furnishing, &pawns, &state.weapons);
    let moving = upcoming.first().and_then(|event| Some((event, event.journey()?)));
    let on_turn = state.detective(shown_turn(client)).suspect.index();
    for (index, &Standing { which, at, side }) in things.iter().enumerate().rev() {
        if moving.is_some_and(|(_, (suspect, ..))| suspect.index() == index) {
            continue;
        }
        if index == on_turn && client.is_caught_up() {
            picture.circle(at, side * 0.68, Colour::WHITE.faded(0.8));
        }
        art::card_art(picture, design, which, at, side);
    }
    if let Some((event, (suspect, _, to))) = moving {
        let Standing { which, at, .. } = things[suspect.index()];
        art::card_art(picture, design, which, art::travel(event, at, art::spot(furnishing, to), progress), 1.1);
    }
}
