//! Finds the headings of a sheet of questions, and gives each column its role.

use super::{
    Role, Sheet, reshape,
    rows::{Row, Rows},
    shape::{Fit, Sample, is_number},
};
use crate::{
    formats::lists::{
        Note,
        answer_key::Naming,
        text::{
            heading::{Heading, has_word},
            truth,
        },
    },
    language::message,
};

/// How far down the headings of a question sheet are looked for.
const MAX_TITLE_ROWS: usize = 40;

/// A row of a board has letters like Q, A and B too, but no such words.
fn is_a_named_part(heading: &str) -> bool {
    heading.len() > 3
        && matches!(Heading::of(heading), Heading::Question | Heading::Correct | Heading::Answer | Heading::Choice)
}

/// The row that heads a sheet of questions.
pub fn question_headings(rows: &[Row]) -> Option<usize> {
    let is_headings = |(index, row): (usize, &Row)| {
        let headings = Vec::from_iter(row.filled().map(Heading::of));
        let count = |wanted: Heading| headings.iter().filter(|&&heading| heading == wanted).count();
        let [questions, choices, wrong] = [Heading::Question, Heading::Choice, Heading::Wrong].map(count);
        let correct = count(Heading::Correct) + count(Heading::Answer);
        // Amid a word list, “question” and “answer” are two more words.
        let is_on_top = || rows[..index].iter().filter(|row| row.has_several()).count() <= 3;
        let has_a_question = questions > 0 && (headings.len() == 2 || row.filled().any(is_a_named_part));
        has_a_question && choices + correct > 0 && (choices + wrong > 1 || is_on_top())
            || correct > 0 && (choices > 1 || wrong > 0) && headings.len() > correct + choices + wrong
    };
    rows.iter().take(MAX_TITLE_ROWS).enumerate().position(|(index, row)| row.has_several() && is_headings((index, row)))
}

/// Kahoot's, Blooket's, Quizizz's or Socrative's, by how their headings begin.
fn is_template(headings: &Row) -> bool {
    const TEMPLATES: [[&str; 3]; 4] = [
        ["question - max", "answer 1 - max", "correct answer(s)"],
        ["question text", "answer 1", "correct answer(s)"],
        ["question text", "question type", "option 1"],
        ["question type", "question:", "answer a"],
    ];
    let bare = |cell: &str| cell.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c)).to_lowercase();
    let headings = Vec::from_iter(headings.filled().map(bare));
    TEMPLATES.iter().any(|starts| starts.iter().all(|start| headings.iter().any(|own| own.starts_with(start))))
}

/// `None` if the headings leave the question unclear.
pub fn headed_questions(mut table: Rows, at: usize) -> Option<Sheet> {
    reshape::stack_blocks(&mut table, at);
    reshape::gather_choices(&mut table, at);
    reshape::unpack_choices(&mut table, at);
    let headings = table.rows[at].clone();
    let mut sheet = Sheet::new(table, Some(at));
    sheet.is_template = is_template(&headings);
    let sample = Sample::of(sheet.body());
    let [mut choices, mut correct, mut answers, wrong, topic] =
        [Heading::Choice, Heading::Correct, Heading::Answer, Heading::Wrong, Heading::Topic]
            .map(|wanted| headings.headed(wanted));
    if choices.is_empty() && answers.len() > 1 {
        choices = std::mem::take(&mut answers);
    } else if correct.is_empty() {
        correct = std::mem::take(&mut answers);
    }
    let others = (0..sheet.roles.len())
        .filter(|column| ![&choices, &correct, &wrong, &topic].iter().any(|taken| taken.contains(column)));
    let question = named_question(&headings, &sample).or_else(|| sample.question_column(others.clone()))?;
    let is_free = |&column: &usize| column > question && Heading::of(headings.cell(column)) != Heading::Aside;
    let others = Vec::from_iter(others.filter(is_free));
    if choices.len() < 2
        && wrong.is_empty()
        && let [key] = correct[..]
    {
        // Choices under headings of another language, or under one for them all, lie between the question and its key.
        let between =
            Vec::from_iter((question..key).filter(|column| others.contains(column) || choices.contains(column)));
        if between.len() > 1 && sample.fit(key, &between).is_good() {
            choices = between;
        }
    }
    let choices = sheet.in_key_order(choices);
    sheet.assign(topic.first().map(|&topic| (topic, Role::Topic)).into_iter().chain([(question, Role::Question)]));
    sheet.assign_all(&wrong, Role::Wrong);
    let keys = match choices.len() {
        0 | 1 => Vec::new(),
        _ if correct.len() == choices.len() && correct.iter().all(|&key| sample.are_flags(key)) => correct.clone(),
        _ => {
            let named = [&correct[..], &answers].concat();
            let key = named_key(&named, &choices, &sample, sheet.is_template);
            let key = key.or_else(|| unnamed_key(&others, &choices, &sample).filter(|_| correct.is_empty()));
            key.map(|key| with_further_keys(key, &choices, &headings, &sample, sheet.roles.len())).unwrap_or_default()
        }
    };
    if !keys.is_empty() || correct.is_empty() && choices.len() > 1 {
        sheet.assign_all(&choices, Role::Choice);
        sheet.assign_all(&keys, Role::Key);
        if let Some(key) = keys.first().filter(|_| correct.is_empty() && !sheet.is_template) {
            sheet.notes.push(Note::guess(message!("list-key-column", number = key + 1)));
        }
    } else if correct.is_empty() {
        sheet.assign_all(&choices, Role::Right);
    } else {
        sheet.assign_all(&correct, Role::Right);
        sheet.assign_all(&choices, Role::Wrong);
        sheet.notes.extend((!choices.is_empty()).then(|| Note::guess(message!("list-choices-are-wrong"))));
    }
    sheet.find_explanation();
    Some(sheet)
}

