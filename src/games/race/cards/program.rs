//! A checked design's effects as one array of small operations, with numbers in place of names.

use super::{
    CardOption, Count, Deed, Effect, Landmark, SpecialThrow, Until, Who,
    pile::{Pile, Undrawn},
};
use crate::games::race::{
    Card, Cell, CityId, Condition, DeckId, Design, Dice, Errand, OwnCardId, Target, Test, TokenId,
    board::question_bank::Fitting,
};
use std::sync::Arc;

/// A place in the array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WaitId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChoiceId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AskId(u32);

#[derive(Clone, Copy)]
pub struct IfId(u32);

/// A tag of its own is quicker to read than one that is folded into a deed's.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Op {
    For(Who, Deed<TokenId>),
    Repeat,
    /// The player's own pawn.
    Go(Errand),
    GoByThrows(i32),
    Miss(u32),
    Skip(Target),
    Again,
    Wait(WaitId),
    Draw(DeckId),
    /// The next operation follows once an option is done, or if none can be afforded.
    Choose(ChoiceId),
    Ask(AskId),
    Visit(CityId),
    TakeCity,
    If(IfId),
    Finish,
    CollectFees(u32),
    /// An empty list.
    Nothing,
}

pub struct Instruction {
    pub op: Op,
    pub at: Address,
    /// The next in its list, past any deeds for the same players.
    pub next: Option<Address>,
    /// Its own deed, and those that follow it for the same players.
    deeds: Box<[Deed<TokenId>]>,
}

/// Whose card an operation is on. The original cards tell of their deeds in words of their own, say so when nothing
/// comes of one, and never change laps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Own,
    Original,
}

pub struct Wait {
    pub until: Until,
    pub turns: Option<u32>,
    /// Those that `until` names.
    pub cards: Vec<OwnCardId>,
}

pub struct ChoiceOption {
    pub branch: CardOption,
    pub when: Condition<TokenId>,
    pub entry: Address,
}

pub struct If {
    pub when: Condition<TokenId>,
    pub then: Address,
    pub otherwise: Address,
}

pub struct Asking {
    pub topic: Option<String>,
    pub fitting: Arc<Fitting>,
    pub right: Address,
    pub wrong: Address,
}

struct Special {
    /// In order. Faces that no dice can show are left as no dice at all.
    faces: Option<Dice>,
    double: bool,
    from: Option<Cell>,
    nth: Option<u32>,
    entry: Address,
}

#[derive(Default)]
pub struct Program {
    code: Vec<Instruction>,
    /// The operations of the original cards come after all others.
    first_original: Address,
    cards: Vec<Address>,
    specials: Vec<Special>,
    waits: Vec<Wait>,
    choices: Vec<Vec<ChoiceOption>>,
    asks: Vec<Asking>,
    ifs: Vec<If>,
    piles: Vec<Pile>,
    /// By branch.
    pub gates: Vec<Condition<TokenId>>,
    pub won: Condition<TokenId>,
    pub lost: Condition<TokenId>,
    /// As a game begins.
    pub full_decks: Undrawn,
}

impl Program {
    pub fn new(design: &Design) -> Self {
        let mut program = Self::default();
        program.cards = design.own_cards.iter().map(|card| program.add(design, &card.effects)).collect();
        program.specials = design.rules.throws.iter().map(|throw| program.add_special(design, throw)).collect();
        for deck in &design.decks {
            let held = deck.cards.iter().filter(|(_, copies)| *copies > 0);
            let cards = held.filter_map(|(name, copies)| Some((design.own_card_id(name)?, *copies)));
            program.piles.push(Pile::new(cards, (!deck.is_spinner()).then_some(&mut program.full_decks)));
        }
        program.gates = design.branches.iter().map(|branch| numbered(design, &branch.when)).collect();
        (program.won, program.lost) =
            (numbered(design, &design.rules.ends.won), numbered(design, &design.rules.ends.lost));
        Self { first_original: Address(program.code.len() as u32), ..program }
    }

    /// Where the operations of a card on the board begin.
    pub fn add_card(&mut self, design: &Design, card: &Card) -> Address {
        match card.own().and_then(|name| design.own_card_id(name)) {
            Some(own) => self.entry(own),
            None => self.add(design, &card.effects()),
        }
    }

