//! The words that are put to the players of a race.

use crate::{
    engine::{Seat, View, words},
    games::race::{
        Board, Cell, Chance, Choice, CityId, Errand, Phase, Pick, Purpose, Winner,
        cards::{Told, in_words},
    },
    language::say,
};

/// What the seat to act is asked to do.
pub fn prompt(view: &View<Board>) -> String {
    let (board, state) = (&view.board, &view.position);
    let (design, racer) = (&board.design, state.racer(state.turn));
    let (city_name, verb) = (|city| words::brief(&design.city(city).name), chance_label(view));
    match state.phase {
        Phase::Roll if design.rules.is_recharge_due(racer.since_recharge) => "Roll to recharge.".into(),
        Phase::Roll if racer.waiting.is_some() => format!("{verb} to get free."),
        Phase::Roll if !racer.cities.is_empty() => format!("{verb}, or first deal in a city of yours."),
        Phase::Roll if state.nth > 1 => format!("{verb} again."),
        Phase::Roll if design.rules.pawns == 0 => format!("{verb} to take your turn."),
        Phase::Roll => format!("{verb} to move."),
        Phase::Draw(deck) if design.deck(deck).is_spinner() => {
            format!("Spin “{}”.", words::brief(&design.deck(deck).name))
        }
        Phase::Draw(deck) => format!("Draw a card from “{}”.", words::brief(&design.deck(deck).name)),
        Phase::Move(_) if is_one_pawn_to_move(view) => "Choose your way.".into(),
        Phase::Move(Errand::Count(steps @ 1..)) => format!("Choose a pawn to move {}.", words::count(steps, "step")),
        Phase::Move(Errand::Count(steps)) => {
            format!("Choose a pawn to move back {}.", words::count(steps.unsigned_abs(), "step"))
        }
        Phase::Move(_) => "Choose a pawn to move.".into(),
        Phase::Choose(_) => "Choose one.".into(),
        Phase::Question { question, .. } if board.bank().choices(question).is_empty() => {
            if view.record.answer_shown { "What does the table say?" } else { "Say your answer aloud." }.into()
        }
        Phase::Ask(_) | Phase::Question { .. } => "Answer a question.".into(),
        Phase::Buy(city) if racer.coins < design.city(city).price => {
            let (name, price, coins) = (city_name(city), design.city(city).price, racer.coins.0);
            match racer.cities.iter().any(|own| state.lender(own).is_none()) {
                true => format!("{name} costs {price}, and you have {coins}. Sell or mortgage a city, or pass."),
                false => format!("You cannot buy {name}: it costs {price}, and you have {coins}."),
            }
        }
        Phase::Buy(city) => format!("Buy {}? Its fee is {}.", city_name(city), board.fee(state, city).0),
        Phase::Offer { city, .. } => {
            format!("Lend {} on {}, and take its fees?", design.names().sum(design.city(city).loan()), city_name(city))
        }
        Phase::Pick(Purpose::Other) => in_words(&board.steps_awaiting_pick(state), design.names()),
        Phase::Pick(purpose) => purpose.wording().prompt.into(),
        Phase::Over { .. } => "The game is over.".into(),
    }
}

fn is_one_pawn_to_move(view: &View<Board>) -> bool {
    view.position.moves().windows(2).all(|pair| pair[0].from == pair[1].from)
}

/// The chance that is due, or else the one with which a turn begins.
pub fn next_chance(view: &View<Board>) -> Chance {
    view.board.chance_due(&view.position).or(view.board.turn_deck.map(Chance::Draw)).unwrap_or(Chance::Throw)
}

pub fn chance_label(view: &View<Board>) -> &'static str {
    match next_chance(view) {
        Chance::Draw(deck) if view.board.design.deck(deck).is_spinner() => "Spin",
        Chance::Draw(_) => "Draw",
        Chance::Question(_) => "Ask the question",
        Chance::Throw => "Roll",
    }
}

