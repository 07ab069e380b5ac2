//! Evens a race's seats by handicaps: cells, and coins or tokens where those decide the game. One seat gets no cells, so that
//! the start is still where the race starts.

use crate::{
    engine::{
        Seat,
        fairness::{Evened, Fair, Levels, Search, Shares, Verdict},
        playtest::Outcomes,
        trials::Trials,
    },
    games::race::{Board, Coins, Counted, Design, Handicap, Token, Winner, board::track::Track},
    language::{Message, message},
};

/// The kinds of token that are tried.
const MOST_TOKENS: usize = 3;

#[derive(Clone, Copy)]
enum Help<'a> {
    /// No further than the first fork, so that every seat has its choice.
    Cells,
    CellsPastForks,
    Coins,
    Tokens(&'a Token),
}

impl Fair for Board {
    fn outcomes(tally: Self::Tally) -> Outcomes {
        tally.outcomes
    }

    fn make_fair(&self, trials: &mut Trials<'_>) -> Evened<Design> {
        let (original, rules) = (&self.design, &self.design.rules);
        if rules.together {
            let sentences = vec![message!("fair-together")];
            return Evened { design: original.clone(), verdict: Verdict::Even, sentences };
        }
        let helps = original.helps();
        let bare = original.with_handicaps(|_, _| Handicap::default());
        let mut search = Search::<Self>::new(bare, rules.players as usize, trials);
        let theirs = (search.design != *original).then(|| search.judge(original, f64::INFINITY));
        search_among(&helps, &mut search);
        // The designer's own stay, unless others are fairer, or as fair and smaller.
        let size = |design| helps.iter().map(|help| help.total(design)).collect::<Vec<_>>();
        let is_smaller = search.shares.is_fair() && size(&search.design) < size(original);
        if let Some(theirs) = theirs.filter(|theirs| !is_smaller && !search.shares.betters(theirs)) {
            (search.design, search.shares) = (original.clone(), theirs);
        }
        let change = (search.design != *original).then(|| {
            search.design.head_starts().map_or_else(|| message!("fair-head-starts-removed"), Message::verbatim)
        });
        search.finish(change, vec![message!("fair-no-head-start-nearer")])
    }
}

/// Tries small, round amounts of each kind of help, then finer and larger ones, each on top of the best so far.
fn search_among(helps: &[Help<'_>], search: &mut Search<'_, '_, Board>) {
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
    /// The kinds of help, with those that decide the game first.
    fn helps(&self) -> Vec<Help<'_>> {
        let rules = &self.rules;
        let mut tokens: Vec<_> = self.tokens.iter().filter(|it| !it.shared && self.reads_token(&it.name)).collect();
        // The finest steps come first.
        tokens.sort_by_key(|token| (!self.ends_by_token(&token.name), token.points <= 0, token.points));
        tokens.truncate(MOST_TOKENS);
        let (decisive, others): (Vec<_>, Vec<_>) = tokens.into_iter().partition(|token| {
            (rules.winner == Winner::Points && token.points > 0)
                || rules.ends.won.tokens().any(|name| *name == token.name)
        });
        let usual: &[_] = match () {
            () if rules.money_wins() => &[Help::Coins, Help::Cells],
            () if rules.bankrupt && self.can_cost() => &[Help::Cells, Help::Coins],
            () => &[Help::Cells],
        };
        let [decisive, others] = [decisive, others].map(|tokens| tokens.into_iter().map(Help::Tokens));
        let last_resort = self.branches.iter().any(|branch| branch.seat.is_none()).then_some(Help::CellsPastForks);
        decisive.chain(usual.iter().copied()).chain(last_resort).chain(others).collect()
    }

    fn with_handicaps(&self, handicap: impl Fn(usize, Handicap) -> Handicap) -> Self {
        let mut design = self.clone();
        design.rules.set_handicaps(
            (0..self.rules.players as usize).map(|seat| handicap(seat, self.rules.handicap(seat))).collect(),
        );
        design
    }
}

impl Help<'_> {
    fn total(self, design: &Design) -> u64 {
        let amount = |extra: &Handicap| match self {
            Self::Cells | Self::CellsPastForks => extra.cells.into(),
            Self::Coins => extra.coins.0,
            Self::Tokens(token) => extra.tokens.get(&token.name).copied().unwrap_or(0).into(),
        };
        design.rules.handicaps.iter().map(amount).sum()
    }

    fn most(self, design: &Design) -> u64 {
        match self {
            Self::Cells | Self::CellsPastForks => {
                // Nobody starts past a cell where everyone stops.
                let (track, may_pass) = (Track::new(design), matches!(self, Self::CellsPastForks));
                let room = |seat| {
                    let steps = std::iter::once(design.base_of(seat))
                        .chain(track.head_starts(seat))
                        .zip(track.head_starts(seat));
                    steps
                        .take_while(|&(from, to)| !track.stops_on(to) && (may_pass || !track.divides_at(seat, from)))
                        .count() as u64
                };
                Seat::all(design.rules.players as usize).map(room).fold(design.longest_head_start().into(), u64::min)
            }
            Self::Tokens(token) => {
                // Nor with all that it takes to win or lose.
                let tests = design.rules.ends.won.0.iter().chain(&design.rules.ends.lost.0);
                let own = tests.filter(|test| test.counted == Counted::Token(token.name.clone()));
                let most = own
                    .filter_map(|test| u32::try_from(test.at_least?.saturating_sub(1)).ok())
                    .fold(token.most(), u32::min);
                most.saturating_sub(token.start).into()
            }
            Self::Coins => design
                .rules
                .ends
                .coins
                .map_or(Coins::MAX.0, |goal| goal.0.saturating_sub(design.rules.starting_coins.0 + 1)),
        }
    }

    fn given(self, design: &Design, amount: impl Fn(usize) -> u64) -> Design {
        design.with_handicaps(|seat, mut extra| match self {
            Self::Cells | Self::CellsPastForks => Handicap { cells: amount(seat) as u32, ..extra },
            Self::Coins => Handicap { coins: Coins(amount(seat)), ..extra },
            Self::Tokens(token) => {
                extra.tokens.insert(token.name.clone(), amount(seat) as u32);
                extra.tokens.retain(|_, count| *count > 0);
                extra
            }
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
