//! The race's playtest: what is counted, and what is made of it.

use super::{Board, Cell, CityId, Design, Event, Object, Phase, State, bot, luck::Luck, turn::Turn, warnings};
use crate::engine::{
    ComputerPlay, Grid, HasTurnSeconds, Problems, Rng, Seat, Sink, Stop,
    playtest::{Outcomes, Playtest, play_step},
    report::{Chart, Figure, Finding, Heat, Remedy, Report, Section, Tone, Unit},
    stats::{Counts, Estimate, Merge, Moments, PerGame, slot},
    words,
};
use std::mem::{Discriminant, discriminant};

/// On top of the design's pace.
const SECONDS_PER_QUESTION: f64 = 15.0;
const ROUNDS_CHARTED: u32 = 100;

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
    Drawn,
    Questions,
    Repeats,
    ExactTurns,
    Bought { city: String },
    Fees { city: String },
    Fires(Discriminant<Object>, Cell),
}

#[derive(Default)]
pub struct Tally {
    pub outcomes: Outcomes,
    game: u64,
    lead_changes: Moments,
    /// By round: the coins of all players together as it begins.
    coins: Vec<Moments>,
    /// By cell.
    landings: Counts,
    fired: Vec<PerGame>,
    turns_ended: Vec<u64>,
    questions: PerGame,
    /// The games in which the questions ran out, and the last of them.
    repeating: (u64, Option<u64>),
    cities: Vec<CityTally>,
}

#[derive(Clone, Default)]
struct CityTally {
    asked: u64,
    affordable: u64,
    bought: PerGame,
    earned: PerGame,
}

impl Merge for CityTally {
    fn merge(&mut self, other: &Self) {
        self.asked += other.asked;
        self.affordable += other.affordable;
        self.bought.merge(&other.bought);
        self.earned.merge(&other.earned);
    }
}

impl Merge for Tally {
    fn merge(&mut self, other: &Self) {
        self.outcomes.merge(&other.outcomes);
        self.lead_changes.merge(&other.lead_changes);
        self.coins.merge(&other.coins);
        self.landings.merge(&other.landings);
        self.questions.merge(&other.questions);
        self.repeating.0 += other.repeating.0;
        self.turns_ended.merge(&other.turns_ended);
        self.fired.merge(&other.fired);
        self.cities.merge(&other.cities);
    }
}

impl Sink<Event> for Tally {
    // Inlined, each report in the rules becomes one arm of this match or nothing at all.
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        if let Some(cell) = event.fired_cell() {
            self.fired[cell.index()].add(self.game, 1);
        }
        match event {
            Event::Moved { to, .. } => self.landings.add(to.index()),
            Event::TurnEnded { cell, .. } => self.turns_ended[cell.index()] += 1,
            Event::Questioned { .. } => self.questions.add(self.game, 1),
            Event::QuestionsRanOut => {
                self.repeating.0 += u64::from(self.repeating.1.replace(self.game) != Some(self.game))
            }
            Event::Asked { city, affordable } => {
                self.cities[city.index()].asked += 1;
                self.cities[city.index()].affordable += u64::from(affordable);
            }
            Event::Bought { city, .. } => self.cities[city.index()].bought.add(self.game, 1),
            Event::PaidFee { city, amount, .. } => self.cities[city.index()].earned.add(self.game, amount.0),
            _ => {}
        }
    }
}

impl Playtest for Board {
    type Tally = Tally;
    type Solved = Option<f64>;

    const FIRST_GAMES: u64 = 400;
    const FULL_GAMES: u64 = 100_000;

    fn solve(&self, stop: &Stop) -> Option<f64> {
        self.exact_turns(stop)
    }

    fn play_one(&self, game: u64, rng: &mut Rng, tally: &mut Tally, stop: &Stop) {
        // Compiled twice, so that a game without money tests for it nowhere.
        if self.uses_money {
            self.play_game::<true>(game, rng, tally, stop)
        } else {
            self.play_game::<false>(game, rng, tally, stop)
        }
    }

    fn is_futile(tally: &Tally) -> bool {
        tally.outcomes.none_finished()
    }