/// The words on the button that makes a choice.
pub fn label(view: &View<Board>, choice: Choice) -> String {
    let (board, state) = (&view.board, &view.position);
    let (design, name) = (&board.design, |seat| words::brief(&view.player(seat).name));
    let verb = |purpose: Purpose| words::capitalise(purpose.wording().verb);
    match (choice, state.phase) {
        (Choice::Roll | Choice::Draw | Choice::Question, _) => chance_label(view).into(),
        (Choice::Choose(place), Phase::Choose(options)) => {
            board.program.options(options)[usize::from(place)].branch.title(design.names())
        }
        (Choice::Choose(_), _) => "Choose".into(),
        (Choice::Reply(answer), _) => board.bank().text(answer).into(),
        (Choice::Judge(true), _) => "Right".into(),
        (Choice::Judge(false), _) => "Wrong".into(),
        (Choice::Buy, Phase::Buy(city)) => format!("Buy for {}", design.city(city).price.0),
        (Choice::Move(_, to), _) if is_one_pawn_to_move(view) => format!("Go to {to}"),
        (Choice::Move(Cell(0), to), _) => format!("A new pawn to {to}"),
        (Choice::Move(from, Cell(0)), _) => format!("From {from} off the board"),
        (Choice::Move(from, to), _) => format!("From {from} to {to}"),
        (Choice::Buy, _) => "Buy".into(),
        (Choice::Pass, _) => "Pass".into(),
        (Choice::Pick(purpose, Pick::Player(seat)), _) => format!("{} {}", verb(purpose), name(seat)),
        (Choice::Pick(purpose, Pick::City(city)), _) => {
            format!("{} {}", verb(purpose), words::brief(&design.city(city).name))
        }
        (Choice::Offer(city, lender), _) => {
            format!("Mortgage to {} for {}", name(lender), design.city(city).loan().0)
        }
        (Choice::Accept, _) => "Accept".into(),
        (Choice::Decline, _) => "Decline".into(),
        (Choice::Redeem(city), _) => format!("Redeem for {}", design.city(city).loan().0),
        (Choice::Sell(city), _) => format!("Sell for {}", design.city(city).sale().0),
    }
}

/// Who holds a city now, or else its price.
pub fn city_note(view: &View<Board>, city: CityId) -> String {
    let (board, state) = (&view.board, &view.position);
    let (fee, name) = (board.fee(state, city).0, |seat| words::brief(&view.player(seat).name));
    match (state.owner(city).map(name), state.lender(city).map(name)) {
        (Some(owner), Some(lender)) => {
            let loan = board.design.city(city).loan().0;
            format!("{owner} owes {lender} {loan} on it. Until that is paid, {lender} takes its fee of {fee}.")
        }
        (Some(owner), None) => format!("{owner} holds it, and its fee is {fee}."),
        (None, _) => format!("Its price is {}, and its fee {fee}.", board.design.city(city).price.0),
    }
}

pub fn round(view: &View<Board>) -> Option<String> {
    view.board.design.rules.ends.rounds.map(|rounds| format!("Round {} of {rounds}", view.position.rounds))
}

/// What there is to know of a player, besides their cell and their coins.
pub fn player_notes(view: &View<Board>, seat: Seat) -> Vec<String> {
    let (board, state) = (&view.board, &view.position);
    let (design, rules, racer) = (&board.design, &board.design.rules, state.racer(seat));
    let lap = i64::from(racer.laps) + 1;
    let missed = words::count(racer.frozen_turns, "turn");
    let notes = [
        (design.counts_laps() && (!rules.together || rules.ends.laps.is_some())).then(|| {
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
        (racer.frozen_turns > 0)
            .then(|| if design.only_freezes() { format!("frozen for {missed}") } else { format!("misses {missed}") }),
        racer.waiting.map(|waiting| {
            let until = board.program.wait(waiting.wait).until.clause(waiting.tries_left, Told::OfThem);
            say!(design.language(), "status-waits", until)
        }),
        racer.prevented.then(|| "prevented".to_owned()),
        state.collector.filter(|collector| collector.seat == seat).map(|_| "collects all fees".to_owned()),
    ];
    notes.into_iter().flatten().collect()
}
