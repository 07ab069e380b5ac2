//! An expert, who has learnt from this very design, and its games against players who guess.
//!
//! The computer judges an option by the rest of the turn. The expert also knows what comes of it in the end: decisions
//! are sampled from computers' games, and every option is played out with the same luck. Where one does clearly better
//! than the computer's own, the expert takes it. It then plays games that it has not learnt from.

use super::{variants::effort_each, wallets::Wallets};
use crate::{
    engine::{
        Ignore, Rng, Seat, Stop, Stream,
        insight::Inquiry,
        playtest::add_up,
        rng_for,
        schedule::Games,
        stats::{Changes, Estimate, Merge, slot},
    },
    games::race::{
        Board, Choice, CityId, Phase, State,
        analysis::{
            luck::Luck,
            playout::{Onlooker, luck_of},
        },
        cards::program::{ChoiceId, Op},
        computer,
    },
};
use rand::{RngExt, seq::IteratorRandom};
use std::collections::BTreeMap;

/// In plain throws.
const STUDY_EFFORT: u64 = 16_000_000;
const CONTEST_EFFORT: u64 = 8_000_000;
/// However few games are asked for, the expert needs some schooling.
const LEAST_STUDY: u64 = 2000;
/// The number of the first game that is studied, which no playtest reaches.
const FIRST_STUDIED: u64 = 1 << 62;

/// What a decision is about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Card(ChoiceId),
    /// Its first option is to pass, and its second to buy.
    City(CityId),
}

/// What came of each option. A gain is in games won, or in rounds saved where the game cannot be lost.
#[derive(Clone, Default)]
pub struct Lesson {
    /// By option: its gain on the computer's choice, and on the first option.
    on_computer: Vec<Changes>,
    pub on_first: Vec<Changes>,
}

#[derive(Default)]
pub struct Lessons {
    pub overall: BTreeMap<Subject, Lesson>,
    by_situation: BTreeMap<(Subject, u32), Lesson>,
}

#[derive(Default)]
pub struct Contest {
    games: u64,
    /// By the expert, and by a guesser in its place.
    wins: (u64, u64),
    /// Of the expert on that guesser.
    pub gain: Changes,
    decisions: u64,
    guessers_score: Changes,
    /// By option, of the expert's decisions between more than one.
    pub uptake: BTreeMap<Subject, Vec<Uptake>>,
    /// Guessers save and spend in more ways than the computer does, so these games show best what can be afforded.
    pub wallets: Wallets,
}

/// How often an option could be paid for, and how often it was then taken.
#[derive(Clone, Copy, Default)]
pub struct Uptake {
    pub open: u64,
    taken: u64,
}

impl Uptake {
    pub fn share(self) -> Estimate {
        Estimate::share(self.taken, self.open)
    }
}

impl Merge for Uptake {
    fn merge(&mut self, other: &Self) {
        self.open += other.open;
        self.taken += other.taken;
    }
}

impl Merge for Lesson {
    fn merge(&mut self, other: &Self) {
        self.on_computer.merge(&other.on_computer);
        self.on_first.merge(&other.on_first);
    }
}

impl Merge for Lessons {
    fn merge(&mut self, other: &Self) {
        Merge::merge(&mut self.overall, &other.overall);
        Merge::merge(&mut self.by_situation, &other.by_situation);
    }
}

impl Merge for Contest {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.wins.merge(&other.wins);
        self.gain.merge(&other.gain);
        self.decisions += other.decisions;
        self.guessers_score.merge(&other.guessers_score);
        Merge::merge(&mut self.uptake, &other.uptake);
        self.wallets.merge(&other.wallets);
    }
}

impl Lesson {
    /// What an option clearly gains on the computer's choice, or loses.
    pub fn clear_gain(&self, option: usize) -> Option<f64> {
        self.on_computer.get(option)?.mean().clear()
    }

    fn add(&mut self, scores: &[(usize, i64)], computers: i64) {
        for &(option, score) in scores {
            slot(&mut self.on_computer, option).add(score - computers);
            if let (0, first) = scores[0] {
                slot(&mut self.on_first, option).add(score - first);
            }
        }
    }
}

impl Contest {
    /// The share that the expert wins, if anyone ever chooses.
    pub fn skill(&self) -> Option<Estimate> {
        (self.decisions > 0).then(|| Estimate::share(self.wins.0, self.games))
    }

