//! The race's rules in plain words. Those that a plain board has no use for are folded away.

use super::{editor::RaceEditor, money::amount, sheet::Sheet};
use crate::{
    engine::words,
    games::race::{
        Coins, Design, MAX_PLAYERS, Meeting, Overshoot, ReadyThrow, Rules, Start, Winner,
        cards::{Refill, SpecialThrow},
        limits::{HIGHEST_FACE, MAX_DECKS, MAX_DICE, MAX_FACES, MAX_LENGTH, MAX_SPECIAL_THROWS},
        ready,
    },
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            widgets::{self, button},
        },
    },
};
use egui::Ui;

const MEETINGS: [(Meeting, &str); 4] = [
    (Meeting::Share, "They share the cell"),
    (Meeting::Bump, "The other goes to the start"),
    (Meeting::Swap, "They change places"),
    (Meeting::Back, "The newcomer goes back"),
];

impl RaceEditor {
    pub(super) fn rules_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Rules");
        let ready_throws = ReadyThrow::ALL.map(|ready| ready.throws(edit.design));
        let rules = &mut edit.design.rules;
        fields::number(ui, "Players", &mut rules.players, 1..=MAX_PLAYERS);
        if rules.is_loop {
            ending_ui(ui, edit.design, self.shows_money);
        } else {
            fields::choice(
                ui,
                "Start",
                &mut rules.start,
                &[(Start::FirstCell, "On cell 1"), (Start::OffBoard, "Off the board")],
            );
            let overshoots =
                [(Overshoot::Win, "Wins"), (Overshoot::Stay, "Stays put"), (Overshoot::Bounce, "Bounces back")];
            fields::choice(ui, "Too high a roll", &mut rules.overshoot, &overshoots);
        }
        if !edit.design.questions.is_empty()
            && button("Change the questions…").icon(icons::ICON_QUIZ).wide().clicked(ui)
        {
            self.open(Sheet::Questions, edit);
        }
        widgets::fold(ui, "More rules", "dice, meetings, endings", |ui| self.more_rules_ui(ui, edit));
        edit.design.refit_ready_throws(ready_throws);
    }

    fn more_rules_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "A turn");
        self.chance_ui(ui, edit);
        if edit.design.rules.deck.is_none() {
            dice_ui(ui, &mut edit.design.rules);
            widgets::section(ui, "Special throws");
            self.throws_ui(ui, edit);
        }
        widgets::section(ui, "When a player stops on another");
        fields::dropdown(ui, "Meetings", ui.available_width(), &mut edit.design.rules.meeting, &MEETINGS);
        widgets::section(ui, "The end");
        let mut is_loop = edit.design.rules.is_loop;
        if !is_loop {
            ending_ui(ui, edit.design, self.shows_money);
        }
        if ui.checkbox(&mut is_loop, "The track is a loop, with no finish").changed() {
            edit.design.set_loop(is_loop);
        }
        widgets::section(ui, "Head starts");
        head_starts_ui(ui, edit.design, self.shows_money);
        if !self.shows_money {
            ui.add_space(6.0);
            self.money_switch_ui(ui, edit);
        }
    }

    fn chance_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let decks = edit.design.decks.iter().map(|deck| (Some(deck.name.clone()), deck.name.as_str()));
        let (mut chosen, all) =
            (edit.design.rules.deck.clone(), Vec::from_iter([(None, "The dice")].into_iter().chain(decks)));
        fields::choice(ui, "Move by", &mut chosen, &all);
        edit.design.rules.deck = chosen;
        let opened = match edit.design.turn_deck() {
            Some(id) => {
                button("Change its cards…").icon(icons::ICON_EDIT).clicked(ui).then_some(Sheet::Deck(id.index()))
            }
            None if edit.design.decks.len() < MAX_DECKS
                && button("Use a spinner instead…").icon(icons::ICON_ADD).clicked(ui) =>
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
            let obstacle = ready.obstacle(edit.design).filter(|_| !is_on);
            let tick = ui.add_enabled(obstacle.is_none(), egui::Checkbox::new(&mut is_on, ready.name()));
            if tick.on_disabled_hover_text(obstacle.unwrap_or_default()).changed() {
                edit.design.set_ready_throw(ready, is_on);
            }
        }
        let (count, mut opened, mut swapped) = (edit.design.rules.throws.len(), None, None);
        for (index, throw) in edit.design.rules.throws.iter().enumerate() {
            let arrows = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                (count > 1)
                    .then(|| fields::reorder(ui, &format!("special throw {}", index + 1), index, count))
                    .flatten()
            };
            let name = words::capitalise(&throw.condition());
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
        if fields::add(ui, "special throw", count, MAX_SPECIAL_THROWS) {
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
    fields::number(ui, "Dice", &mut rules.dice, 1..=MAX_DICE);
    let mut count = rules.faces.len();
    if fields::number(ui, "Faces", &mut count, 2..=MAX_FACES) {
        let last = rules.faces.last().copied().unwrap_or(0);
        rules.faces.extend((1..=MAX_FACES as u32).map(|more| last.saturating_add(more).min(HIGHEST_FACE)));
        rules.faces.truncate(count);
    }
    phrase::sentence(ui, |ui| {
        for (face, number) in rules.faces.iter_mut().take(MAX_FACES).zip(1..) {
            phrase::number(ui, &format!("Face {number}"), face, 0..=HIGHEST_FACE);
        }
    });
}

