//! The dialog for a suggestion or an accusation.

use super::cards::cards_ui;
use crate::{
    engine::words,
    games::mystery::{Board, Card},
    language::{Language, say},
    screen::{Form, Sends, mystery::Detective},
    ui::{
        context::Context,
        kit::{
            keyboard, theme,
            widgets::{self, button},
        },
        play::Client,
    },
};
use egui::Ui;

/// With room for a note, so that no row moves when the hand is shown or hidden.
const ROW_HEIGHT: f32 = 38.0;

/// Nothing is chosen at first, so that nobody accuses by accident.
#[derive(Default)]
pub struct Theory {
    /// For each section of the sheet, a place in it.
    picks: [Option<usize>; 3],
    confirming: bool,
}

impl Theory {
    fn choices_ui(&mut self, ui: &mut Ui, form: &Form, detective: &Detective, language: Language) {
        ui.columns(form.links.len(), |columns| {
            for ((ui, section), picked) in columns.iter_mut().zip(&detective.sheet).zip(&mut self.picks) {
                widgets::section(ui, &section.heading);
                ui.spacing_mut().item_spacing.y = 0.0;
                for (place, card) in section.cards.iter().enumerate() {
                    let (name, note) = (words::brief(&card.card.label), card.known.as_deref().unwrap_or_default());
                    let row = ui.allocate_ui(egui::vec2(ui.available_width(), ROW_HEIGHT), |ui| {
                        ui.set_min_height(ROW_HEIGHT);
                        widgets::art_row(ui, &name, note, *picked == Some(place), |picture, _| {
                            (card.icon.draw)(picture)
                        })
                    });
                    keyboard::offer_focus(&row.inner);
                    if row.inner.accessible_name(say!(language, "mystery-pick-card", name)).clicked() {
                        *picked = Some(place);
                    }
                }
            }
        });
    }

    /// Tells whether the dialog stays open.
    pub fn dialog_ui(&mut self, ui: &Ui, form: &Form, client: &mut Client<Board>, context: &mut Context) -> bool {
        let language = client.language();
        let detective = &client.screen().extras.detective;
        let sections = detective.sheet.iter().zip(self.picks).take(form.links.len());
        let cards: Vec<_> = sections.filter_map(|(section, picked)| section.cards.get(picked?)).collect();
        let reply = if self.confirming {
            widgets::confirm(
                ui.ctx(),
                &say!(language, "page-are-you-sure"),
                button(&say!(language, "mystery-yes-accuse")),
                button(&say!(language, "mystery-go-back")).primary(),
                |ui| {
                    cards_ui(ui, &client.view.board, cards.iter().map(|card| Card(card.number)).collect(), 84.0, false);
                    ui.colored_label(theme::palette(ui).warning, &form.note);
                },
            )
        } else {
            let go = button(&form.verb)
                .primary()
                .unless((cards.len() < form.links.len()).then(|| say!(language, "mystery-pick-each")));
            widgets::confirm(ui.ctx(), &form.title, go, button(&say!(language, "app-cancel")), |ui| {
                self.choices_ui(ui, form, detective, language)
            })
        };
        match reply {
            Some(true) if self.confirming || !form.is_final => {
                client.send(&Sends::Action(form.action(cards.iter().map(|card| card.card.label.as_str()))), context)
            }
            Some(false) if !self.confirming => {}
            _ => {
                self.confirming ^= reply.is_some();
                return true;
            }
        }
        *self = Self::default();
        false
    }
}
