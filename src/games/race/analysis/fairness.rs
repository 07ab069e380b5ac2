//! Evens a race's seats by handicaps: cells, and coins where coins decide the game. One seat gets no cells, so that
//! the start is still where the race starts.

use crate::{
    engine::{
        fairness::{Evened, Fair, Levels, Search, Shares},
        playtest::Outcomes,
        trials::Trials,
    },
    games::race::{
        Board, Coins, Design, Handicap,
        cards::{Effect, Who},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Help {
    Cells,
    Coins,
}

impl Fair for Board {
    fn outcomes(tally: Self::Tally) -> Outcomes {
        tally.outcomes
    }

    fn turn_effort(&self) -> u64 {
        // The original cards are quick to play, and their picks are made without looking ahead.
        let effects = || self.design.effects_in_play();
        let looks_ahead = effects().any(|effect| matches!(effect, Effect::Choose(_) | Effect::For(Who::Chosen, _)));
        let weighs_cities = self.design.rules.money_wins() && !self.cities_on_board.is_empty();
        1 + u64::from(effects().next().is_some()) + 2 * u64::from(weighs_cities) + 2 * u64::from(looks_ahead)
    }

    fn make_fair(&self, trials: &mut Trials<'_>) -> Evened<Design> {
        let (original, rules) = (&self.design, &self.design.rules);
        let helps: &[Help] = match () {
            () if rules.money_wins() => &[Help::Coins, Help::Cells],
            () if rules.bankrupt && original.can_cost() => &[Help::Cells, Help::Coins],
            () => &[Help::Cells],
        };
        let bare = original.with_handicaps(|_, _| Handicap::default());
        let mut search = Search::<Self>::new(bare, rules.players as usize, trials);
        let theirs = (search.design != *original).then(|| search.judge(original, f64::INFINITY));
        search_among(helps, &mut search);
        // The designer's own stay, unless others are fairer, or as fair and smaller.
        let size = |design| helps.iter().map(|help| help.total(design)).collect::<Vec<_>>();
        let is_smaller = search.shares.is_fair() && size(&search.design) < size(original);
        if let Some(theirs) = theirs.filter(|theirs| !is_smaller && !search.shares.betters(theirs)) {
            (search.design, search.shares) = (original.clone(), theirs);
        }
        let change = (search.design != *original).then(|| {
            search
                .design
                .head_starts()
                .unwrap_or_else(|| "The head starts were taken away, since they did not help.".into())
        });
        let cause = "No head start that was tried comes nearer. In a short game one step counts for a lot, so a longer \
                     game or fewer players may be easier to even.";
        search.finish(change, vec![cause.into()])
    }
}

/// Tries small, round amounts of each kind of help, then finer and larger ones, each on top of the best so far.
fn search_among(helps: &[Help], search: &mut Search<'_, '_, Board>) {
    let (bare, mut spans) = ((search.design.clone(), search.shares.clone()), vec![None; helps.len()]);
    for (most_levels, spans_reached) in [(12, 1), (30, 2), (40, 4)] {
        for (help, span) in helps.iter().zip(&mut spans) {
            let span = *span.get_or_insert_with(|| help.span(search, &bare.0, &bare.1));
            let Some(span) = span.filter(|_| !search.is_over()) else { continue };
            let base = search.design.clone();
            let reach = (spans_reached * (span + 3)).min(help.most(&base));
            let step = round_step(reach.div_ceil(most_levels));
            let sizes = vec![(0..=reach / step).map(Some).collect(); base.rules.players as usize];
            let spread = (span + 2).div_ceil(step) as usize;
            let levels = Levels { sizes, leaves_one_alone: true, spread, survey_part: 6 };
            search.try_levels(&levels, |mix| help.given(&base, |seat| mix[seat] as u64 * step));
        }
    }
}

impl Design {
    fn with_handicaps(&self, handicap: impl Fn(usize, Handicap) -> Handicap) -> Self {
        let mut design = self.clone();
        design.rules.set_handicaps(
            (0..self.rules.players as usize).map(|seat| handicap(seat, self.rules.handicap(seat))).collect(),
        );
        design
    }
}

impl Help {
    fn total(self, design: &Design) -> u64 {
        let amount = |extra: &Handicap| if self == Self::Cells { extra.cells.into() } else { extra.coins.0 };
        design.rules.handicaps.iter().map(amount).sum()
    }

    fn most(self, design: &Design) -> u64 {
        match self {
            Self::Cells => design.longest_head_start().into(),
            Self::Coins => design
                .rules
                .ends
                .coins
                .map_or(Coins::MAX.0, |goal| goal.0.saturating_sub(design.rules.starting_coins.0 + 1)),
        }
    }

    fn given(self, design: &Design, amount: impl Fn(usize) -> u64) -> Design {
        design.with_handicaps(|seat, extra| match self {
            Self::Cells => Handicap { cells: amount(seat) as u32, ..extra },
            Self::Coins => Handicap { coins: Coins(amount(seat)), ..extra },
        })
    }

    /// An amount that takes the worst seat past the best, found by doubling. If none does, the one that does it most
    /// good; and none if this kind of help does no good.
    fn span(self, search: &mut Search<'_, '_, Board>, base: &Design, before: &Shares) -> Option<u64> {
        let most = self.most(base);
        let (worst, best) = (before.worst_seat().index(), before.best_seat().index());
        let mut useful = (before.wins[worst], None);
        for amount in std::iter::successors(Some(1), |&amount| (amount < most).then(|| (amount * 2).min(most))) {
            if search.is_over() || amount > most {
                return None;
            }
            let shares = search.glance(&self.given(base, |seat| if seat == worst { amount } else { 0 }));
            let surely = shares.wins[worst] - shares.margin();
            if surely > useful.0 {
                useful = (surely, Some(amount));
                if shares.wins[worst] >= shares.wins[best] {
                    break;
                }
            }
        }
        useful.1
    }
}

/// The first of 1, 2, 5, 10, 20... that is at least this.
fn round_step(least: u64) -> u64 {
    (0..18)
        .flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)))
        .find(|&step| step >= least)
        .unwrap_or(least)
}
