//! Findings and figures as text.

use super::{Failure, output::print};
use crate::engine::{
    playtest::Playtest,
    report::{Finding, Section},
    words,
};

pub const LABEL_WIDTH: usize = 36;

pub fn print_findings<D>(findings: &[Finding<D>]) -> Result<(), Failure> {
    findings.iter().try_for_each(|finding| print(format!("- {}", finding.text)))
}

pub fn print_sections(sections: &[Section]) -> Result<(), Failure> {
    for section in sections.iter().filter(|section| !section.figures.is_empty()) {
        print(format!("\n{}", section.title))?;
        for figure in &section.figures {
            print(format!("  {:<LABEL_WIDTH$} {}", figure.label, figure.unit.format_estimate(figure.estimate)))?;
        }
        if let Some(note) = &section.note {
            print(format!("  {note}"))?;
        }
    }
    Ok(())
}

/// `what` follows the number of games.
pub fn print_heading(games: u64, what: &str, seconds: f64) -> Result<(), Failure> {
    let games = words::count(words::thousands(games), "game");
    print(format!("{games}{what} in {seconds:.2} s. Sampled figures have their 95% interval.\n"))
}

/// A playtest's JSON.
pub fn fields<G: Playtest>(board: &G, tally: &G::Tally, solved: &G::Solved, seconds: f64) -> serde_json::Value {
    let mut fields = board.fields(tally, solved);
    fields["seconds"] = seconds.into();
    fields["findings"] = board.report(tally, Some(solved)).findings.into_iter().map(|finding| finding.text).collect();
    fields
}
