//! How many games are played, and in which batches.
//!
//! Effort is the work really done, counted in plain throws of about 30 ns. It is never timed, so that a seed gives one
//! result on any machine.

/// For a whole playtest, and for its first findings: on one core, about four seconds and a tenth of one.
const FULL_EFFORT: u64 = 130_000_000;
const FIRST_EFFORT: u64 = 3_000_000;
/// Fewer have no margin worth giving.
const FIRST_BATCH: u64 = 2;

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
        let batch = match done.games {
            0 => FIRST_BATCH,
            games if !done.has_findings() => (games * 8).min(done.first_games - games).min(affordable(FIRST_EFFORT)),
            games => (games * 4).min((self.most() / 10).max(done.first_games)).min(affordable(FULL_EFFORT / 10)),
        };
        // At least one to a core.
        let batch = batch.max(FIRST_BATCH).min(self.most() - done.games);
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
