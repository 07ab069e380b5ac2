//! Shares the effort of an explanation among its questions.

use super::{
    choices, differences, excitement, expert,
    money::Money,
    parts::{self, Part},
    variants::{Baseline, effort_each},
};
use crate::{
    engine::{
        differences::Difference,
        insight::{Explanation, Inquiry, Insight},
        playtest::Outcomes,
    },
    games::race::{Board, Design, analysis::Tally},
};
use serde_json::json;

/// In plain throws: for all the variants together, and for watching the design's own games.
const VARIANTS_EFFORT: u64 = 50_000_000;
const WATCHING_EFFORT: u64 = 3_000_000;
/// The design itself, and three variants for its money.
const OTHER_VARIANTS: u64 = 4;
/// The part of the progress bar that the objects fill.
const PARTS_SHARE: f32 = 0.65;

impl Insight for Board {
    fn explain(&self, tally: &Tally, inquiry: &Inquiry<'_>) -> Explanation<Design> {
        let mut explanation = Explanation::default();
        explanation.fields.extend(
            [("parts", json!([])), ("money", json!(null)), ("skill", json!(null))]
                .map(|(name, value)| (name.into(), value)),
        );
        if tally.outcomes.finished() == 0 {
            return explanation;
        }
        let (seed, stop, objects) = (inquiry.seed, inquiry.stop, self.design.objects().count() as u64);
        let effort = effort_each(inquiry, |game| self.play_plainly(seed, game, stop).effort);
        let games = inquiry.games.given(VARIANTS_EFFORT / effort / (objects + OTHER_VARIANTS));
        let baseline = Baseline::new(self, games, inquiry);
        let mut parts = Vec::new();
        for object in self.design.objects().take_while(|_| !stop.requested()) {
            parts.push(Part::weigh(&self.design, object, &baseline));
            (inquiry.progress)(PARTS_SHARE * parts.len() as f32 / objects as f32);
        }
        let lessons = expert::study(self, inquiry);
        (inquiry.progress)(0.9);
        let contest = expert::contest(self, &lessons, inquiry);
        let money = self.uses_money.then(|| Money::weigh(self, &contest.wallets, &baseline, inquiry));
        let watched = excitement::watch(self, inquiry.games.given(WATCHING_EFFORT / effort), inquiry);

        explanation.fields["parts"] = parts.iter().map(Part::fields).collect();
        explanation.fields["money"] = money.as_ref().map_or(0.0, Money::share).into();
        explanation.fields["skill"] = contest.skill().map(|share| share.value).into();
        explanation.layer = parts::layer(self, &parts, &tally.outcomes);
        if self.design.is_blank() {
            return explanation;
        }
        let (outcomes, topics) = (&tally.outcomes, &mut explanation.topics);
        topics.extend(parts::topic(self, &parts, &baseline, outcomes));
        if parts::mostly_finish(outcomes.rounds) {
            topics.extend(money.map(|money| money.topic(&self.design, &contest.wallets)));
            topics.push(choices::topic(self, &lessons, &contest, inquiry));
        }
        topics.push(watched.topic(self, outcomes));
        explanation
    }

    fn outcomes_in(tally: &Tally) -> Option<&Outcomes> {
        Some(&tally.outcomes)
    }

    fn differences(before: &Design, after: &Design) -> Vec<Difference> {
        differences::between(before, after)
    }
}
