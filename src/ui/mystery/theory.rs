//! The dialog for a suggestion or an accusation.

use super::MysteryView;
use crate::{
    engine::{Seat, words},
    games::mystery::{Action, Board, Card, CardSet, Category},
    picture::mystery as art,
    ui::{
        context::Context,
        kit::{
            theme,
            widgets::{self, action},
        },
        play::Table,
    },
};
use egui::Ui;

/// Nothing is chosen at first, so that nobody accuses by accident.
#[derive(Default)]
pub struct Theory {
    cards: [Option<Card>; 3],
    is_suggestion: bool,
    confirming: bool,
}

impl Theory {
    pub fn suggestion(room: Card) -> Self {
        Self { cards: [None, None, Some(room)], is_suggestion: true, confirming: false }
    }

    fn choices_ui(&mut self, ui: &mut Ui, table: &Table<Board>, seat: Seat) {
        let (board, view) = (table.game.board(), table.game.state().view(seat));
        let categories = &Category::ALL[..if self.is_suggestion { 2 } else { 3 }];
        let ticked =
            |card| table.game.record.ticks.get(seat.index()).is_some_and(|ticks| ticks.contains(board.name(card)));
        ui.columns(categories.len(), |columns| {
            for ((ui, &category), chosen) in columns.iter_mut().zip(categories).zip(&mut self.cards) {
                widgets::section(ui, &words::capitalise(category.name()));
                ui.spacing_mut().item_spacing.y = 0.0;
                for card in board.deck(category).iter() {
                    let known = [
                        (view.hand.contains(card), "in your hand"),
                        (view.seen().contains(card), "shown to you"),
                        (ticked(card), "ticked"),
                    ];
                    let note = known.into_iter().find(|&(holds, _)| holds).map_or("", |(_, note)| note);
                    let draw = |picture: &mut _, rect: egui::Rect| {
                        art::card_art(picture, &board.design, board.locate(card), rect.center(), 1.1)
                    };
                    if widgets::art_row(ui, board.name(card), note, *chosen == Some(card), draw)
                        .accessible_name(format!("Name {}", board.name(card)))
                        .clicked()
                    {
                        *chosen = Some(card);
                    }
                }
            }
        });
    }
}

impl MysteryView {
    pub(super) fn theory_ui(&mut self, ui: &Ui, table: &mut Table<Board>, context: &mut Context) {
        let Some((seat, mut theory)) = self.acting(table).zip(self.theory.take()) else { return };
        let board = table.game.board().clone();
        let whole = if let [Some(suspect), Some(weapon), Some(room)] = theory.cards {
            Some([suspect, weapon, room])
        } else {
            None
        };
        let answer = if theory.confirming {
            widgets::ask(ui.ctx(), "Are you sure?", [action("Yes, accuse"), action("Go back").primary()], |ui| {
                super::side::cards_ui(ui, &board, whole.map(CardSet::from).unwrap_or_default(), 84.0, None);
                ui.colored_label(theme::palette(ui).warning, "If you are wrong, you are out of the game.");
            })
        } else {
            let title = theory.cards[2]
                .filter(|_| theory.is_suggestion)
                .map_or("Make an accusation".into(), |room| format!("Suggest, in {}", board.name(room)));
            let go = action(if theory.is_suggestion { "Suggest" } else { "Accuse" })
                .primary()
                .unless(whole.is_none().then_some("Pick one card in each column."));
            widgets::ask(ui.ctx(), &title, [go, action("Cancel")], |ui| theory.choices_ui(ui, table, seat))
        };
        match (answer, whole) {
            (Some(0), Some([suspect, weapon, _])) if theory.is_suggestion => {
                table.act(Action::Suggest { suspect, weapon }, context);
            }
            (Some(0), Some(cards)) if theory.confirming => {
                table.act(Action::Accuse(cards), context);
            }
            (Some(1), _) if !theory.confirming => {}
            _ => self.theory = Some(Theory { confirming: theory.confirming != answer.is_some(), ..theory }),
        }
    }
}
