//! What the board says in words.

use super::reveal;
use crate::{
    games::race::{Board, Card, Event, Motion, Phase},
    language::{Language, say},
    screen::{Target, race::place_at},
    ui::{
        kit::{canvas::Surface, text, widgets},
        play::Client,
    },
};

/// Says what the cell under the pointer does.
pub fn explain_cell(surface: &Surface, client: &Client<Board>) {
    let (board, screen) = (&client.view.board, client.screen());
    let Some(place) = surface.cell().and_then(|pos| place_at(board, pos)) else { return };
    surface.response.clone().on_hover_ui_at_pointer(|ui| {
        ui.set_max_width(if place.lines.iter().any(|line| line.len() > 500) { 600.0 } else { 280.0 });
        ui.label(widgets::strong(place.title, 13.5));
        for line in place.lines.iter().chain(place.remark.map(|remark| &screen.remarks[remark])) {
            ui.label(text::abridged(line));
        }
    });
}

/// What to do on the board, or else the latest news since the last roll.
pub fn announcement(client: &Client<Board>, pointed: &[&Target], language: Language) -> Option<String> {
    let view = &client.view;
    match client.person_asked().map(|seat| (&view.player(seat).name, view.position.phase)) {
        _ if client.view.is_paused => return Some(say!(language, "race-play-paused")),
        _ if client.reading().is_some() => return None,
        _ if let [Target { button, way: Some(_), .. }] = pointed => {
            return Some(format!("{}. {}", button.label, button.note.as_deref().unwrap_or_default()).trim().into());
        }
        Some((_, Phase::Move(_))) => return Some(say!(language, "race-play-click-pawn")),
        Some((_, Phase::Choose(_))) if !client.screen().targets.is_empty() => {
            return Some(say!(language, "race-play-click-pile"));
        }
        _ if !client.screen().targets.is_empty() => return Some(say!(language, "race-play-click-cell")),
        Some((name, Phase::Roll)) if view.steps == 0 => {
            return Some(say!(language, "race-play-begins", button = &client.screen().buttons.first()?.label, name));
        }
        _ => {}
    }
    if let ([Event::Turned { .. }, ..], ..reveal::TURNING) = client.upcoming() {
        return None;
    }
    let is_news = |event: &&Event| {
        !matches!(
            event,
            Event::Moved { how: Motion::Walk { .. } | Motion::Skip | Motion::Sent, .. }
                | Event::Drew { card: Card::City(_), .. }
                | Event::Branched { .. }
        )
    };
    let since_roll = client.past().iter().rev().take_while(|event| !matches!(event, Event::Rolled { .. }));
    since_roll.filter(is_news).find_map(|event| view.describe(event))
}
