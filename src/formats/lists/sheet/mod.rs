//! A list in columns, each with a role that can be changed.

pub mod headed;
pub mod plain;
mod reshape;
pub mod rows;
pub mod shape;

use super::{
    answer_key::{Naming, Offer},
    draft::{Draft, Drafts, Key},
    game::ListError,
    note::Note,
    reading::{FirstRow, Flaw, Place},
    text::{
        heading::{choice_label, explains},
        labels::{self, Label, Series},
        truth,
    },
};
use crate::{
    engine::words,
    games::race::Question,
    language::{Arg, Message, message},
};
use rows::{Row, Rows};

/// How quiz programs call a question whose answers are all accepted, in small letters alone.
const TYPED_KINDS: [&str; 7] =
    ["typing", "fillintheblank", "fillintheblanks", "shortanswer", "openended", "typeanswer", "textinput"];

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
    /// Letters, which count the row's answers from the left.
    Order,
    Explanation,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    /// From the headings on, or from the first item if there are none.
    rows: Vec<Row>,
    has_headings: bool,
    has_made_headings: bool,
    /// Nothing has settled whether the first row is an item.
    pub(super) doubts_headings: bool,
    pub roles: Vec<Role>,
    /// It is a quiz program's own sheet.
    pub(super) is_template: bool,
    /// It is our own export, in which every cell is meant just as it stands.
    pub(super) is_exact: bool,
    pub(super) notes: Vec<Note>,
}

impl Sheet {
    /// Whatever stands above the row of `headings` is a title.
    pub(super) fn new(table: Rows, headings: Option<usize>) -> Self {
        Self::starting_at(table, headings.unwrap_or(0), headings.is_some())
    }

    pub(super) fn starting_at(
        Rows { mut rows, mut notes, has_made_headings }: Rows,
        start: usize,
        has_headings: bool,
    ) -> Self {
        let titles = Vec::from_iter(rows.drain(..start).map(|row| row.place));
        if !titles.is_empty() {
            notes.push(Note::loss(message!("list-titles-left-out", places = Place::some(titles))));
        }
        let roles = vec![Role::Ignored; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(2)];
        Self {
            rows,
            has_headings,
            has_made_headings,
            doubts_headings: false,
            roles,
            is_template: false,
            is_exact: false,
            notes,
        }
    }

    pub fn has_headings(&self) -> bool {
        self.has_headings
    }

    pub fn set_headings(&mut self, has_headings: bool) {
        (self.has_headings, self.doubts_headings) = (has_headings, false);
    }

    pub(super) fn assign(&mut self, roles: impl IntoIterator<Item = (usize, Role)>) {
        for (column, role) in roles {
            if let Some(own) = self.roles.get_mut(column) {
                *own = role;
            }
        }
    }

    pub(super) fn assign_all(&mut self, columns: &[usize], role: Role) {
        self.assign(columns.iter().map(|&column| (column, role)));
    }

    /// Takes the first unused column that is headed as the explanation.
    pub(super) fn find_explanation(&mut self) {
        let is_it = |&column: &usize| self.heading(column).is_some_and(explains);
        self.assign(self.columns(Role::Ignored).into_iter().find(is_it).map(|column| (column, Role::Explanation)));
    }

    /// Only one column can be the question or the topic, so another that was is then ignored.
    pub fn set_role(&mut self, column: usize, role: Role) {
        if matches!(role, Role::Question | Role::Topic | Role::Order | Role::Explanation) {
            self.assign_all(&self.columns(role), Role::Ignored);
        }
        self.assign([(column, role)]);
    }

    /// The question and its answer, or the question and its choices. Of four or more, the last is the key if it fits.
    pub fn use_columns(&mut self, columns: &[usize]) -> Result<(), ListError> {
        if let Some(beyond) = columns.iter().find(|&&column| column >= self.roles.len()) {
            return Err(ListError::NoSuchColumn { wanted: beyond + 1, count: self.roles.len() });
        }
        let [question, answers @ ..] = columns else { return Ok(()) };
        for role in self.roles.iter_mut().filter(|role| !matches!(role, Role::Topic | Role::Explanation)) {
            *role = Role::Ignored;
        }
        self.assign([(*question, Role::Question)]);
        self.assign_all(answers, if answers.len() == 1 { Role::Right } else { Role::Choice });
        if let [choices @ .., key] = answers
            && choices.len() > 1
        {
            let offers = offers(self.body(), *key, choices);
            let is_key = Naming::best(&offers).1 * 10 >= offers.len().max(1) * 7;
            self.assign(is_key.then_some((*key, Role::Key)));
        }
        Ok(())
    }