    fn report(&self, tally: &Tally, exact_turns: Option<&Option<f64>>) -> Report<Design> {
        let (design, games) = (&self.design, tally.outcomes.games);
        let seats = design.rules.players as usize;
        let mut report = tally.outcomes.report(seats, self.seconds_per_turn(tally), || {
            Problems::first(|found| warnings::add_obstacles(self, found))
        });
        if games == 0 {
            return report;
        }
        if let Some(note) = &mut report.sections[0].note
            && self.seconds_per_turn(tally) > f64::from(design.turn_seconds())
        {
            *note += " That includes the time for questions.";
        }
        let length = &mut report.sections[0].figures;
        if seats > 1 {
            length.push(Figure::new(Measure::LeadChanges, "Lead changes", tally.lead_changes.mean(), Unit::Number));
        }
        let drawn = tally.outcomes.drawn();
        if drawn.value > 0.0 {
            length.push(Figure::new(Measure::Drawn, "Games that nobody wins", drawn, Unit::Share));
            let text = format!("Nobody wins {} of games.", Unit::Share.format(drawn.value));
            report.findings.push(Finding::new(if drawn.value > 0.02 { Tone::Concern } else { Tone::Fact }, text));
        }
        if let Some(&Some(turns)) = exact_turns {
            length.push(Figure::new(Measure::ExactTurns, "Turns alone (exact)", Estimate::exact(turns), Unit::Number));
        }
        if self.uses_money {
            let common = tally.coins.iter().take_while(|round| round.count * 20 >= games);
            let points =
                common.zip(1..).map(|(coins, round)| (f64::from(round), coins.mean().times(1.0 / seats as f64)));
            let chart = Chart { x: "Round", y: "Mean wallet", bars: false, points: points.collect() };
            report.sections.push(Section { chart: Some(chart), ..Section::new("Coins over time") });
        }
        self.report_questions(tally, &mut report);
        self.report_cities(tally, &mut report);
        self.report_objects(tally, &mut report);
        let landings =
            |pos| design.cell_at(pos).map(|cell| tally.landings.mean(cell.index(), games)).unwrap_or_default();
        report.heat = Some(Heat { what: "landings a game", cells: Grid::from_fn(design.grid(), landings) });
        report
    }

    fn fields(&self, tally: &Tally, exact_turns: &Option<f64>) -> serde_json::Value {
        let mut fields = tally.outcomes.fields(self.design.rules.players as usize);
        let share = |&turns: &u64| turns as f64 / tally.outcomes.turns.max(1) as f64;
        fields["drawn"] = tally.outcomes.drawn().value.into();
        fields["stops"] = tally.turns_ended.iter().skip(1).map(share).collect();
        fields["exact_turns"] = (*exact_turns).into();
        fields
    }
}

impl Board {
    /// Tells whether there was a step to play.
    #[inline(never)]
    fn play_other_step(&self, state: &mut State, luck: &mut Luck, tally: &mut Tally, stop: &Stop) -> bool {
        let seat = state.status().to_act().filter(|_| !self.is_endless(state) && !stop.requested());
        seat.map(|seat| play_step(self, state, seat, luck.draws(seat), tally, stop)).is_some()
    }

    #[inline(always)]
    fn play_game<const USES_MONEY: bool>(&self, game: u64, rng: &mut Rng, tally: &mut Tally, stop: &Stop) {
        let cells = self.design.last_cell().index() + 1;
        tally.game = game;
        tally.landings.begin_game(cells);
        tally.fired.resize(cells, PerGame::default());
        tally.turns_ended.resize(cells, 0);
        tally.cities.resize(self.design.cities.len(), CityTally::default());
        let mut state = self.first_state(self.design.rules.players as usize);
        let mut luck = Luck::new(rng);
        let (mut round, mut leader, mut lead_changes) = (0, Seat(0), 0);
        let (throws_dice, money_wins) = (self.turn_deck.is_none(), self.design.rules.money_wins());
        let rounds_charted = if USES_MONEY { ROUNDS_CHARTED } else { 0 };
        loop {
            if state.rounds != round && !state.status().is_over() {
                if self.is_endless(&state) || stop.requested() {
                    break;
                }
                round = state.rounds;
                let ahead = self.leader(&state, leader, money_wins);
                // Nobody leads before the first round is played.
                lead_changes += u64::from(ahead != leader && round > 2);
                leader = ahead;
                if round <= rounds_charted {
                    slot(&mut tally.coins, round as usize - 1)
                        .add(state.racers().iter().map(|racer| racer.coins.0).sum());
                }
            }
            // Most steps are a plain throw, which needs none of the checks on a choice.
            if matches!(state.phase, Phase::Roll)
                && throws_dice
                && !(USES_MONEY && bot::before_rolling(self, &state).is_some())
            {
                let dice = self.random_throw(luck.dice(state.turn));
                Turn { board: self, state: &mut state, sink: tally }.throw(dice);
            } else if !self.play_other_step(&mut state, &mut luck, tally, stop) {
                break;
            }
        }
        tally.landings.end_game();
        let status = state.status();
        let won_from_behind = round > 1 && status.winner().is_some_and(|winner| winner != leader);
        tally.lead_changes.add(lead_changes + u64::from(won_from_behind));
        tally.outcomes.add(status, state.rounds, state.turns);
    }

