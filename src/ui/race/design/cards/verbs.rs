//! The kinds of step that a card can have, as its menus name them.

use crate::{
    games::race::{
        Coins, Condition, JumpKind, Target,
        cards::{CardOption, Count, Deed, Effect, Landmark, Sum, Until, Who},
        ready, tokens,
    },
    ui::race::design::conditions::Terms,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Move,
    GoTo,
    Next,
    Skip,
    Repeat,
    Swap,
    Again,
    Miss,
    Prevent,
    Wait,
    Draw,
    Choose,
    Ask,
    If,
    Collect,
    Forfeit,
    Steal,
    HandOver,
    Finish,
    Out,
    Gain,
    Lose,
    Take,
    Pay,
    GiveCity,
    Visit,
    TakeCity,
    LoseCity,
    ReturnMortgaged,
    CollectFees,
}

/// Each with its line in a menu, and the words that begin its sentence.
const TABLE: [(Verb, &str, &str); 30] = [
    (Verb::Move, "Move forward or back", "Move"),
    (Verb::GoTo, "Go to a cell", "Send"),
    (Verb::Next, "Go on to the next…", "Go on to"),
    (Verb::Skip, "Skip to the next…", "Skip to the next"),
    (Verb::Repeat, "Repeat the move", "Move by the throw again"),
    (Verb::Swap, "Swap places", "Swap places with"),
    (Verb::Again, "Take another turn", "Take another turn"),
    (Verb::Miss, "Miss turns", "Make"),
    (Verb::Prevent, "Prevent a roll", "Prevent the next roll of"),
    (Verb::Wait, "Wait until…", "Wait until"),
    (Verb::Draw, "Draw a card, or spin", "Draw from"),
    (Verb::Choose, "Choose between…", "Choose between"),
    (Verb::Ask, "Ask a question", "Ask a question"),
    (Verb::If, "If… then… otherwise", "If"),
    (Verb::Collect, "Collect a token", "Give"),
    (Verb::Forfeit, "Lose a token", "Take away"),
    (Verb::Steal, "Steal a token", "Steal"),
    (Verb::HandOver, "Hand a token to a player", "Hand over"),
    (Verb::Finish, "Reach the finish", "Reach the finish at once"),
    (Verb::Out, "Be out of the game", "Put"),
    (Verb::Gain, "Gain coins", "Give"),
    (Verb::Lose, "Lose coins", "Fine"),
    (Verb::Take, "Take coins from a player", "Take"),
    (Verb::Pay, "Pay coins to a player", "Pay"),
    (Verb::GiveCity, "Give away a city", "Give your dearest city to"),
    (Verb::Visit, "Visit a city", "Buy, or pay the fee of"),
    (Verb::TakeCity, "Take a city", "Take any city for free"),
    (Verb::LoseCity, "Lose a city", "Take away the dearest city of"),
    (Verb::ReturnMortgaged, "Forgive a mortgage", "Forgive the cheapest mortgage of"),
    (Verb::CollectFees, "Collect all fees", "Collect all fees for"),
];

