//! One question of a typed quiz, as its lines gave it.

use super::line::{Kind, Line, Strength};
use crate::{
    formats::lists::{
        answer_key::{Naming, Offer},
        draft::{Draft, Key},
        reading::{Flaw, Place},
        text::{
            labels::{Label, Series},
            marks,
        },
    },
    games::race::Question,
};

/// No question has more lines or choices, so no more are looked at.
pub const MAX_QUESTION_LINES: usize = 30;

pub struct Choice {
    label: Option<Label>,
    line: Line,
}

pub struct Item {
    pub line: usize,
    pub number: Option<usize>,
    /// It begins with a number or a label.
    pub is_announced: bool,
    pub topic: String,
    /// Never empty.
    lines: Vec<Line>,
    pub choices: Vec<Choice>,
    pub keys: Vec<(Strength, String)>,
    pub keys_before_choices: usize,
    pub wrong: Vec<String>,
    explanation: String,
}

impl Item {
    pub fn new(line: &Line, number: Option<usize>, topic: &str) -> Self {
        Self {
            line: line.number,
            number,
            is_announced: number.is_some() || matches!(line.kind, Kind::Question(_)),
            topic: topic.to_owned(),
            lines: vec![line.clone()],
            choices: Vec::new(),
            keys: Vec::new(),
            keys_before_choices: 0,
            wrong: Vec::new(),
            explanation: String::new(),
        }
    }

    pub fn last_label(&self) -> Option<Label> {
        self.choices.last()?.label
    }

