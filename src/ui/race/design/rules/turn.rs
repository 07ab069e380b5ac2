//! The dice, or the deck in their place, and the special throws.

use crate::{
    engine::words,
    games::race::{
        ReadyThrow, Rules,
        cards::{Refill, SpecialThrow},
        limits::{HIGHEST_FACE, MAX_DECKS, MAX_DICE, MAX_FACES, MAX_SPECIAL_THROWS},
        ready,
    },
    language::say,
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::{RaceEditor, sheet::Sheet},
    },
};
use egui::Ui;

impl RaceEditor {
    pub(super) fn turn_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "editor-turn"));
        self.chance_ui(ui, edit);
        if edit.design.rules.deck.is_none() {
            dice_ui(ui, &mut edit.design.rules);
            widgets::section(ui, &say!(ui, "editor-special-throws"));
            self.throws_ui(ui, edit);
        }
    }

    fn chance_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let decks = edit.design.decks.iter().map(|deck| (Some(deck.name.clone()), deck.name.clone()));
        let (mut chosen, all) = (
            edit.design.rules.deck.clone(),
            Vec::from_iter([(None, say!(ui, "editor-by-dice"))].into_iter().chain(decks)),
        );
        fields::choice(ui, &say!(ui, "editor-move-by"), &mut chosen, &all);
        edit.design.rules.deck = chosen;
        let opened = match edit.design.turn_deck() {
            Some(id) => button(&say!(ui, "editor-change-turn-deck"))
                .icon(icons::ICON_EDIT)
                .clicked(ui)
                .then_some(Sheet::Deck(id.index())),
            None if edit.design.decks.len() < MAX_DECKS
                && button(&say!(ui, "editor-use-spinner")).icon(icons::ICON_ADD).clicked(ui) =>
            {
                let made = self.make_deck(Refill::Always, edit);
                edit.design.rules.deck = made.and(edit.design.decks.last()).map(|deck| deck.name.clone());
                made
            }
            None => None,
        };
        if let Some(sheet) = opened {
            self.open(sheet, edit);
        }
    }

    fn throws_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        for ready in ReadyThrow::ALL {
            let mut is_on = ready.is_on(edit.design);
            let obstacle = ready.refusal(edit.design).filter(|_| !is_on).map(|why| ui.say(&why));
            let tick = ui.add_enabled(obstacle.is_none(), egui::Checkbox::new(&mut is_on, ui.say(&ready.label())));
            if tick.on_disabled_hover_text(obstacle.unwrap_or_default()).changed() {
                edit.design.set_ready_throw(ready, is_on);
            }
        }
        let (count, mut opened, mut swapped) = (edit.design.rules.throws.len(), None, None);
        for (index, throw) in edit.design.rules.throws.iter().enumerate() {
            let arrows = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                (count > 1)
                    .then(|| fields::reorder(ui, &say!(ui, "editor-throw-numbered", number = index + 1), index, count))
                    .flatten()
            };
            let name = words::capitalise(&throw.condition(edit.design.names()));
            let (other, row) = ui
                .push_id(index, |ui| {
                    widgets::split_row(ui, arrows, |ui| button(&name).icon(icons::ICON_EDIT).wide().show(ui))
                })
                .inner;
            swapped = swapped.or(other.map(|other| (index, other)));
            opened = opened.or(row.on_hover_text(throw.words(edit.design.names())).clicked().then_some(index));
        }
        let throws = &mut edit.design.rules.throws;
        if let Some((one, other)) = swapped {
            throws.swap(one, other);
        }
        if fields::add(ui, &say!(ui, "editor-noun-throw"), count, MAX_SPECIAL_THROWS) {
            let lowest = edit.design.rules.faces.iter().copied().min().unwrap_or(1);
            let faces = Some(vec![lowest; edit.design.rules.dice.min(MAX_DICE) as usize]);
            throws.insert(0, SpecialThrow { faces, effects: vec![ready::moves(2)], ..SpecialThrow::default() });
            opened = Some(0);
        }
        if let Some(index) = opened {
            self.open(Sheet::Throw(index), edit);
        }
    }
}

fn dice_ui(ui: &mut Ui, rules: &mut Rules) {
    fields::number(ui, &say!(ui, "editor-dice"), &mut rules.dice, 1..=MAX_DICE);
    let mut count = rules.faces.len();
    if fields::number(ui, &say!(ui, "editor-faces"), &mut count, 2..=MAX_FACES) {
        let last = rules.faces.last().copied().unwrap_or(0);
        rules.faces.extend((1..=MAX_FACES as u32).map(|more| last.saturating_add(more).min(HIGHEST_FACE)));
        rules.faces.truncate(count);
    }
    phrase::sentence(ui, |ui| {
        for (face, number) in rules.faces.iter_mut().take(MAX_FACES).zip(1_u32..) {
            phrase::number(ui, &say!(ui, "editor-face-field", number), face, 0..=HIGHEST_FACE);
        }
    });
}
