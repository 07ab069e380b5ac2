//! Each object's weight: how the same games go without it.

use super::variants::{Baseline, NEXT_TO_NO_GAMES, does_nothing, finishing_in_words, shorter_by};
use crate::{
    engine::{
        Seat,
        insight::{Layer, Topic, Weight},
        paired::Paired,
        phrases::{percent, percent_to, size_in_rounds, swing_in_words},
        playtest::Outcomes,
        report::{Figure, Finding, Harm, Remedy, Section, Tone, Unit},
        stats::Estimate,
    },
    games::race::{
        Board, Cell, Design, JumpKind, Object, Stakes,
        cards::{Deed, Effect},
    },
    language::{Arg, Message, message},
};
use std::collections::BTreeMap;

/// Those that do nothing are offered for removal if, all together, they change fewer games than this.
const FEW_GAMES: f64 = 0.1;
/// So many of them are named, and more are counted.
const MOST_NAMED: usize = 3;
/// A change in length, as a share of the mean: one that is worth a sentence, one worth a remedy, and a concern.
const NOTICEABLE: f64 = 0.01;
const WORTH_MENDING: f64 = 0.05;
const HEAVY: f64 = 0.2;

#[derive(Hash)]
enum Measure {
    Adds(Cell),
    Decides(Cell),
    Wins(Cell),
}

/// What objects are weighed by.
#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Length,
    Winner,
    Chance,
}

pub struct Part {
    object: Object,
    without: Paired,
}

impl Part {
    pub fn weigh(design: &Design, object: Object, baseline: &Baseline<'_>) -> Self {
        let mut variant = design.clone();
        variant.remove(&object);
        Self { object, without: baseline.against(&variant) }
    }

    pub fn fields(&self) -> serde_json::Value {
        let rounds = self.without.rounds();
        serde_json::json!({
            "cell": self.object.cell(),
            "rounds": rounds.map(|rounds| rounds.value),
            "margin": rounds.map(Estimate::margin),
        })
    }

    /// The rounds that it adds to a game.
    fn adds(&self) -> Option<Estimate> {
        self.without.rounds().map(|rounds| rounds.times(-1.0))
    }

    fn clearly_adds(&self) -> f64 {
        self.adds().and_then(Estimate::clear).unwrap_or(0.0)
    }

    fn does_nothing(&self) -> bool {
        does_nothing(&self.without)
    }

    /// The share of games that it clearly keeps from finishing, or below 0 that it lets finish.
    fn blocks(&self) -> f64 {
        self.without.finishing().clear().unwrap_or(0.0)
    }

    /// The share of games that are clearly lost by it, or below 0 that are won.
    fn loses(&self) -> f64 {
        self.without.winning().clear().unwrap_or(0.0)
    }

    /// The seats whose share clearly changes without it.
    fn swings(&self, board: &Board) -> impl Iterator<Item = (Seat, f64)> {
        let rivals = if board.design.stakes() == Stakes::Rivalry { board.seats() } else { 0 };
        Seat::all(rivals).filter_map(|seat| Some((seat, self.without.wins(seat).clear()?)))
    }

    fn sentences(&self, board: &Board) -> Vec<Message> {
        if self.does_nothing() {
            return vec![message!("weight-none")];
        } else if self.blocks() != 0.0 {
            return vec![message!("weight-without", effect = finishing_in_words(&self.without))];
        } else if self.without.games == 0 {
            return vec![message!("weight-error")];
        }
        let has_set_length = self.without.lengths[0].mean().margin() == 0.0;
        let mut sentences = Vec::from_iter(match self.clearly_adds() {
            _ if !self.without.are_means_known() => Some(message!("weight-hidden")),
            0.0 => (!has_set_length).then_some(message!("weight-same-length")),
            adds => Some(message!("weight-without", effect = shorter_by(adds, None))),
        });
        if board.design.stakes() == Stakes::Chance {
            sentences.push(match self.loses() {
                0.0 => message!("weight-same-chance"),
                _ => message!("weight-without", effect = self.without.winning_in_words()),
            });
        } else if board.design.stakes() == Stakes::Rivalry {
            let swings: Vec<_> = self.swings(board).map(|(seat, swing)| swing_in_words(seat, swing)).collect();
            sentences.push(match swings.is_empty() {
                true => message!("weight-no-seat"),
                false => message!("weight-swings", swings = Arg::and(swings)),
            });
            sentences.push(message!("weight-winner", share = percent(self.without.other_winner().value)));
        }
        sentences
    }

