//! Whether a token matters: how the same games go when its count never changes.

use super::variants::{Baseline, consequences, does_nothing};
use crate::{
    engine::{
        Pos,
        insight::Topic,
        paired::Paired,
        report::{Figure, Finding, Harm, Section, Tone, Unit},
        stats::Estimate,
        words,
    },
    games::race::{
        Design, TokenId,
        analysis::Tally,
        cards::{Count, Deed, Effect, flattened},
    },
    language::{Arg, Message, message},
};
use std::collections::BTreeMap;

/// The doubts come first. All tokens get figures.
const MOST_SENTENCES: usize = 4;

#[derive(Hash)]
struct Changed(String);

pub struct TokenWeight {
    id: TokenId,
    /// There is none where no rule depends on it.
    without: Option<Paired>,
}

/// The steps stay, as changes of 0, since others may be for the same players.
fn with_count_fixed(design: &Design, name: &str) -> Design {
    let mut design = design.clone();
    design.each_effect_mut(|effect| match effect {
        Effect::For(_, Deed::Collect(token, count, _)) if token == name => *count = Count::Fixed(0),
        Effect::For(_, Deed::Steal(token, count)) if token == name => *count = 0,
        _ => {}
    });
    design
}

impl TokenWeight {
    pub fn weigh_all(design: &Design, baseline: &Baseline<'_>) -> Vec<Self> {
        let weigh = |id| {
            let name = &design.token(id).name;
            Self { id, without: design.reads_token(name).then(|| baseline.against(&with_count_fixed(design, name))) }
        };
        design.token_ids().map(weigh).collect()
    }

    /// The share of games whose winner or length it changes.
    fn share(&self) -> Estimate {
        self.without.as_ref().map_or(Estimate::exact(0.0), Paired::other_end)
    }

    pub fn fields(&self, design: &Design) -> serde_json::Value {
        serde_json::json!({ "name": design.token(self.id).name, "changes": self.share().value })
    }

    /// Where it is shown, and the cards on the board that change it.
    fn places(&self, design: &Design) -> Vec<Pos> {
        let token = design.token(self.id);
        let cards = design
            .own_cards
            .iter()
            .filter(|card| flattened(&card.effects).any(|it| it.changed_token() == Some(&token.name)));
        let cells = cards.flat_map(|card| design.own_card_cells(&card.name)).filter_map(|cell| design.pos(cell));
        cells.chain(token.pile).chain(token.trail.places().iter().copied()).collect()
    }

    fn name(&self, design: &Design) -> Message {
        message!("quoted", text = words::brief(&design.token(self.id).name))
    }

    fn verdict(&self, design: &Design, tally: &Tally) -> Option<Verdict> {
        match &self.without {
            _ if tally.token_changes(self.id).iter().all(|changed| changed.value == 0.0) => Some(Verdict::Unchanging),
            None => Some(Verdict::Unread),
            Some(without) if does_nothing(without) => Some(Verdict::Idle),
            // That a game turns on the tokens by which it is won is a rule, and no finding.
            Some(_) if design.ends_by_token(&design.token(self.id).name) => None,
            Some(without) => consequences(design.stakes(), without).map(Verdict::Matters),
        }
    }
}

/// The tokens that have the same one share a sentence.
enum Verdict {
    Unchanging,
    Unread,
    Idle,
    /// With what comes of its count never changing.
    Matters(Message),
}

impl Verdict {
    /// The doubts come first, and the rest in one order whatever the language.
    fn order(&self) -> (u8, String) {
        match self {
            Self::Unchanging => (0, String::new()),
            Self::Unread => (1, String::new()),
            Self::Idle => (2, String::new()),
            Self::Matters(changes) => (3, changes.to_string()),
        }
    }

    fn finding(self, names: Vec<Message>) -> Finding<Design> {
        let (count, names, concern) = (names.len(), Arg::and(names), Tone::Concern(Harm::Clutter));
        let (tone, text) = match self {
            Self::Unchanging => (concern, message!("finding-tokens-unchanging", names)),
            Self::Unread => (concern, message!("finding-tokens-unread", names, count)),
            Self::Idle => (concern, message!("finding-tokens-idle", names, count)),
            Self::Matters(changes) => (Tone::Good, message!("finding-tokens-matter", names, count, changes)),
        };
        Finding::new(tone, text)
    }
}

pub fn topic(design: &Design, weights: &[TokenWeight], tally: &Tally) -> Topic<Design> {
    let (mut topic, mut by_verdict) = (Topic::new(message!("figure-each-token")), BTreeMap::new());
    for (verdict, weight) in weights.iter().filter_map(|weight| Some((weight.verdict(design, tally)?, weight))) {
        by_verdict.entry(verdict.order()).or_insert((verdict, Vec::new())).1.push(weight);
    }
    for (verdict, alike) in by_verdict.into_values().take(MOST_SENTENCES) {
        let finding = verdict.finding(alike.iter().map(|weight| weight.name(design)).collect());
        topic.findings.push(finding.at(alike.iter().flat_map(|weight| weight.places(design))));
    }
    let figure = |weight: &TokenWeight| {
        let name = &design.token(weight.id).name;
        Figure::new(Changed(name.clone()), Message::verbatim(name), weight.share(), Unit::Share)
            .at(weight.places(design))
    };
    let note = Some(message!("figure-tokens-note"));
    let section = Section {
        figures: weights.iter().map(figure).collect(),
        note,
        ..Section::new(message!("figure-tokens-change"))
    };
    topic.sections.extend((!weights.is_empty()).then_some(section));
    topic
}
