//! Ladders, snakes, coin sets and cards, seen alike.

use crate::games::race::{CardAt, Cell, CoinSet, Design, Jump, JumpKind, MAX_TURNS, Value, cards::Names};

/// Anything that a cell can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Object {
    Jump(JumpKind, Jump),
    Coins(CoinSet),
    Card(CardAt),
}

impl Object {
    /// The cell that holds it.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Jump(_, jump) => jump.from,
            Self::Coins(set) => set.cell,
            Self::Card(at) => at.cell,
        }
    }

    pub fn noun(&self) -> String {
        match self {
            Self::Jump(kind, _) => kind.name().into(),
            Self::Coins(_) => "coin set".into(),
            Self::Card(at) => format!("“{}” card", at.card.name(Names::default())),
        }
    }

    /// "ladder on 5".
    pub fn label(&self) -> String {
        format!("{} on {}", self.noun(), self.cell())
    }

    /// The same object with each of its cells changed, unless one has nowhere to go.
    pub fn moved(mut self, to: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        match &mut self {
            Self::Jump(_, jump) => (jump.from, jump.to) = (to(jump.from)?, to(jump.to)?),
            Self::Coins(CoinSet { cell, .. }) | Self::Card(CardAt { cell, .. }) => *cell = to(*cell)?,
        }
        Some(self)
    }

    /// As `moved`, but a jump that climbed and would now fall, or the reverse, has its ends swapped.
    pub fn carried(&self, to: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let mut after = self.clone().moved(to)?;
        if let (Self::Jump(_, old), Self::Jump(_, new)) = (self, &mut after)
            && (old.from < old.to) != (new.from < new.to)
        {
            std::mem::swap(&mut new.from, &mut new.to);
        }
        Some(after)
    }
}

impl Design {
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        let jumps = self.jumps().map(|(kind, jump)| Object::Jump(kind, jump));
        jumps.chain(self.coins.iter().copied().map(Object::Coins)).chain(self.cards.iter().cloned().map(Object::Card))
    }

    pub fn object_at(&self, cell: Cell) -> Option<Object> {
        let jump = self.jumps().find(|(_, jump)| jump.from == cell).map(|(kind, jump)| Object::Jump(kind, jump));
        jump.or_else(|| self.coins.iter().find(|set| set.cell == cell).copied().map(Object::Coins))
            .or_else(|| self.cards.iter().find(|at| at.cell == cell).cloned().map(Object::Card))
    }
}

/// What is wrong with an object by itself.
pub fn fault(design: &Design, object: &Object) -> Option<String> {
    let cell = object.cell();
    let lasts_wrongly = |value: &Value<'_>| matches!(value, Value::Turns(turns) if !(1..=MAX_TURNS).contains(*turns));
    let why = match object {
        _ if design.pos(cell).is_none() => format!("is off the board, whose last cell is {}", design.last_cell()),
        _ if design.is_base(cell) => "is on the start, which must stay empty".into(),
        _ if design.is_finish(cell) => "is on the finish, which must stay empty".into(),
        Object::Jump(_, jump) if design.pos(jump.to).is_none() => format!("ends off the board, on {}", jump.to),
        // The numbers of a branch's cells say nothing of which is further along.
        Object::Jump(_, jump) if !design.branches.is_empty() && jump.to != cell => return None,
        Object::Jump(JumpKind::Ladder, jump) if jump.to <= cell => "must lead to a higher cell".into(),
        Object::Jump(JumpKind::Snake, jump) if jump.to >= cell => "must lead to a lower cell".into(),
        Object::Card(at) if at.card.city().is_some_and(|name| design.city_id(name).is_none()) => {
            "names a city that is not in the list".into()
        }
        Object::Card(at) if at.card.own().is_some_and(|name| design.own_card_id(name).is_none()) => {
            "is not in the list of own cards".into()
        }
        Object::Card(at) if at.card.clone().values().iter().any(lasts_wrongly) => {
            format!("must last from 1 to {MAX_TURNS} turns")
        }
        _ => return None,
    };
    Some(format!("The {} {why}.", object.label()))
}