    /// `says` is given the object's name.
    fn finding(&self, design: &Design, tone: Tone, says: impl FnOnce(Message) -> Message) -> Finding<Design> {
        Finding::new(tone, says(design.the_object(&self.object))).at(design.pos(self.object.cell()))
    }
}

fn remove_all(objects: &[Object], design: &mut Design) {
    for object in objects {
        design.remove(object);
    }
}

fn removal(objects: Vec<Object>) -> Remedy<Design> {
    let label = match objects.len() {
        1 => message!("remedy-remove-it"),
        2 => message!("remedy-remove-both"),
        count => message!("remedy-remove-all", count),
    };
    Remedy::edit(label, move |design| remove_all(&objects, design))
}

/// Where a game has a set length, what an object can change is who wins.
fn scale(board: &Board, parts: &[Part], outcomes: &Outcomes) -> Scale {
    let noticeable = NOTICEABLE * outcomes.rounds.mean().value;
    match board.design.stakes() {
        Stakes::Chance if parts.iter().any(|part| part.loses() != 0.0) => Scale::Chance,
        Stakes::Rivalry if parts.iter().all(|part| part.clearly_adds().abs() <= noticeable) => Scale::Winner,
        _ => Scale::Length,
    }
}

pub fn layer(board: &Board, parts: &[Part], outcomes: &Outcomes) -> Option<Layer> {
    let scale = scale(board, parts, outcomes);
    let weight_of = |part: &Part| match scale {
        Scale::Length => part.clearly_adds(),
        Scale::Winner => part.without.other_winner().value,
        Scale::Chance => part.loses(),
    };
    let heaviest = parts.iter().map(|part| weight_of(part).abs()).reduce(f64::max)?.max(f64::MIN_POSITIVE);
    let weight = |part: &Part| {
        let (tag, weight) = match weight_of(part) {
            _ if part.does_nothing() => (Some(Message::verbatim("0")), 0.0),
            0.0 => (None, 0.0),
            loses if scale == Scale::Chance => (
                Some(message!(
                    "figure-signed",
                    sign = if loses > 0.0 { "−" } else { "+" },
                    size = percent_to(0, loses.abs().max(0.01))
                )),
                loses,
            ),
            adds if scale == Scale::Length => (
                Some(message!("figure-signed", sign = if adds > 0.0 { "+" } else { "−" }, size = size_in_rounds(adds))),
                adds,
            ),
            share => (Some(percent_to(0, share)), share),
        };
        let (at, sentences) = (board.design.pos(part.object.cell())?, part.sentences(board));
        Some(Weight { at, tag, strength: (weight / heaviest) as f32, sentences })
    };
    let legend = match scale {
        Scale::Length => message!("weight-legend-length"),
        Scale::Winner => message!("weight-legend-winner"),
        Scale::Chance => message!("weight-legend-chance"),
    };
    Some(Layer { legend, weights: parts.iter().filter_map(weight).collect() })
}

