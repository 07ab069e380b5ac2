//! The words that the window and the phones put to the players of a race.

use super::{
    Ask, Board, Cell, Chance, Choice, CityId, Ending, Phase, Pick, State, TieBreak, Winner,
    own::{Effect, Who, in_words},
};
use crate::engine::{Player, Seat, words};

/// A longer title may not fit on its button.
const LONGEST_OPTION_TITLE: usize = 38;

impl Board {
    /// What the seat to act is asked to do.
    pub fn prompt(&self, state: &State) -> String {
        let (design, racer) = (&self.design, state.racer(state.turn));
        let (city_name, verb) = (|city| words::brief(&design.city(city).name), self.chance_label(state));
        match state.phase {
            Phase::Roll if design.rules.is_recharge_due(racer.since_recharge) => "Roll to recharge.".into(),
            Phase::Roll if racer.waiting.is_some() => format!("{verb} to get free."),
            Phase::Roll if !racer.cities.is_empty() => format!("{verb}, or first deal in a city of yours."),
            Phase::Roll if state.nth > 1 => format!("{verb} again."),
            Phase::Roll => format!("{verb} to move."),
            Phase::Draw(deck) if design.deck(deck).is_spinner() => {
                format!("Spin “{}”.", words::brief(&design.deck(deck).name))
            }
            Phase::Draw(deck) => format!("Draw a card from “{}”.", words::brief(&design.deck(deck).name)),
            Phase::Choose(_) => "Choose one.".into(),
            Phase::Ask(_) | Phase::Question { .. } => "Answer a question.".into(),
            Phase::Buy(city) => format!("Buy {}? Its fee is {}.", city_name(city), design.city(city).fee.0),
            Phase::Offer { city, .. } => {
                format!("Lend {} on {}, and take its fees?", design.city(city).loan(), city_name(city))
            }
            Phase::Answer(ask) => self.pick_purpose(state, ask).unwrap_or(ask.wording().prompt.into()),
            Phase::Over { .. } => "The game is over.".into(),
        }
    }

