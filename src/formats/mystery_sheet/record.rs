//! Finds the name among the fields of each line about a person or a weapon.
//!
//! One line alone can mislead, since Plum and Scarlet are colours too. So lines of the same shape are read together, and
//! the name is the column whose different values look most like names.

use super::field::{Field, Meaning, is_title, number_count};
use std::{cmp::Reverse, collections::BTreeMap};

/// A line of a list.
pub struct Record {
    pub line: usize,
    /// The field that said which list it is in, which is not among `fields`.
    pub label: Option<Field>,
    pub fields: Vec<Field>,
}

pub struct Named {
    pub name: Field,
    pub details: Vec<Field>,
}

impl Record {
    fn text_count(&self) -> usize {
        self.fields.iter().filter(|field| field.is_text()).count()
    }

    fn label_text(&self) -> Option<String> {
        self.label.as_ref().map(|label| label.text.to_lowercase())
    }

    fn has_plural_label(&self) -> bool {
        self.label.as_ref().is_some_and(Field::is_plural)
    }

    fn shape(&self) -> Vec<bool> {
        self.fields.iter().map(|field| matches!(field.meaning, Meaning::Label(_) | Meaning::Card)).collect()
    }

    fn with(&self, fields: &[Field]) -> Self {
        Self { line: self.line, label: self.label.clone(), fields: fields.to_vec() }
    }

    fn one_to_a_field(&self) -> Vec<Self> {
        let is_a_name = |field: &Field| field.name_weight() > 1 && !field.reads_on_from(&self.fields[0]);
        self.fields.chunks(1).filter(|field| is_a_name(&field[0])).map(|field| self.with(field)).collect()
    }
}

pub fn people(records: Vec<Record>, rooms: &[&str]) -> Vec<Named> {
    let records = split_at_blanks(join_continued(records), rooms);
    let mut single = Vec::new();
    for record in &records {
        let (texts, numbers) = (record.text_count(), number_count(&record.fields));
        let colours = record.fields.iter().filter(|field| field.colour().is_some()).count();
        let is_alone = records.iter().filter(|other| other.label_text() == record.label_text()).count() == 1;
        let is_list = is_alone && (texts > 2 || records.len() == 1 || record.has_plural_label());
        if is_list && texts > 1 && (numbers >= 2 * texts || numbers == 0 && colours == texts) {
            single.extend(record.fields.chunk_by(|_, next| !next.is_text()).map(|fields| record.with(fields)));
        } else if is_list && numbers == 0 && (texts > 1 || record.fields.len() > 3 && colours > 1) {
            single.extend(record.one_to_a_field());
        } else {
            single.push(record.with(&record.fields));
        }
    }
    name_each(single)
}

pub fn weapons(records: Vec<Record>) -> Vec<Named> {
    let mut single = Vec::new();
    for record in &records {
        let alike = records.iter().filter(|other| other.label_text() == record.label_text()).count();
        let is_wrapped = alike == 2 || alike == 3 && record.text_count() > 2;
        let may_be_list = record.label.is_none() || record.has_plural_label();
        if record.text_count() > 1 && (alike == 1 || is_wrapped && may_be_list && !share_first_field(&records)) {
            single.extend(record.one_to_a_field());
        } else {
            single.push(record.with(&record.fields));
        }
    }
    name_each(single)
}

fn share_first_field(records: &[Record]) -> bool {
    let first = |record: &Record| record.fields.first().map(|field| field.text.clone());
    records.windows(2).all(|pair| first(&pair[0]) == first(&pair[1]))
}

fn name_each(records: Vec<Record>) -> Vec<Named> {
    let mut by_shape = BTreeMap::<_, Vec<&Record>>::new();
    for record in &records {
        by_shape.entry(record.shape()).or_default().push(record);
    }
    let name_column = |(shape, group): (Vec<bool>, Vec<&Record>)| {
        let weight = |column: usize| {
            let fields = group.iter().map(|record| &record.fields[column]);
            let different: BTreeMap<_, _> = fields.map(|field| (&field.text, field.name_weight())).collect();
            different.values().sum::<u32>()
        };
        let column = (0..shape.len()).max_by_key(|&column| (weight(column), Reverse(column)));
        (shape, column)
    };
    let columns: BTreeMap<_, _> = by_shape.into_iter().map(name_column).collect();
    let named = records.into_iter().filter_map(|mut record| {
        let column = columns[&record.shape()];
        // In `Player 1, red` the label is the name.
        let numbered = record.label.filter(|label| matches!(label.meaning, Meaning::Numbered(_)));
        let is_likelier =
            |label: &Field| column.is_none_or(|column| label.name_weight() > record.fields[column].name_weight());
        let name = match numbered.filter(is_likelier) {
            Some(label) => label,
            None => record.fields.remove(column?),
        };
        Some(Named { name, details: record.fields })
    });
    named.collect()
}

