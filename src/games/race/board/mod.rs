//! Checks a race design and indexes it by cell.

mod branch_check;
pub mod cell_filter;
pub mod counting;
pub mod knowledge;
pub mod question_bank;
pub mod reach;
mod rules_check;
pub mod tables;
mod territory;
mod token_check;
pub mod track;
pub mod warnings;

use super::{
    BoardCard, Card, Cell, Coins, DeckId, Design, Dice, JumpKind, Meeting, Object, OwnMeeting, State, Target,
    cards::{
        self,
        program::{Address, Op, Program},
    },
    design::{looks::pictures, object::fault},
    limits::MAX_LENGTH,
    play::state::city_set::Cities,
};
use crate::{
    engine::{Checked, Problems, Seat, Seats},
    language::{Arg, message},
};
use knowledge::Knowledge;
use question_bank::QuestionBank;
use std::sync::OnceLock;
use tables::Tables;
use track::Track;

pub struct Board {
    pub design: Design,
    pub track: Track,
    pub tables: Tables,
    pub program: Program,
    /// Each as likely as any other.
    pub(super) throws: Vec<Dice>,
    /// By cell number, from 0.
    squares: Vec<Square>,
    pub cities_on_board: Cities,
    /// By city: the cities of its group, if that has two or more.
    pub(super) groups: Vec<Option<Cities>>,
    /// By city: how many cells lead to it. One that only a deck leads to counts as on one.
    pub(super) city_cell_counts: Vec<u32>,
    /// By kind of object: its cells, in order.
    holding: [Vec<Cell>; Target::ALL.len()],
    /// How a game begins, which is quicker to copy than to work out.
    pub(super) opening: Box<State>,
    pub turn_deck: Option<DeckId>,
    pub uses_money: bool,
    /// After these, computers give a game up.
    pub(super) most_rounds: u32,
    /// Whether it matters who else is on a cell.
    pub(super) has_meetings: bool,
    /// Either that, or a player has several.
    pub(super) orders_pawns: bool,
    pub(super) has_blocks: bool,
    pub(super) rivals_block: bool,
    pub has_finish: bool,
    /// Some ending is tested whenever a turn is settled.
    pub(super) tests_endings: bool,
    /// Or 0, where nobody recharges.
    pub(super) recharge_every: u32,
    /// A roll counts towards a recharge, or towards the end of a time of collecting fees.
    pub(super) counts_rolls: bool,
    pub(super) bank: OnceLock<QuestionBank>,
    pub(super) knowledge: Knowledge,
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Square {
    pub holds: Option<Holding>,
    /// Where its card's operations begin.
    pub entry: Address,
    pub fires_twice: bool,
    pub has_caption: bool,
    /// For some seat.
    pub may_be_home: bool,
    pub meeting: Meeting,
    /// A bit for each mark that it has.
    pub marks: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    Jump(JumpKind, Cell),
    Coins(Coins),
    Card(BoardCard),
}

impl Board {
    /// Finds the errors, and has `warn` look over a board that has none.
    pub(super) fn from_design(design: &Design, warn: impl FnOnce(&Self, &mut Problems)) -> Checked<Self> {
        let mut problems = Problems::default();
        rules_check::add_problems(design, &mut problems);
        problems.require_distinct("city", design.cities.iter().map(|city| city.name.as_str()));
        branch_check::add_problems(design, &mut problems);
        token_check::add_problems(design, &mut problems);
        cards::check::add_problems(design, &mut problems);
        question_bank::add_problems(design, &mut problems);
        pictures::add_problems(design, &mut problems);
        let squares = index(design, &mut problems);
        for ring in rings(&squares) {
            let [ladders, snakes] = JumpKind::ALL.map(|kind| message!("jump-plural", jump = design.names().jump(kind)));
            let message = message!("check-ring", ladders, snakes, cells = Arg::and(ring.iter().copied()));
            problems.error(message, ring.iter().filter_map(|&cell| design.pos(cell)));
        }
        problems.finish(|problems| {
            let board = Self::new(design, squares);
            warn(&board, problems);
            board
        })
    }

