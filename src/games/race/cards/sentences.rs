//! Effects in words, told to the player who meets them. What holds for all of a kind is in `manual/small_print`.

use super::{CardOption, Count, Deck, Deed, Effect, Landmark, Sum, Until, Who};
use crate::{
    engine::words,
    games::race::{Cell, Coins, Condition, Counted, JumpKind, JumpWords, Money, Target, Test, Theme, Token},
};

/// What the words for a name depend on: which decks are spun, which tokens are shared, and what things are called.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub decks: &'a [Deck],
    pub tokens: &'a [Token],
    pub money: &'a Money,
    pub theme: Option<Theme>,
}

impl Default for Names<'_> {
    fn default() -> Self {
        Self { decks: &[], tokens: &[], money: Money::COINS, theme: None }
    }
}

impl Names<'_> {
    /// As on a card's label: "rocket", "coin".
    pub(super) fn short_target(&self, target: Target) -> &str {
        match target {
            Target::Ladder => JumpWords::of(self.theme, JumpKind::Ladder).name,
            Target::Snake => JumpWords::of(self.theme, JumpKind::Snake).name,
            Target::Coins => self.money.one(),
            Target::Card => target.name(),
        }
    }

    /// "rocket", "coin set".
    pub fn target(self, target: Target) -> String {
        match target {
            Target::Coins => format!("{} set", self.money.one()),
            _ => self.short_target(target).into(),
        }
    }

    fn sum(self, amount: i32) -> String {
        self.money.sum(Coins(amount.unsigned_abs().into()))
    }

    fn is_shared(self, name: &str) -> bool {
        self.tokens.iter().any(|token| token.name == name && token.shared)
    }
}

/// "1 Key", "3 × Key". A designer's name has no plural that we know of.
pub fn so_many(count: u32, token: &str) -> String {
    if count == 1 { format!("1 {token}") } else { format!("{} × {token}", words::thousands(count)) }
}

pub fn in_words(effects: &[Effect], names: Names<'_>) -> String {
    if effects.is_empty() {
        return "Nothing happens.".into();
    }
    effects
        .iter()
        .map(|effect| words::capitalise(&effect.clause(names, Depth::Top)) + ".")
        .collect::<Vec<_>>()
        .join(" ")
}

/// A question or a choice within another brackets its outcomes, to show whose they are.
#[derive(Clone, Copy)]
enum Depth {
    Top,
    Within,
}

impl Depth {
    fn with_outcomes(self, opening: &str, outcomes: &str) -> String {
        match self {
            _ if outcomes.is_empty() => opening.into(),
            Self::Top => format!("{opening}: {outcomes}"),
            Self::Within => format!("{opening} ({outcomes})"),
        }
    }
}

fn inner_clauses(effects: &[Effect], names: Names<'_>) -> Vec<String> {
    effects.iter().map(|effect| effect.clause(names, Depth::Within)).collect()
}

impl Who {
    pub fn name(self) -> &'static str {
        match self {
            Self::Me => "you",
            Self::Others => "everyone else",
            Self::All => "everyone",
            Self::Chosen => "a player you pick",
            Self::Ahead => "the next player ahead",
            Self::Leader => "the leader",
            Self::Last => "the last player",
            Self::Richest => "the richest player",
            Self::Poorest => "the poorest player",
            Self::OnOdd => "everyone else on an odd cell",
            Self::OnEven => "everyone else on an even cell",
            Self::InLine => "everyone else in your row or column",
            Self::Same => "each of them",
        }
    }

    /// For a sum that is not shared out.
    fn each(self) -> &'static str {
        match self {
            Self::Others => "each other player",
            Self::All => "each player",
            Self::OnOdd => "each other player on an odd cell",
            Self::OnEven => "each other player on an even cell",
            Self::InLine => "each other player in your row or column",
            _ => self.name(),
        }
    }

    /// "move", or "the leader moves".
    fn does(self, order: &str, told: &str) -> String {
        if self == Self::Me { order.into() } else { format!("{} {told}", self.name()) }
    }

    fn whose(self) -> &'static str {
        if self == Self::Me { "your" } else { "their" }
    }
}

