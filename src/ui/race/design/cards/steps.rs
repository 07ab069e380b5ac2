//! A list of effects as sentences with menus in them. The window calls each a step.

use super::{
    step_words::{self, Scope},
    verbs::Verb,
};
use crate::{
    games::race::{
        Coins,
        cards::{CardOption, Effect, Refill, flattened},
        limits::{MAX_EFFECTS, MAX_NESTING, MAX_OPTIONS},
        tokens,
    },
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase, theme,
            widgets::{self, button},
        },
        race::design::{RaceEditor, conditions::Terms, editor::RaceTool, sheet::Sheet},
    },
};
use egui::{CursorIcon, Popup, Rect, Response, Sense, Ui};

impl RaceEditor {
    pub(super) fn steps_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, sheet: Sheet) {
        let Some(mut steps) = sheet.steps(edit.design).cloned() else { return };
        let terms = Terms { design: edit.design, with_money: self.shows_money };
        let mut scope = Scope { terms, count: 0, picks_for: None, follows_deed: false };
        list_ui(ui, &mut steps, &mut scope, "", 0);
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
fn list_ui(ui: &mut Ui, steps: &mut Vec<Effect>, scope: &mut Scope<'_>, within: &str, depth: usize) {
    let (count, mut removed, mut moved, mut dragged) = (steps.len(), None, None, None);
    let (mut rows, mut follows_deed) = (Vec::new(), false);
    for (index, step) in steps.iter_mut().enumerate() {
        let name = format!("step {}{within}", index + 1);
        scope.follows_deed = std::mem::replace(&mut follows_deed, matches!(step, Effect::For(..)));
        let frame = theme::card(ui).inner_margin(egui::vec2(3.0, 4.0));
        let row = ui.push_id(index, |ui| {
            frame.show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.horizontal_top(|ui| {
                    let handle = button(&format!("Reorder {name}")).icon_only(icons::ICON_DRAG_INDICATOR).show(ui);
                    let handle =
                        ui.interact(handle.rect, handle.id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Grab);
                    moved = moved.or(reorder_menu(&handle, &name, index, count).map(|to| (index, to)));
                    dragged = dragged.take().or((handle.dragged() || handle.drag_stopped()).then_some((index, handle)));
                    let width = ui.available_width() - 30.0;
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        sentence_ui(ui, step, scope, &name, depth);
                    });
                    removed = removed.or(fields::remove(ui, &name, None).then_some(index));
                });
                match step {
                    Effect::Choose(options) => options_ui(ui, options, scope, &name, depth),
                    Effect::Ask { right, wrong, .. } => {
                        for (case, steps) in [("right", right), ("wrong", wrong)] {
                            inner_list_ui(ui, case, |ui| {
                                ui.label(widgets::strong(format!("If the answer is {case}"), 13.0));
                                list_ui(ui, steps, scope, &format!(" if {name} is {case}"), depth + 1);
                            });
                        }
                    }
                    Effect::If { then, otherwise, .. } => {
                        for (case, heading, steps) in [("holds", "Then", then), ("fails", "Otherwise", otherwise)] {
                            inner_list_ui(ui, case, |ui| {
                                ui.label(widgets::strong(heading, 13.0));
                                list_ui(ui, steps, scope, &format!(" if {name} {case}"), depth + 1);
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
        let shown = if steps.is_empty() { "Add a step" } else { "And then…" };
        let verb = phrase::sentence(ui, |ui| {
            phrase::popup(ui, &format!("Add a step{within}"), shown, |ui| verbs_ui(ui, scope, depth))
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
fn verbs_ui(ui: &mut Ui, scope: &Scope<'_>, depth: usize) -> Option<Effect> {
    let mut chosen = None;
    for verb in Verb::all().filter(|verb| verb.suits(scope.terms)) {
        let is_allowed = !matches!(verb, Verb::Choose | Verb::Ask | Verb::If) || depth < MAX_NESTING;
        let item = ui.add_enabled(is_allowed, egui::Button::new(verb.menu_label()));
        if item.on_disabled_hover_text("Choices, questions and conditions go no deeper.").clicked() {
            chosen = Some(verb.step(scope.terms));
        }
    }
    chosen
}

fn sentence_ui(ui: &mut Ui, step: &mut Effect, scope: &mut Scope<'_>, name: &str, depth: usize) {
    phrase::sentence(ui, |ui| {
        let verb = Verb::of(step);
        let chosen = phrase::popup(ui, &format!("Kind of {name}"), verb.opening(), |ui| verbs_ui(ui, scope, depth));
        if let Some(new) = chosen.flatten().filter(|new| Verb::of(new) != verb) {
            *step = new;
        }
        step_words::rest_ui(ui, step, scope, name);
        if let Effect::If { when, .. } = step {
            ui.vertical(|ui| scope.terms.condition_ui(ui, when, name, "Add a test"));
        }
    });
    scope.count += 1;
}

fn inner_list_ui(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::NONE.fill(theme::palette(ui).panel).corner_radius(5).inner_margin(5);
    ui.push_id(name, |ui| {
        frame.show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            contents(ui);
        })
    });
}

fn options_ui(ui: &mut Ui, options: &mut Vec<CardOption>, scope: &mut Scope<'_>, step: &str, depth: usize) {
    let (count, mut removed) = (options.len(), None);
    for (index, option) in options.iter_mut().enumerate() {
        let name = format!("option {} of {step}", index + 1);
        inner_list_ui(ui, &name, |ui| {
            let hint = option.title(scope.terms.design.names());
            let right = |ui: &mut Ui| {
                let refusal = (count <= 1).then_some("A choice needs an option.");
                removed = removed.or(fields::remove(ui, &name, refusal).then_some(index));
                if scope.terms.with_money {
                    phrase::number(ui, &format!("Cost of {name}"), &mut option.cost.0, 0..=Coins::MAX.0);
                    ui.add_space(3.0);
                    ui.label("costs");
                }
            };
            widgets::split_row(ui, right, |ui| {
                ui.label(widgets::strong(if index == 0 { "Either " } else { "Or " }, 13.0));
                ui.scope(|ui| {
                    ui.set_max_width(ui.available_width() - 6.0);
                    fields::text(ui, &format!("Label of {name}"), &hint, &mut option.label)
                });
            });
            if !option.when.is_empty() {
                widgets::note(ui, "Offered only if");
            }
            scope.terms.condition_ui(ui, &mut option.when, &name, "Only if…");
            list_ui(ui, &mut option.effects, scope, &format!(" in {name}"), depth + 1);
        });
    }
    if let Some(index) = removed {
        options.remove(index);
    }
    let is_full = (count >= MAX_OPTIONS).then(|| format!("The limit is {MAX_OPTIONS}."));
    if button("Add an option").icon(icons::ICON_ADD).unless(is_full).clicked(ui) {
        options.push(CardOption::default());
    }
}