    /// The mean of `Stakes::score`.
    pub fn guessers_score(&self) -> f64 {
        self.guessers_score.mean().value
    }

    pub fn by_guessing(&self) -> Estimate {
        Estimate::share(self.wins.1, self.games)
    }
}

/// A decision between numbered options.
struct Decision {
    subject: Subject,
    /// Tells apart the cases in which another option may be the better one: a card's cell, and how early a city is.
    situation: u32,
    /// The options that can be paid for, as bits.
    open: u32,
}

impl Decision {
    fn due(board: &Board, state: &State) -> Option<Self> {
        let racer = state.racer(state.turn);
        let (subject, situation, open) = match state.phase {
            Phase::Choose(id) => (
                Subject::Card(id),
                state.cell(state.turn).0,
                board.open_options(state, id).map(|place| 1 << place).sum(),
            ),
            Phase::Buy(id) if racer.coins >= board.design.city(id).price => {
                (Subject::City(id), state.rounds.ilog2(), 0b11)
            }
            _ => return None,
        };
        (u32::count_ones(open) > 1).then_some(Self { subject, situation, open })
    }

    fn options(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let open = self.open;
        (0..(u32::BITS - open.leading_zeros()) as usize).filter(move |place| open >> place & 1 == 1)
    }

    fn choice(&self, option: usize) -> Choice {
        match self.subject {
            Subject::Card(_) => Choice::Choose(option as u8),
            Subject::City(_) => [Choice::Pass, Choice::Buy][option],
        }
    }

    /// None if the computer would first make a deal.
    fn computers(&self, board: &Board, state: &State, rng: &mut Rng) -> Option<usize> {
        let choice = computer::choose(board, state, rng, &mut 0);
        self.options().find(|&option| self.choice(option) == choice)
    }
}

/// Keeps one decision of a game on each subject, each with the same chance, so that the samples are independent.
struct Sampler {
    rng: Rng,
    /// With the number seen.
    kept: BTreeMap<Subject, (u32, State)>,
}

impl Onlooker for Sampler {
    fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
        let (seen, kept) = self.kept.entry(Decision::due(board, state)?.subject).or_insert_with(|| (0, state.clone()));
        *seen += 1;
        if *seen > 1 && self.rng.random_ratio(1, *seen) {
            kept.clone_from(state);
        }
        None
    }
}

/// Returns the effort that it took.
fn study_game(board: &Board, seed: u64, game: u64, lessons: &mut Lessons, stop: &Stop) -> u64 {
    let mut sampler = Sampler { rng: rng_for(seed, Stream::Search, game), kept: BTreeMap::new() };
    let mut luck = luck_of(seed, FIRST_STUDIED + game);
    let mut effort =
        board.play_out(&mut board.first_state(board.seats()), &mut luck, &mut sampler, &mut Ignore, stop).effort;
    for (_, state) in sampler.kept.values() {
        // No study can afford such games, and its pilot has seen enough.
        if effort > STUDY_EFFORT {
            break;
        }
        let Some(decision) = Decision::due(board, state) else { continue };
        let Some(computers) = decision.computers(board, state, &mut sampler.rng) else { continue };
        // New luck, since what followed in the game itself had a part in which decision was kept.
        let luck = Luck::new(&mut sampler.rng);
        let play = |option| {
            let mut after = state.clone();
            board.take(&mut after, decision.choice(option), &mut Ignore);
            let played = board.play_out(&mut after, &mut luck.clone(), &mut (), &mut Ignore, stop);
            effort += played.effort;
            (option, board.design.stakes().score(played.finish, state.turn))
        };
        let scores: Vec<_> = decision.options().map(play).collect();
        let computers = scores.iter().find(|(option, _)| *option == computers).map_or(0, |&(_, score)| score);
        lessons.overall.entry(decision.subject).or_default().add(&scores, computers);
        lessons.by_situation.entry((decision.subject, decision.situation)).or_default().add(&scores, computers);
    }
    effort
}

pub fn study(board: &Board, inquiry: &Inquiry<'_>) -> Lessons {
    let (seed, stop) = (inquiry.seed, inquiry.stop);
    if board.cities_on_board.is_empty() && !board.program.ops().any(|op| matches!(op, Op::Choose(_))) {
        return Lessons::default();
    }
    let effort = effort_each(inquiry, |game| study_game(board, seed, game, &mut Lessons::default(), stop));
    let most = match inquiry.games {
        Games::Exactly(games) => games.max(LEAST_STUDY),
        Games::AtMost(games) => games,
    };
    add_up(0..Games::AtMost(most).for_a_study(STUDY_EFFORT, effort), stop, |game, lessons| {
        study_game(board, seed, game, lessons, stop);
    })
}

