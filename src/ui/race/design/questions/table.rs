//! The questions as a spreadsheet. Only the rows in sight are laid out.

use super::answer_order::order_ui;
use crate::{
    engine::Photo,
    games::race::{
        Design, Question,
        limits::{MAX_ANSWERS, MAX_QUESTIONS},
    },
    language::{Arg, Message, message, say},
    ui::{
        context::{Context, PhotoSize, Request},
        design::take_pasted_rows,
        kit::{
            Cached, fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
    },
};
use egui::{Key, Label, Modifiers, RichText, ScrollArea, Ui, Vec2, vec2};
use std::sync::Arc;

const ROW_HEIGHT: f32 = 28.0;
const GAP: f32 = 2.0;
const NUMBER_WIDTH: f32 = 36.0;
/// The order, the picture, the button that removes the row, and the scroll bar.
const BUTTONS_WIDTH: f32 = 104.0;

#[derive(Default)]
pub struct QuestionTable {
    pub search: String,
    /// The rows that fit the search. A row stays while it is edited, even if it no longer fits.
    found: Cached<(String, usize), Vec<usize>>,
    /// The columns of answers that were asked for beyond those in use.
    least_answers: (usize, usize),
    /// Once it has been asked for, or used.
    has_explanations: bool,
    /// The line of the table and the column that the keys have moved to.
    moved_to: Option<(usize, Column)>,
    offset: f32,
    /// The question and the column of the answer that was typed in last, and its place in the question's order.
    typed: Option<((usize, Column), usize)>,
    /// The question whose picture is being chosen.
    pictured: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Column {
    Text,
    Right(usize),
    Wrong(usize),
    Topic,
    Explanation,
}

impl Column {
    fn heading(self) -> Message {
        match self {
            Self::Text => message!("column-question"),
            Self::Right(0) => message!("editor-column-right"),
            Self::Right(place) => message!("editor-column-also-right", place),
            Self::Wrong(place) => message!("editor-column-wrong", place = place + 1),
            Self::Topic => message!("column-topic"),
            Self::Explanation => message!("editor-column-explanation"),
        }
    }

    fn share(self) -> f32 {
        if matches!(self, Self::Text | Self::Explanation) { 2.8 } else { 1.0 }
    }

    fn of(self, question: &Question) -> &str {
        match self {
            Self::Text => &question.text,
            Self::Right(place) => question.right.get(place).map_or("", String::as_str),
            Self::Wrong(place) => question.wrong.get(place).map_or("", String::as_str),
            Self::Topic => &question.topic,
            Self::Explanation => &question.explanation,
        }
    }

    fn is_answer(self) -> bool {
        matches!(self, Self::Right(_) | Self::Wrong(_))
    }

    /// A blank answer keeps its place while another follows it.
    fn set(self, question: &mut Question, text: String) {
        let (answers, place) = match self {
            Self::Text => return question.text = text,
            Self::Topic => return question.topic = text,
            Self::Explanation => return question.explanation = text,
            Self::Right(place) => (&mut question.right, place),
            Self::Wrong(place) => (&mut question.wrong, place),
        };
        answers.resize(answers.len().max(place + 1), String::new());
        answers[place] = text;
        answers.truncate(answers.iter().rposition(|answer| !answer.is_empty()).map_or(0, |last| last + 1));
    }
}

fn mentions(question: &Question, search: &str) -> bool {
    let mut texts = [&question.text, &question.topic, &question.explanation]
        .into_iter()
        .chain(&question.right)
        .chain(&question.wrong);
    search.is_empty() || texts.any(|text| text.to_lowercase().contains(search))
}

impl QuestionTable {
    pub fn receive_photo(&mut self, design: &mut Design, photo: Photo) {
        if let Some(question) = self.pictured.take().and_then(|row| Arc::make_mut(&mut design.questions).get_mut(row)) {
            question.picture = Some(photo);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, design: &mut Design, context: &mut Context) {
        take_pasted_rows(ui, context);
        let (search, count) = (self.search.trim().to_lowercase(), design.questions.len());
        let fitting = || (0..count).filter(|&row| mentions(&design.questions[row], &search)).collect();
        let mut rows = self.found.get((search.clone(), count), fitting).clone();
        let found = rows.len();
        // The empty row at the end becomes a question when it is typed in.
        rows.extend((count < MAX_QUESTIONS && search.is_empty()).then_some(count));
        let columns = self.columns_ui(ui, design, found);
        let unit = ((ui.available_width() - NUMBER_WIDTH - BUTTONS_WIDTH)
            / columns.iter().map(|column| column.share()).sum::<f32>())
        .max(64.0);
        if !hint_fits(ui, unit) {
            widgets::note(ui, say!(ui, "editor-question-hint"));
        }
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.vertical(|ui| {
                ui.horizontal(|ui| {
                    ui.add_space(NUMBER_WIDTH + GAP);
                    for column in &columns {
                        ui.add_sized(
                            vec2(unit * column.share() - GAP, 18.0),
                            Label::new(widgets::strong(ui.say(&column.heading()), 12.0)).wrap(),
                        );
                    }
                });
                let (step, height) = (ROW_HEIGHT + GAP, ui.available_height());
                self.moved_to = self.moved_to.filter(|&(line, _)| line < rows.len());
                let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
                if let Some((line, _)) = self.moved_to {
                    area = area.vertical_scroll_offset(
                        self.offset.max((line + 1) as f32 * step - height).min(line as f32 * step),
                    );
                }
                let shown = area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, lines| {
                    for line in lines {
                        let row = egui::UiBuilder::new().scope_id(ui.make_persistent_id(rows[line]));
                        ui.scope_builder(row, |ui| {
                            ui.horizontal(|ui| self.row_ui(ui, design, context, (line, rows[line]), &columns, unit))
                        });
                    }
                });
                self.offset = shown.state.clamped_offset().y;
            })
        });
    }

    /// Enough columns for the question with the most answers, and a way to ask for more.
    fn columns_ui(&mut self, ui: &mut Ui, design: &Design, found: usize) -> Vec<Column> {
        let most = |count: fn(&Question) -> usize| design.questions.iter().map(count).max().unwrap_or(0);
        let right = most(|question| question.right.len()).max(self.least_answers.0).max(1);
        let wrong = most(|question| question.wrong.len()).max(self.least_answers.1).max(3);
        self.has_explanations |= design.questions.iter().any(|question| !question.explanation.is_empty());
        let more = |ui: &mut Ui| {
            let is_full = (right + wrong >= MAX_ANSWERS).then(|| say!(ui, "editor-answers-limit", most = MAX_ANSWERS));
            phrase::popup(ui, &say!(ui, "editor-add-column"), &say!(ui, "editor-add-column"), |ui| {
                if button(&say!(ui, "editor-add-column-right")).unless(is_full.as_ref()).clicked(ui) {
                    self.least_answers.0 = right + 1;
                }
                if button(&say!(ui, "editor-add-column-wrong")).unless(is_full.as_ref()).clicked(ui) {
                    self.least_answers.1 = wrong + 1;
                }
                let is_there = self.has_explanations.then_some(say!(ui, "editor-column-exists"));
                self.has_explanations |=
                    button(&say!(ui, "editor-add-column-explanation")).unless(is_there).clicked(ui);
            });
        };
        let note = say!(ui, "editor-questions-shown", found, count = design.questions.len());
        widgets::split_row(ui, more, |ui| widgets::one_line(ui, RichText::new(note).small().weak()));
        let answers = (0..right).map(Column::Right).chain((0..wrong).map(Column::Wrong));
        [Column::Text]
            .into_iter()
            .chain(answers)
            .chain([Column::Topic])
            .chain(self.has_explanations.then_some(Column::Explanation))
            .collect()
    }

    fn row_ui(
        &mut self,
        ui: &mut Ui,
        design: &mut Design,
        context: &mut Context,
        (line, row): (usize, usize),
        columns: &[Column],
        unit: f32,
    ) {
        let (blank, number) = (Question::default(), row + 1);
        ui.add_sized(vec2(NUMBER_WIDTH, ROW_HEIGHT), Label::new(RichText::new(number.to_string()).small().weak()));
        for &column in columns {
            let question = design.questions.get(row);
            let (mut text, is_new) = (column.of(question.unwrap_or(&blank)).to_owned(), question.is_none());
            let has_hint = is_new && column == Column::Text && hint_fits(ui, unit);
            let hint = if has_hint { say!(ui, "editor-question-hint") } else { String::new() };
            let field = ui.push_id(column, |ui| {
                ui.set_width(unit * column.share() - GAP);
                fields::text(
                    ui,
                    &say!(ui, "editor-question-field", column = column.heading(), number = Arg::label(number)),
                    &hint,
                    &mut text,
                )
            });
            let field = field.inner;
            if field.changed() {
                let mut question = design.questions.get(row).cloned().unwrap_or_default();
                if column.is_answer() {
                    let (old, cell) = (column.of(&question).to_owned(), (row, column));
                    let last_place = self.typed.filter(|(typed, _)| *typed == cell).map(|(_, place)| place);
                    self.typed = question.follow_answer(&old, &text, last_place).map(|place| (cell, place));
                }
                column.set(&mut question, text);
                let questions = Arc::make_mut(&mut design.questions);
                match questions.get_mut(row) {
                    _ if question.right.len() + question.wrong.len() > MAX_ANSWERS => {
                        context.toast(message!("editor-most-answers", most = MAX_ANSWERS))
                    }
                    Some(old) => *old = question,
                    None => questions.push(question),
                }
            }
            if self.moved_to.take_if(|place| *place == (line, column)).is_some() {
                field.request_focus();
                fields::select_all(&field);
            } else if field.has_focus() || field.lost_focus() {
                let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
                let down = (pressed(Key::Enter) || pressed(Key::ArrowDown)).then_some(line + 1);
                self.moved_to = down
                    .or(line.checked_sub(1).filter(|_| pressed(Key::ArrowUp)))
                    .map(|line| (line, column))
                    .or(self.moved_to);
            }
        }
        if row < design.questions.len() {
            if let Some(order) = order_ui(ui, &design.questions[row], number) {
                Arc::make_mut(&mut design.questions)[row].order = order;
            }
            self.picture_ui(ui, design, context, row);
            if fields::remove(ui, &say!(ui, "editor-question-numbered", number = Arg::label(number)), None) {
                Arc::make_mut(&mut design.questions).remove(row);
            }
        }
    }

    fn picture_ui(&mut self, ui: &mut Ui, design: &mut Design, context: &mut Context, row: usize) {
        let name = say!(ui, "editor-question-picture", number = Arg::label(row + 1));
        let is_wanted = match design.questions[row].picture.clone() {
            None => button(&name).icon_only(icons::ICON_ADD_PHOTO_ALTERNATE).clicked(ui),
            Some(photo) => {
                let thumbnail = widgets::art_button(ui, Vec2::splat(26.0), &name, false, |picture, rect| {
                    picture.photo(&photo, rect.expand(0.15))
                });
                let menu = egui::Popup::menu(&thumbnail).show(|ui| {
                    (
                        ui.button(say!(ui, "editor-choose-another")).clicked(),
                        ui.button(say!(ui, "editor-remove-it")).clicked(),
                    )
                });
                let (replaces, removes) = menu.map(|menu| menu.inner).unwrap_or_default();
                if removes {
                    Arc::make_mut(&mut design.questions)[row].picture = None;
                }
                replaces
            }
        };
        if is_wanted {
            self.pictured = Some(row);
            context.requests.push(Request::Photo(PhotoSize::Illustration));
        }
    }
}

/// In the field of a new question. Otherwise it stands over the table.
fn hint_fits(ui: &Ui, unit: f32) -> bool {
    let font = egui::TextStyle::Body.resolve(ui.style());
    widgets::width_of(ui, &say!(ui, "editor-question-hint"), font) + 14.0 <= unit * Column::Text.share() - GAP
}
