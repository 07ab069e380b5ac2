//! A checked design's effects as one array of small operations, with numbers in place of names.

use super::{
    CardOption, Count, Deed, Effect, Landmark, SpecialThrow, Until, Who,
    pile::{Pile, Undrawn},
    question_piles::{Fitting, QuestionPiles},
};
use crate::games::race::{
    Card, Cell, CityId, Condition, DeckId, Design, Dice, Errand, OwnCardId, Target, Test, TokenId,
};

/// A place in the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address(u32);

impl Address {
    /// Where a card's last operation leads.
    pub const END: Self = Self(u32::MAX);
}

impl Default for Address {
    fn default() -> Self {
        Self::END
    }
}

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
    /// It goes so many cells, and so many times the throw.
    Count {
        cells: i32,
        throws: i32,
    },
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
    /// It holds the place of one whose branches are being added.
    Nothing,
}

pub struct Instruction {
    pub op: Op,
    pub at: Address,
    /// The next in its list, past any deeds for the same players. After a branch's last comes the rest of its card.
    pub next: Address,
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
    pub fitting: Fitting,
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
    /// Each own card's first operation, and the number of choices up to its last.
    cards: Vec<(Address, usize)>,
    specials: Vec<Special>,
    /// A bit for each total that one of them may fit, by its remainder.
    special_totals: u64,
    waits: Vec<Wait>,
    choices: Vec<Vec<ChoiceOption>>,
    asks: Vec<Asking>,
    ifs: Vec<If>,
    piles: Vec<Pile>,
    pub questions: QuestionPiles,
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
        program.cards = design
            .own_cards
            .iter()
            .map(|card| (program.add(design, &card.effects, Address::END), program.choices.len()))
            .collect();
        program.specials = design.rules.throws.iter().map(|throw| program.add_special(design, throw)).collect();
        let totals = program.specials.iter().map(|special| special.faces.map_or(!0, |it| 1 << (it.total() % 64)));
        program.special_totals = totals.fold(0, |all, totals| all | totals);
        for deck in &design.decks {
            let held = deck.cards.iter().filter(|(_, copies)| *copies > 0);
            let cards = held.filter_map(|(name, copies)| Some((design.own_card_id(name)?, *copies)));
            program.piles.push(Pile::new(cards, (!deck.is_spinner()).then_some(&mut program.full_decks)));
        }
        let fitting;
        (program.questions, fitting) = QuestionPiles::new(design, program.asks.iter().map(|ask| ask.topic.as_deref()));
        program.asks.iter_mut().zip(fitting).for_each(|(ask, fitting)| ask.fitting = fitting);
        program.gates = design.branches.iter().map(|branch| numbered(design, &branch.when)).collect();
        (program.won, program.lost) =
            (numbered(design, &design.rules.ends.won), numbered(design, &design.rules.ends.lost));
        Self { first_original: Address(program.code.len() as u32), ..program }
    }

    /// Where the operations of a card on the board begin.
    pub fn add_card(&mut self, design: &Design, card: &Card) -> Address {
        match card.own().and_then(|name| design.own_card_id(name)) {
            Some(own) => self.entry(own),
            None => self.add(design, &card.effects(), Address::END),
        }
    }

    /// Lays a list down so that it leads on to `after`, and gives its beginning.
    fn add(&mut self, design: &Design, effects: &[Effect], after: Address) -> Address {
        let first = self.code.len();
        let address = |place: usize| if place < effects.len() { Address((first + place) as u32) } else { after };
        for place in 0..effects.len() {
            let shared = effects[place + 1..].iter().take_while(|it| matches!(it, Effect::For(Who::Same, _))).count();
            let deed = |effect: &Effect| match effect {
                Effect::For(_, deed) => deed.renamed(|name| design.token_id(name)),
                _ => None,
            };
            let deeds = effects[place..=place + shared].iter().map_while(deed).collect();
            self.code.push(Instruction {
                op: Op::Nothing,
                at: address(place),
                next: address(place + shared + 1),
                deeds,
            });
        }
        for (effect, place) in effects.iter().zip(first..) {
            let op = self.op_for(design, effect, self.code[place].next).unwrap_or(Op::Nothing);
            self.code[place].op = if self.code[place].deeds.len() > 1 { op } else { op.simplified() };
        }
        address(0)
    }

    fn op_for(&mut self, design: &Design, effect: &Effect, next: Address) -> Option<Op> {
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
                let (then, otherwise) = (self.add(design, then, next), self.add(design, otherwise, next));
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
                let (right, wrong) = (self.add(design, right, next), self.add(design, wrong, next));
                self.asks.push(Asking { topic: topic.clone(), fitting: Fitting::All, right, wrong });
                Op::Ask(AskId(self.asks.len() as u32 - 1))
            }
            Effect::Choose(branches) => {
                let option = |branch: &CardOption| ChoiceOption {
                    branch: branch.clone(),
                    when: numbered(design, &branch.when),
                    entry: self.add(design, &branch.effects, next),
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
        Special {
            faces: throw.faces.as_ref().map(as_dice),
            double,
            from,
            nth,
            entry: self.add(design, &throw.effects, Address::END),
        }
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

    #[inline]
    pub fn entry(&self, card: OwnCardId) -> Address {
        self.cards[card.index()].0
    }

    /// The first special throw that fits, by its place in the rules.
    #[inline(always)]
    pub fn special_throw(&self, dice: Dice, from: Cell, nth: u32) -> Option<(usize, Address)> {
        if self.special_totals >> (dice.total() % 64) & 1 == 0 {
            return None;
        }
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

    #[inline]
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

    /// The counts by which its cards move pawns, with the highest throw.
    pub fn counts(&self, highest_throw: i64) -> impl Iterator<Item = i64> + Clone {
        let count = move |op: &Op| match *op {
            Op::Count { cells, .. } | Op::For(_, Deed::Move(Count::Fixed(cells), _)) if cells != 0 => {
                Some(cells.into())
            }
            Op::Count { throws, .. } | Op::For(_, Deed::Move(Count::Throws(throws), _)) => {
                Some(i64::from(throws) * highest_throw)
            }
            _ => None,
        };
        self.ops().filter_map(count)
    }

    pub fn has_relief(&self) -> bool {
        self.waits.iter().any(|wait| wait.until == Until::Relieved)
    }

    /// The own card that a choice is on, unless it belongs to a special throw.
    pub fn card_with(&self, ChoiceId(index): ChoiceId) -> Option<OwnCardId> {
        self.cards.iter().position(|&(_, choices)| choices > index as usize).map(|index| OwnCardId(index as u8))
    }

    #[inline]
    pub fn options(&self, ChoiceId(index): ChoiceId) -> &[ChoiceOption] {
        &self.choices[index as usize]
    }

    #[inline]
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
            Self::For(Who::Me, Deed::Move(Count::Fixed(steps), None)) => Self::Count { cells: steps, throws: 0 },
            Self::For(Who::Me, Deed::Move(Count::Throws(throws), None)) => Self::Count { cells: 0, throws },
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