/// Where a name has a line to itself and its colour and start follow on the next ones, makes one record of them.
fn join_continued(records: Vec<Record>) -> Vec<Record> {
    let continues = |record: &Record| {
        record.label.as_ref().is_none_or(|label| label.meaning == Meaning::Role)
            && record.fields.iter().all(|field| field.is_detail() || field.meaning == Meaning::Letter)
    };
    let has_each_a_sequel = records.chunk_by(|_, next| continues(next)).all(|lines| lines.len() > 1);
    if !has_each_a_sequel || records.iter().filter(|record| !continues(record)).count() < 2 {
        return records;
    }
    let join = |lines: &[Record]| {
        lines[0].with(&lines.iter().flat_map(|line| line.fields.iter().cloned()).collect::<Vec<_>>())
    };
    records.chunk_by(|_, next| continues(next)).map(join).collect()
}

/// Reads lines like `Miss Scarlet red 0 4`, by taking details off both ends until the name is left.
fn split_at_blanks(mut records: Vec<Record>, rooms: &[&str]) -> Vec<Record> {
    // In `Player, Betty White` the comma has shown where the name begins and ends.
    let is_unsplit = |record: &Record| match &record.fields[..] {
        [only] => record.label.is_none() || number_count(&Words::new(&only.text, rooms).all) >= 2,
        _ => false,
    };
    let mut unsplit: Vec<_> = records.iter_mut().filter(|record| is_unsplit(record)).collect();
    let mut lines: Vec<_> = unsplit.iter().map(|record| Words::new(&record.fields[0].text, rooms)).collect();
    let has_starts = lines.iter().all(|words| number_count(&words.all) >= 2);
    for end in [End::Last, End::First] {
        let mut has_colour = false;
        // A word goes only if every line has one like it there, and so “Betty White” keeps her name.
        loop {
            let all = |is: &dyn Fn(&Field) -> bool| lines.iter().all(|words| words.spare(end).is_some_and(is));
            let colours = !has_colour && all(&|word| word.colour().is_some());
            let is_mark = |word: &Field| match word.meaning {
                Meaning::Role => true,
                Meaning::Colour(_) => false,
                _ => has_starts && (word.is_detail() || word.is_label() || word.meaning == Meaning::Letter),
            };
            if lines.is_empty() || !(colours || all(&is_mark)) {
                break;
            }
            has_colour |= colours;
            for words in &mut lines {
                words.take(end);
            }
        }
    }
    for (record, words) in unsplit.iter_mut().zip(lines).filter(|(_, words)| words.name.len() < words.all.len()) {
        record.fields = words.into_fields(rooms);
    }
    records
}

#[derive(Clone, Copy)]
enum End {
    First,
    Last,
}

/// The words of a line, and which of them may still be the name.
struct Words {
    all: Vec<Field>,
    name: std::ops::Range<usize>,
}

impl Words {
    fn new(text: &str, rooms: &[&str]) -> Self {
        let all: Vec<_> = text.split_whitespace().map(|word| Field::new(word, rooms)).collect();
        Self { name: 0..all.len(), all }
    }

    /// The word at one end, if more than a title such as “Mr.” is left without it.
    fn spare(&self, end: End) -> Option<&Field> {
        let name = &self.all[self.name.clone()];
        let (word, rest) = match end {
            End::First => name.split_first()?,
            End::Last => name.split_last()?,
        };
        rest.iter().any(|other| !is_title(&other.text) && other.name_weight() > 3).then_some(word)
    }

    fn take(&mut self, end: End) {
        match end {
            End::First => self.name.start += 1,
            End::Last => self.name.end -= 1,
        }
    }

    fn into_fields(mut self, rooms: &[&str]) -> Vec<Field> {
        let name: Vec<_> = self.all[self.name.clone()].iter().map(|word| word.text.as_str()).collect();
        let name = Field::new(&name.join(" "), rooms);
        self.all.splice(self.name, [name]);
        self.all
    }
}