pub fn topic(board: &Board, parts: &[Part], baseline: &Baseline<'_>, outcomes: &Outcomes) -> Option<Topic<Design>> {
    let (design, mean, games) =
        (&board.design, outcomes.rounds.mean().value, parts.iter().map(|part| part.without.games).max()?);
    let mut topic = Topic::new(message!("figure-every-object"));
    let most = |weight: &dyn Fn(&Part) -> f64, least: f64| {
        parts.iter().filter(|part| weight(part) > least).max_by(|a, b| weight(a).total_cmp(&weight(b)))
    };
    let length =
        |part: &Part| shorter_by(part.clearly_adds(), Some(part.clearly_adds().abs() * outcomes.minutes_per_round()));
    if let Some(part) = most(&Part::blocks, outcomes.rounds.unfinished().value / 3.0) {
        let what =
            |object: Message| message!("finding-object-blocks", object, effect = finishing_in_words(&part.without));
        let finding = part.finding(design, Tone::Concern(Harm::Broken), what);
        topic.findings.push(finding.mended_by(removal(vec![part.object.clone()])));
    }
    let scale = scale(board, parts, outcomes);
    for sign in [1.0, -1.0] {
        if let Some(part) = most(&|part| sign * part.loses(), 0.0).filter(|_| scale == Scale::Chance) {
            let what = |object: Message| {
                message!("finding-object-sways", object, harms = sign > 0.0, effect = part.without.winning_in_words())
            };
            topic.findings.push(part.finding(design, Tone::Fact, what));
        }
    }
    // Against the game, a longer game may only be one that is not lost so soon.
    let has_length = |part: &&Part| part.without.are_means_known() && scale != Scale::Chance;
    if let Some(part) = most(&Part::clearly_adds, NOTICEABLE * mean).filter(has_length) {
        let tone = if part.clearly_adds() > HEAVY * mean { Tone::Concern(Harm::Dull) } else { Tone::Fact };
        let what = |object: Message| message!("finding-object-slows", object, effect = length(part));
        let remedy = (part.clearly_adds() > WORTH_MENDING * mean).then(|| removal(vec![part.object.clone()]));
        topic.findings.push(part.finding(design, tone, what).mended_by(remedy));
    }
    if let Some(part) = most(&|part| -part.clearly_adds(), NOTICEABLE * mean).filter(has_length) {
        let what = |object: Message| message!("finding-object-speeds", object, effect = length(part));
        topic.findings.push(part.finding(design, Tone::Fact, what));
    }
    if let Some(part) = most(&|part| -part.blocks(), outcomes.rounds.unfinished().value / 3.0) {
        let what =
            |object: Message| message!("finding-object-needed", object, effect = finishing_in_words(&part.without));
        topic.findings.push(part.finding(design, Tone::Fact, what));
    }
    if let Some(part) =
        most(&|part| part.without.other_winner().low, NEXT_TO_NO_GAMES).filter(|_| scale == Scale::Winner)
    {
        let what = |object: Message| {
            message!("finding-object-decides", object, share = percent(part.without.other_winner().value))
        };
        topic.findings.push(part.finding(design, Tone::Fact, what));
    }
    // Where seats have ways of their own, what lies on one is likely to have its twin on another.
    let loser = |part: &Part| {
        part.swings(board)
            .filter(|_| part.without.all_finished() && !board.track.differs_by_seat())
            .min_by(|a, b| a.1.total_cmp(&b.1))
    };
    if let Some(part) = most(&|part| loser(part).map_or(0.0, |(_, swing)| -swing), 0.01)
        && let Some((seat, swing)) = loser(part)
    {
        let what = |object: Message| message!("finding-object-favours", object, swing = swing_in_words(seat, swing));
        topic.findings.push(part.finding(design, Tone::Fact, what));
    }
    topic.findings.extend(idle_objects(design, parts, baseline));
    topic.sections.push(Section {
        note: Some(message!("figure-games-without-each", count = games)),
        ..figures(design, parts, scale)
    });
    Some(topic)
}

