//! Two designs of one game, playtested with the same luck.

use super::{
    insight::Insight,
    outcomes_report::Measure,
    paired::Paired,
    playtest::add_up,
    report::{Figure, FigureId, Section},
    stats::{Estimate, Merge},
};
use crate::engine::{
    Levels, Seat, Stop, Stream, rng_for,
    words::{self, percent},
};

/// The same games of a design before and after a change. Each tally is what its own playtest would give.
pub struct Comparison<G: Insight> {
    pub games: u64,
    pub tallies: [G::Tally; 2],
    pub paired: Paired,
}

/// The figures of one section of both reports.
#[derive(Clone)]
pub struct ComparedSection {
    pub title: String,
    pub rows: Vec<ComparedFigure>,
}

#[derive(Clone)]
pub struct ComparedFigure {
    /// As the later design has it, if it does.
    pub figure: Figure,
    pub values: [Option<Estimate>; 2],
    /// Unless it is within the noise.
    pub change: Option<f64>,
}

/// A comparison as it is read.
#[derive(Clone)]
pub struct Summary {
    pub sentences: Vec<String>,
    pub sections: Vec<ComparedSection>,
}

impl<G: Insight> Default for Comparison<G> {
    fn default() -> Self {
        Self { games: 0, tallies: Default::default(), paired: Paired::default() }
    }
}

impl<G: Insight> Merge for Comparison<G> {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        for (mine, theirs) in self.tallies.iter_mut().zip(&other.tallies) {
            mine.merge(theirs);
        }
        self.paired.merge(&other.paired);
    }
}

impl<G: Insight> Comparison<G> {
    /// Plays `total` games of each in batches, and shows `progress` the comparison after each.
    pub fn run(boards: [&G; 2], seed: u64, total: u64, stop: &Stop, mut progress: impl FnMut(&Self)) -> Self {
        let mut all = Self::default();
        while all.games < total && !stop.requested() {
            // A design of which no game finishes is played no further, as in its own playtest.
            let is_played = all.tallies.each_ref().map(|tally| !G::is_futile(tally));
            let batch = all.games..all.games + G::next_batch(all.games, total);
            all.merge(&add_up(batch, stop, |game, part: &mut Self| {
                for side in (0..2).filter(|&side| is_played[side]) {
                    boards[side].play_one(
                        game,
                        Levels::USUAL,
                        &mut rng_for(seed, Stream::Playtest, game),
                        &mut part.tallies[side],
                        stop,
                    );
                }
                part.games += 1;
                if let ([Some(before), Some(after)], [true, true]) =
                    (part.tallies.each_ref().map(G::outcomes_in), is_played)
                {
                    part.paired.add(before.latest, after.latest);
                }
            }));
            if !stop.requested() {
                progress(&all);
            }
        }
        all
    }

    /// `later` names the second design at the start of a sentence.
    pub fn summary(&self, boards: [&G; 2], solved: [Option<&G::Solved>; 2], later: &str) -> Summary {
        let [before, after] = [0, 1].map(|side| boards[side].report(&self.tallies[side], solved[side]));
        let seats = boards.map(|board| board.default_players().len());
        let paired = self.paired_changes(seats);
        let row = |figure: &Figure| {
            let values = [&before, &after].map(|report| report.figure(figure.id).map(|figure| figure.estimate));
            let change = match paired.iter().find(|(id, _)| *id == figure.id) {
                Some((_, change)) if values.iter().all(Option::is_some) => change.clear(),
                _ => values[0].zip(values[1]).and_then(|(before, after)| after.change_from(before)),
            };
            ComparedFigure { figure: figure.clone(), values, change }
        };
        let compared = |section: &Section| ComparedSection {
            title: section.title.clone(),
            rows: section.figures.iter().map(row).collect(),
        };
        let mut sections: Vec<_> = after.sections.iter().map(compared).collect();
        for mut gone in before.sections.iter().map(compared) {
            gone.rows.retain(|row| row.values[1].is_none());
            gone.rows.iter_mut().for_each(|row| row.figure.cells.clear());
            match sections.iter_mut().find(|compared| compared.title == gone.title) {
                Some(compared) => compared.rows.extend(gone.rows),
                None => sections.push(gone),
            }
        }
        sections.retain(|compared| !compared.rows.is_empty());
        let sentences = match G::outcomes_in(&self.tallies[0]) {
            Some(_) => self.sentences(seats, boards.map(G::has_one_side), later),
            None => changed_sections(&sections),
        };
        Summary { sentences, sections }
    }

