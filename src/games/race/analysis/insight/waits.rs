//! How long anyone sits idle, and why.

use crate::{
    engine::{
        Pos, Seat, Sink,
        phrases::percent,
        playtest::Finish,
        report::{Figure, Finding, Harm, Remedy, Section, Tone, Unit},
        stats::{Estimate, Histogram, Merge, Moments},
    },
    games::race::{
        Card, Cell, Coins, Design, Ends, Event, Idle, MAX_PLAYERS, Overshoot,
        cards::{Deed, Effect, Until, flattened},
    },
    language::{Arg, Message, message},
};
use std::collections::BTreeMap;

const SEATS: usize = MAX_PLAYERS as usize;
/// A wait is a concern when 1 game in 10 has one this long.
const LONG_WAIT: usize = 6;
/// What a remedy cuts waits down to.
const SHORT_WAIT: u32 = 2;
/// The shares of all turns that may be idle for that to be seldom, and that make it a concern.
const SELDOM: f64 = 0.05;
const MOSTLY: f64 = 0.5;

#[derive(Hash)]
enum Measure {
    IdleTurns,
    UsualWait,
    LongestWait,
}

/// Why a player sits idle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    /// A throw or a card that does nothing for them.
    NoMove,
    WrongAnswer,
    NoCoins,
    NotIn,
    Blocked,
    ExactThrow,
    MissedTurns,
    Stuck(Cell),
    Bankrupt,
    Out,
}

/// Follows one game. A turn is idle if no pawn moves in it, no token's count changes and its player gains nothing.
/// A recharge that pays is neither idle nor the end of a wait.
#[derive(Default)]
pub struct GameWaits {
    turn: TurnSoFar,
    /// By seat: the idle turns in a row.
    runs: [u32; SEATS],
    longest: Option<(u32, Cause)>,
    turns: u64,
    idle_turns: u64,
    /// Someone has gone out in another way than by bankruptcy.
    has_outs: bool,
}

#[derive(Default)]
struct TurnSoFar {
    has_move: bool,
    is_recharge: bool,
    is_wrong: bool,
    idled: Option<(Seat, Idle)>,
    /// By seat.
    gained: [bool; SEATS],
}

impl Sink<Event> for GameWaits {
    fn emit(&mut self, event: Event) {
        let turn = &mut self.turn;
        match event {
            Event::Moved { .. } | Event::Collected { change: ..=-1 | 1.., .. } | Event::Handed { given: 1.., .. } => {
                turn.has_move = true
            }
            Event::Out { .. } => self.has_outs = true,
            Event::Recharged { amount, .. } => turn.is_recharge = amount > Coins::NONE,
            Event::Answered { is_right, .. } => turn.is_wrong |= !is_right,
            Event::Idled { seat, why } => turn.idled = Some((seat, why)),
            Event::Gained { seat, amount } | Event::Paid { to: Some(seat), amount, .. } => {
                turn.gained[seat.index()] |= amount > Coins::NONE;
            }
            Event::TurnEnded { seat, cell } => self.end_turn(seat, cell),
            _ => {}
        }
    }
}

impl GameWaits {
    fn end_turn(&mut self, seat: Seat, cell: Cell) {
        let (turn, run) = (std::mem::take(&mut self.turn), &mut self.runs[seat.index()]);
        self.turns += 1;
        if turn.has_move || turn.gained[seat.index()] {
            *run = 0;
        } else if !turn.is_recharge {
            let cause = match turn.idled.filter(|&(who, _)| who == seat).map(|(_, why)| why) {
                Some(Idle::EmptyWallet) => Cause::NoCoins,
                Some(Idle::Overshoot) => Cause::ExactThrow,
                Some(Idle::Frozen | Idle::Prevented) => Cause::MissedTurns,
                Some(Idle::Waiting | Idle::Unrelieved) => Cause::Stuck(cell),
                None if turn.is_wrong => Cause::WrongAnswer,
                Some(Idle::NotIn) => Cause::NotIn,
                Some(Idle::Blocked) => Cause::Blocked,
                None => Cause::NoMove,
            };
            (*run, self.idle_turns) = (*run + 1, self.idle_turns + 1);
            self.longest = self.longest.max(Some((*run, cause)));
        }
    }
}

