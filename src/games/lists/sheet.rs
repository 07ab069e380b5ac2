//! A list in columns, each with a role that can be changed.

use super::{
    answer_key::Naming,
    heading::choice_position,
    reading::{Flaw, Reading},
    rows::{Row, Rows},
};
use crate::{engine::words, games::race::Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ignored,
    /// Or the first side of a pair.
    Question,
    /// Or the second side of a pair.
    Right,
    Wrong,
    Choice,
    /// Which of the choices are right.
    Key,
    Topic,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    /// From the headings on, or from the first item if there are none.
    rows: Vec<Row>,
    pub has_headings: bool,
    pub roles: Vec<Role>,
    pub(super) notes: Vec<String>,
}

impl Sheet {
    /// Whatever stands above the row of `headings` is a title.
    pub(super) fn new(table: Rows, headings: Option<usize>) -> Self {
        Self::starting_at(table, headings.unwrap_or(0), headings.is_some())
    }

    pub(super) fn starting_at(Rows { mut rows, mut notes }: Rows, start: usize, has_headings: bool) -> Self {
        let titles = Vec::from_iter(rows.drain(..start).map(|row| row.place));
        if !titles.is_empty() {
            notes.push(format!("Left out {}, as a title or instructions.", words::list_some(titles, 5)));
        }
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(2);
        Self { rows, has_headings, roles: vec![Role::Ignored; width], notes }
    }

    pub(super) fn assign(&mut self, roles: impl IntoIterator<Item = (usize, Role)>) {
        for (column, role) in roles {
            if let Some(own) = self.roles.get_mut(column) {
                *own = role;
            }
        }
    }

    /// Only one column can be the question, the key or the topic, so another that was is then ignored.
    pub fn set_role(&mut self, column: usize, role: Role) {
        if matches!(role, Role::Question | Role::Key | Role::Topic) {
            self.assign(self.columns(role).into_iter().map(|other| (other, Role::Ignored)));
        }
        self.assign([(column, role)]);
    }

    pub(super) fn columns(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == role).collect()
    }

    /// A key counts choices as their headings do, even if the columns have been moved.
    pub(super) fn in_key_order(&self, mut choices: Vec<usize>) -> Vec<usize> {
        let position = |column: &usize| choice_position(self.rows.first().filter(|_| self.has_headings)?.cell(*column));
        if choices.iter().all(|column| position(column).is_some()) {
            choices.sort_by_cached_key(position);
        }
        choices
    }

    pub(super) fn body(&self) -> &[Row] {
        self.rows.get(usize::from(self.has_headings)..).unwrap_or_default()
    }

    /// The top of a column, with its heading, in rows that hold more than a number.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().filter(|row| row.has_several()).map(move |row| row.cell(column))
    }

    pub(super) fn read(&self) -> Reading {
        let mut reading = Reading::default();
        reading.notes.clone_from(&self.notes);
        let [text, right, wrong, choices, key, topic] =
            [Role::Question, Role::Right, Role::Wrong, Role::Choice, Role::Key, Role::Topic]
                .map(|role| self.columns(role));
        let choices = self.in_key_order(choices);
        let key = key.first().map(|&key| (key, Naming::best(self.body(), key, &choices).0));
        if let Some((_, Naming::PositionFromZero)) = key {
            reading.notes.push("The right answers are numbered from 0, so 0 was taken for the first choice.".into());
        }
        for row in self.body().iter().filter(|row| !self.is_blank(row)) {
            let cells = |columns: &[usize]| Vec::from_iter(columns.iter().map(|&column| row.cell(column).to_owned()));
            let mut item = Question {
                text: cells(&text).concat(),
                right: cells(&right),
                wrong: cells(&wrong),
                topic: cells(&topic).concat(),
                picture: None,
            };
            match sort_choices(row, key, &choices, &mut item) {
                Ok(()) => reading.add(row.place, item),
                Err(flaw) => reading.skip(row.place, &item.text, flaw),
            }
        }
        reading.finished()
    }

    /// A template's spare rows have a number and a time limit. A long sheet may repeat its headings.
    fn is_blank(&self, row: &Row) -> bool {
        let is_spare =
            |(cell, role): (&String, &Role)| cell.is_empty() || *role == Role::Ignored && cell.parse::<f64>().is_ok();
        let repeats_headings = self.has_headings && self.roles.contains(&Role::Key) && row.cells == self.rows[0].cells;
        repeats_headings || row.cells.iter().zip(&self.roles).all(is_spare)
    }
}

/// Adds the row's choices to the item's right and wrong answers.
fn sort_choices(row: &Row, key: Option<(usize, Naming)>, choices: &[usize], item: &mut Question) -> Result<(), Flaw> {
    let mut right = Vec::new();
    if let Some((key, naming)) = key.filter(|&(key, _)| !row.cell(key).is_empty()) {
        let is_open = choices.iter().all(|&column| row.cell(column).is_empty());
        match naming.right_columns(row, key, choices) {
            Some(columns) => right = columns,
            None if is_open && (naming == Naming::Text || row.cell(key).chars().count() > 1) => {
                item.right.push(row.cell(key).to_owned());
            }
            None => return Err(Flaw::NoSuchChoice(row.cell(key).to_owned())),
        }
    }
    for column in choices {
        if right.contains(column) { &mut item.right } else { &mut item.wrong }.push(row.cell(*column).to_owned());
    }
    Ok(())
}