    pub(super) fn columns(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == role).collect()
    }

    fn heading(&self, column: usize) -> Option<&str> {
        Some(self.rows.first().filter(|_| self.has_headings)?.cell(column))
    }

    /// A key counts choices as their headings do, even if the columns have been moved.
    pub(super) fn in_key_order(&self, mut choices: Vec<usize>) -> Vec<usize> {
        let count = |&column: &usize| Some(choice_label(self.heading(column)?)?.count);
        if choices.iter().all(|column| count(column).is_some()) {
            choices.sort_by_cached_key(count);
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

    /// A cell as it is written, unless it is a heading that Gridsmith made.
    pub fn shown(&self, cell: &str) -> Message {
        match cell.strip_prefix(rows::CHOICE).filter(|_| self.has_made_headings) {
            Some(number) => message!("list-made-heading", number),
            None => Message::verbatim(cell),
        }
    }

    pub(super) fn drafts(&self) -> Drafts {
        let mut found = Drafts { is_template: self.is_template, ..Drafts::default() };
        let rows = Vec::from_iter(self.body().iter().filter(|row| !self.is_blank(row)));
        let reading = &mut found.reading;
        (reading.notes, reading.is_exact) = (self.notes.clone(), self.is_exact);
        reading.first_row = self.rows.first().filter(|_| self.doubts_headings).map(|row| FirstRow {
            place: row.place,
            start: words::shorten(&Vec::from_iter(row.filled()).join(", "), 40),
            is_heading: self.has_headings,
        });
        if let Some(unused) = self.unused_columns(&rows) {
            reading.notes.push(Note::loss(message!("list-columns-left-out", columns = unused)));
            reading.may_want_other_columns = !self.roles.iter().any(|role| matches!(role, Role::Choice | Role::Wrong));
        }
        let question = self.columns(Role::Question);
        let texts = Vec::from_iter(rows.iter().map(|row| question.first().map_or("", |&column| row.cell(column))));
        let texts = labels::unnumbered(&texts).filter(|_| !self.is_exact).unwrap_or(texts);
        let (choices, keys) = (self.in_key_order(self.columns(Role::Choice)), self.columns(Role::Key));
        let has_flags = keys.len() == choices.len()
            && keys.len() > 1
            && rows.iter().all(|row| keys.iter().all(|&key| truth::flag(row.cell(key)).is_some()));
        let heading_label = choices.first().and_then(|&first| choice_label(self.heading(first)?));
        let labels = (!choices.is_empty()).then_some(heading_label.map_or(Series::Numbers, |label| label.series));
        for (row, text) in rows.into_iter().zip(texts) {
            let (choices, keys) = (without_labels(row.texts(&choices)), row.texts(&keys));
            let flagged = || (0..keys.len()).filter(|&place| truth::flag(&keys[place]) == Some(true)).collect();
            let written = Vec::from_iter(keys.iter().filter(|key| !key.is_empty()).cloned());
            let key = match () {
                _ if has_flags => Key::Certain(flagged()),
                _ if written.is_empty() && self.is_typed(row) => Key::Certain((0..choices.len()).collect()),
                _ => Key::Written(written),
            };
            let draft = self.question(row, text).map(|question| Draft {
                choices,
                key,
                labels,
                ..Draft::new(row.place, question)
            });
            found.add(row.place, text, draft);
        }
        found
    }

    fn cells<'a>(&'a self, row: &'a Row, wanted: impl Fn(Role) -> bool) -> impl Iterator<Item = &'a str> {
        let cells = row.cells.iter().zip(&self.roles).filter(move |(cell, role)| wanted(**role) && !cell.is_empty());
        cells.map(|(cell, _)| cell.as_str())
    }

    fn question(&self, row: &Row, text: &str) -> Result<Question, Flaw> {
        let mut errors = Vec::from_iter(self.cells(row, |role| role != Role::Ignored).filter(|cell| is_error(cell)));
        errors.dedup();
        // Several different ones are what the question is about.
        if let [error] = errors[..]
            && !self.is_exact
        {
            return Err(Flaw::FormulaError(error.to_owned()));
        }
        let texts = |wanted: Role| Vec::from_iter(self.cells(row, |role| role == wanted).map(String::from));
        let answers = Vec::from_iter(self.cells(row, |role| matches!(role, Role::Right | Role::Wrong)));
        let named = |word: &str| Some((*answers.get(Label::of_word(word)?.count.checked_sub(1)?)?).to_owned());
        let order = texts(Role::Order).concat().split_whitespace().map(named).collect::<Option<Vec<_>>>();
        let question = Question {
            text: text.to_owned(),
            right: texts(Role::Right),
            wrong: texts(Role::Wrong),
            order: order.ok_or(Flaw::BrokenOrder)?,
            topic: texts(Role::Topic).concat(),
            explanation: texts(Role::Explanation).concat(),
            ..Question::default()
        };
        if question.has_sound_order() { Ok(question) } else { Err(Flaw::BrokenOrder) }
    }

    fn is_typed(&self, row: &Row) -> bool {
        let letters = |cell: &str| cell.to_lowercase().replace([' ', '-'], "");
        self.cells(row, |role| role == Role::Ignored)
            .any(|cell| cell.len() < 20 && TYPED_KINDS.contains(&&*letters(cell)))
    }

    /// “column 1 (“Year”) and column 4”, of those that hold anything.
    fn unused_columns(&self, rows: &[&Row]) -> Option<Arg> {
        let named = |column: usize| {
            let first = rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty())?;
            let name = self.heading(column).filter(|heading| !heading.is_empty()).unwrap_or(first);
            Some(message!(
                "list-column-named",
                number = column + 1,
                name = self.shown(&words::shorten(name.lines().next()?, 24))
            ))
        };
        let unused = Vec::from_iter(self.columns(Role::Ignored).into_iter().filter_map(named));
        (!unused.is_empty()).then(|| Arg::and(unused))
    }

    /// A template's spare rows have a number and a time limit. A long sheet may repeat its headings.
    fn is_blank(&self, row: &Row) -> bool {
        let is_spare =
            |(cell, role): (&String, &Role)| cell.is_empty() || *role == Role::Ignored && cell.parse::<f64>().is_ok();
        let repeats_headings = self.has_headings && !self.is_exact && row.cells == self.rows[0].cells;
        repeats_headings || row.cells.iter().zip(&self.roles).all(is_spare)
    }
}

