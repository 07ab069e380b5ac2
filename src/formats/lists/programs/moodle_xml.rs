//! Moodle's XML: the kinds of question that GIFT has.

use super::gift;
use crate::{
    formats::{
        lists::{
            draft::{Draft, Drafts},
            reading::{Flaw, Place},
            text::{labels::Series, markdown, markup, with_capital},
        },
        xml::{self, Step, Walk},
    },
    games::race::Question,
};

#[derive(Default)]
struct Field {
    text: String,
    format: String,
}

#[derive(Default)]
struct Item {
    line: usize,
    kind: String,
    name: Field,
    text: Field,
    category: Field,
    shuffles: String,
    answers: Vec<(f64, Field)>,
}

/// `None` unless it is a `<quiz>` of questions.
pub fn read(text: &str) -> Option<Drafts> {
    if !text.contains("<quiz") || !text.contains("<question") {
        return None;
    }
    let (mut walk, mut path, mut item) = (Walk::new(text), Vec::new(), Item::default());
    let (mut found, mut topic) = (Drafts::default(), String::new());
    let (mut line, mut counted) = (1, 0);
    while let Ok(Some(step)) = walk.step() {
        match step {
            Step::Open(tag) => {
                path.push(tag.name().0.to_owned());
                let format = || xml::attribute(&tag, "format");
                match within_quiz(&path)[..] {
                    ["question"] => {
                        line += text.as_bytes()[counted..walk.offset()].iter().filter(|&&byte| byte == b'\n').count();
                        counted = walk.offset();
                        item = Item { line, kind: xml::attribute(&tag, "type"), ..Item::default() };
                    }
                    ["question", "questiontext"] => item.text.format = format(),
                    ["question", "answer"] => {
                        let weight = xml::attribute(&tag, "fraction").parse().unwrap_or(0.0);
                        item.answers.push((weight, Field { text: String::new(), format: format() }));
                    }
                    _ => {}
                }
            }
            Step::Text(piece) => item.write(&within_quiz(&path), &piece),
            Step::Close(_) => {
                if within_quiz(&path) == ["question"] {
                    std::mem::take(&mut item).finish(&mut topic, &mut found);
                }
                path.pop();
            }
        }
    }
    if !path.is_empty() {
        found.reading.skip(Place::Line(line), &item.text.words(), Flaw::BrokenXml);
    }
    Some(found)
}

fn within_quiz(path: &[String]) -> Vec<&str> {
    path.iter().skip(1).take(4).map(String::as_str).collect()
}

impl Field {
    fn words(&self) -> String {
        match self.format.as_str() {
            "plain_text" => markup::one_line(&self.text),
            "markdown" => markup::one_line(&markdown::plain(&self.text)),
            format if format == "html" || markup::is_html(&self.text) => markup::plain_text(&self.text),
            _ => markup::one_line(&self.text),
        }
    }
}

impl Item {
    fn write(&mut self, path: &[&str], piece: &str) {
        let text = match (path, self.answers.last_mut()) {
            (["question", "name", "text"], _) => &mut self.name.text,
            // Markup that was typed in without its escapes is part of the text.
            (["question", "questiontext", "text", ..], _) => &mut self.text.text,
            (["question", "answer", "text", ..], Some((_, answer))) => &mut answer.text,
            (["question", "category", "text"], _) => &mut self.category.text,
            (["question", "shuffleanswers"], _) => &mut self.shuffles,
            _ => return,
        };
        text.push_str(piece);
    }

    fn finish(self, topic: &mut String, found: &mut Drafts) {
        if self.kind == "category" {
            *topic = gift::topic(&self.category.text);
            return;
        }
        let place = Place::Line(self.line);
        let text = Some(self.text.words()).filter(|text| !text.is_empty()).unwrap_or_else(|| self.name.words());
        let draft = self.draft(place, Question { text: text.clone(), topic: topic.clone(), ..Question::default() });
        let mut fields = self.answers.iter().map(|(_, answer)| answer).chain([&self.text]);
        if draft.is_ok() && fields.any(|field| markup::has_media(&field.text)) {
            found.reading.loses_media(place);
        }
        found.add(place, &text, draft);
    }

    fn draft(&self, place: Place, question: Question) -> Result<Draft, Flaw> {
        let answers = self.answers.iter().map(|(weight, answer)| (*weight, answer.words()));
        match self.kind.as_str() {
            "multichoice" | "multichoiceset" => Ok(Draft {
                labels: ["false", "0"].contains(&self.shuffles.trim()).then_some(Series::Letters(0)),
                ..Draft::of_weighted(place, question, answers.collect(), false)
            }),
            "truefalse" => {
                let answers = answers.map(|(weight, text)| (weight, with_capital(&text)));
                Ok(Draft { is_true_or_false: true, ..Draft::of_weighted(place, question, answers.collect(), false) })
            }
            // A star stands for any other answer.
            "shortanswer" | "numerical" => {
                Ok(Draft::of_weighted(place, question, answers.filter(|(_, text)| text != "*").collect(), true))
            }
            "matching" | "match" => Err(Flaw::Matching),
            "essay" => Err(Flaw::Essay),
            other => Err(Flaw::OtherKind(other.to_owned())),
        }
    }
}
