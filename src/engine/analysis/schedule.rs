//! How many games are played, and in which batches.
//!
//! Effort is the work really done, counted in plain throws of about 30 ns. It is never timed, so that a seed gives one
//! result on any machine.

/// For a whole playtest, and for its first findings: on one core, about four seconds and a tenth of one.
const FULL_EFFORT: u64 = 130_000_000;
const FIRST_EFFORT: u64 = 3_000_000;
/// One game has no margin.
const SMALLEST_BATCH: u64 = 2;

/// How often a design, or each variant of it, is played.
#[derive(Clone, Copy)]
pub enum Games {
    Exactly(u64),
    /// Fewer, where so many would take more than a few seconds.
    AtMost(u64),
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub games: u64,
    pub effort: u64,
    /// The games that give the first findings, unless they are slow.
    pub first_games: u64,
}

impl Games {
    /// Fewer of a variant say too little to be worth playing.
    pub const FEWEST: u64 = 30;
    /// A design's own games are kept, to be paired with each variant's.
    const MOST: u64 = 1_000_000;

    pub fn asked_or(asked: Option<u64>, usual: u64) -> Self {
        asked.map_or(Self::AtMost(usual), Self::Exactly)
    }

    pub fn most(self) -> u64 {
        let (Self::Exactly(games) | Self::AtMost(games)) = self;
        games
    }

    pub fn given(self, affordable: u64) -> u64 {
        match self {
            Self::Exactly(games) => games.min(Self::MOST),
            Self::AtMost(games) => affordable.clamp(Self::FEWEST, Self::MOST).min(games),
        }
    }

    /// For a study that can be left out. It gets none if even the fewest, at `each`, would take over a second.
    pub fn for_a_study(self, effort: u64, each: u64) -> u64 {
        if self.allows(each * Self::FEWEST * 4) { self.given(effort / each) } else { 0 }
    }

    pub fn allows(self, effort: u64) -> bool {
        matches!(self, Self::Exactly(_)) || effort <= FULL_EFFORT
    }

    /// Batches grow, so that the first figures come soon. After the last it gives 0.
    pub fn next_batch(self, done: Progress) -> u64 {
        let affordable = |effort: u64| effort / (done.effort / done.games.max(1)).max(1);
        let (growth, most) = match done.first_games.saturating_sub(done.games) {
            0 => (4, (self.most() / 10).max(done.first_games)),
            until_findings => (8, until_findings),
        };
        let effort = if done.has_findings() { FULL_EFFORT / 10 } else { FIRST_EFFORT };
        let batch =
            (done.games * growth).min(affordable(effort)).max(SMALLEST_BATCH).min(most).min(self.most() - done.games);
        match self {
            Self::AtMost(_) if done.games > 0 => batch.min(affordable(FULL_EFFORT.saturating_sub(done.effort))),
            _ => batch,
        }
    }

    pub fn share_done(self, done: Progress) -> f32 {
        let of_effort = if let Self::AtMost(_) = self { done.effort as f32 / FULL_EFFORT as f32 } else { 0.0 };
        of_effort.max(done.games as f32 / self.most() as f32).min(1.0)
    }

    /// Whether the games so far are worth a report.
    pub fn is_worth_showing(self, done: Progress) -> bool {
        done.has_findings() || self.next_batch(done) == 0
    }
}

impl Progress {
    fn has_findings(self) -> bool {
        self.games >= self.first_games || self.effort >= FIRST_EFFORT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The games at the first report and at the last, when each takes `effort`.
    fn reports(games: Games, effort: u64) -> [u64; 2] {
        let (mut done, mut shown) = (Progress { first_games: 400, ..Progress::default() }, Vec::new());
        while let batch @ 1.. = games.next_batch(done) {
            done = Progress { games: done.games + batch, effort: done.effort + batch * effort, ..done };
            shown.extend(games.is_worth_showing(done).then_some(done.games));
        }
        [shown[0], shown[shown.len() - 1]]
    }

    #[test]
    fn slow_games_are_fewer_unless_their_number_is_asked_for() {
        let cases = [
            (Games::AtMost(100_000), 100, [400, 100_000]),
            (Games::AtMost(100_000), 100_000, [48, 1300]),
            (Games::AtMost(100_000), 100_000_000, [2, 2]),
            (Games::Exactly(5000), 100_000, [48, 5000]),
            (Games::Exactly(1), 100, [1, 1]),
        ];
        for (games, effort, wanted) in cases {
            assert_eq!(reports(games, effort), wanted, "{effort}");
        }
    }

    #[test]
    fn a_study_that_is_too_slow_is_left_out() {
        let usual = Games::AtMost(100_000);
        assert_eq!([1000, 500_000, 2_000_000].map(|each| usual.for_a_study(2_000_000, each)), [2000, 30, 0]);
        assert_eq!(Games::Exactly(50).for_a_study(2_000_000, 2_000_000), 50);
    }
}
