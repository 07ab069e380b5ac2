//! The playtest for pairs: careless games, which take any legal pair at random and never shuffle. Tiles that lie face
//! down are also played by someone with a short memory.

pub mod careless;
mod insight;
pub mod memory;
mod tally;

use super::{Board, Design, Join, Stage, Verdict, solver::effort::Effort};
use crate::{
    engine::{
        Editable, Levels, Rng, Stop, Stream,
        phrases::{digits, percent},
        playtest::Playtest,
        report::{Chart, Figure, Finding, Harm, Remedy, Report, Section, Tone, Unit},
        rng_for,
        stats::slot,
    },
    language::{Message, message},
};
use memory::TILES_REMEMBERED;
use serde_json::json;
use std::sync::Arc;
use tally::StageTally;

/// Each with its stage.
#[derive(Hash)]
enum Measure {
    Stuck(usize),
    Difficulty(usize),
    Tight(usize),
    Minutes(usize),
    Tries(usize),
}

/// In the units of a search: what the stages of a foretaste may take.
const FORETASTE: u64 = Effort::MOMENT / 2;

impl Playtest for Board {
    type Tally = Vec<StageTally>;
    type Solved = Vec<Verdict>;

    const FIRST_GAMES: u64 = 8;
    const FULL_GAMES: u64 = 1500;

    fn effort(tally: &Vec<StageTally>) -> u64 {
        tally.iter().map(|stage| stage.effort).sum::<u64>() / 2
    }

    fn solve(&self, stop: &Stop) -> Vec<Verdict> {
        self.survey(stop)
    }

    fn play_one(&self, _: u64, _: &Levels, rng: &mut Rng, tally: &mut Vec<StageTally>, stop: &Stop) {
        for page in (0..self.design.stages.len()).take_while(|_| !stop.requested()) {
            slot(tally, page).add_game(self, page, rng, stop);
        }
    }

    /// The first stages of those games.
    fn foretaste(&self, seed: u64, games: u64, stop: &Stop) -> Option<Vec<StageTally>> {
        let mut rngs = Vec::from_iter((0..games).map(|game| rng_for(seed, Stream::Playtest, game)));
        let mut tally = Vec::<StageTally>::new();
        for page in 0..self.design.stages.len() - 1 {
            rngs.iter_mut().for_each(|rng| slot(&mut tally, page).add_game(self, page, rng, stop));
            if tally.iter().map(|stage| stage.effort).sum::<u64>() >= FORETASTE {
                return Some(tally);
            }
        }
        None
    }