    fn add(&mut self, design: &Design, effects: &[Effect]) -> Address {
        // The options of its choices are lists of their own, and are added on the way.
        let mut ops: Vec<_> = effects.iter().filter_map(|effect| self.op_for(design, effect)).collect();
        ops.extend(ops.is_empty().then_some(Op::Nothing));
        let entry = self.code.len();
        let address = |place: usize| Address((entry + place) as u32);
        for (place, &op) in ops.iter().enumerate() {
            let shared = ops[place + 1..].iter().take_while(|op| matches!(op, Op::For(Who::Same, _))).count();
            let deed = |op: &Op| if let Op::For(_, deed) = *op { Some(deed) } else { None };
            self.code.push(Instruction {
                op: if shared == 0 { op.simplified() } else { op },
                at: address(place),
                next: Some(place + shared + 1).filter(|&next| next < ops.len()).map(address),
                deeds: ops[place..=place + shared].iter().map_while(deed).collect(),
            });
        }
        address(0)
    }

    fn op_for(&mut self, design: &Design, effect: &Effect) -> Option<Op> {
        Some(match effect {
            Effect::For(who, deed) => Op::For(*who, deed.renamed(|name| design.token_id(name))?),
            Effect::Repeat => Op::Repeat,
            Effect::Next(Landmark::Mark { name, count }) => {
                Op::Go(Errand::NextMark { mark: design.mark_index(name)? as u8, count: *count })
            }
            Effect::Next(Landmark::Jump(kind)) => Op::Go(Errand::NextJump(*kind)),
            Effect::Skip(target) => Op::Skip(*target),
            Effect::Again => Op::Again,
            Effect::Visit(name) => Op::Visit(design.city_id(name)?),
            Effect::If { when, then, otherwise } => {
                let (then, otherwise) = (self.add(design, then), self.add(design, otherwise));
                self.ifs.push(If { when: numbered(design, when), then, otherwise });
                Op::If(IfId(self.ifs.len() as u32 - 1))
            }
            Effect::Finish => Op::Finish,
            Effect::TakeCity => Op::TakeCity,
            Effect::CollectFees(turns) => Op::CollectFees(*turns),
            Effect::Wait { until, turns } => {
                let names = if let Until::Card(names) = until { &names[..] } else { &[] };
                let cards = names.iter().filter_map(|name| design.own_card_id(name)).collect();
                self.waits.push(Wait { until: until.clone(), turns: *turns, cards });
                Op::Wait(WaitId(self.waits.len() as u32 - 1))
            }
            Effect::Draw(name) => Op::Draw(design.deck_id(name)?),
            Effect::Ask { topic, right, wrong } => {
                let known = self.asks.iter().find(|other| other.topic == *topic).map(|other| other.fitting.clone());
                let fitting = known.unwrap_or_else(|| Fitting::new(design, topic.as_deref()).into());
                let (right, wrong) = (self.add(design, right), self.add(design, wrong));
                self.asks.push(Asking { topic: topic.clone(), fitting, right, wrong });
                Op::Ask(AskId(self.asks.len() as u32 - 1))
            }
            Effect::Choose(branches) => {
                let option = |branch: &CardOption| ChoiceOption {
                    branch: branch.clone(),
                    when: numbered(design, &branch.when),
                    entry: self.add(design, &branch.effects),
                };
                let options = branches.iter().map(option).collect();
                self.choices.push(options);
                Op::Choose(ChoiceId(self.choices.len() as u32 - 1))
            }
        })
    }

    fn add_special(&mut self, design: &Design, throw: &SpecialThrow) -> Special {
        let as_dice = |faces: &Vec<u32>| {
            let faces: Option<Vec<_>> = faces.iter().map(|&face| u8::try_from(face).ok()).collect();
            faces.and_then(|faces| Dice::of(&faces)).unwrap_or_default().sorted()
        };
        let SpecialThrow { double, from, nth, .. } = *throw;
        Special { faces: throw.faces.as_ref().map(as_dice), double, from, nth, entry: self.add(design, &throw.effects) }
    }

    #[inline]
    pub fn instruction(&self, at: Address) -> &Instruction {
        &self.code[at.0 as usize]
    }

    #[inline]
    pub fn deeds(&self, at: Address) -> &[Deed<TokenId>] {
        &self.instruction(at).deeds
    }

    pub fn origin(&self, at: Address) -> Origin {
        if at.0 < self.first_original.0 { Origin::Own } else { Origin::Original }
    }

