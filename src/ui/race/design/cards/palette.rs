//! The cards that can be placed: ready ones, the original game's, and the designer's own with their decks.

use super::tiles::tiles_ui;
use crate::{
    games::race::{
        Card, Design, Named,
        cards::{Effect, OwnCard, Refill, flattened},
        limits::{MAX_DECKS, MAX_OWN_CARDS},
        ready,
    },
    language::{Language, message, say},
    picture::race::{self as art, decks},
    ui::{
        design::Edit,
        kit::{
            fields, icons,
            speech::Speaks,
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

fn question_count(design: &Design, language: Language) -> String {
    if design.questions.is_empty() { String::new() } else { language.number(design.questions.len()) }
}

impl RaceEditor {
    pub fn cards_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "cards-heading"));
        let is_full =
            (edit.design.own_cards.len() >= MAX_OWN_CARDS).then(|| message!("field-limit", limit = MAX_OWN_CARDS));
        if button(&say!(ui, "cards-make")).icon(icons::ICON_ADD).wide().unless(is_full).clicked(ui) {
            self.sheets.clear();
            self.make_card(edit);
            self.card_list = Some(CardList::Yours);
        }
        if button(&say!(ui, "cards-questions"))
            .icon(icons::ICON_QUIZ)
            .key(question_count(edit.design, ui.language()))
            .wide()
            .clicked(ui)
        {
            self.sheets.clear();
            self.open(Sheet::Questions, edit);
        }
        let is_original = self.shows_money && edit.design.path.is_none() && edit.design.own_cards.is_empty();
        let usual = if is_original { CardList::Original } else { CardList::Ready };
        let (ready, original, yours) =
            (say!(ui, "cards-tab-ready"), say!(ui, "cards-tab-original"), say!(ui, "cards-tab-yours"));
        let lists = [(CardList::Ready, &*ready), (CardList::Original, &*original), (CardList::Yours, &*yours)];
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
        let name = edit.design.unused_name(Named::Card, &say!(edit.design.language(), "cards-new-name"));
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
            let terms = terms.map(|city| say!(ui, "cards-city-terms", price = city.price.0, fee = city.fee.0));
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
            widgets::note(ui, say!(ui, "cards-none-yet"));
        }
        let mut opened = None;
        for (index, card) in edit.design.own_cards.iter().enumerate() {
            let is_open = self.sheets.last() == Some(&Sheet::Card(index));
            let row = widgets::art_row(ui, &card.name, "", is_open, |picture, rect| {
                decks::card_symbol(picture, card, rect.center(), 0.95)
            });
            opened = opened.or(row.clicked().then_some(Sheet::Card(index)));
        }
        widgets::section(ui, &say!(ui, "decks-heading"));
        for (index, deck) in edit.design.decks.iter().enumerate() {
            let is_open = self.sheets.last() == Some(&Sheet::Deck(index));
            let row = widgets::art_row(ui, &deck.name, "", is_open, |picture, rect| {
                picture.symbol(deck.emoji(), rect.center(), 0.95)
            });
            opened = opened.or(row.clicked().then_some(Sheet::Deck(index)));
        }
        for (refill, noun) in
            [(Refill::Empty, message!("decks-noun-deck")), (Refill::Always, message!("decks-noun-spinner"))]
        {
            if fields::add(ui, &ui.say(&noun), edit.design.decks.len(), MAX_DECKS) {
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