    fn report(&self, tally: &Vec<StageTally>, verdicts: Option<&Vec<Verdict>>) -> Report<Design> {
        let mut report = Report::default();
        let (mut total_minutes, seconds) = (0.0, f64::from(self.design.turn_seconds()));
        for (page, (tally, stage)) in tally.iter().zip(&self.design.stages).enumerate() {
            let name = self.design.stage_name(page);
            let verdict = verdicts.map(|verdicts| &verdicts[page]);
            let jams = tally.stuck_share().zip(tally.difficulty()).filter(|_| stage.join == Join::Path);
            let (pairs, tries) = (stage.totals().values().sum::<u64>() / 2, tally.tries(stage));
            let minutes = tries.value * seconds / 60.0;
            total_minutes += minutes;
            let mut find = |tone, text| report.findings.push(Finding { page: Some(page), ..Finding::new(tone, text) });
            let is_impossible = verdict == Some(&Verdict::Impossible);
            match (verdict, jams) {
                (Some(Verdict::Impossible | Verdict::Unknown), _) => {
                    let harm = if is_impossible { Harm::Endless } else { Harm::Broken };
                    find(Tone::Concern(harm), message!("finding-stage-unsolved", name = name.clone(), is_impossible))
                }
                _ if stage.join == Join::Anywhere => {}
                (_, None) => find(Tone::Fact, message!("finding-stage-undealt", name = name.clone())),
                (_, Some((stuck, _))) => {
                    let (grade, share) = (grade(stuck.value), percent(stuck.value));
                    find(Tone::Fact, message!("finding-stage-difficulty", name = name.clone(), grade, share));
                }
            }
            if stage.face_down && !is_impossible {
                let (is_least, tries) = (stage.join == Join::Path, digits(tries.value, 0));
                find(
                    Tone::Fact,
                    message!(
                        "finding-stage-tries",
                        name = name.clone(),
                        is_least,
                        tries,
                        count = pairs,
                        tiles = TILES_REMEMBERED
                    ),
                );
            }
            if !is_impossible && stage.seconds.is_some_and(|allowed| f64::from(allowed) < minutes * 60.0) {
                let text = message!("finding-stage-too-brief", name = name.clone(), minutes = digits(minutes, 1));
                let finding = Finding::new(Tone::Concern(Harm::Broken), text).mended_by(more_time(page, minutes));
                report.findings.push(Finding { page: Some(page), ..finding });
            }
            let mut figures = Vec::new();
            if let Some((stuck, difficulty)) = jams {
                figures.push(Figure::new(Measure::Stuck(page), message!("figure-stuck"), stuck, Unit::Share));
                figures.push(Figure::new(
                    Measure::Difficulty(page),
                    message!("figure-difficulty"),
                    difficulty,
                    Unit::Number,
                ));
                let tight = tally.tight_share();
                figures.push(Figure::new(Measure::Tight(page), message!("figure-tight-moves"), tight, Unit::Share));
            }
            if !is_impossible {
                figures.extend(
                    stage
                        .face_down
                        .then(|| Figure::new(Measure::Tries(page), message!("figure-tries"), tries, Unit::Number)),
                );
                figures.push(Figure::new(
                    Measure::Minutes(page),
                    message!("figure-minutes"),
                    tries.times(seconds / 60.0),
                    Unit::Number,
                ));
            }
            report.sections.push(Section {
                figures,
                chart: jams.is_some().then(|| Chart {
                    caption: message!("chart-pairs-by-move"),
                    y: message!("chart-pairs-available"),
                    bars: false,
                    points: tally.choices_by_move(pairs as usize),
                }),
                note: verdict.map(verdict_note),
                title: name,
                mention: Some(message!("figure-stage-mention", stages = self.design.stages.len(), number = page + 1)),
            });
        }
        let (stages, verdicts) = (&self.design.stages, verdicts.map_or(&[][..], Vec::as_slice));
        // A game with a stage that cannot be cleared has no length, and a foretaste does not know it.
        if tally.len() == stages.len() && !verdicts.contains(&Verdict::Impossible) {
            let has_tries = stages.iter().any(|stage| stage.face_down);
            let is_least = stages.iter().any(|stage| stage.face_down && stage.join == Join::Path);
            let count = total_minutes.round().max(1.0) as u64;
            let length =
                message!("finding-pairs-length", is_least, count, seconds = self.design.turn_seconds(), has_tries);
            report.findings.insert(0, Finding::new(Tone::Summary, length));
        }
        let are_clearable = !verdicts.is_empty() && verdicts.iter().all(|verdict| verdict.line().is_some());
        if are_clearable && stages.iter().any(|stage| stage.join == Join::Path) {
            report.findings.push(Finding::new(Tone::Good, message!("finding-deals-clearable")));
        }
        report
    }

    fn fields(&self, tally: &Vec<StageTally>, verdicts: &Vec<Verdict>) -> serde_json::Value {
        let stage = |((tally, verdict), stage): ((&StageTally, &Verdict), &Arc<Stage>)| {
            let solvable = match verdict {
                Verdict::Clearable(_) => "yes",
                Verdict::Impossible => "no",
                Verdict::Unknown => "unknown",
            };
            let (stuck, difficulty) = (tally.stuck_share().map(|it| it.value), tally.difficulty().map(|it| it.value));
            let mut fields = json!({ "solvable": solvable, "stuck": stuck, "difficulty": difficulty });
            if stage.face_down {
                fields["tries"] = tally.tries(stage).value.into();
            }
            fields
        };
        json!({ "games": tally.first().map_or(0, |stage| stage.games), "stages": tally.iter().zip(verdicts).zip(&self.design.stages).map(stage).collect::<Vec<_>>() })
    }
}

/// A quarter more than it is likely to take.
fn more_time(page: usize, likely_minutes: f64) -> Remedy<Design> {
    let minutes = (likely_minutes * 1.25).ceil() as u32;
    Remedy::edit(message!("remedy-allow-minutes", count = minutes), move |design: &mut Design| {
        if let Some(stage) = design.stage_mut(page) {
            stage.seconds = Some(minutes * 60);
        }
    })
}

fn verdict_note(verdict: &Verdict) -> Message {
    match verdict {
        Verdict::Clearable(_) => message!("figure-stage-clearable"),
        Verdict::Impossible => message!("figure-stage-impossible"),
        Verdict::Unknown => message!("figure-stage-undecided"),
    }
}

/// The catalogues' key for the share of careless games that get stuck.
fn grade(stuck: f64) -> &'static str {
    match stuck {
        ..0.095 => "easy",
        ..0.345 => "moderate",
        ..0.695 => "hard",
        _ => "very-hard",
    }
}
