//! Cards and decks that are ready to use.

use super::{CardOption, Count, Deck, Deed, Effect, Landmark, OwnCard, Refill, Sum, Until, Who, flattened};
use crate::{
    engine::Refusal,
    games::race::{Cell, Coins, Design, JumpKind, Named},
};

pub const LUCK: &str = "Luck";
const WHEEL: &str = "Wheel";

pub fn moves(cells: i32) -> Effect {
    Effect::me(Deed::Move(Count::Fixed(cells), None))
}

pub fn by_throw(times: i32) -> Effect {
    Effect::me(Deed::Move(Count::Throws(times), None))
}

pub fn goes_to(cell: u32) -> Deed {
    Deed::GoTo { cell: Cell(cell), direct: false }
}

pub fn misses(turns: u32) -> Effect {
    Effect::me(Deed::Miss(turns))
}

pub fn gains(amount: i32) -> Effect {
    Effect::me(Deed::Coins(Sum::Amount(amount), None))
}

/// A choice between paying and missing turns.
pub fn pay_or_miss(cost: Coins, turns: u32) -> Effect {
    Effect::Choose(vec![
        CardOption { cost, ..CardOption::default() },
        CardOption { effects: vec![misses(turns)], ..CardOption::default() },
    ])
}

/// The gallery. A card that goes to a cell starts with the middle of the track.
pub fn cards(design: &Design) -> Vec<OwnCard> {
    let wait = |until, turns| Effect::Wait { until, turns };
    let branch =
        |label: &str, effect| CardOption { label: label.into(), effects: vec![effect], ..CardOption::default() };
    let gamble = vec![branch("Play safe", moves(2)), branch("Spin for it", Effect::Draw(WHEEL.into()))];
    let card = |name, emoji, effect| OwnCard::new(name, emoji, [effect]);
    vec![
        card("Miss a turn", "😴", misses(1)),
        card("Throw again", "🎲", Effect::Again),
        card("Forward", "🚀", moves(3)),
        card("Back", "🍌", moves(-3)),
        card("Go to", "🧭", Effect::me(goes_to(design.last_cell().0.div_ceil(2)))),
        card("Start again", "🌀", Effect::me(goes_to(0))),
        card("Double move", "🪿", Effect::Repeat),
        card("Next ladder", "🪜", Effect::Next(Landmark::Jump(JumpKind::Ladder))),
        card("Swap places", "🔄", Effect::For(Who::Chosen, Deed::Swap)),
        card("Leader back", "🎯", Effect::For(Who::Leader, Deed::Move(Count::Fixed(-3), None))),
        card("Catch up", "🐢", Effect::For(Who::Last, Deed::Move(Count::Fixed(5), None))),
        card("Storm", "⛈️", Effect::For(Who::Others, Deed::Move(Count::Fixed(-2), None))),
        card("Snowball", "☃️", Effect::For(Who::Chosen, Deed::Miss(1))),
        card("Stuck until a six", "🕸️", wait(Until::Throw(6), Some(3))),
        card("Wait for help", "🕳️", wait(Until::Relieved, None)),
        card("Take a chance", "❓", Effect::Draw(LUCK.into())),
        card("Spin the wheel", "🎡", Effect::Draw(WHEEL.into())),
        card("Safe or spin", "🤔", Effect::Choose(gamble)),
        card("Question", "🎓", Effect::Ask { topic: None, right: vec![moves(3)], wrong: vec![moves(-2)] }),
        card("Prize question", "🏅", Effect::Ask { topic: None, right: vec![gains(50)], wrong: Vec::new() }),
        card("Toll or wait", "🚧", pay_or_miss(Coins(20), 1)),
        card("Treasure", "💎", gains(50)),
        card("Tax", "🧾", Effect::me(Deed::Coins(Sum::Percent(-10), None))),
        card("Birthday", "🎂", Effect::For(Who::Others, Deed::Take(10))),
        card("Robin Hood", "🏹", Effect::For(Who::Richest, Deed::Take(30))),
    ]
}

impl Design {
    /// Lists a card of the gallery, with any deck that it needs, and returns its name.
    pub fn add_ready_card(&mut self, card: OwnCard) -> Result<String, Refusal> {
        for effect in flattened(&card.effects) {
            if let Effect::Draw(deck) = effect
                && !self.has(Named::Deck, deck)
            {
                self.add_ready_deck(if deck == WHEEL { Refill::Always } else { Refill::Empty })?;
            }
        }
        self.add_own_card(card)
    }

    /// Adds a deck or a spinner with some cards to start from, and returns its name.
    pub fn add_ready_deck(&mut self, refill: Refill) -> Result<String, Refusal> {
        let card = |name, emoji, effect, copies| (OwnCard::new(name, emoji, [effect]), copies);
        let (name, held) = match refill {
            Refill::Empty => {
                let nice = [card("Tailwind", "🍀", moves(4), 3), card("Throw again", "🎲", Effect::Again, 2)];
                let nasty = [card("Lost shoe", "👟", moves(-3), 3), card("Miss a turn", "😴", misses(1), 2)];
                (LUCK, [nice, nasty].concat())
            }
            Refill::Always => {
                let forward =
                    [card("Step", "👣", moves(1), 2), card("Hop", "🐇", moves(3), 2), card("Leap", "🦘", moves(6), 1)];
                (WHEEL, forward.into_iter().chain([card("Slip", "🧊", moves(-2), 1)]).collect())
            }
        };
        let cards = held.into_iter().map(|(card, copies)| Ok((self.add_own_card(card)?, copies)));
        let cards = cards.collect::<Result<_, Refusal>>()?;
        self.add_deck(Deck { name: name.into(), refill, cards })
    }
}