/// Everyone guesses, but for the expert. Deals between players are left to the computer to propose.
struct Seating<'a> {
    lessons: &'a Lessons,
    expert: Option<Seat>,
    /// By seat.
    guesses: Vec<Rng>,
    contest: &'a mut Contest,
}

impl Seating<'_> {
    fn experts_option(&mut self, board: &Board, state: &State, decision: &Decision) -> Option<usize> {
        let here = self.lessons.by_situation.get(&(decision.subject, decision.situation));
        let overall = self.lessons.overall.get(&decision.subject);
        let gain = |option| [here, overall].into_iter().flatten().find_map(|lesson| lesson.clear_gain(option));
        let better = decision.options().filter_map(|option| Some((option, gain(option).filter(|&gain| gain > 0.0)?)));
        let best = better.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(option, _)| option);
        best.or_else(|| decision.computers(board, state, &mut self.guesses[state.turn.index()]))
    }
}

impl Onlooker for Seating<'_> {
    fn step_begins(&mut self, _: &Board, state: &State) {
        self.contest.wallets.see_step(state);
    }

    fn round_begins(&mut self, _: &Board, state: &State) {
        self.contest.wallets.see(state);
    }

    fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
        let (seat, decision) = (state.status().to_act()?, Decision::due(board, state));
        let is_open = match state.phase {
            Phase::Pick(_) => board.decisions(state).nth(1).is_some(),
            Phase::Offer { .. } | Phase::Move(_) => true,
            _ => decision.is_some(),
        };
        self.contest.decisions += u64::from(is_open);
        if self.expert == Some(seat) {
            let decision = decision?;
            let option = self.experts_option(board, state, &decision)?;
            let uptake = self.contest.uptake.entry(decision.subject).or_default();
            for open in decision.options() {
                slot(uptake, open).merge(&Uptake { open: 1, taken: u64::from(open == option) });
            }
            return Some(decision.choice(option));
        }
        let rng = &mut self.guesses[seat.index()];
        match (decision, state.phase) {
            (Some(decision), _) => decision.options().choose(rng).map(|option| decision.choice(option)),
            (None, Phase::Offer { .. }) => Some(if rng.random() { Choice::Accept } else { Choice::Decline }),
            (None, _) => board.decisions(state).choose(rng),
        }
    }
}

/// The expert takes each seat in turn. Returns the effort that it took.
fn contest_game(board: &Board, lessons: &Lessons, seed: u64, game: u64, contest: &mut Contest, stop: &Stop) -> u64 {
    let (seats, seat) = (board.seats() as u64, Seat((game % board.seats() as u64) as u8));
    let [expert, guesser] = [Some(seat), None].map(|expert| {
        let guesses = (0..seats).map(|seat| rng_for(seed, Stream::Computer, game * seats + seat)).collect();
        let mut seating = Seating { lessons, expert, guesses, contest: &mut *contest };
        let mut state = board.first_state(board.seats());
        let played = board.play_out(&mut state, &mut luck_of(seed, game), &mut seating, &mut Ignore, stop);
        contest.wallets.see(&state);
        contest.wallets.games += 1;
        played
    });
    contest.games += 1;
    contest.wins.merge(&(u64::from(expert.finish.winners.has(seat)), u64::from(guesser.finish.winners.has(seat))));
    let [experts, guessers] = [expert.finish, guesser.finish].map(|finish| board.design.stakes().score(finish, seat));
    contest.gain.add(experts - guessers);
    contest.guessers_score.add(guessers);
    expert.effort + guesser.effort
}

pub fn contest(board: &Board, lessons: &Lessons, inquiry: &Inquiry<'_>) -> Contest {
    let (seed, stop) = (inquiry.seed, inquiry.stop);
    let effort = effort_each(inquiry, |game| contest_game(board, lessons, seed, game, &mut Contest::default(), stop));
    add_up(0..inquiry.games.given(CONTEST_EFFORT / effort), stop, |game, contest| {
        contest_game(board, lessons, seed, game, contest, stop);
    })
}
