//! Finds the headings of a sheet, and gives each column its role.

use super::{
    heading::Heading,
    rows::{Row, Rows},
    shape::{Sample, is_number, is_sum},
    sheet::{Role, Sheet},
};
use crate::games::race::limits::MAX_ANSWERS;

/// How far down the headings of a question sheet are looked for.
const MAX_TITLE_ROWS: usize = 40;

fn headed(row: &Row, wanted: Heading) -> Vec<usize> {
    (0..row.cells.len()).filter(|&column| Heading::of(row.cell(column)) == wanted).collect()
}

/// A row of a board has letters like Q, A and B too, but no such words.
fn is_a_named_part(heading: &str) -> bool {
    heading.len() > 3 && matches!(Heading::of(heading), Heading::Question | Heading::Correct | Heading::Choice)
}

/// The row that heads a sheet of questions.
pub fn question_headings(rows: &[Row]) -> Option<usize> {
    let is_headings = |(index, row): (usize, &Row)| {
        let headings = Vec::from_iter(row.filled().map(Heading::of));
        let count = |wanted: Heading| headings.iter().filter(|&&heading| heading == wanted).count();
        let [questions, choices, correct, wrong] =
            [Heading::Question, Heading::Choice, Heading::Correct, Heading::Wrong].map(count);
        // Amid a word list, “question” and “answer” are two more words.
        let is_on_top = || rows[..index].iter().filter(|row| row.has_several()).count() <= 3;
        let has_a_question = questions > 0 && (headings.len() == 2 || row.filled().any(is_a_named_part));
        has_a_question && choices + correct > 0 && (choices + wrong > 1 || is_on_top())
            || correct > 0 && (choices > 1 || wrong > 0) && headings.len() > correct + choices + wrong
    };
    rows.iter().take(MAX_TITLE_ROWS).enumerate().position(|(index, row)| row.has_several() && is_headings((index, row)))
}

/// `None` if the headings leave the question unclear.
pub fn headed_questions(mut table: Rows, at: usize) -> Option<Sheet> {
    unpack_choices(&mut table, at);
    let headings = table.rows[at].clone();
    let mut sheet = Sheet::new(table, Some(at));
    let sample = Sample::of(sheet.body());
    let [named, mut choices, correct, wrong, topic] =
        [Heading::Question, Heading::Choice, Heading::Correct, Heading::Wrong, Heading::Topic]
            .map(|wanted| headed(&headings, wanted));
    let others = (0..headings.cells.len())
        .filter(|column| ![&choices, &correct, &wrong, &topic].iter().any(|taken| taken.contains(column)));
    let with_words =
        named.iter().copied().find(|&column| !sample.mostly(column, |cell| cell.is_empty() || is_number(cell)));
    let question = with_words.or(named.first().copied()).or_else(|| sample.question_column(others.clone()))?;
    let others = Vec::from_iter(others.filter(|&column| column != question));
    if choices.is_empty()
        && wrong.is_empty()
        && let [key] = correct[..]
    {
        // Choices under headings of another language lie between the question and its key.
        let between = Vec::from_iter(others.iter().copied().filter(|column| (question..key).contains(column)));
        if between.len() > 1 && sample.fit(key, &between) * 10 >= sample.len() * 7 {
            choices = between;
        }
    }
    let choices = sheet.in_key_order(choices);
    let all = |columns: &[usize], role: Role| Vec::from_iter(columns.iter().map(|&column| (column, role)));
    sheet.assign(
        [all(&[question], Role::Question), all(&wrong, Role::Wrong), all(&topic[..topic.len().min(1)], Role::Topic)]
            .concat(),
    );
    let best_key =
        |among: &[usize]| among.iter().rev().map(|&key| (key, sample.fit(key, &choices))).max_by_key(|&(_, fit)| fit);
    let is_code = |cell: &str| cell.chars().count() <= 1 || cell.starts_with(|c: char| c.is_ascii_digit());
    let named_key = best_key(&correct).filter(|&(key, fit)| {
        fit * 3 > sample.len()
            || sample.mostly(key, is_code) && !sample.mostly(choices.first().copied().unwrap_or(key), is_code)
    });
    let later =
        Vec::from_iter(others.iter().copied().filter(|&column| column > question && !headings.cell(column).is_empty()));
    let unnamed_key = || best_key(&later).filter(|&(_, fit)| correct.is_empty() && fit * 2 > sample.len());
    match named_key.or_else(unnamed_key).filter(|_| choices.len() > 1) {
        Some((key, _)) => sheet.assign([all(&choices, Role::Choice), all(&[key], Role::Key)].concat()),
        None if correct.is_empty() => {
            sheet.assign(
                choices
                    .iter()
                    .enumerate()
                    .map(|(index, &column)| (column, if index == 0 { Role::Right } else { Role::Wrong })),
            );
            sheet.notes.extend(
                (choices.len() > 1)
                    .then(|| "No column says which choice is right, so the first was taken to be.".into()),
            );
        }
        None => {
            sheet.assign([all(&correct, Role::Right), all(&choices, Role::Wrong)].concat());
            sheet.notes.extend((!choices.is_empty()).then(|| {
                "The right answers are not among the choices, so those were taken for the wrong ones.".into()
            }));
        }
    }
    Some(sheet)
}

