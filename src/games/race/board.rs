//! Checks a race design and indexes it by cell.

use super::{
    Card, Cell, CityId, Coins, Design, JumpKind, MAX_PLAYERS, MAX_TURNS, Object, Target, object::fault, state::Cities,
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
    /// Finds the errors, and has `warn` look over a board that has none.
    pub(super) fn from_design(design: &Design, warn: impl FnOnce(&Self, &mut Problems)) -> Checked<Self> {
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
            warn(&board, problems);
            board
        })
    }

    #[inline]
    pub fn square(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }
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
            for cell in &ring {
                squares[cell.index()].hops = ring.len() as u32;
            }
            rings.push(ring);
        }
        while let Some(before) = trail.pop() {
            squares[before.index()].hops = squares[at.index()].hops + 1;
            at = before;
        }
    }
    rings
}