impl Effect {
    /// A sentence without its capital and its full stop.
    fn clause(&self, names: Names<'_>, depth: Depth) -> String {
        match self {
            Self::For(who, deed) => deed.clause(*who, names),
            Self::Repeat => "move by your throw again, the way you were going".into(),
            Self::Next(Landmark::Mark { name, count: 1 }) => format!("go on to the next {name}"),
            Self::Next(Landmark::Mark { name, count }) => {
                format!("go on to the {} {name} ahead", words::ordinal(*count))
            }
            Self::Next(Landmark::Jump(kind)) => format!("go on to the next {}", names.target((*kind).into())),
            Self::Skip(target) => format!("skip to the next {}", names.target(*target)),
            Self::Visit(city) => format!("buy {city}, or pay its holder the fee"),
            Self::TakeCity => "take any city that you do not own, for free".into(),
            Self::CollectFees(turns) => format!("collect every fee for {}", words::count(turns, "more roll")),
            Self::Finish => "you have reached the finish".into(),
            Self::If { when, then, otherwise } => {
                let steps =
                    |effects| Some(inner_clauses(effects, names)).filter(|steps| !steps.is_empty()).map(words::list);
                let then = steps(then).unwrap_or("nothing happens".into());
                let otherwise = steps(otherwise).map(|steps| format!("; otherwise {steps}")).unwrap_or_default();
                depth.with_outcomes(&format!("if {}", when.clause(names)), &(then + &otherwise))
            }
            Self::Again => "take another turn".into(),
            Self::Wait { until, turns } => format!("wait here {}", until.clause(*turns, "you")),
            Self::Draw(name) if names.decks.iter().any(|deck| deck.name == *name && deck.is_spinner()) => {
                format!("spin “{name}”")
            }
            Self::Draw(name) => format!("draw from “{name}”"),
            Self::Ask { topic, right, wrong } => {
                let about = topic.as_ref().map(|topic| format!(" on {topic}")).unwrap_or_default();
                let outcomes =
                    [("right", right), ("wrong", wrong)].into_iter().filter(|(_, effects)| !effects.is_empty());
                let outcomes = outcomes
                    .map(|(case, effects)| format!("if {case}, {}", words::list(inner_clauses(effects, names))));
                depth.with_outcomes(&format!("answer a question{about}"), &Vec::from_iter(outcomes).join("; "))
            }
            Self::Choose(branches) => {
                let options = branches.iter().map(|branch| branch.labelled_clause(names));
                depth.with_outcomes("choose", &Vec::from_iter(options).join("; or "))
            }
        }
    }
}

impl Deed {
    fn clause(&self, who: Who, names: Names<'_>) -> String {
        let way = |sign: i32| if sign < 0 { "back" } else { "forward" };
        let gains = |sign: i32| if sign < 0 { who.does("lose", "loses") } else { who.does("gain", "gains") };
        let moves = who.does("move", "moves");
        let clause = match *self {
            Self::Move(Count::Fixed(by), _) => {
                format!("{moves} {} {}", way(by), words::count(by.unsigned_abs(), "cell"))
            }
            Self::Move(Count::Throws(times @ (1 | -1)), _) => format!("{moves} {} by your throw", way(times)),
            Self::Move(Count::Throws(times), _) => {
                format!("{moves} {} by {} times your throw", way(times), times.unsigned_abs())
            }
            Self::GoTo { cell, direct } => {
                let place = if cell == Cell(0) { "the start".into() } else { format!("cell {cell}") };
                let goes = who.does("go", "goes");
                if direct {
                    format!("{goes} straight to {place}, where nothing happens")
                } else {
                    format!("{goes} to {place}")
                }
            }
            Self::Collect(ref token, count, _) => {
                let (Count::Fixed(amount) | Count::Throws(amount)) = count;
                let (number, tokens) = match (count, amount.unsigned_abs()) {
                    (Count::Fixed(_), size) => (size.to_string(), so_many(size, token)),
                    (Count::Throws(_), 1) => ("your throw".into(), format!("{token} to the number of your throw")),
                    (Count::Throws(_), size) => (
                        format!("{size} times your throw"),
                        format!("{token} to {size} times the number of your throw"),
                    ),
                };
                match (names.is_shared(token), amount < 0) {
                    (true, is_loss) => {
                        let once_for =
                            if who == Who::Me { String::new() } else { format!(", once for {}", who.each()) };
                        format!("“{token}” goes {} by {number}{once_for}", if is_loss { "down" } else { "up" })
                    }
                    (false, true) => format!("{} {tokens}", who.does("lose", "loses")),
                    (false, false) => format!("{} {tokens}", who.does("collect", "collects")),
                }
            }
            Self::Steal(ref token, count @ ..0) => {
                format!("give {} to {}", so_many(count.unsigned_abs(), token), who.each())
            }
            Self::Steal(ref token, count) => {
                format!("take {} from {}", so_many(count.unsigned_abs(), token), who.each())
            }
            Self::Out => format!("{} out of the game", who.does("you are", "is")),
            Self::Swap => format!("swap places with {}", who.name()),
            Self::Miss(1) => format!("{} a turn", who.does("miss", "misses")),
            Self::Miss(turns) => format!("{} {turns} turns", who.does("miss", "misses")),
            Self::Coins(Sum::Amount(amount), _) => format!("{} {}", gains(amount), names.sum(amount)),
            Self::Coins(Sum::Percent(percent), _) => {
                let (whose, coins) = (who.whose(), names.money.many());
                match percent {
                    -100 => format!("{} all {whose} {coins}", gains(percent)),
                    _ => format!("{} {}% of {whose} {coins}", gains(percent), percent.unsigned_abs()),
                }
            }
            Self::Take(amount) if amount < 0 => format!("pay {} to {}", names.sum(amount), who.each()),
            Self::Take(amount) => format!("take {} from {}", names.sum(amount), who.each()),
            Self::Prevent => format!("prevent the next roll of {}", who.each()),
            Self::LoseCity => format!("{} {} dearest city", who.does("lose", "loses"), who.whose()),
            Self::ReturnMortgaged => {
                format!("{} {} cheapest mortgaged city back for free", who.does("get", "gets"), who.whose())
            }
            Self::GiveCity => format!("give your dearest city to {}", who.name()),
        };
        match self {
            Self::Move(_, Some(per)) | Self::Coins(_, Some(per)) | Self::Collect(_, _, Some(per)) => match who {
                _ if names.is_shared(per) => format!("{clause} for each in the count of “{per}”"),
                Who::Me => format!("{clause} for each {per} that you have"),
                _ => format!("{clause} for each {per} that they have"),
            },
            _ => clause,
        }
    }
}

