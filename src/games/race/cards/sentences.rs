//! Effects in words, told to the player who meets them. What holds for all of a kind is in `manual/small_print`.

use super::{CardOption, Count, Deed, Effect, Landmark, Names, Sum, Until, Who};
use crate::{
    engine::words,
    games::race::{Coins, Condition, Counted, Test},
    language::{Arg, Message, message, say},
};

pub fn in_words(effects: &[Effect], names: Names<'_>) -> String {
    if effects.is_empty() {
        return words::sentence(say!(names, "step-nothing"));
    }
    Vec::from_iter(effects.iter().map(|effect| words::sentence(effect.clause(names, Depth::Top)))).join(" ")
}

/// A question or a choice within another brackets its outcomes, to show whose they are.
#[derive(Clone, Copy)]
enum Depth {
    Top,
    Within,
}

impl Depth {
    fn with_outcomes(self, names: Names<'_>, opening: Message, outcomes: Option<String>) -> String {
        match (self, outcomes) {
            (_, None) => names.say(&opening),
            (Self::Top, Some(text)) => say!(names, "labelled", name = opening, text),
            (Self::Within, Some(text)) => format!("{} ({text})", names.say(&opening)),
        }
    }
}

fn steps(effects: &[Effect], names: Names<'_>) -> Option<Arg> {
    (!effects.is_empty()).then(|| Arg::and(effects.iter().map(|effect| effect.clause(names, Depth::Within))))
}

impl Who {
    /// The catalogues' `$who`.
    fn key(self) -> &'static str {
        match self {
            Self::Me => "me",
            Self::Others => "others",
            Self::All => "all",
            Self::Chosen => "chosen",
            Self::Ahead => "ahead",
            Self::Leader => "leader",
            Self::Last => "last",
            Self::Richest => "richest",
            Self::Poorest => "poorest",
            Self::OnOdd => "odd",
            Self::OnEven => "even",
            Self::InLine => "line",
            Self::Same => "same",
        }
    }
}

impl From<Who> for Arg {
    fn from(who: Who) -> Self {
        who.key().into()
    }
}

impl Effect {
    /// A sentence without its capital and its full stop.
    fn clause(&self, names: Names<'_>, depth: Depth) -> String {
        names.say(&match self {
            Self::For(who, deed) => deed.clause(*who, names),
            Self::Repeat => message!("step-repeat"),
            Self::Next(Landmark::Mark { name, count }) => message!("step-next-mark", mark = name, place = *count),
            Self::Next(Landmark::Jump(kind)) => message!("step-next-jump", jump = names.jump(*kind)),
            Self::Skip(target) => {
                let [target, jump] = names.target(*target);
                message!("step-skip", target, jump, money = names.coin())
            }
            Self::Visit(city) => message!("step-visit", city),
            Self::TakeCity => message!("step-take-city"),
            Self::CollectFees(turns) => message!("step-collect-fees", count = *turns),
            Self::Finish => message!("step-finish"),
            Self::Again => message!("step-again"),
            Self::Wait { until, turns } => message!("step-wait", until = until.clause(*turns, Told::ToThem)),
            Self::Draw(deck) if names.decks.iter().any(|it| it.name == *deck && it.is_spinner()) => {
                message!("step-spin", deck)
            }
            Self::Draw(deck) => message!("step-draw", deck),
            Self::If { when, then, otherwise } => {
                let then = steps(then, names).unwrap_or(message!("step-nothing").into());
                let outcomes = match steps(otherwise, names) {
                    Some(otherwise) => say!(names, "step-otherwise", then, otherwise),
                    None => names.language.write(&then),
                };
                return depth.with_outcomes(names, message!("step-if", condition = when.clause(names)), Some(outcomes));
            }
            Self::Ask { topic, right, wrong } => {
                let opening = topic.as_ref().map_or(message!("step-ask"), |topic| message!("step-ask-on", topic));
                let right = steps(right, names).map(|steps| say!(names, "step-if-right", steps));
                let wrong = steps(wrong, names).map(|steps| say!(names, "step-if-wrong", steps));
                let both =
                    right.into_iter().chain(wrong).reduce(|first, second| say!(names, "semicolon", first, second));
                return depth.with_outcomes(names, opening, both);
            }
            Self::Choose(options) => {
                let options = options.iter().map(|option| option.labelled_clause(names));
                let options = options.reduce(|first, second| say!(names, "step-or", first, second));
                return depth.with_outcomes(names, message!("step-choose"), options);
            }
        })
    }
}

fn way(sign: i32) -> &'static str {
    if sign < 0 { "back" } else { "forward" }
}

