//! The parts of the list dialog that show how a list was read.

use crate::{
    engine::words,
    formats::lists::{Doubt, KeyReading, List, ListKind, Note, Part, Reading, Role, Sheet},
    language::{Language, Message, message, say},
    ui::kit::{fields, speech::Speaks, text, theme, widgets},
};
use egui::{Align, Color32, Layout, RichText, ScrollArea, Ui, style::ScrollStyle, vec2};

const COLUMN_WIDTH: f32 = 136.0;
const SAMPLE_ROWS: usize = 3;
const ROW_HEIGHT: f32 = 22.0;
const NOTES_TO_A_PAGE: usize = 200;

fn roles(kind: ListKind) -> [(Role, Message); 9] {
    let [first, second] = if kind == ListKind::Pairs {
        [message!("list-role-one-side"), message!("list-role-other-side")]
    } else {
        [message!("list-role-question"), message!("list-role-right")]
    };
    [
        (Role::Question, first),
        (Role::Right, second),
        (Role::Wrong, message!("list-role-wrong")),
        (Role::Choice, message!("list-role-choice")),
        (Role::Key, message!("list-role-key")),
        (Role::Topic, message!("list-role-topic")),
        (Role::Order, message!("list-role-order")),
        (Role::Explanation, message!("editor-column-explanation")),
        (Role::Ignored, message!("list-role-ignored")),
    ]
}

/// The top of each column under a choice of its role. Tells whether anything was changed.
pub fn columns_ui(ui: &mut Ui, sheet: &mut Sheet, kind: ListKind) -> bool {
    widgets::section(ui, &say!(ui, "list-columns"));
    let mut changed = false;
    ui.spacing_mut().scroll = ScrollStyle::solid();
    ScrollArea::horizontal().id_salt("columns").show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for column in 0..sheet.roles.len() {
                ui.vertical(|ui| changed |= column_ui(ui, sheet, column, kind));
            }
        });
    });
    let mut has_headings = sheet.has_headings();
    if ui.checkbox(&mut has_headings, say!(ui, "list-has-headings")).changed() {
        sheet.set_headings(has_headings);
        changed = true;
    }
    changed
}

/// Which sheet of a workbook is shown, and whether it is read. Tells whether the latter was changed.
pub fn parts_ui(ui: &mut Ui, parts: &mut [Part], shown: &mut usize) -> bool {
    let row = ui.horizontal(|ui| {
        ui.label(say!(ui, "list-sheet"));
        let names = Vec::from_iter(parts.iter().map(|part| part.name.as_str()).enumerate());
        fields::dropdown(ui, &say!(ui, "list-sheet-field"), 200.0, shown, &names);
        ui.checkbox(&mut parts[*shown].is_used, say!(ui, "list-read-sheet")).changed()
    });
    row.inner
}

/// Asks how the right answers are told, where the list leaves that open. Gives the reading that was just chosen.
pub fn doubt_ui(ui: &mut Ui, reading: &Reading) -> Option<KeyReading> {
    let doubt = reading.doubt.as_ref()?;
    widgets::section(ui, &say!(ui, "list-which-right"));
    let palette = theme::palette(ui);
    let colour = if reading.is_in_doubt { palette.warning } else { palette.text };
    ui.colored_label(colour, brief(&ui.say(&doubt.message())));
    let mut chosen = None;
    for (key, answer) in doubt.readings() {
        let label = match key {
            KeyReading::Positions => say!(ui, "list-keys-are-places", answer),
            KeyReading::FromZero => say!(ui, "list-keys-count-from-zero", answer),
            KeyReading::Text => say!(ui, "list-keys-are-answers", answer),
            KeyReading::First => say!(ui, "list-first-is-right", answer),
        };
        chosen = chosen.or(ui.radio(reading.chosen == Some(key), brief(&label)).clicked().then_some(key));
    }
    if matches!(doubt, Doubt::NoKey { .. }) && reading.is_in_doubt {
        widgets::note(ui, say!(ui, "list-mark-right-choices"));
    }
    chosen
}

