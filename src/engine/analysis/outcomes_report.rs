//! What the ends of many games say of a design's length and fairness.

use super::{
    outcomes::{Outcomes, USUAL_GAMES},
    report::{Chart, Figure, Finding, Harm, Remedy, Report, Section, Tone, Unit},
    stats::Estimate,
};
use crate::engine::{
    Problem, Seat,
    words::{self, percent},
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
fn length_in_words(minutes: usize, rounds: usize) -> String {
    let count = |number: usize, noun| words::count(words::thousands(number as u64), noun);
    format!("{} ({})", count(minutes.max(1), "minute"), count(rounds, "round"))
}

impl Outcomes {
    /// Starts a report with the unfinished games, the length and the fairness. `assumed` says what the minutes rest on,
    /// and `obstacle` is asked why games do not finish.
    pub fn report<D: Default>(
        &self,
        seats: usize,
        assumed: String,
        obstacle: impl FnOnce() -> Option<Problem>,
    ) -> Report<D> {
        let mut report = Report::default();
        report.findings.extend((self.finished() < self.games).then(|| self.unfinished_games(obstacle())));
        report.findings.extend(self.usual_length().map(|text| Finding::new(Tone::Summary, text)));
        report.sections.push(self.length_section(assumed));
        if seats > 1 && self.finished() > 0 {
            report.findings.extend((self.drawn().value < 1.0).then(|| self.fairness(seats)));
            let share =
                |seat| Figure::new(Measure::Wins(seat), format!("Seat {seat}"), self.win_share(seat), Unit::Share);
            let notes = words::those_that_apply(&[
                (self.finished() < self.games, "These are shares of the finished games."),
                (self.shared().value > 0.0, "A shared win is split evenly."),
            ]);
            let note = (!notes.is_empty()).then(|| notes.join(" "));
            let figures = Seat::all(seats).map(share).collect();
            report.sections.push(Section { figures, note, ..Section::new("Wins by seat") });
        }
        report
    }

    /// For a game that is played against the game itself.
    pub fn won_figure(&self) -> Figure {
        Figure::new(Measure::Won, "Games won", self.won(), Unit::Share)
    }

    /// "30% of games", for a share of those that finished.
    pub fn share_of_finished(&self, share: f64) -> String {
        match self.finished() < self.games {
            true => format!("{} of finished games", percent(share)),
            false => format!("{} of games", percent(share)),
        }
    }

    fn unfinished_games<D>(&self, obstacle: Option<Problem>) -> Finding<D> {
        let limit = words::count(words::thousands(self.rounds.given_up_after), "round");
        let mut sentences = vec![if self.none_finished() {
            let games = words::count(words::thousands(self.games), "game");
            format!("No game finishes, so the playtest stopped after {games}.")
        } else {
            format!("{} of games never finish.", words::capitalise(&percent(self.rounds.unfinished().value)))
        }];
        let (why, cells) = obstacle.map(|problem| (problem.to_string(), problem.cells)).unzip();
        sentences.push(why.unwrap_or_else(|| format!("Each was given up as too long; the limit is {limit}.")));
        Finding::new(Tone::Concern(Harm::Endless), sentences.join(" ")).at(cells.unwrap_or_default())
    }

    fn usual_length(&self) -> Option<String> {
        if !self.rounds.is_mean_known() {
            let (minutes, rounds) = self.minutes_within(0.5).zip(self.rounds_within(0.5)).filter(|_| self.games > 0)?;
            return Some(format!("Half of all games end within {}.", length_in_words(minutes, rounds)));
        }
        let length = length_in_words(self.minutes().value.round() as usize, self.rounds.mean().value.round() as usize);
        Some(match self.minutes_within(0.9).filter(|_| self.rounds_within(0.9) > self.rounds_within(0.5)) {
            Some(minutes) => {
                format!("A game lasts about {length}; 9 in 10 end within {}.", words::count(minutes, "minute"))
            }
            None => format!("A game lasts about {length}."),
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
            let text = format!("Some games drag: 1 in 100 takes {length} or more, {times:.1} times the usual length.");
            Finding::new(Tone::Concern(Harm::Dull), text).mended_by(Remedy::CutLongest)
        } else {
            Finding::new(Tone::Fact, format!("Of 100 games, 99 end within {}.", length_in_words(minutes, rounds)))
        })
    }

    fn length_section(&self, assumed: String) -> Section {
        let mut section = Section::new("Length");
        if self.finished() > 0 {
            let [rounds, minutes] = match self.rounds.is_mean_known() {
                true => ["Rounds", "Minutes"],
                false => ["Rounds, at least", "Minutes, at least"],
            };
            section.figures.push(Figure::new(Measure::Rounds, rounds, self.rounds.mean(), Unit::Number));
            section.figures.push(Figure::new(Measure::Minutes, minutes, self.minutes(), Unit::Number));
            let longest = |rounds| Figure::new(Measure::Longest, "99% end by round", rounds, Unit::Whole);
            section.figures.extend(self.longest().map(longest));
            section.note = Some(match self.rounds.given_up_after {
                0 => assumed,
                limit => format!("{assumed} An unfinished game counts as {} rounds.", words::thousands(limit)),
            });
            section.chart = Some(self.length_chart());
        }
        let unfinished = self.rounds.unfinished();
        section.figures.push(Figure::new(Measure::Unfinished, "Unfinished games", unfinished, Unit::Share));
        section
    }

    fn length_chart(&self) -> Chart {
        let last = self.by_rounds.covering(0.995 * self.finished() as f64).unwrap_or(0);
        let shown = &self.by_rounds.counts()[..=last];
        let width = shown.len().div_ceil(60);
        let bar = |(index, games): (usize, &[u64])| {
            ((index * width) as f64, Estimate::share(games.iter().sum(), self.games).times(100.0))
        };
        Chart { x: "Rounds", y: "% of games", bars: true, points: shown.chunks(width).enumerate().map(bar).collect() }
    }

    /// An edge is a concern when it is surely a tenth of a fair share, and worth a word when it is surely a point.
    fn fairness<D>(&self, seats: usize) -> Finding<D> {
        let fair = (1.0 - self.drawn().value) / seats as f64;
        let shares = Seat::all(seats).map(|seat| (seat, self.win_share(seat)));
        let surely_off = |share: Estimate| (share.low - fair).max(fair - share.high);
        let furthest = shares.clone().max_by(|a, b| surely_off(a.1).total_cmp(&surely_off(b.1)));
        let favoured = shares.clone().max_by(|a, b| a.1.low.total_cmp(&b.1.low)).filter(|best| best.1.low > fair * 1.1);
        let (seat, share) = favoured.or(furthest).unwrap_or_default();
        let facts = format!("{}; {} would be fair.", self.share_of_finished(share.value), percent(fair));
        let (tone, text) = match (surely_off(share), share.value > fair) {
            (off, true) if off > fair * 0.1 => (Tone::Concern(Harm::Unfair), format!("Seat {seat} wins {facts}")),
            (off, false) if off > fair * 0.1 => (Tone::Concern(Harm::Unfair), format!("Seat {seat} wins only {facts}")),
            (0.01.., true) => (Tone::Fact, format!("Seat {seat} has an edge: it wins {facts}")),
            (0.01.., false) => (Tone::Fact, format!("Seat {seat} is behind: it wins {facts}")),
            _ if shares.clone().all(|(_, share)| share.high <= fair * 1.1) => {
                let text = format!("The seats are close to even: each wins about {}.", self.share_of_finished(fair));
                return Finding::new(Tone::Good, text);
            }
            _ => return Finding::new(Tone::Fact, "These games show no seat to be clearly ahead.".into()),
        };
        Finding::new(tone, text).mended_by(Remedy::MakeFair)
    }
}
