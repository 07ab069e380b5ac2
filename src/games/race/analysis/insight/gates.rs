//! Whether a gate matters: how the same games go when it always stands open.

use super::variants::{Baseline, consequences, does_nothing};
use crate::{
    engine::{
        bits,
        paired::Paired,
        report::{Figure, Finding, Harm, Remedy, Section, Tone, Unit},
    },
    games::race::{Board, Condition, Design, analysis::Tally},
    language::message,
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
        let gate = message!("finding-gate", name = design.branch_name(branch), is_lane = design.is_lane(branch));
        let finding = if passed.value == 0.0 {
            Finding::new(
                Tone::Concern(Harm::Broken),
                message!("finding-gate-unused", count = tally.outcomes.games, gate),
            )
        } else if passed.high < SELDOM {
            let text = message!("finding-gate-seldom", gate);
            Finding::new(Tone::Concern(Harm::Clutter), text)
        } else if does_nothing(&self.without) {
            let text = message!("finding-gate-idle", gate);
            let remedy = Remedy::edit(message!("remedy-remove-gate"), move |design| open(design, branch));
            Finding::new(Tone::Concern(Harm::Clutter), text).mended_by(remedy)
        } else {
            let changes = consequences(design.stakes(), &self.without)?;
            Finding::new(Tone::Good, message!("finding-gate-matters", gate, changes))
        };
        Some(finding.at(design.branch_places(branch)))
    }

    pub fn section(gates: &[Self], design: &Design) -> Section {
        let figure = |gate: &Self| {
            Figure::of_part(
                Changed(gate.branch),
                design.branch_name(gate.branch),
                gate.without.other_end(),
                Unit::Share,
            )
            .at(design.branch_places(gate.branch))
        };
        Section { figures: gates.iter().map(figure).collect(), ..Section::new(message!("figure-gates")) }
    }
}