    pub fn has_key(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn is_keyed(&self) -> bool {
        let marked = self.choices.iter().take(MAX_QUESTION_LINES).filter(|choice| choice.line.is_marked()).count();
        self.has_key() || marked > 0 && (marked < self.choices.len() || self.has_a_second_mark())
    }

    /// Beside the stars that are its bullets.
    fn has_a_second_mark(&self) -> bool {
        self.choices.iter().any(|choice| Line { has_star: false, ..choice.line.clone() }.is_marked())
    }

    pub fn has_answers(&self) -> bool {
        self.has_key() || !self.choices.is_empty()
    }

    pub fn awaits_key(&self) -> bool {
        self.keys.last().is_some_and(|(_, key)| key.is_empty())
    }

    pub fn asks(&self) -> bool {
        self.lines.iter().take(MAX_QUESTION_LINES).any(Line::asks)
    }

    pub fn has_lines(&self) -> bool {
        self.lines.len() > 1
    }

    /// Below its first, which are then choices with no labels.
    pub fn has_marked_lines(&self) -> bool {
        self.lines.iter().skip(1).take(MAX_QUESTION_LINES).any(|line| line.is_bulleted || line.is_marked())
    }

    /// With a word or a Q, and not only a number.
    pub fn is_labelled(&self) -> bool {
        matches!(self.lines[0].kind, Kind::Question(_))
    }

    pub fn is_heading(&self) -> bool {
        self.lines[0].kind == Kind::Title && !self.asks()
    }

    /// It is only a label so far, or a question with nothing under it.
    pub fn is_unfinished(&self) -> bool {
        self.is_announced && !self.has_lines()
    }

    /// Sentences that lead up to a question, which the top of a file and a short title do not.
    pub fn is_passage(&self) -> bool {
        self.line > 2
            && self.lines.last().is_some_and(|line| line.whole.ends_with(['.', ':', '?', ';', '}', '"', '”', '。']))
    }

    pub fn is_title(&self) -> bool {
        !self.has_answers() && !self.is_announced && !self.asks() && self.lines.len() <= 3
    }

    /// Even with no key, it is no word list under a title.
    pub fn is_plainly_asked(&self) -> bool {
        let has_two_sides =
            |choice: &&Choice| ["\t", " - ", " – ", " = "].iter().any(|sign| choice.line.rest.contains(sign));
        let is_lettered = self.last_label().is_some_and(Label::is_letter);
        let has_a_gap = self.lines.iter().any(|line| line.whole.contains("__") || line.whole.contains("..."));
        (self.asks() || has_a_gap || self.is_announced && is_lettered)
            && self.choices.iter().filter(has_two_sides).count() < self.choices.len()
    }

    /// How many of its lines have a quiz's form.
    pub fn marked_lines(&self) -> usize {
        1 + self.choices.len() + self.keys.len() + self.wrong.len()
    }

    pub fn is_question_and_line(&self) -> bool {
        let is_whole = |line: &Line| !line.whole.contains(['\t', ';']) && !line.whole.contains(" - ");
        matches!(&self.lines[..], [first, second] if first.asks() && !second.asks() && is_whole(first) && is_whole(second))
            && !self.has_answers()
    }

    pub fn take_line_as_answer(&mut self) {
        self.keys.extend(self.lines.pop().map(|line| (Strength::Answer, line.whole)));
    }

    pub fn add_choice(&mut self, label: Label, line: &Line) {
        if label.is_letter() && self.last_label().is_some_and(|last| !last.is_letter()) {
            self.lines.extend(self.choices.drain(..).map(|statement| statement.line));
        }
        if self.choices.is_empty() {
            self.keys_before_choices = self.keys.len();
        }
        self.choices.push(Choice { label: Some(label), line: line.clone() });
    }

    /// From “Options: red, green”.
    pub fn add_listed_choices(&mut self, line: &Line) {
        let sign = ['|', ';', ',', '/'].into_iter().find(|&sign| line.rest.contains(sign)).unwrap_or('\n');
        let texts = line.rest.split(sign).map(str::trim).filter(|text| !text.is_empty()).take(100);
        let choice = |text: &str| Choice { label: None, line: Line { rest: text.into(), whole: text.into(), ..*line } };
        self.choices.extend(texts.map(choice));
    }

    pub fn explain(&mut self, text: &str) {
        self.explanation.extend([" ", text]);
    }

    pub fn continue_key(&mut self, text: &str) {
        if let Some((_, key)) = self.keys.last_mut() {
            key.extend([if key.is_empty() { "" } else { " " }, text]);
        }
    }

    pub fn continue_with(&mut self, line: &Line) {
        match self.choices.last_mut() {
            _ if !self.keys.is_empty() => self.continue_key(&line.whole),
            Some(choice) => {
                choice.line.rest.extend([" ", &line.whole]);
                choice.line.whole.extend([" ", &line.whole]);
            }
            None => self.lines.push(line.clone()),
        }
    }

    /// The lines below a question are its choices if they have bullets, if one is marked, or if the key names one.
    pub fn find_unlabelled_choices(&mut self) {
        let after_question =
            self.lines.iter().position(|line| line.asks() || line.whole.ends_with(':')).map(|at| at + 1);
        let first_bullet =
            (1..self.lines.len()).find(|&at| self.lines[at..].iter().take(2).all(|line| line.is_bulleted));
        let start = after_question.into_iter().chain(first_bullet.filter(|&at| at + 1 < self.lines.len())).min();
        let below = &self.lines[start.unwrap_or(1)..];
        if !self.choices.is_empty() || !(2..=MAX_QUESTION_LINES).contains(&below.len()) {
            return;
        }
        let offer = Offer {
            keys: self.keys.iter().map(|(_, key)| key.as_str()).take(1).collect(),
            choices: below.iter().map(|line| line.whole.as_str()).collect(),
            labels: None,
        };
        let is_named =
            Naming::Text.right(&offer).is_some() || start.is_some() && Naming::Letter.right(&offer).is_some();
        let is_marked =
            (start.is_some() || self.is_announced || !self.lines[0].is_bulleted) && below.iter().any(Line::is_marked);
        if is_named || is_marked || start.is_some() && below.iter().all(|line| line.is_bulleted) {
            let choice = |line: Line| Choice { label: None, line: Line { rest: line.whole.clone(), ..line } };
            self.choices = self.lines.drain(start.unwrap_or(1)..).map(choice).collect();
        }
    }

    /// Where few questions have a number, it is part of the text, as in “2. Weltkrieg”.
    pub fn text(&self, are_numbered: bool) -> String {
        let first = &self.lines[0];
        let has_label = self.is_labelled() || self.is_announced && are_numbered;
        let rest = self.lines[1..].iter().map(|line| line.whole.as_str());
        Vec::from_iter([if has_label { &*first.rest } else { &first.whole }].into_iter().chain(rest)).join(" ")
    }

    pub fn draft(&self, text: String) -> Result<Draft, Flaw> {
        let of_strength =
            |wanted| self.keys.iter().filter(move |(own, _)| Some(*own) == wanted).map(|(_, key)| key.clone());
        let strongest = self.keys.iter().map(|(strength, _)| *strength).max();
        let (mut keys, mut choices) = (Vec::from_iter(of_strength(strongest)), self.placed_choices()?);
        let corrects =
            Vec::from_iter(of_strength(Some(Strength::Correct)).chain(of_strength(Some(Strength::CorrectAnswer))));
        let answers = Vec::from_iter(of_strength(Some(Strength::Answer)));
        if choices.is_empty() && answers.len() > 1 && !corrects.is_empty() {
            (choices, keys) = (answers, corrects);
        } else if !choices.is_empty() && keys.iter().any(|key| *key != keys[0]) {
            // The next question's choices may have lost their letters.
            return Err(Flaw::TwoKeys);
        } else if !self.has_answers() {
            return Err(Flaw::NoAnswerLine);
        }
        let (topic, wrong, explanation) = (self.topic.clone(), self.wrong.clone(), self.explanation.clone());
        let question = Question { text, topic, wrong, explanation, ..Question::default() };
        let is_lettered = !self.choices.is_empty() && keys.iter().any(|key| Naming::Letter.has_form(key));
        let labels = self.last_label().map(|label| label.series).or(is_lettered.then_some(Series::Numbers));
        keys.retain(|key| !key.is_empty());
        Ok(Draft { choices, key: Key::Written(keys), labels, ..Draft::new(Place::Line(self.line), question) })
    }

    /// Each where its label puts it, with a tick if it is marked before its label.
    fn placed_choices(&self) -> Result<Vec<String>, Flaw> {
        let stars_are_bullets = self.choices.iter().all(|choice| choice.line.has_star);
        let mut placed = Vec::new();
        for Choice { label, line } in &self.choices {
            let place = label.map_or(placed.len(), |label| label.count - 1);
            if place < placed.len() {
                return Err(Flaw::LetterTwice);
            }
            placed.resize(place, String::new());
            let is_right = line.has_tick || line.has_star && !stars_are_bullets;
            placed.push(if is_right { format!("{} {}", marks::TICK, line.rest) } else { line.rest.clone() });
        }
        Ok(placed)
    }
}
