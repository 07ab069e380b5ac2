//! What a line of a typed quiz is, as far as it and its neighbours tell.

use super::relabel::{self, Lettering};
use crate::{
    formats::lists::{
        Note,
        text::{
            heading::{Heading, choice_label, explains, has_word},
            labels::{self, Label, Series},
            markdown, marks,
            vocabulary::{ANSWER, CORRECT, QUESTION, is_in, words_of},
        },
    },
    language::{Arg, message},
};

/// Enough for the most questions that a design holds.
const MAX_LINES: usize = 60_000;
const COLONS: [char; 2] = [':', '：'];
/// For “Frage”, “Pregunta”, “Domanda” and so on.
const QUESTION_INITIALS: &str = "FPDVSВfpdvsв";
const ANSWER_INITIALS: &str = "RrОо";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// A heading of Markdown.
    Title,
    /// “Q:” or “Question 3”, with its number.
    Question(Option<usize>),
    /// A choice, or a numbered question.
    Labelled(Label),
    /// “Answer 2:”, which is a choice among others, and a key by itself.
    NumberedAnswer(Label),
    Key(Strength),
    /// “Options: red, green”.
    Choices,
    Wrong,
    Topic,
    Remark(Remark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Explanation,
    Other,
}

/// Of several keys, the one with the strongest label counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A word of another language before a choice's letter.
    Unknown,
    /// “Solution”, which may also head a working.
    Correct,
    Answer,
    CorrectAnswer,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub follows_blank: bool,
    pub kind: Kind,
    /// Without bullet and marks.
    pub whole: String,
    /// Without its label too.
    pub rest: String,
    pub is_bulleted: bool,
    /// A star is a mark unless all of a question's choices have one.
    pub has_star: bool,
    pub has_tick: bool,
}

/// Those that hold anything, and a note if there are too many.
pub fn lines(text: &str) -> (Vec<Line>, Option<Note>) {
    let filled = |line: &&str| !line.trim().is_empty();
    let all = Vec::from_iter(text.lines().take(MAX_LINES));
    let is_markdown = all.iter().any(|line| markdown::is_used_in(line));
    let lettering = Lettering::of(&all);
    let all = relabel::with_bare_letters(&all);
    let (mut lines, mut follows_blank) = (Vec::new(), false);
    for (index, line) in all.iter().enumerate() {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let is_rule = line.len() > 2 && line.trim_matches(['-', '=', '*', '_']).is_empty() || line.starts_with("```");
        if line.is_empty() || is_rule {
            follows_blank = true;
            continue;
        }
        let title = markdown::heading(line);
        let line = title.unwrap_or(line);
        let line = if is_markdown { markdown::plain(line.strip_prefix("> ").unwrap_or(line)) } else { line.into() };
        let next = all[index + 1..].iter().map(String::as_str).find(filled).unwrap_or_default();
        for piece in pieces(&line, next) {
            let mut line = Line::new(index + 1, std::mem::take(&mut follows_blank), piece.trim(), lettering);
            line.kind = if title.is_some() && line.kind == Kind::Plain { Kind::Title } else { line.kind };
            lines.push(line);
        }
    }
    for index in 0..lines.len() {
        tell_by_neighbours(&mut lines, index);
    }
    let is_cut = text.lines().skip(MAX_LINES).any(|line| filled(&line));
    (
        lines,
        is_cut.then(|| Note::loss(message!("list-past-most-lines", line = Arg::label(MAX_LINES), limit = MAX_LINES))),
    )
}

/// One line may hold the question, several choices and the key.
fn pieces<'a>(line: &'a str, next: &str) -> Vec<&'a str> {
    let next = labels::split(next.trim_start_matches([' ', '\t', '*', '-'])).map(|(label, _)| label);
    let run = Some(labels::run_in(line)).filter(|run| {
        let is_next = |&(_, label): &(usize, Label)| {
            next.is_some_and(|next| next.is_letter() && (next.series, next.count) == (label.series, label.count))
        };
        let in_a_key = run.first().is_some_and(|&(at, _)| matches!(worded(&line[..at]), Some((Kind::Key(_), _))));
        !run.iter().any(is_next)
            && !in_a_key
            && run.iter().all(|&(at, label)| label.is_letter() || at > 0 || label.count == 1)
    });
    let mut starts = Vec::from_iter(run.unwrap_or_default().into_iter().map(|(at, _)| at).filter(|&at| at > 0));
    let from = starts.last().copied().or(line.find(['?', '？']));
    if let Some(from) = from.filter(|_| line.len() < 2000 && line.contains(COLONS)) {
        let is_key = |&at: &usize| {
            let label = line[at..].split_once(COLONS).map_or("", |(label, _)| label);
            label == "A" && starts.is_empty() || Heading::of_label(label).is_key() && !has_label_first(label)
        };
        let key = line[from..].match_indices([' ', '\t']).map(|(at, _)| from + at + 1).find(is_key);
        starts.extend(key);
    }
    let ends = starts.iter().copied().chain([line.len()]);
    let pieces = [0].into_iter().chain(starts.iter().copied()).zip(ends).map(|(start, end)| &line[start..end]);
    pieces.filter(|piece| piece.contains(|c: char| !c.is_whitespace() && c != '-') || line.len() < 3).collect()
}

