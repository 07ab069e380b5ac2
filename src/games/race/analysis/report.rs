//! What is made of the counts of a race's playtest.

use super::{
    CityTally, SECONDS_PER_QUESTION, Tally, shared_fate,
    stakes::{Lead, Stakes},
};
use crate::{
    engine::{
        Editable, Grid, Pos, Problems,
        report::{Chart, Figure, Finding, Harm, Heat, Remedy, Report, Section, Tone, Unit},
        stats::Estimate,
        words,
    },
    games::race::{Board, Cell, CityId, Design, Meeting, Object, board::warnings},
};
use std::mem::{Discriminant, discriminant};

/// The shares of games that end in a tie for that to be worth a word, and to be a concern.
const SOME_TIES: f64 = 0.02;
const FREQUENT_TIES: f64 = 0.1;

pub(super) fn halve_price(city: &str) -> Remedy<Design> {
    let name = city.to_owned();
    Remedy::edit("Halve its price", move |design: &mut Design| {
        for city in design.cities.iter_mut().filter(|city| city.name == name) {
            city.price = city.price.percent(50);
        }
    })
}

#[derive(Hash)]
enum Measure {
    LeadChanges,
    Ties,
    Questions,
    Repeats,
    ExactTurns,
    Bought {
        city: String,
    },
    Fees {
        city: String,
    },
    Fires(Discriminant<Object>, Cell),
    /// A branch is known by its places, which stay while its number changes.
    Taken(Vec<Pos>, Option<Pos>),
    Gained {
        token: String,
    },
    Lost {
        token: String,
    },
}

impl Design {
    /// Whether it is still a bare track with a die, of which there is nothing to say.
    pub(super) fn is_blank(&self) -> bool {
        let rules = &self.rules;
        let has_own_turn = rules.deck.is_some() || !rules.throws.is_empty() || rules.meeting != Meeting::Share;
        let is_one_track = self.branches.is_empty() && rules.starts.is_empty() && rules.pawns == 1;
        let has_own_ending = rules.money_wins() || rules.ends.rounds.is_some() || rules.together;
        self.objects().next().is_none() && is_one_track && !has_own_turn && !has_own_ending
    }
}

impl Board {
    pub(super) fn report_of(&self, tally: &Tally, exact_turns: Option<f64>) -> Report<Design> {
        let (design, games) = (&self.design, tally.outcomes.games);
        let seats = design.rules.players as usize;
        let seconds = words::count(design.turn_seconds(), "second");
        let assumed = match design.asks() {
            true => format!("Minutes assume {seconds} a turn, and {SECONDS_PER_QUESTION} more for a question."),
            false => format!("Minutes assume {seconds} a turn."),
        };
        let sides = if design.stakes() == Stakes::Rivalry { seats } else { 1 };
        let mut report =
            tally.outcomes.report(sides, assumed, || Problems::first(|found| warnings::add_obstacles(self, found)));
        if games == 0 {
            return report;
        }
        if self.lead() != Lead::Unclear {
            let changes = Figure::new(Measure::LeadChanges, "Lead changes", tally.lead_changes.mean(), Unit::Number);
            report.sections[0].figures.push(changes);
        }
        shared_fate::add(design, &tally.outcomes, &mut report);
        let exact =
            |turns| Figure::new(Measure::ExactTurns, "Turns alone (exact)", Estimate::exact(turns), Unit::Number);
        report.sections[0].figures.extend(exact_turns.map(exact));
        if self.uses_money {
            let common = tally.coins.iter().take_while(|round| round.count * 20 >= tally.lead_changes.count);
            let points =
                common.zip(1..).map(|(coins, round)| (f64::from(round), coins.mean().times(1.0 / seats as f64)));
            let chart = Chart { x: "Round", y: "Mean wallet", bars: false, points: points.collect() };
            report.sections.push(Section { chart: Some(chart), ..Section::new("Coins over time") });
        }
        report_ties(tally, &mut report);
        self.report_questions(tally, &mut report);
        self.report_cities(tally, &mut report);
        let counted = [self.branches_section(tally), self.tokens_section(tally)];
        report.sections.extend(counted.into_iter().filter(|section| !section.figures.is_empty()));
        self.report_objects(tally, &mut report);
        let landings =
            |pos| design.cell_at(pos).map(|cell| tally.landings.mean(cell.index(), games)).unwrap_or_default();
        report.heat = (design.rules.pawns > 0)
            .then(|| Heat { what: "landings a game", cells: Grid::from_fn(design.grid(), landings) });
        if design.is_blank() {
            report.findings.retain(|finding| finding.harm() == Some(Harm::Endless));
        }
        report
    }

