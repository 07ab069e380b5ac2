//! What is made of the counts of a race's playtest.

use super::{
    CityTally, SECONDS_PER_QUESTION, Tally, shared_fate,
    stakes::{Lead, Stakes},
};
use crate::{
    engine::{
        Editable, Grid, Pos, Problems,
        phrases::{both, digits, percent},
        report::{Chart, Figure, Finding, Harm, Heat, Remedy, Report, Section, Tone, Unit},
        stats::Estimate,
        words,
    },
    games::race::{Board, Cell, CityId, Design, Meeting, Object, board::warnings},
    language::{Message, message},
};
use std::mem::{Discriminant, discriminant};

/// The shares of games that end in a tie for that to be worth a word, and to be a concern.
const SOME_TIES: f64 = 0.02;
const FREQUENT_TIES: f64 = 0.1;

pub(super) fn halve_price(city: &str) -> Remedy<Design> {
    let name = city.to_owned();
    Remedy::edit(message!("remedy-halve-price"), move |design: &mut Design| {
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
        let assumed = match design.asks() {
            true => {
                message!("figure-minutes-assume-questions", count = design.turn_seconds(), more = SECONDS_PER_QUESTION)
            }
            false => message!("figure-minutes-assume", count = design.turn_seconds()),
        };
        let sides = if design.stakes() == Stakes::Rivalry { seats } else { 1 };
        let mut report =
            tally.outcomes.report(sides, assumed, || Problems::first(|found| warnings::add_obstacles(self, found)));
        if games == 0 {
            return report;
        }
        if self.lead() != Lead::Unclear {
            let changes = Figure::new(
                Measure::LeadChanges,
                message!("figure-lead-changes"),
                tally.lead_changes.mean(),
                Unit::Number,
            );
            report.sections[0].figures.push(changes);
        }
        shared_fate::add(design, &tally.outcomes, &mut report);
        let exact = |turns| {
            Figure::new(Measure::ExactTurns, message!("figure-turns-alone"), Estimate::exact(turns), Unit::Number)
        };
        report.sections[0].figures.extend(exact_turns.map(exact));
        if self.uses_money {
            let common = tally.coins.iter().take_while(|round| round.count * 20 >= tally.lead_changes.count);
            let points =
                common.zip(1..).map(|(coins, round)| (f64::from(round), coins.mean().times(1.0 / seats as f64)));
            let chart = Chart {
                caption: message!("chart-wallet-by-round"),
                y: message!("chart-wallet"),
                bars: false,
                points: points.collect(),
            };
            report.sections.push(Section {
                chart: Some(chart),
                ..Section::new(message!("figure-coins-over-time", named = design.names_its_money()))
            });
        }
        report_ties(tally, &mut report);
        self.report_questions(tally, &mut report);
        self.report_cities(tally, &mut report);
        let counted = [self.branches_section(tally), self.tokens_section(tally)];
        report.sections.extend(counted.into_iter().filter(|section| !section.figures.is_empty()));
        self.report_objects(tally, &mut report);
        let landings =
            |pos| design.cell_at(pos).map(|cell| tally.landings.mean(cell.index(), games)).unwrap_or_default();
        report.heat = (design.rules.pawns > 0).then(|| Heat {
            title: message!("heat-landings-title"),
            what: message!("heat-landings"),
            cells: Grid::from_fn(design.grid(), landings),
        });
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
            Figure::of_part(
                Measure::Taken(places.clone(), to),
                design.branch_name(branch),
                tally.times_taken(branch),
                Unit::Number,
            )
            .at(places)
        };
        let branches = (0..design.branches.len()).filter(|&branch| self.counts_turns_into(branch));
        Section { figures: branches.map(figure).collect(), ..Section::new(message!("figure-branches-taken")) }
    }

    fn tokens_section(&self, tally: &Tally) -> Section {
        let mut section = Section::new(message!("figure-tokens"));
        for id in self.design.token_ids() {
            let (token, [gained, lost]) = (self.design.token(id), tally.token_changes(id));
            let (name, shared) = (&token.name, token.shared);
            let rows = [
                (Measure::Gained { token: name.clone() }, message!("figure-token-gained", name, shared), gained),
                (Measure::Lost { token: name.clone() }, message!("figure-token-lost", name, shared), lost),
            ];
            for (measure, label, total) in rows.into_iter().filter(|(.., total)| total.value > 0.0) {
                section.figures.push(Figure::new(measure, label, total, Unit::Number));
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
            0 => (Tone::Good, message!("finding-no-repeats")),
            _ if repeats.value < 0.01 => (Tone::Good, message!("finding-few-repeats")),
            _ => (
                if repeats.value > 0.25 { Tone::Concern(Harm::Dull) } else { Tone::Fact },
                message!("finding-repeats", share = Message::percent(repeats.value)),
            ),
        };
        let asks = message!("finding-questions-asked", count = asked.value.round() as u64, listed);
        let finding = match asked.value {
            ..0.5 => Finding::new(Tone::Concern(Harm::Clutter), message!("finding-no-questions")),
            _ => Finding::new(tone, both(asks, verdict)),
        };
        if tally.outcomes.rounds.is_mean_known() {
            report.findings.insert(report.findings.len().min(1), finding);
        }
        let figures = vec![
            Figure::new(Measure::Questions, message!("figure-questions-asked"), asked, Unit::Number),
            Figure::new(Measure::Repeats, message!("figure-questions-repeated"), repeats, Unit::Share),
        ];
        let note = Some(message!("figure-answers-known", known = self.design.rules.know));
        report.sections.push(Section { figures, note, ..Section::new(message!("figure-questions")) });
    }

    fn report_cities(&self, tally: &Tally, report: &mut Report<Design>) {
        let games = tally.outcomes.games;
        let mut section = Section::new(message!("figure-cities"));
        for id in self.cities_on_board.iter() {
            let (name, counts) = (&self.design.city(id).name, &tally.cities[id.index()]);
            let cells = || self.design.city_cells(id);
            for (measure, label, total) in [
                (Measure::Bought { city: name.clone() }, message!("figure-city-bought", name), counts.bought),
                (Measure::Fees { city: name.clone() }, message!("figure-city-fees", name), counts.earned),
            ] {
                section.figures.push(Figure::new(measure, label, total.mean(games), Unit::Number).at(cells()));
            }
            report.findings.extend(self.too_dear(id, counts).map(|it| it.at(cells()).mended_by(halve_price(name))));
        }
        report.sections.extend((!section.figures.is_empty()).then_some(section));
    }

    fn too_dear(&self, id: CityId, counts: &CityTally) -> Option<Finding<Design>> {
        let (name, share) =
            (words::brief(&self.design.city(id).name), Estimate::share(counts.affordable, counts.asked));
        (share.high < 0.25).then(|| match counts.affordable {
            0 => Finding::new(Tone::Concern(Harm::Broken), message!("finding-city-unaffordable", name)),
            _ => {
                let text = message!("finding-city-dear", share = percent(share.value), name);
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
        let seldom = match rare[..] {
            [] => None,
            [one] => Some(message!("finding-seldom-landed-on", object = design.the_object(one))),
            _ => Some(message!("finding-several-seldom-landed-on", count = rare.len())),
        };
        if let Some(text) = seldom {
            let finding = Finding::new(Tone::Fact, text);
            report.findings.push(finding.at(rare.iter().filter_map(|object| design.pos(object.cell()))));
        }
        let Some((uses, busiest)) = objects.first() else { return };
        // The landings of a game that is given up would go on without end.
        if objects.len() > 1 && uses.value >= 0.1 && tally.outcomes.rounds.is_mean_known() {
            let text =
                message!("finding-landed-on-most", object = design.the_object(busiest), times = digits(uses.value, 1));
            report.findings.push(Finding::new(Tone::Fact, text).at(design.pos(busiest.cell())));
        }
        let figure = |(uses, object): &(Estimate, Object)| {
            let measure = Measure::Fires(discriminant(object), object.cell());
            Figure::of_part(measure, object.name(design.names()), *uses, Unit::Number).at(design.pos(object.cell()))
        };
        let figures = objects.iter().map(figure).collect();
        report.sections.push(Section { figures, ..Section::new(message!("figure-landings")) });
    }
}

fn report_ties(tally: &Tally, report: &mut Report<Design>) {
    let (by_place, by_seat) = tally.ties;
    let share = Estimate::share(by_place + by_seat, tally.outcomes.finished());
    if share.value == 0.0 {
        return;
    }
    report.sections[0].figures.push(Figure::new(Measure::Ties, message!("figure-ties"), share, Unit::Share));
    let games = tally.outcomes.opening_share_of_finished(share.value);
    let broken_by = match tally.ties {
        (0, _) => "seat",
        (_, 0) => "place",
        _ => "both",
    };
    let text = message!("finding-ties", games, broken_by);
    match share.low {
        FREQUENT_TIES.. => report.findings.push(Finding::new(Tone::Concern(Harm::Unfair), text)),
        SOME_TIES.. => report.findings.push(Finding::new(Tone::Fact, text)),
        _ => {}
    }
}
