//! Whose secrets are on the screen, when several people share it.
//!
//! Everyone watches the rolls and the walks. A hand shows while its owner holds a key or a button. Only choosing a card to
//! show needs the screen to be handed over, and that never depends on which cards fit, or how many.

use super::cards::cards_ui;
use crate::{
    engine::{Seat, Secret, View, words},
    games::mystery::{Board, Card, CardSet, Choice, Event, Phase},
    language::say,
    picture::mystery::MASONRY,
    ui::{
        context::Context,
        kit::{
            canvas::Surface,
            icons,
            widgets::{self, button},
        },
        play::Client,
    },
};
use egui::{Key, Ui};
use std::collections::BTreeSet;

const PEEK: Key = Key::H;
const CARD_WIDTH: f32 = 84.0;

#[derive(Default)]
pub struct Privacy {
    /// Whose button was held down in the last frame.
    held: Option<Seat>,
    /// While the key is down: whose hand it shows, if anyone's.
    key_shows: Option<Option<Seat>>,
    /// Who was last handed the screen, and the step for which they were.
    handed: Option<(Seat, usize)>,
    /// The app chooses what these show to computers.
    delegating: BTreeSet<Seat>,
}

/// The only person at the table, who need hide from nobody.
fn only_person(view: &View<Board>) -> Option<Seat> {
    let mut people = view.seats().filter(|&seat| !view.player(seat).is_computer());
    people.next().filter(|&seat| people.next().is_none() && view.player(seat).is_person())
}

impl Privacy {
    /// The person whose hand the key shows.
    fn key_holder(client: &Client<Board>) -> Option<Seat> {
        let view = &client.view;
        let mut here = view.seats().filter(|&seat| view.player(seat).is_person());
        let alone_here = here.next().filter(|_| here.next().is_none());
        client.reading().map(|(seat, _)| seat).or(client.person_asked()).or(alone_here)
    }

    fn must_show(client: &Client<Board>) -> Option<Seat> {
        client.person_asked().filter(|_| matches!(client.view.position.phase, Phase::Show { .. }))
    }

    pub fn update(&mut self, client: &mut Client<Board>, context: &mut Context) {
        let to_a_computer = client.view.player(client.view.position.turn).is_computer();
        if Self::must_show(client).is_some_and(|seat| to_a_computer && self.delegating.contains(&seat)) {
            client.delegate(context);
        }
        let has_key = !context.egui.text_edit_focused() && context.egui.input(|input| input.key_down(PEEK));
        let is_pressing = context.egui.input(|input| input.pointer.primary_down());
        self.held.take_if(|_| !is_pressing);
        // The key goes on showing one hand for as long as it is held, and never passes on to the next player's.
        self.key_shows = match self.key_shows {
            _ if !has_key => None,
            None => Some(Self::key_holder(client)),
            Some(seat) => Some(seat.filter(|&seat| Self::key_holder(client) == Some(seat))),
        };
        // Whoever had the screen when this game was last on it may have gone.
        let was_handed =
            |&seat: &Seat| self.handed == Some((seat, client.view.steps)) && client.view.viewer == Some(seat);
        let viewer = self.held.or(self.key_shows.flatten()).or(Self::must_show(client).filter(was_handed));
        let viewer = viewer.filter(|&seat| client.view.player(seat).is_person());
        client.set_viewer(only_person(&client.view).or(viewer));
    }

    /// Shows a seat's secrets for as long as it is held down.
    pub fn hold_ui(&mut self, ui: &mut Ui, label: &str, seat: Seat, client: &Client<Board>) {
        let key = if Self::key_holder(client) == Some(seat) { PEEK.name() } else { "" };
        let hold = button(label).icon(icons::ICON_VISIBILITY).key(key).wrapped().show(ui);
        if hold.is_pointer_button_down_on() && self.held.replace(seat).is_none() {
            ui.ctx().request_repaint();
        }
    }

    pub fn delegation_ui(&mut self, ui: &mut Ui, seat: Seat, view: &View<Board>) {
        let mut delegates = self.delegating.contains(&seat);
        if view.players.iter().any(|player| player.is_computer())
            && ui.checkbox(&mut delegates, say!(view.board.design.language(), "mystery-delegate")).changed()
            && !self.delegating.remove(&seat)
        {
            self.delegating.insert(seat);
        }
    }

