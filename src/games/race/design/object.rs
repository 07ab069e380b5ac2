//! Ladders, snakes, coin sets and cards, seen alike.

use crate::{
    engine::words,
    games::race::{CardAt, Cell, CoinSet, Design, Jump, JumpKind, MAX_TURNS, Value, cards::Names},
    language::{Arg, Message, message},
};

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

    /// "ladder", or what the theme has in its place.
    pub fn kind_name(&self, names: Names<'_>) -> Message {
        match self {
            Self::Jump(kind, _) => message!("jump-name", jump = names.jump(*kind)),
            Self::Coins(_) if names.money.own_name().is_none() => message!("editor-object-coins"),
            Self::Coins(_) => message!("editor-object-money", money = names.coins()),
            Self::Card(at) => message!("editor-object-card", name = words::brief(&at.card.name(names))),
        }
    }

    /// "a ladder". Other languages leave out the article, and put it after a colon.
    pub fn one_of_its_kind(&self, names: Names<'_>) -> Message {
        match self {
            Self::Jump(kind, _) => message!("editor-a-jump", jump = names.jump(*kind)),
            _ => message!("editor-an-object", kind = self.kind_name(names)),
        }
    }

    /// "ladder on 5", with no article.
    pub fn name(&self, names: Names<'_>) -> Message {
        message!("editor-object-on", kind = self.kind_name(names), cell = Arg::label(self.cell()))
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
pub fn fault(design: &Design, object: &Object) -> Option<Message> {
    let (cell, name) = (object.cell(), || object.name(design.names()));
    let lasts_wrongly = |value: &Value<'_>| matches!(value, Value::Turns(turns) if !(1..=MAX_TURNS).contains(*turns));
    Some(match object {
        _ if design.pos(cell).is_none() => {
            message!("editor-fault-off-board", object = name(), last = Arg::label(design.last_cell()))
        }
        _ if design.is_base(cell) => message!("editor-fault-on-start", object = name()),
        _ if design.is_finish(cell) => message!("editor-fault-on-finish", object = name()),
        Object::Jump(_, jump) if design.pos(jump.to).is_none() => {
            message!("editor-fault-ends-off-board", object = name(), to = Arg::label(jump.to))
        }
        // The numbers of a branch's cells say nothing of which is further along.
        Object::Jump(_, jump) if !design.branches.is_empty() && jump.to != cell => return None,
        Object::Jump(JumpKind::Ladder, jump) if jump.to <= cell => message!("editor-fault-must-climb", object = name()),
        Object::Jump(JumpKind::Snake, jump) if jump.to >= cell => message!("editor-fault-must-fall", object = name()),
        Object::Card(at) if at.card.city().is_some_and(|name| design.city_id(name).is_none()) => {
            message!("editor-fault-no-city", object = name())
        }
        Object::Card(at) if at.card.own().is_some_and(|name| design.own_card_id(name).is_none()) => {
            message!("editor-fault-no-card", object = name())
        }
        Object::Card(at) if at.card.clone().values().iter().any(lasts_wrongly) => {
            message!("editor-fault-turns", object = name(), most = MAX_TURNS)
        }
        _ => return None,
    })
}
