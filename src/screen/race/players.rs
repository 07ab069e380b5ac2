//! The players' rows, as far as the game has been shown.

use super::{shown::Shown, words};
use crate::{
    engine::{Seat, words::brief},
    games::race::{Board, Choice, CityId, Winner},
    language::{Arg, message, say},
    picture::race as art,
    screen::{Button, Chip, Row, Sight},
};

pub fn row(shown: &Shown<'_>, seat: Seat) -> Option<Row> {
    let (sight, board, is_out) = (shown.sight, shown.board, shown.is_out(seat));
    let (design, names) = (&board.design, board.design.names());
    let points = (design.rules.winner == Winner::Points).then(|| {
        let own = design.token_ids().filter(|&id| !design.token(id).shared);
        let count: i64 = own.map(|id| i64::from(shown.count(seat, id)) * i64::from(design.token(id).points)).sum();
        say!(names, "points", count)
    });
    let facts = [
        (is_out && !shown.is_bankrupt(seat)).then(|| say!(names, "status-out")),
        points,
        board.uses_money.then(|| design.names().sum(shown.coins(seat))),
        progress(shown, seat).filter(|_| !is_out),
    ];
    let mut facts = facts.into_iter().flatten();
    let (standing, mut notes) = (facts.next().unwrap_or_default(), Vec::from_iter(facts));
    if is_out {
        notes.extend(shown.is_bankrupt(seat).then(|| say!(names, "status-bankrupt-out")));
    } else if sight.view.position.playing.has(seat) {
        notes.extend(words::player_notes(sight.view, seat));
    }
    let state = &sight.view.position;
    let owned = state.racer(seat).cities.iter().map(|city| city_chip(sight, seat, city));
    let loans = design.city_ids().filter(|&city| state.lender(city) == Some(seat)).map(|city| loan_chip(sight, city));
    let chips = owned.chain(loans).collect();
    Some(Row { standing, notes, chips, tokens: shown.tallies(Some(seat)), is_out, ..sight.row(seat)? })
}

/// How far a player has come, unless there is no track.
pub fn progress(shown: &Shown<'_>, seat: Seat) -> Option<String> {
    let (board, rules) = (shown.board, &shown.board.design.rules);
    let names = board.design.names();
    let mut cells: Vec<_> = shown.pawns_of(seat).map(|pawn| pawn.cell).collect();
    cells.sort_unstable();
    Some(match (shown.place(seat), &cells[..]) {
        (Some(place), _) => say!(names, "status-finished", place = message!("ordinal", place)),
        (_, []) => return None,
        (_, &[cell]) => say!(names, "status-cell", cell),
        (_, cells) if board.has_finish => {
            let home = cells.iter().filter(|&&cell| board.is_home(seat, cell)).count();
            say!(names, "status-home", needed = rules.ends.home.unwrap_or(rules.pawns), home)
        }
        (_, cells) => say!(names, "status-cells", cells = Arg::and(cells.iter().copied())),
    })
}

fn loan_chip(sight: &Sight<'_, Board>, city: CityId) -> Chip {
    let design = &sight.view.board.design;
    Chip {
        label: say!(
            sight.language(),
            "city-lent",
            loan = design.city(city).loan().0,
            city = brief(&design.city(city).name)
        ),
        colour: art::city_colour(design, city),
        note: words::city_note(sight.view, city),
        buttons: Vec::new(),
    }
}

/// Only the player on turn has deals.
fn city_chip(sight: &Sight<'_, Board>, owner: Seat, city: CityId) -> Chip {
    let (view, design, state) = (sight.view, &sight.view.board.design, &sight.view.position);
    let (name, colour) = (brief(&design.city(city).name), art::city_colour(design, city));
    let (label, colour, deals) = match state.lender(city) {
        Some(lender) => {
            let label = say!(sight.language(), "city-mortgaged-to", who = brief(&view.player(lender).name), name);
            (label, colour.darker(0.35), vec![Choice::Redeem(city)])
        }
        None => {
            let offers = state.in_play().filter(|&other| other != owner).map(|lender| Choice::Offer(city, lender));
            (name, colour, [Choice::Sell(city)].into_iter().chain(offers).collect())
        }
    };
    let button = |deal| {
        let lender = if let Choice::Offer(_, lender) = deal { sight.row(lender) } else { None };
        Button { art: lender.map(|row| row.pawn.art), ..sight.button(words::label(view, deal), deal) }
    };
    let buttons = deals.into_iter().filter(|_| owner == state.turn && sight.is_asked()).map(button).collect();
    Chip { label, colour, note: words::city_note(view, city), buttons }
}
