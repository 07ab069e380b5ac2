//! Whether a race stays exciting: how safe a lead is, and how long anyone sits idle.

use super::play::{Onlooker, luck_of};
use crate::{
    engine::{
        Pos, Seat, Sink,
        insight::{Inquiry, Topic},
        playtest::add_up,
        report::{Figure, Finding, Remedy, Section, Tone, Unit},
        stats::{Estimate, Merge, Moments, slot},
        words,
    },
    games::race::{
        Board, Card, Cell, Design, Ending, Ends, Event, Idle, MAX_PLAYERS, Overshoot, State,
        own::{Deed, Effect, Until, flattened},
    },
};
use std::collections::BTreeMap;

/// A wait is a concern when 1 game in 10 has one this long.
const LONG_WAIT: usize = 6;
/// What a remedy cuts waits down to.
const SHORT_WAIT: u32 = 2;
/// How much of the gap between an even chance and certainty a lead at half time closes: to count, and to decide.
const TELLING: f64 = 0.4;
const DECIDED: f64 = 0.6;

#[derive(Hash)]
enum Measure {
    LeaderWins,
    UsualWait,
    LongestWait,
}

/// Why a player sits idle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    NoCoins,
    ExactThrow,
    MissedTurns,
    Stuck(Cell),
    Unrelieved(Cell),
    Bankrupt,
}

#[derive(Default)]
pub struct Watched {
    /// Games that somebody won after two rounds or more, and those that the leader at half time won.
    won: u64,
    won_by_leader: u64,
    /// Of each finished game's longest wait, in turns: its mean, its count by length, and its turns by cause.
    waits: Moments,
    games_by_wait: Vec<u64>,
    causes: BTreeMap<Cause, u64>,
}

impl Merge for Watched {
    fn merge(&mut self, other: &Self) {
        self.won += other.won;
        self.won_by_leader += other.won_by_leader;
        self.waits.merge(&other.waits);
        self.games_by_wait.merge(&other.games_by_wait);
        Merge::merge(&mut self.causes, &other.causes);
    }
}

/// Who leads as each round begins, and the round in which somebody was first seen to be out.
#[derive(Default)]
struct Standings {
    leaders: Vec<Option<Seat>>,
    first_out: Option<u32>,
}

impl Onlooker for Standings {
    fn round_begins(&mut self, board: &Board, state: &State) {
        let how = if board.design.rules.money_wins() { Ending::Coins } else { Ending::Finish };
        // A round in which everyone misses their turn passes unseen.
        let leader = state.in_play().min_by_key(|&seat| state.rank(&board.design, how, seat));
        self.leaders.resize(state.rounds as usize, leader);
        if state.in_play().count() < state.seats {
            self.first_out.get_or_insert(state.rounds);
        }
    }
}

/// Counts each seat's turns in a row without a move.
#[derive(Default)]
struct Waits {
    idled: Option<(Seat, Idle)>,
    moved: [bool; MAX_PLAYERS as usize],
    runs: [u32; MAX_PLAYERS as usize],
    longest: Option<(u32, Cause)>,
}

impl Sink<Event> for Waits {
    fn emit(&mut self, event: Event) {
        match event {
            Event::Idled { seat, why } => self.idled = Some((seat, why)),
            Event::Moved { seat, .. } => self.moved[seat.index()] = true,
            Event::TurnEnded { seat, cell } => {
                let moved = std::mem::take(&mut self.moved)[seat.index()];
                let (idled, run) =
                    (self.idled.take().filter(|&(who, _)| who == seat && !moved), &mut self.runs[seat.index()]);
                let cause = idled.map(|(_, why)| match why {
                    Idle::EmptyWallet => Cause::NoCoins,
                    Idle::Overshoot => Cause::ExactThrow,
                    Idle::Frozen | Idle::Prevented => Cause::MissedTurns,
                    Idle::Waiting => Cause::Stuck(cell),
                    Idle::Unrelieved => Cause::Unrelieved(cell),
                });
                *run = cause.map_or(0, |_| *run + 1);
                self.longest = self.longest.max(cause.map(|cause| (*run, cause)));
            }
            _ => {}
        }
    }
}

pub fn watch(board: &Board, games: u64, inquiry: &Inquiry<'_>) -> Watched {
    let (seed, stop) = (inquiry.seed, inquiry.stop);
    add_up(0..games, stop, |game, watched: &mut Watched| {
        let (mut standings, mut waits, mut state) =
            (Standings::default(), Waits::default(), board.first_state(board.seats()));
        let finish = board.play_out(&mut state, luck_of(seed, game), &mut standings, &mut waits, stop).finish;
        let Some(rounds) = finish.rounds else { return };
        if let Some(&leader) =
            standings.leaders.get(rounds as usize / 2).filter(|_| rounds > 1 && finish.winner.is_some())
        {
            watched.won += 1;
            watched.won_by_leader += u64::from(leader == finish.winner);
        }
        let longest = waits.longest.max(standings.first_out.map(|round| (rounds + 1 - round, Cause::Bankrupt)));
        let turns = longest.map_or(0, |(turns, _)| turns);
        watched.waits.add(turns.into());
        *slot(&mut watched.games_by_wait, turns as usize) += 1;
        if let Some((turns, cause)) = longest {
            // Squared, so that a few long waits outweigh many short ones.
            *watched.causes.entry(cause).or_default() += u64::from(turns).pow(2);
        }
    })
}

