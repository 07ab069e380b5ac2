//! What a playtest says matters, and what a comparison says differs.

mod comparing;
mod family;
mod languages;
mod others;
mod race;
mod truth;

use crate::{
    engine::{
        Stop,
        insight::{Explanation, Inquiry, Insight},
        playtest,
        report::{Digest, Finding, Remedy},
        schedule::Games,
    },
    games::{
        Listed,
        testing::{any_design, board},
    },
};
use serde_json::Value;

fn design<G: Listed>(fields: Value) -> G::Design {
    G::unwrap(any_design(G::KIND.key(), fields)).unwrap()
}

struct Explained<G: Insight> {
    design: G::Design,
    explanation: Explanation<G::Design>,
    /// The report's, then the explanation's.
    findings: Vec<Finding<G::Design>>,
}

impl<G: Insight> Explained<G> {
    fn new(design: G::Design, games: u64) -> Self {
        let (board, stop) = (board::<G>(&design), &Stop::default());
        let tally = playtest::run(&*board, 1, 0..games, stop);
        let explanation =
            board.explain(&tally, &Inquiry { seed: 1, games: Games::AtMost(games), stop, progress: &|_| () });
        let findings = board.report(&tally, None).findings.into_iter().chain(explanation.findings().cloned()).collect();
        Self { design, explanation, findings }
    }

    fn field(&self, name: &str) -> &Value {
        &self.explanation.fields[name]
    }

    fn says(&self, words: &str) -> bool {
        self.findings.iter().any(|finding| finding.message.to_string().contains(words))
    }

    #[track_caller]
    fn finding(&self, words: &str) -> &Finding<G::Design> {
        let found = self.findings.iter().find(|finding| finding.message.to_string().contains(words));
        found.unwrap_or_else(|| {
            panic!("no “{words}” in {:#?}", Vec::from_iter(self.findings.iter().map(|one| one.message.to_string())))
        })
    }

    /// What the panel would lead with.
    fn leading(&self) -> Vec<String> {
        Digest::new(&self.findings, |finding| *finding)
            .leading
            .iter()
            .map(|finding| finding.message.to_string())
            .collect()
    }

    /// The design after that finding's remedy, which must leave it playable.
    #[track_caller]
    fn mended(&self, words: &str) -> G::Design {
        let Some(Remedy::Edit(_, change)) = &self.finding(words).remedy else { panic!("“{words}” has no edit") };
        let mut design = self.design.clone();
        change(&mut design);
        board::<G>(&design);
        design
    }
}
