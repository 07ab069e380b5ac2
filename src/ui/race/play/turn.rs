//! The top of the race's side panel: the dice or the card, and the question of the moment.

use crate::{
    engine::{Status, words},
    games::race::{Ask, Board, Choice, Event, Phase, Pick},
    picture::race::{self as art, decks},
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{
            icons, keyboard,
            widgets::{self, Button, button},
        },
        play::{Table, dice},
    },
};
use egui::{Response, Ui};

pub fn waiting(table: &Table<Board>) -> Option<&'static str> {
    table.person_asked().is_none().then_some("Wait for a person’s turn.")
}

/// A button that makes a choice, or says why the rules forbid it.
pub fn act_button(
    ui: &mut Ui,
    choice: Choice,
    style: fn(Button<'_>) -> Button<'_>,
    table: &mut Table<Board>,
    context: &mut Context,
) -> Response {
    let response =
        style(button(&label(table, choice))).unless(waiting(table)).unless(table.permits(&choice).err()).show(ui);
    if response.clicked() {
        table.choose(choice, context);
    }
    response
}

pub fn label(table: &Table<Board>, choice: Choice) -> String {
    table.view.board.label(&table.view.position, choice, &table.view.players)
}

/// It follows the name of the player whose turn is being shown.
pub fn prompt(table: &Table<Board>) -> String {
    let view = &table.view;
    match view.status {
        _ if !table.is_caught_up() => "is playing…".into(),
        Status::Over { winner: Some(_) } => "has won!".into(),
        Status::Over { winner: None } => "Nobody has won.".into(),
        Status::Turn(_) if view.awaited.is_some() && !table.is_review() => view.board.prompt(&view.position),
        Status::Turn(_) => "is playing…".into(),
    }
}

/// The dice, or the deck in their place. Tells whether that was clicked.
fn chance_ui(ui: &mut Ui, table: &Table<Board>, can_roll: bool) -> bool {
    let design = &table.view.board.design;
    let (upcoming, progress) = table.upcoming();
    let Some(deck) = table.view.board.turn_deck else {
        let thrown = table
            .past()
            .iter()
            .rev()
            .find_map(|event| if let Event::Rolled { dice, .. } = event { Some(*dice) } else { None });
        let face = |die: usize| thrown.and_then(|dice| dice.faces().nth(die));
        let tumble = matches!(upcoming.first(), Some(Event::Rolled { .. })).then_some(progress);
        return dice::ui(ui, &Vec::from_iter((0..design.rules.dice as usize).map(face)), tumble, can_roll);
    };
    // A card shows here only once it has been turned over on the board.
    let shown = &table.view.events[..table.view.events.len() - upcoming.len()];
    let drawn =
        shown.iter().rev().find_map(|event| if let Event::Turned { card, .. } = event { Some(*card) } else { None });
    dice::chance_ui(ui, decks::CARD_ASPECT, &words::brief(&design.deck(deck).name), can_roll, |picture, rect| {
        match drawn {
            Some(card) => decks::card_face(picture, design, design.own_card(card), rect),
            None => decks::card_back(picture, design, design.deck(deck), rect),
        }
    })
}

pub fn turn_ui(ui: &mut Ui, table: &mut Table<Board>, context: &mut Context, can_roll: Availability) {
    let (board, state, asked) = (table.view.board.clone(), table.view.position.clone(), table.person_asked());
    if chance_ui(ui, table, can_roll.is_ok()) {
        context.run(Command::Roll);
    }
    // Roll keeps its place, so that one click too many cannot land on an answer.
    let label = board.chance_label(&state);
    let icon = if label == Command::Roll.label() { icons::ICON_CASINO } else { icons::ICON_STYLE };
    if button(label)
        .icon(icon)
        .key(Command::Roll.key_text(ui.ctx()))
        .primary()
        .wide()
        .unless(can_roll.err())
        .clicked(ui)
    {
        context.run(Command::Roll);
    }
    let mut either = |ui: &mut Ui, yes: Choice, no: Choice| {
        ui.columns(2, |columns| {
            keyboard::offer_focus(&act_button(&mut columns[0], yes, |button| button.primary().wide(), table, context));
            keyboard::offer_focus(&act_button(&mut columns[1], no, |button| button.wide(), table, context));
        });
    };
    match asked.map(|_| state.phase) {
        Some(Phase::Buy(_)) => either(ui, Choice::Buy, Choice::Pass),
        Some(Phase::Offer { .. }) => either(ui, Choice::Accept, Choice::Decline),
        Some(Phase::Choose(options)) => {
            for choice in (0..).map(Choice::Choose).take(board.program.options(options).len()) {
                keyboard::offer_focus(&act_button(ui, choice, |button| button.wide(), table, context));
                if let Some(note) = board.option_note(&state, choice) {
                    widgets::note(ui, note);
                }
            }
        }
        Some(Phase::Answer(ask)) => {
            if let Some(pick) = picks_ui(ui, table, ask, board.picks(&state, ask)) {
                table.choose(Choice::Answer(ask, pick), context);
            }
        }
        _ => {}
    }
}

/// A button for each answer to a card's question.
pub fn picks_ui(ui: &mut Ui, table: &Table<Board>, ask: Ask, picks: impl Iterator<Item = Pick>) -> Option<Pick> {
    let mut chosen = None;
    for pick in picks {
        let label = label(table, Choice::Answer(ask, pick));
        let response = match pick {
            Pick::Player(seat) => {
                let player = table.view.player(seat);
                widgets::art_row(ui, &label, "", false, |picture, rect| {
                    art::pawn(&table.view.board.design, player.piece).draw(picture, rect.center(), 0.48)
                })
            }
            Pick::City(_) => {
                let response = button(&label).wide().show(ui);
                keyboard::offer_focus(&response);
                response
            }
        };
        chosen = chosen.or(response.clicked().then_some(pick));
    }
    chosen
}
