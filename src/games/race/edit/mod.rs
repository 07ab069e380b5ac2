//! Changes to a race design that must keep it consistent.

mod branches;
mod carry;
mod decorating;
mod drawing;
mod freehand;
pub mod marks;
pub mod named;
pub mod parts;
mod pawns;
pub mod quiz;
pub mod ready_throws;
mod round;
pub mod starters;
mod stretch;
mod stroke;
pub mod surprise;
pub mod tokens;
pub mod track;

use super::{
    Card, CardAt, Cell, CellLook, City, Design, JumpKind, MAX_CITIES, Object,
    design::{Caption, STANDARD_CITIES, object::fault},
};
use crate::{
    engine::{Cells, Editable, Offset, Pos, Refusal, Size, TurnSeconds, common_fields, words},
    language::{Arg, Message, message},
};
use serde::{Deserialize, Serialize};

/// A design cut down to the copied things. It keeps its size, so that each still has its drawn place.
#[derive(Serialize, Deserialize)]
pub struct Clip(Design);

impl Design {
    /// Adds an object without checking it, in order of cells so that files compare well.
    pub fn insert(&mut self, object: Object) {
        fn in_order<T>(list: &mut Vec<T>, item: T, cell: impl Fn(&T) -> Cell) {
            list.insert(list.partition_point(|other| cell(other) <= cell(&item)), item);
        }
        match object {
            Object::Jump(JumpKind::Ladder, jump) => in_order(&mut self.ladders, jump, |jump| jump.from),
            Object::Jump(JumpKind::Snake, jump) => in_order(&mut self.snakes, jump, |jump| jump.from),
            Object::Coins(set) => in_order(&mut self.coins, set, |set| set.cell),
            Object::Card(at) => in_order(&mut self.cards, at, |at| at.cell),
        }
    }

    /// Adds an object, and says why it may not stay there.
    pub fn place(&mut self, object: Object) -> Result<(), Refusal> {
        let taken = self.object_at(object.cell()).map(|old| {
            message!("editor-cell-taken", cell = Arg::label(old.cell()), object = old.one_of_its_kind(self.names()))
        });
        let refusal = fault(self, &object).or(taken).or_else(|| self.ring_closed_by(&object));
        self.insert(object);
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    fn ring_closed_by(&self, object: &Object) -> Option<Message> {
        let Object::Jump(_, new) = object else { return None };
        let onward = |cell: &Cell| self.jumps().find(|(_, jump)| jump.from == *cell).map(|(_, jump)| jump.to);
        let mut route = std::iter::successors(Some(new.to), onward).take(self.ladders.len() + self.snakes.len() + 1);
        route.any(|cell| cell == new.from).then(|| {
            let [ups, downs] = self.jumps_called();
            message!("editor-ring-of-jumps", ups, downs)
        })
    }

    /// Keeps the objects whose holding cell passes the test.
    pub fn retain_objects(&mut self, keep: impl Fn(Cell) -> bool) {
        self.ladders.retain(|jump| keep(jump.from));
        self.snakes.retain(|jump| keep(jump.from));
        self.coins.retain(|set| keep(set.cell));
        self.cards.retain(|at| keep(at.cell));
    }

    /// Takes one object off the board, leaving any other that wrongly shares its cell.
    pub fn remove(&mut self, object: &Object) {
        match object {
            Object::Jump(JumpKind::Ladder, jump) => self.ladders.retain(|other| other != jump),
            Object::Jump(JumpKind::Snake, jump) => self.snakes.retain(|other| other != jump),
            Object::Coins(set) => self.coins.retain(|other| other != set),
            Object::Card(at) => self.cards.retain(|other| other != at),
        }
    }

    /// Empty text removes the caption.
    pub fn set_caption(&mut self, cell: Cell, text: &str) {
        self.captions.retain(|caption| caption.cell != cell);
        if !text.is_empty() {
            let index = self.captions.partition_point(|caption| caption.cell < cell);
            self.captions.insert(index, Caption { cell, text: text.to_owned() });
        }
    }

    pub fn add_city(&mut self) {
        self.cities.push(City::new(&words::unused_name(&self.language().stock("New city"), |name| {
            self.city_id(name).is_some()
        })));
    }

    /// A design without money lists them unseen, and its designer never asked for them.
    pub fn drop_unused_standard_cities(&mut self) {
        let used = Vec::from_iter(self.cities_in_play().map(|id| self.city(id).name.clone()));
        let standard = STANDARD_CITIES.map(City::new);
        self.cities.retain(|city| !standard.contains(city) || used.contains(&city.name));
    }
}

impl Editable for Design {
    type Clip = Clip;

