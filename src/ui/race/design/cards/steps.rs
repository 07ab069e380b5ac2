//! A list of effects as sentences with menus in them. The window calls each a step.

use super::{blanks::Blanks, step_words::Row, verbs::Verb};
use crate::{
    games::race::{
        Coins,
        cards::{CardOption, Effect, Refill, Who, flattened},
        limits::{MAX_EFFECTS, MAX_NESTING, MAX_OPTIONS},
        tokens,
    },
    language::{Message, message, say},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
        race::design::{RaceEditor, conditions::Terms, editor::RaceTool, sheet::Sheet},
    },
};
use egui::{CursorIcon, Popup, Rect, Response, Sense, Ui};
use std::cell::Cell;

/// What the steps of one sheet share.
struct Scope<'a> {
    terms: Terms<'a>,
    /// The steps shown so far, those of options included.
    count: usize,
    /// The step whose cell is to be picked on the board.
    picks_for: Option<usize>,
    /// The step before this one is for some players.
    follows_deed: bool,
}

impl RaceEditor {
    pub(super) fn steps_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, sheet: Sheet) {
        let Some(mut steps) = sheet.steps(edit.design).cloned() else { return };
        let terms = Terms { design: edit.design, with_money: self.shows_money };
        let mut scope = Scope { terms, count: 0, picks_for: None, follows_deed: false };
        list_ui(ui, &mut steps, &mut scope, None, 0);
        let picks_for = scope.picks_for;
        let draws = flattened(&steps).any(|step| matches!(step, Effect::Draw(_)));
        let Some(kept) = sheet.steps(edit.design).filter(|kept| **kept != steps || picks_for.is_some()) else { return };
        let named = tokens::named_in(&steps);
        *kept = steps;
        self.list_tokens(&named, edit);
        // The first step that draws brings a deck with it.
        if draws
            && edit.design.decks.is_empty()
            && let Err(refusal) = edit.design.add_ready_deck(Refill::Empty)
        {
            edit.context.toast(refusal);
        }
        if let Some(step) = picks_for {
            self.pick_with(RaceTool::Target(sheet, step), edit);
        }
    }
}

/// `within` follows the name of each control, to tell it from its like in other lists.
fn list_ui(ui: &mut Ui, steps: &mut Vec<Effect>, scope: &mut Scope<'_>, within: Option<&Message>, depth: usize) {
    let (count, mut removed, mut moved, mut dragged) = (steps.len(), None, None, None);
    let (mut rows, mut follows_deed) = (Vec::new(), false);
    for (index, step) in steps.iter_mut().enumerate() {
        let number = index + 1;
        let name = match within {
            Some(list) => message!("steps-name-within", number, list = list.clone()),
            None => message!("step-place-number", number),
        };
        let spoken = ui.say(&name);
        scope.follows_deed = std::mem::replace(&mut follows_deed, matches!(step, Effect::For(..)));
        let frame = theme::card(ui).inner_margin(egui::vec2(3.0, 4.0));
        let row = ui.push_id(index, |ui| {
            frame.show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.horizontal_top(|ui| {
                    let handle = button(&say!(ui, "steps-reorder", name = &spoken))
                        .icon_only(icons::ICON_DRAG_INDICATOR)
                        .show(ui);
                    let handle =
                        ui.interact(handle.rect, handle.id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Grab);
                    moved = moved.or(reorder_menu(&handle, &spoken, index, count).map(|to| (index, to)));
                    dragged = dragged.take().or((handle.dragged() || handle.drag_stopped()).then_some((index, handle)));
                    let width = ui.available_width() - 30.0;
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        sentence_ui(ui, step, scope, &name, depth);
                    });
                    removed = removed.or(fields::remove(ui, &spoken, None).then_some(index));
                });
                match step {
                    Effect::Choose(options) => options_ui(ui, options, scope, &name, depth),
                    Effect::Ask { right, wrong, .. } => {
                        for (is_right, steps) in [(true, right), (false, wrong)] {
                            inner_list_ui(ui, usize::from(is_right), |ui| {
                                ui.label(widgets::strong(say!(ui, "steps-if-answer", is_right), 13.0));
                                let list = message!("steps-list-of-answer", step = name.clone(), is_right);
                                list_ui(ui, steps, scope, Some(&list), depth + 1);
                            });
                        }
                    }
                    Effect::If { then, otherwise, .. } => {
                        for (holds, steps) in [(true, then), (false, otherwise)] {
                            inner_list_ui(ui, usize::from(holds), |ui| {
                                ui.label(widgets::strong(say!(ui, "steps-then-or-otherwise", holds), 13.0));
                                let list = message!("steps-list-of-if", step = name.clone(), holds);
                                list_ui(ui, steps, scope, Some(&list), depth + 1);
                            });
                        }
                    }
                    _ => {}
                }
            })
        });
        rows.push(row.response.rect);
    }
    if let Some((from, to)) =
        moved.or(dragged.and_then(|(from, handle)| Some((from, drop_place(ui, &handle, from, &rows)?))))
    {
        let step = steps.remove(from);
        steps.insert(to, step);
    } else if let Some(index) = removed {
        steps.remove(index);
    }
    if steps.len() < MAX_EFFECTS {
        let shown = if steps.is_empty() { message!("steps-add") } else { message!("steps-and-then") };
        let name = within.map_or(message!("steps-add"), |list| message!("steps-add-within", list = list.clone()));
        let verb = phrase::sentence(ui, |ui| {
            phrase::popup(ui, &ui.say(&name), &ui.say(&shown), |ui| verbs_ui(ui, scope.terms, depth))
        });
        steps.extend(verb.flatten());
    }
}