    /// Whether a branch is one that a pawn may or may not turn into. Nothing tells of a step into a lane with no gate.
    pub(super) fn counts_turns_into(&self, branch: usize) -> bool {
        (self.track.forks | self.track.gated) >> branch & 1 == 1 && self.design.branches[branch].from.is_some()
    }

    fn branches_section(&self, tally: &Tally) -> Section {
        let design = &self.design;
        let figure = |branch| {
            let (places, to) = (design.branch_places(branch), design.branches[branch].to.and_then(|to| design.pos(to)));
            let label = words::capitalise(&design.branch_in_words(branch));
            Figure::new(Measure::Taken(places.clone(), to), label, tally.times_taken(branch), Unit::Number).at(places)
        };
        let branches = (0..design.branches.len()).filter(|&branch| self.counts_turns_into(branch));
        Section { figures: branches.map(figure).collect(), ..Section::new("Times each branch is taken, in one game") }
    }

    fn tokens_section(&self, tally: &Tally) -> Section {
        let mut section = Section::new("Tokens, in one game");
        for id in self.design.token_ids() {
            let (token, [gained, lost]) = (self.design.token(id), tally.token_changes(id));
            let (name, [up, down]) =
                (&token.name, if token.shared { ["added", "taken off"] } else { ["gained", "lost"] });
            let rows = [
                (Measure::Gained { token: name.clone() }, up, gained),
                (Measure::Lost { token: name.clone() }, down, lost),
            ];
            for (measure, what, total) in rows.into_iter().filter(|(.., total)| total.value > 0.0) {
                section.figures.push(Figure::new(measure, format!("{name}: {what}"), total, Unit::Number));
            }
        }
        section
    }

    fn report_questions(&self, tally: &Tally, report: &mut Report<Design>) {
        let (games, listed) = (tally.outcomes.games, self.design.questions.len() as u64);
        let (asked, repeats) = (tally.questions.mean(games), Estimate::share(tally.repeating.0, games));
        if asked.value == 0.0 {
            return;
        }
        let (tone, verdict) = match tally.repeating.0 {
            0 => (Tone::Good, "None comes twice.".into()),
            _ if repeats.value < 0.01 => (Tone::Good, "One hardly ever comes twice.".into()),
            _ => (
                if repeats.value > 0.25 { Tone::Concern(Harm::Dull) } else { Tone::Fact },
                format!("Some come twice in {} of games.", Unit::Share.format(repeats.value)),
            ),
        };
        let (count, listed) = (words::count(asked.value.round(), "question"), words::thousands(listed));
        let finding = match asked.value {
            ..0.5 => Finding::new(Tone::Concern(Harm::Clutter), "Most games ask no question at all.".into()),
            _ => Finding::new(tone, format!("A game asks about {count}, from a list of {listed}. {verdict}")),
        };
        if tally.outcomes.rounds.is_mean_known() {
            report.findings.insert(report.findings.len().min(1), finding);
        }
        let figures = vec![
            Figure::new(Measure::Questions, "Asked in one game", asked, Unit::Number),
            Figure::new(Measure::Repeats, "Games with a repeat", repeats, Unit::Share),
        ];
        let note = Some(format!("Players are taken to know {} answers in 100.", self.design.rules.know));
        report.sections.push(Section { figures, note, ..Section::new("Questions") });
    }