/// Gives each choice a column of its own, where one column holds them all, as in “red|green|blue”.
fn unpack_choices(table: &mut Rows, at: usize) {
    let [packed] = headed(&table.rows[at], Heading::Choice)[..] else { return };
    let sample = Sample::of(&table.rows[at + 1..]);
    let is_used = |sign: &char| sample.mostly(packed, |cell| cell.contains(*sign));
    let Some(sign) = ['\n', '|', ';', ','].into_iter().find(is_used) else { return };
    let parts =
        |row: &Row| Vec::from_iter(row.cell(packed).splitn(MAX_ANSWERS + 1, sign).map(|part| part.trim().to_owned()));
    let most = table.rows[at + 1..].iter().map(|row| parts(row).len()).max().unwrap_or(1);
    for (index, row) in table.rows[at..].iter_mut().enumerate().filter(|(_, row)| row.cells.len() > packed) {
        let mut cells =
            if index == 0 { (1..=most).map(|number| format!("Choice {number}")).collect() } else { parts(row) };
        cells.resize(most, String::new());
        row.cells.splice(packed..=packed, cells);
    }
    table.notes.push(format!("The choices stand in one cell, and were split at {sign:?}."));
}

/// What a sheet with no question headings and no key seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    /// Under language names, or “term” and “definition”.
    HeadedPairs,
    Pairs,
    /// Each with its right answer, and then wrong ones.
    Questions,
    Unclear,
}

pub fn plain(table: Rows) -> Option<(Sheet, Plain)> {
    let first = table.rows.iter().position(Row::has_several)?;
    let titled = table.rows.iter().enumerate().filter(|(_, row)| row.has_several()).take(2);
    // Below a title of two cells, the headings name both sides; “French, français” further down is a pair.
    let is_headings =
        |&(at, row): &(usize, &Row)| at == first || table.rows[first].filled().count() < row.filled().count();
    if let Some((at, sides)) = titled.filter(is_headings).find_map(|(at, row)| Some((at, side_columns(row)?))) {
        let topic = headed(&table.rows[at], Heading::Topic).first().map(|&column| (column, Role::Topic));
        let mut sheet = Sheet::new(table, Some(at));
        sheet.assign(topic.into_iter().chain(sides.into_iter().zip([Role::Question, Role::Right])));
        return Some((sheet, Plain::HeadedPairs));
    }
    let sample = Sample::of(&table.rows);
    let mut columns = sample.filled_columns();
    if columns.len() < 2 {
        columns = Vec::from_iter(
            (0..table.rows[first].cells.len()).filter(|&column| !table.rows[first].cell(column).is_empty()),
        );
    }
    let has_words = |column: usize| sample.mostly(column, |cell| cell.contains(char::is_alphabetic));
    let plain = match columns[..] {
        [_, _] => Plain::Pairs,
        [question, ..] if sample.asks(question) => Plain::Questions,
        [one, other, ..] if columns.len() < 6 && has_words(one) && has_words(other) => Plain::Pairs,
        _ => Plain::Unclear,
    };
    // Words over a column of numbers or sums, as in “Sum, Answer”, are headings in any language.
    let is_figures = |cell: &str| is_number(cell) || is_sum(cell);
    let heads = |column: usize| table.rows[first + 1..].iter().all(|row| is_figures(row.cell(column)));
    let has_headings = sample.len() > 2
        && !table.rows[first].filled().any(|cell| cell.contains(char::is_numeric))
        && columns.iter().any(|&column| heads(column));
    let mut sheet = Sheet::starting_at(table, first, has_headings);
    sheet.notes.extend(has_headings.then(|| "The first row was taken for headings.".into()));
    let rest = if plain == Plain::Questions { Role::Wrong } else { Role::Ignored };
    let is_wider = sheet.roles.len() > columns[1] + 1;
    sheet.assign(columns.into_iter().zip([Role::Question, Role::Right].into_iter().chain(std::iter::repeat(rest))));
    if plain == Plain::Questions {
        sheet.notes.push("No column says which answer is right, so the first was taken to be.".into());
    } else if is_wider {
        sheet.notes.push("It has more than two columns, and the first two with words were taken.".into());
    }
    Some((sheet, plain))
}

fn side_columns(row: &Row) -> Option<[usize; 2]> {
    let is_side = |column: &usize| match Heading::of(row.cell(*column)) {
        Heading::Side => true,
        Heading::Correct => row.cell(*column).eq_ignore_ascii_case("answer"),
        _ => false,
    };
    let sides = Vec::from_iter((0..row.cells.len()).filter(is_side));
    sides.first_chunk().copied().or(headed(row, Heading::LanguageCode).first_chunk().copied())
}
