//! What the heading of a column, or the label of a line, says that it holds.

use super::{
    labels::Label,
    vocabulary::{
        ANSWER, ASIDE, CORRECT, EXPLANATION, FILLER, GIVEN, LANGUAGE, LANGUAGE_CODE, OPTION, QUESTION, REMARK, SIDE,
        SOUND, TOPIC, WRONG, is_in, words_of,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Question,
    Choice,
    /// The right answer, or which choice it is.
    Correct,
    /// The same, unless another says so more plainly.
    Answer,
    Wrong,
    Topic,
    /// One side of a pair.
    Side,
    Sound,
    LanguageCode,
    /// Known to be no part of an item, such as its number or its points.
    Aside,
    Other,
}

impl Heading {
    pub fn of(cell: &str) -> Self {
        let name = name_in(cell);
        let words = if name.len() > 60 { Vec::new() } else { words_of(name) };
        let has = |listed: &str| words.iter().any(|word| is_in(listed, word));
        let is_counted = words.last().is_some_and(|word| Label::of_word(word).is_some());
        let is_aside = || words.iter().any(|word| (is_in(ASIDE, word) || is_remark(word)) && word != "n");
        match words.as_slice() {
            [] if name.contains(['#', '№']) => Self::Aside,
            [] | [_, _, _, _, _, ..] => Self::Other,
            _ if name.contains('?') => Self::Other,
            _ if has(WRONG) && !is_aside() => Self::Wrong,
            _ if has("key") && words.len() > 1 && !has(ANSWER) && !has("correct") => Self::Other,
            _ if has(CORRECT) && !has(REMARK) && !has(EXPLANATION) && !has("count") => Self::Correct,
            _ if has(TOPIC) && !is_aside() => Self::Topic,
            _ if has(ANSWER) && has(GIVEN) => Self::Aside,
            _ if has(ANSWER) && has("no nr num number") => Self::Correct,
            _ if words.iter().all(|word| is_in(SIDE, word) || is_in(LANGUAGE, word)) => Self::Side,
            _ if is_aside() || has("n") || name.contains(['#', '№']) => Self::Aside,
            _ if has(OPTION) || has(ANSWER) && is_counted => Self::Choice,
            _ if has(ANSWER) => Self::Answer,
            _ if has(QUESTION) => Self::Question,
            [only] if Label::of_word(only).is_some_and(Label::is_letter) => Self::Choice,
            [only] if is_in(LANGUAGE_CODE, only) => Self::LanguageCode,
            _ if has(SOUND) => Self::Sound,
            _ => Self::Other,
        }
    }

    /// Of what stands before a line's colon. Every word must belong, since “Pick the right answer:” begins a question.
    pub fn of_label(label: &str) -> Self {
        let name = name_in(label);
        let words = if name.len() > 60 { Vec::new() } else { words_of(name) };
        let known = [QUESTION, ANSWER, OPTION, CORRECT, WRONG, TOPIC, FILLER];
        let belongs = |word: &String| known.iter().any(|listed| is_in(listed, word)) || Label::of_word(word).is_some();
        match words.as_slice() {
            [first] | [first, _] if is_remark(first) || is_in("type typ tipo time", first) => Self::Aside,
            [one, other] if is_remark(other) || is_in(GIVEN, one) && is_in(ANSWER, other) => Self::Aside,
            _ if words.iter().all(belongs) => Self::of(name),
            _ => Self::Other,
        }
    }

    pub fn is_key(self) -> bool {
        matches!(self, Self::Correct | Self::Answer)
    }
}

fn is_remark(word: &str) -> bool {
    is_in(REMARK, word) || is_in(EXPLANATION, word)
}

/// Whether a heading or a label is that of a question's one explanation. “Feedback B” and “Wrong feedback” are not.
pub fn explains(heading: &str) -> bool {
    let name = name_in(heading).trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
    let known = [EXPLANATION, QUESTION, ANSWER, "general text optional"];
    let belongs = |word: &String| known.iter().any(|listed| is_in(listed, word));
    name.len() <= 60 && has_word(name, EXPLANATION) && words_of(name).iter().all(belongs)
}

/// What follows is advice: “Answer 1 - max 60 characters”.
fn name_in(cell: &str) -> &str {
    cell.split(['(', '（', '\n']).next().and_then(|name| name.split(" - ").next()).unwrap_or_default()
}

pub fn has_word(heading: &str, listed: &str) -> bool {
    words_of(&heading[..heading.floor_char_boundary(100)]).iter().any(|word| is_in(listed, word))
}

/// “Option” or “Answer”, as in a key like “Option B”.
pub fn names_a_choice(word: &str) -> bool {
    word.len() > 2 && (is_in(OPTION, word) || is_in(ANSWER, word) || is_in("letra letter lettre", word))
}

/// Which choice a heading like “Answer 3” or “C” stands over.
pub fn choice_label(heading: &str) -> Option<Label> {
    words_of(name_in(&heading[..heading.floor_char_boundary(100)])).iter().rev().find_map(|word| Label::of_word(word))
}
