//! The race as it looks at this moment of its animation.

use crate::{
    engine::{Colour, Seat},
    games::race::{Board, Cell, Coins, Design, Event, Idle, Motion},
    picture::{Picture, pawn::huddle, race as art},
    ui::play::Table,
};
use egui::{Pos2, emath::easing::cubic_in_out, vec2};
use std::f32::consts::PI;

/// A longer walk is one leap.
pub const MOST_STEPS_SHOWN: u32 = 24;

pub fn board(table: &Table<Board>) -> Picture {
    let (view, state) = (&table.view, &table.view.position);
    art::draw(&view.board.design, |city| {
        state.owner(city).map(|seat| art::Ownership {
            owner: art::pawn(&view.board.design, view.player(seat).piece),
            mortgaged: state.lender(city).is_some(),
            fee: view.board.fee(state, city),
        })
    })
}

/// Where a pawn is until its next move has been shown.
pub fn shown_cell(table: &Table<Board>, who: Seat) -> Cell {
    let leaves =
        |event: &Event| if let Event::Moved { seat, from, .. } = *event { (seat == who).then_some(from) } else { None };
    table.upcoming().0.iter().find_map(leaves).unwrap_or(table.view.position.racer(who).cell)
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
        Some((seat, travel(design, from, to, how, progress)))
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
    let stand = |&(seat, cell): &(Seat, Cell)| {
        let together = resting.iter().filter(|(_, other)| *other == cell);
        let (offset, radius) =
            huddle(together.clone().take_while(|(other, _)| *other != seat).count(), together.count());
        (seat, art::spot(design, cell) + offset, radius)
    };
    let pawns: Vec<_> = resting.iter().map(stand).chain(moving.map(|(seat, at)| (seat, at, 0.31))).collect();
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

fn travel(design: &Design, from: Cell, to: Cell, how: Motion, progress: f32) -> Pos2 {
    let (start, end) = (art::spot(design, from), art::spot(design, to));
    let hop = |a: Pos2, b: Pos2, share: f32, height: f32| a.lerp(b, share) - vec2(0.0, (share * PI).sin() * height);
    match how {
        Motion::Walk { steps } if steps.unsigned_abs() <= MOST_STEPS_SHOWN => {
            let reach = progress * steps.unsigned_abs() as f32;
            // A walk past the finish turns back or ends there, as the roll itself would.
            let landing = |step: i64| design.track().landing(from, step * i64::from(steps.signum()));
            let after = |step| art::spot(design, landing(step).map_or(to, |landing| landing.cell));
            hop(after(reach as i64), after(reach as i64 + 1), reach.fract(), 0.22)
        }
        Motion::Climb => start.lerp(end, cubic_in_out(progress)),
        Motion::Slide => art::along_snake(start, end, cubic_in_out(progress)),
        _ => hop(start, end, cubic_in_out(progress), 0.7),
    }
}
