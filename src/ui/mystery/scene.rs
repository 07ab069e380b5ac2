//! The pawns and weapons as they look at this moment of their animation.

use crate::{
    engine::{Cells, Colour, Seat},
    games::mystery::{Board, Carry, Design, Event, Place},
    picture::{
        Picture, cell_rect, centre,
        mystery::{self as art, Furnishing, Standing},
    },
    ui::{
        kit::{canvas::border, theme::WELCOME},
        play::Table,
    },
};

/// Lights the places that a roll reaches. Corridor cells get dots, since outlines of every other cell would merge.
pub fn reach(design: &Design, places: impl IntoIterator<Item = Place>) -> Picture {
    let mut picture = Picture::default();
    for place in places {
        match place {
            Place::Corridor(pos) => {
                picture.circle(centre(pos), 0.36, Colour::WHITE);
                picture.circle(centre(pos), 0.3, WELCOME);
            }
            Place::Room(room) => {
                let cells: Cells = design.cells_of(design.rooms[room.index()].key).collect();
                for &pos in cells.iter() {
                    picture.rect(cell_rect(pos), 0.0, Colour::WHITE.faded(0.2));
                }
                border(&mut picture, &cells, 0.22, WELCOME);
            }
        }
    }
    picture
}

/// Whose turn is being shown. The rules may have moved on to the next player already.
pub fn shown_turn(table: &Table<Board>) -> Seat {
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
    table.past().iter().rev().find_map(on_turn).filter(|_| !table.is_caught_up()).unwrap_or(table.view.position.turn)
}

pub fn pieces(picture: &mut Picture, table: &Table<Board>, turn: Seat, furnishing: &Furnishing) {
    let (design, state, (upcoming, progress)) = (&table.view.board.design, &table.view.position, table.upcoming());
    let mut pawns = state.pawns.clone();
    for (suspect, from, _) in upcoming.iter().rev().filter_map(Event::journey) {
        pawns[suspect.index()] = from;
    }
    let things = art::standing(furnishing, &pawns, &state.weapons);
    let moving = upcoming.first().and_then(|event| Some((event, event.journey()?)));
    let on_turn = state.detective(turn).suspect.index();
    for (index, &Standing { which, at, side }) in things.iter().enumerate().rev() {
        if moving.is_some_and(|(_, (suspect, ..))| suspect.index() == index) {
            continue;
        }
        if index == on_turn && table.is_caught_up() {
            picture.circle(at, side * 0.68, Colour::WHITE.faded(0.8));
        }
        art::card_art(picture, design, which, at, side);
    }
    if let Some((event, (suspect, _, to))) = moving {
        let Standing { which, at, .. } = things[suspect.index()];
        art::card_art(picture, design, which, art::travel(event, at, art::spot(furnishing, to), progress), 1.1);
    }
}
