//! How the skilled player scores a position, in turns.
//!
//! A player is ahead by the turns that their pawns' places stand for, less those that they will miss and those that a
//! rival's next throw may cost them. Coins or points count by what an ordinary turn earns where they win, and coins for
//! little where they do not.

use super::foresight::{Judge, outlook};
use crate::{
    engine::{Fraction, Ignore, Seat, Seats},
    games::race::{
        Board, Cell, Choice, Condition, Counted, DeckId, Phase, Pick, Purpose, State, TokenId, Winner,
        board::knowledge::{Outlook, Pace, Reach},
        cards::Deed,
        play::{state::Racer, steps::Step},
    },
};
use std::{hint::select_unpredictable, sync::OnceLock};

/// More turns than any lead is worth.
const VICTORY: f64 = 1e9;
/// A guess, where there are no prices.
const TURNS_TO_A_TOKEN: f64 = 3.0;
/// What is left of a threat to a player who throws before the rival does.
const AFTER_A_CHANCE_TO_FLEE: f64 = 0.5;
/// Up to so many, every rival is tried for a pick.
const FEW_RIVALS: usize = 3;

pub struct Standings<'a> {
    board: &'a Board,
    me: Seat,
    pace: Pace,
    turns_to_a_cell: f64,
    money_wins: bool,
    /// In the position that is being scored, where money wins.
    stops_to_come: f64,
    needs_coins: bool,
    /// It is 0 where there is a finish.
    turns_to_a_lap: f64,
    /// In turns, where money does not win.
    coin_worth: f64,
    outlook: &'a Outlook,
    /// Those worth harming, once they are known.
    front_runners: Option<[Seat; 2]>,
    /// It looks at every card of a draw, as it must to price one.
    is_thorough: bool,
}

impl Judge for Standings<'_> {
    const BUDGET: u32 = 120;
    const DEPTH: u32 = 4;

    fn effort(&self, state: &State) -> u64 {
        let (is_plain, design) = (!self.outlook.plain_progress.is_empty(), &self.board.design);
        let pawns =
            u64::from(design.rules.pawns) * if self.outlook.reach.is_some() { 1 + state.seats as u64 / 4 } else { 1 };
        let for_each_seat = if is_plain { 1 } else { 3 + 2 * pawns + design.tokens.len() as u64 };
        3 + (state.seats as u64 * for_each_seat + design.cities.len() as u64) / 6
    }

    fn copy(state: &State) -> State {
        state.sketch()
    }

    #[inline]
    fn renew(&self, copy: &mut State, state: &State) {
        copy.redraw(state, &self.board.design);
    }

    /// At a large table, harm to anyone but the two in front counts for too little.
    #[inline]
    fn shortlist(&mut self, state: &State) -> Option<[Choice; 2]> {
        let is_crowd = || state.rival_seats().count() > FEW_RIVALS && !self.board.design.rules.together;
        let harms = || self.board.deeds_awaiting_pick(state).iter().all(Deed::only_harms);
        if state.phase != Phase::Pick(Purpose::Other) || !is_crowd() || !harms() {
            return None;
        }
        let known = self.front_runners.filter(|seats| seats.iter().all(|&seat| state.playing.has(seat)));
        let seats = known.unwrap_or_else(|| self.two_in_front(state));
        self.front_runners = Some(seats);
        Some(seats.map(|seat| Choice::Pick(Purpose::Other, Pick::Player(seat))))
    }

    fn worth_of_draw(&mut self, state: &State, deck: DeckId) -> Option<f64> {
        let (board, cell) = (self.board, state.cell(state.turn));
        let worths =
            self.outlook.draws[deck.index()].as_ref().filter(|_| !self.is_thorough && !state.progress.stop_is_due)?;
        let rows = worths.get_or_init(|| vec![OnceLock::new(); board.tables.rows()]);
        let seat = if board.track.differs_by_seat() { state.turn } else { Seat(0) };
        Some(*rows[board.tables.row(seat, cell)].get_or_init(|| price_of_draw(board, deck, seat, cell)))
    }

    /// The lead over the best rival counts most, and the rest break ties.
    fn score(&mut self, state: &State) -> f64 {
        match state.phase {
            Phase::Over { winners, .. } if winners.has(self.me) => return VICTORY,
            Phase::Over { winners: Seats::NONE, .. } => return -VICTORY / 2.0,
            Phase::Over { .. } => return -VICTORY,
            _ if state.racer(self.me).is_out => return -VICTORY,
            _ => {}
        }
        if self.money_wins {
            self.stops_to_come = self.board.stops_to_come(state);
        }
        let others = state.playing.without(self.me);
        let (mut mine, mut best, mut sum, mut count, mut ruined) = (0.0, f64::MIN, 0.0, 0.0, 0.0);
        for seat in Seat::all(state.seats) {
            if seat != self.me && !others.has(seat) {
                ruined += f64::from(state.racer(seat).is_out);
                continue;
            }
            let standing = self.standing(state, seat);
            if seat == self.me {
                mine = standing;
            } else {
                (best, sum, count) = (if standing > best { standing } else { best }, sum + standing, count + 1.0);
            }
        }
        match others {
            _ if self.board.design.rules.together => (mine + sum) / (1.0 + count) - 10.0 * ruined,
            Seats::NONE => mine + 10.0 * ruined,
            _ => mine + 10.0 * ruined - (0.7 * best + 0.3 * sum / count),
        }
    }
}