impl Condition {
    /// "you have at least 1 Key and your throw is 4 or more".
    pub fn clause(&self, names: Names<'_>) -> String {
        if self.is_empty() {
            "anything at all".into()
        } else {
            words::list(self.0.iter().map(|test| test.clause(names)))
        }
    }
}

impl Test {
    fn clause(&self, names: Names<'_>) -> String {
        let (have, is) = match (self.at_least, self.at_most) {
            (Some(least), Some(most)) if least == most => ("exactly".into(), format!("exactly {most}")),
            (Some(least), Some(most)) => (format!("from {least} to"), format!("from {least} to {most}")),
            (Some(least), None) => ("at least".into(), format!("{least} or more")),
            (None, most) => ("at most".into(), format!("{} or less", most.unwrap_or_default())),
        };
        let last = self.at_most.or(self.at_least).unwrap_or_default();
        let is_none = (self.at_least, self.at_most) == (None, Some(0));
        match &self.counted {
            Counted::Token(name) if names.is_shared(name) && is_none => format!("“{name}” is down to 0"),
            Counted::Token(name) if names.is_shared(name) => format!("“{name}” is {is}"),
            Counted::Token(name) if is_none => format!("you have no {name}"),
            Counted::Token(name) if last < 0 => format!("your count of “{name}” is {is}"),
            Counted::Token(name) => format!("you have {have} {}", so_many(last.unsigned_abs(), name)),
            Counted::Coins => format!("you have {have} {last} {}", names.money.noun(last == 1)),
            Counted::Laps => format!("you have completed {have} {}", words::count(last, "lap")),
            Counted::Throw => format!("your throw is {is}"),
        }
    }
}

impl Until {
    /// "until your throw comes to 6, or for 3 turns at most". `they` is the pronoun for whoever waits.
    pub fn clause(&self, turns: Option<u32>, they: &str) -> String {
        let release = match self {
            Self::Double => format!("until {they} throw a double"),
            Self::Throw(value) => {
                format!("until {} throw comes to {value}", if they == "you" { "your" } else { "their" })
            }
            Self::Card(names) => format!("until {they} draw “{}”", names.join("” or “")),
            Self::Relieved => return "until someone else stops on this cell".into(),
        };
        release + &turns.map(|turns| format!(", or for {} at most", words::count(turns, "turn"))).unwrap_or_default()
    }
}

impl CardOption {
    /// What it costs and does: "pay 30 coins and move forward 5 cells".
    pub fn clause(&self, names: Names<'_>) -> String {
        let cost = (self.cost > Coins::NONE).then(|| format!("pay {}", names.money.sum(self.cost)));
        let clauses: Vec<_> = cost.into_iter().chain(inner_clauses(&self.effects, names)).collect();
        let steps = if clauses.is_empty() { "do nothing".into() } else { words::list(clauses) };
        if self.when.is_empty() { steps } else { format!("{steps}, only if {}", self.when.clause(names)) }
    }

    /// With its label, for a list of options.
    fn labelled_clause(&self, names: Names<'_>) -> String {
        match self.label.trim() {
            "" => self.clause(names),
            label => format!("“{label}” ({})", self.clause(names)),
        }
    }

    /// Its label, or else what it does.
    pub fn title(&self, names: Names<'_>) -> String {
        if self.label.trim().is_empty() { words::capitalise(&self.clause(names)) } else { self.label.clone() }
    }
}