impl Deed {
    fn clause(&self, who: Who, names: Names<'_>) -> Message {
        let sum = |amount: i32| names.sum(Coins(amount.unsigned_abs().into()));
        let step = match *self {
            Self::Move(Count::Fixed(by), _) => message!("step-move", who, way = way(by), count = by.unsigned_abs()),
            Self::Move(Count::Throws(by), _) => {
                message!("step-move-throws", who, way = way(by), count = by.unsigned_abs())
            }
            Self::GoTo { cell, direct: false } => message!("step-go", who, cell = cell.0, to = cell),
            Self::GoTo { cell, direct: true } => message!("step-go-straight", who, cell = cell.0, to = cell),
            Self::Collect(ref token, count, _) => collecting(who, token, count, names),
            Self::Steal(ref token, count @ ..0) => {
                message!("step-give-tokens", who, tokens = names.count_of(token, count.unsigned_abs()))
            }
            Self::Steal(ref token, count) => message!("step-take-tokens", who, tokens = names.count_of(token, count)),
            Self::Out => message!("step-out", who),
            Self::Swap => message!("step-swap", who),
            Self::Miss(count) => message!("step-miss", who, count),
            Self::Coins(Sum::Amount(amount @ ..0), _) => message!("step-lose", who, sum = sum(amount)),
            Self::Coins(Sum::Amount(amount), _) => message!("step-gain", who, sum = sum(amount)),
            Self::Coins(Sum::Percent(-100), _) => message!("step-lose-all", who, money = names.coins()),
            Self::Coins(Sum::Percent(share @ ..0), _) => {
                message!("step-lose-share", who, percent = share.unsigned_abs(), money = names.coins())
            }
            Self::Coins(Sum::Percent(percent), _) => message!("step-gain-share", who, percent, money = names.coins()),
            Self::Take(amount @ ..0) => message!("step-pay-player", who, sum = sum(amount)),
            Self::Take(amount) => message!("step-take", who, sum = sum(amount)),
            Self::Prevent => message!("step-prevent", who),
            Self::LoseCity => message!("step-lose-city", who),
            Self::ReturnMortgaged => message!("step-return-mortgaged", who),
            Self::GiveCity => message!("step-give-city", who),
        };
        match self {
            Self::Move(_, Some(token)) | Self::Coins(_, Some(token)) | Self::Collect(_, _, Some(token)) => {
                match names.is_shared(token) {
                    true => message!("step-per-shared", step, token),
                    false => message!("step-per-token", step, token, who),
                }
            }
            _ => step,
        }
    }
}

fn collecting(who: Who, token: &str, count: Count, names: Names<'_>) -> Message {
    let (by, amount) = match count {
        Count::Fixed(amount) => ("fixed", amount),
        Count::Throws(amount) => ("throws", amount),
    };
    let count = amount.unsigned_abs();
    let tokens = names.count_of(token, count);
    match (names.is_shared(token), amount) {
        (true, _) => {
            let step = message!("step-shared", token, way = way(amount), by, count);
            if who == Who::Me { step } else { message!("step-once-for", step, who) }
        }
        (false, ..0) => message!("step-lose-tokens", who, token = names.several(token), tokens, by, count),
        (false, _) => message!("step-collect", who, token = names.several(token), tokens, by, count),
    }
}

impl Condition {
    /// "you have at least 1 Key and your throw is 4 or more".
    pub fn clause(&self, names: Names<'_>) -> String {
        match self.is_empty() {
            true => say!(names, "condition-none"),
            false => names.language.write(&Arg::and(self.0.iter().map(|test| test.clause(names)))),
        }
    }
}

impl Test {
    fn clause(&self, names: Names<'_>) -> Message {
        let bound = match (self.at_least, self.at_most) {
            (Some(least), Some(most)) if least == most => "exactly",
            (Some(_), Some(_)) => "between",
            (Some(_), None) => "least",
            (None, _) => "most",
        };
        let (least, count) = (self.at_least.unwrap_or_default(), self.at_most.or(self.at_least).unwrap_or_default());
        let is_none = (self.at_least, self.at_most) == (None, Some(0));
        match &self.counted {
            Counted::Token(token) if names.is_shared(token) && is_none => message!("condition-shared-empty", token),
            Counted::Token(token) if names.is_shared(token) => message!("condition-shared", token, bound, least, count),
            Counted::Token(token) if is_none => message!("condition-no-token", token),
            Counted::Token(token) if count < 0 => message!("condition-count", token, bound, least, count),
            Counted::Token(token) => {
                message!("condition-tokens", tokens = names.count_of(token, count), bound, least, count)
            }
            Counted::Coins => {
                message!("condition-money", bound, least, count, one = names.coin(), many = names.coins())
            }
            Counted::Laps => message!("condition-laps", bound, least, count),
            Counted::Throw => message!("condition-throw", bound, least, count),
        }
    }
}

/// Whether something is said to a player, or of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Told {
    ToThem,
    OfThem,
}

impl Until {
    /// "until your throw comes to 6, or for 3 turns at most".
    pub fn clause(&self, turns: Option<u32>, told: Told) -> Message {
        let told = told == Told::ToThem;
        let until = match self {
            Self::Double => message!("until-double", told),
            Self::Throw(value) => message!("until-throw", told, value = *value),
            Self::Card(cards) => {
                message!("until-card", told, cards = Arg::or(cards.iter().map(|text| message!("quoted", text))))
            }
            Self::Relieved => return message!("until-relieved"),
        };
        match turns {
            Some(count) => message!("until-at-most", until, count),
            None => until,
        }
    }
}

impl CardOption {
    /// What it costs and does: "pay 30 coins and move forward 5 cells".
    pub fn clause(&self, names: Names<'_>) -> String {
        let cost = (self.cost > Coins::NONE).then(|| say!(names, "step-pay", sum = names.sum(self.cost)));
        let clauses =
            Vec::from_iter(cost.into_iter().chain(self.effects.iter().map(|it| it.clause(names, Depth::Within))));
        let steps = if clauses.is_empty() { message!("step-do-nothing").into() } else { Arg::and(clauses) };
        match self.when.is_empty() {
            true => names.language.write(&steps),
            false => say!(names, "step-only-if", steps, condition = self.when.clause(names)),
        }
    }

    /// With its label, for a list of options.
    fn labelled_clause(&self, names: Names<'_>) -> String {
        match self.label.trim() {
            "" => self.clause(names),
            text => format!("{} ({})", say!(names, "quoted", text), self.clause(names)),
        }
    }

    /// Its label, or else what it does.
    pub fn title(&self, names: Names<'_>) -> String {
        if self.label.trim().is_empty() { words::capitalise(&self.clause(names)) } else { self.label.clone() }
    }
}