    /// The figures whose change is known game by game.
    fn paired_changes(&self, seats: [usize; 2]) -> Vec<(FigureId, Estimate)> {
        let rounds = self.paired.rounds().map(|change| (FigureId::of(Measure::Rounds), change));
        let wins = Seat::all(seats[0].min(seats[1])).filter(|_| self.paired.all_finished());
        let wins = wins.map(|seat| (FigureId::of(Measure::Wins(seat)), self.paired.wins(seat)));
        let won = self.paired.all_finished().then(|| (FigureId::of(Measure::Won), self.paired.winning()));
        rounds.into_iter().chain(wins).chain(won).collect()
    }

    fn sentences(&self, seats: [usize; 2], one_side: [bool; 2], later: &str) -> Vec<String> {
        let unfinished = self.paired.lengths.map(|lengths| percent(lengths.unfinished().value));
        let finishing = self.paired.finishing().clear().map(|change| match (change > 0.0, &unfinished) {
            (true, [was, is]) => format!("{later} finishes more often: {is} of its games never do, instead of {was}."),
            (false, [was, is]) => format!("{later} finishes less often: {is} of its games never do, instead of {was}."),
        });
        let length = match self.paired.rounds() {
            None => {
                let none = "The lengths cannot be compared, since no game of one design finishes.".into();
                return finishing.into_iter().chain([none]).collect();
            }
            Some(_) if self.paired.other_end().value == 0.0 => {
                return vec!["With the same luck, every game has the same length and the same winner.".into()];
            }
            Some(_) if !self.paired.are_means_known() => {
                "The lengths cannot be compared while games never finish.".into()
            }
            Some(rounds) => match rounds.clear() {
                Some(change @ 0.0..) => format!("{later} is {} rounds longer.", rounds_in_words(change)),
                Some(change) => format!("{later} is {} rounds shorter.", rounds_in_words(change)),
                None => "There is no clear difference in length.".into(),
            },
        };
        let mut sentences: Vec<_> = finishing.into_iter().chain([length]).collect();
        if one_side.contains(&true) {
            let won = self.paired.winning_in_words();
            sentences.extend(match self.paired.winning().clear() {
                Some(0.0..) => Some(format!("{later} is won more often: {won}.")),
                Some(_) => Some(format!("{later} is won less often: {won}.")),
                None if self.paired.other_winner().value == 0.0 => None,
                None => Some("There is no clear difference in how often the game is won.".into()),
            });
        } else if seats[0] == seats[1] && seats[0] > 1 {
            let swings = Seat::all(seats[0]).filter_map(|seat| Some((seat, self.paired.wins(seat).clear()?)));
            let swings: Vec<_> = swings.map(|(seat, swing)| swing_in_words(seat, swing)).collect();
            sentences.push(match swings.is_empty() {
                true => "No seat’s chance of winning clearly changes.".into(),
                false => format!("In 100 games, {}.", words::list(swings)),
            });
            let share = percent(self.paired.other_winner().value);
            sentences.push(format!("With the same luck, the winner is not the same in {share} of games."));
        }
        sentences
    }
}

/// The size of a change in length, no finer than a sentence needs.
pub fn rounds_in_words(change: f64) -> String {
    let size = change.abs().max(0.01);
    format!("{size:.*}", if size < 0.1 { 2 } else { usize::from(size < 100.0) })
}

/// "seat 2 wins 1.4 fewer", of 100 games.
pub fn swing_in_words(seat: Seat, swing: f64) -> String {
    format!("seat {seat} wins {}", more_or_fewer(swing))
}

/// A change in a share of games, as so many of 100.
pub fn more_or_fewer(swing: f64) -> String {
    let size = (swing.abs() * 100.0).max(0.1);
    format!("{size:.*} {}", usize::from(size < 5.0), if swing > 0.0 { "more" } else { "fewer" })
}

fn changed_sections(sections: &[ComparedSection]) -> Vec<String> {
    let changed = sections.iter().filter(|compared| compared.rows.iter().any(|row| row.change.is_some()));
    let titles: Vec<_> = changed.map(|compared| compared.title.to_lowercase()).collect();
    vec![match titles.is_empty() {
        true => "No figure clearly differs.".into(),
        false => format!("The figures clearly differ for {}.", words::list_some(titles, 6)),
    }]
}