/// A box to tick, and the number that goes with it.
fn goal_ui<T: egui::emath::Numeric>(ui: &mut Ui, label: &str, noun: &str, goal: &mut Option<T>, usual: T, most: T) {
    phrase::sentence(ui, |ui| {
        let mut is_on = goal.is_some();
        ui.checkbox(&mut is_on, label).accessible_name(format!("{label} {noun}"));
        let mut count = goal.unwrap_or(usual);
        is_on |= phrase::number(
            ui,
            &words::capitalise(&format!("{noun} that end the game")),
            &mut count,
            T::from_f64(1.0)..=most,
        );
        ui.label(noun);
        *goal = is_on.then_some(count);
    });
}

fn ending_ui(ui: &mut Ui, design: &mut Design, with_money: bool) {
    let rules = &mut design.rules;
    if rules.is_loop || rules.ends.laps.is_some() {
        goal_ui(ui, "End when someone runs", "laps", &mut rules.ends.laps, 3, MAX_LENGTH / 100);
    }
    goal_ui(ui, "End after", "rounds", &mut rules.ends.rounds, 20, MAX_LENGTH / 100);
    if with_money {
        let mut coins = rules.ends.coins.map(|coins| coins.0);
        goal_ui(ui, "End when someone has", "coins", &mut coins, 1000, Coins::MAX.0);
        rules.ends.coins = coins.map(Coins);
        fields::choice(
            ui,
            "The winner is",
            &mut rules.winner,
            &[(Winner::First, "The first there"), (Winner::Richest, "The richest")],
        );
        if rules.winner == Winner::Richest && (!rules.is_loop || rules.ends.laps.is_some())
            || rules.finish_coins > Coins::NONE
        {
            amount(ui, "Prize for the first", &mut rules.finish_coins);
        }
    }
    widgets::note(ui, design.goal());
}

fn head_starts_ui(ui: &mut Ui, design: &mut Design, with_money: bool) {
    let (last, rules) = (design.last_cell().0, &mut design.rules);
    let seats = rules.handicaps.len().max(rules.players as usize).min(MAX_PLAYERS as usize);
    let (mut extras, mut changed) = (Vec::from_iter((0..seats).map(|seat| rules.handicap(seat))), false);
    for (extra, seat) in extras.iter_mut().zip(1..) {
        phrase::sentence(ui, |ui| {
            ui.label(format!("Seat {seat}:"));
            changed |= phrase::number(
                ui,
                &format!("Cells ahead for seat {seat}"),
                &mut extra.cells,
                0..=last.saturating_sub(2),
            );
            ui.label("cells");
            if with_money {
                changed |=
                    phrase::number(ui, &format!("Extra coins for seat {seat}"), &mut extra.coins.0, 0..=Coins::MAX.0);
                ui.label("coins");
            }
        });
    }
    if changed {
        rules.set_handicaps(extras);
    }
}
