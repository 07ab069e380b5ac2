//! What matters in a design, found by playing variants of it with the same luck.

use super::schedule::Games;

use super::{
    differences::Difference,
    playtest::{Outcomes, Playtest},
    report::{Finding, Section},
};
use crate::{
    engine::{Pos, Stop},
    language::Message,
};

/// A game whose playtest can be explained, and whose designs can be compared.
pub trait Insight: Playtest {
    /// Goes on from a finished playtest. After a stop the result is of no use.
    fn explain(&self, tally: &Self::Tally, inquiry: &Inquiry<'_>) -> Explanation<Self::Design>;

    /// How its games ended, if they have rounds and seats.
    fn outcomes_in(tally: &Self::Tally) -> Option<&Outcomes>;

    /// Whether the players are on one side, so that what counts is how often they win and not who does.
    fn has_one_side(&self) -> bool {
        false
    }

    fn differences(before: &Self::Design, after: &Self::Design) -> Vec<Difference>;
}

pub struct Inquiry<'a> {
    pub seed: u64,
    pub games: Games,
    pub stop: &'a Stop,
    /// Told the share that is done.
    pub progress: &'a dyn Fn(f32),
}

#[derive(Clone, Default)]
pub struct Explanation<D> {
    pub topics: Vec<Topic<D>>,
    pub layer: Option<Layer>,
    /// For the command line's JSON.
    pub fields: serde_json::Map<String, serde_json::Value>,
}

/// What was found of one side of a design, and the figures behind it.
#[derive(Clone)]
pub struct Topic<D> {
    /// What the sections are called while they are folded away.
    pub title: Message,
    pub findings: Vec<Finding<D>>,
    pub sections: Vec<Section>,
}

/// What each object does to the game, to be shown on the board.
#[derive(Clone)]
pub struct Layer {
    /// What the tags mean.
    pub legend: Message,
    pub weights: Vec<Weight>,
}

#[derive(Clone)]
pub struct Weight {
    pub at: Pos,
    /// A few characters, unless its effect is within the noise.
    pub tag: Option<Message>,
    /// From -1 to 1, as a share of the heaviest.
    pub strength: f32,
    pub sentences: Vec<Message>,
}

impl<D> Explanation<D> {
    pub fn findings(&self) -> impl Iterator<Item = &Finding<D>> {
        self.topics.iter().flat_map(|topic| &topic.findings)
    }
}

impl<D> Topic<D> {
    pub fn new(title: Message) -> Self {
        Self { title, findings: Vec::new(), sections: Vec::new() }
    }
}