#[derive(Default)]
pub struct Waits {
    turns: u64,
    idle_turns: u64,
    /// Of each game's longest wait, in turns.
    mean: Moments,
    games_by_wait: Histogram,
    /// The sum of their squares, so that a few long waits outweigh many short ones.
    causes: BTreeMap<Cause, u64>,
    longest: Option<(u32, Cause)>,
    /// The games that were given up while someone had sat idle for much of their length.
    for_good: u64,
}

impl Merge for Waits {
    fn merge(&mut self, other: &Self) {
        self.turns += other.turns;
        self.idle_turns += other.idle_turns;
        self.mean.merge(&other.mean);
        self.games_by_wait.merge(&other.games_by_wait);
        Merge::merge(&mut self.causes, &other.causes);
        self.longest = self.longest.max(other.longest);
        self.for_good += other.for_good;
    }
}

impl Waits {
    /// `rounds_out` has, by seat, the rounds that began with the player out.
    pub fn add(&mut self, game: &GameWaits, finish: Finish, rounds_out: &[u32]) {
        let cause = if game.has_outs { Cause::Out } else { Cause::Bankrupt };
        let out = rounds_out.iter().filter(|&&rounds| rounds > 0).map(|&rounds| (rounds, cause)).max();
        let turns_out = u64::from(rounds_out.iter().sum::<u32>());
        let longest = game.longest.max(out);
        let turns = longest.map_or(0, |(turns, _)| turns);
        self.turns += game.turns + turns_out;
        self.idle_turns += game.idle_turns + turns_out;
        self.mean.add(turns.into());
        self.games_by_wait.add(turns as usize);
        if let Some((turns, cause)) = longest {
            *self.causes.entry(cause).or_default() += u64::from(turns).pow(2);
        }
        self.longest = self.longest.max(longest);
        self.for_good += u64::from(!finish.is_over && game.runs.iter().any(|&run| run >= finish.rounds / 3));
    }

    /// The turns of one game go together, so no interval is drawn from their number.
    fn idle_share(&self) -> f64 {
        self.idle_turns as f64 / self.turns.max(1) as f64
    }

    /// Neither this nor the finding is given of a game in which nobody sits idle.
    pub fn section(&self) -> Option<Section> {
        let (longest, _) = self.longest?;
        let figures = vec![
            Figure::new(
                Measure::IdleTurns,
                message!("figure-idle-turns"),
                Estimate::exact(self.idle_share()),
                Unit::Share,
            ),
            Figure::new(Measure::UsualWait, message!("figure-usual-wait"), self.mean.mean(), Unit::Number),
            Figure::new(
                Measure::LongestWait,
                message!("figure-longest-wait"),
                Estimate::exact(longest.into()),
                Unit::Whole,
            ),
        ];
        let note = message!("figure-waits-note");
        Some(Section { figures, note: Some(note), ..Section::new(message!("figure-waits")) })
    }

    pub fn finding(&self, design: &Design) -> Option<Finding<Design>> {
        let (games, (longest, longests_cause)) = (self.mean.count, self.longest?);
        let (&cause, &weight) = self.causes.iter().max_by_key(|&(_, weight)| weight)?;
        let is_sole_cause = weight as f64 > 0.9 * self.causes.values().sum::<u64>() as f64;
        let (why, share) = (cause.in_words(design), self.idle_share());
        let why = if is_sole_cause { why } else { message!("wait-mostly", why) };
        let concern = |harm, text| Finding::new(Tone::Concern(harm), text).mended_by(cause.remedy(design));
        let common = self.games_by_wait.covering(0.9 * games as f64)?;
        let (is_short, longest) = ((longest as usize) < LONG_WAIT, message!("turns", count = longest));
        let finding = if self.for_good > 0 {
            let games = percent(self.for_good as f64 / games as f64);
            concern(Harm::Broken, message!("finding-idle-for-good", games, why))
        } else if common >= LONG_WAIT {
            let text = message!("finding-long-waits", common, why, longest);
            concern(Harm::Dull, text)
        } else {
            let (turns, why) = (percent(share), longests_cause.in_words(design));
            let (tone, remedy) = match share {
                ..SELDOM if is_short => (Tone::Good, None),
                ..MOSTLY => (Tone::Fact, None),
                _ => (Tone::Concern(Harm::Dull), longests_cause.remedy(design)),
            };
            let text = message!("finding-idle-share", turns, longest, why);
            return Some(Finding::new(tone, text).mended_by(remedy).at(longests_cause.cells(design)));
        };
        Some(finding.at(cause.cells(design)))
    }
}

