//! What a playtest says of games that everyone wins, that nobody wins, and that several share.

use super::stakes::Stakes;
use crate::{
    engine::{
        playtest::Outcomes,
        report::{Figure, Finding, Harm, Remedy, Report, Section, Tone, Unit},
        stats::Estimate,
    },
    games::race::Design,
    language::message,
};

/// The shares of games won below which a game is too hard, and above which it is too easy.
const TOO_HARD: f64 = 0.25;
const TOO_EASY: f64 = 0.97;
/// The shares of games with no winner, or with several, that are a concern.
const OFTEN_DRAWN: f64 = 0.02;
const OFTEN_SHARED: f64 = 0.5;
/// So many shared wins are worth a word.
const SOME_SHARED: f64 = 0.02;

#[derive(Hash)]
enum Measure {
    Drawn,
    Shared,
}

pub fn add(design: &Design, outcomes: &Outcomes, report: &mut Report<Design>) {
    match design.stakes() {
        _ if outcomes.finished() == 0 => {}
        Stakes::Chance => add_chance(design, outcomes, report),
        Stakes::Time if design.rules.together => {
            report.findings.push(Finding::new(Tone::Chance, message!("finding-cannot-lose")));
        }
        Stakes::Rivalry | Stakes::Time => {
            add_drawn(outcomes, report);
            add_shared(outcomes, report);
        }
    }
}

fn add_chance(design: &Design, outcomes: &Outcomes, report: &mut Report<Design>) {
    let (won, together) = (outcomes.won(), design.rules.players > 1);
    let games = outcomes.share_of_finished(won.value);
    report.findings.push(Finding::new(Tone::Chance, message!("finding-chance", together, games)));
    let concern = match won {
        Estimate { value: 0.0, high: ..TOO_HARD, .. } => Some((Harm::Broken, message!("finding-never-won"))),
        Estimate { high: ..TOO_HARD, .. } => Some((Harm::Unfair, message!("finding-hard"))),
        Estimate { low: TOO_EASY.., .. } => Some((Harm::Dull, message!("finding-easy"))),
        _ => None,
    };
    let finding = concern.map(|(harm, text)| Finding::new(Tone::Concern(harm), text));
    report.findings.extend(finding.map(|finding| finding.mended_by(Remedy::TuneChance)));
    report
        .sections
        .insert(1, Section { figures: vec![outcomes.won_figure()], ..Section::new(message!("figure-chance")) });
}

fn add_drawn(outcomes: &Outcomes, report: &mut Report<Design>) {
    let drawn = outcomes.drawn();
    if drawn.value > 0.0 {
        report.sections[0].figures.push(Figure::new(Measure::Drawn, message!("figure-drawn"), drawn, Unit::Share));
        let tone = if drawn.value > OFTEN_DRAWN { Tone::Concern(Harm::Unfair) } else { Tone::Fact };
        report
            .findings
            .push(Finding::new(tone, message!("finding-drawn", games = outcomes.share_of_finished(drawn.value))));
    }
}

fn add_shared(outcomes: &Outcomes, report: &mut Report<Design>) {
    let shared = outcomes.shared();
    if shared.value > 0.0 {
        report.sections[0].figures.push(Figure::new(
            Measure::Shared,
            message!("figure-shared-wins"),
            shared,
            Unit::Share,
        ));
    }
    if shared.low > SOME_SHARED {
        let tone = if shared.low > OFTEN_SHARED { Tone::Concern(Harm::Dull) } else { Tone::Fact };
        let text = message!("finding-shared-wins", games = outcomes.share_of_finished(shared.value));
        report.findings.push(Finding::new(tone, text));
    }
}
