//! Keeps rules that the designer has rewritten in step with the design.
//!
//! They are stored with the design that they were written for. Both designs' rules are worded afresh, by this release
//! and in one language, so only a change to the game can set them apart.

use crate::{
    engine::{
        Checked, Designed, Editable, MAX_RULES_CHARACTERS, Problem, Rewritten, RuleSection, SectionKind, Severity,
    },
    language::{Message, message},
};
use std::{collections::HashSet, sync::Arc};

const OUTDATED: Message = message!("rewrite-outdated");
const UNCHECKED: Message = message!("rewrite-unchecked");

/// The paragraphs of one section that Gridsmith would no longer write, and those that it would now.
#[derive(Debug, PartialEq, Eq)]
pub struct Change {
    pub heading: String,
    pub was: Vec<String>,
    pub now: Vec<String>,
}

/// As `Designed::check`, for a designer to read. Searches check many designs, and have no use for this warning.
pub fn check<G: Designed>(design: &G::Design) -> Checked<G> {
    let mut checked = G::check(design);
    let problem = |message| Problem { severity: Severity::Warning, message, cells: Vec::new(), page: 0 };
    checked.problems.extend(warning::<G>(design).map(problem));
    checked
}

pub fn warning<G: Designed>(design: &G::Design) -> Option<Message> {
    match design.own_wording().and(design.rewritten())?.written_for {
        Some(_) => (!changes::<G>(design).is_empty()).then_some(OUTDATED),
        None => Some(UNCHECKED),
    }
}

pub fn is_warning(problem: &Problem) -> bool {
    [OUTDATED, UNCHECKED].contains(&problem.message)
}

/// Gridsmith's wording, to start from, and whether all of it fits the limit.
pub fn draft<G: Designed>(design: &G::Design) -> (String, bool) {
    let mut text = Vec::from_iter(sections::<G>(design).iter().map(RuleSection::as_text)).join("\n\n");
    let limit = text.char_indices().nth(MAX_RULES_CHARACTERS).map(|(end, _)| end);
    text.truncate(limit.unwrap_or(text.len()));
    (text, limit.is_none())
}

/// A first text is taken to be right. A later one may mend only some of what changed, so any warning stays.
pub fn set_text<G: Designed>(design: &mut G::Design, text: String) {
    match design.rewritten_mut() {
        Some(rewritten) => rewritten.text = text,
        None => *design.rewritten_mut() = Some(Rewritten { text, written_for: Some(record::<G>(design)) }),
    }
}

/// Takes the designer's word that the text is right for the design as it is.
pub fn confirm<G: Designed>(design: &mut G::Design) {
    let now = record::<G>(design);
    if let Some(rewritten) = design.rewritten_mut() {
        rewritten.written_for = Some(now);
    }
}

/// Since the text was last known to be right, in the design's language.
pub fn changes<G: Designed>(design: &G::Design) -> Vec<Change> {
    let Some(mut before) = design.rewritten().and_then(|rules| rules.written_for.as_deref()).cloned() else {
        return Vec::new();
    };
    before.set_language(design.language().into());
    let [was, now] = [&before, design].map(sections::<G>);
    let gone = was.iter().filter(|old| now.iter().all(|new| new.heading != old.heading));
    let changed = |RuleSection { heading, .. }: &RuleSection| {
        let [was, now] = [&was, &now].map(|all| all.iter().find(|section| section.heading == *heading));
        let [was, now] = [was, now].map(|section| section.map_or(&[][..], |section| &section.paragraphs));
        (was != now).then(|| Change::between(heading, was, now))
    };
    now.iter().chain(gone).filter_map(changed).collect()
}

impl Change {
    fn between(heading: &str, was: &[String], now: &[String]) -> Self {
        let only_in = |these: &[String], those: &[String]| {
            let those = HashSet::<&String>::from_iter(those);
            Vec::from_iter(these.iter().filter(|paragraph| !those.contains(paragraph)).cloned())
        };
        let (was, now) = match (only_in(was, now), only_in(now, was)) {
            // Only their order differs, which can decide which of two rules counts.
            (gone, new) if gone.is_empty() && new.is_empty() => (was.into(), now.into()),
            differing => differing,
        };
        Self { heading: heading.into(), was, now }
    }
}

fn record<G: Designed>(design: &G::Design) -> Arc<G::Design> {
    let mut bare = G::bare(design);
    *bare.rewritten_mut() = None;
    Arc::new(bare)
}

/// One text serves screens and paper. Where a section is written for each, the screen's follows and says more.
fn sections<G: Designed>(design: &G::Design) -> Vec<RuleSection> {
    let mut sections: Vec<RuleSection> = Vec::new();
    for section in G::written_rules(design) {
        sections.pop_if(|last| last.kind == SectionKind::OnPaper && section.kind == SectionKind::OnScreen);
        sections.push(section);
    }
    sections
}
