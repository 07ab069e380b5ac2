//! What a playtest found, in a form that the panel and the command line both show.

use super::{phrases::digits, stats::Estimate};
use crate::{
    engine::{Grid, Pos},
    language::{Language, Message, message},
};
use std::{
    any::TypeId,
    cmp::Reverse,
    hash::{BuildHasher, Hash},
    sync::Arc,
};

/// About a design of the type `D`.
#[derive(Clone, Debug, Default)]
pub struct Report<D> {
    pub findings: Vec<Finding<D>>,
    pub sections: Vec<Section>,
    pub heat: Option<Heat>,
}

/// The findings that a report leads with, apart from its summary.
const MOST_LEADING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// How long a game takes, which is always shown.
    Summary,
    /// How often a game against the game itself is won, which is too.
    Chance,
    Concern(Harm),
    Fact,
    Good,
}

/// What a concern does to a game, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harm {
    /// A part adds little.
    Clutter,
    /// Players are bored.
    Dull,
    /// The wrong thing decides who wins.
    Unfair,
    /// A part cannot do what it is there for.
    Broken,
    /// Games do not end.
    Endless,
}

/// Findings in the order in which they are read. Each is a `T`, which may say more of it.
pub struct Digest<T> {
    pub summary: Vec<T>,
    /// The concerns that most deserve a change.
    pub leading: Vec<T>,
    /// The other concerns, and then all else.
    pub rest: Vec<T>,
}

impl<T> Digest<T> {
    pub fn new<D>(all: impl IntoIterator<Item = T>, finding: impl Fn(&T) -> &Finding<D>) -> Self {
        let (summary, mut rest): (_, Vec<_>) =
            all.into_iter().partition(|one| matches!(finding(one).tone, Tone::Summary | Tone::Chance));
        // Of equal harms, one that a click can mend comes first.
        rest.sort_by_key(|one| Reverse(finding(one).harm().map(|harm| (harm, finding(one).remedy.is_some()))));
        let concerns = rest.iter().take(MOST_LEADING).filter(|one| finding(one).harm().is_some()).count();
        Self { summary, leading: rest.drain(..concerns).collect(), rest }
    }
}

/// One conclusion in plain words, and the cells that it is about.
#[derive(Clone, Debug)]
pub struct Finding<D> {
    pub tone: Tone,
    pub message: Message,
    pub cells: Vec<Pos>,
    pub page: Option<usize>,
    pub remedy: Option<Remedy<D>>,
}

/// What can be done about a finding.
#[derive(Clone)]
pub enum Remedy<D> {
    /// With the words on its button.
    Edit(Message, Arc<dyn Fn(&mut D) + Send + Sync>),
    /// These take a search, which the window starts.
    MakeFair,
    CutLongest,
    TuneChance,
}

impl<D> std::fmt::Debug for Remedy<D> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Edit(label, _) => label.id,
            Self::MakeFair => "MakeFair",
            Self::CutLongest => "CutLongest",
            Self::TuneChance => "TuneChance",
        })
    }
}

impl<D> Remedy<D> {
    pub fn edit(label: Message, change: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        Self::Edit(label, Arc::new(change))
    }
}

#[derive(Clone, Debug)]
pub struct Section {
    pub title: Message,
    /// What a sentence calls it, if not by its title.
    pub mention: Option<Message>,
    pub figures: Vec<Figure>,
    pub chart: Option<Chart>,
    pub note: Option<Message>,
}

/// Tells which figures of two reports measure the same thing, however they are worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FigureId(TypeId, u64);

#[derive(Clone, Debug)]
pub struct Figure {
    pub id: FigureId,
    pub label: Message,
    /// Whether the label is a name such as "ladder on 5", which is written for the middle of a sentence.
    is_noun: bool,
    pub estimate: Estimate,
    pub unit: Unit,
    pub cells: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Number,
    Whole,
    Share,
    /// A difference between two numbers, or between two shares. Neither is shown unless it is more than noise.
    Change,
    Points,
}

