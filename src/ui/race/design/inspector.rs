//! The values of what is selected.

use super::{
    editor::{RaceEditor, RaceTool, jump_title},
    looks,
    money::{self, amount},
    sheet::Sheet,
};
use crate::{
    engine::{Cells, words},
    games::race::{
        Card, Cell, Design, JumpKind, MAX_TURNS, Parity, Target, Value,
        cards::{Deed, Effect, flattened},
        tokens,
    },
    language::say,
    ui::{
        design::Edit,
        kit::{
            fields, icons,
            speech::Speaks,
            widgets::{self, button},
        },
    },
};
use egui::Ui;

impl RaceEditor {
    pub(super) fn object_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, cell: Cell) {
        let design = &mut *edit.design;
        let (last, has_branches) = (design.last_cell().0, !design.branches.is_empty());
        let titles = JumpKind::ALL.map(|kind| ui.say(&jump_title(design, kind)));
        for (kind, jumps) in [(JumpKind::Ladder, &mut design.ladders), (JumpKind::Snake, &mut design.snakes)] {
            for (index, jump) in jumps.iter_mut().enumerate().filter(|(_, jump)| jump.from == cell) {
                ui.push_id((kind as u8, index), |ui| {
                    widgets::section(ui, &titles[kind as usize]);
                    let range = match kind {
                        _ if has_branches => 1..=last,
                        JumpKind::Ladder => (cell.0 + 1).min(last)..=last,
                        JumpKind::Snake => 1..=(cell.0 - 1).max(1),
                    };
                    fields::number(ui, &say!(ui, "editor-leads-to"), &mut jump.to.0, range);
                    ui.checkbox(&mut jump.locked, say!(ui, "editor-locked"));
                });
            }
        }
        if design.jumps().any(|(_, jump)| jump.from == cell) {
            looks::cells::drawn_jumps_ui(ui, design);
        }
        let money = design.names().coins_message();
        if let Some(set) = design.coins.iter_mut().find(|set| set.cell == cell) {
            widgets::section(ui, &words::capitalise(&ui.say(&money)));
            amount(ui, &say!(ui, "editor-amount"), &mut set.amount);
        }
        if let Some(index) = design.cards.iter().position(|at| at.cell == cell) {
            ui.push_id("card", |ui| self.card_ui(ui, edit, index));
            stop_ui(ui, edit, cell);
        }
    }

    fn card_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        widgets::section(ui, &say!(ui, "editor-card"));
        let design = &mut *edit.design;
        let mut card = design.cards[index].card.clone();
        let is_same_kind =
            |other: &Card| other.kind() == card.kind() && (other.city(), other.own()) == (card.city(), card.own());
        let mut all = Card::all(design.cities.iter().map(|city| city.name.as_str()));
        all.retain(|other| self.shows_money || !other.is_about_money() || is_same_kind(other));
        all.extend(design.own_cards.iter().map(|own| Card::Own(own.name.clone())));
        let mut which = all.iter().position(is_same_kind);
        let kinds: Vec<_> =
            all.iter().enumerate().map(|(index, card)| (Some(index), card.name(design.names()))).collect();
        if fields::choice(ui, &say!(ui, "editor-card-kind"), &mut which, &kinds) {
            card = which.map_or(card, |index| all[index].clone());
        }
        for value in card.values() {
            match value {
                Value::Amount(coins) => amount(ui, &say!(ui, "editor-amount"), coins),
                Value::Target(target) => {
                    let targets = Target::ALL.map(|target| (target, ui.say(&target.menu_line(design.names()))));
                    fields::choice(ui, &say!(ui, "editor-card-skips-to"), target, &targets);
                }
                Value::Cells(cells) => {
                    let parities =
                        [(Parity::Odd, say!(ui, "editor-card-odd")), (Parity::Even, say!(ui, "editor-card-even"))];
                    fields::choice(ui, &say!(ui, "editor-card-parity"), cells, &parities);
                }
                Value::Turns(turns) => {
                    fields::number(ui, &say!(ui, "editor-card-turns"), turns, 1..=MAX_TURNS);
                }
                Value::City(name) => {
                    if let Some(id) = design.city_id(name) {
                        amount(ui, &say!(ui, "deed-price"), &mut design.cities[id.index()].price);
                        amount(ui, &say!(ui, "deed-fee"), &mut design.cities[id.index()].fee);
                        money::group_ui(ui, design, id);
                    }
                }
                Value::Own(_) => {}
            }
        }
        widgets::note(ui, design.card_text(&card));
        design.cards[index].card = card.clone();
        if button(&say!(ui, "editor-change-card")).icon(icons::ICON_EDIT).wide().clicked(ui) {
            match design.make_own(index) {
                Ok(name) => self.open_card(&name, edit),
                Err(refusal) => edit.context.toast(refusal),
            }
        }
        if let Some(name) = card.own() {
            self.own_card_ui(ui, edit, name);
        }
    }

    pub(super) fn token_button_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let label = say!(ui, "editor-change-token", name = words::shorten(&edit.design.tokens[index].name, 20));
        if button(&label).icon(icons::ICON_KEY).wide().clicked(ui) {
            self.open(Sheet::Token(index), edit);
        }
    }

    fn own_card_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, name: &str) {
        let Some(id) = edit.design.own_card_id(name) else { return };
        let card = edit.design.own_card(id).clone();
        let goes_to = flattened(&card.effects)
            .position(|effect| matches!(effect, Effect::For(_, Deed::GoTo { cell: Cell(1..), .. })));
        if let Some(step) =
            goes_to.filter(|_| button(&say!(ui, "editor-pick-target")).icon(icons::ICON_MY_LOCATION).wide().clicked(ui))
        {
            self.pick_with(RaceTool::Target(Sheet::Card(id.index()), step), edit);
        }
        for effect in flattened(&card.effects) {
            if let Some(deck) = if let Effect::Draw(deck) = effect { edit.design.deck_id(deck) } else { None } {
                let label = say!(ui, "editor-change-deck", name = words::shorten(&edit.design.deck(deck).name, 24));
                if button(&label).icon(icons::ICON_STYLE).wide().clicked(ui) {
                    self.open(Sheet::Deck(deck.index()), edit);
                }
            }
        }
        for token in tokens::named_in(&card.effects) {
            if let Some(id) = edit.design.token_id(&token) {
                self.token_button_ui(ui, edit, id.index());
            }
        }
        let asks = flattened(&card.effects).any(|effect| matches!(effect, Effect::Ask { .. }));
        if asks && button(&say!(ui, "editor-change-questions")).icon(icons::ICON_QUIZ).wide().clicked(ui) {
            self.open(Sheet::Questions, edit);
        }
        let copies = edit.design.own_card_cells(name).count();
        if copies > 1 {
            widgets::note(ui, say!(ui, "editor-card-copies", copies));
        }
    }
}

