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
    let (city_name, chance) = (|city| words::brief(&design.city(city).name), chance_key(view));
    let names = design.names();
    match state.phase {
        Phase::Roll if design.rules.is_recharge_due(racer.since_recharge) => say!(names, "prompt-recharge"),
        Phase::Roll if racer.waiting.is_some() => say!(names, "prompt-get-free", chance),
        Phase::Roll if !racer.cities.is_empty() => say!(names, "prompt-or-deal", chance),
        Phase::Roll if state.nth > 1 => say!(names, "prompt-again", chance),
        Phase::Roll if design.rules.pawns == 0 => say!(names, "prompt-take-turn", chance),
        Phase::Roll => say!(names, "prompt-move", chance),
        Phase::Draw(deck) if design.deck(deck).is_spinner() => {
            say!(names, "prompt-spin", deck = words::brief(&design.deck(deck).name))
        }
        Phase::Draw(deck) => say!(names, "prompt-draw", deck = words::brief(&design.deck(deck).name)),
        Phase::Move(_) if is_one_pawn_to_move(view) => say!(names, "prompt-way"),
        Phase::Move(Errand::Count(count @ 1..)) => say!(names, "prompt-pawn-on", count),
        Phase::Move(Errand::Count(steps)) => {
            say!(names, "prompt-pawn-back", count = steps.unsigned_abs())
        }
        Phase::Move(_) => say!(names, "prompt-pawn"),
        Phase::Choose(_) => say!(names, "prompt-choose"),
        Phase::Question { question, .. } if board.bank().choices(question).is_empty() => {
            if view.record.answer_shown {
                say!(names, "prompt-judge")
            } else {
                say!(names, "prompt-say-answer")
            }
        }
        Phase::Ask(_) | Phase::Question { .. } => say!(names, "prompt-answer"),
        Phase::Buy(city) if racer.coins < design.city(city).price => {
            let (name, price, coins) = (city_name(city), names.sum(design.city(city).price), racer.coins.0);
            match racer.cities.iter().any(|own| state.lender(own).is_none()) {
                true => say!(names, "prompt-raise-price", name, price, coins),
                false => say!(names, "prompt-too-dear", name, price, coins),
            }
        }
        Phase::Buy(city) => say!(names, "prompt-buy", city = city_name(city), fee = board.fee(state, city).0),
        Phase::Offer { city, .. } => {
            say!(names, "prompt-lend", sum = design.names().sum(design.city(city).loan()), city = city_name(city))
        }
        Phase::Pick(Purpose::Other) => in_words(&board.steps_awaiting_pick(state), design.names()),
        Phase::Pick(purpose) => say!(names, "prompt-pick", purpose = purpose.verb()),
        Phase::Over { .. } => say!(names, "game-over"),
    }
}

fn is_one_pawn_to_move(view: &View<Board>) -> bool {
    view.position.moves().windows(2).all(|pair| pair[0].from == pair[1].from)
}

/// The chance that is due, or else the one with which a turn begins.
pub fn next_chance(view: &View<Board>) -> Chance {
    view.board.chance_due(&view.position).or(view.board.turn_deck.map(Chance::Draw)).unwrap_or(Chance::Throw)
}

pub fn chance_label(view: &View<Board>) -> String {
    say!(view.board.design.language(), "button-chance", chance = chance_key(view))
}

fn chance_key(view: &View<Board>) -> &'static str {
    match next_chance(view) {
        Chance::Draw(deck) if view.board.design.deck(deck).is_spinner() => "spin",
        Chance::Draw(_) => "draw",
        Chance::Question(_) => "ask",
        Chance::Throw => "roll",
    }
}