impl Verb {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.into_iter().map(|(verb, ..)| verb)
    }

    pub fn of(effect: &Effect) -> Self {
        match effect {
            Effect::For(_, Deed::Move(_, _)) => Self::Move,
            Effect::For(_, Deed::GoTo { .. }) => Self::GoTo,
            Effect::For(_, Deed::Swap) => Self::Swap,
            Effect::For(_, Deed::Miss(_)) => Self::Miss,
            Effect::For(_, Deed::Coins(Sum::Amount(..0) | Sum::Percent(..0), _)) => Self::Lose,
            Effect::For(_, Deed::Coins(_, _)) => Self::Gain,
            Effect::For(_, Deed::Take(..0)) => Self::Pay,
            Effect::For(_, Deed::Take(_)) => Self::Take,
            Effect::For(_, Deed::GiveCity) => Self::GiveCity,
            Effect::For(_, Deed::Prevent) => Self::Prevent,
            Effect::For(_, Deed::LoseCity) => Self::LoseCity,
            Effect::For(_, Deed::ReturnMortgaged) => Self::ReturnMortgaged,
            Effect::Skip(_) => Self::Skip,
            Effect::Visit(_) => Self::Visit,
            Effect::TakeCity => Self::TakeCity,
            Effect::CollectFees(_) => Self::CollectFees,
            Effect::For(_, Deed::Collect(_, Count::Fixed(..0) | Count::Throws(..0), _)) => Self::Forfeit,
            Effect::For(_, Deed::Collect(..)) => Self::Collect,
            Effect::For(_, Deed::Steal(_, ..0)) => Self::HandOver,
            Effect::For(_, Deed::Steal(..)) => Self::Steal,
            Effect::For(_, Deed::Out) => Self::Out,
            Effect::If { .. } => Self::If,
            Effect::Finish => Self::Finish,
            Effect::Repeat => Self::Repeat,
            Effect::Next(_) => Self::Next,
            Effect::Again => Self::Again,
            Effect::Wait { .. } => Self::Wait,
            Effect::Draw(_) => Self::Draw,
            Effect::Ask { .. } => Self::Ask,
            Effect::Choose(_) => Self::Choose,
        }
    }

    pub fn menu_label(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn opening(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// Money and cities are offered only to a design that has them.
    pub fn suits(self, terms: Terms<'_>) -> bool {
        let step = self.step(terms);
        (terms.with_money || !step.is_about_money()) && !(step.is_about_cities() && terms.design.cities.is_empty())
    }

    /// A new step, with values that suit the design.
    pub fn step(self, terms: Terms<'_>) -> Effect {
        let Terms { design, with_money } = terms;
        let steals = |count| Effect::For(Who::Chosen, Deed::Steal(terms.some_token(|token| !token.shared), count));
        let option = |cost, effects| CardOption { cost: Coins(cost), effects, ..CardOption::default() };
        match self {
            Self::Move => Effect::me(Deed::Move(Count::Fixed(2), None)),
            Self::GoTo => Effect::me(ready::goes_to(design.last_cell().0.div_ceil(2))),
            Self::Next => Effect::Next(match design.marks.first() {
                Some(mark) => Landmark::Mark { name: mark.name.clone(), count: 1 },
                None => Landmark::Jump(JumpKind::Ladder),
            }),
            Self::Repeat => Effect::Repeat,
            Self::Swap => Effect::For(Who::Chosen, Deed::Swap),
            Self::Again => Effect::Again,
            Self::Miss => ready::misses(1),
            Self::Wait => Effect::Wait { until: Until::Throw(6), turns: Some(3) },
            Self::Draw => Effect::Draw(
                design.decks.first().map_or_else(|| design.language().stock(ready::LUCK), |deck| deck.name.clone()),
            ),
            Self::Choose if with_money => ready::pay_or_miss(Coins(20), 1),
            Self::Choose => Effect::Choose(vec![option(0, vec![ready::moves(2)]), option(0, vec![Effect::Again])]),
            Self::Ask => Effect::Ask { topic: None, right: vec![ready::moves(3)], wrong: vec![ready::moves(-2)] },
            Self::If => {
                let when = Condition(vec![terms.next_test(&Condition::default())]);
                Effect::If { when, then: vec![ready::moves(3)], otherwise: Vec::new() }
            }
            Self::Collect => tokens::collects(&terms.some_token(|_| true), 1),
            Self::Forfeit => tokens::collects(&terms.some_token(|_| true), -1),
            Self::Steal => steals(1),
            Self::HandOver => steals(-1),
            Self::Finish => Effect::Finish,
            Self::Out => Effect::me(Deed::Out),
            Self::Gain => ready::gains(50),
            Self::Lose => ready::gains(-50),
            Self::Take => Effect::For(Who::Chosen, Deed::Take(20)),
            Self::Pay => Effect::For(Who::Chosen, Deed::Take(-20)),
            Self::GiveCity => Effect::For(Who::Poorest, Deed::GiveCity),
            Self::Skip => Effect::Skip(Target::Card),
            Self::Prevent => Effect::For(Who::Chosen, Deed::Prevent),
            Self::Visit => Effect::Visit(design.cities.first().map(|city| city.name.clone()).unwrap_or_default()),
            Self::TakeCity => Effect::TakeCity,
            Self::LoseCity => Effect::me(Deed::LoseCity),
            Self::ReturnMortgaged => Effect::me(Deed::ReturnMortgaged),
            Self::CollectFees => Effect::CollectFees(2),
        }
    }
}
