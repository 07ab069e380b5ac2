//! The mystery's playtest, with deducing players in every seat.

mod fairness;
mod insight;

use super::{Board, Carry, Category, Chance, Design, Event, Place, RoomId, State, computer, design::problems};
use crate::{
    engine::{
        ComputerPlay, Designed, Editable, Grid, Levels, Pos, Problems, Rng, Ruleset, Sink, Stop,
        phrases::digits,
        playtest::{Finish, Outcomes, Playtest, chance_step, choose_step},
        report::{Figure, Finding, Harm, Heat, Remedy, Report, Section, Tone, Unit},
        stats::{Estimate, Merge, PerGame},
        words,
    },
    language::{Message, message},
};
use rand::SeedableRng;

/// As a share of the average room's visits.
const HARDLY_VISITED: f64 = 0.5;
const MOST_ROOMS_NAMED: usize = 3;

#[derive(Hash)]
enum Measure {
    Visits { room: char },
    StepsToARoom { suspect: String },
}

#[derive(Default)]
pub struct Tally {
    pub outcomes: Outcomes,
    game: u64,
    columns: usize,
    /// By room: the times that a player came in on their own move.
    visits: Vec<PerGame>,
    /// By cell, in reading order.
    footsteps: Vec<PerGame>,
}

impl Tally {
    fn cell(&self, pos: Pos) -> usize {
        pos.row as usize * self.columns + pos.column as usize
    }
}

impl Merge for Tally {
    fn merge(&mut self, other: &Self) {
        self.outcomes.merge(&other.outcomes);
        self.columns = self.columns.max(other.columns);
        self.visits.merge(&other.visits);
        self.footsteps.merge(&other.footsteps);
    }
}

impl Sink<Event> for Tally {
    fn emit(&mut self, event: Event) {
        if let Event::Walked { from, ref path, .. } = event {
            for &pos in path.iter().filter(|&&pos| Place::Corridor(pos) != from) {
                let cell = self.cell(pos);
                self.footsteps[cell].add(self.game, 1);
            }
        }
        if let Event::Walked { to: Place::Room(room), .. } | Event::Carried { to: room, why: Carry::Passage(_), .. } =
            event
        {
            self.visits[room.index()].add(self.game, 1);
        }
    }
}

impl Playtest for Board {
    type Tally = Tally;
    type Solved = ();

    const FIRST_GAMES: u64 = 20;
    const FULL_GAMES: u64 = 3000;

    fn effort(tally: &Tally) -> u64 {
        tally.outcomes.effort
    }

    fn solve(&self, _: &Stop) {}

    fn play_one(&self, game: u64, levels: &Levels, rng: &mut Rng, tally: &mut Tally, stop: &Stop) {
        (tally.game, tally.columns) = (game, self.plan.size().columns);
        tally.visits.resize(self.design.rooms.len(), PerGame::default());
        tally.footsteps.resize(self.plan.size().count(), PerGame::default());
        let Ok(mut state) = self.start(&self.default_players()) else { return };
        // The deal, and each seat's dice and whims, have streams of their own, so that variants share their luck.
        let mut dealer = Rng::from_rng(rng);
        let mut streams: Vec<_> = state.seats.iter().map(|_| [Rng::from_rng(rng), Rng::from_rng(rng)]).collect();
        let mut effort = 0;
        while let Some(seat) = state.status().to_act().filter(|_| !self.is_endless(&state) && !stop.requested()) {
            let [dice, whims] = &mut streams[seat.index()];
            let choose = |state: &State| {
                let (choice, thought) =
                    computer::choose(self, &state.view(Some(seat)), seat, levels.of(seat), whims, stop);
                effort += thought;
                choice
            };
            if let Some(chance) = choose_step(self, &mut state, seat, choose, tally) {
                let rng = if chance == Chance::Dice { dice } else { &mut dealer };
                chance_step(self, &mut state, chance, rng, tally, stop);
            }
        }
        let finish = Finish::new(self.status(&state), state.rounds, self.most_rounds());
        if !stop.requested() {
            let copying = u64::from(state.turns) * self.plan.size().count() as u64 / 500;
            tally.outcomes.effort += effort + state.looks / 7 + copying;
            tally.outcomes.add(finish, state.turns, u64::from(state.turns) * u64::from(self.design.turn_seconds()));
        }
    }

    fn is_futile(tally: &Tally) -> bool {
        tally.outcomes.none_finished()
    }

    fn report(&self, tally: &Tally, _: Option<&()>) -> Report<Design> {
        let assumed = message!("figure-minutes-assume", count = self.design.turn_seconds());
        let mut report = tally
            .outcomes
            .report(self.design.players(), assumed, || Problems::first(|found| problems::add_obstacles(self, found)));
        if tally.outcomes.games > 0 {
            self.report_rooms(tally, &mut report);
            self.report_starts(&mut report);
            let cells =
                Grid::from_fn(self.plan.size(), |pos| tally.footsteps[tally.cell(pos)].mean(tally.outcomes.games));
            report.heat =
                Some(Heat { title: message!("heat-footsteps-title"), what: message!("heat-footsteps"), cells });
        }
        report
    }

