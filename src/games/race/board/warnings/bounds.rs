//! The least and the most that each count can come to, and so which conditions can hold.

use crate::{
    engine::words,
    games::race::{
        Coins, Condition, Counted, Design, Test, Token,
        cards::{Count, Deed, Effect},
    },
    language::{Message, message},
};

/// The least and the most.
type Span = (i64, i64);

#[derive(Clone, PartialEq)]
pub struct Bounds<'a> {
    design: &'a Design,
    /// By token.
    tokens: Vec<Span>,
    most_coins: i64,
}

/// By how much an effect changes a token's count: above 0 if it gives some.
fn change_of(effect: &Effect, name: &str) -> i32 {
    match effect {
        Effect::For(_, Deed::Collect(token, Count::Fixed(amount) | Count::Throws(amount), _)) if token == name => {
            *amount
        }
        _ => 0,
    }
}

impl<'a> Bounds<'a> {
    /// Before any effect has changed a token's count.
    pub fn at_start(design: &'a Design) -> Self {
        let rules = &design.rules;
        let extras = || (0..rules.handicaps.len().max(rules.players as usize)).map(|seat| rules.handicap(seat));
        let span = |token: &Token| {
            let extra = extras().filter_map(|extra| extra.tokens.get(&token.name).copied()).max().unwrap_or(0);
            (token.start.into(), token.start.saturating_add(extra).min(token.most()).into())
        };
        let most_coins = match design.can_pay() || rules.finish_coins > Coins::NONE {
            true => i64::MAX,
            false => (rules.starting_coins.0 + extras().map(|extra| extra.coins.0).max().unwrap_or(0)) as i64,
        };
        Self { design, tokens: design.tokens.iter().map(span).collect(), most_coins }
    }

    /// Takes in what these effects can do, however often they come. Tells whether that is anything new.
    pub fn widen(&mut self, effects: &[&Effect]) -> bool {
        let before = self.tokens.clone();
        for (token, (least, most)) in self.design.tokens.iter().zip(&mut self.tokens) {
            for effect in effects {
                let is_passed_on =
                    matches!(effect, Effect::For(_, Deed::Steal(name, _)) if *name == token.name && *most > 0);
                if is_passed_on || change_of(effect, &token.name) > 0 {
                    *most = token.most().into();
                }
                if is_passed_on || change_of(effect, &token.name) < 0 {
                    *least = 0;
                }
            }
        }
        self.tokens != before
    }

    pub fn of(&self, counted: &Counted) -> Span {
        let rules = &self.design.rules;
        match counted {
            Counted::Token(name) => self.design.token_id(name).map_or((0, 0), |id| self.tokens[id.index()]),
            Counted::Coins => (0, self.most_coins),
            Counted::Laps if rules.is_loop => (i64::MIN, i64::MAX),
            Counted::Throw if rules.deck.is_none() => (0, rules.highest_throw() as i64),
            Counted::Laps | Counted::Throw => (0, 0),
        }
    }

    pub fn may_hold(&self, condition: &Condition) -> bool {
        self.failing(condition).is_none()
    }

    pub fn may_fail(&self, condition: &Condition) -> bool {
        condition.0.iter().any(|test| <[i64; 2]>::from(self.of(&test.counted)).iter().any(|&end| !test.admits(end)))
    }

    /// A test that no count passes together with the other tests of that count.
    fn failing<'c>(&self, condition: &'c Condition) -> Option<&'c Test> {
        condition.0.iter().find(|test| {
            let (least, most) = self.of(&test.counted);
            let alike = condition.0.iter().filter(|other| other.counted == test.counted);
            let lowest = alike.clone().filter_map(|other| other.at_least).fold(least, |a, b| a.max(b.into()));
            lowest > alike.filter_map(|other| other.at_most).fold(most, |a, b| a.min(b.into()))
        })
    }

    /// Why a condition can never hold, if it cannot.
    pub fn why_never(&self, condition: &Condition) -> Option<Message> {
        let (design, test) = (self.design, self.failing(condition)?);
        let (least, most) = self.of(&test.counted);
        let is_too_high = test.at_least.is_some_and(|wanted| i64::from(wanted) > most);
        let is_too_low = test.at_most.is_some_and(|wanted| (0..least).contains(&wanted.into()));
        Some(match &test.counted {
            Counted::Token(name) if is_too_high || is_too_low => {
                let (sign, token) = (if is_too_high { 1 } else { -1 }, design.token(design.token_id(name)?));
                let is_out_of_reach = design.effects_in_play().any(|effect| change_of(effect, name) * sign > 0);
                let name = words::brief(name);
                match () {
                    () if !is_too_high => message!("never-token-lost", name, is_out_of_reach),
                    () if test.at_least > i32::try_from(token.most()).ok() => {
                        message!("never-token-past-limit", name, most = token.most())
                    }
                    () if most == 0 => message!("never-token-given", name, is_out_of_reach),
                    () => message!("never-token-so-high", name, most, is_out_of_reach),
                }
            }
            Counted::Coins if is_too_high => message!("never-so-rich", money = design.names().coins_message()),
            Counted::Laps if is_too_high => message!("never-a-lap"),
            Counted::Throw if is_too_high => message!("never-throw-so-high", most),
            _ => message!("never-any-number"),
        })
    }
}
