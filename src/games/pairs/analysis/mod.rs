//! The playtest for pairs: careless games, which take any legal pair at random and never shuffle. Tiles that lie face
//! down are also played by someone with a short memory.

pub mod careless;
mod insight;
pub mod memory;

use super::{Board, Design, Join, Stage, Verdict, play::tiles::Tiles, solver::effort::Effort};
use crate::{
    engine::{
        Editable, Levels, Rng, Stop,
        phrases::{digits, percent},
        playtest::Playtest,
        report::{Chart, Figure, Finding, Harm, Remedy, Report, Section, Tone, Unit},
        stats::{Estimate, Merge, Moments, slot},
    },
    language::{Message, message},
};
use careless::{Careless, Pick};
use memory::TILES_REMEMBERED;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde_json::json;
use std::sync::Arc;

/// Each with its stage.
#[derive(Hash)]
enum Measure {
    Stuck(usize),
    Difficulty(usize),
    Tight(usize),
    Minutes(usize),
    Tries(usize),
}

#[derive(Clone, Default)]
pub struct StageTally {
    games: u64,
    stuck: u64,
    /// In the units of a search, two of which make one of the playtest's.
    effort: u64,
    /// By move: the pairs there were to choose from, in the games that counted them then.
    choices: Vec<Moments>,
    /// By game: an estimate of the thousandths of its moves with at most `FEW_CHOICES`, not counting the last few tiles.
    tight: Moments,
    /// By game, with the tiles face down: how often two were turned.
    tries: Moments,
}

const FEW_CHOICES: usize = 3;
/// How often a whole game counts its choices, at even steps from a random start.
const COUNTS_IN_A_GAME: usize = 3;
/// Neighbouring moves share a point of the chart until it has about so many counts.
const COUNTS_IN_A_POINT: usize = 100;

fn moves_between_counts(pairs: usize) -> usize {
    pairs.div_ceil(COUNTS_IN_A_GAME).max(1)
}

impl Merge for StageTally {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.stuck += other.stuck;
        self.effort += other.effort;
        self.choices.merge(&other.choices);
        self.tight.merge(&other.tight);
        self.tries.merge(&other.tries);
    }
}

impl StageTally {
    fn add_careless_game(&mut self, tiles: Tiles, rng: &mut Rng, stop: &Stop) {
        let (step, effort_of_a_move) = (moves_between_counts(tiles.left() / 2), tiles.effort_of_a_move());
        let (mut game, mut next_count) = (Careless::new(tiles), rng.random_range(0..step));
        let (mut moves, mut tight) = (0, 0);
        while game.left() > 0 && !stop.requested() {
            let Pick { pair, among } = game.pick(rng);
            // A move that had to be listed speaks for itself. Any other that is counted speaks for a whole step.
            let mut known = among.map(|choices| (choices, 1));
            if moves == next_count {
                let (choices, _) = *known.get_or_insert_with(|| (game.choices(), step));
                slot(&mut self.choices, moves).add(choices as u64);
                next_count += step;
            }
            if let Some((..=FEW_CHOICES, weight)) = known
                && game.left() > 2 * FEW_CHOICES + 2
            {
                tight += weight;
            }
            moves += 1;
            let Some(pair) = pair else { break };
            game.take(pair);
        }
        self.stuck += u64::from(game.left() > 0);
        self.tight.add((tight * 1000 / moves.max(1)) as u64);
        self.effort += (game.looks / 2 + moves * effort_of_a_move) as u64;
    }

    /// No point spans more than a step, so its counts are all from different games.
    fn choices_by_move(&self, pairs: usize) -> Vec<(f64, Estimate)> {
        let step = moves_between_counts(pairs);
        let span = (COUNTS_IN_A_POINT * step).div_ceil(self.games.max(1) as usize).min(step);
        let point = |(moves, first): (&[Moments], u64)| {
            let (mut all, mut sum_of_moves) = (Moments::default(), 0);
            for (choices, number) in moves.iter().zip(first..) {
                all.merge(choices);
                sum_of_moves += number * choices.count;
            }
            (all.count > 1 || all.count == self.games).then(|| (sum_of_moves as f64 / all.count as f64, all.mean()))
        };
        self.choices.chunks(span).zip((1..).step_by(span)).filter_map(point).collect()
    }

    fn stuck_share(&self) -> Estimate {
        Estimate::share(self.stuck, self.games)
    }