fn has_label_first(text: &str) -> bool {
    words_of(text).first().is_some_and(|word| Label::of_word(word).is_some())
}

impl Line {
    fn new(number: usize, follows_blank: bool, text: &str, lettering: Lettering) -> Self {
        let is_marked = |rest: &&str| rest.starts_with(' ') || labels::split(rest).is_some();
        let starred = text.strip_prefix('*').or(text.strip_prefix(['+', '=']).filter(is_marked));
        let starred = starred.map(str::trim_start).filter(|rest| !rest.is_empty());
        let bare = starred.or(labels::after_bullet(text)).unwrap_or(text);
        let (has_tick, bare) = marks::leading(bare).unwrap_or((false, bare));
        let labelled = |text: &str| labels::split(text).map(|(label, rest)| (Kind::Labelled(label), rest.to_owned()));
        let in_latin = || labelled(&lettering.in_latin(bare)?);
        let (kind, mut rest) = in_latin()
            .or_else(|| labelled(bare))
            .or_else(|| worded(bare).map(|(kind, rest)| (kind, rest.to_owned())))
            .unwrap_or((Kind::Plain, bare.to_owned()));
        if matches!(kind, Kind::Key(_)) {
            rest = lettering.in_latin(&rest).unwrap_or(rest);
        }
        let (is_bulleted, has_star) = (bare.len() < text.len(), starred.is_some());
        Self { number, follows_blank, kind, whole: bare.to_owned(), rest, is_bulleted, has_star, has_tick }
    }

    pub fn label(&self) -> Option<Label> {
        if let Kind::Labelled(label) = self.kind { Some(label) } else { None }
    }

    pub fn is_first_letter(&self) -> bool {
        self.label().is_some_and(|label| label.count == 1 && label.is_letter())
    }

    pub fn asks(&self) -> bool {
        self.whole.ends_with(['?', '？', '؟'])
    }

    pub fn is_marked(&self) -> bool {
        self.has_star || self.has_tick || marks::ticked(&self.rest).0 || marks::starred(&self.rest).is_some()
    }

    /// The letter of “R: …”, and the rest.
    fn initial(&self) -> Option<(char, &str)> {
        let (initial, rest) = self.whole.split_once(COLONS)?;
        Some((initial.trim_end().parse().ok()?, rest.trim()))
    }
}

/// A line that begins with a label in words.
fn worded(text: &str) -> Option<(Kind, &str)> {
    let bracketed = || text.strip_prefix(['【', '['])?.split_once(['】', ']']);
    let Some((label, rest)) = bracketed().or(text.split_once(COLONS)).filter(|(label, _)| label.len() < 60) else {
        return counted(text).or_else(|| unpunctuated_key(text));
    };
    let kind = match (Heading::of_label(label), choice_label(label)) {
        (Heading::Question, number) => Kind::Question(number.map(|label| label.count)),
        (Heading::Choice, Some(own)) if has_word(label, ANSWER) => Kind::NumberedAnswer(own),
        (Heading::Choice, Some(own)) => Kind::Labelled(own),
        (Heading::Choice, None) => Kind::Choices,
        (Heading::Answer, _) => Kind::Key(Strength::Answer),
        (Heading::Correct, _) if has_word(label, ANSWER) => Kind::Key(Strength::CorrectAnswer),
        (Heading::Correct, _) => Kind::Key(Strength::Correct),
        (Heading::Wrong, _) => Kind::Wrong,
        (Heading::Topic, _) => Kind::Topic,
        (Heading::Aside, _) if explains(label) => Kind::Remark(Remark::Explanation),
        (Heading::Aside, _) => Kind::Remark(Remark::Other),
        _ => return counted(text),
    };
    Some((kind, rest.trim_start_matches(COLONS).trim()))
}

