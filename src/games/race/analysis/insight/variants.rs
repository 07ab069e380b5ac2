//! A design's games, kept so that each variant's can be set against them.

use crate::{
    engine::{
        insight::Inquiry,
        paired::Paired,
        phrases::{percent, rounds_in_words},
        playtest::{Finish, Lengths, add_up},
        stats::{Estimate, Merge},
    },
    games::race::{Board, Design, Stakes},
    language::{Message, message},
};
use rayon::prelude::*;

/// The games that show what a design costs to play.
const PILOT_GAMES: u64 = 32;
const PILOT_EFFORT: u64 = 2_000_000;
/// A variant may take this many times the design's effort. One that hardly ever ends gets fewer games.
const MOST_GROWTH: u64 = 4;
/// A part does nothing if it surely changes the winner or the length of fewer games than this.
pub const NEXT_TO_NO_GAMES: f64 = 0.02;

pub struct Baseline<'a> {
    inquiry: &'a Inquiry<'a>,
    finishes: Vec<Finish>,
    effort: u64,
}

/// The mean effort of what `play` does for a game, from the first few.
pub fn effort_each(inquiry: &Inquiry<'_>, play: impl Fn(u64) -> u64 + Sync) -> u64 {
    let total = |games| add_up(games, inquiry.stop, |game, effort: &mut u64| *effort += play(game));
    let first = total(0..2);
    let games = (2 * PILOT_EFFORT / first.max(1)).min(inquiry.games.most()).clamp(2, PILOT_GAMES);
    ((first + total(2..games)) / games).max(1)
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

/// If not, nothing seems to matter, since most games come to no end with it or without it.
pub fn mostly_finish(lengths: Lengths) -> bool {
    lengths.unfinished().value < 0.5
}

pub fn does_nothing(without: &Paired) -> bool {
    without.other_end().high < NEXT_TO_NO_GAMES && mostly_finish(without.lengths[0])
}

/// How many games finish in a variant, to follow a comma.
pub fn finishing_in_words(variant: &Paired) -> Message {
    match variant.lengths.map(|lengths| lengths.unfinished().value) {
        [_, 0.0] => message!("finding-all-finish"),
        [_, 1.0] => message!("finding-then-none-finish"),
        [0.0, without] => message!("finding-then-some-never-finish", share = percent(without)),
        [with, without] => message!("finding-never-finish-instead", share = percent(without), was = percent(with)),
    }
}

/// "a game is 3.1 rounds (2 minutes) shorter".
pub fn shorter_by(rounds: f64, minutes: Option<f64>) -> Message {
    let length = match minutes.map(f64::round).filter(|&minutes| minutes >= 1.0) {
        Some(minutes) => {
            message!("finding-rounds-and-minutes", rounds = rounds_in_words(rounds), count = minutes as u64)
        }
        None => rounds_in_words(rounds),
    };
    message!("finding-game-is-shorter", length, is_shorter = rounds > 0.0)
}

/// What is clearly different in a variant, if anything is, to follow a comma.
pub fn consequences(stakes: Stakes, variant: &Paired) -> Option<Message> {
    if variant.finishing().clear().is_some() {
        return Some(finishing_in_words(variant));
    }
    let longer = variant.rounds().filter(|_| variant.are_means_known()).and_then(Estimate::clear);
    let length = longer.map(|rounds| shorter_by(-rounds, None));
    let outcome = match stakes {
        Stakes::Rivalry => Some(variant.other_winner())
            .filter(|share| share.low > NEXT_TO_NO_GAMES)
            .map(|share| message!("finding-another-winner", share = percent(share.value))),
        Stakes::Chance => variant.winning().clear().map(|_| variant.winning_in_words()),
        Stakes::Time => None,
    };
    length.into_iter().chain(outcome).reduce(|length, outcome| message!("finding-two-effects", length, outcome))
}
