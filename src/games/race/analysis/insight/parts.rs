//! Each object's weight: how the same games go without it.

use super::variants::{Baseline, NEXT_TO_NO_GAMES, does_nothing, finishing_in_words, shorter_by};
use crate::{
    engine::{
        Seat,
        comparison::{rounds_in_words, swing_in_words},
        insight::{Layer, Topic, Weight},
        paired::Paired,
        playtest::Outcomes,
        report::{Figure, Finding, Harm, Remedy, Section, Tone, Unit},
        stats::Estimate,
        words::{self, percent},
    },
    games::race::{
        Board, Cell, Design, Object, Stakes,
        cards::{Deed, Effect},
    },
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

    fn sentences(&self, board: &Board) -> Vec<String> {
        if self.does_nothing() {
            return vec![
                "It does next to nothing: without it, almost every game has the same length and winner.".into(),
            ];
        } else if self.blocks() != 0.0 {
            return vec![format!("Without it, {}.", finishing_in_words(&self.without))];
        } else if self.without.games == 0 {
            return vec!["Without it, the design has an error.".into()];
        }
        let has_set_length = self.without.lengths[0].mean().margin() == 0.0;
        let mut sentences = Vec::from_iter(match self.clearly_adds() {
            _ if !self.without.are_means_known() => {
                Some("Its effect on the length is hidden by games that never finish.".into())
            }
            0.0 => (!has_set_length).then(|| "It makes no clear difference to the length.".into()),
            adds => Some(format!("Without it, a game is {}.", shorter_by(adds, None))),
        });
        if board.design.stakes() == Stakes::Chance {
            sentences.push(match self.loses() {
                0.0 => "It makes no clear difference to the chance of winning.".into(),
                _ => format!("Without it, {}.", self.without.winning_in_words()),
            });
        } else if board.design.stakes() == Stakes::Rivalry {
            let swings: Vec<_> = self.swings(board).map(|(seat, swing)| swing_in_words(seat, swing)).collect();
            sentences.push(match swings.is_empty() {
                true => "It does not clearly favour any seat.".into(),
                false => format!("In 100 games without it, {}.", words::list(swings)),
            });
            sentences.push(format!("It changes who wins in {} of games.", percent(self.without.other_winner().value)));
        }
        sentences
    }

    fn finding(&self, design: &Design, tone: Tone, what: String) -> Finding<Design> {
        Finding::new(tone, format!("The {} {what}.", self.object.label())).at(design.pos(self.object.cell()))
    }
}

fn remove_all(objects: &[Object], design: &mut Design) {
    for object in objects {
        design.remove(object);
    }
}

fn removal(objects: Vec<Object>) -> Remedy<Design> {
    let label = match objects.len() {
        1 => "Remove it".into(),
        2 => "Remove both".into(),
        count => format!("Remove all {}", words::thousands(count as u64)),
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
            _ if part.does_nothing() => (Some("0".into()), 0.0),
            0.0 => (None, 0.0),
            loses if scale == Scale::Chance => {
                (Some(format!("{}{:.0}%", if loses > 0.0 { "−" } else { "+" }, (loses.abs() * 100.0).max(1.0))), loses)
            }
            adds if scale == Scale::Length => {
                (Some(format!("{}{}", if adds > 0.0 { "+" } else { "−" }, rounds_in_words(adds))), adds)
            }
            share => (Some(format!("{:.0}%", share * 100.0)), share),
        };
        let (at, sentences) = (board.design.pos(part.object.cell())?, part.sentences(board));
        Some(Weight { at, tag, strength: (weight / heaviest) as f32, sentences })
    };
    let legend = match scale {
        Scale::Length => "Red: rounds added. Blue: rounds saved.",
        Scale::Winner => "The share of games in which each object changes who wins.",
        Scale::Chance => "Red: games lost by it. Blue: games won by it.",
    };
    Some(Layer { legend, weights: parts.iter().filter_map(weight).collect() })
}

