//! An effect as a file holds it: flat, so that an error keeps its place and a stray field is noticed.

use super::{CardOption, Count, Deed, Effect, Landmark, Sum, Until, Who};
use crate::{
    games::race::{Cell, Coins, Condition, JumpKind, Target},
    language::{Arg, message},
};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::borrow::Cow;

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum Name {
    #[default]
    Move,
    Repeat,
    GoTo,
    Next,
    Swap,
    Again,
    Miss,
    Wait,
    Coins,
    Take,
    GiveCity,
    Draw,
    Choose,
    Ask,
    Skip,
    Prevent,
    Visit,
    TakeCity,
    LoseCity,
    ReturnMortgaged,
    BenefitAll,
    Collect,
    If,
    Finish,
    Out,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum UntilName {
    Double,
    Throw,
    Card,
    Relieved,
}

/// Declares `Record`, in which every field but `effect` may be left out.
macro_rules! record {
    ($($field:ident: $kind:ty,)*) => {
        #[derive(Default, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[schemars(description = "One step of a card or a special throw, and its values.")]
        struct Record {
            effect: Name,
            $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$kind>,)*
        }

        impl Record {
            fn first_field_left(&self) -> Option<&'static str> {
                [$(self.$field.as_ref().map(|_| stringify!($field).trim_start_matches("r#")),)*].into_iter().flatten().next()
            }
        }
    };
}

record! {
    by: i32,
    throws: i32,
    cell: Cell,
    direct: bool,
    mark: String,
    count: u32,
    target: Target,
    until: UntilName,
    value: u32,
    names: Vec<String>,
    turns: u32,
    amount: i32,
    percent: i32,
    deck: String,
    city: String,
    options: Vec<CardOption>,
    topic: String,
    right: Vec<Effect>,
    wrong: Vec<Effect>,
    token: String,
    per: String,
    when: Condition,
    then: Vec<Effect>,
    r#else: Vec<Effect>,
    who: Who,
}

