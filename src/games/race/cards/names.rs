//! What a race's money, tokens, ladders and snakes are called.

use super::Deck;
use crate::{
    games::race::{Coins, JumpKind, Money, Target, Theme, Token},
    language::{Language, Message, message, say},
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

impl Names<'_> {
    pub fn say(self, message: &Message) -> String {
        self.language.say(message)
    }

    /// "coin".
    pub fn coin(self) -> String {
        self.money.own_name().map_or_else(|| say!(self, "coin"), String::from)
    }

    /// "coins".
    pub fn coins(self) -> String {
        match (self.money.plural.trim(), self.money.own_name()) {
            ("", None) => say!(self, "coins"),
            ("", Some(name)) => say!(self, "money-plural", name),
            (plural, _) => plural.into(),
        }
    }

    /// "1 coin", "1,200 coins".
    pub fn sum(self, amount: Coins) -> String {
        say!(self, "sum", count = amount.0, one = self.coin(), many = self.coins())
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
}

fn way(kind: JumpKind) -> &'static str {
    if kind == JumpKind::Ladder { "up" } else { "down" }
}
