//! The race as it looks at this moment of its animation.

use crate::{
    engine::{Colour, Seat},
    games::race::{Board, Event, Idle},
    picture::{Picture, race as art},
    screen::{Bounds, Flight, PAWN_RADIUS, Piece, race::Shown},
    ui::{kit::theme, play::Client},
};
use egui::{Pos2, vec2};

/// Of a pawn while it moves, unless it was larger.
const LIFTED_RADIUS: f32 = 0.31;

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

/// Draws the pawns and the tokens on the board, and gives those that are in the air.
pub fn pieces(picture: &mut Picture, client: &Client<Board>) -> Option<Flight> {
    let (design, (upcoming, progress), turn) = (&client.view.board.design, client.upcoming(), shown_turn(client));
    client.with_sight(|sight| {
        let shown = Shown::now(sight);
        let mut pieces = shown.pieces();
        if let Some(journey) = shown.journey()
            && let Some(index) = pieces.iter().position(|piece| piece.id == journey.piece)
        {
            let piece = pieces.remove(index);
            let side = piece.bounds.0.width().max(if piece.seat.is_some() { LIFTED_RADIUS / PAWN_RADIUS } else { 0.0 });
            pieces.push(Piece { bounds: Bounds::square(journey.place(progress), side), count: None, ..piece });
        }
        for Piece { bounds: Bounds(rect), .. } in pieces.iter().filter(|piece| piece.seat == Some(turn)) {
            picture.circle(rect.center(), rect.width() * PAWN_RADIUS * 1.32, Colour::WHITE.faded(0.75));
        }
        for Piece { bounds: Bounds(rect), image, .. } in &pieces {
            picture.scaled(rect.min, rect.width(), &*image.art.draw);
        }
        for (rect, count) in pieces.iter().filter_map(|piece| Some((piece.bounds.0, piece.count?))) {
            let label = format!("×{}", design.language().number(count));
            picture.pill(
                &label,
                rect.lerp_inside([0.8, 0.8]),
                (rect.width() * 0.26).clamp(0.13, 0.22),
                1.5,
                theme::BANNER,
            );
        }
        for seat in client.view.seats() {
            let change = upcoming.first().map_or(0, |event| event.wallet_change(design, seat));
            if let Some(pawn) = pieces.iter().rfind(|piece| piece.seat == Some(seat) && change != 0) {
                float_coins(picture, pawn.bounds.0.center(), change, progress);
            }
        }
        shown.flight()
    })
}

fn float_coins(picture: &mut Picture, from: Pos2, change: i64, progress: f32) {
    let colour = if change > 0 { art::GOLD } else { Colour::hex(0xc23b32) };
    picture.faded((3.0 - 3.0 * progress).min(1.0), |picture| {
        picture.pill(&format!("{change:+}"), from - vec2(0.0, 0.4 + 0.6 * progress), 0.3, 2.0, colour)
    });
}
