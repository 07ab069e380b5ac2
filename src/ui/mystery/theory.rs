//! The dialog for a suggestion or an accusation.

use super::cards::cards_ui;
use crate::{
    engine::words,
    games::mystery::{Board, Card, CardSet, Category, Choice},
    picture::mystery as art,
    ui::{
        context::Context,
        kit::{
            keyboard, theme,
            widgets::{self, Reply, button},
        },
        play::Table,
    },
};
use egui::Ui;

/// With room for a note, so that no row moves when the hand is shown or hidden.
const ROW_HEIGHT: f32 = 38.0;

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

    fn choices_ui(&mut self, ui: &mut Ui, table: &Table<Board>) {
        let (board, view) = (&table.view.board, &table.view.position);
        let categories = &Category::ALL[..if self.is_suggestion { 2 } else { 3 }];
        ui.columns(categories.len(), |columns| {
            for ((ui, &category), chosen) in columns.iter_mut().zip(categories).zip(&mut self.cards) {
                widgets::section(ui, &words::capitalise(&board.design.words.one(category)));
                ui.spacing_mut().item_spacing.y = 0.0;
                for card in board.deck(category).iter() {
                    let known = [
                        (view.hand.contains(card), "in your hand"),
                        (view.seen().contains(card), "shown to you"),
                        (table.view.record.contains(card), "ticked"),
                    ];
                    let note = known.into_iter().find(|&(holds, _)| holds).map_or("", |(_, note)| note);
                    let draw = |picture: &mut _, rect: egui::Rect| {
                        art::card_art(picture, &board.design, board.locate(card), rect.center(), 1.1)
                    };
                    let row = ui.allocate_ui(egui::vec2(ui.available_width(), ROW_HEIGHT), |ui| {
                        ui.set_min_height(ROW_HEIGHT);
                        widgets::art_row(ui, &board.brief_name(card), note, *chosen == Some(card), draw)
                    });
                    keyboard::offer_focus(&row.inner);
                    if row.inner.accessible_name(format!("Name {}", board.brief_name(card))).clicked() {
                        *chosen = Some(card);
                    }
                }
            }
        });
    }

    /// Returns itself for as long as the dialog stays open.
    pub fn dialog_ui(mut self, ui: &Ui, table: &mut Table<Board>, context: &mut Context) -> Option<Self> {
        let board = table.view.board.clone();
        let whole = if let [Some(suspect), Some(weapon), Some(room)] = self.cards {
            Some([suspect, weapon, room])
        } else {
            None
        };
        let reply = if self.confirming {
            widgets::confirm(ui.ctx(), "Are you sure?", button("Yes, accuse"), button("Go back").primary(), |ui| {
                cards_ui(ui, &board, whole.map(CardSet::from).unwrap_or_default(), 84.0, None);
                ui.colored_label(theme::palette(ui).warning, "If you are wrong, you are out of the game.");
            })
        } else {
            let title = self.cards[2]
                .filter(|_| self.is_suggestion)
                .map_or("Make an accusation".into(), |room| format!("Suggest, in {}", board.brief_name(room)));
            let go = button(if self.is_suggestion { "Suggest" } else { "Accuse" })
                .primary()
                .unless(whole.is_none().then_some("Pick one card in each column."));
            widgets::confirm(ui.ctx(), &title, go, button("Cancel"), |ui| self.choices_ui(ui, table))
        };
        let choice = match (reply, whole) {
            (Some(Reply::Yes), Some([suspect, weapon, _])) if self.is_suggestion => Choice::Suggest { suspect, weapon },
            (Some(Reply::Yes), Some(cards)) if self.confirming => Choice::Accuse(cards),
            (Some(Reply::No), _) if !self.confirming => return None,
            (Some(_), _) => return Some(Self { confirming: !self.confirming, ..self }),
            (None, _) => return Some(self),
        };
        table.choose(choice, context);
        None
    }
}
