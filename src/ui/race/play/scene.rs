//! The race as it looks at this moment of its animation.

use crate::{
    engine::{Colour, Seat},
    games::race::{Board, Event, Idle},
    picture::{Picture, race as art},
    screen::race::shown_cell,
    ui::play::Client,
};
use egui::vec2;

pub fn board(client: &Client<Board>) -> Picture {
    let pieces: Vec<_> = client.view.players.iter().map(|player| player.piece).collect();
    art::draw(&client.view.board.design, &pieces, |city| art::ownership(&client.view, city))
}

/// Whose turn is being shown.
pub fn shown_turn(client: &Client<Board>) -> Seat {
    let begins_turn = |event: &Event| match *event {
        Event::Idled { why: Idle::Overshoot, .. } => None,
        Event::Rolled { seat, .. } | Event::Turned { seat, .. } | Event::Idled { seat, .. } => Some(seat),
        _ => None,
    };
    let animated = client.past().iter().rev().find_map(begins_turn).filter(|_| !client.is_caught_up());
    animated.or(client.view.status.to_act()).or(client.view.status.winner()).unwrap_or_default()
}

pub fn pieces(picture: &mut Picture, client: &Client<Board>) {
    let (design, (upcoming, progress)) = (&client.view.board.design, client.upcoming());
    let moving = if let Some(&Event::Moved { seat, from, to, how }) = upcoming.first() {
        Some((seat, art::travel(design, from, to, how, progress)))
    } else {
        None
    };
    let is_shown = |seat| !client.view.position.racer(seat).is_out || upcoming.contains(&Event::Bankrupt { seat });
    let all = Seat::all(client.view.players.len());
    let resting: Vec<_> = all
        .clone()
        .filter(|&seat| moving.is_none_or(|(mover, _)| mover != seat) && is_shown(seat))
        .map(|seat| (seat, shown_cell(&client.view, upcoming, seat)))
        .collect();
    let mut pawns = art::at_rest(design, &resting);
    pawns.extend(moving.map(|(seat, at)| (seat, at, 0.31)));
    for &(seat, at, radius) in &pawns {
        if seat == shown_turn(client) {
            picture.circle(at, radius * 1.32, Colour::WHITE.faded(0.75));
        }
        art::pawn(&client.view.board.design, client.view.player(seat).piece).draw(picture, at, radius);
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
