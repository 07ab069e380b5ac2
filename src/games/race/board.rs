//! Checks a race design and indexes it by cell.

use super::{
    Card, Cell, CityId, Coins, Design, JumpKind, MAX_PLAYERS, MAX_TURNS, Object, Target, state::Cities, warnings,
};
use crate::engine::{Checked, Problems, words};

pub struct Board {
    pub design: Design,
    /// By cell number, from 0.
    squares: Vec<Square>,
    pub cities_on_board: Cities,
}

#[derive(Clone, Copy, Default)]
pub struct Square {
    pub holds: Option<Holding>,
    /// Where its object sends a pawn.
    pub leads_to: Option<Cell>,
    /// How many objects send a pawn on from here before it rests or meets one again. Knowing this in advance lets
    /// each object fire only once in a move without keeping a list.
    pub hops: u32,
    pub has_caption: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    Jump(JumpKind),
    Coins(Coins),
    Card(Card<CityId>),
}

impl Board {
    pub(super) fn from_design(design: &Design) -> Checked<Self> {
        let mut problems = Problems::default();
        check_rules(design, &mut problems);
        problems.require_distinct("city", design.cities.iter().map(|city| city.name.as_str()));
        let mut squares = index(design, &mut problems);
        for ring in count_hops(&mut squares) {
            let message = format!("The ladders and snakes on {} form a ring that never ends.", words::list(&ring));
            problems.error(message, ring.iter().filter_map(|&cell| design.pos(cell)));
        }
        problems.finish(|problems| {
            link_next_cards(&mut squares);
            count_hops(&mut squares);
            let cities = design.cards.iter().filter_map(|at| design.city_id(at.card.city()?));
            let board = Self { design: design.clone(), squares, cities_on_board: cities.collect() };
            warnings::add(&board, problems);
            board
        })
    }

    #[inline]
    pub fn square(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }

    /// Every cell that a pawn stops on after landing on `cell`, that one first.
    pub fn stops(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&at| self.square(at).leads_to).take(self.square(cell).hops as usize + 1)
    }

    pub fn resting_place(&self, cell: Cell) -> Cell {
        self.stops(cell).last().unwrap_or(cell)
    }
}

/// What is wrong with an object by itself.
pub fn fault(design: &Design, object: &Object) -> Option<String> {
    let cell = object.cell();
    let why = match object {
        _ if design.pos(cell).is_none() => format!("is off the board, whose last cell is {}", design.last_cell()),
        _ if cell == design.first_cell() => "is on the start, which must stay empty".into(),
        _ if cell == design.last_cell() => "is on the finish, which must stay empty".into(),
        Object::Jump(_, jump) if design.pos(jump.to).is_none() => format!("ends off the board, on {}", jump.to),
        Object::Jump(JumpKind::Ladder, jump) if jump.to <= cell => "must lead to a higher cell".into(),
        Object::Jump(JumpKind::Snake, jump) if jump.to >= cell => "must lead to a lower cell".into(),
        Object::Card(at) if at.card.city().is_some_and(|name| design.city_id(name).is_none()) => {
            "names a city that is not in the list".into()
        }
        Object::Card(at) if at.card.turns().is_some_and(|turns| !(1..=MAX_TURNS).contains(&turns)) => {
            format!("must last from 1 to {MAX_TURNS} turns")
        }
        _ => return None,
    };
    Some(format!("The {} {why}.", object.label()))
}

fn check_rules(design: &Design, problems: &mut Problems) {
    if !(1..=MAX_PLAYERS).contains(&design.rules.players) {
        problems.error(format!("A race is for 1 to {MAX_PLAYERS} players, not {}.", design.rules.players), []);
    }
    if design.rules.recharge_every > MAX_TURNS {
        problems.error(format!("Recharges can be at most {MAX_TURNS} turns apart."), []);
    }
    if design.first_cell() == design.last_cell() {
        problems.error("The start is also the finish; make the board larger.", design.pos(design.last_cell()));
    }
}

fn index(design: &Design, problems: &mut Problems) -> Vec<Square> {
    let mut squares = vec![Square::default(); design.last_cell().index() + 1];
    for object in design.objects() {
        let cell = object.cell();
        if let Some(message) = fault(design, &object) {
            problems.error(message, design.pos(cell));
            continue;
        }
        let square = &mut squares[cell.index()];
        if square.holds.is_some() {
            problems.error(format!("The {} shares its cell with another object.", object.label()), design.pos(cell));
            continue;
        }
        (square.holds, square.leads_to) = match object {
            Object::Jump(kind, jump) => (Some(Holding::Jump(kind)), Some(jump.to)),
            Object::Coins(set) => (Some(Holding::Coins(set.amount)), None),
            Object::Card(at) => (at.card.with_city(|name| design.city_id(name)).map(Holding::Card), None),
        };
    }
    for caption in &design.captions {
        match design.pos(caption.cell) {
            Some(_) => squares[caption.cell.index()].has_caption = true,
            None => problems.warning(format!("The caption on {} is off the board.", caption.cell), []),
        }
    }
    squares
}

fn link_next_cards(squares: &mut [Square]) {
    // Going down the board twice makes the search wrap round from the end to cell 1.
    let mut next_of_kind = [None; Target::ALL.len()];
    for index in (0..squares.len()).rev().chain((0..squares.len()).rev()) {
        let (cell, square) = (Cell(index as u32), &mut squares[index]);
        if let Some(Holding::Card(Card::Next(target))) = square.holds {
            square.leads_to = next_of_kind[target as usize].filter(|&found| found != cell);
        }
        let kind = match square.holds {
            Some(Holding::Jump(JumpKind::Ladder)) => Target::Ladder,
            Some(Holding::Jump(JumpKind::Snake)) => Target::Snake,
            Some(Holding::Coins(_)) => Target::Coins,
            Some(Holding::Card(_)) => Target::Card,
            None => continue,
        };
        next_of_kind[kind as usize] = Some(cell);
    }
}

/// Fills in `hops`, and returns the rings that it met.
fn count_hops(squares: &mut [Square]) -> Vec<Vec<Cell>> {
    let mut visited = vec![false; squares.len()];
    let (mut rings, mut trail) = (Vec::new(), Vec::new());
    for start in 0..squares.len() {
        let mut at = Cell(start as u32);
        while let Some(next) = squares[at.index()].leads_to.filter(|_| !visited[at.index()]) {
            visited[at.index()] = true;
            trail.push(at);
            at = next;
        }
        if let Some(entry) = trail.iter().position(|&cell| cell == at) {
            let ring = trail.split_off(entry);
            ring.iter().for_each(|cell| squares[cell.index()].hops = ring.len() as u32);
            rings.push(ring);
        }
        while let Some(before) = trail.pop() {
            squares[before.index()].hops = squares[at.index()].hops + 1;
            at = before;
        }
    }
    rings
}