    /// Shows a secret, or has a card chosen. Tells whether it did either.
    pub fn overlay_ui(&mut self, surface: &Surface, client: &mut Client<Board>, context: &mut Context) -> bool {
        if let Some((seat, event)) = client.reading() {
            self.secret_ui(surface, seat, event, client);
        } else if let Some(seat) = Self::must_show(client) {
            let is_next_in_a_row = self.handed.is_some_and(|(last, _)| last == seat);
            match is_next_in_a_row || only_person(&client.view).is_some() {
                true => self.choice_ui(surface, seat, client, context),
                false => self.hand_over_ui(surface, seat, client),
            }
        } else {
            return false;
        }
        true
    }

    fn hand_over_ui(&mut self, surface: &Surface, seat: Seat, client: &mut Client<Board>) {
        let (name, suggestion) = (&words::brief(&client.view.player(seat).name), &client.screen().extras.suggestion);
        let language = client.language();
        widgets::overlay(&surface.response, &say!(language, "page-pass-to", name), |ui| {
            ui.label(format!("{suggestion} {}", say!(language, "page-must-show", name)));
            self.delegation_ui(ui, seat, &client.view);
            if widgets::only_answer(ui, &say!(language, "page-only-me")) {
                self.handed = Some((seat, client.view.steps));
                client.set_viewer(Some(seat));
            }
        });
    }

    fn choice_ui(&mut self, surface: &Surface, seat: Seat, client: &mut Client<Board>, context: &mut Context) {
        let (board, seen, language) = (client.view.board.clone(), &client.view.position, client.language());
        let Phase::Show { cards, .. } = seen.phase else { return };
        let [name, asker] = [seat, seen.turn].map(|seat| words::brief(&client.view.player(seat).name));
        let fitting = (client.view.viewer == Some(seat)).then_some(seen.hand & cards);
        let is_handed = self.handed == Some((seat, client.view.steps)) && fitting.is_some();
        widgets::overlay(&surface.response, &say!(language, "mystery-show-one", name, asker), |ui| {
            ui.label(&client.screen().extras.suggestion);
            if let Some(card) = hidden_cards_ui(ui, &board, fitting, true) {
                client.choose(Choice::Show(card), context);
            }
            if !is_handed && only_person(&client.view).is_none() {
                self.hold_ui(ui, &say!(language, "mystery-hold-for-fitting"), seat, client);
            }
            self.delegation_ui(ui, seat, &client.view);
            if widgets::answers(ui, [((), button(&say!(language, "page-choose-for-me")))]).is_some() {
                client.delegate(context);
            }
        });
    }

    fn secret_ui(&mut self, surface: &Surface, seat: Seat, event: Event, client: &mut Client<Board>) {
        let (view, name) = (&client.view, &words::brief(&client.view.player(seat).name));
        let language = client.language();
        let seen = |secret: Secret<CardSet>| if let Secret::Seen(cards) = secret { Some(cards) } else { None };
        let (title, cards) = match event {
            Event::Showed { seat: shower, card, .. } => {
                let card = if let Secret::Seen(card) = card { Some(card.into()) } else { None };
                (say!(language, "mystery-shown-title", who = words::brief(&view.player(shower).name), name), card)
            }
            Event::Wrong { envelope, .. } => (say!(language, "mystery-wrong-title", name), seen(envelope)),
            _ => return,
        };
        let cards = cards.filter(|_| view.viewer == Some(seat));
        widgets::overlay(&surface.response, &title, |ui| {
            hidden_cards_ui(ui, &client.view.board, cards, false);
            if only_person(&client.view).is_none() {
                self.hold_ui(ui, &say!(language, "page-hold-to-look", name), seat, client);
            }
            if widgets::only_answer(ui, &say!(language, "page-got-it")) {
                client.put_away();
            }
        });
    }
}

/// Cards, or one back in their place however many they are. Both take the same room, so that a held button stays put.
fn hidden_cards_ui(ui: &mut Ui, board: &Board, cards: Option<CardSet>, to_show: bool) -> Option<Card> {
    let size = egui::vec2(ui.available_width(), CARD_WIDTH * 1.3 + 4.0);
    let room = egui::UiBuilder::new().max_rect(ui.allocate_space(size).1).id_salt("cards");
    let ui = &mut ui.new_child(room);
    match cards {
        Some(cards) => cards_ui(ui, board, cards, CARD_WIDTH, to_show),
        None => {
            widgets::art(ui, egui::vec2(CARD_WIDTH, CARD_WIDTH * 1.3), |picture, rect| {
                picture.rect(rect, 0.07, MASONRY);
                picture.symbol("🔍", rect.center(), 0.45);
            });
            None
        }
    }
}
