//! Whether a gate matters: how the same games go when it always stands open.

use super::variants::{Baseline, consequences, does_nothing};
use crate::{
    engine::{
        bits,
        paired::Paired,
        report::{Figure, Finding, Harm, Remedy, Section, Tone, Unit},
        words,
    },
    games::race::{Board, Condition, Design, analysis::Tally},
};

/// A gate that fewer pass in a game is seldom used.
const SELDOM: f64 = 0.05;

#[derive(Hash)]
struct Changed(usize);

pub struct Gate {
    /// By its place in the design.
    branch: usize,
    without: Paired,
}

fn open(design: &mut Design, branch: usize) {
    design.branches.get_mut(branch).into_iter().for_each(|branch| branch.when = Condition::default());
}

impl Gate {
    pub fn weigh_all(board: &Board, baseline: &Baseline<'_>) -> Vec<Self> {
        let weigh = |branch| {
            let mut variant = board.design.clone();
            open(&mut variant, branch);
            Self { branch, without: baseline.against(&variant) }
        };
        bits(board.track.gated).filter(|&branch| board.design.branches[branch].from.is_some()).map(weigh).collect()
    }

    pub fn fields(&self) -> serde_json::Value {
        serde_json::json!({ "branch": self.branch + 1, "changes": self.without.other_end().value })
    }

    pub fn finding(&self, design: &Design, tally: &Tally) -> Option<Finding<Design>> {
        let (branch, passed) = (self.branch, tally.times_taken(self.branch));
        let gate = format!("gate of the {}", design.branch_in_words(branch));
        let finding = if passed.value == 0.0 {
            let games = words::count(words::thousands(tally.outcomes.games), "game");
            Finding::new(Tone::Concern(Harm::Broken), format!("In {games}, nobody went through the {gate}."))
        } else if passed.high < SELDOM {
            let text = format!("Someone goes through the {gate} in fewer than 1 game in 20.");
            Finding::new(Tone::Concern(Harm::Clutter), text)
        } else if does_nothing(&self.without) {
            let text = format!("The {gate} hardly matters: almost every game ends the same if it stands open.");
            let remedy = Remedy::edit("Take the gate away", move |design| open(design, branch));
            Finding::new(Tone::Concern(Harm::Clutter), text).mended_by(remedy)
        } else {
            let changes = consequences(design.stakes(), &self.without)?;
            Finding::new(Tone::Good, format!("The {gate} matters: if it stands open, {changes}."))
        };
        Some(finding.at(design.branch_places(branch)))
    }

    pub fn section(gates: &[Self], design: &Design) -> Section {
        let figure = |gate: &Self| {
            let label = words::capitalise(&design.branch_in_words(gate.branch));
            Figure::new(Changed(gate.branch), label, gate.without.other_end(), Unit::Share)
                .at(design.branch_places(gate.branch))
        };
        Section {
            figures: gates.iter().map(figure).collect(),
            ..Section::new("Games that end otherwise without its gate")
        }
    }
}