#[derive(Debug, thiserror::Error)]
enum RecordError {
    #[error("{}", message!("file-needs-field", field = Arg::or(_0.split(" or "))))]
    Missing(&'static str),
    #[error("{}", message!("file-stray-field", field = *_0))]
    Stray(&'static str),
    #[error("{}", message!("file-past-limit", value = Arg::label(_0), limit = Coins::MAX.0))]
    TooMuch(i32),
    #[error("{}", message!("file-next-is-for-jumps"))]
    NotAJump,
}

impl From<&Effect> for Record {
    fn from(effect: &Effect) -> Self {
        let named = |effect| Self { effect, ..Self::default() };
        match effect.clone() {
            Effect::For(who, deed) => Self { who: Some(who).filter(|&who| who != deed.usual_who()), ..deed.into() },
            Effect::Repeat => named(Name::Repeat),
            Effect::Next(Landmark::Mark { name, count }) => {
                Self { mark: Some(name), count: Some(count).filter(|&count| count != 1), ..named(Name::Next) }
            }
            Effect::Next(Landmark::Jump(kind)) => Self { target: Some(kind.into()), ..named(Name::Next) },
            Effect::Skip(target) => Self { target: Some(target), ..named(Name::Skip) },
            Effect::Visit(city) => Self { city: Some(city), ..named(Name::Visit) },
            Effect::If { when, then, otherwise } => {
                let r#else = Some(otherwise).filter(|effects| !effects.is_empty());
                Self { when: Some(when), then: Some(then), r#else, ..named(Name::If) }
            }
            Effect::Finish => named(Name::Finish),
            Effect::TakeCity => named(Name::TakeCity),
            Effect::CollectFees(turns) => Self { turns: Some(turns), ..named(Name::BenefitAll) },
            Effect::Again => named(Name::Again),
            Effect::Wait { until, turns } => {
                let (until, value, names) = match until {
                    Until::Double => (UntilName::Double, None, None),
                    Until::Throw(value) => (UntilName::Throw, Some(value), None),
                    Until::Card(names) => (UntilName::Card, None, Some(names)),
                    Until::Relieved => (UntilName::Relieved, None, None),
                };
                Self { until: Some(until), value, names, turns, ..named(Name::Wait) }
            }
            Effect::Draw(deck) => Self { deck: Some(deck), ..named(Name::Draw) },
            Effect::Ask { topic, right, wrong } => {
                Self { topic, right: Some(right), wrong: Some(wrong), ..named(Name::Ask) }
            }
            Effect::Choose(branches) => Self { options: Some(branches), ..named(Name::Choose) },
        }
    }
}

impl From<Deed> for Record {
    fn from(deed: Deed) -> Self {
        let named = |effect| Self { effect, ..Self::default() };
        match deed {
            Deed::Move(Count::Fixed(by), per) => Self { by: Some(by), per, ..named(Name::Move) },
            Deed::Move(Count::Throws(throws), per) => Self { throws: Some(throws), per, ..named(Name::Move) },
            Deed::GoTo { cell, direct } => {
                Self { cell: Some(cell), direct: direct.then_some(true), ..named(Name::GoTo) }
            }
            Deed::Swap => named(Name::Swap),
            Deed::Miss(turns) => Self { turns: Some(turns), ..named(Name::Miss) },
            Deed::Coins(Sum::Amount(amount), per) => Self { amount: Some(amount), per, ..named(Name::Coins) },
            Deed::Coins(Sum::Percent(percent), _) => Self { percent: Some(percent), ..named(Name::Coins) },
            Deed::Take(amount) => Self { amount: Some(amount), ..named(Name::Take) },
            Deed::GiveCity => named(Name::GiveCity),
            Deed::Collect(token, Count::Fixed(amount), per) => Self {
                token: Some(token),
                amount: Some(amount).filter(|&amount| amount != 1),
                per,
                ..named(Name::Collect)
            },
            Deed::Collect(token, Count::Throws(throws), per) => {
                Self { token: Some(token), throws: Some(throws), per, ..named(Name::Collect) }
            }
            Deed::Steal(token, amount) => Self { token: Some(token), amount: Some(amount), ..named(Name::Take) },
            Deed::Out => named(Name::Out),
            Deed::Prevent => named(Name::Prevent),
            Deed::LoseCity => named(Name::LoseCity),
            Deed::ReturnMortgaged => named(Name::ReturnMortgaged),
        }
    }
}

fn needed<T>(value: &mut Option<T>, field: &'static str) -> Result<T, RecordError> {
    value.take().ok_or(RecordError::Missing(field))
}

fn sum_of_money(value: &mut Option<i32>, field: &'static str) -> Result<i32, RecordError> {
    let sum = needed(value, field)?;
    if u64::from(sum.unsigned_abs()) <= Coins::MAX.0 { Ok(sum) } else { Err(RecordError::TooMuch(sum)) }
}

impl Record {
    /// Takes out the fields that the effect uses.
    fn take_effect(&mut self) -> Result<Effect, RecordError> {
        let deed = match self.effect {
            Name::Move => Deed::Move(
                match self.by.take() {
                    Some(by) => Count::Fixed(by),
                    None => Count::Throws(needed(&mut self.throws, "`by` or `throws`")?),
                },
                self.per.take(),
            ),
            Name::Collect => {
                let count = match self.throws.take() {
                    Some(throws) => Count::Throws(throws),
                    None => Count::Fixed(self.take_count()?),
                };
                Deed::Collect(needed(&mut self.token, "`token`")?, count, self.per.take())
            }
            Name::Take if self.token.is_some() => Deed::Steal(needed(&mut self.token, "`token`")?, self.take_count()?),
            Name::Out => Deed::Out,
            Name::Finish => return Ok(Effect::Finish),
            Name::If => {
                let (then, otherwise) = (self.then.take().unwrap_or_default(), self.r#else.take().unwrap_or_default());
                return Ok(Effect::If { when: needed(&mut self.when, "`when`")?, then, otherwise });
            }
            Name::GoTo => {
                Deed::GoTo { cell: needed(&mut self.cell, "`cell`")?, direct: self.direct.take().unwrap_or(false) }
            }
            Name::Swap => Deed::Swap,
            Name::Miss => Deed::Miss(needed(&mut self.turns, "`turns`")?),
            Name::Coins if self.amount.is_some() => {
                Deed::Coins(Sum::Amount(sum_of_money(&mut self.amount, "")?), self.per.take())
            }
            Name::Coins => Deed::Coins(Sum::Percent(sum_of_money(&mut self.percent, "`amount` or `percent`")?), None),
            Name::Take => Deed::Take(sum_of_money(&mut self.amount, "`amount`")?),
            Name::GiveCity => Deed::GiveCity,
            Name::Prevent => Deed::Prevent,
            Name::LoseCity => Deed::LoseCity,
            Name::ReturnMortgaged => Deed::ReturnMortgaged,
            Name::Skip => return needed(&mut self.target, "`target`").map(Effect::Skip),
            Name::Visit => return needed(&mut self.city, "`city`").map(Effect::Visit),
            Name::TakeCity => return Ok(Effect::TakeCity),
            Name::BenefitAll => return needed(&mut self.turns, "`turns`").map(Effect::CollectFees),
            Name::Repeat => return Ok(Effect::Repeat),
            Name::Again => return Ok(Effect::Again),
            Name::Next => return self.take_landmark().map(Effect::Next),
            Name::Wait => return Ok(Effect::Wait { until: self.take_until()?, turns: self.turns.take() }),
            Name::Draw => return needed(&mut self.deck, "`deck`").map(Effect::Draw),
            Name::Ask => {
                let (right, wrong) = (self.right.take().unwrap_or_default(), self.wrong.take().unwrap_or_default());
                return Ok(Effect::Ask { topic: self.topic.take(), right, wrong });
            }
            Name::Choose => return needed(&mut self.options, "`options`").map(Effect::Choose),
        };
        Ok(Effect::For(self.who.take().unwrap_or(deed.usual_who()), deed))
    }

    /// Of tokens.
    fn take_count(&mut self) -> Result<i32, RecordError> {
        sum_of_money(&mut self.amount.take().or(Some(1)), "")
    }

    fn take_landmark(&mut self) -> Result<Landmark, RecordError> {
        match self.mark.take() {
            Some(name) => Ok(Landmark::Mark { name, count: self.count.take().unwrap_or(1) }),
            None => match needed(&mut self.target, "`mark` or `target`")? {
                Target::Ladder => Ok(Landmark::Jump(JumpKind::Ladder)),
                Target::Snake => Ok(Landmark::Jump(JumpKind::Snake)),
                Target::Coins | Target::Card => Err(RecordError::NotAJump),
            },
        }
    }

    fn take_until(&mut self) -> Result<Until, RecordError> {
        Ok(match needed(&mut self.until, "`until`")? {
            UntilName::Double => Until::Double,
            UntilName::Throw => Until::Throw(needed(&mut self.value, "`value`")?),
            UntilName::Card => Until::Card(needed(&mut self.names, "`names`")?),
            UntilName::Relieved => Until::Relieved,
        })
    }
}

impl Serialize for Effect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut record = Record::deserialize(from)?;
        let effect = record.take_effect().map_err(D::Error::custom)?;
        record.first_field_left().map_or(Ok(effect), |field| Err(D::Error::custom(RecordError::Stray(field))))
    }
}

impl JsonSchema for Effect {
    fn schema_name() -> Cow<'static, str> {
        "Effect".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Record::json_schema(generator)
    }
}
