//! What a race's money, tokens, ladders and snakes are called.

use super::Deck;
use crate::{
    games::race::{Coins, JumpKind, Money, Target, Theme, Token},
    language::{Arg, Language, Message, message, say},
};

/// What a race's words depend on: their language, which decks are spun, which tokens are shared, and its own names.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub language: Language,
    pub decks: &'a [Deck],
    pub tokens: &'a [Token],
    pub money: &'a Money,
    pub theme: Option<Theme>,
}

impl Default for Names<'_> {
    fn default() -> Self {
        Self { language: Language::english(), decks: &[], tokens: &[], money: Money::COINS, theme: None }
    }
}

impl<'a> Names<'a> {
    pub fn say(self, message: &Message) -> String {
        self.language.say(message)
    }

    /// "coin".
    pub fn coin(self) -> String {
        self.say(&self.coin_message())
    }

    /// "coins".
    pub fn coins(self) -> String {
        self.say(&self.coins_message())
    }

    /// "1 coin", "1,200 coins".
    pub fn sum(self, amount: Coins) -> String {
        self.say(&self.sum_message(amount))
    }

    /// The window may say it in another language than the design's. Money's own name is the same in all.
    pub fn coin_message(self) -> Message {
        self.money.own_name().map_or(message!("coin"), Message::verbatim)
    }

    pub fn coins_message(self) -> Message {
        match (given(&self.money.plural), self.money.own_name()) {
            (Some(plural), _) => Message::verbatim(plural),
            (None, Some(name)) => Message::verbatim(self.language.plural(name)),
            (None, None) => message!("coins"),
        }
    }

    pub fn sum_message(self, amount: Coins) -> Message {
        counted(amount.0, self.coin_message(), self.coins_message())
    }

    /// "3 Keys", or "3 × Key" for a token that has no plural.
    pub fn count_of(self, token: &str, count: impl Into<Arg>) -> Message {
        match self.plural_of(token) {
            Some(plural) => counted(count, token, plural),
            None => message!("tokens", token, count),
        }
    }

    /// A token's plural, or else its name.
    pub fn several(self, token: &str) -> String {
        self.plural_of(token).unwrap_or(token).into()
    }

    /// The catalogues' key for what the theme has in place of a ladder or a snake. Files and actions keep those names.
    pub fn jump(self, kind: JumpKind) -> &'static str {
        let keys = match self.theme {
            None => ["ladder", "snake"],
            Some(Theme::Space) => ["rocket", "comet"],
            Some(Theme::Pirates) => ["rope", "shark"],
            Some(Theme::Jungle) => ["vine", "snake"],
            Some(Theme::Castle) => ["staircase", "dragon"],
            Some(Theme::Sea) => ["turtle", "eel"],
            Some(Theme::Town) => ["bus", "slide"],
            Some(Theme::Winter) => ["lift", "sledge"],
            Some(Theme::Desert) => ["carpet", "cobra"],
            Some(Theme::Farm) => ["ladder", "worm"],
            Some(Theme::Sweets) => ["rainbow", "honey"],
            Some(Theme::Plain) => ["shortcut", "setback"],
        };
        keys[kind as usize]
    }

    pub fn jump_name(self, kind: JumpKind) -> String {
        say!(self, "jump-name", jump = self.jump(kind))
    }

    pub fn jump_plurals(self) -> [String; 2] {
        JumpKind::ALL.map(|kind| say!(self, "jump-plural", jump = self.jump(kind)))
    }

    pub fn jump_rule(self, kind: JumpKind) -> Message {
        message!("jump-rule", jump = self.jump(kind), way = way(kind))
    }

    pub fn jump_legend(self, kind: JumpKind) -> String {
        say!(self, "jump-legend", jump = self.jump(kind), way = way(kind))
    }

    /// A message's `$target` and `$jump`.
    pub(super) fn target(self, target: Target) -> [&'static str; 2] {
        match target {
            Target::Ladder => ["jump", self.jump(JumpKind::Ladder)],
            Target::Snake => ["jump", self.jump(JumpKind::Snake)],
            Target::Coins => ["money", ""],
            Target::Card => ["card", ""],
        }
    }

    pub(super) fn is_shared(self, name: &str) -> bool {
        self.tokens.iter().any(|token| token.name == name && token.shared)
    }

    fn plural_of(self, name: &str) -> Option<&'a str> {
        given(&self.tokens.iter().find(|token| token.name == name)?.plural)
    }
}

fn given(plural: &str) -> Option<&str> {
    Some(plural.trim()).filter(|plural| !plural.is_empty())
}

fn counted(count: impl Into<Arg>, one: impl Into<Arg>, many: impl Into<Arg>) -> Message {
    message!("sum", count, one, many)
}

fn way(kind: JumpKind) -> &'static str {
    if kind == JumpKind::Ladder { "up" } else { "down" }
}

impl Target {
    /// In a menu that follows "Skip to the next". Other languages have "to the next" in it, since that depends on the noun.
    pub fn menu_line(self, names: Names<'_>) -> Message {
        let [target, jump] = names.target(self);
        message!("row-target", target, jump, money = names.coin_message())
    }
}
