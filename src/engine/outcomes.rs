//! How games with rounds and seats ended, and what that says of their length and fairness.

use super::{
    Problem, Seat, Status,
    report::{Chart, Figure, Finding, Remedy, Report, Section, Tone, Unit},
    stats::{Estimate, Merge, Moments, slot},
    words,
};

/// The share of games that are not counted among the longest.
const USUAL_GAMES: f64 = 0.99;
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
}

/// How one game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finish {
    /// Unless it was given up.
    pub rounds: Option<u32>,
    pub winner: Option<Seat>,
}

impl Finish {
    #[inline]
    pub fn new(status: Status, rounds: u32) -> Self {
        Self { rounds: status.is_over().then_some(rounds), winner: status.winner() }
    }
}

/// How games with rounds and seats ended. Lengths and wins count finished games only.
#[derive(Clone, Debug, Default)]
pub struct Outcomes {
    pub games: u64,
    pub turns: u64,
    pub rounds: Moments,
    finished_turns: Moments,
    games_by_rounds: Vec<u64>,
    wins: Vec<u64>,
    /// The game that was last added.
    pub latest: Finish,
}

impl Outcomes {
    pub fn add(&mut self, status: Status, rounds: u32, turns: u32) {
        self.games += 1;
        self.latest = Finish::new(status, rounds);
        self.turns += u64::from(turns);
        if let Status::Over { winner } = status {
            self.rounds.add(rounds.into());
            self.finished_turns.add(turns.into());
            *slot(&mut self.games_by_rounds, rounds as usize) += 1;
            if let Some(seat) = winner {
                *slot(&mut self.wins, seat.index()) += 1;
            }
        }
    }

    pub fn finished(&self) -> u64 {
        self.rounds.count
    }

    pub fn none_finished(&self) -> bool {
        self.games > 0 && self.finished() == 0
    }

    /// The share of the finished games that nobody won.
    pub fn drawn(&self) -> Estimate {
        Estimate::share(self.finished() - self.wins.iter().sum::<u64>(), self.finished())
    }

    pub fn win_share(&self, seat: Seat) -> Estimate {
        Estimate::share(self.wins.get(seat.index()).copied().unwrap_or(0), self.finished())
    }

    /// The fewest rounds within which this share of the finished games end.
    pub fn rounds_within(&self, share: f64) -> usize {
        let mut ended = 0;
        let enough = |games: &u64| {
            ended += games;
            ended as f64 >= share * self.finished() as f64
        };
        self.games_by_rounds.iter().position(enough).unwrap_or(0)
    }

    /// The rounds that only the longest games go past.
    fn longest(&self) -> Estimate {
        let share = Estimate::share((USUAL_GAMES * self.finished() as f64) as u64, self.finished());
        let [low, value, high] = [share.low, USUAL_GAMES, share.high].map(|share| self.rounds_within(share) as f64);
        Estimate { value, low, high: high.max(value) }
    }

    pub fn minutes_in(&self, rounds: f64, seconds_per_turn: f64) -> f64 {
        rounds * self.finished_turns.mean().value / self.rounds.mean().value * seconds_per_turn / 60.0
    }

    /// How long the longest games are. Some must have finished.
    pub fn longest_games<D>(&self, seconds_per_turn: f64) -> Finding<D> {
        let (longest, mean) = (self.longest(), self.rounds.mean().value);
        let length = |round: fn(f64) -> f64| {
            let minutes = round(self.minutes_in(longest.value, seconds_per_turn)).max(1.0);
            format!("{} ({})", words::count(minutes, "minute"), words::count(longest.value, "round"))
        };
        if longest.low > DRAGGING * mean {
            let (length, times) = (length(f64::floor), longest.value / mean);
            let text = format!("Some games drag: 1 in 100 takes over {length}, {times:.1} times the usual length.");
            Finding::new(Tone::Concern, text).mended_by(Remedy::CutLongest)
        } else {
            Finding::new(Tone::Fact, format!("Of 100 games, 99 end within {}.", length(f64::ceil)))
        }
    }

    pub fn fields(&self, seats: usize) -> serde_json::Value {
        serde_json::json!({
            "games": self.games,
            "finished": self.finished(),
            "turns": self.turns,
            "mean_rounds": (self.finished() > 0).then(|| self.rounds.mean().value),
            "wins": Seat::all(seats).map(|seat| self.win_share(seat).value).collect::<Vec<_>>(),
        })
    }

