//! What the ends of many games say of a design's length and fairness.

use super::{
    outcomes::{Outcomes, USUAL_GAMES},
    phrases::{both, digits, opening_percent, percent},
    report::{Chart, Figure, Finding, Harm, Remedy, Report, Section, Tone, Unit},
    stats::Estimate,
};
use crate::{
    engine::{Problem, Seat},
    language::{Arg, Message, message},
};

/// The longest games drag once they take this many times the mean.
const DRAGGING: f64 = 2.5;

/// What is measured of every game with rounds and seats.
#[derive(Hash)]
pub(super) enum Measure {
    Rounds,
    Minutes,
    Longest,
    Unfinished,
    Wins(Seat),
    Won,
}

/// "12 minutes (20 rounds)".
fn length_in_words(minutes: usize, rounds: usize) -> Message {
    message!("finding-length", count = minutes.max(1), rounds = message!("rounds", count = rounds))
}

impl Outcomes {
    /// Starts a report with the unfinished games, the length and the fairness. `assumed` says what the minutes rest on,
    /// and `obstacle` is asked why games do not finish.
    pub fn report<D: Default>(
        &self,
        seats: usize,
        assumed: Message,
        obstacle: impl FnOnce() -> Option<Problem>,
    ) -> Report<D> {
        let mut report = Report::default();
        report.findings.extend((self.finished() < self.games).then(|| self.unfinished_games(obstacle())));
        report.findings.extend(self.usual_length().map(|text| Finding::new(Tone::Summary, text)));
        report.sections.push(self.length_section(assumed));
        if seats > 1 && self.finished() > 0 {
            report.findings.extend((self.drawn().value < 1.0).then(|| self.fairness(seats)));
            let share = |seat| {
                Figure::new(
                    Measure::Wins(seat),
                    message!("figure-seat", seat = Arg::label(seat)),
                    self.win_share(seat),
                    Unit::Share,
                )
            };
            let notes = [
                (self.finished() < self.games).then_some(message!("figure-shares-of-finished")),
                (self.shared().value > 0.0).then_some(message!("figure-shared-win-split")),
            ];
            let note = notes.into_iter().flatten().reduce(both);
            let figures = Seat::all(seats).map(share).collect();
            report.sections.push(Section { figures, note, ..Section::new(message!("figure-wins-by-seat")) });
        }
        report
    }

    /// For a game that is played against the game itself.
    pub fn won_figure(&self) -> Figure {
        Figure::new(Measure::Won, message!("figure-games-won"), self.won(), Unit::Share)
    }

    /// "30% of games", for a share of those that finished.
    pub fn share_of_finished(&self, share: f64) -> Message {
        self.of_finished(percent(share))
    }

    /// The same, at the start of a sentence.
    pub fn opening_share_of_finished(&self, share: f64) -> Message {
        self.of_finished(opening_percent(share))
    }

    fn of_finished(&self, share: Message) -> Message {
        message!("finding-share-of-games", share, has_unfinished = self.finished() < self.games)
    }

    fn unfinished_games<D>(&self, obstacle: Option<Problem>) -> Finding<D> {
        let how_many = match self.none_finished() {
            true => message!("finding-none-finish", count = self.games),
            false => message!("finding-some-never-finish", share = opening_percent(self.rounds.unfinished().value)),
        };
        let (why, cells) = obstacle.map(|problem| (problem.message, problem.cells)).unzip();
        let why = why.unwrap_or_else(|| message!("finding-given-up", count = self.rounds.given_up_after));
        Finding::new(Tone::Concern(Harm::Endless), both(how_many, why)).at(cells.unwrap_or_default())
    }

    fn usual_length(&self) -> Option<Message> {
        if !self.rounds.is_mean_known() {
            let (minutes, rounds) = self.minutes_within(0.5).zip(self.rounds_within(0.5)).filter(|_| self.games > 0)?;
            return Some(message!("finding-half-end-within", length = length_in_words(minutes, rounds)));
        }
        let length = length_in_words(self.minutes().value.round() as usize, self.rounds.mean().value.round() as usize);
        Some(match self.minutes_within(0.9).filter(|_| self.rounds_within(0.9) > self.rounds_within(0.5)) {
            Some(count) => message!("finding-lasts-mostly-within", length, count),
            None => message!("finding-lasts", length),
        })
    }