    fn fields(&self, tally: &Tally, (): &()) -> serde_json::Value {
        tally.outcomes.fields(self.design.players())
    }
}

impl Board {
    /// After these, computers give a game up.
    pub(super) fn most_rounds(&self) -> u32 {
        1000 + self.plan.size().count() as u32 / 10
    }

    fn report_rooms(&self, tally: &Tally, report: &mut Report<Design>) {
        let (rooms, room) = (self.design.rooms.iter().zip(&tally.visits), self.design.words.one(Category::Room));
        let figures: Vec<_> = rooms
            .map(|(room, visits)| {
                Figure::new(
                    Measure::Visits { room: room.key },
                    Message::verbatim(&room.name),
                    visits.mean(tally.outcomes.games),
                    Unit::Number,
                )
                .at(self.design.cells_of(room.key))
            })
            .collect();
        let typical = figures.iter().map(|figure| figure.estimate.value).sum::<f64>() / figures.len() as f64;
        let mut order: Vec<_> = (0..figures.len()).collect();
        order.sort_by(|&a, &b| figures[a].estimate.value.total_cmp(&figures[b].estimate.value));
        let is_below = |index: usize, share: f64| figures[index].estimate.high < typical * share;
        let finding = |index: usize, tone, is_lonely: bool| {
            let (figure, name) = (&figures[index], words::brief(&self.design.rooms[index].name));
            let [visits, typical] = [figure.estimate.value, typical].map(|visits| digits(visits, 1));
            let text = message!("finding-room-visits", name, is_lonely, visits, typical, room = room.clone());
            Finding::new(tone, text).at(figure.cells.clone())
        };
        let lonely = order.iter().copied().filter(|&index| is_below(index, HARDLY_VISITED)).take(MOST_ROOMS_NAMED);
        let lonely: Vec<_> = lonely
            .map(|index| finding(index, Tone::Concern(Harm::Clutter), true).mended_by(self.passage_to(index, &order)))
            .collect();
        match order.first() {
            _ if !lonely.is_empty() => report.findings.extend(lonely),
            Some(&least) if is_below(least, 0.8) => report.findings.push(finding(least, Tone::Fact, false)),
            _ => report.findings.push(Finding::new(Tone::Good, message!("finding-rooms-even", room = room.clone()))),
        }
        report.sections.push(Section { figures, ..Section::new(message!("figure-room-visits", room)) });
    }

    /// From the busiest of the rooms with the fewest. `by_visits` has the least visited first.
    fn passage_to(&self, lonely: usize, by_visits: &[usize]) -> Option<Remedy<Design>> {
        let joined = self.passages_from(Place::Room(RoomId(lonely as u8)));
        let others = by_visits.iter().rev().filter(|&&other| other != lonely && !joined.contains(&RoomId(other as u8)));
        let &busy = others.min_by_key(|&&other| self.passages_from(Place::Room(RoomId(other as u8))).len())?;
        let ends = [lonely, busy].map(|room| self.design.rooms[room].name.clone());
        let label = message!("remedy-add-passage", name = words::shorten(&ends[1], 20));
        Some(Remedy::edit(label, move |design: &mut Design| design.passages.push(ends.clone())))
    }

    fn report_starts(&self, report: &mut Report<Design>) {
        let figure = |(suspect, start): (&super::Suspect, Place)| {
            let (_, steps) = self.distances().nearest_room(start)?;
            let measure = Measure::StepsToARoom { suspect: suspect.name.clone() };
            Some(
                Figure::new(measure, Message::verbatim(&suspect.name), Estimate::exact(steps.into()), Unit::Whole)
                    .at([suspect.start]),
            )
        };
        let figures: Vec<_> = self.design.suspects.iter().zip(self.starts()).filter_map(figure).collect();
        let a_room = self.design.words.any(Category::Room);
        let steps = |figure: &&Figure| figure.estimate.value as u32;
        if let (Some(near), Some(far)) = (figures.iter().min_by_key(steps), figures.iter().max_by_key(steps))
            && steps(&far) >= steps(&near) + 4
        {
            let text = message!(
                "finding-starts-unlike",
                far = far.label.clone(),
                most = steps(&far),
                a_room = a_room.clone(),
                near = near.label.clone(),
                fewest = steps(&near)
            );
            report.findings.push(Finding::new(Tone::Fact, text).at(far.cells.iter().chain(&near.cells).copied()));
        }
        report.sections.push(Section { figures, ..Section::new(message!("figure-steps-to-a-room", a_room)) });
    }
}