/// A dragon, a lock or a badge is often not to be jumped over. A design without branches or tokens has marks for that.
fn stop_ui(ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>, cell: Cell) {
    let mut stops = edit.design.stops_everyone(cell);
    let is_offered = stops || !edit.design.branches.is_empty() || !edit.design.tokens.is_empty();
    if is_offered
        && ui.checkbox(&mut stops, say!(ui, "editor-stop-here")).changed()
        && let Err(refusal) = edit.design.set_stop(cell, stops)
    {
        edit.context.toast(refusal);
    }
}

pub fn group_ui(ui: &mut Ui, design: &mut Design, selection: &Cells) {
    let cells: std::collections::BTreeSet<_> = selection.iter().filter_map(|&pos| design.cell_at(pos)).collect();
    let objects = design.objects().filter(|object| cells.contains(&object.cell())).count();
    ui.label(say!(ui, "editor-selection-holds", count = objects));
    let [ups, downs] = design.jumps_called();
    let mut jumps: Vec<_> =
        design.ladders.iter_mut().chain(&mut design.snakes).filter(|jump| cells.contains(&jump.from)).collect();
    let mut locked = jumps.iter().all(|jump| jump.locked);
    if !jumps.is_empty() && ui.checkbox(&mut locked, say!(ui, "editor-lock-jumps", ups, downs)).changed() {
        for jump in jumps.iter_mut() {
            jump.locked = locked;
        }
    }
    if !cells.is_empty() {
        looks::cells::colour_ui(ui, design, &Vec::from_iter(cells));
    }
}
