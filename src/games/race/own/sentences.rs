//! Effects in words, told to the player who meets them. What holds for all of a kind is in `manual/small_print`.

use super::{Branch, Deck, Deed, Distance, Effect, Landmark, Sum, Until, Who};
use crate::{
    engine::words,
    games::race::{Cell, Coins},
};

/// `decks` tells which are drawn from, and which are spun.
pub fn in_words(effects: &[Effect], decks: &[Deck]) -> String {
    if effects.is_empty() {
        return "Nothing happens.".into();
    }
    effects
        .iter()
        .map(|effect| words::capitalise(&effect.clause(decks, Depth::Top)) + ".")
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

fn inner_clauses(effects: &[Effect], decks: &[Deck]) -> Vec<String> {
    effects.iter().map(|effect| effect.clause(decks, Depth::Within)).collect()
}

fn coins(amount: i32) -> Coins {
    Coins(amount.unsigned_abs().into())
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
    fn clause(&self, decks: &[Deck], depth: Depth) -> String {
        match self {
            Self::For(who, deed) => deed.clause(*who),
            Self::Repeat => "move by your throw again, the way you were going".into(),
            Self::Next(Landmark::Mark { name, count: 1 }) => format!("go on to the next {name}"),
            Self::Next(Landmark::Mark { name, count }) => {
                format!("go on to the {} {name} ahead", words::ordinal(*count))
            }
            Self::Next(Landmark::Jump(kind)) => format!("go on to the next {}", kind.name()),
            Self::Skip(target) => format!("skip to the next {}", target.name()),
            Self::Visit(city) => format!("buy {city}, or pay its holder the fee"),
            Self::TakeCity => "take any city that you do not own, for free".into(),
            Self::CollectFees(turns) => format!("collect every fee for {}", words::count(turns, "more roll")),
            Self::Again => "take another turn".into(),
            Self::Wait { until, turns } => format!("wait here {}", until.clause(*turns, "you")),
            Self::Draw(name) if decks.iter().any(|deck| deck.name == *name && deck.is_spinner()) => {
                format!("spin “{name}”")
            }
            Self::Draw(name) => format!("draw from “{name}”"),
            Self::Ask { topic, right, wrong } => {
                let about = topic.as_ref().map(|topic| format!(" on {topic}")).unwrap_or_default();
                let outcomes =
                    [("right", right), ("wrong", wrong)].into_iter().filter(|(_, effects)| !effects.is_empty());
                let outcomes = outcomes
                    .map(|(case, effects)| format!("if {case}, {}", words::list(inner_clauses(effects, decks))));
                depth.with_outcomes(&format!("answer a question{about}"), &Vec::from_iter(outcomes).join("; "))
            }
            Self::Choose(branches) => {
                let options = branches.iter().map(|branch| branch.labelled_clause(decks));
                depth.with_outcomes("choose", &Vec::from_iter(options).join("; or "))
            }
        }
    }
}

impl Deed {
    fn clause(self, who: Who) -> String {
        let way = |sign: i32| if sign < 0 { "back" } else { "forward" };
        let gains = |sign: i32| if sign < 0 { who.does("lose", "loses") } else { who.does("gain", "gains") };
        let moves = who.does("move", "moves");
        match self {
            Self::Move(Distance::Cells(by)) => {
                format!("{moves} {} {}", way(by), words::count(by.unsigned_abs(), "cell"))
            }
            Self::Move(Distance::Throws(times @ (1 | -1))) => format!("{moves} {} by your throw", way(times)),
            Self::Move(Distance::Throws(times)) => {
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
            Self::Swap => format!("swap places with {}", who.name()),
            Self::Miss(1) => format!("{} a turn", who.does("miss", "misses")),
            Self::Miss(turns) => format!("{} {turns} turns", who.does("miss", "misses")),
            Self::Coins(Sum::Amount(amount)) => format!("{} {}", gains(amount), coins(amount)),
            Self::Coins(Sum::Percent(percent)) => {
                let whose = who.whose();
                match percent {
                    -100 => format!("{} all {whose} coins", gains(percent)),
                    _ => format!("{} {}% of {whose} coins", gains(percent), percent.unsigned_abs()),
                }
            }
            Self::Take(amount) if amount < 0 => format!("pay {} to {}", coins(amount), who.each()),
            Self::Take(amount) => format!("take {} from {}", coins(amount), who.each()),
            Self::Prevent => format!("prevent the next roll of {}", who.each()),
            Self::LoseCity => format!("{} {} dearest city", who.does("lose", "loses"), who.whose()),
            Self::ReturnMortgaged => {
                format!("{} {} cheapest mortgaged city back for free", who.does("get", "gets"), who.whose())
            }
            Self::GiveCity => format!("give your dearest city to {}", who.name()),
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

impl Branch {
    /// What it costs and does: "pay 30 coins and move forward 5 cells".
    pub fn clause(&self, decks: &[Deck]) -> String {
        let cost = (self.cost > Coins::NONE).then(|| format!("pay {}", self.cost));
        let clauses: Vec<_> = cost.into_iter().chain(inner_clauses(&self.effects, decks)).collect();
        if clauses.is_empty() { "do nothing".into() } else { words::list(clauses) }
    }

    /// With its label, for a list of options.
    fn labelled_clause(&self, decks: &[Deck]) -> String {
        match self.label.trim() {
            "" => self.clause(decks),
            label => format!("“{label}” ({})", self.clause(decks)),
        }
    }

    /// Its label, or else what it does.
    pub fn title(&self, decks: &[Deck]) -> String {
        if self.label.trim().is_empty() { words::capitalise(&self.clause(decks)) } else { self.label.clone() }
    }
}