impl Watched {
    pub fn topic(&self, board: &Board, longest_games: Finding<Design>) -> Topic<Design> {
        let (mut topic, mut figures) = (Topic::new("Is it exciting?").detailing("Leads and waits"), Vec::new());
        if board.seats() > 1 && self.won > 0 {
            let (share, even) = (Estimate::share(self.won_by_leader, self.won), 1.0 / board.seats() as f64);
            let (tone, verdict) = match (share.low - even) / (1.0 - even) {
                DECIDED.. => (Tone::Concern, "The game is decided early"),
                TELLING.. => (Tone::Fact, "An early lead counts for a lot"),
                _ => (Tone::Good, "The game stays open"),
            };
            let text = format!("{verdict}: whoever leads at half time wins {:.0}% of games.", share.value * 100.0);
            topic.findings.push(Finding::new(tone, text));
            figures.push(Figure::new(Measure::LeaderWins, "Half-time leader wins", share, Unit::Share));
        }
        topic.findings.push(longest_games);
        topic.findings.push(self.idle_finding(&board.design));
        figures.push(Figure::new(Measure::UsualWait, "A game’s longest wait", self.waits.mean(), Unit::Number));
        let longest = Estimate::exact(self.longest_wait() as f64);
        figures.push(Figure::new(Measure::LongestWait, "Longest wait of all", longest, Unit::Whole));
        let note = Some("A wait is a player’s turns in a row without a move, recharges aside.".into());
        topic.sections.push(Section { figures, note, ..Section::new("Leads and waits") });
        topic
    }

    fn longest_wait(&self) -> usize {
        self.games_by_wait.len().saturating_sub(1)
    }

    fn idle_finding(&self, design: &Design) -> Finding<Design> {
        let Some((&cause, _)) = self.causes.iter().max_by_key(|&(_, weight)| weight) else {
            return Finding::new(Tone::Good, "Nobody ever sits idle.".into());
        };
        let games_from = |turns: usize| self.games_by_wait[turns..].iter().sum::<u64>();
        let common =
            (0..self.games_by_wait.len()).take_while(|&turns| games_from(turns) * 10 >= self.waits.count).last();
        let (why, longest) = (cause.in_words(), words::count(self.longest_wait(), "turn"));
        let finding = match common {
            Some(turns @ LONG_WAIT..) => {
                let text = format!(
                    "In 1 game in 10 someone sits idle for {turns} turns or more, {why}; the longest wait was {longest}."
                );
                Finding::new(Tone::Concern, text).mended_by(cause.remedy(design))
            }
            Some(turns @ 2..) => {
                let text =
                    format!("Waits are short: 1 game in 10 has one of {turns} turns, and the longest was {longest}.");
                Finding::new(Tone::Good, text)
            }
            _ => {
                let games = words::count(words::thousands(self.waits.count), "game");
                Finding::new(Tone::Good, format!("Players seldom sit idle: the longest wait in {games} was {longest}."))
            }
        };
        finding.at(cause.cells(design))
    }
}

impl Cause {
    fn in_words(self) -> String {
        match self {
            Self::NoCoins => "with no coins to move".into(),
            Self::ExactThrow => "waiting for the exact throw to finish".into(),
            Self::MissedTurns => "missing turns".into(),
            Self::Stuck(cell) | Self::Unrelieved(cell) => format!("stuck on cell {cell}"),
            Self::Bankrupt => "after going bankrupt".into(),
        }
    }

    fn cells(self, design: &Design) -> Vec<Pos> {
        let misses = |effect: &Effect| matches!(effect, Effect::For(_, Deed::Miss(_)));
        let costs_turns = |card: &Card| match card {
            Card::Own(name) => design.own_card_named(name).is_some_and(|own| flattened(&own.effects).any(misses)),
            _ => matches!(card, Card::Freeze { .. } | Card::Prevent),
        };
        let cells = match self {
            Self::NoCoins | Self::Bankrupt => Vec::new(),
            Self::ExactThrow => vec![design.last_cell()],
            Self::MissedTurns => design.cards.iter().filter(|at| costs_turns(&at.card)).map(|at| at.cell).collect(),
            Self::Stuck(cell) | Self::Unrelieved(cell) => vec![cell],
        };
        cells.into_iter().filter_map(|cell| design.pos(cell)).collect()
    }

    fn remedy(self, design: &Design) -> Option<Remedy<Design>> {
        let (label, change): (_, fn(&mut Design)) = match self {
            Self::NoCoins => ("Let players move without coins".into(), |design| design.rules.needs_coins = false),
            Self::ExactThrow => ("Let any throw finish".into(), |design| design.rules.overshoot = Overshoot::Win),
            // Bankruptcy may be the only thing that ends a loop.
            Self::Bankrupt if design.rules.is_loop && design.rules.ends == Ends::default() => return None,
            Self::Bankrupt => ("Let nobody go out".into(), |design| design.rules.bankrupt = false),
            _ => (format!("Cut waits to {SHORT_WAIT} turns"), cut_waits),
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