#[derive(Clone, Debug)]
pub struct Chart {
    /// What is shown, and by what.
    pub caption: Message,
    pub y: Message,
    /// Bars, or else a line.
    pub bars: bool,
    pub points: Vec<(f64, Estimate)>,
}

/// How often each cell is used in a game.
#[derive(Clone, Debug)]
pub struct Heat {
    pub title: Message,
    /// The unit that follows a cell's figure.
    pub what: Message,
    pub cells: Grid<Estimate>,
}

impl Heat {
    /// "0.31 ± 0.02 landings a game".
    pub fn reading(&self, cell: Pos) -> Message {
        message!("heat-reading", figure = Unit::Number.estimate(self.cells[cell]), what = self.what.clone())
    }
}

impl<D> Report<D> {
    pub fn figure(&self, id: FigureId) -> Option<&Figure> {
        self.sections.iter().flat_map(|section| &section.figures).find(|figure| figure.id == id)
    }
}

impl<D> Finding<D> {
    pub fn new(tone: Tone, message: Message) -> Self {
        Self { tone, message, cells: Vec::new(), page: None, remedy: None }
    }

    pub fn harm(&self) -> Option<Harm> {
        if let Tone::Concern(harm) = self.tone { Some(harm) } else { None }
    }

    pub fn has_place(&self) -> bool {
        self.page.is_some() || !self.cells.is_empty()
    }

    pub fn mended_by(self, remedy: impl Into<Option<Remedy<D>>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    pub fn at(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }
}

impl Section {
    pub fn new(title: Message) -> Self {
        Self { title, mention: None, figures: Vec::new(), chart: None, note: None }
    }
}

impl FigureId {
    pub fn of<M: Hash + 'static>(measure: M) -> Self {
        Self(TypeId::of::<M>(), rustc_hash::FxBuildHasher.hash_one(measure))
    }
}

impl Figure {
    /// `measure` is a value of the playtest's own enum of what it measures.
    pub fn new<M: Hash + 'static>(measure: M, label: Message, estimate: Estimate, unit: Unit) -> Self {
        Self { id: FigureId::of(measure), label, is_noun: false, estimate, unit, cells: Vec::new() }
    }

    /// Of a part of the board, which heads its row.
    pub fn of_part<M: Hash + 'static>(measure: M, name: Message, estimate: Estimate, unit: Unit) -> Self {
        Self { is_noun: true, ..Self::new(measure, name, estimate, unit) }
    }

    pub fn heading(&self, language: Language) -> String {
        let label = language.say(&self.label);
        match label.chars().next().filter(|_| self.is_noun) {
            Some(initial) => label.replacen(initial, &initial.to_uppercase().to_string(), 1),
            None => label,
        }
    }

    pub fn at(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }
}

impl Unit {
    /// What a value is multiplied by to be shown.
    fn factor(self) -> f64 {
        if matches!(self, Self::Share | Self::Points) { 100.0 } else { 1.0 }
    }

    /// Of a value that has been multiplied.
    fn size(self, shown: f64, decimals: usize) -> Message {
        let number = digits(shown.abs(), decimals);
        if self == Self::Share { message!("percent", count = number) } else { number }
    }