/// “Q1. …”, “Question 3 …”, “Q. …” and “A1: …”.
fn counted(text: &str) -> Option<(Kind, &str)> {
    let text = text.strip_prefix('第').unwrap_or(text);
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
    let rest = rest.trim_start_matches([' ', '#', '№']);
    let rest = rest.strip_prefix('.').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(rest);
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let signed = rest.trim_start().strip_prefix(['.', ')', ':', '：', '、', '．']).or(rest.strip_prefix(" - "));
    let number = Label::of_word(digits);
    let rest = signed.or(number.and(Some(rest)).filter(|rest| rest.is_empty() || rest.starts_with(' ')))?.trim();
    match words_of(word).as_slice() {
        [word] if is_in(QUESTION, word) => Some((Kind::Question(number.map(|label| label.count)), rest)),
        [word] if (word == "a" || word == "r") && signed.is_some() => Some((Kind::NumberedAnswer(number?), rest)),
        [word] if word == "ans" => Some((Kind::Key(Strength::Answer), rest)),
        _ => None,
    }
}

/// “Answer B”, “Answer - Lima” or “The right answer is B.”
fn unpunctuated_key(text: &str) -> Option<(Kind, &str)> {
    if let Some((label, rest)) = text.split_once(['=', '-', '–', '→']).filter(|_| text.len() < 200) {
        // “Right-angled” is a word, and “answer - réponse” a pair.
        let is_apart = label.ends_with(' ') || rest.starts_with(' ') || rest.len() == 1;
        let is_key = is_apart
            && text.starts_with(|c: char| !c.is_lowercase())
            && Heading::of_label(label).is_key()
            && (has_word(label, ANSWER) || rest.trim().chars().count() == 1);
        return is_key.then_some((Kind::Key(Strength::Answer), rest.trim()));
    }
    let text = Some(text.trim_end_matches('.')).filter(|text| text.len() < 60)?;
    let (at, _) = text.char_indices().rfind(|&(_, c)| c.is_alphanumeric())?;
    let (label, key) = text.split_at(at);
    let stands_alone = label.ends_with([' ', '\t', '(']) || label.ends_with(|c| c > '\u{2e80}') && key.is_ascii();
    let is_key = || Heading::of_label(label).is_key() && (has_word(label, ANSWER) || has_word(label, CORRECT));
    let is_letter = Label::of_word(key.trim_end_matches(')')).is_some_and(Label::is_letter);
    (stands_alone && is_letter && is_key() && choice_label(label).is_none())
        .then_some((Kind::Key(Strength::Answer), key))
}

fn tell_by_neighbours(lines: &mut [Line], index: usize) {
    let is_marked = |line: &&Line| line.kind != Kind::Plain;
    let (line, next) = (&lines[index], lines.get(index + 1));
    let last = lines[..index].iter().rev().take(20).find(is_marked).map(|line| line.kind);
    let coming = lines[index + 1..].iter().take(20).find(is_marked).map(|line| line.kind);
    let continues = |label: Label| {
        matches!(last, Some(Kind::Labelled(last)) if label.follows(last) && label.sign == last.sign)
            || matches!(coming, Some(Kind::Labelled(next) | Kind::NumberedAnswer(next)) if next.follows(label))
    };
    let is_answer = |initial: char| ANSWER_INITIALS.contains(initial) || "AaАа".contains(initial);
    let is_answered = next.and_then(Line::initial).is_some_and(|(initial, _)| is_answer(initial));
    let key = Kind::Key(Strength::Answer);
    let (kind, rest) = match (line.kind, line.initial()) {
        (Kind::NumberedAnswer(label), _) => (if continues(label) { Kind::Labelled(label) } else { key }, &*line.rest),
        (Kind::Labelled(label), _) if continues(label) => return,
        (_, Some((initial, rest))) if QUESTION_INITIALS.contains(initial) && is_answered => {
            (Kind::Question(None), rest)
        }
        (_, Some((initial, rest))) if is_answer(initial) => (key, rest),
        (Kind::Labelled(Label { series: Series::Letters(0), count: 1, sign: '.' }), _)
            if matches!(last, Some(Kind::Question(_))) && !matches!(coming, Some(Kind::Labelled(_))) =>
        {
            (key, &*line.rest)
        }
        // “Answer” above a letter.
        (Kind::Plain | Kind::Title, _)
            if matches!(last, Some(Kind::Labelled(_)))
                && next.is_some_and(|next| Label::of_word(&next.whole).is_some())
                && Heading::of_label(&line.whole).is_key() =>
        {
            (key, "")
        }
        // “Answers:” above the choices.
        (Kind::Key(Strength::Answer), _)
            if line.rest.is_empty()
                && !matches!(last, Some(Kind::Labelled(last)) if last.is_letter())
                && next.is_some_and(Line::is_first_letter) =>
        {
            (Kind::Choices, "")
        }
        _ => return,
    };
    (lines[index].rest, lines[index].kind) = (rest.to_owned(), kind);
}
