//! Two designs of one game, playtested with the same luck.

use super::{
    insight::Insight,
    outcomes_report::Measure,
    paired::Paired,
    phrases::{percent, rounds_in_words, swing_in_words},
    playtest::{add_up, is_given_up},
    report::{Figure, FigureId, Section},
    schedule::{Games, Progress},
    stats::{Estimate, Merge},
};
use crate::{
    engine::{Levels, Seat, Stop, Stream, rng_for},
    language::{Arg, Message, message},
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
    pub title: Message,
    mention: Message,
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
    pub sentences: Vec<Message>,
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
    /// Plays both in batches, and shows `progress` the comparison after each.
    pub fn run(boards: [&G; 2], seed: u64, games: Games, stop: &Stop, mut progress: impl FnMut(&Self)) -> Self {
        let mut all = Self::default();
        while let batch @ 1.. = games.next_batch(all.progress())
            && !stop.requested()
        {
            let is_played = all.tallies.each_ref().map(|tally| !is_given_up::<G>(all.games, tally));
            let batch = all.games..all.games + batch;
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
            if !stop.requested() && games.is_worth_showing(all.progress()) {
                progress(&all);
            }
        }
        all
    }

    pub fn progress(&self) -> Progress {
        Progress { games: self.games, effort: self.tallies.iter().map(G::effort).sum(), first_games: G::FIRST_GAMES }
    }

    /// `later` names the second design at the start of a sentence.
    pub fn summary(&self, boards: [&G; 2], solved: [Option<&G::Solved>; 2], later: &Message) -> Summary {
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
            mention: section.mention.as_ref().unwrap_or(&section.title).clone(),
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
            None => vec![changed_sections(&sections)],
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

    fn sentences(&self, seats: [usize; 2], one_side: [bool; 2], later: &Message) -> Vec<Message> {
        let finishing = self.paired.finishing().clear().map(|change| {
            let [was, is] = self.paired.lengths.map(|lengths| percent(lengths.unfinished().value));
            message!("comparison-finishing", later = later.clone(), is_more = change > 0.0, is, was)
        });
        let length = match self.paired.rounds() {
            None => return finishing.into_iter().chain([message!("comparison-one-never-finishes")]).collect(),
            Some(_) if self.paired.other_end().value == 0.0 => return vec![message!("comparison-same-games")],
            Some(_) if !self.paired.are_means_known() => message!("comparison-some-never-finish"),
            Some(rounds) => match rounds.clear() {
                Some(change) => message!(
                    "comparison-length",
                    later = later.clone(),
                    rounds = rounds_in_words(change),
                    is_longer = change > 0.0
                ),
                None => message!("comparison-same-length"),
            },
        };
        let mut sentences: Vec<_> = finishing.into_iter().chain([length]).collect();
        if one_side.contains(&true) {
            let won = self.paired.winning_in_words();
            sentences.extend(match self.paired.winning().clear() {
                Some(change) => Some(message!("comparison-won", later = later.clone(), is_more = change > 0.0, won)),
                None if self.paired.other_winner().value == 0.0 => None,
                None => Some(message!("comparison-same-chance")),
            });
        } else if seats[0] == seats[1] && seats[0] > 1 {
            let swings = Seat::all(seats[0]).filter_map(|seat| Some((seat, self.paired.wins(seat).clear()?)));
            let swings: Vec<_> = swings.map(|(seat, swing)| swing_in_words(seat, swing)).collect();
            sentences.push(match swings.is_empty() {
                true => message!("comparison-same-seats"),
                false => message!("comparison-swings", swings = Arg::and(swings)),
            });
            sentences.push(message!("comparison-other-winner", share = percent(self.paired.other_winner().value)));
        }
        sentences
    }
}

fn changed_sections(sections: &[ComparedSection]) -> Message {
    let changed = sections.iter().filter(|compared| compared.rows.iter().any(|row| row.change.is_some()));
    let changed: Vec<_> = changed.map(|compared| compared.mention.clone()).collect();
    match changed.is_empty() {
        true => message!("comparison-same-figures"),
        false => message!("comparison-figures-differ", sections = Arg::some(changed, 6)),
    }
}
