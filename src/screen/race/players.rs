//! The players' rows, as far as the game has been shown.

use super::words;
use crate::{
    engine::{Seat, View, words::brief},
    games::race::{Board, Cell, Choice, CityId, Coins, Event},
    picture::race as art,
    screen::{Button, Chip, Row, Sight},
};

/// Where a pawn is until its next move has been shown.
pub fn shown_cell(view: &View<Board>, unshown: &[Event], who: Seat) -> Cell {
    let leaves =
        |event: &Event| if let Event::Moved { seat, from, .. } = *event { (seat == who).then_some(from) } else { None };
    unshown.iter().find_map(leaves).unwrap_or(view.position.cell(who))
}

pub fn row(sight: &Sight<'_, Board>, seat: Seat) -> Option<Row> {
    let (view, board, racer) = (sight.view, &sight.view.board, sight.view.position.racer(seat));
    let unbegun = sight.unshown.iter().skip(usize::from(sight.is_midway));
    let to_come: i64 = unbegun.map(|event| event.wallet_change(&board.design, seat)).sum();
    let coins = Coins(racer.coins.0.saturating_add_signed(-to_come));
    let cell = format!("cell {}", shown_cell(view, sight.unshown, seat));
    let (standing, mut notes) = if board.uses_money { (coins.to_string(), vec![cell]) } else { (cell, Vec::new()) };
    // The card or the spinner that ruins a player is seen first.
    if !sight.unshown.contains(&Event::Bankrupt { seat }) {
        notes.extend(words::player_notes(view, seat));
    }
    let chips = racer.cities.iter().map(|city| city_chip(sight, seat, city)).collect();
    Some(Row { standing, notes, chips, ..sight.row(seat)? })
}

/// Only the player on turn has deals.
fn city_chip(sight: &Sight<'_, Board>, owner: Seat, city: CityId) -> Chip {
    let (view, design, state) = (sight.view, &sight.view.board.design, &sight.view.position);
    let (name, colour) = (brief(&design.city(city).name), art::city_colour(design, city));
    let (label, colour, deals) = match state.lender(city) {
        Some(lender) => {
            let label = format!("{name}, mortgaged to {}", brief(&view.player(lender).name));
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
