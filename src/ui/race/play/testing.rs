//! A designer's ways round the rules.

use crate::{
    engine::{Seat, words},
    games::race::{Board, Cell, Chance, Coins, Outcome, Testing, TokenId},
    language::{Arg, say},
    ui::{
        context::Context,
        kit::{
            fields, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        play::Client,
    },
};
use egui::Ui;

/// The values in the testing tools.
#[derive(Default)]
pub struct TestingTools {
    seat: Seat,
    /// Which of several pawns, by its cell.
    pawn: Cell,
    cell: u32,
    token: usize,
    count: u32,
    coins: u64,
}

impl TestingTools {
    pub fn ui(&mut self, ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
        widgets::section(ui, &say!(ui, "menu-testing-tools"));
        phrase::sentence(ui, |ui| chance_ui(ui, client, context));
        let players = client.view.players.clone();
        let options: Vec<_> = Seat::all(players.len()).zip(players.iter().map(|player| player.name.as_str())).collect();
        fields::choice(ui, &say!(ui, "race-play-test-seat"), &mut self.seat, &options);
        self.pawn_ui(ui, client, context);
        self.count_ui(ui, client, context);
        if !client.view.board.uses_money {
            return;
        }
        ui.horizontal(|ui| {
            ui.add(fields::drag(&mut self.coins, 0..=Coins::MAX.0)).accessible_name(say!(ui, "race-play-test-coins"));
            if button(&say!(ui, "race-play-test-wallet")).unless(waiting(ui, client)).clicked(ui) {
                client.test(Testing::Wallet(self.seat, Coins(self.coins)), context);
            }
        });
    }

    fn pawn_ui(&mut self, ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
        let mut cells: Vec<_> = client.view.position.pawns.of(self.seat).collect();
        let (Some(&leading), has_several) = (cells.first(), cells.len() > 1) else { return };
        if has_several {
            cells.dedup();
            self.pawn = if cells.contains(&self.pawn) { self.pawn } else { leading };
            let options: Vec<_> = cells
                .into_iter()
                .map(|cell| (cell, say!(ui, "race-play-test-on-cell", cell = Arg::label(cell))))
                .collect();
            fields::choice(ui, &say!(ui, "race-play-test-pawn"), &mut self.pawn, &options);
        }
        let last = client.view.board.design.last_cell().0;
        ui.horizontal(|ui| {
            ui.add(fields::drag(&mut self.cell, 0..=last)).accessible_name(say!(ui, "race-play-test-cell"));
            if button(&say!(ui, "race-play-test-put")).unless(waiting(ui, client)).clicked(ui) {
                let from = has_several.then_some(self.pawn);
                client.test(Testing::Put { seat: self.seat, from, to: Cell(self.cell) }, context);
            }
        });
    }

    fn count_ui(&mut self, ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
        let board = client.view.board.clone();
        let Some(most) = board.design.tokens.get(self.token).map(|token| token.most()) else { return };
        let options: Vec<_> = board.design.tokens.iter().map(|token| token.name.as_str()).enumerate().collect();
        fields::choice(ui, &say!(ui, "editor-token"), &mut self.token, &options);
        ui.horizontal(|ui| {
            ui.add(fields::drag(&mut self.count, 0..=most)).accessible_name(say!(ui, "race-play-test-count"));
            if button(&say!(ui, "race-play-test-set-count")).unless(waiting(ui, client)).clicked(ui) {
                client.test(Testing::Count(self.seat, TokenId(self.token as u8), self.count), context);
            }
        });
    }
}

fn waiting(ui: &Ui, client: &Client<Board>) -> Option<String> {
    client.person_asked().is_none().then(|| say!(ui, "race-play-test-wait"))
}

/// A button for each way in which the next throw or draw can fall.
fn chance_ui(ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
    let (board, state) = (client.view.board.clone(), client.view.position.clone());
    let (due, one_die) = (board.chance_due(&state), board.design.rules.dice == 1);
    let outcomes: Vec<_> = match due.or(board.turn_deck.map(Chance::Draw)) {
        Some(Chance::Draw(deck)) => {
            let name = |card| words::shorten(&board.design.own_card(card).name, 30);
            board.cards_left(&state, deck).map(|(card, _)| (name(card), Outcome::Card(card))).collect()
        }
        Some(Chance::Question(_)) => return,
        _ => board.kinds_of_throw().into_iter().map(|(dice, _)| (dice.to_string(), Outcome::Dice(dice))).collect(),
    };
    let refusal = waiting(ui, client).or(due.is_none().then(|| say!(ui, "race-play-test-answer-first")));
    let buttons = |ui: &mut Ui| {
        let clicked: Vec<_> =
            outcomes.iter().filter(|(label, _)| button(label).unless(refusal.as_ref()).clicked(ui)).collect();
        clicked.first().map(|&&(_, outcome)| outcome)
    };
    let chosen = match outcomes.first() {
        Some((_, Outcome::Dice(_))) if one_die => {
            ui.label(say!(ui, "race-play-test-roll"));
            buttons(ui)
        }
        Some((_, Outcome::Dice(_))) => {
            phrase::popup(ui, &say!(ui, "race-play-test-throw"), &say!(ui, "race-play-test-throw"), buttons).flatten()
        }
        _ => phrase::popup(ui, &say!(ui, "race-play-test-card"), &say!(ui, "race-play-test-card"), buttons).flatten(),
    };
    if let Some(outcome) = chosen {
        client.force(outcome, context);
    }
}