impl Cause {
    fn in_words(self, design: &Design) -> Message {
        match self {
            Self::NoMove => message!("wait-no-move"),
            Self::WrongAnswer => message!("wait-wrong-answers"),
            Self::NoCoins => message!("wait-without-money", money = design.names().coins_message()),
            Self::NotIn => message!("wait-not-in"),
            Self::Blocked => message!("wait-blocked"),
            Self::ExactThrow => message!("wait-exact-throw"),
            Self::MissedTurns => message!("wait-missed-turns"),
            Self::Stuck(cell) => message!("wait-stuck", cell = Arg::label(cell)),
            Self::Bankrupt => message!("wait-bankrupt"),
            Self::Out => message!("wait-out"),
        }
    }

    fn cells(self, design: &Design) -> Vec<Pos> {
        let misses = |effect: &Effect| matches!(effect, Effect::For(_, Deed::Miss(_)));
        let costs_turns = |card: &Card| match card {
            Card::Own(name) => design.own_card_named(name).is_some_and(|own| flattened(&own.effects).any(misses)),
            _ => matches!(card, Card::Freeze { .. } | Card::Prevent),
        };
        let cells = match self {
            Self::NoMove
            | Self::WrongAnswer
            | Self::NoCoins
            | Self::Bankrupt
            | Self::Out
            | Self::NotIn
            | Self::Blocked => Vec::new(),
            Self::ExactThrow => design.finishes().collect(),
            Self::MissedTurns => design.cards.iter().filter(|at| costs_turns(&at.card)).map(|at| at.cell).collect(),
            Self::Stuck(cell) => vec![cell],
        };
        cells.into_iter().filter_map(|cell| design.pos(cell)).collect()
    }

    fn remedy(self, design: &Design) -> Option<Remedy<Design>> {
        let (label, change): (_, fn(&mut Design)) = match self {
            Self::NoCoins => {
                (message!("remedy-move-without-money", money = design.names().coins_message()), |design| {
                    design.rules.needs_coins = false
                })
            }
            Self::NotIn => (message!("remedy-any-throw-enters"), |design| design.rules.enter.clear()),
            // In a home row it is the exact throw that sorts the pawns.
            Self::ExactThrow if design.rules.home_row => return None,
            Self::ExactThrow => {
                (message!("remedy-any-throw-finishes"), |design| design.rules.overshoot = Overshoot::Win)
            }
            // Bankruptcy may be the only thing that ends a loop.
            Self::Bankrupt if design.rules.is_loop && design.rules.ends == Ends::default() => return None,
            Self::Bankrupt => (message!("remedy-nobody-out"), |design| design.rules.bankrupt = false),
            Self::NoMove | Self::WrongAnswer | Self::Blocked | Self::Out => return None,
            Self::MissedTurns | Self::Stuck(_) => (message!("remedy-cut-waits", count = SHORT_WAIT), cut_waits),
        };
        let mut changed = design.clone();
        change(&mut changed);
        (changed != *design).then(|| Remedy::edit(label, change))
    }
}

/// A card that changes loses its own text, which would tell of the longer wait.
fn cut_waits(design: &mut Design) {
    for at in &mut design.cards {
        if let Card::Freeze { turns, .. } = &mut at.card {
            *turns = SHORT_WAIT.min(*turns);
        }
    }
    let before = design.own_cards.clone();
    design.each_effect_mut(|effect| match effect {
        Effect::For(_, Deed::Miss(turns)) => *turns = SHORT_WAIT.min(*turns),
        Effect::Wait { until: Until::Relieved, .. } => *effect = Effect::me(Deed::Miss(SHORT_WAIT)),
        Effect::Wait { turns, .. } => *turns = Some(turns.map_or(SHORT_WAIT, |turns| SHORT_WAIT.min(turns))),
        _ => {}
    });
    for (card, _) in design.own_cards.iter_mut().zip(&before).filter(|(card, old)| card != old) {
        card.text.clear();
    }
}