    /// What comes before a value's size.
    fn lead(self, value: f64) -> &'static str {
        match self {
            _ if value < 0.0 => "−",
            Self::Change | Self::Points => "+",
            _ => "",
        }
    }

    fn usual_decimals(self, value: f64) -> usize {
        match self {
            Self::Number | Self::Change if value.abs() < 10.0 => 2,
            Self::Number | Self::Change if value.abs() < 1000.0 => 1,
            Self::Share | Self::Points => 1,
            Self::Number | Self::Change | Self::Whole => 0,
        }
    }

    pub fn value(self, value: f64) -> Message {
        let size = self.size(value * self.factor(), self.usual_decimals(value));
        message!("figure-signed", sign = self.lead(value), size)
    }

    /// "▲0.25".
    pub fn change(self, change: f64) -> Message {
        let size = if self == Self::Points {
            Self::Share
        } else if self == Self::Change {
            Self::Number
        } else {
            self
        };
        message!("figure-signed", sign = if change > 0.0 { "▲" } else { "▼" }, size = size.value(change.abs()))
    }

    /// "19.27 ± 0.05". The value is as fine as its margin needs, and the margin takes in the rounding, so the printed
    /// interval holds the whole of the true one.
    pub fn estimate(self, estimate: Estimate) -> Message {
        const MOST_DECIMALS: usize = 4;
        if matches!(self, Self::Change | Self::Points) && estimate.clear().is_none() {
            return message!("figure-no-clear-change");
        } else if estimate.margin() == 0.0 {
            return self.value(estimate.value);
        }
        let (value, margin) = (estimate.value * self.factor(), estimate.margin() * self.factor());
        let steps_in_one = |decimals: usize| 10_f64.powi(decimals as i32);
        let is_fine_enough = |&decimals: &usize| margin * steps_in_one(decimals) >= 2.0;
        let decimals = match self {
            Self::Whole => 0,
            _ => (self.usual_decimals(estimate.value)..MOST_DECIMALS).find(is_fine_enough).unwrap_or(MOST_DECIMALS),
        };
        let steps = steps_in_one(decimals);
        let shown = (value * steps).round() / steps;
        let margin = ((margin + (shown - value).abs()) * steps - 1e-9).ceil().max(1.0) / steps;
        let margin = self.size(margin, decimals);
        if self == Self::Share && estimate.value == 0.0 {
            return message!("figure-under", margin);
        }
        message!("figure-with-margin", sign = self.lead(shown), size = self.size(shown, decimals), margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_leads_with_the_three_worst_concerns_and_never_with_anything_else() {
        let finding = |tone, text: &str| Finding::<()>::new(tone, Message::verbatim(text));
        let all = [
            finding(Tone::Good, "good"),
            finding(Tone::Concern(Harm::Clutter), "clutter"),
            finding(Tone::Summary, "length"),
            finding(Tone::Concern(Harm::Dull), "dull"),
            finding(Tone::Concern(Harm::Dull), "mendable").mended_by(Remedy::CutLongest),
            finding(Tone::Concern(Harm::Endless), "endless"),
        ];
        let read = |findings: &[Finding<()>]| {
            let Digest { summary, leading, rest } = Digest::new(findings, |one| *one);
            [summary, leading, rest]
                .map(|part| Vec::from_iter(part.iter().map(|one| one.message.to_string())).join(" "))
        };
        assert_eq!(read(&all), ["length", "endless mendable dull", "clutter good"]);
        assert_eq!(read(&all[..2]), ["", "clutter", "good"]);
    }

    #[test]
    fn a_printed_interval_holds_the_true_one() {
        let rows = [
            (Unit::Number, 19.267, 0.043, "19.27 ± 0.05"),
            (Unit::Number, 19.264, 0.049, "19.26 ± 0.06"),
            (Unit::Number, 19.267, 0.61, "19.3 ± 0.7"),
            (Unit::Number, 0.31234, 0.0031, "0.312 ± 0.004"),
            (Unit::Number, 1234.56, 0.5, "1234.6 ± 0.6"),
            (Unit::Share, 0.24849, 0.0027, "24.8% ± 0.4%"),
            (Unit::Share, 0.5, 0.0004, "50.00% ± 0.04%"),
            (Unit::Share, 0.0, 0.000038, "under 0.004%"),
            (Unit::Whole, 7.0, 0.0, "7"),
            (Unit::Whole, 66.0, 1.0, "66 ± 1"),
            (Unit::Change, -2.5, 0.2, "−2.50 ± 0.20"),
            (Unit::Points, 0.061, 0.01, "+6.1 ± 1.0"),
            (Unit::Change, 0.2, 0.2, "no clear change"),
        ];
        for (unit, value, margin, wanted) in rows {
            assert_eq!(unit.estimate(Estimate::around(value, margin)).to_string(), wanted);
        }
    }
}
