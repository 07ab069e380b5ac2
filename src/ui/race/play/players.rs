//! The players in the race's side panel, with their cities.

use super::{scene, turn::act_button};
use crate::{
    engine::{Seat, words},
    games::race::{Board, Choice, CityId, Event, quiz},
    picture::race as art,
    ui::{
        context::{Context, Request, Rows},
        kit::{
            icons, theme,
            widgets::{self, button},
        },
        play::{Table, seats},
    },
};
use egui::{RichText, Ui};

pub fn players_ui(ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
    seats::heading_ui(ui, context);
    let (board, state) = (table.view.board.clone(), table.view.position.clone());
    let uses_money = board.uses_money;
    ui.spacing_mut().item_spacing.y = 3.0;
    if !board.design.has_original_rules() {
        widgets::note(ui, board.goal_note(&state));
    }
    for seat in Seat::all(state.seats) {
        let (player, racer) = (table.view.player(seat).clone(), *state.racer(seat));
        let cell = format!("cell {}", scene::shown_cell(table, seat));
        let (right, mut notes_shown) =
            if uses_money { (scene::shown_coins(table, seat).to_string(), vec![cell]) } else { (cell, Vec::new()) };
        // The card or the spinner that ruins a player is seen first.
        if !table
            .upcoming()
            .0
            .iter()
            .any(|event| matches!(*event, Event::Bankrupt { seat: ruined, .. } if ruined == seat))
        {
            notes_shown.extend(board.player_notes(&state, seat));
        }
        seats::player_ui(
            ui,
            &player,
            &art::pawn(&board.design, player.piece),
            seat == scene::shown_turn(table),
            &right,
            |ui| {
                if !notes_shown.is_empty() {
                    widgets::note(ui, words::capitalise(&notes_shown.join(" · ")));
                }
                if !racer.cities.is_empty() {
                    ui.horizontal_wrapped(|ui| {
                        for city in racer.cities.iter() {
                            city_ui(ui, seat, city, table, context);
                        }
                    });
                }
            },
        );
    }
    ui.add_space(4.0);
}

/// A city's label, which opens its deals.
fn city_ui(ui: &mut Ui, owner: Seat, id: CityId, table: &mut Table<Board>, context: &mut Context) {
    let (board, state) = (table.view.board.clone(), table.view.position.clone());
    let (city, colour) = (board.design.city(id), art::city_colour(&board.design, id));
    let name = |seat| words::shorten(&table.view.player(seat).name, 16);
    let loan = state.lender(id).map(|lender| format!(", mortgaged to {}", name(lender))).unwrap_or_default();
    let arrow = if table.person_asked() == Some(owner) { " ▼" } else { "" };
    let lenders = owner.others(state.seats).filter(|&other| !state.racer(other).is_out);
    let label = RichText::new(format!("{}{loan}{arrow}", words::shorten(&city.name, 16)))
        .size(11.5)
        .color(theme::colour32(colour.ink()));
    let fill = theme::colour32(if loan.is_empty() { colour } else { colour.darker(0.35) });
    let chip = egui::Button::new(label).small().fill(fill).wrap_mode(egui::TextWrapMode::Extend);
    let (chip, _) = egui::containers::menu::MenuButton::from_button(chip).ui(ui, |ui| {
        ui.weak(format!("Price {}, fee {}", city.price.0, board.fee(&state, id).0));
        if owner != state.turn {
            ui.label("Only the player on turn can make deals.");
        } else if state.lender(id).is_some() {
            act_button(ui, Choice::Redeem(id), |button| button, table, context);
        } else {
            for deal in [Choice::Sell(id)].into_iter().chain(lenders.map(|lender| Choice::Offer(id, lender))) {
                act_button(ui, deal, |button| button, table, context);
            }
        }
    });
    chip.accessible_name(format!("{}{loan}", city.name)).on_hover_text("Click to sell, mortgage or redeem.");
}

pub fn wrong_answers_ui(ui: &mut Ui, table: &Table<Board>, context: &mut Context) {
    let has_any = table.past().iter().any(|event| matches!(event, Event::Answered { is_right: false, .. }));
    if has_any && button("Save the wrong answers…").icon(icons::ICON_DOWNLOAD).clicked(ui) {
        let rows = quiz::wrong_answers(table.latest());
        context.requests.push(Request::SaveRows(Rows { name: "wrong answers", rows }));
    }
}