    /// The word on the button that throws, draws or spins.
    pub fn chance_label(&self, state: &State) -> &'static str {
        match self.chance_due(state).or(self.turn_deck.map(Chance::Draw)) {
            Some(Chance::Draw(deck)) if self.design.deck(deck).is_spinner() => "Spin",
            Some(Chance::Draw(_)) => "Draw",
            Some(Chance::Question(_)) => "Ask the question",
            Some(Chance::Throw) | None => "Roll",
        }
    }

    /// What a card wants a player picked for.
    pub fn pick_purpose(&self, state: &State, ask: Ask) -> Option<String> {
        self.deed_awaiting_pick(state)
            .filter(|_| ask == Ask::Pick)
            .map(|deed| in_words(&[Effect::For(Who::Chosen, deed)], &[]))
    }

    /// The words on the button that makes a choice.
    pub fn label(&self, state: &State, choice: Choice, players: &[Player]) -> String {
        let (design, name) = (&self.design, |seat: Seat| &players[seat.index()].name);
        let verb = |ask: Ask| words::capitalise(ask.wording().verb);
        match (choice, state.phase) {
            (Choice::Roll | Choice::Draw | Choice::Question, _) => self.chance_label(state).into(),
            (Choice::Choose(place), Phase::Choose(options)) => {
                self.program.options(options)[usize::from(place)].branch.title(&design.decks)
            }
            (Choice::Choose(_), _) => "Choose".into(),
            (Choice::Reply(answer), _) => self.bank().text(answer).into(),
            (Choice::Judge(true), _) => "They were right".into(),
            (Choice::Judge(false), _) => "They were wrong".into(),
            (Choice::Buy, Phase::Buy(city)) => format!("Buy for {}", design.city(city).price.0),
            (Choice::Buy, _) => "Buy".into(),
            (Choice::Pass, _) => "Pass".into(),
            (Choice::Answer(ask, Pick::Player(seat)), _) => format!("{} {}", verb(ask), name(seat)),
            (Choice::Answer(ask, Pick::City(city)), _) => format!("{} {}", verb(ask), design.city(city).name),
            (Choice::Offer(city, lender), _) => {
                format!("Mortgage to {} for {}", words::shorten(name(lender), 16), design.city(city).loan().0)
            }
            (Choice::Accept, _) => "Accept".into(),
            (Choice::Decline, _) => "Decline".into(),
            (Choice::Redeem(city), _) => format!("Redeem for {}", design.city(city).loan().0),
            (Choice::Sell(city), _) => format!("Sell for {}", design.city(city).sale().0),
        }
    }

    /// What a card's option does, unless its button says it all.
    pub fn option_note(&self, state: &State, choice: Choice) -> Option<String> {
        let (Choice::Choose(place), Phase::Choose(options)) = (choice, state.phase) else { return None };
        let (option, decks) = (&self.program.options(options)[usize::from(place)].branch, &self.design.decks);
        (!option.label.trim().is_empty() || option.title(decks).len() > LONGEST_OPTION_TITLE)
            .then(|| words::capitalise(&option.clause(decks)) + ".")
    }

    /// The cells that stand for a pick on the board.
    pub fn cells_of_pick(&self, state: &State, pick: Pick) -> Vec<Cell> {
        match pick {
            Pick::Player(seat) => vec![state.cell(seat)],
            Pick::City(city) => self.design.city_cell_numbers(city).collect(),
        }
    }

    /// Who holds a city now, or else its price.
    pub fn city_note(&self, state: &State, city: CityId, players: &[Player]) -> String {
        let fee = self.fee(state, city).0;
        match state.holder(city) {
            Some(holder) => format!("{} holds it, and its fee is {fee}.", words::brief(&players[holder.index()].name)),
            None => format!("Its price is {}, and its fee {fee}.", self.design.city(city).price.0),
        }
    }

    /// How the game is won, and how far it has come.
    pub fn goal_note(&self, state: &State) -> String {
        let round = self.design.rules.ends.rounds.map(|rounds| format!("Round {} of {rounds}. ", state.rounds));
        round.unwrap_or_default() + &self.design.goal()
    }

    /// What there is to know of a player, besides their cell and their coins.
    pub fn player_notes(&self, state: &State, seat: Seat) -> Vec<String> {
        let (design, rules, racer) = (&self.design, &self.design.rules, state.racer(seat));
        if racer.is_out {
            return vec!["bankrupt, and out".into()];
        }
        let lap = i64::from(racer.laps) + 1;
        let missed = words::count(racer.frozen_turns, "turn");
        let notes = [
            rules.is_loop.then(|| {
                rules.ends.laps.map_or(format!("lap {lap}"), |laps| format!("lap {} of {laps}", lap.min(laps.into())))
            }),
            Some(state.wealth(design, seat))
                .filter(|&worth| rules.winner == Winner::Richest && worth != racer.coins)
                .map(|worth| format!("worth {}", worth.0)),
            rules.turns_to_recharge(racer.since_recharge).map(|turns| match turns {
                1 if seat == state.turn && state.phase == Phase::Roll => "recharges now".to_owned(),
                1 => "recharges next turn".to_owned(),
                turns => format!("recharges in {turns} turns"),
            }),
            (racer.frozen_turns > 0).then(|| {
                if design.only_freezes() { format!("frozen for {missed}") } else { format!("misses {missed}") }
            }),
            racer.waiting.map(|waiting| {
                format!("waits {}", self.program.wait(waiting.wait).until.clause(waiting.tries_left, "they"))
            }),
            racer.prevented.then(|| "prevented".to_owned()),
            state.collector.filter(|collector| collector.seat == seat).map(|_| "collects all fees".to_owned()),
        ];
        notes.into_iter().flatten().collect()
    }

    /// Under the winner's name.
    pub fn ending_note(state: &State, how: Ending) -> String {
        let rounds = words::count(state.rounds, "round");
        let note = if how == Ending::Finish {
            format!("After {rounds}.")
        } else {
            format!("{}, after {rounds}.", how.cause())
        };
        match state.phase {
            Phase::Over { tie: Some(TieBreak::FurtherAlong), .. } => {
                note + " The tie on money went to the player further along."
            }
            Phase::Over { tie: Some(TieBreak::EarlierSeat), .. } => {
                note + " The tie went to the player earlier in the order of play."
            }
            _ => note,
        }
    }

    /// What a player ended with.
    pub fn final_standing(&self, state: &State, seat: Seat) -> String {
        let (design, racer) = (&self.design, state.racer(seat));
        let laps = if design.rules.is_loop { words::count(racer.laps, "lap") + ", " } else { String::new() };
        let place = format!("{laps}cell {}", state.cell(seat));
        match design.rules.winner {
            _ if racer.is_out => "bankrupt".into(),
            Winner::Richest => format!("worth {}", state.wealth(design, seat)),
            Winner::First if self.uses_money => format!("{place} · {}", racer.coins),
            Winner::First => place,
        }
    }
}
