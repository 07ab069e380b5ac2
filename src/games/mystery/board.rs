//! A checked mystery design, indexed for play.

use super::{
    CORRIDOR, Card, CardSet, Category, Design, Floor, Place, RoomId, computer::distances::Distances,
    play::walled::Walled,
};
use crate::engine::{Grid, Pos, words};
use std::sync::OnceLock;

pub struct Board {
    pub design: Design,
    pub plan: Grid<Floor>,
    /// By room: the corridor cells outside its doors.
    pub(super) doorsteps: Vec<Vec<Pos>>,
    /// By cell: the rooms that it has a door into, as bits.
    pub(super) doors: Grid<u32>,
    /// By room: where its secret passages lead, and its doors into other rooms.
    passages: Vec<Vec<RoomId>>,
    /// By category.
    pub decks: [CardSet; 3],
    distances: OnceLock<Distances>,
    walled: OnceLock<Walled>,
}

impl Board {
    /// Indexes whatever is sound in a design. Only a checked one may be played; any can show where a roll reaches.
    pub fn index(design: &Design) -> Self {
        let floor = |pos| match design.room_at(pos) {
            Some(room) => Floor::Room(RoomId(room as u8)),
            None if design.layout[pos] == CORRIDOR => Floor::Corridor,
            None => Floor::Wall,
        };
        let size = design.layout.size();
        let (mut doorsteps, mut doors) = (vec![Vec::new(); design.rooms.len()], Grid::filled(size, 0));
        for (at, room) in design.doors.iter().filter_map(|&door| Some((door.at, design.room_behind(door)?))) {
            if doors[at] & 1 << room == 0 {
                doors[at] |= 1 << room;
                doorsteps[room].push(at);
            }
        }
        let mut passages = vec![Vec::new(); design.rooms.len()];
        let secret = design.passages.iter().filter_map(|[a, b]| design.room_named(a).zip(design.room_named(b)));
        for (a, b) in secret.chain(design.doors.iter().filter_map(|&door| design.rooms_joined(door))) {
            if !passages[a].contains(&RoomId(b as u8)) {
                passages[a].push(RoomId(b as u8));
                passages[b].push(RoomId(a as u8));
            }
        }
        let mut cards = (0..).map(Card);
        let decks = [design.suspects.len(), design.weapons.len(), design.rooms.len()]
            .map(|count| cards.by_ref().take(count).collect());
        Self {
            design: design.clone(),
            plan: Grid::from_fn(size, floor),
            doorsteps,
            doors,
            passages,
            decks,
            distances: OnceLock::new(),
            walled: OnceLock::new(),
        }
    }

    pub fn deck(&self, category: Category) -> CardSet {
        self.decks[category as usize]
    }

    pub fn all_cards(&self) -> CardSet {
        self.decks[0] | self.decks[1] | self.decks[2]
    }

    /// A card's category, and its place in the design's list of those.
    pub fn locate(&self, card: Card) -> (Category, usize) {
        let category =
            Category::ALL.into_iter().find(|&category| self.deck(category).contains(card)).unwrap_or(Category::Room);
        (category, self.deck(category).iter().take_while(|&other| other < card).count())
    }

    pub fn name(&self, card: Card) -> &str {
        self.design.card_names().nth(card.index()).unwrap_or_default()
    }

    /// A card's name for a sentence or a control.
    pub fn brief_name(&self, card: Card) -> String {
        words::brief(self.name(card))
    }

    pub fn rooms(&self) -> impl Iterator<Item = RoomId> + Clone + use<> {
        (0..self.design.rooms.len() as u8).map(RoomId)
    }

    pub fn room_name(&self, room: RoomId) -> &str {
        &self.design.rooms[room.index()].name
    }

    pub fn room_card(&self, room: RoomId) -> Card {
        Card((self.design.suspects.len() + self.design.weapons.len()) as u8 + room.0)
    }

    pub fn passages_from(&self, place: Place) -> &[RoomId] {
        place.room().map_or(&[], |room| &self.passages[room.index()])
    }

    /// Whether a door, and not only a secret passage, leads straight from a place into a room.
    pub fn has_door_between(&self, from: Place, to: RoomId) -> bool {
        let mut joined = self.design.doors.iter().filter_map(|&door| self.design.rooms_joined(door));
        from.room().is_some_and(|from| joined.any(|(a, b)| [(a, b), (b, a)].contains(&(from.index(), to.index()))))
    }

    /// In reading order.
    pub fn cells_at(&self, place: Place) -> Vec<Pos> {
        match place {
            Place::Corridor(pos) => vec![pos],
            Place::Room(room) => self.design.cells_of(self.design.rooms[room.index()].key).collect(),
        }
    }

    pub fn place_at(&self, pos: Pos) -> Option<Place> {
        match self.plan.get(pos)? {
            Floor::Corridor => Some(Place::Corridor(pos)),
            Floor::Room(room) => Some(Place::Room(room)),
            Floor::Wall => None,
        }
    }

    pub fn place_name(&self, place: Place) -> String {
        match place {
            Place::Corridor(pos) => pos.to_string(),
            Place::Room(room) => self.room_name(room).to_owned(),
        }
    }

    /// Where each suspect starts.
    pub fn starts(&self) -> impl Iterator<Item = Place> {
        self.design.suspects.iter().filter_map(|suspect| self.place_at(suspect.start))
    }

    pub(super) fn walled(&self) -> &Walled {
        self.walled.get_or_init(|| Walled::new(&self.plan, &self.doors))
    }

    pub(super) fn distances(&self) -> &Distances {
        self.distances
            .get_or_init(|| Distances::new(&self.plan, &self.doorsteps, &self.passages, self.design.rules.dice))
    }
}
