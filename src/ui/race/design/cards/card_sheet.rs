//! Editing one of the designer's own cards, beside a preview of it.

use crate::{
    engine::words,
    games::race::{
        Card, Named,
        cards::{OwnCard, in_words},
        limits::MAX_OWN_CARDS,
    },
    picture::race::decks::{self, CARD_ASPECT},
    ui::{
        context::{PhotoSize, Request},
        design::Edit,
        kit::{
            emoji_picker, fields, icons, text, theme,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::HeldCard, sheet::Sheet},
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
        widgets::section(ui, "What it does");
        self.steps_ui(ui, edit, Sheet::Card(index));
        let card = edit.design.own_cards[index].clone();
        widgets::section(ui, "Where it is");
        let uses = edit.design.uses(Named::Card, &card.name);
        widgets::note(
            ui,
            if uses.is_empty() {
                "Nowhere yet. Click cells on the board, or add it to a deck.".into()
            } else {
                format!("It is used {}.", words::list(uses))
            },
        );
        let is_full = (edit.design.own_cards.len() >= MAX_OWN_CARDS).then(|| format!("The limit is {MAX_OWN_CARDS}."));
        if button("Make a copy to change").icon(icons::ICON_LIBRARY_ADD).unless(is_full).clicked(ui) {
            let name = edit.design.unused_name(Named::Card, &card.name);
            edit.design.own_cards.push(OwnCard { name: name.clone(), ..card.clone() });
            self.sheets.pop();
            self.open_card(&name, edit);
            self.is_naming = true;
        }
        self.delete_ui(ui, edit, Named::Card, &card.name, "card");
    }

    fn looks_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let old = edit.design.own_cards[index].name.clone();
        if let Some(name) = self.name_ui(ui, edit, Named::Card, "Name of the card", &old) {
            if self.held == HeldCard::Listed(Card::Own(old.clone())) {
                self.held = HeldCard::Listed(Card::Own(name.clone()));
            }
            // The emoji follows the name, until the designer picks one.
            let emoji = &mut edit.design.own_cards[index].emoji;
            if emoji.is_empty() || emoji_picker::suggestion(&old) == Some(emoji) {
                *emoji = emoji_picker::suggestion(&name).unwrap_or_default().into();
            }
        }
        let card = &mut edit.design.own_cards[index];
        ui.horizontal(|ui| {
            if let Some(emoji) = emoji_picker::show(&button("Emoji…").icon(icons::ICON_MOOD).show(ui)) {
                (card.emoji, card.picture) = (emoji.into(), None);
            }
            if button("Picture…").icon(icons::ICON_IMAGE).clicked(ui) {
                edit.context.requests.push(Request::Photo(PhotoSize::Piece));
            }
            if card.picture.is_some() && fields::remove(ui, "the picture", None) {
                card.picture = None;
            }
        });
        widgets::section(ui, "Words on the card");
        fields::text(ui, "Your own words", "Your own, if you like", &mut card.text);
        let card = &edit.design.own_cards[index];
        let written = text::abridged(&in_words(&card.effects, edit.design.names()));
        let note = if card.text.trim().is_empty() {
            "Left empty, they are written from what it does.".into()
        } else {
            format!("It does this: {written}")
        };
        widgets::note(ui, words::shorten(&note, 200));
    }

    /// Renames a thing wherever it is used, and returns the new name.
    pub(super) fn name_ui(
        &mut self,
        ui: &mut Ui,
        edit: &mut Edit<'_, Self>,
        kind: Named,
        label: &str,
        old: &str,
    ) -> Option<String> {
        let (field, name) = fields::name_field(ui, label, old, |name| edit.design.has(kind, name));
        if fields::can_take_focus(ui) && std::mem::take(&mut self.is_naming) {
            field.request_focus();
            fields::select_all(&field);
        }
        name.inspect(|name| edit.design.rename(kind, old, name))
    }

    /// A button that deletes a thing, and first says where it is used.
    pub fn delete_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, kind: Named, name: &str, noun: &str) {
        let id = ui.make_persistent_id(("deleting", name));
        let is_asking = ui.data_mut(|data| data.remove_temp::<bool>(id)).is_some();
        let is_wanted = is_asking || button(&format!("Delete this {noun}")).icon(icons::ICON_DELETE).clicked(ui);
        if !is_wanted {
            return;
        }
        let uses = edit.design.uses(kind, name);
        let answer = if uses.is_empty() {
            Some(true)
        } else {
            let title = format!("Delete the {noun} “{}”?", words::shorten(name, 40));
            widgets::confirm(ui.ctx(), &title, button("Delete it everywhere"), button("Keep it").primary(), |ui| {
                ui.colored_label(theme::palette(ui).warning, format!("It is used {}.", words::list_some(uses, 20)));
            })
        };
        match answer {
            Some(true) => {
                edit.design.delete(kind, name);
                // The places of the other sheets may have shifted.
                self.sheets.retain(|sheet| kind == Named::Card && matches!(sheet, Sheet::Deck(_)));
            }
            Some(false) => {}
            None => drop(ui.data_mut(|data| data.insert_temp(id, true))),
        }
    }
}
