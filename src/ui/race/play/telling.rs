//! What the board says in words.

use super::reveal;
use crate::{
    engine::words,
    games::race::{Board, Card, Event, Motion, Phase},
    ui::{
        kit::{canvas::Surface, widgets},
        play::Table,
    },
};

/// Says what the cell under the pointer does.
pub fn explain_cell(surface: &Surface, table: &Table<Board>) {
    let (board, state) = (&table.view.board, &table.view.position);
    let Some(cell) = surface.cell().and_then(|pos| board.design.cell_at(pos)) else { return };
    let mut lines = board.design.describe_cell(cell);
    let city =
        board.design.cards.iter().find(|at| at.cell == cell).and_then(|at| board.design.city_id(at.card.city()?));
    lines.extend(city.map(|city| board.city_note(state, city, &table.view.players)));
    if lines.is_empty() {
        lines.push("Nothing happens here.".into());
    }
    surface.response.clone().on_hover_ui_at_pointer(|ui| {
        ui.set_max_width(280.0);
        ui.label(widgets::strong(format!("Cell {cell}"), 13.5));
        for line in lines {
            ui.label(words::abridge(&line, 500));
        }
    });
}

/// The question being asked, or else the latest news since the last roll.
pub fn announcement(table: &Table<Board>) -> Option<String> {
    let view = &table.view;
    match table.person_asked().map(|seat| (&view.player(seat).name, view.position.phase)) {
        _ if table.view.is_paused => return Some("Paused. Press P to go on.".into()),
        Some((name, Phase::Answer(ask))) => {
            let purpose = view.board.pick_purpose(&view.position, ask).map(|purpose| format!(" {purpose}"));
            return Some(format!("{name}: {}.{}", ask.wording().instruction, purpose.unwrap_or_default()));
        }
        Some((name, Phase::Roll)) if view.steps == 0 => {
            return Some(format!("{name} begins: press R or click {}.", view.board.chance_label(&view.position)));
        }
        _ => {}
    }
    if let ([Event::Turned { .. }, ..], ..reveal::TURNING) = table.upcoming() {
        return None;
    }
    let is_news = |event: &&Event| {
        !matches!(
            event,
            Event::Moved { how: Motion::Walk { .. } | Motion::Skip | Motion::Sent, .. }
                | Event::Drew { card: Card::City(_), .. }
        )
    };
    let since_roll = table.past().iter().rev().take_while(|event| !matches!(event, Event::Rolled { .. }));
    since_roll.filter(is_news).find_map(|event| view.describe(event))
}
