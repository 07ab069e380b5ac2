//! Brings other layouts of a sheet into the usual one: a row to an item, and a column to a choice.
//!
//! Each takes the place of the row of headings, and leaves a sheet of any other layout as it is.

use super::{
    rows::{CHOICE, Row, Rows},
    shape::Sample,
};
use crate::{
    formats::lists::{
        Note,
        text::{heading::Heading, labels, truth},
    },
    games::race::limits::MAX_ANSWERS,
    language::message,
};

/// Where the headings repeat along their row, several lists stand side by side.
pub fn stack_blocks(table: &mut Rows, at: usize) {
    let headings = table.rows[at].cells.clone();
    let Some(first) = headings.iter().position(|cell| !cell.is_empty()) else { return };
    let starts = Vec::from_iter((first..headings.len()).filter(|&column| headings[column] == headings[first]));
    let [.., last] = starts[..] else { return };
    let block = &headings[last..];
    let is_repeated = starts.iter().all(|&start| headings[start..].starts_with(block));
    if starts.len() < 2 || block.len() < 2 || !is_repeated {
        return;
    }
    let body = table.rows.split_off(at + 1);
    table.rows[at].cells.truncate(starts[1]);
    for (&start, end) in starts.iter().zip(starts[1..].iter().copied().chain([usize::MAX])) {
        for row in &body {
            let own = row.cells.iter().take(end).skip(start).cloned();
            let cells = Vec::from_iter(std::iter::repeat_n(String::new(), first).chain(own));
            table.rows.extend(Some(Row { cells, ..*row }).filter(|row| row.filled().next().is_some()));
        }
    }
    table.notes.push(Note::guess(message!("list-side-by-side", count = starts.len())));
}

fn choice_headings(count: usize) -> impl Iterator<Item = String> {
    (1..=count).map(|number| format!("{CHOICE}{number}"))
}

/// Where each choice has a row of its own, with a tick or a 1 beside the right ones.
pub fn gather_choices(table: &mut Rows, at: usize) {
    let (headings, sample) = (&table.rows[at], Sample::of(&table.rows[at + 1..]));
    let answers = [headings.headed(Heading::Answer), headings.headed(Heading::Choice)].concat();
    let (&[answer], &[flag], &[question, ..]) =
        (&answers[..], &headings.headed(Heading::Correct)[..], &headings.headed(Heading::Question)[..])
    else {
        return;
    };
    if !sample.are_flags(flag)
        || sample.are_flags(answer)
        || sample.mostly(answer, |cell| cell.contains(['|', ';', '\n']))
    {
        return;
    }
    let body = table.rows.split_off(at + 1);
    let mut groups = Vec::<Vec<&Row>>::new();
    for row in &body {
        match groups.last_mut() {
            Some(group) if ["", group[0].cell(question)].contains(&row.cell(question)) => group.push(row),
            _ => groups.push(vec![row]),
        }
    }
    let (width, most) =
        (table.rows[at].cells.len(), groups.iter().map(Vec::len).max().unwrap_or(0).clamp(2, MAX_ANSWERS + 1));
    table.rows[at].cells[answer].clear();
    table.rows[at].cells.extend(choice_headings(most));
    for mut group in groups {
        let mut gathered = group[0].clone();
        group.retain(|row| !row.cell(answer).is_empty());
        group.truncate(most);
        let right = group.iter().zip('A'..).filter(|(row, _)| truth::flag(row.cell(flag)) == Some(true));
        gathered.cells.resize(width, String::new());
        gathered.cells[flag] = Vec::from_iter(right.map(|(_, letter)| letter.to_string())).join(",");
        gathered.cells[answer].clear();
        gathered.cells.extend(group.iter().map(|row| row.cell(answer).to_owned()));
        table.rows.push(gathered);
    }
    table.has_made_headings = true;
    table.notes.push(Note::guess(message!("list-choices-gathered")));
}

/// Where one column holds all the choices, as in “red|green|blue” or “a) red b) green”.
pub fn unpack_choices(table: &mut Rows, at: usize) {
    let [choices, answers, correct] =
        [Heading::Choice, Heading::Answer, Heading::Correct].map(|wanted| table.rows[at].headed(wanted));
    let packed = match (&choices[..], &answers[..]) {
        (&[packed], _) => packed,
        ([], &[packed]) if !correct.is_empty() => packed,
        _ => return,
    };
    let sample = Sample::of(&table.rows[at + 1..]);
    let is_used = |sign: &&str| sample.mostly(packed, |cell| cell.contains(sign));
    let is_lettered = sample.mostly(packed, |cell| !cell.contains('\n') && !labels::run_in(cell).is_empty());
    let sign = ["\n", "|", ";", ", ", " / ", ","].into_iter().find(is_used);
    if sign.is_none() && !is_lettered {
        return;
    }
    let parts = |row: &Row| {
        let cell = row.cell(packed);
        let starts = Vec::from_iter(labels::run_in(cell).into_iter().map(|(at, _)| at).filter(|_| is_lettered));
        let listed = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let trimmed = if listed.is_some() { &['"', '\''][..] } else { &[',', ';'] };
        let parts = match starts.is_empty() {
            true => Vec::from_iter(listed.unwrap_or(cell).split(sign.unwrap_or("\n"))),
            false => Vec::from_iter(
                starts.iter().zip(starts[1..].iter().chain([&cell.len()])).map(|(&from, &to)| &cell[from..to]),
            ),
        };
        Vec::from_iter(parts.iter().take(MAX_ANSWERS + 1).map(|part| part.trim().trim_matches(trimmed).to_owned()))
    };
    let most = table.rows[at + 1..].iter().map(|row| parts(row).len()).max().unwrap_or(1);
    for (index, row) in table.rows[at..].iter_mut().enumerate().filter(|(_, row)| row.cells.len() > packed) {
        let mut cells = if index == 0 { choice_headings(most).collect() } else { parts(row) };
        cells.resize(most, String::new());
        row.cells.splice(packed..=packed, cells);
    }
    table.has_made_headings = true;
    table.notes.push(Note::guess(match sign.filter(|_| !is_lettered) {
        Some(sign) => message!("list-choices-split-at", sign = format!("{sign:?}")),
        None => message!("list-choices-split-at-letters"),
    }));
}