pub fn topic(board: &Board, parts: &[Part], baseline: &Baseline<'_>, outcomes: &Outcomes) -> Option<Topic<Design>> {
    let (design, mean, games) =
        (&board.design, outcomes.rounds.mean().value, parts.iter().map(|part| part.without.games).max()?);
    let mut topic = Topic::new("Every object, heaviest first");
    let most = |weight: &dyn Fn(&Part) -> f64, least: f64| {
        parts.iter().filter(|part| weight(part) > least).max_by(|a, b| weight(a).total_cmp(&weight(b)))
    };
    let length =
        |part: &Part| shorter_by(part.clearly_adds(), Some(part.clearly_adds().abs() * outcomes.minutes_per_round()));
    if let Some(part) = most(&Part::blocks, outcomes.rounds.unfinished().value / 3.0) {
        let what = format!("keeps games from finishing: without it, {}", finishing_in_words(&part.without));
        let finding = part.finding(design, Tone::Concern(Harm::Broken), what);
        topic.findings.push(finding.mended_by(removal(vec![part.object.clone()])));
    }
    let scale = scale(board, parts, outcomes);
    for (sign, what) in [(1.0, "does most harm"), (-1.0, "helps most")] {
        if let Some(part) = most(&|part| sign * part.loses(), 0.0).filter(|_| scale == Scale::Chance) {
            let what = format!("{what}: without it, {}", part.without.winning_in_words());
            topic.findings.push(part.finding(design, Tone::Fact, what));
        }
    }
    // Against the game, a longer game may only be one that is not lost so soon.
    let has_length = |part: &&Part| part.without.are_means_known() && scale != Scale::Chance;
    if let Some(part) = most(&Part::clearly_adds, NOTICEABLE * mean).filter(has_length) {
        let tone = if part.clearly_adds() > HEAVY * mean { Tone::Concern(Harm::Dull) } else { Tone::Fact };
        let what = format!("holds the game up most: without it, a game is {}", length(part));
        let remedy = (part.clearly_adds() > WORTH_MENDING * mean).then(|| removal(vec![part.object.clone()]));
        topic.findings.push(part.finding(design, tone, what).mended_by(remedy));
    }
    if let Some(part) = most(&|part| -part.clearly_adds(), NOTICEABLE * mean).filter(has_length) {
        let what = format!("speeds the game up most: without it, a game is {}", length(part));
        topic.findings.push(part.finding(design, Tone::Fact, what));
    }
    if let Some(part) = most(&|part| -part.blocks(), outcomes.rounds.unfinished().value / 3.0) {
        let what = format!("is needed: without it, {}", finishing_in_words(&part.without));
        topic.findings.push(part.finding(design, Tone::Fact, what));
    }
    if let Some(part) =
        most(&|part| part.without.other_winner().low, NEXT_TO_NO_GAMES).filter(|_| scale == Scale::Winner)
    {
        let what =
            format!("matters most: it changes who wins in {} of games", percent(part.without.other_winner().value));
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
        let what = format!("favours a seat: in 100 games without it, {}", swing_in_words(seat, swing));
        topic.findings.push(part.finding(design, Tone::Fact, what));
    }
    topic.findings.extend(idle_objects(design, parts, baseline));
    topic.sections.push(Section {
        note: Some(format!("From {} without each.", words::count(words::thousands(games), "game"))),
        ..figures(design, parts, scale)
    });
    Some(topic)
}

fn idle_objects(design: &Design, parts: &[Part], baseline: &Baseline<'_>) -> Option<Finding<Design>> {
    let idle = parts.iter().filter(|part| part.does_nothing() && !is_meant_to_do_nothing(design, &part.object));
    let idle: Vec<_> = idle.map(|part| part.object.clone()).collect();
    let subject = match idle.len() {
        0 => return None,
        1..=MOST_NAMED => words::list(idle.iter().map(|object| format!("the {}", object.label()))),
        _ => counted_by_kind(&idle),
    };
    let mut bare = design.clone();
    remove_all(&idle, &mut bare);
    // Each may be spare only because another does its job.
    let can_go = idle.len() == 1 || baseline.against(&bare).other_end().high < FEW_GAMES;
    let (subject, concern) = (words::capitalise(&subject), Tone::Concern(Harm::Clutter));
    let (tone, text) = match idle.len() {
        1 => (concern, format!("{subject} does next to nothing: almost every game ends the same without it.")),
        _ if can_go => {
            (concern, format!("{subject} do next to nothing: almost every game ends the same without them."))
        }
        _ => (
            Tone::Fact,
            format!("{subject} matter only together: almost every game ends the same without any one of them."),
        ),
    };
    let cells: Vec<_> = idle.iter().filter_map(|object| design.pos(object.cell())).collect();
    Some(Finding::new(tone, text).at(cells).mended_by(can_go.then(|| removal(idle))))
}

/// "2 coin sets, 9 city cards and 1 other card".
fn counted_by_kind(objects: &[Object]) -> String {
    let is_city = |object: &Object| matches!(object, Object::Card(at) if at.card.city().is_some());
    let card = if objects.iter().any(is_city) { "other card" } else { "card" };
    let mut counts = BTreeMap::<_, u64>::new();
    for object in objects {
        let noun = match object {
            Object::Card(_) if is_city(object) => "city card".into(),
            Object::Card(_) => card.into(),
            _ => object.noun(),
        };
        *counts.entry(noun).or_default() += 1;
    }
    words::list(counts.iter().map(|(noun, &count)| words::count(words::thousands(count), noun)))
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
        let (cell, label) = (part.object.cell(), words::capitalise(&part.object.label()));
        let figure = match scale {
            Scale::Length => Figure::new(Measure::Adds(cell), label, part.adds()?, Unit::Change),
            Scale::Chance => Figure::new(Measure::Wins(cell), label, part.without.winning().times(-1.0), Unit::Points),
            Scale::Winner => Figure::new(Measure::Decides(cell), label, part.without.other_winner(), Unit::Share),
        };
        Some(figure.at(design.pos(cell)))
    };
    let mut figures: Vec<_> = parts.iter().filter_map(figure).collect();
    let size = |figure: &Figure| figure.estimate.clear().map_or(0.0, f64::abs);
    figures.sort_by(|a, b| size(b).total_cmp(&size(a)));
    let title = match scale {
        Scale::Length => "Rounds that each object adds",
        Scale::Winner => "Games whose winner each object changes",
        Scale::Chance => "Wins in 100 that each object adds",
    };
    Section { figures, ..Section::new(title) }
}