impl<'a> Standings<'a> {
    #[inline]
    pub fn new(board: &'a Board, state: &State) -> Self {
        let (rules, me) = (&board.design.rules, state.turn);
        let (money_wins, coin_worth) = (rules.money_wins(), 0.5 / rules.starting_coins.0.max(100) as f64);
        let (pace, outlook) = (board.pace(), board.outlook());
        let (turns_to_a_cell, needs_coins) = (pace.cells.recip(), rules.moving_needs_coins());
        Self {
            board,
            me,
            pace,
            turns_to_a_cell,
            money_wins,
            stops_to_come: if money_wins { board.stops_to_come(state) } else { 0.0 },
            needs_coins,
            turns_to_a_lap: if board.has_finish { 0.0 } else { f64::from(board.track.main_end.0) * turns_to_a_cell },
            coin_worth,
            outlook,
            front_runners: None,
            is_thorough: false,
        }
    }

    /// Of equals it takes the first.
    pub fn best_of(&self, state: &State, seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        let standings = seats.map(|seat| (seat, self.standing(state, seat)));
        standings.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(seat, _)| seat)
    }

    fn two_in_front(&self, state: &State) -> [Seat; 2] {
        let mut best = [(state.turn, f64::MIN); 2];
        for next in state.rivals().map(|seat| (seat, self.standing(state, seat))) {
            let second = select_unpredictable(next.1 > best[1].1, next, best[1]);
            best = select_unpredictable(next.1 > best[0].1, [next, best[0]], [best[0], second]);
        }
        best.map(|(seat, _)| seat)
    }

    #[inline(always)]
    fn standing(&self, state: &State, seat: Seat) -> f64 {
        let racer = state.racer(seat);
        let is_mid_turn = state.is_mid_turn() && !state.progress.plays_again;
        let next_round = state.rounds + u32::from(seat.0 < state.turn.0 + u8::from(is_mid_turn));
        let mut delay = f64::from(next_round + racer.frozen_turns + u32::from(racer.prevented));
        if racer.waiting.is_some() || (self.needs_coins && racer.coins.0 == 0) {
            delay += self.turns_held_up(racer);
        }
        let coins = racer.coins.0 as i64 as f64 * self.coin_worth;
        match self.outlook.plain_progress.get(self.board.tables.row(seat, state.pawns.leading(seat))) {
            Some(progress) => progress + f64::from(racer.laps) * self.turns_to_a_lap - delay + coins,
            None => self.with_all_else(state, seat, delay, coins),
        }
    }

    #[cold]
    fn turns_held_up(&self, racer: &Racer) -> f64 {
        let to_recharge = self.board.design.rules.turns_to_recharge(racer.since_recharge);
        let stranded = if self.needs_coins && racer.coins.0 == 0 { to_recharge.map_or(50.0, f64::from) } else { 0.0 };
        stranded + racer.waiting.map_or(0.0, |waiting| self.board.turns_waited(waiting))
    }

    #[inline(never)]
    fn with_all_else(&self, state: &State, seat: Seat, delay: f64, coins: f64) -> f64 {
        let (board, rules) = (self.board, &self.board.design.rules);
        let risk = self.outlook.reach.as_ref().map_or(0.0, |reach| self.risk(reach, state, seat));
        let turns = self.progress(state, seat) - risk - delay;
        let earned = if rules.winner == Winner::Points {
            let worth = |id: TokenId| self.outlook.tokens[id.index()].points * f64::from(state.tokens.count(seat, id));
            board.design.token_ids().map(worth).sum()
        } else if self.money_wins {
            self.money(state, seat)
        } else {
            return turns + coins;
        };
        // Only on a loop does going further bring more. On a line it uses the track up.
        let earning_turns = if rules.is_loop { turns } else { 0.1 * turns - 0.9 * delay };
        earning_turns + earned / self.pace.earnings
    }

    /// What a player has, and the fees that are still to come.
    fn money(&self, state: &State, seat: Seat) -> f64 {
        let (board, design, held) = (self.board, &self.board.design, state.held_by(seat));
        let money =
            if design.rules.winner == Winner::Richest { state.wealth(design, seat) } else { state.racer(seat).coins };
        let fees = held.iter().map(|id| u64::from(board.city_cell_counts[id.index()]) * board.fee_among(held, id).0);
        money.0 as i64 as f64 + fees.sum::<u64>() as i64 as f64 * self.stops_to_come
    }

    /// The turns that a player's pawns and tokens stand for.
    fn progress(&self, state: &State, seat: Seat) -> f64 {
        let (board, rules) = (self.board, &self.board.design.rules);
        if self.outlook.prices.is_some() {
            let needed = rules.ends.home.unwrap_or(rules.pawns);
            let cells = state.pawns.of(seat).chain((rules.pawns == 0).then_some(Cell(0)));
            // A pawn that is home comes last among them, and costs nothing.
            let unfinished = needed.saturating_sub(board.pawns_home(state, seat)).max(1) as usize;
            return -cells.take(unfinished).map(|cell| self.turns_from(state, seat, cell)).sum::<f64>();
        }
        let mut turns = board.cells_covered(state, seat) as f64 * self.turns_to_a_cell;
        if self.outlook.turns_to_enter > 0.0 {
            turns -= self.outlook.turns_to_enter * f64::from(state.pawns.count_on(seat, Cell(0)));
        }
        if self.outlook.tokens.is_empty() { turns } else { turns + self.tokens(state, seat) }
    }

    fn turns_from(&self, state: &State, seat: Seat, cell: Cell) -> f64 {
        match &self.outlook.prices {
            Some(prices) => prices.turns_from(state, seat, cell),
            None if cell.0 == 0 => self.steps_from(seat, cell) + self.outlook.turns_to_enter,
            None => self.steps_from(seat, cell),
        }
    }

    fn steps_from(&self, seat: Seat, cell: Cell) -> f64 {
        f64::from(self.board.tables.distance(seat, cell)) * self.turns_to_a_cell
    }

    /// Where there are too many counts to price. What lacks most weighs most, and so does the last step from a loss.
    fn tokens(&self, state: &State, seat: Seat) -> f64 {
        let program = &self.board.program;
        let to_win: f64 = shortfalls(state, seat, &program.won).map(|short| short + 0.05 * short * short).sum();
        let to_lose = shortfalls(state, seat, &program.lost).reduce(|sum, short| sum + short);
        let of_use = |id: TokenId| state.tokens.count(seat, id).min(self.outlook.tokens[id.index()].asked_for);
        let useful = f64::from(self.board.design.token_ids().map(of_use).sum::<u32>());
        TURNS_TO_A_TOKEN * (useful - to_win + to_lose.map_or(0.0, |short| 4.0 * short.ln_1p()))
    }

    /// The turns that rivals' next throws can be expected to cost a player.
    fn risk(&self, reach: &Reach, state: &State, seat: Seat) -> f64 {
        let filter = state.pawns.filter(seat);
        let (base, mut weight, mut risk) = (self.board.design.base_of(seat), 1.0, 0.0);
        for rival in state.in_play() {
            if rival == seat {
                weight = AFTER_A_CHANCE_TO_FLEE;
                continue;
            }
            let mut last = None;
            let cells = state.pawns.of(rival).filter(|&cell| last.replace(cell) != Some(cell));
            for targets in cells.map(|from| reach.targets(rival, from)).filter(|it| it.filter & filter != 0) {
                for &(cell, chance) in targets.chances.iter().filter(|(cell, _)| filter >> (cell.0 % 64) & 1 == 1) {
                    let struck = f64::from(state.pawns.count_on(seat, cell));
                    let loss = self.turns_from(state, seat, base) - self.turns_from(state, seat, cell);
                    risk += weight * chance * struck * loss;
                }
            }
        }
        risk
    }
}

