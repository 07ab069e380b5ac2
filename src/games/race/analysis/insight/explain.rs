//! Shares the effort of an explanation among its questions.

use super::{
    choices, differences, excitement, expert,
    forks::Fork,
    gates::Gate,
    money::Money,
    parts::{self, Part},
    tokens::{self, TokenWeight},
    variants::{Baseline, effort_each, mostly_finish},
};
use crate::{
    engine::{
        differences::Difference,
        insight::{Explanation, Inquiry, Insight, Topic},
        playtest::Outcomes,
        report::{Finding, Tone},
        schedule::Games,
    },
    games::race::{Board, Design, Stakes, analysis::Tally},
    language::message,
};
use serde_json::json;
use std::cmp::Reverse;

/// In plain throws: for all the variants together, and for watching the design's own games.
const VARIANTS_EFFORT: u64 = 50_000_000;
const WATCHING_EFFORT: u64 = 3_000_000;
/// The design itself, and three variants for its money.
const OTHER_VARIANTS: u64 = 4;
/// What all else plays, in variants.
const OTHER_STUDIES: u64 = 6;
/// The part of the progress bar that the objects fill.
const PARTS_SHARE: f32 = 0.65;
/// The branches that get a sentence, the doubtful ones first. All get figures.
const MOST_BRANCHES_TOLD: usize = 6;

impl Insight for Board {
    fn explain(&self, tally: &Tally, inquiry: &Inquiry<'_>) -> Explanation<Design> {
        let mut explanation = Explanation::default();
        explanation.fields.extend(["parts", "forks", "gates", "tokens"].map(|name| (name.into(), json!([]))));
        explanation.fields.extend(["money", "skill"].map(|name| (name.into(), json!(null))));
        if tally.outcomes.finished() == 0 {
            return explanation;
        }
        let (seed, stop, objects) = (inquiry.seed, inquiry.stop, self.design.objects().count() as u64);
        let effort = effort_each(inquiry, |game| self.play_plainly(seed, game, stop).effort);
        let variants = objects + u64::from(self.track.gated.count_ones()) + self.design.tokens.len() as u64;
        // Weighing is the chief thing, and may take thrice as long as a playtest.
        if !inquiry.games.allows(effort * Games::FEWEST * (variants + OTHER_VARIANTS + OTHER_STUDIES) / 3) {
            let findings = vec![Finding::new(Tone::Fact, message!("finding-too-slow-to-explain"))];
            explanation.topics.push(Topic { findings, ..Topic::new(message!("app-playtest")) });
            return explanation;
        }
        let games = inquiry.games.given(VARIANTS_EFFORT / effort / (variants + OTHER_VARIANTS));
        let baseline = Baseline::new(self, games, inquiry);
        let mut parts = Vec::new();
        for object in self.design.objects().take_while(|_| !stop.requested()) {
            parts.push(Part::weigh(&self.design, object, &baseline));
            (inquiry.progress)(PARTS_SHARE * parts.len() as f32 / objects as f32);
        }
        let (gates, tokens) = (Gate::weigh_all(self, &baseline), TokenWeight::weigh_all(&self.design, &baseline));
        let forks = Fork::try_all(self, inquiry);
        (inquiry.progress)(0.8);
        let lessons = expert::study(self, inquiry);
        (inquiry.progress)(0.9);
        let contest = expert::contest(self, &lessons, inquiry);
        let money = self.uses_money.then(|| Money::weigh(self, &contest.wallets, &baseline, inquiry));
        let watched = excitement::watch(self, inquiry.games.given(WATCHING_EFFORT / effort), inquiry);

        explanation.fields["parts"] = parts.iter().map(Part::fields).collect();
        explanation.fields["forks"] = forks.iter().map(|fork| fork.fields(self.design.stakes())).collect();
        explanation.fields["gates"] = gates.iter().map(Gate::fields).collect();
        explanation.fields["tokens"] = tokens.iter().map(|token| token.fields(&self.design)).collect();
        explanation.fields["money"] = money.as_ref().map_or(0.0, Money::share).into();
        explanation.fields["skill"] = contest.skill().map(|share| share.value).into();
        explanation.layer = parts::layer(self, &parts, &tally.outcomes);
        if self.design.is_blank() {
            return explanation;
        }
        let (outcomes, topics) = (&tally.outcomes, &mut explanation.topics);
        topics.extend(parts::topic(self, &parts, &baseline, outcomes));
        if mostly_finish(outcomes.rounds) {
            topics.push(branches_topic(&self.design, &forks, &gates, tally));
            topics.push(tokens::topic(&self.design, &tokens, tally));
            topics.extend(money.map(|money| money.topic(&self.design, &contest.wallets)));
            topics.push(choices::topic(self, &lessons, &contest, inquiry));
        }
        topics.push(watched.topic(self, outcomes));
        explanation
    }

    fn outcomes_in(tally: &Tally) -> Option<&Outcomes> {
        Some(&tally.outcomes)
    }

    fn has_one_side(&self) -> bool {
        self.design.rules.together || self.design.stakes() == Stakes::Chance
    }

    fn differences(before: &Design, after: &Design) -> Vec<Difference> {
        differences::between(before, after)
    }
}

fn branches_topic(design: &Design, forks: &[Fork], gates: &[Gate], tally: &Tally) -> Topic<Design> {
    let of_gates = gates.iter().filter_map(|gate| gate.finding(design, tally));
    let mut findings: Vec<_> = forks.iter().map(|fork| fork.finding(design)).chain(of_gates).collect();
    findings.sort_by_key(|finding| Reverse(finding.harm()));
    findings.truncate(MOST_BRANCHES_TOLD);
    let sections = Fork::sections(forks, design).into_iter().chain([Gate::section(gates, design)]);
    Topic {
        title: message!("figure-each-branch"),
        findings,
        sections: sections.filter(|it| !it.figures.is_empty()).collect(),
    }
}