/// For the keyboard, and for a click in place of a drag.
fn reorder_menu(handle: &Response, name: &str, index: usize, count: usize) -> Option<usize> {
    Popup::menu(handle).show(|ui| ui.horizontal(|ui| fields::reorder(ui, name, index, count)).inner)?.inner
}

/// Shows where a dragged step would land, and gives that place once it is let go.
fn drop_place(ui: &Ui, handle: &Response, from: usize, rows: &[Rect]) -> Option<usize> {
    let pointer = ui.input(|input| input.pointer.latest_pos())?;
    let to = rows.iter().position(|row| pointer.y < row.bottom()).unwrap_or(rows.len() - 1);
    let edge = if to > from { rows[to].bottom() + 2.0 } else { rows[to].top() - 2.0 };
    ui.painter().hline(rows[to].x_range(), edge, (2.5, theme::palette(ui).accent));
    handle.drag_stopped().then_some(to)
}

/// The new step that is chosen.
fn verbs_ui(ui: &mut Ui, terms: Terms<'_>, depth: usize) -> Option<Effect> {
    let mut chosen = None;
    for verb in Verb::ALL.into_iter().filter(|verb| verb.suits(terms)) {
        let is_allowed = !matches!(verb, Verb::Choose | Verb::Ask | Verb::If) || depth < MAX_NESTING;
        let item = ui.add_enabled(is_allowed, egui::Button::new(ui.say(&verb.menu_line(terms.design.names()))));
        if item.on_disabled_hover_text(say!(ui, "steps-no-deeper")).clicked() {
            chosen = Some(verb.step(terms));
        }
    }
    chosen
}

fn sentence_ui(ui: &mut Ui, step: &mut Effect, scope: &mut Scope<'_>, name: &Message, depth: usize) {
    let (terms, picks_cell) = (scope.terms, &Cell::new(false));
    phrase::sentence(ui, |ui| {
        let row = Row { blanks: Blanks::default(), terms, name, follows_deed: scope.follows_deed, picks_cell };
        if let Some(changed) = row_ui(ui, row, step, depth) {
            *step = changed;
        }
        if let Effect::If { when, .. } = step {
            ui.vertical(|ui| terms.condition_ui(ui, when, &ui.say(name), &say!(ui, "steps-add-test")));
        }
    });
    scope.picks_for = scope.picks_for.or(picks_cell.get().then_some(scope.count));
    scope.count += 1;
}

/// Gives the step as it is after a change.
fn row_ui<'a>(ui: &mut Ui, mut row: Row<'a>, step: &'a Effect, depth: usize) -> Option<Effect> {
    let (kind, terms, name) = (Verb::of(step), row.terms, row.name.clone());
    let word = kind.word(if let Effect::For(who, _) = step { *who } else { Who::Me });
    let verb = row.blanks.control(move |ui| {
        let chosen =
            phrase::popup(ui, &say!(ui, "control-kind", name), &ui.say(&word), |ui| verbs_ui(ui, terms, depth));
        chosen.flatten().filter(|new| Verb::of(new) != kind)
    });
    let sentence = row.sentence(verb, step);
    row.blanks.show(ui, &sentence)
}

fn inner_list_ui(ui: &mut Ui, index: usize, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::NONE.fill(theme::palette(ui).panel).corner_radius(5).inner_margin(5);
    ui.push_id(("list", index), |ui| {
        frame.show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            contents(ui);
        })
    });
}

fn options_ui(ui: &mut Ui, options: &mut Vec<CardOption>, scope: &mut Scope<'_>, step: &Message, depth: usize) {
    let (count, mut removed) = (options.len(), None);
    for (index, option) in options.iter_mut().enumerate() {
        let name = say!(ui, "steps-option-name", number = index + 1, step = step.clone());
        inner_list_ui(ui, index, |ui| {
            let hint = option.title(scope.terms.design.names());
            let right = |ui: &mut Ui| {
                let refusal = (count <= 1).then(|| say!(ui, "steps-last-option"));
                removed = removed.or(fields::remove(ui, &name, refusal.as_deref()).then_some(index));
                if scope.terms.with_money {
                    phrase::number(ui, &say!(ui, "control-cost", name = &name), &mut option.cost.0, 0..=Coins::MAX.0);
                    ui.add_space(3.0);
                    ui.label(say!(ui, "steps-option-costs"));
                }
            };
            widgets::split_row(ui, right, |ui| {
                ui.label(widgets::strong(say!(ui, "steps-either-or", is_first = index == 0), 13.0));
                ui.add_space(3.0);
                ui.scope(|ui| {
                    ui.set_max_width(ui.available_width() - 6.0);
                    fields::text(ui, &say!(ui, "control-label", name = &name), &hint, &mut option.label)
                });
            });
            if !option.when.is_empty() {
                widgets::note(ui, say!(ui, "steps-offered-only-if"));
            }
            scope.terms.condition_ui(ui, &mut option.when, &name, &say!(ui, "editor-only-if"));
            list_ui(ui, &mut option.effects, scope, Some(&message!("steps-list-of-option", option = &name)), depth + 1);
        });
    }
    if let Some(index) = removed {
        options.remove(index);
    }
    let is_full = (count >= MAX_OPTIONS).then(|| message!("field-limit", limit = MAX_OPTIONS));
    if button(&say!(ui, "steps-add-option")).icon(icons::ICON_ADD).unless(is_full).clicked(ui) {
        options.push(CardOption::default());
    }
}
