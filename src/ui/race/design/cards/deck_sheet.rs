//! Editing a deck or a spinner.

use crate::{
    engine::{report::Unit, words},
    games::race::{
        Card, Named,
        cards::{Effect, OwnCard, Refill, flattened},
        limits::{MAX_DECK_CARDS, MAX_OWN_CARDS},
    },
    language::{message, say},
    picture::race::decks::{self, CARD_ASPECT},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::HeldCard},
    },
};
use egui::{Rect, Ui, Vec2, vec2};

impl RaceEditor {
    pub fn deck_sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        ui.horizontal_top(|ui| {
            let (design, deck) = (&*edit.design, &edit.design.decks[index]);
            widgets::art(ui, Vec2::splat(160.0), |picture, rect| {
                if deck.is_spinner() {
                    decks::spinner(picture, &decks::wedges(design, deck), rect.center(), 0.5);
                } else {
                    decks::card_back(
                        picture,
                        design,
                        deck,
                        Rect::from_center_size(rect.center(), vec2(CARD_ASPECT, 1.0)),
                    );
                }
            });
            ui.vertical(|ui| self.deck_terms_ui(ui, edit, index));
        });
        widgets::section(ui, &say!(ui, "decks-cards"));
        self.copies_ui(ui, edit, index);
        let deck = edit.design.decks[index].clone();
        if deck.size() < MAX_DECK_CARDS && deck.cards.len() < MAX_OWN_CARDS {
            ui.horizontal(|ui| self.add_to_deck_ui(ui, edit, index));
        }
        ui.add_space(10.0);
        self.delete_ui(ui, edit, Named::Deck, &deck.name);
    }

    fn deck_terms_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        self.name_ui(ui, edit, Named::Deck, &say!(ui, "decks-name"), &edit.design.decks[index].name.clone());
        let (deck, rules) = (&mut edit.design.decks[index], &mut edit.design.rules);
        let (drawn, spun) = (say!(ui, "decks-tab-deck"), say!(ui, "decks-tab-spinner"));
        let kinds = [(Refill::Empty, &*drawn), (Refill::Always, &*spun)];
        deck.refill = widgets::tabs(ui, vec2(ui.available_width(), 26.0), deck.refill, &kinds).unwrap_or(deck.refill);
        widgets::note(ui, if deck.is_spinner() { say!(ui, "decks-spinner-note") } else { say!(ui, "decks-deck-note") });
        let mut is_turn = rules.deck.as_ref() == Some(&deck.name);
        if ui.checkbox(&mut is_turn, say!(ui, "decks-for-dice")).changed() {
            rules.deck = is_turn.then(|| deck.name.clone());
        }
        if button(&say!(ui, "decks-place")).icon(icons::ICON_STYLE).clicked(ui) {
            let draws = [Effect::Draw(deck.name.clone())];
            let new = OwnCard::new(&deck.name, if deck.is_spinner() { deck.emoji() } else { "❓" }, draws.clone());
            let listed = edit.design.own_cards.iter().find(|card| card.effects == draws).map(|card| card.name.clone());
            match listed.map_or_else(|| edit.design.add_own_card(new), Ok) {
                Ok(name) => {
                    self.hold(HeldCard::Listed(Card::Own(name)), edit);
                    edit.context.toast(message!("decks-place-hint"));
                }
                Err(refusal) => edit.context.toast(refusal),
            }
        }
    }

    fn copies_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let (mut held, size) = (edit.design.decks[index].cards.clone(), edit.design.decks[index].size());
        let (mut opened, mut removed) = (None, None);
        for (place, (name, copies)) in held.iter_mut().enumerate() {
            let (card, short) = (edit.design.own_card_named(name), words::shorten(name, 40));
            let right = |ui: &mut Ui| {
                ui.spacing_mut().interact_size.y = 24.0;
                removed = removed
                    .or(fields::remove(ui, &say!(ui, "decks-card-to-remove", name = &short), None).then_some(place));
                ui.add_sized(
                    vec2(46.0, 24.0),
                    egui::Label::new(ui.say(&Unit::Share.value(f64::from(*copies) / f64::from(size.max(1))))),
                );
                let most = MAX_DECK_CARDS.saturating_sub(size) + *copies;
                phrase::number(ui, &say!(ui, "decks-copies", name = &short), copies, 1..=most.max(1));
                ui.label("×");
            };
            let left = |ui: &mut Ui| {
                let detail = card.map_or_else(
                    || say!(ui, "card-unlisted-text"),
                    |card| words::brief(&card.words(edit.design.names())),
                );
                widgets::art_row(ui, name, &detail, false, |picture, rect| {
                    if let Some(card) = card {
                        decks::card_symbol(picture, card, rect.center(), 0.95);
                    }
                })
            };
            let row = ui.push_id(place, |ui| {
                ui.spacing_mut().interact_size.y = 38.0;
                widgets::split_row(ui, right, left)
            });
            opened = opened.take().or(row.inner.1.clicked().then(|| name.clone()));
        }
        if let Some(place) = removed {
            held.remove(place);
        }
        edit.design.decks[index].cards = held;
        widgets::note(ui, say!(ui, "decks-size", count = size));
        if let Some(name) = opened {
            self.open_card(&name, edit);
        }
    }

    fn add_to_deck_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let (design, deck) = (&*edit.design, &edit.design.decks[index]);
        // A card that draws could lead back to this deck.
        let suits = |card: &OwnCard| {
            !deck.holds(&card.name)
                && !flattened(&card.effects).any(|effect| *effect == Effect::Draw(deck.name.clone()))
        };
        let chosen = phrase::popup(ui, &say!(ui, "decks-add-card-name"), &say!(ui, "decks-add-card"), |ui| {
            let ready = self.ready_cards(edit).into_iter().filter(|card| !design.has(Named::Card, &card.name));
            let all = design.own_cards.iter().cloned().chain(ready).filter(suits);
            let mut chosen = None;
            for card in all {
                if ui
                    .button(format!("{}  {}", card.symbol(), words::shorten(&card.name, 40)))
                    .accessible_name(&card.name)
                    .on_hover_text(card.words(edit.design.names()))
                    .clicked()
                {
                    chosen = Some(card);
                }
            }
            chosen
        });
        let is_full = (design.own_cards.len() >= MAX_OWN_CARDS).then(|| message!("field-limit", limit = MAX_OWN_CARDS));
        let name = match chosen.flatten() {
            Some(card) if edit.design.has(Named::Card, &card.name) => Some(card.name),
            Some(card) => edit.design.add_ready_card(card).map_err(|refusal| edit.context.toast(refusal)).ok(),
            None => button(&say!(ui, "decks-make-card"))
                .icon(icons::ICON_ADD)
                .unless(is_full)
                .clicked(ui)
                .then(|| self.make_card(edit)),
        };
        edit.design.decks[index].cards.extend(name.map(|name| (name, 1)));
    }
}
