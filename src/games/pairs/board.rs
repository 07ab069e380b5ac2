//! Checks a pairs design, and deals its stages.

use super::{
    Background, DEALT, Design, Face, MAX_PLAYERS, Pair, Stage, Tile, Verdict, Which, is_tile,
    play::{aliases::Aliases, faces, tiles::Tiles},
    solver::{deal::Dealer, effort::Effort, puzzle::Puzzle},
};
use crate::{
    engine::{Checked, Problems, Rng, Stop, Stream, rng_for},
    language::{Arg, Message, message},
};
use rand::RngExt;
use rayon::prelude::*;
use std::sync::{Arc, OnceLock};

/// The effort allowed for playing a stage out once, which nearly always clears it.
const FIRST_TRY_BY_TILE: u64 = 96;

pub struct Board {
    pub design: Design,
    /// By stage.
    puzzles: Vec<Puzzle>,
    verdicts: Vec<OnceLock<Verdict>>,
    surveyed: Vec<OnceLock<Verdict>>,
    aliases: Vec<OnceLock<Aliases>>,
}

/// Tiles as they were laid out, and a way to clear them if one is known.
pub struct Dealt {
    pub tiles: Tiles,
    pub line: Option<Arc<[Pair]>>,
}

impl Board {
    pub(super) fn from_design(design: &Design) -> Checked<Self> {
        let mut problems = Problems::default();
        if design.stages.is_empty() {
            problems.error(message!("pairs-no-stages"), []);
        }
        if !(1..=MAX_PLAYERS).contains(&(design.players as usize)) {
            problems.error(message!("pairs-player-range", most = MAX_PLAYERS), []);
        }
        check_pictures(design, &mut problems);
        faces::check_all_are_played(design, &mut problems);
        for (page, stage) in design.stages.iter().enumerate() {
            problems.page = page;
            let name = design.stage_name(page);
            check_stage(stage, &name, &mut problems);
            if design.takes_turns() && !stage.face_down {
                problems.error(message!("pairs-face-up-in-turns", name = name.clone()), []);
            }
            faces::check_stage(design, stage, &name, &mut problems);
        }
        problems.finish(|_| Self {
            design: design.clone(),
            puzzles: design.stages.iter().map(|stage| Puzzle::of_stage(stage)).collect(),
            aliases: vec![OnceLock::new(); design.stages.len()],
            surveyed: vec![OnceLock::new(); design.stages.len()],
            verdicts: vec![OnceLock::new(); design.stages.len()],
        })
    }

    /// A character that stands for what a tile shows, and tells nothing of its partner.
    pub fn alias(&self, stage: usize, tile: Tile) -> char {
        self.aliases[stage].get_or_init(|| Aliases::new(&self.design, &self.design.stages[stage])).of(tile)
    }

    /// What `survey` says of a stage, if it has come so far.
    pub fn known_verdict(&self, stage: usize) -> Option<&Verdict> {
        self.surveyed.get(stage)?.get()
    }

    /// Whether some deal of the stage can be cleared. This may take seconds, the first time.
    pub fn verdict(&self, stage: usize, stop: &Stop) -> Verdict {
        kept(&self.verdicts[stage], stop, || self.verdict_within(stage, Effort::VERDICT, stop))
    }

    /// The same of every stage. Those that are not decided at once share the effort of one verdict.
    pub(super) fn survey(&self, stop: &Stop) -> Vec<Verdict> {
        let stages = || self.surveyed.par_iter().enumerate();
        let stays_undecided = |&(stage, known): &(usize, &OnceLock<Verdict>)| {
            let verdict = self.verdict_within(stage, self.share_of_a_moment(), stop);
            verdict == Verdict::Unknown || kept(known, stop, || verdict) == Verdict::Unknown
        };
        let share = Effort::VERDICT / stages().filter(stays_undecided).count().max(1) as u64;
        stages().map(|(stage, known)| kept(known, stop, || self.verdict_within(stage, share, stop))).collect()
    }

    fn share_of_a_moment(&self) -> u64 {
        Effort::MOMENT / self.puzzles.len() as u64
    }

    fn verdict_within(&self, stage: usize, effort: u64, stop: &Stop) -> Verdict {
        self.puzzles[stage].solve(&mut rng_for(0, Stream::Search, 0), &mut Effort::new(effort, stop))
    }

    /// If the dealer has no luck it falls back on the verdict's line, so a clearable stage always gets a clearable deal.
    pub fn deal(&self, stage: usize, rng: &mut Rng, stop: &Stop) -> Dealt {
        let patience = if self.known_verdict(stage) == Some(&Verdict::Impossible) { 0 } else { Effort::DEAL };
        let (puzzle, mut effort) = (&self.puzzles[stage], Effort::new(u64::MAX, stop));
        Dealt::within(puzzle, patience, || self.verdict(stage, stop), rng, &mut effort)
    }

