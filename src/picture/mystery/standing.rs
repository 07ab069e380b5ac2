//! Where the pawns and weapons of a mystery stand, and how a pawn moves.

use super::Furnishing;
use crate::{
    games::mystery::{Category, Event, Place, RoomId},
    picture::centre,
};
use emath::{Pos2, easing::cubic_in_out};

/// A pawn or a weapon on the board.
#[derive(Clone, Copy)]
pub struct Standing {
    pub which: (Category, usize),
    pub at: Pos2,
    pub side: f32,
}

/// The suspects in order, and then the weapons.
pub fn standing(furnishing: &Furnishing, pawns: &[Place], weapons: &[RoomId]) -> Vec<Standing> {
    let suspects = pawns.iter().enumerate().map(|(index, &place)| ((Category::Suspect, index), place));
    let weapons = weapons.iter().enumerate().map(|(index, &room)| ((Category::Weapon, index), Place::Room(room)));
    let things: Vec<_> = suspects.chain(weapons).collect();
    let stand = |(index, &(which, place)): (usize, &(_, Place))| {
        let among = |things: &[(_, Place)]| things.iter().filter(|(_, other)| *other == place).count();
        let (at, side) = match place {
            Place::Corridor(pos) => (centre(pos), 1.0),
            Place::Room(room) => furnishing.slot(room.index(), among(&things[..index]), among(&things)),
        };
        Standing { which, at, side }
    };
    things.iter().enumerate().map(stand).collect()
}

/// The middle of a cell or a room.
pub fn spot(furnishing: &Furnishing, place: Place) -> Pos2 {
    match place {
        Place::Corridor(pos) => centre(pos),
        Place::Room(room) => furnishing.slot(room.index(), 0, 1).0,
    }
}

/// Where the pawn that an event moves is, with `progress` from 0 to 1.
pub fn travel(event: &Event, start: Pos2, end: Pos2, progress: f32) -> Pos2 {
    let path = if let Event::Walked { path, .. } = event { &path[..] } else { &[] };
    let mut points: Vec<Pos2> = [start].into_iter().chain(path.iter().map(|&pos| centre(pos))).chain([end]).collect();
    points.dedup();
    let reach = if path.is_empty() { cubic_in_out(progress) } else { progress } * (points.len() - 1) as f32;
    let point = |index: usize| points[index.min(points.len() - 1)];
    point(reach as usize).lerp(point(reach as usize + 1), reach.fract())
}
