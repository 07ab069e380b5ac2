//! What matters in a mystery. A start's worth is told from its seat's by playing the same games with the starts passed
//! round the table, so that every seat has had every start.

use super::Tally;
use crate::{
    engine::{
        Levels, Seat, Stream,
        differences::Difference,
        insight::{Explanation, Inquiry, Insight, Topic},
        phrases::percent_to,
        playtest::{Outcomes, Playtest, add_up},
        report::{Figure, Finding, Harm, Remedy, Section, Tone, Unit},
        rng_for,
        stats::{Estimate, Moments, slot},
        words,
    },
    games::mystery::{Board, Design, Suspect},
    language::{Arg, Message, message},
};
use serde_json::json;
use std::collections::BTreeSet;

/// For all the seatings together, in the units of a playtest.
const EFFORT: u64 = 40_000_000;

#[derive(Hash)]
struct WinsFrom(String);

impl Insight for Board {
    fn explain(&self, tally: &Tally, inquiry: &Inquiry<'_>) -> Explanation<Design> {
        let mut explanation = Explanation::default();
        explanation.fields.insert("starts".into(), json!([]));
        if tally.outcomes.finished() == 0 {
            return explanation;
        }
        let each = tally.outcomes.effort / tally.outcomes.games * self.design.players() as u64;
        if let deals @ 1.. = inquiry.games.for_a_study(EFFORT, each.max(1)) {
            let shares = self.wins_by_start(deals, inquiry);
            let fields = |(suspect, share): (&Suspect, &Estimate)| json!({ "suspect": suspect.name, "wins": share.value, "margin": share.margin() });
            explanation.fields["starts"] = self.design.suspects.iter().zip(&shares).map(fields).collect();
            explanation.topics.push(self.starts_topic(&shares));
        }
        if let Some(longest) = tally.outcomes.longest_games() {
            explanation
                .topics
                .push(Topic { findings: vec![longest.mended_by(None)], ..Topic::new(message!("figure-long-games")) });
        }
        explanation
    }

    fn outcomes_in(tally: &Tally) -> Option<&Outcomes> {
        Some(&tally.outcomes)
    }

    fn differences(before: &Design, after: &Design) -> Vec<Difference> {
        let mut found = Difference::of_layouts(message!("difference-floor"), &before.layout, &after.layout);
        let doors = [before, after].map(|design| BTreeSet::from_iter(design.doors.iter().copied()));
        let passages =
            [before, after].map(|design| BTreeSet::from_iter(design.passages.iter().map(BTreeSet::from_iter)));
        let room_cells =
            |name: &str| after.room_named(name).into_iter().flat_map(|room| after.cells_of(after.rooms[room].key));
        for (from, to, is_new) in [(0, 1, false), (1, 0, true)] {
            for door in doors[from].difference(&doors[to]) {
                found.push(Difference::new(message!("difference-door", cell = Arg::label(door.at), is_new), [door.at]));
            }
            for ends in passages[from].difference(&passages[to]) {
                let text =
                    message!("difference-passage", rooms = Arg::and(ends.iter().map(|end| words::brief(end))), is_new);
                found.push(Difference::new(text, ends.iter().flat_map(|end| room_cells(end))));
            }
        }
        let cells_of = |list: &str, name: &str| match list {
            "suspects" => before
                .suspects
                .iter()
                .chain(&after.suspects)
                .filter(|one| one.name == name)
                .map(|one| one.start)
                .collect(),
            "rooms" => room_cells(name).collect(),
            _ => Vec::new(),
        };
        found.extend(Difference::of_fields([before, after], &["layout", "doors", "passages"], &cells_of));
        found
    }
}

impl Board {
    /// For the start of each suspect who plays: the share of games that are won from it.
    fn wins_by_start(&self, deals: u64, inquiry: &Inquiry<'_>) -> Vec<Estimate> {
        let (seats, seed, stop) = (self.design.players(), inquiry.seed, inquiry.stop);
        let seating = |shift: usize| {
            let mut design = self.design.clone();
            for seat in 0..seats {
                design.suspects[seat].start = self.design.suspects[(seat + shift) % seats].start;
            }
            Self::index(&design)
        };
        let boards: Vec<_> = (0..seats).map(seating).collect();
        // One sample is a deal in all its seatings, since those are not independent of each other.
        let wins = add_up(0..deals, stop, |game, wins: &mut Vec<Moments>| {
            let (mut won, mut tally) = (vec![0; seats], Tally::default());
            for (shift, board) in boards.iter().enumerate() {
                board.play_one(game, Levels::USUAL, &mut rng_for(seed, Stream::Playtest, game), &mut tally, stop);
                if let Some(Seat(winner)) = tally.outcomes.latest.winners.iter().next() {
                    won[(usize::from(winner) + shift) % seats] += 1;
                }
            }
            for (start, won) in won.into_iter().enumerate() {
                slot(wins, start).add(won);
            }
        });
        wins.iter().map(|wins| wins.mean().times(1.0 / seats as f64)).collect()
    }

    fn starts_topic(&self, shares: &[Estimate]) -> Topic<Design> {
        let even = shares.iter().map(|share| share.value).sum::<f64>() / shares.len().max(1) as f64;
        let starts = self.design.suspects.iter().zip(shares);
        let edge = |share: &Estimate| Estimate::around(share.value - even, share.margin()).clear().unwrap_or(0.0);
        let mut topic = Topic::new(message!("figure-each-start"));
        for sign in [1.0, -1.0] {
            let furthest = starts.clone().max_by(|a, b| (edge(a.1) * sign).total_cmp(&(edge(b.1) * sign)));
            let Some((suspect, share)) = furthest.filter(|(_, share)| edge(share) * sign > 0.0) else { continue };
            let text = message!(
                "finding-start",
                name = words::brief(&suspect.name),
                is_favoured = sign > 0.0,
                share = percent_to(0, share.value),
                fair = percent_to(0, even)
            );
            let remedy = topic.findings.is_empty().then_some(Remedy::MakeFair);
            topic.findings.push(Finding::new(Tone::Concern(Harm::Unfair), text).at([suspect.start]).mended_by(remedy));
        }
        if topic.findings.is_empty() {
            topic.findings.push(Finding::new(Tone::Good, message!("finding-starts-even")));
        }
        let figure = |(suspect, &share): (&Suspect, _)| {
            Figure::new(WinsFrom(suspect.name.clone()), Message::verbatim(&suspect.name), share, Unit::Share)
                .at([suspect.start])
        };
        topic
            .sections
            .push(Section { figures: starts.map(figure).collect(), ..Section::new(message!("figure-wins-by-start")) });
        topic
    }
}