    /// Starts a report with the length, the fairness and the unfinished games. If none finished, `obstacle` is asked why.
    pub fn report<D: Default>(
        &self,
        seats: usize,
        seconds_per_turn: f64,
        obstacle: impl FnOnce() -> Option<Problem>,
    ) -> Report<D> {
        let mut report = Report::default();
        let unfinished = Estimate::share(self.games - self.finished(), self.games);
        if self.none_finished() {
            let (why, cells) = obstacle()
                .map_or(("Each was given up as too long.".to_owned(), Vec::new()), |problem| {
                    (problem.message, problem.cells)
                });
            let text = format!(
                "No game finishes, so the playtest stopped after {}. {why}",
                words::count(words::thousands(self.games), "game")
            );
            report.findings.push(Finding::new(Tone::Concern, text).at(cells));
        } else if self.finished() < self.games {
            let text = format!("{} of games never finish.", Unit::Share.format(unfinished.value));
            report.findings.push(Finding::new(Tone::Concern, text));
        }
        let mut length = Section::new("Length");
        if self.finished() > 0 {
            let minutes = self.finished_turns.mean().times(seconds_per_turn / 60.0);
            let text = format!(
                "A game lasts about {} ({}); 9 in 10 end within {}.",
                words::count(minutes.value.round().max(1.0), "minute"),
                words::count(self.rounds.mean().value.round(), "round"),
                words::count(self.minutes_in(self.rounds_within(0.9) as f64, seconds_per_turn).ceil(), "minute"),
            );
            report.findings.push(Finding::new(Tone::Fact, text));
            length.figures.push(Figure::new(Measure::Rounds, "Rounds", self.rounds.mean(), Unit::Number));
            length.figures.push(Figure::new(Measure::Minutes, "Minutes", minutes, Unit::Number));
            length.figures.push(Figure::new(Measure::Longest, "99% end by round", self.longest(), Unit::Whole));
            length.note = Some(format!("Minutes assume {} a turn.", words::count(seconds_per_turn, "second")));
            length.chart = Some(self.length_chart());
        }
        length.figures.push(Figure::new(Measure::Unfinished, "Unfinished games", unfinished, Unit::Share));
        report.sections.push(length);
        if seats > 1 && self.finished() > 0 {
            report.findings.push(self.fairness(seats));
            let mut wins = Section::new("Wins by seat");
            let share =
                |seat| Figure::new(Measure::Wins(seat), format!("Seat {seat}"), self.win_share(seat), Unit::Share);
            wins.figures.extend(Seat::all(seats).map(share));
            report.sections.push(wins);
        }
        report
    }

    fn length_chart(&self) -> Chart {
        let shown = &self.games_by_rounds[..=self.rounds_within(0.995)];
        let width = shown.len().div_ceil(60);
        let bar = |(index, games): (usize, &[u64])| {
            ((index * width) as f64, Estimate::share(games.iter().sum(), self.finished()).times(100.0))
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
        let facts = format!("{:.0}% of games; {:.0}% would be fair.", share.value * 100.0, fair * 100.0);
        let (tone, text) = match (surely_off(share), share.value > fair) {
            (off, true) if off > fair * 0.1 => (Tone::Concern, format!("Seat {seat} wins {facts}")),
            (off, false) if off > fair * 0.1 => (Tone::Concern, format!("Seat {seat} wins only {facts}")),
            (0.01.., true) => (Tone::Fact, format!("Seat {seat} has a slight edge: it wins {facts}")),
            (0.01.., false) => (Tone::Fact, format!("Seat {seat} is slightly behind: it wins {facts}")),
            _ if shares.clone().all(|(_, share)| share.high <= fair * 1.1) => {
                let text = format!("The seats are close to even: each wins about {:.0}% of games.", fair * 100.0);
                return Finding::new(Tone::Good, text);
            }
            _ => return Finding::new(Tone::Fact, "These games show no seat to be clearly ahead.".into()),
        };
        Finding::new(tone, text).mended_by(Remedy::MakeFair)
    }
}

impl Merge for Outcomes {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.turns += other.turns;
        self.rounds.merge(&other.rounds);
        self.finished_turns.merge(&other.finished_turns);
        self.games_by_rounds.merge(&other.games_by_rounds);
        self.wins.merge(&other.wins);
    }
}
