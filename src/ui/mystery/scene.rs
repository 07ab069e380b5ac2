//! The pawns and weapons as they look at this moment of their animation.

use crate::{
    engine::{Cells, Colour, Seat},
    games::mystery::{Board, Card, Carry, Category, Design, Event, Place, RoomId},
    picture::{
        Picture, cell_rect, centre,
        mystery::{self as art, Furnishing},
    },
    ui::{
        kit::{canvas::border, theme::WELCOME},
        play::Table,
    },
};
use egui::{Pos2, emath::easing::cubic_in_out};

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

/// The pawn that an event moves, from where and to where.
fn journey(event: &Event) -> Option<(Card, Place, Place)> {
    match *event {
        Event::Walked { suspect, from, to, .. } => Some((suspect, from, to)),
        Event::Carried { suspect, from, to, .. } => Some((suspect, from, Place::Room(to))),
        _ => None,
    }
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
    for (suspect, from, _) in upcoming.iter().rev().filter_map(journey) {
        pawns[suspect.index()] = from;
    }
    let suspects = pawns.iter().enumerate().map(|(index, &place)| ((Category::Suspect, index), place));
    let weapons = state.weapons.iter().enumerate().map(|(index, &room)| ((Category::Weapon, index), Place::Room(room)));
    let things: Vec<_> = suspects.chain(weapons).collect();
    let stand = |index: usize| match things[index].1 {
        Place::Corridor(pos) => (centre(pos), 1.0),
        room @ Place::Room(RoomId(id)) => {
            let among = |things: &[(_, Place)]| things.iter().filter(|(_, place)| *place == room).count();
            furnishing.slot(id.into(), among(&things[..index]), among(&things))
        }
    };
    let moving = upcoming.first().and_then(journey);
    let on_turn = state.detective(turn).suspect.index();
    for (index, &(which, _)) in things
        .iter()
        .enumerate()
        .rev()
        .filter(|&(index, _)| moving.is_none_or(|(suspect, ..)| suspect.index() != index))
    {
        let (at, side) = stand(index);
        if index == on_turn && table.is_caught_up() {
            picture.circle(at, side * 0.68, Colour::WHITE.faded(0.8));
        }
        art::card_art(picture, design, which, at, side);
    }
    if let Some((suspect, _, to)) = moving {
        let end = match to {
            Place::Corridor(pos) => centre(pos),
            Place::Room(room) => furnishing.slot(room.index(), 0, 1).0,
        };
        let path = if let Some(Event::Walked { path, .. }) = upcoming.first() { &path[..] } else { &[] };
        let mut points: Vec<Pos2> =
            [stand(suspect.index()).0].into_iter().chain(path.iter().map(|&pos| centre(pos))).chain([end]).collect();
        points.dedup();
        let reach = if path.is_empty() { cubic_in_out(progress) } else { progress } * (points.len() - 1) as f32;
        let point = |index: usize| points[index.min(points.len() - 1)];
        art::card_art(
            picture,
            design,
            (Category::Suspect, suspect.index()),
            point(reach as usize).lerp(point(reach as usize + 1), reach.fract()),
            1.1,
        );
    }
}