    const USUAL_TURN_SECONDS: TurnSeconds = TurnSeconds(10);

    common_fields!();

    fn size(&self, _: usize) -> Size {
        self.grid()
    }

    fn copy(&self, _: usize, cells: &Cells) -> Clip {
        let selected = |cell| self.pos(cell).is_some_and(|pos| cells.contains(&pos));
        let mut part = self.clone();
        part.retain_objects(selected);
        part.captions.retain(|caption| selected(caption.cell));
        part.cell_looks.retain(|look| selected(look.cell));
        (part.stickers, part.pictures) = Default::default();
        part.drop_unneeded_cards();
        part.questions = Default::default();
        Clip(part)
    }

    fn erase(&mut self, _: usize, cells: &Cells) {
        let gone: std::collections::BTreeSet<Cell> = cells.iter().filter_map(|&pos| self.cell_at(pos)).collect();
        self.retain_objects(|cell| !gone.contains(&cell));
        self.captions.retain(|caption| !gone.contains(&caption.cell));
        self.cell_looks.retain(|look| !gone.contains(&look.cell));
    }

    fn paste(&mut self, _: usize, Clip(part): &Clip, by: Offset) -> Result<(), Refusal> {
        let carry = |cell| part.pos(cell).and_then(|pos: Pos| self.cell_at(pos + by));
        // With branches, the numbers of a jump's ends do not tell which way it leads.
        let carried =
            |object: Object| if self.branches.is_empty() { object.carried(carry) } else { object.moved(carry) };
        let mut objects: Vec<_> = part.objects().map(carried).collect::<Option<_>>().ok_or(Refusal::OFF_THE_BOARD)?;
        let captions = part.captions.iter().map(|caption| Some((carry(caption.cell)?, &caption.text)));
        let looks = part.cell_looks.iter().map(|look| Some(CellLook { cell: carry(look.cell)?, ..look.clone() }));
        let (captions, looks) = (captions.collect::<Option<Vec<_>>>(), looks.collect::<Option<Vec<_>>>());
        let (captions, looks) = captions.zip(looks).ok_or(Refusal::OFF_THE_BOARD)?;
        for (cell, text) in captions {
            self.set_caption(cell, text);
        }
        self.cell_looks.extend(looks);
        self.change_looks([], |_| ());
        for city in part.city_ids().filter(|&id| part.city_cells(id).next().is_some()).map(|id| part.city(id)) {
            if self.city_id(&city.name).is_none() && self.cities.len() < MAX_CITIES {
                self.cities.push(city.clone());
            }
        }
        for object in &mut objects {
            if let Object::Card(CardAt { card: Card::Own(name), .. }) = object {
                *name = self.adopt_card(part, name)?;
            }
        }
        // Every object is placed, even after a refusal, so that the preview is whole.
        let placed: Vec<_> = objects.into_iter().map(|object| self.place(object)).collect();
        placed.into_iter().collect()
    }

    /// A card that is dragged off a cell leaves the cell's colour and photo behind.
    fn shift(&mut self, page: usize, cells: &Cells, by: Offset) -> Result<(), Refusal> {
        let Clip(mut part) = self.copy(page, cells);
        let is_one_object = cells.len() == 1 && part.objects().next().is_some();
        let looks = is_one_object.then(|| self.cell_looks.clone());
        part.cell_looks.retain(|_| !is_one_object);
        self.erase(page, cells);
        if let Some(looks) = looks {
            self.cell_looks = looks;
        }
        self.paste(page, &Clip(part), by)
    }
}