/// “Question Text” rather than “Question Name”.
fn named_question(headings: &Row, sample: &Sample) -> Option<usize> {
    let is_code = |cell: &str| cell.is_empty() || is_number(cell.trim_start_matches(['Q', 'q', ' ']));
    let merit = |&column: &usize| {
        let heading = headings.cell(column);
        (!sample.mostly(column, is_code), has_word(heading, "text"), !has_word(heading, "name title titel code"))
    };
    headings.headed(Heading::Question).into_iter().rev().max_by_key(merit)
}

/// `None` if the columns hold right answers that are not among the choices.
fn named_key(named: &[usize], choices: &[usize], sample: &Sample, is_template: bool) -> Option<usize> {
    let fits = named.iter().rev().map(|&key| (key, sample.fit(key, choices)));
    let (key, fit) = fits.max_by_key(|(_, fit)| fit.rows)?;
    let is_code = |cell: &str| cell.chars().count() <= 1 || cell.starts_with(|c: char| c.is_ascii_digit());
    let is_flag = |cell: &str| truth::flag(cell).is_some();
    let is_unlike_them = [&is_code as &dyn Fn(&str) -> bool, &is_flag]
        .iter()
        .any(|has_form| sample.mostly(key, has_form) && !sample.mostly(choices[0], has_form));
    let is_letter = |cell: &str| Naming::Letter.has_form(cell);
    // Small answers fit as places now and then.
    let fits = fit.is_good() || fit.naming != Naming::Position && fit.rows * 3 > fit.keyed_rows;
    let is_lettered = sample.mostly(key, is_letter) && !sample.mostly(choices[0], is_letter);
    (fits || is_template || fit.keyed_rows == 0 || is_unlike_them || is_lettered).then_some(key)
}

fn unnamed_key(among: &[usize], choices: &[usize], sample: &Sample) -> Option<usize> {
    let fits = among.iter().rev().map(|&key| (key, sample.fit(key, choices)));
    // A number that is the same in every row is more likely its points.
    let tells = |&(key, fit): &(usize, Fit)| {
        let is_number = matches!(fit.naming, Naming::Position | Naming::PositionFromZero);
        fit.is_good() && fit.rows * 3 > sample.len() && (!is_number || sample.different(key) > 1)
    };
    fits.filter(tells).max_by_key(|(_, fit)| fit.rows).map(|(key, _)| key)
}

/// Where several choices are right, each may be named in a column of its own.
fn with_further_keys(key: usize, choices: &[usize], headings: &Row, sample: &Sample, width: usize) -> Vec<usize> {
    let naming = sample.fit(key, choices).naming;
    let is_further = |&column: &usize| {
        let (heading, fit) = (headings.cell(column), sample.fit(column, choices));
        let is_alike = heading.is_empty() || heading == headings.cell(key) || Heading::of(heading) == Heading::Correct;
        let is_numeric = heading.is_empty() && naming != Naming::Letter;
        is_alike && !is_numeric && fit.rows == fit.keyed_rows && (fit.rows == 0 || fit.naming == naming)
    };
    [key].into_iter().chain((key + 1..width).take_while(is_further)).collect()
}