    fn new(design: &Design, mut squares: Vec<Square>) -> Self {
        let (mut program, track) = (Program::new(design), Track::new(design));
        let (rules, tables) = (&design.rules, Tables::new(design, &track, &program));
        squares.iter_mut().for_each(|square| square.meeting = rules.meeting);
        // Backwards, since the first mark that sets a meeting counts.
        for (index, mark) in design.marks.iter().enumerate().rev() {
            for cell in &mark.cells {
                let square = &mut squares[cell.index()];
                (square.marks, square.meeting) = (square.marks | 1 << index, mark.meeting.unwrap_or(square.meeting));
            }
        }
        let meetings = || design.marks.iter().filter_map(|mark| mark.meeting).chain([rules.meeting]);
        for at in &design.cards {
            squares[at.cell.index()].entry = program.add_card(design, &at.card);
        }
        let holds = |cell: &Cell, target| squares[cell.index()].holds.is_some_and(|held| held.kind() == target);
        let holding = Target::ALL.map(|target| design.cells().filter(|cell| holds(cell, target)).collect());
        let usual_rounds =
            (1000 + 10 * design.last_cell().0 * rules.pawns).saturating_mul(design.rules.ends.laps.unwrap_or(1));
        let group_of = |group: &String| -> Cities {
            design.city_ids().filter(|&id| design.city(id).group.as_ref() == Some(group)).collect()
        };
        let groups = design.cities.iter().map(|city| city.group.as_ref().map(group_of));
        let has_relief = program.has_relief();
        let has_meetings = has_relief || meetings().any(|meeting| ![Meeting::Share, Meeting::Block].contains(&meeting));
        let mut opening = State::new(design, |seat, cell| tables.distance(seat, cell));
        let mut board = Self {
            design: design.clone(),
            track,
            tables,
            throws: Dice::every_throw(design.rules.dice, &design.rules.faces),
            squares,
            cities_on_board: design.cities_in_play().collect(),
            groups: groups.map(|group| group.filter(|group| group.iter().count() > 1)).collect(),
            city_cell_counts: design.city_ids().map(|id| design.city_cells(id).count().max(1) as u32).collect(),
            holding,
            most_rounds: design.rules.ends.rounds.unwrap_or(usual_rounds.min(2 * MAX_LENGTH)),
            uses_money: design.uses_money(),
            opening: Box::new(opening.clone()),
            turn_deck: design.turn_deck(),
            has_meetings,
            orders_pawns: has_meetings || rules.pawns > 1,
            has_blocks: meetings().any(|meeting| meeting == Meeting::Block) || rules.own_meeting != OwnMeeting::Share,
            rivals_block: meetings().any(|meeting| meeting == Meeting::Block) || rules.own_meeting == OwnMeeting::Wall,
            has_finish: design.finishes().next().is_some(),
            tests_endings: has_relief
                || rules.ends.coins.is_some()
                || !rules.ends.won.is_empty()
                || !rules.ends.lost.is_empty(),
            recharge_every: rules.turns_to_recharge(0).unwrap_or(0),
            counts_rolls: rules.recharges() || program.ops().any(|op| matches!(op, Op::CollectFees(_))),
            bank: OnceLock::new(),
            knowledge: Knowledge::default(),
            program,
        };
        for seat in Seat::all(design.most_players()) {
            let head_start = board.track.head_starts(seat).take(rules.handicap_at_table(seat.index()).cells as usize);
            head_start.last().into_iter().for_each(|to| board.shift(&mut opening, seat, design.base_of(seat), to));
            for cell in (0..=board.track.last.0).map(Cell) {
                board.squares[cell.index()].may_be_home |= board.is_home(seat, cell);
            }
        }
        *board.opening = State { seats: design.most_players(), ..opening };
        board
    }

    /// A game's beginning with no record of drawn cards or asked questions, so that none ever runs out.
    pub(super) fn first_sketch(&self, seats: usize) -> State {
        State { seats, playing: Seats::first(seats), ..self.opening.sketch() }
    }

    pub(super) fn first_state(&self, seats: usize) -> State {
        let mut state = self.opening.sketch();
        self.restart(&mut state, seats);
        state
    }

    #[inline]
    pub fn square(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }

    /// In order.
    pub(super) fn cells_holding(&self, target: Target) -> &[Cell] {
        &self.holding[target as usize]
    }
}

impl Square {
    pub fn holds_jump(&self, kind: JumpKind) -> bool {
        matches!(self.holds, Some(Holding::Jump(held, _)) if held == kind)
    }
}

impl Holding {
    fn kind(self) -> Target {
        match self {
            Self::Jump(kind, _) => kind.into(),
            Self::Coins(_) => Target::Coins,
            Self::Card(_) => Target::Card,
        }
    }
}

impl Design {
    fn numbered(&self, card: &Card) -> Option<BoardCard> {
        card.renamed(|name| self.city_id(name), |name| self.own_card_id(name))
    }

    pub fn named(&self, card: BoardCard) -> Option<Card> {
        card.renamed(|&id| Some(self.city(id).name.clone()), |&id| Some(self.own_card(id).name.clone()))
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
            problems.error(message!("check-cell-shared", object = object.name(design.names())), design.pos(cell));
            continue;
        }
        square.holds = match object {
            Object::Jump(kind, jump) => Some(Holding::Jump(kind, jump.to)),
            Object::Coins(set) => Some(Holding::Coins(set.amount)),
            Object::Card(at) => design.numbered(&at.card).map(Holding::Card),
        };
        square.fires_twice =
            matches!(square.holds, Some(Holding::Card(Card::Own(id))) if design.own_card(id).fires_twice());
    }
    for caption in &design.captions {
        match design.pos(caption.cell) {
            Some(_) => squares[caption.cell.index()].has_caption = true,
            None => problems.warning(message!("check-caption-off-board", cell = caption.cell), []),
        }
    }
    squares
}

/// The rings that ladders and snakes form.
fn rings(squares: &[Square]) -> Vec<Vec<Cell>> {
    let mut visited = vec![false; squares.len()];
    let (mut rings, mut trail) = (Vec::new(), Vec::new());
    for start in 0..squares.len() {
        let mut at = Cell(start as u32);
        while let Some(Holding::Jump(_, next)) = squares[at.index()].holds.filter(|_| !visited[at.index()]) {
            visited[at.index()] = true;
            trail.push(at);
            at = next;
        }
        rings.extend(trail.iter().position(|&cell| cell == at).map(|entry| trail.split_off(entry)));
        trail.clear();
    }
    rings
}
