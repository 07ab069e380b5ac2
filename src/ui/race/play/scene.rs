//! The race as it looks at this moment of its animation.

use crate::{
    engine::{Colour, Seat},
    games::race::{Board, Cell, Coins, Event, Idle},
    picture::{Picture, race as art},
    ui::play::Table,
};
use egui::vec2;

pub fn board(table: &Table<Board>) -> Picture {
    art::draw(&table.view.board.design, |city| art::ownership(&table.view, city))
}

/// Where a pawn is until its next move has been shown.
pub fn shown_cell(table: &Table<Board>, who: Seat) -> Cell {
    let leaves =
        |event: &Event| if let Event::Moved { seat, from, .. } = *event { (seat == who).then_some(from) } else { None };
    table.upcoming().0.iter().find_map(leaves).unwrap_or(table.view.position.cell(who))
}

pub fn shown_coins(table: &Table<Board>, who: Seat) -> Coins {
    let unseen = &table.view.events[table.past().len()..];
    let to_come: i64 = unseen.iter().map(|event| event.wallet_change(&table.view.board.design, who)).sum();
    Coins(table.view.position.racer(who).coins.0.saturating_add_signed(-to_come))
}

/// Whose turn is being shown.
pub fn shown_turn(table: &Table<Board>) -> Seat {
    let begins_turn = |event: &Event| match *event {
        Event::Idled { why: Idle::Overshoot, .. } => None,
        Event::Rolled { seat, .. } | Event::Turned { seat, .. } | Event::Idled { seat, .. } => Some(seat),
        _ => None,
    };
    let animated = table.past().iter().rev().find_map(begins_turn).filter(|_| !table.is_caught_up());
    animated.or(table.view.status.to_act()).or(table.view.status.winner()).unwrap_or_default()
}

pub fn pieces(picture: &mut Picture, table: &Table<Board>) {
    let (design, (upcoming, progress)) = (&table.view.board.design, table.upcoming());
    let moving = if let Some(&Event::Moved { seat, from, to, how }) = upcoming.first() {
        Some((seat, art::travel(design, from, to, how, progress)))
    } else {
        None
    };
    let is_shown = |seat| !table.view.position.racer(seat).is_out || upcoming.contains(&Event::Bankrupt { seat });
    let all = Seat::all(table.view.players.len());
    let resting: Vec<_> = all
        .clone()
        .filter(|&seat| moving.is_none_or(|(mover, _)| mover != seat) && is_shown(seat))
        .map(|seat| (seat, shown_cell(table, seat)))
        .collect();
    let mut pawns = art::at_rest(design, &resting);
    pawns.extend(moving.map(|(seat, at)| (seat, at, 0.31)));
    for &(seat, at, radius) in &pawns {
        if seat == shown_turn(table) {
            picture.circle(at, radius * 1.32, Colour::WHITE.faded(0.75));
        }
        art::pawn(&table.view.board.design, table.view.player(seat).piece).draw(picture, at, radius);
    }
    for &(seat, at, _) in &pawns {
        let change = upcoming.first().map_or(0, |event| event.wallet_change(design, seat));
        if change != 0 {
            let colour = if change > 0 { art::GOLD } else { Colour::hex(0xc23b32) };
            picture.faded((3.0 - 3.0 * progress).min(1.0), |picture| {
                picture.pill(&format!("{change:+}"), at - vec2(0.0, 0.4 + 0.6 * progress), 0.3, 2.0, colour)
            });
        }
    }
}