/// For a player who is level with all the others, and has thrown a middling throw.
fn price_of_draw(board: &Board, deck: DeckId, seat: Seat, cell: Cell) -> f64 {
    let mut state = State { turn: seat, phase: Phase::Draw(deck), ..board.first_sketch(board.seats()) };
    for other in Seat::all(board.seats()).filter(|&other| other == seat || !board.track.differs_by_seat()) {
        let from = state.cell(other);
        board.shift(&mut state, other, from, cell);
    }
    state.progress.dice = board.random_throw(Fraction(1 << 63));
    let (mut judge, mut blank) = (Standings { is_thorough: true, ..Standings::new(board, &state) }, state.sketch());
    board.take_step(&mut blank, Step::Blank, &mut Ignore);
    outlook(board, &mut state, &mut judge).0 - judge.score(&blank)
}

/// By how much each test of a token fails to hold.
fn shortfalls(state: &State, seat: Seat, condition: &Condition<TokenId>) -> impl Iterator<Item = f64> {
    condition.0.iter().filter_map(move |test| {
        let Counted::Token(token) = test.counted else { return None };
        let count = f64::from(state.tokens.count(seat, token));
        let below = test.at_least.map_or(0.0, |least| f64::from(least) - count);
        Some(test.at_most.map_or(0.0, |most| count - f64::from(most)).max(below).max(0.0))
    })
}
