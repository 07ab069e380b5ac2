//! Cards and decks that are ready to use.

use super::{CardOption, Count, Deck, Deed, Effect, Landmark, OwnCard, Refill, Sum, Until, Who, flattened};
use crate::{
    engine::Refusal,
    games::race::{
        Cell, Coins, Condition, Counted, Design, JumpKind, Named, Test,
        tokens::{self, KEY, LIFE, SHIELD, STAR, collects},
    },
    language::say,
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

pub fn has(count: i32, token: &str) -> Condition {
    Condition(vec![Test::at_least(count, Counted::Token(token.into()))])
}

/// The gallery. A card that goes to a cell starts with the middle of the track.
pub fn cards(design: &Design) -> Vec<OwnCard> {
    let wait = |until, turns| Effect::Wait { until, turns };
    let branch =
        |label: &str, effect| CardOption { label: label.into(), effects: vec![effect], ..CardOption::default() };
    let gamble = vec![branch("Play safe", moves(2)), branch("Spin for it", Effect::Draw(WHEEL.into()))];
    let card = |name, emoji, effect| OwnCard::new(name, emoji, [effect]);
    let next_ladder = say!(design.language(), "ready-next", jump = design.names().jump(JumpKind::Ladder));
    design.language().translated(vec![
        card("Miss a turn", "😴", misses(1)),
        card("Throw again", "🎲", Effect::Again),
        card("Forward", "🚀", moves(3)),
        card("Back", "🍌", moves(-3)),
        card("Go to", "🧭", Effect::me(goes_to(design.last_cell().0.div_ceil(2)))),
        card("Start again", "🌀", Effect::me(goes_to(0))),
        card("Double move", "🪿", Effect::Repeat),
        card(&next_ladder, "🪜", Effect::Next(Landmark::Jump(JumpKind::Ladder))),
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
    ])
}

/// The gallery's cards that give, test or take tokens. A topic of the questions has a badge to win.
pub fn token_cards(design: &Design, with_money: bool) -> Vec<OwnCard> {
    let pickup = |name| design.stock_token(name).pickup();
    let spends = |token, reward: Option<Effect>, otherwise| Effect::If {
        when: has(1, token),
        then: [collects(token, -1)].into_iter().chain(reward).collect(),
        otherwise: vec![otherwise],
    };
    let is_last_life = Condition(vec![Test::at_most(0, Counted::Token(LIFE.into()))]);
    let dies = Effect::If { when: is_last_life, then: vec![Effect::me(Deed::Out)], otherwise: Vec::new() };
    let ware = |token| {
        let (label, effects) = (format!("Buy a {}", str::to_lowercase(token)), vec![collects(token, 1)]);
        match with_money {
            true => CardOption { label, cost: Coins(30), effects, ..CardOption::default() },
            false => {
                let effects = [vec![collects(STAR, -1)], effects].concat();
                CardOption { label, when: has(1, STAR), effects, ..CardOption::default() }
            }
        }
    };
    let leave = CardOption { label: "Buy nothing".into(), ..CardOption::default() };
    let card =
        |name, emoji, effects: &[Effect]| design.language().translated(OwnCard::new(name, emoji, effects.to_vec()));
    let cards = [
        pickup(KEY),
        card("Lock", "🔒", &[spends(KEY, Some(moves(5)), moves(-3))]),
        card("Winning treasure", "👑", &[Effect::Finish]),
        pickup(SHIELD),
        card("Dragon", "🐉", &[spends(SHIELD, None, Effect::me(goes_to(0)))]),
        card("Shop", "🏪", &[Effect::Choose(vec![ware(KEY), ware(SHIELD), leave])]),
        pickup(LIFE),
        card("Lose a life", "💔", &[collects(LIFE, -1), dies]),
        pickup(STAR),
        card("Star thief", "🦝", &[Effect::For(Who::Chosen, Deed::Steal(STAR.into(), 1))]),
    ];
    design.badges().into_iter().map(|(_, card)| card).chain(cards).collect()
}

impl Design {
    /// Lists a card of the gallery, with any deck and tokens that it needs, and returns its name.
    pub fn add_ready_card(&mut self, card: OwnCard) -> Result<String, Refusal> {
        for token in tokens::named_in(&card.effects) {
            self.list_token(&token)?;
        }
        for effect in flattened(&card.effects) {
            if let Effect::Draw(deck) = effect
                && !self.has(Named::Deck, deck)
            {
                self.add_ready_deck(if *deck == self.language().stock(WHEEL) {
                    Refill::Always
                } else {
                    Refill::Empty
                })?;
            }
        }
        self.add_own_card(card)
    }

    /// Adds a deck or a spinner with some cards to start from, and returns its name.
    pub fn add_ready_deck(&mut self, refill: Refill) -> Result<String, Refusal> {
        let language = self.language();
        let card = |name, emoji, effect, copies| (language.translated(OwnCard::new(name, emoji, [effect])), copies);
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
        self.add_deck(Deck { name: language.stock(name), refill, cards })
    }
}
