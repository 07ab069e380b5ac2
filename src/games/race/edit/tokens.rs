//! Adding and changing tokens, and putting them on the board.

use super::stroke::tidied;
use crate::{
    engine::{Pos, Refusal},
    games::race::{
        Condition, Counted, Design, Path, Token,
        cards::{Count, Deed, Effect, OwnCard, each_effect_mut},
        limits::MAX_TOKENS,
    },
    language::{message, say},
};
use std::collections::BTreeSet;

/// The names of the ready tokens.
pub const KEY: &str = "Key";
pub const STAR: &str = "Star";
pub const LIFE: &str = "Life";
pub const SHIELD: &str = "Shield";

const BADGES: [&str; 6] = ["🔴", "🔵", "🟢", "🟡", "🟣", "🟠"];

/// Those that the steps name, the steps within them included.
pub fn named_in(effects: &[Effect]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    each_effect_mut(&mut effects.to_vec(), &mut |effect| {
        names.extend(effect.tokens_mut().into_iter().map(std::mem::take))
    });
    names
}

pub fn collects(token: &str, count: i32) -> Effect {
    Effect::me(Deed::Collect(token.into(), Count::Fixed(count), None))
}

impl Token {
    /// The card by which it lies on a cell. A shared store, such as the fruit on a tree, is taken from.
    pub fn pickup(&self) -> OwnCard {
        let count = if self.shared && self.start > 0 { -1 } else { 1 };
        OwnCard {
            picture: self.picture.clone(),
            ..OwnCard::new(&self.name, &self.emoji, [collects(&self.name, count)])
        }
    }

    pub fn stands_on(&self, pos: Pos) -> bool {
        self.pile == Some(pos) || self.trail.cell_at(pos).is_some()
    }

    pub fn take_off_the_board(&mut self) {
        (self.pile, self.trail) = Default::default();
    }
}

impl Design {
    /// A token for each of the first few topics, with the card that asks for it.
    pub fn badges(&self) -> Vec<(Token, OwnCard)> {
        let badge = |(topic, emoji): (&str, &str)| {
            let name = say!(self.language(), "ready-badge", topic);
            let ask = Effect::Ask { topic: Some(topic.into()), right: vec![collects(&name, 1)], wrong: Vec::new() };
            (Token { most: Some(1), ..Token::new(&name, emoji) }, OwnCard::new(&name, emoji, [ask]))
        };
        self.topic_names().into_iter().zip(BADGES).map(badge).collect()
    }

    /// Those that are not listed yet, the badges first.
    pub fn ready_tokens(&self) -> Vec<Token> {
        let token = |name, plural: &str, emoji| Token { plural: plural.into(), ..Token::new(name, emoji) };
        let ready = [
            token(KEY, "Keys", "🔑"),
            token(STAR, "Stars", "⭐"),
            Token { start: 3, ..token(LIFE, "Lives", "❤️") },
            Token { most: Some(1), ..token(SHIELD, "Shields", "🛡️") },
        ];
        let all = self
            .badges()
            .into_iter()
            .map(|(badge, _)| badge)
            .chain(ready.map(|token| self.language().translated(token)));
        all.filter(|token| self.token_id(&token.name).is_none()).collect()
    }

    /// `token_called`, for one of the ready tokens.
    pub fn stock_token(&self, english: &str) -> Token {
        self.token_called(&self.language().stock(english))
    }

    /// The listed token of that name, or the one that `list_token` would add.
    pub fn token_called(&self, name: &str) -> Token {
        let listed = self.token_id(name).map(|id| self.token(id).clone());
        let ready = || self.ready_tokens().into_iter().find(|token| token.name == name);
        listed.or_else(ready).unwrap_or_else(|| Token::new(name, ""))
    }

    /// Adds it unless it is listed, and gives its place in the list.
    pub fn list_token(&mut self, name: &str) -> Result<usize, Refusal> {
        if let Some(id) = self.token_id(name) {
            return Ok(id.index());
        } else if self.tokens.len() >= MAX_TOKENS {
            return Err(message!("too-many-tokens", most = MAX_TOKENS).into());
        }
        self.tokens.push(self.token_called(name));
        Ok(self.tokens.len() - 1)
    }

    /// The card of a token's name, which is made if there is none, lays it on a cell.
    pub fn card_for_token(&self, token: &Token) -> OwnCard {
        let namesake = self.own_card_named(&token.name).filter(|card| named_in(&card.effects).contains(&token.name));
        let badge = || self.badges().into_iter().map(|(_, card)| card).find(|card| card.name == token.name);
        namesake.cloned().or_else(badge).unwrap_or_else(|| token.pickup())
    }

    /// Whether anything gives it, or the game begins with some.
    pub fn can_come_by(&self, name: &str) -> bool {
        let gives = |effect: &Effect| matches!(effect, Effect::For(_, Deed::Collect(token, ..)) if token == name);
        self.token_called(name).start > 0
            || self.rules.handicaps.iter().any(|handicap| handicap.tokens.contains_key(name))
            || self.effects_in_play().any(gives)
    }

    /// Changes all but its name. The cards that name it and look like it go on looking like it.
    pub fn change_token(&mut self, index: usize, mut new: Token) {
        let old = &self.tokens[index];
        let is_alike = |card: &&mut OwnCard| {
            (&card.emoji, &card.picture) == (&old.emoji, &old.picture) && named_in(&card.effects).contains(&old.name)
        };
        for card in self.own_cards.iter_mut().filter(is_alike) {
            (card.emoji, card.picture) = (new.emoji.clone(), new.picture.clone());
        }
        new.most = new.most.map(|most| most.max(new.start));
        if new.shared {
            self.drop_head_starts_in(&new.name);
        } else {
            new.take_off_the_board();
        }
        self.tokens[index] = new;
    }

    pub(super) fn drop_head_starts_in(&mut self, token: &str) {
        let mut handicaps = std::mem::take(&mut self.rules.handicaps);
        for handicap in &mut handicaps {
            handicap.tokens.remove(token);
        }
        self.rules.set_handicaps(handicaps);
    }

    /// Those of the gates and the endings.
    pub(super) fn rule_conditions_mut(&mut self) -> impl Iterator<Item = &mut Condition> {
        let ends = &mut self.rules.ends;
        self.branches.iter_mut().map(|branch| &mut branch.when).chain([&mut ends.won, &mut ends.lost])
    }

    /// A click on the scenery shows a shared token as a pile, and a drag as a figure on that trail. An ending that waits for
    /// the end of its old trail waits for the end of the new one.
    pub fn show_token(&mut self, index: usize, trail: &[Pos]) -> Result<(), Refusal> {
        let places = self.outing(&tidied(trail, |pos| self.cell_at(pos).is_some())).places;
        let token = self.tokens.get_mut(index).filter(|token| token.shared);
        let token = token.ok_or(message!("token-not-beside-track"))?;
        let (old_end, new_end) = (token.trail.places().len() as i32 - 1, places.len() as i32 - 1);
        (token.pile, token.trail) = match places[..] {
            [place] => (Some(place), Path::default()),
            _ => (None, Path::new(places)),
        };
        let (counted, ends) = (Counted::Token(token.name.clone()), &mut self.rules.ends);
        for test in ends.won.0.iter_mut().chain(&mut ends.lost.0) {
            if test.counted == counted && test.at_least == Some(old_end) && new_end > 0 {
                test.at_least = Some(new_end);
            }
        }
        Ok(())
    }
}
