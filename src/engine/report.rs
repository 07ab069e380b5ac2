//! What a playtest found, in a form that the panel and the command line both show.

use super::{Grid, Pos, stats::Estimate};
use std::{
    any::TypeId,
    hash::{BuildHasher, Hash},
};

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    pub sections: Vec<Section>,
    pub heat: Option<Heat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Concern,
    Fact,
    Good,
}

/// One conclusion in plain words, and the cells that it is about.
#[derive(Clone, Debug)]
pub struct Finding {
    pub tone: Tone,
    pub text: String,
    pub cells: Vec<Pos>,
    pub page: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Section {
    pub title: String,
    pub figures: Vec<Figure>,
    pub chart: Option<Chart>,
    pub note: Option<String>,
}

/// Tells which figures of two reports measure the same thing, however they are worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FigureId(TypeId, u64);

#[derive(Clone, Debug)]
pub struct Figure {
    pub id: FigureId,
    pub label: String,
    pub estimate: Estimate,
    pub unit: Unit,
    pub cells: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Number,
    Whole,
    Share,
}

#[derive(Clone, Debug)]
pub struct Chart {
    pub x: &'static str,
    pub y: &'static str,
    /// Bars, or else a line.
    pub bars: bool,
    pub points: Vec<(f64, Estimate)>,
}

/// How often each cell is used in a game.
#[derive(Clone, Debug)]
pub struct Heat {
    pub what: &'static str,
    pub cells: Grid<Estimate>,
}

impl Report {
    pub fn figure(&self, id: FigureId) -> Option<&Figure> {
        self.sections.iter().flat_map(|section| &section.figures).find(|figure| figure.id == id)
    }
}

impl Finding {
    pub fn new(tone: Tone, text: String) -> Self {
        Self { tone, text, cells: Vec::new(), page: None }
    }

    pub fn at(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }
}

impl Section {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }
}

impl Figure {
    /// `measure` is a value of the playtest's own enum of what it measures.
    pub fn new<M: Hash + 'static>(measure: M, label: impl Into<String>, estimate: Estimate, unit: Unit) -> Self {
        let id = FigureId(TypeId::of::<M>(), rustc_hash::FxBuildHasher.hash_one(measure));
        Self { id, label: label.into(), estimate, unit, cells: Vec::new() }
    }

    pub fn at(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }
}

impl Unit {
    pub fn format(self, value: f64) -> String {
        match self {
            Self::Share => format!("{:.1}%", value * 100.0),
            Self::Number if value.abs() < 10.0 => format!("{value:.2}"),
            Self::Number if value.abs() < 1000.0 => format!("{value:.1}"),
            Self::Number | Self::Whole => format!("{value:.0}"),
        }
    }

    /// "24.8% ± 0.3%". The margin is rounded up, so that it never claims too much.
    pub fn format_estimate(self, estimate: Estimate) -> String {
        let step = if self == Self::Share { 0.001 } else { 0.01 };
        match estimate.margin() {
            0.0 => self.format(estimate.value),
            margin => format!("{} ± {}", self.format(estimate.value), self.format((margin / step).ceil() * step)),
        }
    }
}