/// Of the rows that have both a key and choices.
pub fn offers<'a>(rows: &'a [Row], key: usize, choices: &[usize]) -> Vec<Offer<'a>> {
    let offer = |row: &'a Row| Offer {
        keys: vec![row.cell(key)],
        choices: choices.iter().map(|&column| row.cell(column)).collect(),
        labels: None,
    };
    let is_whole =
        |offer: &Offer<'_>| !offer.keys[0].is_empty() && offer.choices.iter().any(|choice| !choice.is_empty());
    let bare =
        |offer: Offer<'a>| Offer { choices: labels::unlettered(&offer.choices).unwrap_or(offer.choices), ..offer };
    rows.iter().map(offer).filter(is_whole).map(bare).collect()
}

fn without_labels(choices: Vec<String>) -> Vec<String> {
    let bare = labels::unlettered(&Vec::from_iter(choices.iter().map(String::as_str)));
    bare.map(|bare| bare.into_iter().map(String::from).collect()).unwrap_or(choices)
}

/// What a spreadsheet shows for a formula that failed, or a number too wide for its cell.
fn is_error(cell: &str) -> bool {
    let is_capital = |c: char| c.is_uppercase() || "/0¡¿_".contains(c);
    let named = cell.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    named.is_some_and(|name| name.len() > 2 && name.chars().all(is_capital))
        || ["#N/A", "#NV", "#N/D", "#N/B", "#Н/Д"].contains(&cell)
        || cell.len() > 5 && cell.bytes().all(|byte| byte == b'#')
        || cell.strip_prefix("Err:5").is_some_and(|code| code.parse::<u8>().is_ok())
}