fn column_ui(ui: &mut Ui, sheet: &mut Sheet, column: usize, kind: ListKind) -> bool {
    ui.set_width(COLUMN_WIDTH);
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut role = sheet.roles[column];
    let roles = roles(kind).map(|(role, name)| (role, ui.say(&name)));
    let roles = roles.each_ref().map(|(role, name)| (*role, name.as_str()));
    let changed = fields::dropdown(ui, &say!(ui, "list-column", number = column + 1), COLUMN_WIDTH, &mut role, &roles);
    if changed {
        sheet.set_role(column, role);
    }
    let colour = if role == Role::Ignored { theme::palette(ui).quiet } else { theme::palette(ui).text };
    for (row, cell) in sheet.sample(column).take(SAMPLE_ROWS).enumerate() {
        let shown = if row == 0 && sheet.has_headings() {
            widgets::strong(brief(&ui.say(&sheet.shown(cell))), 12.0)
        } else {
            RichText::new(brief(cell)).size(12.0)
        };
        widgets::one_line(ui, shown.color(colour));
    }
    changed
}

fn brief(cell: &str) -> String {
    text::own(&words::shorten(cell, 300).replace(['\n', '\t'], " "))
}

/// Every item as it will be in a game of this language.
pub fn items_ui(ui: &mut Ui, list: &List, reading: &Reading, language: Language) {
    let (items, format) = (list.kind.count(reading.items.len()), list.format.clone());
    widgets::section(ui, &say!(ui, "list-items-from", items, format, count = reading.skipped.len()));
    let palette = theme::palette(ui);
    let asks = list.kind == ListKind::Questions;
    let has_wrong = asks && reading.items.iter().any(|item| !item.wrong.is_empty());
    let has_topics = asks && reading.items.iter().any(|item| !item.topic.is_empty());
    let shares =
        [3.0, if has_wrong { 1.5 } else { 3.0 }, if has_wrong { 2.2 } else { 0.0 }, if has_topics { 1.1 } else { 0.0 }];
    let colours = [palette.text, if asks { palette.good } else { palette.text }, palette.quiet, palette.quiet];
    ui.spacing_mut().scroll = ScrollStyle::solid();
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().id_salt("items").min_scrolled_height(0.0).auto_shrink(false);
    area.show_rows(ui, ROW_HEIGHT, reading.items.len(), |ui, shown| {
        for index in shown {
            let item = reading.item(index, language);
            let right = if asks { item.solution(language) } else { item.right.first().cloned().unwrap_or_default() };
            let cells = [&item.text, &right, &item.wrong.join("  ·  "), &item.topic];
            let fill = if index % 2 == 0 { palette.control.gamma_multiply(0.5) } else { Color32::TRANSPARENT };
            row_ui(ui, fill, cells.map(String::as_str), shares, colours);
        }
    });
}

/// Each cell has its text, its share of the width and its colour.
fn row_ui(ui: &mut Ui, fill: Color32, cells: [&str; 4], shares: [f32; 4], colours: [Color32; 4]) {
    let (mut rest, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), egui::Sense::hover());
    ui.painter().rect_filled(rest, 3.0, fill);
    let (width, total) = (rest.width(), shares.iter().sum::<f32>());
    for ((text, share), colour) in cells.into_iter().zip(shares).zip(colours).filter(|&((_, share), _)| share > 0.0) {
        let cell;
        (cell, rest) = rest.split_left_right_at_x(rest.left() + width * (share / total));
        let place =
            egui::UiBuilder::new().max_rect(cell.shrink2(vec2(6.0, 0.0))).layout(Layout::left_to_right(Align::Center));
        widgets::one_line(&mut ui.new_child(place), RichText::new(brief(text)).color(colour));
    }
}

pub fn remarks_ui(ui: &mut Ui, remarks: &[Note]) {
    widgets::section(ui, &say!(ui, "list-remarks"));
    widgets::scrolled(ui, "remarks", |ui| {
        if remarks.is_empty() {
            widgets::note(ui, say!(ui, "list-no-remarks"));
        }
        paged_ui(ui, remarks, |ui, remark| {
            let colour = if remark.is_loss { theme::palette(ui).warning } else { theme::palette(ui).text };
            ui.label(RichText::new(text::abridged(&ui.say(&remark.message))).size(12.5).color(colour));
        });
    });
}

/// A file may give thousands of notes, so only the first are laid out until more are asked for.
pub fn paged_ui<T>(ui: &mut Ui, notes: &[T], note_ui: impl Fn(&mut Ui, &T)) {
    let id = ui.scope_id().with("notes shown");
    let shown = ui.data(|data| data.get_temp(id)).unwrap_or(NOTES_TO_A_PAGE);
    notes.iter().take(shown).for_each(|note| note_ui(ui, note));
    if notes.len() > shown && widgets::button(&say!(ui, "import-show-more")).clicked(ui) {
        ui.data_mut(|data| data.insert_temp(id, shown + NOTES_TO_A_PAGE));
    }
}
