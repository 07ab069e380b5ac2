//! The kinds of step that a card can have, as its menus name them.

use crate::{
    games::race::{
        Coins, Condition, JumpKind, Target,
        cards::{CardOption, Count, Deed, Effect, Landmark, Names, Sum, Until, Who},
        ready, tokens,
    },
    language::{Message, message},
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

impl Verb {
    #[rustfmt::skip]
    pub const ALL: [Self; 30] = [
        Self::Move, Self::GoTo, Self::Next, Self::Skip, Self::Repeat, Self::Swap,
        Self::Again, Self::Miss, Self::Prevent, Self::Wait, Self::Draw, Self::Choose,
        Self::Ask, Self::If, Self::Collect, Self::Forfeit, Self::Steal, Self::HandOver,
        Self::Finish, Self::Out, Self::Gain, Self::Lose, Self::Take, Self::Pay,
        Self::GiveCity, Self::Visit, Self::TakeCity, Self::LoseCity, Self::ReturnMortgaged, Self::CollectFees,
    ];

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

    pub fn menu_line(self, names: Names<'_>) -> Message {
        match self {
            Self::Move => message!("verb-move"),
            Self::GoTo => message!("verb-go-to"),
            Self::Next => message!("verb-next"),
            Self::Skip => message!("verb-skip"),
            Self::Repeat => message!("verb-repeat"),
            Self::Swap => message!("verb-swap"),
            Self::Again => message!("verb-again"),
            Self::Miss => message!("verb-miss"),
            Self::Prevent => message!("verb-prevent"),
            Self::Wait => message!("verb-wait"),
            Self::Draw => message!("verb-draw"),
            Self::Choose => message!("verb-choose"),
            Self::Ask => message!("verb-ask"),
            Self::If => message!("verb-if"),
            Self::Collect => message!("verb-collect"),
            Self::Forfeit => message!("verb-forfeit"),
            Self::Steal => message!("verb-steal"),
            Self::HandOver => message!("verb-hand-over"),
            Self::Finish => message!("verb-finish"),
            Self::Out => message!("verb-out"),
            Self::Gain => message!("verb-gain", money = names.coins_message()),
            Self::Lose => message!("verb-lose", money = names.coins_message()),
            Self::Take => message!("verb-take", money = names.coins_message()),
            Self::Pay => message!("verb-pay", money = names.coins_message()),
            Self::GiveCity => message!("verb-give-city"),
            Self::Visit => message!("verb-visit"),
            Self::TakeCity => message!("verb-take-city"),
            Self::LoseCity => message!("verb-lose-city"),
            Self::ReturnMortgaged => message!("verb-return-mortgaged"),
            Self::CollectFees => message!("verb-collect-fees"),
        }
    }

    /// What stands for it in the sentence of a step that is about `who`.
    pub fn word(self, who: Who) -> Message {
        match self {
            Self::Move => message!("verb-move-word", who),
            Self::GoTo => message!("verb-go-to-word", who),
            Self::Next => message!("verb-next-word"),
            Self::Skip => message!("verb-skip-word"),
            Self::Repeat => message!("verb-repeat-word"),
            Self::Swap => message!("verb-swap-word"),
            Self::Again => message!("verb-again-word"),
            Self::Miss => message!("verb-miss-word", who),
            Self::Prevent => message!("verb-prevent-word"),
            Self::Wait => message!("verb-wait-word"),
            Self::Draw => message!("verb-draw-word"),
            Self::Choose => message!("verb-choose-word"),
            Self::Ask => message!("verb-ask-word"),
            Self::If => message!("verb-if-word"),
            Self::Collect => message!("verb-collect-word", who),
            Self::Forfeit => message!("verb-forfeit-word", who),
            Self::Steal => message!("verb-steal-word"),
            Self::HandOver => message!("verb-hand-over-word"),
            Self::Finish => message!("verb-finish-word"),
            Self::Out => message!("verb-out-word", who),
            Self::Gain => message!("verb-gain-word", who),
            Self::Lose => message!("verb-lose-word", who),
            Self::Take => message!("verb-take-word"),
            Self::Pay => message!("verb-pay-word"),
            Self::GiveCity => message!("verb-give-city-word"),
            Self::Visit => message!("verb-visit-word"),
            Self::TakeCity => message!("verb-take-city-word"),
            Self::LoseCity => message!("verb-lose-city-word", who),
            Self::ReturnMortgaged => message!("verb-return-mortgaged-word", who),
            Self::CollectFees => message!("verb-collect-fees-word"),
        }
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
