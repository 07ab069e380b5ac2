//! How games with rounds and seats ended, and what that says of their length and fairness.

use super::{
    Problem, Seat, Status,
    report::{Chart, Figure, Finding, Report, Section, Tone, Unit},
    stats::{Estimate, Merge, Moments, slot},
    words,
};

#[derive(Hash)]
enum Measure {
    Rounds,
    Minutes,
    Unfinished,
    Wins(Seat),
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
}

impl Outcomes {
    pub fn add(&mut self, status: Status, rounds: u32, turns: u32) {
        self.games += 1;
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

    fn win_share(&self, seat: Seat) -> Estimate {
        Estimate::share(self.wins.get(seat.index()).copied().unwrap_or(0), self.finished())
    }

    /// The fewest rounds within which this share of the finished games end.
    fn rounds_within(&self, share: f64) -> usize {
        let mut ended = 0;
        let enough = |games: &u64| {
            ended += games;
            ended as f64 >= share * self.finished() as f64
        };
        self.games_by_rounds.iter().position(enough).unwrap_or(0)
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
    pub fn report(&self, seats: usize, seconds_per_turn: f64, obstacle: impl FnOnce() -> Option<Problem>) -> Report {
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
                words::count(
                    (self.rounds_within(0.9) as f64 * minutes.value / self.rounds.mean().value).ceil(),
                    "minute"
                ),
            );
            report.findings.push(Finding::new(Tone::Fact, text));
            length.figures.push(Figure::new(Measure::Rounds, "Rounds", self.rounds.mean(), Unit::Number));
            length.figures.push(Figure::new(Measure::Minutes, "Minutes", minutes, Unit::Number));
            length.note = Some(format!("Minutes assume {seconds_per_turn} seconds a turn."));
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

    /// A seat is called favoured when it surely wins a tenth more often than it should.
    fn fairness(&self, seats: usize) -> Finding {
        let fair = (1.0 - self.drawn().value) / seats as f64;
        let shares = Seat::all(seats).map(|seat| (seat, self.win_share(seat)));
        let (seat, best) = shares.max_by(|a, b| a.1.value.total_cmp(&b.1.value)).unwrap_or_default();
        let facts = format!("wins {:.0}% of games; {:.0}% would be fair.", best.value * 100.0, fair * 100.0);
        if best.low > fair * 1.1 {
            Finding::new(Tone::Concern, format!("Seat {seat} {facts}"))
        } else if best.high <= fair * 1.1 {
            Finding::new(Tone::Good, format!("The seats are close to even. The best, seat {seat}, {facts}"))
        } else {
            Finding::new(Tone::Fact, format!("Seat {seat} may have a slight edge: it {facts}"))
        }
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
