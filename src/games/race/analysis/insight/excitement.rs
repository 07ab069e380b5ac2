//! Whether a race stays exciting: how safe a lead is, how long the longest games are, and how long anyone sits idle.

use super::waits::{GameWaits, Waits};
use crate::{
    engine::{
        Seat,
        insight::{Inquiry, Topic},
        playtest::{Outcomes, WHOLE_WIN, add_up},
        report::{Figure, Finding, Harm, Section, Tone, Unit},
        stats::{Estimate, Merge},
    },
    games::race::{
        Board, Design, Ending, MAX_PLAYERS, State,
        analysis::{
            playout::{Onlooker, luck_of},
            stakes::Lead,
        },
    },
    language::message,
};

/// How much of the gap between an even chance and certainty a lead at half time closes: to count, and to decide.
const TELLING: f64 = 0.4;
const DECIDED: f64 = 0.6;

#[derive(Hash)]
struct LeaderWins;

#[derive(Default)]
pub struct Watched {
    /// Games that finished after two rounds or more, and the parts of a win that their leaders at half time had.
    finished: u64,
    won_by_leader: u64,
    waits: Waits,
}

impl Merge for Watched {
    fn merge(&mut self, other: &Self) {
        self.finished += other.finished;
        self.won_by_leader += other.won_by_leader;
        self.waits.merge(&other.waits);
    }
}

/// Who leads as each round begins, and by seat the rounds that begin with them out.
#[derive(Default)]
struct Standings {
    leaders: Vec<Option<Seat>>,
    rounds_out: [u32; MAX_PLAYERS as usize],
}

impl Onlooker for Standings {
    fn round_begins(&mut self, board: &Board, state: &State) {
        let how = if board.design.rules.money_wins() { Ending::Coins } else { Ending::Finish };
        // A round in which everyone misses their turn passes unseen.
        let leader = state.left().min_by_key(|&seat| board.rank(state, how, seat));
        self.leaders.resize(state.rounds as usize, leader);
        for seat in Seat::all(state.seats) {
            self.rounds_out[seat.index()] += u32::from(state.racer(seat).is_out);
        }
    }
}

pub fn watch(board: &Board, games: u64, inquiry: &Inquiry<'_>) -> Watched {
    let (seed, stop) = (inquiry.seed, inquiry.stop);
    add_up(0..games, stop, |game, watched: &mut Watched| {
        let (mut standings, mut waits, mut state) =
            (Standings::default(), GameWaits::default(), board.first_state(board.seats()));
        let finish = board.play_out(&mut state, &mut luck_of(seed, game), &mut standings, &mut waits, stop).finish;
        watched.waits.add(&waits, finish, &standings.rounds_out);
        let leader = standings.leaders.get(finish.rounds as usize / 2);
        if let Some(&leader) = leader.filter(|_| finish.rounds > 1 && finish.is_over) {
            watched.finished += 1;
            watched.won_by_leader += leader.map_or(0, |seat| finish.parts_of(seat));
        }
    })
}

impl Watched {
    pub fn topic(&self, board: &Board, outcomes: &Outcomes) -> Topic<Design> {
        let mut topic = Topic::new(message!("figure-leads-and-waits"));
        if board.lead() != Lead::Unclear && self.won_by_leader > 0 {
            let share = Estimate::share(self.won_by_leader / WHOLE_WIN, self.finished);
            topic.findings.push(lead_finding(share, board.seats(), outcomes));
            let figures = vec![Figure::new(LeaderWins, message!("figure-leader-wins"), share, Unit::Share)];
            topic.sections.push(Section { figures, ..Section::new(message!("figure-leads")) });
        }
        // That games end by the last round is a rule, and no finding.
        let last_round = board.design.rules.ends.rounds.map_or(f64::INFINITY, f64::from);
        let ends_sooner = outcomes.longest().is_some_and(|longest| longest.value < last_round);
        topic.findings.extend(outcomes.longest_games().filter(|_| ends_sooner));
        topic.findings.extend(self.waits.finding(&board.design));
        topic.sections.extend(self.waits.section());
        topic
    }
}

fn lead_finding(share: Estimate, seats: usize, outcomes: &Outcomes) -> Finding<Design> {
    let (even, wins) = (1.0 / seats as f64, outcomes.share_of_finished(share.value));
    let closed = |share: f64| (share - even) / (1.0 - even);
    let (tone, text) = match (closed(share.low), closed(share.high)) {
        (DECIDED.., _) => (Tone::Concern(Harm::Dull), message!("finding-lead-decides", wins)),
        (TELLING.., _) => (Tone::Fact, message!("finding-lead-counts", wins)),
        (_, ..TELLING) => (Tone::Good, message!("finding-lead-open", wins)),
        _ => (Tone::Fact, message!("finding-lead", wins)),
    };
    Finding::new(tone, text)
}
