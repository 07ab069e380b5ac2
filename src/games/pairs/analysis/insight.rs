//! What matters in pairs: whether each stage is harder than the one before.
//!
//! Stages with paths are ranked by their difficulty, and the others by the tries that they take. The two are not compared.

use super::StageTally;
use crate::{
    engine::{
        differences::Difference,
        insight::{Explanation, Inquiry, Insight, Topic},
        playtest::Outcomes,
        report::{Finding, Harm, Remedy, Tone},
        stats::Estimate,
    },
    games::pairs::{Board, Design, Join},
    language::{Arg, message},
};

/// A stage is out of order once it is surely this much easier than an earlier one.
const LESS_DIFFICULTY: f64 = 0.25;
const SHARE_OF_TRIES: f64 = 0.7;

impl Insight for Board {
    fn explain(&self, tally: &Vec<StageTally>, _: &Inquiry<'_>) -> Explanation<Design> {
        let mut order: Vec<_> = (0..self.design.stages.len()).collect();
        // Each with the hardest stage before it.
        let mut too_easy = Vec::new();
        for join in [Join::Path, Join::Anywhere] {
            let hardness = |page: usize| match join {
                Join::Path => tally[page].difficulty(),
                Join::Anywhere => Some(tally[page].tries(&self.design.stages[page])),
            };
            let is_easier = |later: Estimate, earlier: Estimate| match join {
                Join::Path => later.high + LESS_DIFFICULTY < earlier.low,
                Join::Anywhere => later.high < earlier.low * SHARE_OF_TRIES,
            };
            let by_hardness = |a: &(usize, Estimate), b: &(usize, Estimate)| a.1.value.total_cmp(&b.1.value);
            let pages = (0..tally.len()).filter(|&page| self.design.stages[page].join == join);
            let pages = Vec::from_iter(pages.filter_map(|page| Some((page, hardness(page)?))));
            let found = too_easy.len();
            for (place, &(page, own)) in pages.iter().enumerate() {
                let hardest = pages[..place].iter().copied().max_by(by_hardness);
                too_easy.extend(hardest.filter(|hardest| is_easier(own, hardest.1)).map(|hardest| (page, hardest.0)));
            }
            if too_easy.len() > found {
                let mut sorted = pages.clone();
                sorted.sort_by(by_hardness);
                for (&(place, _), (page, _)) in pages.iter().zip(sorted) {
                    order[place] = page;
                }
            }
        }
        too_easy.sort_unstable();
        let mut explanation = Explanation::default();
        explanation.fields.insert("order".into(), order.iter().map(|page| page + 1).collect());
        // Stages that could not be ranked may be out of order unseen.
        if !too_easy.is_empty() || (tally.len() > 1 && tally.iter().all(|stage| stage.difficulty().is_some())) {
            let findings = vec![order_finding(&too_easy, order)];
            explanation.topics.push(Topic { findings, ..Topic::new(message!("figure-stage-order")) });
        }
        explanation
    }

    fn outcomes_in(_: &Vec<StageTally>) -> Option<&Outcomes> {
        None
    }

    fn differences(before: &Design, after: &Design) -> Vec<Difference> {
        let mut found = Vec::new();
        for (page, stage) in
            after.stages.iter().enumerate().filter(|&(page, stage)| before.stages.get(page) != Some(stage))
        {
            let name = after.stage_name(page);
            let moved = (0..before.stages.len())
                .find(|&old| before.stages[old] == *stage && after.stages.get(old) != Some(stage));
            let differences = match (moved, before.stages.get(page)) {
                (Some(old), _) => {
                    vec![Difference::new(message!("difference-stage-moved", number = old + 1, name = name.clone()), [])]
                }
                (None, None) => vec![Difference::new(message!("difference-stage-new", name = name.clone()), [])],
                (None, Some(old)) => {
                    let counts =
                        (old.counts != stage.counts).then(|| Difference::new(message!("difference-tiles"), []));
                    let fields = Difference::of_fields([old, stage], &["layout", "counts"], &|_, _| Vec::new());
                    let all = Difference::of_layouts(message!("difference-layout"), &old.layout, &stage.layout)
                        .into_iter()
                        .chain(counts)
                        .chain(fields);
                    all.map(|one| Difference {
                        message: message!("labelled", name = name.clone(), text = one.message),
                        ..one
                    })
                    .collect()
                }
            };
            found.extend(differences.into_iter().map(|one| Difference { page, ..one }));
        }
        if after.stages.len() < before.stages.len() {
            let text = message!("difference-fewer-stages", had = before.stages.len(), has = after.stages.len());
            found.push(Difference::new(text, []));
        }
        found.extend(Difference::of_fields([before, after], &["stages"], &|_, _| Vec::new()));
        found
    }
}

fn order_finding(too_easy: &[(usize, usize)], order: Vec<usize>) -> Finding<Design> {
    let text = match too_easy {
        [] => return Finding::new(Tone::Good, message!("finding-stages-in-order")),
        [(page, hardest)] => message!("finding-stage-too-easy", later = page + 1, earlier = hardest + 1),
        _ => {
            let stages = Arg::some(too_easy.iter().map(|(page, _)| page + 1), 8);
            message!("finding-stages-too-easy", stages)
        }
    };
    let remedy = Remedy::edit(message!("remedy-easiest-first"), move |design: &mut Design| {
        if design.stages.len() == order.len() {
            design.stages = order.iter().map(|&page| design.stages[page].clone()).collect();
        }
    });
    Finding { page: Some(too_easy[0].0), ..Finding::new(Tone::Concern(Harm::Dull), text).mended_by(remedy) }
}
