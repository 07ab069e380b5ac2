//! Editing one of the designer's own cards, beside a preview of it.

use crate::{
    engine::words,
    games::race::{
        Card, Named,
        cards::{OwnCard, in_words},
        limits::MAX_OWN_CARDS,
    },
    language::{Arg, message, say},
    picture::race::decks::{self, CARD_ASPECT},
    ui::{
        design::Edit,
        kit::{
            fields, icons,
            speech::Speaks,
            text,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::HeldCard, naming, sheet::Sheet},
    },
};
use egui::{Ui, vec2};

const PREVIEW_HEIGHT: f32 = 190.0;

impl RaceEditor {
    pub fn card_sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        ui.horizontal_top(|ui| {
            widgets::art(ui, vec2(PREVIEW_HEIGHT * CARD_ASPECT, PREVIEW_HEIGHT), |picture, rect| {
                decks::card_face(picture, edit.design, &edit.design.own_cards[index], rect)
            });
            ui.vertical(|ui| self.looks_ui(ui, edit, index));
        });
        widgets::section(ui, &say!(ui, "card-sheet-does"));
        self.steps_ui(ui, edit, Sheet::Card(index));
        let card = edit.design.own_cards[index].clone();
        widgets::section(ui, &say!(ui, "card-sheet-where"));
        let uses = edit.design.uses(Named::Card, &card.name);
        widgets::note(
            ui,
            if uses.is_empty() {
                say!(ui, "card-sheet-nowhere")
            } else {
                say!(ui, "used-where", places = Arg::and(uses))
            },
        );
        let is_full =
            (edit.design.own_cards.len() >= MAX_OWN_CARDS).then(|| message!("field-limit", limit = MAX_OWN_CARDS));
        if button(&say!(ui, "card-sheet-copy")).icon(icons::ICON_LIBRARY_ADD).unless(is_full).clicked(ui) {
            let name = edit.design.unused_name(Named::Card, &card.name);
            edit.design.own_cards.push(OwnCard { name: name.clone(), ..card.clone() });
            self.sheets.pop();
            self.open_card(&name, edit);
            self.is_naming = true;
        }
        self.delete_ui(ui, edit, Named::Card, &card.name);
    }

    fn looks_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let old = edit.design.own_cards[index].name.clone();
        if let Some(name) = self.name_ui(ui, edit, Named::Card, &say!(ui, "card-sheet-name"), &old) {
            if self.held == HeldCard::Listed(Card::Own(old.clone())) {
                self.held = HeldCard::Listed(Card::Own(name.clone()));
            }
            naming::suggest_emoji(&mut edit.design.own_cards[index].emoji, &old, &name, edit.design.language.spoken());
        }
        let card = &edit.design.own_cards[index];
        let tint = decks::colour_of(edit.design, card).unwrap_or(card.tint());
        let card = &mut edit.design.own_cards[index];
        naming::symbol_ui(ui, edit.context, &mut card.emoji, &mut card.picture);
        card.colour =
            fields::row(ui, &say!(ui, "app-colour"), |ui| fields::colour(ui, &say!(ui, "card-sheet-colour"), tint))
                .or(card.colour);
        widgets::section(ui, &say!(ui, "card-sheet-words"));
        fields::text(ui, &say!(ui, "card-sheet-own-words"), &say!(ui, "card-sheet-own-words-hint"), &mut card.text);
        let card = &edit.design.own_cards[index];
        let written = text::abridged(&in_words(&card.effects, edit.design.names()));
        let note = if card.text.trim().is_empty() {
            say!(ui, "card-sheet-words-written")
        } else {
            say!(ui, "card-sheet-does-this", written)
        };
        widgets::note(ui, words::shorten(&note, 200));
    }
}
