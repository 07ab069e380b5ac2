//! What a playtest says of games that everyone wins, that nobody wins, and that several share.

use super::stakes::Stakes;
use crate::{
    engine::{
        playtest::Outcomes,
        report::{Figure, Finding, Harm, Remedy, Report, Section, Tone, Unit},
        stats::Estimate,
    },
    games::race::Design,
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
            report.findings.push(Finding::new(Tone::Chance, "The rules have no way for the table to lose.".into()));
        }
        Stakes::Rivalry | Stakes::Time => {
            add_drawn(outcomes, report);
            add_shared(outcomes, report);
        }
    }
}

fn add_chance(design: &Design, outcomes: &Outcomes, report: &mut Report<Design>) {
    let (won, who) =
        (outcomes.won(), if design.rules.players > 1 { "The table wins together in" } else { "The player wins" });
    report.findings.push(Finding::new(Tone::Chance, format!("{who} {}.", outcomes.share_of_finished(won.value))));
    let concern = match won {
        Estimate { value: 0.0, high: ..TOO_HARD, .. } => Some((Harm::Broken, "No game was won.")),
        Estimate { high: ..TOO_HARD, .. } => Some((Harm::Unfair, "The game is hard: more than 3 games in 4 are lost.")),
        Estimate { low: TOO_EASY.., .. } => {
            Some((Harm::Dull, "There is little to fear: the game is hardly ever lost."))
        }
        _ => None,
    };
    let finding = concern.map(|(harm, text)| Finding::new(Tone::Concern(harm), text.into()));
    report.findings.extend(finding.map(|finding| finding.mended_by(Remedy::TuneChance)));
    report.sections.insert(1, Section { figures: vec![outcomes.won_figure()], ..Section::new("Chance of winning") });
}

fn add_drawn(outcomes: &Outcomes, report: &mut Report<Design>) {
    let drawn = outcomes.drawn();
    if drawn.value > 0.0 {
        report.sections[0].figures.push(Figure::new(Measure::Drawn, "Games that nobody wins", drawn, Unit::Share));
        let tone = if drawn.value > OFTEN_DRAWN { Tone::Concern(Harm::Unfair) } else { Tone::Fact };
        report.findings.push(Finding::new(tone, format!("Nobody wins {}.", outcomes.share_of_finished(drawn.value))));
    }
}

fn add_shared(outcomes: &Outcomes, report: &mut Report<Design>) {
    let shared = outcomes.shared();
    if shared.value > 0.0 {
        report.sections[0].figures.push(Figure::new(Measure::Shared, "Games with a shared win", shared, Unit::Share));
    }
    if shared.low > SOME_SHARED {
        let tone = if shared.low > OFTEN_SHARED { Tone::Concern(Harm::Dull) } else { Tone::Fact };
        let text = format!("Players with equal points share the win in {}.", outcomes.share_of_finished(shared.value));
        report.findings.push(Finding::new(tone, text));
    }
}
