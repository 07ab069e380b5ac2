//! Findings and figures as text.

use super::{Failure, output::print};
use crate::{
    engine::{
        playtest::Playtest,
        report::{Digest, Finding, Section},
    },
    language::{Language, message},
};

pub const LABEL_WIDTH: usize = 36;

/// The summary, the leading concerns and the rest, as in the panel.
pub fn print_findings<'a, D: 'a>(findings: impl Iterator<Item = &'a Finding<D>>) -> Result<(), Failure> {
    let Digest { summary, leading, rest } = Digest::new(findings, |finding| *finding);
    for (heading, findings) in [(None, summary), (Some("Most worth changing"), leading), (Some("More findings"), rest)]
    {
        if let Some(heading) = heading.filter(|_| !findings.is_empty()) {
            print(format!("\n{heading}"))?;
        }
        findings.iter().try_for_each(|finding| print(format!("- {}", finding.message)))?;
    }
    Ok(())
}

pub fn print_sections(sections: &[Section]) -> Result<(), Failure> {
    for section in sections.iter().filter(|section| !section.figures.is_empty()) {
        print(format!("\n{}", section.title))?;
        for figure in &section.figures {
            print(format!(
                "  {:<LABEL_WIDTH$} {}",
                figure.heading(Language::english()),
                figure.unit.estimate(figure.estimate)
            ))?;
        }
        if let Some(note) = &section.note {
            print(format!("  {note}"))?;
        }
    }
    Ok(())
}

/// `what` follows the number of games.
pub fn print_heading(games: u64, what: &str, seconds: f64) -> Result<(), Failure> {
    let games = message!("finding-games", count = games);
    print(format!("{games}{what} in {seconds:.2} s. Sampled figures have their 95% interval.\n"))
}

/// A playtest's JSON. `explained` are the findings that come on top of its own.
pub fn fields<G: Playtest>(
    board: &G,
    tally: &G::Tally,
    solved: &G::Solved,
    seconds: f64,
    explained: &[&Finding<G::Design>],
) -> serde_json::Value {
    let (mut fields, report) = (board.fields(tally, solved), board.report(tally, Some(solved)));
    let all = report.findings.iter().chain(explained.iter().copied());
    let Digest { summary, leading, rest } = Digest::new(all, |finding| *finding);
    fields["seconds"] = seconds.into();
    fields["findings"] = [leading, summary, rest].concat().iter().map(|finding| finding.message.to_string()).collect();
    fields
}
