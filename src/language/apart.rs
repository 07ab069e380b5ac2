//! Keeps a right-to-left name apart from the next. With only a comma or a number between them, Unicode's algorithm reads
//! two as one stretch, and so they change places.

use unicode_bidi::{BidiClass, bidi_class};

/// Stands after a name until its sentence is whole. A noncharacter, but not from U+FDD0 on: those stand for controls.
const END: char = '\u{10ffff}';
/// Unseen, and counts as a letter.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

fn is_right_to_left(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// A part of a sentence.
pub fn ended(mut part: String) -> String {
    part.extend((!part.is_ascii() && part.contains(is_right_to_left)).then_some(END));
    part
}

/// A sentence of `ended` parts. It gains a mark only where it needs one, so a name by itself stays as it is.
pub fn joined(sentence: String) -> String {
    if !sentence.contains(END) {
        return sentence;
    }
    let mut whole = String::new();
    for (index, part) in sentence.split(END).enumerate() {
        let next = part.chars().find(|&it| it.is_alphanumeric() || it == LEFT_TO_RIGHT_MARK);
        let would_run_on = index > 0 && next.is_some_and(|it| bidi_class(it) != BidiClass::L);
        whole.extend(would_run_on.then_some(LEFT_TO_RIGHT_MARK).into_iter().chain(part.chars()));
    }
    whole
}
