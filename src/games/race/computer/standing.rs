//! How far ahead the skilled player takes each player to be, in turns.
//!
//! A player is ahead by the turns that their pawns' places stand for, less those that they will miss and those that a
//! rival's next throw may cost them. Coins or points count by what an ordinary turn earns where they win, and coins for
//! little where they do not.

use crate::{
    engine::Seat,
    games::race::{
        Board, Cell, Condition, Counted, State, TokenId, Winner,
        board::{
            cell_filter::CellFilter,
            knowledge::{Outlook, Reach},
        },
        play::state::Racer,
    },
};

/// A guess, where there are no prices.
const TURNS_TO_A_TOKEN: f64 = 3.0;
/// What is left of a threat to a player who throws before the rival does.
const AFTER_A_CHANCE_TO_FLEE: f64 = 0.5;

pub struct Standings<'a> {
    board: &'a Board,
    outlook: &'a Outlook,
    money_wins: bool,
    needs_coins: bool,
    /// Those that a cell has yet to get, unless a move can change that.
    stops: Option<f64>,
    /// A standing depends on where the others are.
    pub is_all_connected: bool,
}

impl<'a> Standings<'a> {
    #[inline]
    pub fn new(board: &'a Board, state: &State) -> Self {
        let (rules, outlook) = (&board.design.rules, board.outlook());
        let (money_wins, needs_coins) = (rules.money_wins(), rules.moving_needs_coins());
        let fees_end_by_track = money_wins && (rules.ends.laps.is_some() || !rules.is_loop);
        let is_all_connected = outlook.reach.is_some() || fees_end_by_track;
        let stops = (!fees_end_by_track).then(|| if money_wins { board.stops_to_come(state) } else { 0.0 });
        Self { board, outlook, money_wins, needs_coins, stops, is_all_connected }
    }

    /// Gives each seat's, in a position.
    #[inline(always)]
    pub fn in_position(&self, state: &State) -> impl Fn(Seat) -> f64 {
        let has_had_turn = state.turn.0 + u8::from(state.is_mid_turn() && !state.progress.plays_again);
        let stops = self.stops.unwrap_or_else(|| self.board.stops_to_come(state));
        #[inline(always)]
        move |seat| {
            let racer = state.racer(seat);
            let turns =
                state.rounds + u32::from(seat.0 < has_had_turn) + racer.frozen_turns + u32::from(racer.prevented);
            let is_held_up = racer.waiting.is_some() || self.needs_coins && racer.coins.0 == 0;
            match self.outlook.plain_progress.get(self.board.tables.row(seat, state.pawns.leading(seat))) {
                Some(place) if !is_held_up => {
                    place + f64::from(racer.laps) * self.outlook.worth.lap - f64::from(turns) + self.coins(racer)
                }
                _ => self.of_one(
                    state,
                    seat,
                    f64::from(turns) + if is_held_up { self.turns_held_up(racer) } else { 0.0 },
                    stops,
                ),
            }
        }
    }

    #[inline]
    fn coins(&self, racer: &Racer) -> f64 {
        racer.coins.0 as i64 as f64 * self.outlook.worth.coin
    }

    #[cold]
    fn turns_held_up(&self, racer: &Racer) -> f64 {
        let to_recharge = self.board.design.rules.turns_to_recharge(racer.since_recharge);
        let stranded = if self.needs_coins && racer.coins.0 == 0 { to_recharge.map_or(50.0, f64::from) } else { 0.0 };
        stranded + racer.waiting.map_or(0.0, |waiting| self.board.turns_waited(waiting))
    }

    /// `stops` are those that a cell has yet to get.
    #[inline(never)]
    fn of_one(&self, state: &State, seat: Seat, delay: f64, stops: f64) -> f64 {
        let (board, rules) = (self.board, &self.board.design.rules);
        let risk = self.outlook.reach.as_ref().map_or(0.0, |reach| self.risk(reach, state, seat));
        let turns = self.progress(state, seat) - risk - delay;
        let earned = if rules.winner == Winner::Points {
            let worth = |id: TokenId| self.outlook.tokens[id.index()].points * f64::from(state.tokens.count(seat, id));
            board.design.token_ids().map(worth).sum()
        } else if self.money_wins {
            self.money(state, seat, stops)
        } else {
            return turns + self.coins(state.racer(seat));
        };
        // Only on a loop does going further bring more. On a line it uses the track up.
        let earning_turns = if rules.is_loop { turns } else { 0.1 * turns - 0.9 * delay };
        earning_turns + earned * self.outlook.worth.earnings
    }

    /// What a player has, and the fees that are still to come.
    fn money(&self, state: &State, seat: Seat, stops: f64) -> f64 {
        let (board, design, held) = (self.board, &self.board.design, state.held_by(seat));
        let money =
            if design.rules.winner == Winner::Richest { state.wealth(design, seat) } else { state.racer(seat).coins };
        let fees = held.iter().map(|id| u64::from(board.city_cell_counts[id.index()]) * board.fee_among(held, id).0);
        money.0 as i64 as f64 + fees.sum::<u64>() as i64 as f64 * stops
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
        let mut turns = board.cells_covered(state, seat) as f64 * self.outlook.worth.cell;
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
        f64::from(self.board.tables.distance(seat, cell)) * self.outlook.worth.cell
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
        let filter = state.pawns.of(seat).fold(CellFilter::default(), CellFilter::with);
        let (base, mut weight, mut risk) = (self.board.design.base_of(seat), 1.0, 0.0);
        for rival in state.in_play() {
            if rival == seat {
                weight = AFTER_A_CHANCE_TO_FLEE;
                continue;
            }
            let mut last = None;
            let cells = state.pawns.of(rival).filter(|&cell| last.replace(cell) != Some(cell));
            for targets in cells.map(|from| reach.targets(rival, from)).filter(|it| it.filter.may_overlap(filter)) {
                for &(cell, chance) in targets.chances.iter().filter(|(cell, _)| filter.may_have(*cell)) {
                    let struck = f64::from(state.pawns.count_on(seat, cell));
                    let loss = self.turns_from(state, seat, base) - self.turns_from(state, seat, cell);
                    risk += weight * chance * struck * loss;
                }
            }
        }
        risk
    }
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
