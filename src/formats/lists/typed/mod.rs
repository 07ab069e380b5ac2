//! Quizzes as people type them, of which Aiken is one form: a question, its choices, and a mark or a line that names the
//! right one.
//!
//! `line` tells what each line is by itself and by its neighbours, `gather` puts the lines together, and `item` makes a
//! draft of each question.

mod answer_list;
mod gather;
mod item;
mod line;
mod relabel;

use super::{draft::Drafts, note::Note, reading::Place};
use crate::language::message;
use item::Item;

/// `None` unless a fair share of the text is questions with their answers.
pub fn read(text: &str) -> Option<Drafts> {
    let (mut lines, limit_note) = line::lines(text);
    let listed = answer_list::take(&mut lines);
    let (mut items, remarks) = gather::items(&lines);
    answer_list::hand_out(listed, &mut items);
    items.iter_mut().for_each(Item::find_unlabelled_choices);
    take_second_lines_as_answers(&mut items);
    if !is_a_quiz(&items, lines.len()) {
        return None;
    }
    let are_numbered = items.iter().filter(|item| item.number.is_some()).count() * 2
        >= items.iter().filter(|item| item.has_answers()).count();
    let (mut found, mut titles) = (Drafts::default(), Vec::new());
    for item in &items {
        let (place, text) = (Place::Line(item.line), item.text(are_numbered));
        if item.is_title() { titles.push(place) } else { found.add(place, &text, item.draft(text.clone())) }
    }
    let titles = (!titles.is_empty()).then(|| message!("list-titles-left-out", places = Place::some(titles)));
    let remarks = (!remarks.is_empty()).then(|| message!("list-remarks-left-out", places = Place::some(remarks)));
    found.reading.notes.extend(titles.into_iter().chain(remarks).map(Note::loss));
    found.reading.notes.extend(limit_note);
    Some(found)
}

/// Where every question has just one line under it, and nothing else says what is right.
fn take_second_lines_as_answers(items: &mut [Item]) {
    let questions = || items.iter().filter(|item| !item.is_title());
    if questions().count() > 1 && questions().all(Item::is_question_and_line) && items.len() <= questions().count() + 1
    {
        items.iter_mut().filter(|item| !item.is_title()).for_each(Item::take_line_as_answer);
    }
}

fn is_a_quiz(items: &[Item], lines: usize) -> bool {
    let keyed = || items.iter().filter(|item| item.is_keyed());
    // A word list may have “answer: réponse” among its lines.
    let is_plain = keyed().count() > 1 || keyed().any(|item| item.choices.len() > 1);
    let covered: usize = keyed().map(Item::marked_lines).sum();
    let asked = items.iter().filter(|item| item.choices.len() > 1 && (item.is_keyed() || item.is_plainly_asked()));
    covered > 0 && (is_plain && covered * 4 >= lines || covered == lines)
        || asked.map(Item::marked_lines).sum::<usize>() * 2 > lines
}
