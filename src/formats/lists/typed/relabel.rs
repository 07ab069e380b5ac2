//! Rewrites the rarer ways to letter choices as “a)”, “b)” and so on.

const ROMAN: [&str; 6] = ["i", "ii", "iii", "iv", "v", "vi"];

/// What the whole text tells about its letters.
#[derive(Clone, Copy)]
pub struct Lettering {
    /// Without a Б among them, Cyrillic letters stand for the Latin ones that they look like.
    is_latin: bool,
    /// Beside lettered choices, Roman numerals number statements instead.
    is_roman: bool,
}

impl Lettering {
    pub fn of(lines: &[&str]) -> Self {
        let has = |labels: &[&str]| {
            let starts = lines.iter().map(|line| line.trim_start_matches([' ', '\t', '*', '+', '-', '(']));
            starts.filter_map(|line| line.split_once([')', '.'])).any(|(label, _)| labels.contains(&label))
        };
        Self { is_latin: !has(&["б", "Б"]), is_roman: has(&["ii", "II"]) && !has(&["b", "B", "б", "Б"]) }
    }

    /// The same choice or key, with a Latin letter at its start.
    pub fn in_latin(self, text: &str) -> Option<String> {
        let inner = text.strip_prefix('(').unwrap_or(text);
        let (word, rest) = inner.split_at(inner.find([')', '.', ':']).unwrap_or(inner.len()));
        let look_alike = || "АВСЕасе".matches(|_| true).zip("ABCEace".chars()).find(|&(own, _)| own == word);
        let roman = || ROMAN.into_iter().zip('a'..).find(|(own, _)| own.eq_ignore_ascii_case(word));
        let (_, letter) = look_alike().filter(|_| self.is_latin).or(roman().filter(|_| self.is_roman))?;
        Some(format!("{letter}{rest}"))
    }
}

/// “A Cat” above “B Dog”, as a table in a document gives them. One such line alone is a sentence.
pub fn with_bare_letters(lines: &[&str]) -> Vec<String> {
    let letter = |index: usize| match lines.get(index)?.trim_start().as_bytes() {
        [letter @ (b'A'..=b'F' | b'a'..=b'f'), b' ' | b'\t', next, ..] if !b":-=)+".contains(next) => Some(*letter),
        _ => None,
    };
    let rewritten = |(index, line): (usize, &&str)| {
        let (before, after) = (index.checked_sub(1).and_then(letter), letter(index + 1));
        match letter(index).filter(|&own| before == Some(own - 1) || after == Some(own + 1)) {
            Some(own) => format!("{}){}", char::from(own), &line.trim_start()[1..]),
            None => (*line).to_owned(),
        }
    };
    lines.iter().enumerate().map(rewritten).collect()
}
