//! The top of the race's side panel: the dice or the card, and the buttons of the moment.

use crate::{
    engine::words,
    games::race::{Board, Event},
    picture::race::decks,
    ui::{
        context::Context,
        play::{Client, buttons, dice},
    },
};
use egui::Ui;

/// The dice, or the deck in their place. Tells whether that was clicked.
fn chance_ui(ui: &mut Ui, client: &Client<Board>, can_roll: bool) -> bool {
    let design = &client.view.board.design;
    let Some(deck) = client.view.board.turn_deck else {
        return dice::ui(ui, design.rules.dice as usize, client, can_roll);
    };
    // A card shows here only once it has been turned over on the board.
    let shown = &client.view.events[..client.view.events.len() - client.upcoming().0.len()];
    let drawn =
        shown.iter().rev().find_map(|event| if let Event::Turned { card, .. } = event { Some(*card) } else { None });
    dice::chance_ui(ui, decks::CARD_ASPECT, &words::brief(&design.deck(deck).name), can_roll, |picture, rect| {
        match drawn {
            Some(card) => decks::card_face(picture, design, design.own_card(card), rect),
            None => decks::card_back(picture, design, design.deck(deck), rect),
        }
    })
}

pub fn turn_ui(ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
    let screen = client.screen();
    let Some((chance, answers)) = screen.buttons.split_first() else { return };
    if chance_ui(ui, client, chance.is_live()) {
        buttons::press(chance, client, context);
    }
    buttons::ui(ui, [chance], 1, client, context);
    // A question fills the window, and has its buttons there.
    if screen.extras.question.is_none() {
        let is_yes_or_no = matches!(answers, [yes, _] if yes.primary);
        buttons::ui(ui, answers, if is_yes_or_no { 2 } else { 1 }, client, context);
    }
}