/// The words on the button that makes a choice.
pub fn label(view: &View<Board>, choice: Choice) -> String {
    let (board, state) = (&view.board, &view.position);
    let (design, name) = (&board.design, |seat| words::brief(&view.player(seat).name));
    let names = design.names();
    let pick = |purpose: Purpose, name: String| say!(names, "button-pick", purpose = purpose.verb(), name);
    match (choice, state.phase) {
        (Choice::Roll | Choice::Draw | Choice::Question, _) => chance_label(view),
        (Choice::Choose(place), Phase::Choose(options)) => {
            board.program.options(options)[usize::from(place)].branch.title(design.names())
        }
        (Choice::Choose(_), _) => say!(names, "button-choose"),
        (Choice::Reply(answer), _) => board.bank().text(answer).into(),
        (Choice::Judge(true), _) => say!(names, "button-right"),
        (Choice::Judge(false), _) => say!(names, "button-wrong"),
        (Choice::Buy, Phase::Buy(city)) => say!(names, "button-buy-for", price = design.city(city).price.0),
        (Choice::Move(_, to), _) if is_one_pawn_to_move(view) => say!(names, "button-go-to", to),
        (Choice::Move(Cell(0), to), _) => say!(names, "button-new-pawn", to),
        (Choice::Move(from, Cell(0)), _) => say!(names, "button-off-board", from),
        (Choice::Move(from, to), _) => say!(names, "button-from-to", from, to),
        (Choice::Buy, _) => say!(names, "button-buy"),
        (Choice::Pass, _) => say!(names, "button-pass"),
        (Choice::Pick(purpose, Pick::Player(seat)), _) => pick(purpose, name(seat)),
        (Choice::Pick(purpose, Pick::City(city)), _) => pick(purpose, words::brief(&design.city(city).name)),
        (Choice::Offer(city, lender), _) => {
            say!(names, "button-mortgage", who = name(lender), loan = design.city(city).loan().0)
        }
        (Choice::Accept, _) => say!(names, "button-accept"),
        (Choice::Decline, _) => say!(names, "button-decline"),
        (Choice::Redeem(city), _) => say!(names, "button-redeem", loan = design.city(city).loan().0),
        (Choice::Sell(city), _) => say!(names, "button-sell", price = design.city(city).sale().0),
    }
}

/// Who holds a city now, or else its price.
pub fn city_note(view: &View<Board>, city: CityId) -> String {
    let (board, state) = (&view.board, &view.position);
    let names = board.design.names();
    let (fee, name) = (board.fee(state, city).0, |seat| words::brief(&view.player(seat).name));
    match (state.owner(city).map(name), state.lender(city).map(name)) {
        (Some(owner), Some(lender)) => {
            let loan = board.design.city(city).loan().0;
            say!(names, "city-mortgaged", owner, lender, loan, fee)
        }
        (Some(owner), None) => say!(names, "city-held", owner, fee),
        (None, _) => say!(names, "city-for-sale", price = board.design.city(city).price.0, fee),
    }
}

pub fn round(view: &View<Board>) -> Option<String> {
    let names = view.board.design.names();
    view.board.design.rules.ends.rounds.map(|rounds| say!(names, "round-of", round = view.position.rounds, rounds))
}

/// What there is to know of a player, besides their cell and their coins.
pub fn player_notes(view: &View<Board>, seat: Seat) -> Vec<String> {
    let (board, state) = (&view.board, &view.position);
    let (design, rules, racer) = (&board.design, &board.design.rules, state.racer(seat));
    let lap = i64::from(racer.laps) + 1;
    let (names, count) = (design.names(), racer.frozen_turns);
    let notes = [
        (design.counts_laps() && (!rules.together || rules.ends.laps.is_some())).then(|| {
            rules.ends.laps.map_or(say!(names, "status-lap", lap), |laps| {
                say!(names, "status-lap-of", lap = lap.min(laps.into()), laps)
            })
        }),
        Some(state.wealth(design, seat))
            .filter(|&worth| rules.winner == Winner::Richest && worth != racer.coins)
            .map(|worth| say!(names, "status-worth", worth = worth.0)),
        rules.turns_to_recharge(racer.since_recharge).map(|turns| match turns {
            1 if seat == state.turn && state.phase == Phase::Roll => say!(names, "status-recharges-now"),
            1 => say!(names, "status-recharges-next"),
            turns => say!(names, "status-recharges", turns),
        }),
        (racer.frozen_turns > 0).then(|| {
            if design.only_freezes() {
                say!(names, "status-frozen", count)
            } else {
                say!(names, "status-misses", count)
            }
        }),
        racer.waiting.map(|waiting| {
            let until = board.program.wait(waiting.wait).until.clause(waiting.tries_left, Told::OfThem);
            say!(design.language(), "status-waits", until)
        }),
        racer.prevented.then(|| say!(names, "status-prevented")),
        state.collector.filter(|collector| collector.seat == seat).map(|_| say!(names, "status-collects")),
    ];
    notes.into_iter().flatten().collect()
}