fn idle_objects(design: &Design, parts: &[Part], baseline: &Baseline<'_>) -> Option<Finding<Design>> {
    let idle = parts.iter().filter(|part| part.does_nothing() && !is_meant_to_do_nothing(design, &part.object));
    let idle: Vec<_> = idle.map(|part| part.object.clone()).collect();
    let listed = |(index, object): (_, &Object)| {
        message!("finding-listed-object", object = object.name(design.names()), is_first = index == 0)
    };
    let objects = match idle.len() {
        0 => return None,
        1..=MOST_NAMED => Arg::and(idle.iter().enumerate().map(listed)),
        _ => counted_by_kind(design, &idle),
    };
    let mut bare = design.clone();
    remove_all(&idle, &mut bare);
    // Each may be spare only because another does its job.
    let can_go = idle.len() == 1 || baseline.against(&bare).other_end().high < FEW_GAMES;
    let concern = Tone::Concern(Harm::Clutter);
    let (tone, text) = match &idle[..] {
        [one] => (concern, message!("finding-object-idle", object = design.the_object(one))),
        _ if can_go => (concern, message!("finding-objects-idle", objects)),
        _ => (Tone::Fact, message!("finding-objects-matter-together", objects)),
    };
    let cells: Vec<_> = idle.iter().filter_map(|object| design.pos(object.cell())).collect();
    Some(Finding::new(tone, text).at(cells).mended_by(can_go.then(|| removal(idle))))
}

/// In the order in which they are listed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Card,
    CityCard,
    CoinSet,
    Ladder,
    OtherCard,
    Snake,
}

/// "9 city cards, 2 coin sets and 1 other card".
fn counted_by_kind(design: &Design, objects: &[Object]) -> Arg {
    let is_city = |object: &Object| matches!(object, Object::Card(at) if at.card.city().is_some());
    let (names, has_cities, mut counts) = (design.names(), objects.iter().any(is_city), BTreeMap::<_, u64>::new());
    for object in objects {
        let kind = match object {
            Object::Card(_) if is_city(object) => Kind::CityCard,
            Object::Card(_) if has_cities => Kind::OtherCard,
            Object::Card(_) => Kind::Card,
            Object::Coins(_) => Kind::CoinSet,
            Object::Jump(JumpKind::Ladder, _) => Kind::Ladder,
            Object::Jump(JumpKind::Snake, _) => Kind::Snake,
        };
        *counts.entry(kind).or_default() += 1;
    }
    Arg::and(counts.into_iter().map(|(kind, count)| match kind {
        Kind::Card => message!("finding-count-cards", count),
        Kind::CityCard => message!("finding-count-city-cards", count),
        Kind::OtherCard => message!("finding-count-other-cards", count),
        Kind::CoinSet => {
            message!("finding-count-coin-sets", count, money = names.coins_message(), named = design.names_its_money())
        }
        Kind::Ladder => message!("finding-count-jumps", count, jump = names.jump(JumpKind::Ladder)),
        Kind::Snake => message!("finding-count-jumps", count, jump = names.jump(JumpKind::Snake)),
    }))
}

/// A card with no steps is there for its words. One that only leads to its own cell shows where its copies in a deck lead.
fn is_meant_to_do_nothing(design: &Design, object: &Object) -> bool {
    let Object::Card(at) = object else { return false };
    let card = at.card.own().and_then(|name| design.own_card_named(name));
    card.is_some_and(|card| match card.effects[..] {
        [Effect::For(_, Deed::GoTo { cell, .. })] => cell == at.cell,
        _ => card.effects.is_empty(),
    })
}

/// The heaviest first.
fn figures(design: &Design, parts: &[Part], scale: Scale) -> Section {
    let figure = |part: &Part| {
        let (cell, label) = (part.object.cell(), part.object.name(design.names()));
        let figure = match scale {
            Scale::Length => Figure::of_part(Measure::Adds(cell), label, part.adds()?, Unit::Change),
            Scale::Chance => {
                Figure::of_part(Measure::Wins(cell), label, part.without.winning().times(-1.0), Unit::Points)
            }
            Scale::Winner => Figure::of_part(Measure::Decides(cell), label, part.without.other_winner(), Unit::Share),
        };
        Some(figure.at(design.pos(cell)))
    };
    let mut figures: Vec<_> = parts.iter().filter_map(figure).collect();
    let size = |figure: &Figure| figure.estimate.clear().map_or(0.0, f64::abs);
    figures.sort_by(|a, b| size(b).total_cmp(&size(a)));
    let title = match scale {
        Scale::Length => message!("figure-rounds-added"),
        Scale::Winner => message!("figure-winners-changed"),
        Scale::Chance => message!("figure-wins-added"),
    };
    Section { figures, ..Section::new(title) }
}
