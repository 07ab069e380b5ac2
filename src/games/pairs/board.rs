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
use std::sync::{Arc, OnceLock};

pub struct Board {
    pub design: Design,
    /// By stage.
    puzzles: Vec<Puzzle>,
    verdicts: Vec<OnceLock<Verdict>>,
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
            verdicts: vec![OnceLock::new(); design.stages.len()],
        })
    }

    /// A character that stands for what a tile shows, and tells nothing of its partner.
    pub fn alias(&self, stage: usize, tile: Tile) -> char {
        self.aliases[stage].get_or_init(|| Aliases::new(&self.design, &self.design.stages[stage])).of(tile)
    }

    /// A stage's verdict, if it has been worked out.
    pub fn known_verdict(&self, stage: usize) -> Option<&Verdict> {
        self.verdicts.get(stage)?.get()
    }

    /// Whether some deal of the stage can be cleared. This may take seconds, the first time.
    pub fn verdict(&self, stage: usize, stop: &Stop) -> Verdict {
        self.known_verdict(stage).cloned().unwrap_or_else(|| {
            let puzzle = &self.puzzles[stage];
            let verdict = puzzle.solve(&mut rng_for(0, Stream::Search, 0), Effort::new(Effort::VERDICT, stop));
            if stop.requested() { verdict } else { self.verdicts[stage].get_or_init(|| verdict).clone() }
        })
    }

    /// If the dealer has no luck it falls back on the verdict's line, so a clearable stage always gets a clearable deal.
    pub fn deal(&self, stage: usize, rng: &mut Rng, stop: &Stop) -> Dealt {
        let puzzle = &self.puzzles[stage];
        // Its own generator, so that the deal is the same whether or not the attempt is skipped.
        let mut attempt = rng_for(rng.random(), Stream::Search, 0);
        let hopeful = puzzle.has_blanks() && self.known_verdict(stage) != Some(&Verdict::Impossible);
        // The first line nearly always clears, and the dealer who has played it can give the faces at once.
        let mut dealer = Dealer::new(puzzle);
        if hopeful && dealer.play_on(&[], &mut attempt.clone(), &mut Effort::new(Effort::DEAL / 2, stop)) {
            return Dealt { tiles: dealer.give_faces(rng), line: Some(dealer.line.into()) };
        }
        let fresh = hopeful.then(|| puzzle.solve(&mut attempt, Effort::new(Effort::DEAL, stop)));
        let verdict = fresh.filter(|verdict| *verdict != Verdict::Unknown).unwrap_or_else(|| self.verdict(stage, stop));
        Dealt::new(puzzle, &verdict, rng, stop)
    }
}

impl Dealt {
    pub(super) fn shuffled(tiles: &Tiles, rng: &mut Rng, stop: &Stop) -> Self {
        let puzzle = Puzzle::blanked(tiles);
        Self::new(&puzzle, &puzzle.solve(rng, Effort::new(Effort::VERDICT, stop)), rng, stop)
    }

    /// With no way to clear it, the deal still plays as far as one attempt gets.
    fn new(puzzle: &Puzzle, verdict: &Verdict, rng: &mut Rng, stop: &Stop) -> Self {
        let mut dealer = Dealer::new(puzzle);
        verdict.line().into_iter().flat_map(|line| line.iter()).for_each(|&pair| dealer.take(pair));
        let clears = dealer.play_on(&[], rng, &mut Effort::new(Effort::DEAL, stop));
        if stop.requested() {
            return Self { tiles: puzzle.tiles.clone(), line: None };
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