    /// The player furthest along, or the richest. In a tie the leader keeps the lead.
    #[inline(always)]
    fn leader(&self, state: &State, leader: Seat, by_wealth: bool) -> Seat {
        if by_wealth {
            first_with_most(state, leader, |seat| state.wealth(&self.design, seat).0 as i64)
        } else {
            first_with_most(state, leader, |seat| state.cells_covered(seat, self.track.last))
        }
    }

    /// Questions included.
    pub(super) fn seconds_per_turn(&self, tally: &Tally) -> f64 {
        let games = tally.outcomes.games;
        let questions_per_turn = tally.questions.mean(games).value * games as f64 / tally.outcomes.turns.max(1) as f64;
        (f64::from(self.design.turn_seconds()) + questions_per_turn * SECONDS_PER_QUESTION).round()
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
                if repeats.value > 0.25 { Tone::Concern } else { Tone::Fact },
                format!("Some come twice in {} of games.", Unit::Share.format(repeats.value)),
            ),
        };
        let text = format!(
            "A game asks about {}, from a list of {}. {verdict}",
            words::count(asked.value.round(), "question"),
            words::thousands(listed)
        );
        report.findings.insert(report.findings.len().min(1), Finding::new(tone, text));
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
            report.findings.extend(
                self.too_dear(id, counts)
                    .map(|text| Finding::new(Tone::Concern, text).at(cells()).mended_by(halve_price(name))),
            );
        }
        report.sections.extend((!section.figures.is_empty()).then_some(section));
    }

    fn too_dear(&self, id: CityId, counts: &CityTally) -> Option<String> {
        let (name, share) = (&self.design.city(id).name, Estimate::share(counts.affordable, counts.asked));
        (share.high < 0.25).then(|| match counts.affordable {
            0 => format!("Nobody can afford {name} when they reach it."),
            _ => format!("Only {} of those who reach {name} can afford it.", Unit::Share.format(share.value)),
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
            let finding = Finding::new(Tone::Concern, format!("{subject} landed on in fewer than 1 game in 20."));
            report.findings.push(finding.at(rare.iter().filter_map(|object| design.pos(object.cell()))));
        }
        let Some((uses, busiest)) = objects.first() else { return };
        let text = format!("The {} is landed on most: {:.1} times a game.", busiest.label(), uses.value);
        report.findings.push(Finding::new(Tone::Fact, text).at(design.pos(busiest.cell())));
        let figure = |(uses, object): &(Estimate, Object)| {
            let measure = Measure::Fires(discriminant(object), object.cell());
            Figure::new(measure, words::capitalise(&object.label()), *uses, Unit::Number).at(design.pos(object.cell()))
        };
        let figures = objects.iter().map(figure).collect();
        report.sections.push(Section { figures, ..Section::new("Landings on each object, in one game") });
    }
}

#[inline(always)]
fn first_with_most(state: &State, mut best: Seat, score: impl Fn(Seat) -> i64) -> Seat {
    let mut most = score(best);
    for seat in Seat::all(state.seats) {
        let score = score(seat);
        (best, most) = (std::hint::select_unpredictable(score > most, seat, best), most.max(score));
    }
    best
}
