//! The cards that can be placed: ready ones, the original game's, and the designer's own with their decks.

use super::tiles::tiles_ui;
use crate::{
    engine::words,
    games::race::{
        Card, Design, Named,
        cards::{Effect, OwnCard, Refill, flattened},
        limits::{MAX_DECKS, MAX_OWN_CARDS},
        ready,
    },
    picture::race::{self as art, decks},
    ui::{
        design::Edit,
        kit::{
            fields, icons,
            widgets::{self, button},
        },
        race::design::{
            RaceEditor,
            editor::{CardList, HeldCard, RaceTool},
            sheet::Sheet,
        },
    },
};
use egui::{Ui, vec2};

fn question_count(design: &Design) -> String {
    Some(design.questions.len() as u64).filter(|&count| count > 0).map(words::thousands).unwrap_or_default()
}

impl RaceEditor {
    pub fn cards_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Cards");
        let is_full = (edit.design.own_cards.len() >= MAX_OWN_CARDS).then(|| format!("The limit is {MAX_OWN_CARDS}."));
        if button("Make a new card").icon(icons::ICON_ADD).wide().unless(is_full).clicked(ui) {
            self.sheets.clear();
            self.make_card(edit);
            self.card_list = Some(CardList::Yours);
        }
        if button("Questions…").icon(icons::ICON_QUIZ).key(question_count(edit.design)).wide().clicked(ui) {
            self.sheets.clear();
            self.open(Sheet::Questions, edit);
        }
        let is_original = self.shows_money && edit.design.path.is_none() && edit.design.own_cards.is_empty();
        let usual = if is_original { CardList::Original } else { CardList::Ready };
        let lists = [(CardList::Ready, "Ready"), (CardList::Original, "Original"), (CardList::Yours, "Yours")];
        let chosen = widgets::tabs(ui, vec2(ui.available_width(), 26.0), self.card_list.unwrap_or(usual), &lists);
        self.card_list = chosen.or(self.card_list);
        match self.card_list.unwrap_or(usual) {
            CardList::Ready => self.ready_ui(ui, edit),
            CardList::Original => self.original_ui(ui, edit),
            CardList::Yours => self.yours_ui(ui, edit),
        }
    }

    /// Opens it to be named, and returns the name that it has meanwhile.
    pub(super) fn make_card(&mut self, edit: &mut Edit<'_, Self>) -> String {
        let name = edit.design.unused_name(Named::Card, "New card");
        edit.design.own_cards.push(OwnCard::new(&name, "", [ready::moves(2)]));
        self.open_card(&name, edit);
        self.is_naming = true;
        name
    }

    /// Those that suit the design.
    pub(super) fn ready_cards(&self, edit: &Edit<'_, Self>) -> Vec<OwnCard> {
        let suits = |card: &OwnCard| self.shows_money || !flattened(&card.effects).any(Effect::is_about_money);
        ready::cards(edit.design)
            .into_iter()
            .filter(suits)
            .chain(ready::token_cards(edit.design, self.shows_money))
            .collect()
    }

    fn is_in_hand(&self, card: &HeldCard, edit: &Edit<'_, Self>) -> bool {
        edit.state.tool == Some(RaceTool::Card) && self.held == *card
    }

    fn ready_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let is_held = |card: &OwnCard| self.is_in_hand(&HeldCard::Ready(card.clone()), edit);
        if let Some(card) = tiles_ui(ui, edit.design, &self.ready_cards(edit), is_held) {
            self.sheets.clear();
            self.hold(HeldCard::Ready(card), edit);
        }
    }

    fn original_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        for card in Card::all(edit.design.cities.iter().map(|city| city.name.as_str())) {
            if !self.shows_money && card.is_about_money() {
                continue;
            }
            let city = card.city().and_then(|name| edit.design.city_id(name));
            let terms = city.map(|id| edit.design.city(id));
            let terms = terms.map(|city| format!("A city: price {}, fee {}.", city.price.0, city.fee.0));
            let (names, held) = (edit.design.names(), HeldCard::Listed(card.clone()));
            let detail = terms.unwrap_or_else(|| card.text(names));
            let row =
                widgets::art_row(ui, &card.name(names), &detail, self.is_in_hand(&held, edit), |picture, rect| {
                    if let Some(id) = city {
                        picture.rect(rect.expand(0.1), 0.2, art::city_colour(edit.design, id));
                    }
                    picture.symbol(card.kind().emoji(), rect.center(), 0.95);
                });
            if row.clicked() {
                self.sheets.clear();
                self.hold(held, edit);
            }
        }
    }

    fn yours_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        if edit.design.own_cards.is_empty() {
            widgets::note(ui, "The cards that you make, and the ready ones that you place, are listed here.");
        }
        let mut opened = None;
        for (index, card) in edit.design.own_cards.iter().enumerate() {
            let is_open = self.sheets.last() == Some(&Sheet::Card(index));
            let row = widgets::art_row(ui, &card.name, "", is_open, |picture, rect| {
                decks::card_symbol(picture, card, rect.center(), 0.95)
            });
            opened = opened.or(row.clicked().then_some(Sheet::Card(index)));
        }
        widgets::section(ui, "Decks and spinners");
        for (index, deck) in edit.design.decks.iter().enumerate() {
            let is_open = self.sheets.last() == Some(&Sheet::Deck(index));
            let row = widgets::art_row(ui, &deck.name, "", is_open, |picture, rect| {
                picture.symbol(deck.emoji(), rect.center(), 0.95)
            });
            opened = opened.or(row.clicked().then_some(Sheet::Deck(index)));
        }
        for (refill, noun) in [(Refill::Empty, "deck"), (Refill::Always, "spinner")] {
            if fields::add(ui, noun, edit.design.decks.len(), MAX_DECKS) {
                opened = self.make_deck(refill, edit);
            }
        }
        if let Some(sheet) = opened {
            self.sheets.clear();
            self.open(sheet, edit);
        }
    }

    pub fn make_deck(&mut self, refill: Refill, edit: &mut Edit<'_, Self>) -> Option<Sheet> {
        let made = edit.design.add_ready_deck(refill).map_err(|refusal| edit.context.toast(refusal));
        self.is_naming = made.is_ok();
        made.ok().map(|_| Sheet::Deck(edit.design.decks.len() - 1))
    }
}