    /// One address for each different way in which a player can move another's pawn.
    pub fn threats(&self) -> Vec<Address> {
        let mut threats: Vec<Address> = Vec::new();
        for &Instruction { op, at, .. } in &self.code {
            let is_alike =
                |&other: &Address| self.origin(other) == self.origin(at) && self.deeds(other) == self.deeds(at);
            let is_for_others = matches!(op, Op::For(who, _) if ![Who::Me, Who::Same].contains(&who));
            if is_for_others && self.deeds(at).iter().any(|deed| deed.moves()) && !threats.iter().any(is_alike) {
                threats.push(at);
            }
        }
        threats
    }

    pub fn ops(&self) -> impl Iterator<Item = &Op> + Clone {
        self.code.iter().map(|instruction| &instruction.op)
    }

    pub fn entry(&self, card: OwnCardId) -> Address {
        self.cards[card.index()]
    }

    /// The first special throw that fits, by its place in the rules.
    #[inline]
    pub fn special_throw(&self, dice: Dice, from: Cell, nth: u32) -> Option<(usize, Address)> {
        for (index, special) in self.specials.iter().enumerate() {
            if special
                .faces
                .is_none_or(|faces| faces.total() == dice.total() && (faces == dice || faces == dice.sorted()))
                && special.from.is_none_or(|cell| cell == from)
                && special.nth.is_none_or(|wanted| wanted == nth)
                && (!special.double || dice.is_double())
            {
                return Some((index, special.entry));
            }
        }
        None
    }

    /// Whether a special throw names these very faces.
    pub fn names_faces(&self, dice: Dice) -> bool {
        self.specials.iter().any(|special| special.faces == Some(dice.sorted()))
    }

    pub fn wait(&self, WaitId(index): WaitId) -> &Wait {
        &self.waits[index as usize]
    }

    pub fn ask(&self, AskId(index): AskId) -> &Asking {
        &self.asks[index as usize]
    }

    pub fn condition(&self, IfId(index): IfId) -> &If {
        &self.ifs[index as usize]
    }

    /// Those of gates and cards.
    pub fn tests_in_play(&self) -> impl Iterator<Item = &Test<TokenId>> {
        let options = self.choices.iter().flatten().map(|option| &option.when);
        self.gates.iter().chain(self.ifs.iter().map(|test| &test.when)).chain(options).flat_map(|when| &when.0)
    }

    pub fn has_relief(&self) -> bool {
        self.waits.iter().any(|wait| wait.until == Until::Relieved)
    }

    /// The own card that a choice is on, unless it belongs to a special throw.
    pub fn card_with(&self, choice: ChoiceId) -> Option<OwnCardId> {
        // A card's options are laid down just before the card itself.
        let first = self.options(choice).first()?.entry;
        self.cards.iter().position(|entry| entry.0 > first.0).map(|index| OwnCardId(index as u8))
    }

    pub fn options(&self, ChoiceId(index): ChoiceId) -> &[ChoiceOption] {
        &self.choices[index as usize]
    }

    pub fn pile(&self, deck: DeckId) -> &Pile {
        &self.piles[deck.index()]
    }
}

fn numbered(design: &Design, condition: &Condition) -> Condition<TokenId> {
    condition.renamed(|name| design.token_id(name)).unwrap_or_default()
}

impl Op {
    /// For one that no deed shares its players with.
    fn simplified(self) -> Self {
        match self {
            Self::For(Who::Me, Deed::Move(Count::Fixed(steps), None)) => Self::Go(Errand::Count(steps.into())),
            Self::For(Who::Me, Deed::Move(Count::Throws(throws), None)) => Self::GoByThrows(throws),
            Self::For(Who::Me, Deed::GoTo { cell, direct }) => Self::Go(Errand::GoTo { cell, direct }),
            Self::For(Who::Me, Deed::Miss(turns)) => Self::Miss(turns),
            _ => self,
        }
    }
}

impl Wait {
    /// Whether a turn's throw or draw ends it.
    pub fn is_met_by(&self, dice: Dice, drawn: Option<OwnCardId>) -> bool {
        match self.until {
            Until::Double => dice.is_double(),
            Until::Throw(value) => dice.total() == value,
            Until::Card(_) => drawn.is_some_and(|card| self.cards.contains(&card)),
            Until::Relieved => false,
        }
    }
}
