//! A design's games, kept so that each variant's can be set against them.

use crate::{
    engine::{
        insight::Inquiry,
        paired::Paired,
        playtest::{Finish, add_up},
        stats::Merge,
    },
    games::race::{Board, Design},
};
use rayon::prelude::*;

/// The games that show what a design costs to play.
const PILOT_GAMES: u64 = 32;
/// A variant may take this many times the design's effort. One that hardly ever ends gets fewer games.
const MOST_GROWTH: u64 = 4;

pub struct Baseline<'a> {
    inquiry: &'a Inquiry<'a>,
    finishes: Vec<Finish>,
    effort: u64,
}

/// The mean effort of what `play` does for a game, from the first few.
pub fn effort_each(inquiry: &Inquiry<'_>, play: impl Fn(u64) -> u64 + Sync) -> u64 {
    let games = inquiry.games.given(PILOT_GAMES).clamp(1, PILOT_GAMES);
    (add_up(0..games, inquiry.stop, |game, effort: &mut u64| *effort += play(game)) / games).max(1)
}

/// Unless it has errors. Its warnings are not looked for.
pub fn board_of(design: &Design) -> Option<std::sync::Arc<Board>> {
    Board::from_design(design, |_, _| ()).board
}

impl<'a> Baseline<'a> {
    pub fn new(board: &Board, games: u64, inquiry: &'a Inquiry<'a>) -> Self {
        let (seed, stop) = (inquiry.seed, inquiry.stop);
        let played = (0..games).into_par_iter().map(|game| board.play_plainly(seed, game, stop));
        let (finishes, efforts): (_, Vec<_>) = played.map(|played| (played.finish, played.effort)).unzip();
        Self { inquiry, finishes, effort: efforts.iter().sum() }
    }

    pub fn games(&self) -> u64 {
        self.finishes.len() as u64
    }

    /// A variant that has errors plays no games.
    pub fn against(&self, variant: &Design) -> Paired {
        let (seed, stop, finishes) = (self.inquiry.seed, self.inquiry.stop, &self.finishes);
        let Some(board) = board_of(variant) else { return Paired::default() };
        let play = |games| {
            add_up(games, stop, |game, (paired, effort): &mut (Paired, u64)| {
                let played = board.play_plainly(seed, game, stop);
                paired.add(finishes[game as usize], played.finish);
                *effort += played.effort;
            })
        };
        let first = self.games().min(PILOT_GAMES);
        let (mut paired, effort) = play(0..first);
        let affordable = MOST_GROWTH * self.effort * first / effort.max(1);
        paired.merge(&play(first..affordable.clamp(first, self.games())).0);
        paired
    }
}