    /// How often two tiles are picked in a game.
    pub(super) fn tries(&self, stage: &Stage) -> Estimate {
        let pairs = stage.totals().values().sum::<u64>() / 2;
        if stage.face_down { self.tries.mean() } else { Estimate::exact(pairs as f64) }
    }

    /// From 1 to 10, by how often careless play jams. Having few pairs to choose from does not count, since that is
    /// true of every small stage.
    pub(super) fn difficulty(&self) -> Estimate {
        let Estimate { value, low, high } = self.stuck_share().times(9.0);
        Estimate { value: 1.0 + value, low: 1.0 + low, high: 1.0 + high }
    }
}

impl Playtest for Board {
    type Tally = Vec<StageTally>;
    type Solved = Vec<Verdict>;

    const FIRST_GAMES: u64 = 8;
    const FULL_GAMES: u64 = 500;

    fn effort(tally: &Vec<StageTally>) -> u64 {
        tally.iter().map(|stage| stage.effort).sum::<u64>() / 2
    }

    /// The stages that are not decided at once share the effort of one verdict.
    fn solve(&self, stop: &Stop) -> Vec<Verdict> {
        let stages = (0..self.design.stages.len()).into_par_iter();
        let mut verdicts: Vec<_> = stages.map(|stage| self.quick_verdict(stage, stop)).collect();
        let undecided: Vec<_> =
            verdicts.iter_mut().zip(0..).filter(|(verdict, _)| **verdict == Verdict::Unknown).collect();
        let share = Effort::VERDICT / undecided.len().max(1) as u64;
        undecided.into_par_iter().for_each(|(verdict, stage)| *verdict = self.verdict_within(stage, share, stop));
        verdicts
    }

    fn play_one(&self, _: u64, _: &Levels, rng: &mut Rng, tally: &mut Vec<StageTally>, stop: &Stop) {
        for (page, stage) in self.design.stages.iter().enumerate().take_while(|_| !stop.requested()) {
            // A stream to a stage, so that a change to one leaves the deals of the others as they were.
            let (rng, tally) = (&mut Rng::from_rng(rng), slot(tally, page));
            tally.games += 1;
            tally.effort += stage.layout.size().count() as u64;
            if stage.face_down {
                let tries = memory::tries_to_clear(stage, TILES_REMEMBERED, rng, stop);
                tally.tries.add(tries);
                tally.effort += 3 * tries;
            }
            match stage.join {
                Join::Path => {
                    let (tiles, effort) = self.deal_quickly(page, rng, stop);
                    tally.effort += effort;
                    tally.add_careless_game(tiles, rng, stop);
                }
                Join::Anywhere => tally.tight.add(0),
            }
        }
    }

    fn report(&self, tally: &Vec<StageTally>, verdicts: Option<&Vec<Verdict>>) -> Report<Design> {
        let mut report = Report::default();
        let (mut total_minutes, seconds) = (0.0, f64::from(self.design.turn_seconds()));
        for (page, (tally, stage)) in tally.iter().zip(&self.design.stages).enumerate() {
            let name = self.design.stage_name(page);
            let verdict = verdicts.map(|verdicts| &verdicts[page]);
            let (stuck, difficulty) = (tally.stuck_share(), tally.difficulty());
            let (pairs, tries) = (stage.totals().values().sum::<u64>() / 2, tally.tries(stage));
            let minutes = tries.value * seconds / 60.0;
            total_minutes += minutes;
            let mut find = |tone, text| report.findings.push(Finding { page: Some(page), ..Finding::new(tone, text) });
            let is_impossible = verdict == Some(&Verdict::Impossible);
            match verdict {
                Some(Verdict::Impossible | Verdict::Unknown) => {
                    let harm = if is_impossible { Harm::Endless } else { Harm::Broken };
                    find(Tone::Concern(harm), message!("finding-stage-unsolved", name = name.clone(), is_impossible))
                }
                _ if stage.join == Join::Anywhere => {}
                _ => {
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
            let (mut figures, can_jam) = (Vec::new(), stage.join == Join::Path);
            if can_jam {
                figures.push(Figure::new(Measure::Stuck(page), message!("figure-stuck"), stuck, Unit::Share));
                figures.push(Figure::new(
                    Measure::Difficulty(page),
                    message!("figure-difficulty"),
                    difficulty,
                    Unit::Number,
                ));
                let tight = tally.tight.mean().times(0.001);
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
                chart: can_jam.then(|| Chart {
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
        // A game with a stage that cannot be cleared has no length.
        if !verdicts.contains(&Verdict::Impossible) {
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
            let (stuck, difficulty) = (tally.stuck_share().value, tally.difficulty().value);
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
