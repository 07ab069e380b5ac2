//! Puts the lines of a typed quiz together into questions.

use super::{
    item::{Item, MAX_QUESTION_LINES},
    line::{Kind, Line, Remark, Strength},
};
use crate::formats::lists::{reading::Place, text::labels::Label};

#[derive(Default)]
struct Gatherer {
    items: Vec<Item>,
    topic: String,
    remarks: Vec<Place>,
    /// The one that the last line belonged to.
    remark: Option<Remark>,
}

/// Also gives the places of the remarks that are left out.
pub fn items(lines: &[Line]) -> (Vec<Item>, Vec<Place>) {
    let mut gatherer = Gatherer::default();
    for (index, line) in lines.iter().enumerate() {
        gatherer.take(line, &lines[index + 1..]);
    }
    (gatherer.items, gatherer.remarks)
}

/// The first line that has a label of any kind.
fn coming(below: &[Line]) -> Option<&Line> {
    below.iter().take(MAX_QUESTION_LINES).find(|line| line.kind != Kind::Plain)
}

impl Gatherer {
    fn begin(&mut self, line: &Line, number: Option<usize>) {
        self.items.push(Item::new(line, number, &self.topic));
    }

    fn take(&mut self, line: &Line, below: &[Line]) {
        let last_remark = self.remark.take();
        let item = self.items.last_mut();
        match (line.kind, item) {
            (Kind::Question(number), _) => self.begin(line, number),
            (Kind::Topic, item) => match item.filter(|item| !line.follows_blank && !item.is_title()) {
                // Directly above a question, it is that one's.
                Some(item) if !item.is_keyed() || below.first().is_none_or(|next| next.follows_blank) => {
                    item.topic.clone_from(&line.rest);
                }
                _ => self.topic.clone_from(&line.rest),
            },
            (_, Some(item)) if item.awaits_key() && !line.follows_blank => item.continue_key(&line.whole),
            (Kind::Key(strength), Some(item)) => item.keys.push((strength, line.rest.clone())),
            (Kind::Wrong, Some(item)) => item.wrong.push(line.rest.clone()),
            (Kind::Choices, Some(item)) if !item.has_answers() => item.add_listed_choices(line),
            (Kind::Remark(remark), Some(item))
                if item.has_answers() && !below.first().is_some_and(Line::is_first_letter) =>
            {
                match remark {
                    Remark::Explanation => item.explain(&line.rest),
                    Remark::Other => self.remarks.push(Place::Line(line.number)),
                }
                self.remark = Some(remark);
            }
            (Kind::Labelled(label), Some(item)) if takes_choice(item, label, line, below) => {
                item.add_choice(label, line)
            }
            (Kind::Labelled(label), item)
                if !label.is_letter() && item.as_deref().is_none_or(|item| ends_before(item, label)) =>
            {
                self.begin(line, Some(label.count));
            }
            (Kind::Title, _) | (_, None) => self.begin(line, None),
            (_, Some(item)) => {
                let leads_on =
                    below.first().is_some_and(|next| next.is_first_letter() || matches!(next.kind, Kind::Key(_)));
                if last_remark.is_some() && !line.follows_blank && (item.is_announced || !leads_on) {
                    self.remark = last_remark;
                    if last_remark == Some(Remark::Explanation) {
                        item.explain(&line.whole);
                    }
                } else if let Some(key) = unknown_key(item, line) {
                    item.keys.push((Strength::Unknown, key.to_owned()));
                } else if last_remark.is_some() || !continues(item, line, below) {
                    self.begin(line, None);
                } else {
                    item.continue_with(line);
                }
            }
        }
    }
}

/// A number within a question's text, as in “…in\n1945. Who…”, begins no new one.
fn ends_before(item: &Item, number: Label) -> bool {
    item.has_answers() || !item.is_announced || item.number.is_none_or(|own| number.count <= own + 2)
}

fn takes_choice(item: &Item, label: Label, line: &Line, below: &[Line]) -> bool {
    let next = below.first().and_then(Line::label);
    let last = item.last_label();
    // The key may stand above the choices, but none follows it otherwise.
    if item.has_key() && !item.choices.is_empty() && item.keys_before_choices == 0 {
        return false;
    }
    match last {
        // A question may itself begin like a choice: “A. A. Milne wrote…”.
        _ if label.is_letter() && label.count == 1 && next == Some(label) => last.is_none() && !item.has_key(),
        Some(last) if label.is_letter() && last.is_letter() => {
            label.series == last.series && label.count <= last.count + 2
        }
        _ if label.is_letter() => label.count == 1 && (!item.has_key() || next.is_some_and(|next| next.follows(label))),
        // Numbers may be the questions' as well as the choices'.
        _ if line.asks() && !item.asks() => false,
        Some(last) => {
            let heads_choices =
                next.is_some_and(|next| next.count == 1 && (!next.is_letter() || line.follows_blank || line.asks()));
            label.follows(last) && label.sign == last.sign && !heads_choices
        }
        None => {
            let second = next.is_some_and(|next| next.follows(label) && next.sign == label.sign);
            label.count == 1 && second && !item.has_key()
        }
    }
}

/// “Jibu: B”, below lettered choices.
fn unknown_key<'a>(item: &Item, line: &'a Line) -> Option<&'a str> {
    let (label, key) = line.whole.split_once([':', '：']).or(line.whole.split_once(['→', '👉', '➡']))?;
    let (last, key) = (item.last_label().filter(|last| last.is_letter())?, key.trim().trim_end_matches(['.', ')']));
    let is_a_letter = |word: &str| Label::of_word(word.trim()).is_some_and(|own| own.series == last.series);
    (label.split_whitespace().count() <= 3 && key.split(',').all(is_a_letter)).then_some(key)
}

/// Whether a line with no label belongs to the question above it.
fn continues(item: &Item, line: &Line, below: &[Line]) -> bool {
    let coming = coming(below);
    if item.has_key() {
        let runs_on = item.is_labelled() || item.is_announced && line.whole.starts_with(char::is_lowercase);
        return item.choices.is_empty() && runs_on && !line.follows_blank && !line.asks();
    }
    let Some(last) = item.last_label() else {
        let is_followed_by_choices = coming.is_some_and(Line::is_first_letter);
        return match () {
            _ if line.is_bulleted && line.kind == Kind::Plain => true,
            _ if item.has_marked_lines() => !line.follows_blank && !line.asks(),
            _ if item.is_announced && (is_followed_by_choices || !line.follows_blank) => true,
            _ if item.is_heading() => false,
            _ if line.follows_blank => item.is_unfinished() || is_followed_by_choices && item.is_passage(),
            _ => is_followed_by_choices || !(line.asks() && item.asks() && item.has_lines()),
        };
    };
    match coming.map(|coming| (coming.kind, coming.label())) {
        Some((_, Some(next))) if next.follows(last) && last.is_letter() => true,
        // Numbered statements are part of a question whose choices are lettered.
        Some((_, Some(next))) if next.count == 1 && next.is_letter() && !last.is_letter() && !item.is_keyed() => true,
        Some((_, Some(next))) if next.count == 1 => {
            !line.follows_blank && line.whole.starts_with(char::is_lowercase) && below[0].kind == Kind::Plain
        }
        Some((Kind::Key(_), _)) => !(line.asks() || line.follows_blank && item.is_keyed()),
        _ => !line.follows_blank && !line.asks(),
    }
}