    /// The same tiles for a playtest, with the effort spent on them. A dealer who has no luck gives up sooner than in
    /// play, and then there are none.
    pub(super) fn deal_quickly(&self, stage: usize, rng: &mut Rng, stop: &Stop) -> (Option<Tiles>, u64) {
        let (puzzle, mut effort, mut has_given_up) = (&self.puzzles[stage], Effort::new(u64::MAX, stop), false);
        if !puzzle.has_blanks() {
            return (Some(puzzle.tiles.clone()), 0);
        }
        let give_up = || {
            has_given_up = true;
            Verdict::Unknown
        };
        let dealt = Dealt::within(puzzle, self.share_of_a_moment(), give_up, rng, &mut effort);
        ((!has_given_up).then_some(dealt.tiles), u64::MAX - effort.left())
    }
}

/// A search that was stopped is not kept.
fn kept(known: &OnceLock<Verdict>, stop: &Stop, search: impl FnOnce() -> Verdict) -> Verdict {
    known.get().cloned().unwrap_or_else(|| {
        let verdict = search();
        if stop.requested() { verdict } else { known.get_or_init(|| verdict).clone() }
    })
}

impl Dealt {
    pub(super) fn shuffled(tiles: &Tiles, rng: &mut Rng, stop: &Stop) -> Self {
        Self::within(
            &Puzzle::blanked(tiles),
            Effort::VERDICT,
            || Verdict::Unknown,
            rng,
            &mut Effort::new(u64::MAX, stop),
        )
    }

    /// Plays the blanks out once, then searches for as long as `patience` lasts, then asks `last_resort`. With no way
    /// to clear it, the deal plays as far as that first attempt got.
    fn within(
        puzzle: &Puzzle,
        patience: u64,
        last_resort: impl FnOnce() -> Verdict,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Self {
        // Its own generator, so that the faces are the same however long the search was.
        let attempt = &mut rng_for(rng.random(), Stream::Search, 0);
        let mut dealer = Dealer::new(puzzle);
        let (has_blanks, first_try) = (puzzle.has_blanks(), FIRST_TRY_BY_TILE * puzzle.tiles.left() as u64);
        let mut clears = has_blanks && effort.within(first_try, |effort| dealer.play_on(&[], attempt, effort));
        if !clears {
            let fresh = has_blanks.then(|| effort.within(patience, |effort| puzzle.solve(attempt, effort)));
            let verdict = fresh.filter(|verdict| *verdict != Verdict::Unknown).unwrap_or_else(last_resort);
            if let Some(line) = verdict.line().filter(|_| effort.spend(0)) {
                (dealer, clears) = (Dealer::new(puzzle), true);
                line.iter().for_each(|&pair| dealer.take(pair));
            }
        }
        Self { tiles: dealer.give_faces(rng), line: clears.then(|| dealer.line.into()) }
    }
}

impl Design {
    /// "Stage 2", or "The board" when there is only one.
    pub fn stage_name(&self, page: usize) -> Message {
        if self.stages.len() == 1 { message!("the-board") } else { message!("stage", number = page + 1) }
    }
}

fn check_pictures(design: &Design, problems: &mut Problems) {
    for (key, face) in Which::BOTH.into_iter().flat_map(|which| design.own_faces(which)) {
        if let Face::Picture(photo) = face {
            problems.require_sound(photo, message!("pairs-whose-picture-tile", key = Arg::label(key)));
        }
    }
    if let Background::Picture(photo) = &design.background {
        problems.require_sound(photo, message!("pairs-whose-picture-background"));
    }
}

fn check_stage(stage: &Stage, name: &Message, problems: &mut Problems) {
    let tiles = stage.layout.values().iter().filter(|&&key| is_tile(key)).count();
    if tiles == 0 {
        problems.error(message!("pairs-no-tiles", name = name.clone()), []);
    } else if tiles % 2 == 1 {
        problems.error(message!("pairs-odd-tiles", name = name.clone(), count = tiles), []);
    } else if stage.counted() != stage.cells_to_deal() {
        let (count, counted) = (stage.cells_to_deal(), stage.counted());
        problems.error(message!("pairs-counts-differ", name = name.clone(), count, counted), []);
    }
    for (key, total) in stage.totals() {
        if !is_tile(key) || key == DEALT {
            problems.error(message!("pairs-count-of-no-tile", name = name.clone(), key = Arg::label(key)), []);
        } else if total % 2 == 1 {
            let cells = stage.layout.iter().filter(|&(_, other)| other == key).map(|(pos, _)| pos);
            problems.error(message!("pairs-odd-count", name = name.clone(), key = Arg::label(key), total), cells);
        }
    }
    if stage.seconds == Some(0) {
        problems.error(message!("pairs-no-time", name = name.clone()), []);
    }
}