    fn report_cities(&self, tally: &Tally, report: &mut Report<Design>) {
        let games = tally.outcomes.games;
        let mut section = Section::new("Cities, in one game");
        for id in self.cities_on_board.iter() {
            let (name, counts) = (&self.design.city(id).name, &tally.cities[id.index()]);
            let cells = || self.design.city_cells(id);
            for (measure, what, total) in [
                (Measure::Bought { city: name.clone() }, "bought", counts.bought),
                (Measure::Fees { city: name.clone() }, "fees", counts.earned),
            ] {
                section
                    .figures
                    .push(Figure::new(measure, format!("{name}: {what}"), total.mean(games), Unit::Number).at(cells()));
            }
            report.findings.extend(self.too_dear(id, counts).map(|it| it.at(cells()).mended_by(halve_price(name))));
        }
        report.sections.extend((!section.figures.is_empty()).then_some(section));
    }

    fn too_dear(&self, id: CityId, counts: &CityTally) -> Option<Finding<Design>> {
        let (name, share) =
            (words::brief(&self.design.city(id).name), Estimate::share(counts.affordable, counts.asked));
        (share.high < 0.25).then(|| match counts.affordable {
            0 => Finding::new(Tone::Concern(Harm::Broken), format!("Nobody can afford {name} when they reach it.")),
            _ => {
                let text = format!("Only {} of those who reach {name} can afford it.", words::percent(share.value));
                Finding::new(Tone::Concern(Harm::Clutter), text)
            }
        })
    }

    fn report_objects(&self, tally: &Tally, report: &mut Report<Design>) {
        let design = &self.design;
        let uses = |object: &Object| tally.fired[object.cell().index()].mean(tally.outcomes.games);
        let mut objects: Vec<_> = design.objects().map(|object| (uses(&object), object)).collect();
        objects.sort_by(|a, b| b.0.value.total_cmp(&a.0.value));
        let rare: Vec<_> = objects.iter().filter(|(uses, _)| uses.high < 0.05).map(|(_, object)| object).collect();
        let subject = match rare[..] {
            [] => None,
            [one] => Some(format!("The {} is", one.label())),
            _ => Some(format!("{} objects are each", words::thousands(rare.len() as u64))),
        };
        if let Some(subject) = subject {
            let text = format!("{subject} landed on in fewer than 1 game in 20.");
            let finding = Finding::new(Tone::Fact, text);
            report.findings.push(finding.at(rare.iter().filter_map(|object| design.pos(object.cell()))));
        }
        let Some((uses, busiest)) = objects.first() else { return };
        // The landings of a game that is given up would go on without end.
        if objects.len() > 1 && uses.value >= 0.1 && tally.outcomes.rounds.is_mean_known() {
            let text = format!("The {} is landed on most: {:.1} times a game.", busiest.label(), uses.value);
            report.findings.push(Finding::new(Tone::Fact, text).at(design.pos(busiest.cell())));
        }
        let figure = |(uses, object): &(Estimate, Object)| {
            let measure = Measure::Fires(discriminant(object), object.cell());
            Figure::new(measure, words::capitalise(&object.label()), *uses, Unit::Number).at(design.pos(object.cell()))
        };
        let figures = objects.iter().map(figure).collect();
        report.sections.push(Section { figures, ..Section::new("Landings on each object, in one game") });
    }
}

fn report_ties(tally: &Tally, report: &mut Report<Design>) {
    let (by_place, by_seat) = tally.ties;
    let share = Estimate::share(by_place + by_seat, tally.outcomes.finished());
    if share.value == 0.0 {
        return;
    }
    report.sections[0].figures.push(Figure::new(Measure::Ties, "Games won on a tie-break", share, Unit::Share));
    let games = words::capitalise(&tally.outcomes.share_of_finished(share.value));
    let text = match tally.ties {
        (0, _) => format!("{games} end in a tie, which goes to the earlier seat."),
        (_, 0) => format!("{games} end in a tie, which goes to whoever is further along."),
        _ => format!("{games} end in a tie, which goes to whoever is further along, or else to the earlier seat."),
    };
    match share.low {
        FREQUENT_TIES.. => report.findings.push(Finding::new(Tone::Concern(Harm::Unfair), text)),
        SOME_TIES.. => report.findings.push(Finding::new(Tone::Fact, text)),
        _ => {}
    }
}
