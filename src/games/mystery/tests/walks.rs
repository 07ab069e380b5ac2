use super::cottage;
use crate::{
    engine::{Grid, Pos, Side, Size},
    games::{
        mystery::{Board, CORRIDOR, Design, Door, Place, RoomId},
        testing::for_all,
    },
};
use proptest::{collection::vec, sample::select};
use serde_json::json;
use std::collections::BTreeSet;

const SIZE: Size = Size::new(6, 5);

/// The places one step away, whatever stands there.
fn steps_from(design: &Design, place: Place) -> Vec<Place> {
    let doors = design.doors.iter().filter_map(|&door| Some((door.at, RoomId(design.room_behind(door)? as u8))));
    match place {
        Place::Room(room) => doors.filter(|&(_, other)| other == room).map(|(at, _)| Place::Corridor(at)).collect(),
        Place::Corridor(pos) => {
            let beside = pos.neighbours().into_iter().filter(|&next| design.layout.get(next) == Some(CORRIDOR));
            beside
                .map(Place::Corridor)
                .chain(doors.filter(|&(at, _)| at == pos).map(|(_, room)| Place::Room(room)))
                .collect()
        }
    }
}

/// The rule as written: every walk is listed, one step at a time.
fn plain_targets(design: &Design, from: Place, roll: usize, pawns: &[Place]) -> BTreeSet<Place> {
    let (mut walks, mut rooms, mut longest) = (vec![vec![from]], BTreeSet::new(), BTreeSet::new());
    for _ in 0..roll {
        let mut longer = Vec::new();
        for walk in &walks {
            for next in steps_from(design, walk[walk.len() - 1]).into_iter().filter(|next| !walk.contains(next)) {
                if next.room().is_some() {
                    rooms.insert(next);
                } else if !pawns.contains(&next) {
                    longer.push([&walk[..], &[next]].concat());
                }
            }
        }
        walks = longer;
        if !walks.is_empty() {
            longest = walks.iter().map(|walk| walk[walk.len() - 1]).collect();
        }
    }
    if walks.is_empty() && !rooms.is_empty() { rooms } else { &rooms | &longest }
}

#[test]
fn targets_agree_with_listing_every_walk() {
    let cell = || select(Vec::from_iter(SIZE.cells()));
    let keys = vec(select(Vec::from_iter(".........##KSH".chars())), SIZE.count());
    let doors = vec((cell(), select(&Side::ALL[..])), 0..50);
    for_all(1500, (keys, doors, vec(cell(), 1..5), 1..=12_usize), |(keys, doors, pawns, roll)| {
        let layout = Grid::from_fn(SIZE, |pos: Pos| keys[pos.row as usize * SIZE.columns + pos.column as usize]);
        let doors = doors.into_iter().map(|(at, facing)| Door { at, facing }).collect();
        let board = Board::index(&Design { layout, doors, ..cottage(json!({})) });
        let pawns: Vec<_> = pawns.into_iter().filter_map(|pos| board.place_at(pos)).collect();
        let Some(&from) = pawns.first() else { return };
        let (targets, wanted) = (board.targets(from, roll, &pawns), plain_targets(&board.design, from, roll, &pawns));
        assert_eq!(Vec::from_iter(targets.iter().map(|target| target.place)), Vec::from_iter(wanted));
        assert_eq!(board.can_step(from, &pawns), !targets.is_empty());
        for target in targets {
            let mut walk: Vec<_> = target.path.into_iter().map(Place::Corridor).collect();
            walk.insert(0, from);
            walk.push(target.place);
            walk.dedup();
            assert!(walk.len() <= roll + 1);
            assert!(walk.windows(2).all(|step| steps_from(&board.design, step[0]).contains(&step[1])));
        }
    });
}