    /// How long the longest games are, unless they are no longer than the usual ones, or do not finish.
    pub fn longest_games<D>(&self) -> Option<Finding<D>> {
        let (longest, minutes) = self.longest().zip(self.minutes_within(USUAL_GAMES))?;
        let (rounds, mean) = (longest.value as usize, self.rounds.mean().value);
        if !self.rounds.is_mean_known() || Some(rounds) == self.rounds_within(0.5) {
            return None;
        }
        Some(if longest.low > DRAGGING * mean {
            let (length, times) = (length_in_words(minutes.saturating_sub(1), rounds), longest.value / mean);
            let text = message!("finding-games-drag", times = digits(times, 1), length);
            Finding::new(Tone::Concern(Harm::Dull), text).mended_by(Remedy::CutLongest)
        } else {
            Finding::new(
                Tone::Fact,
                message!("finding-nearly-all-end-within", length = length_in_words(minutes, rounds)),
            )
        })
    }

    fn length_section(&self, assumed: Message) -> Section {
        let mut section = Section::new(message!("figure-length"));
        if self.finished() > 0 {
            let [rounds, minutes] = match self.rounds.is_mean_known() {
                true => [message!("figure-rounds"), message!("figure-minutes")],
                false => [message!("figure-rounds-at-least"), message!("figure-minutes-at-least")],
            };
            section.figures.push(Figure::new(Measure::Rounds, rounds, self.rounds.mean(), Unit::Number));
            section.figures.push(Figure::new(Measure::Minutes, minutes, self.minutes(), Unit::Number));
            let longest = |rounds| Figure::new(Measure::Longest, message!("figure-longest"), rounds, Unit::Whole);
            section.figures.extend(self.longest().map(longest));
            section.note = Some(match self.rounds.given_up_after {
                0 => assumed,
                limit => both(assumed, message!("figure-unfinished-counts-as", count = limit)),
            });
            section.chart = Some(self.length_chart());
        }
        let unfinished = self.rounds.unfinished();
        section.figures.push(Figure::new(Measure::Unfinished, message!("figure-unfinished"), unfinished, Unit::Share));
        section
    }

    fn length_chart(&self) -> Chart {
        let last = self.by_rounds.covering(0.995 * self.finished() as f64).unwrap_or(0);
        let shown = &self.by_rounds.counts()[..=last];
        let width = shown.len().div_ceil(60);
        let bar = |(index, games): (usize, &[u64])| {
            ((index * width) as f64, Estimate::share(games.iter().sum(), self.games).times(100.0))
        };
        let (caption, y) = (message!("chart-games-by-rounds"), message!("chart-share-of-games"));
        Chart { caption, y, bars: true, points: shown.chunks(width).enumerate().map(bar).collect() }
    }

    /// An edge is a concern when it is surely a tenth of a fair share, and worth a word when it is surely a point.
    fn fairness<D>(&self, seats: usize) -> Finding<D> {
        let fair = (1.0 - self.drawn().value) / seats as f64;
        let shares = Seat::all(seats).map(|seat| (seat, self.win_share(seat)));
        let surely_off = |share: Estimate| (share.low - fair).max(fair - share.high);
        let furthest = shares.clone().max_by(|a, b| surely_off(a.1).total_cmp(&surely_off(b.1)));
        let favoured = shares.clone().max_by(|a, b| a.1.low.total_cmp(&b.1.low)).filter(|best| best.1.low > fair * 1.1);
        let (seat, share) = favoured.or(furthest).unwrap_or_default();
        let said = |standing: &str| {
            message!(
                "finding-seat-standing",
                standing,
                seat = Arg::label(seat),
                games = self.share_of_finished(share.value),
                fair = percent(fair)
            )
        };
        let (tone, text) = match (surely_off(share), share.value > fair) {
            (off, true) if off > fair * 0.1 => (Tone::Concern(Harm::Unfair), said("favoured")),
            (off, false) if off > fair * 0.1 => (Tone::Concern(Harm::Unfair), said("hindered")),
            (0.01.., true) => (Tone::Fact, said("ahead")),
            (0.01.., false) => (Tone::Fact, said("behind")),
            _ if shares.clone().all(|(_, share)| share.high <= fair * 1.1) => {
                let text = message!("finding-seats-even", games = self.share_of_finished(fair));
                return Finding::new(Tone::Good, text);
            }
            _ => return Finding::new(Tone::Fact, message!("finding-no-seat-ahead")),
        };
        Finding::new(tone, text).mended_by(Remedy::MakeFair)
    }
}
