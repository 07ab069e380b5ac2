//! The words for true and false.

/// The choices of a question that its format only marks as true or false, until it joins a design.
pub const STAND_INS: [&str; 2] = ["True", "False"];

const OPPOSITES: [[&str; 2]; 19] = [
    ["true", "false"],
    ["yes", "no"],
    ["richtig", "falsch"],
    ["wahr", "falsch"],
    ["ja", "nein"],
    ["vrai", "faux"],
    ["oui", "non"],
    ["verdadero", "falso"],
    ["verdadeiro", "falso"],
    ["vero", "falso"],
    ["sí", "no"],
    ["sim", "não"],
    ["waar", "onwaar"],
    ["prawda", "fałsz"],
    ["верно", "неверно"],
    ["да", "нет"],
    ["doğru", "yanlış"],
    ["对", "错"],
    ["○", "×"],
];

/// The words for true and for false that fit most of these answers, if any do.
pub fn words_for<'a>(answers: impl Iterator<Item = &'a str>) -> Option<[&'static str; 2]> {
    let short = Vec::from_iter(answers.filter(|answer| answer.len() < 20));
    let uses = |words: &[&'static str; 2]| short.iter().filter(|answer| place(answer, *words).is_some()).count();
    OPPOSITES.into_iter().rev().max_by_key(uses).filter(|words| uses(words) > 0)
}

/// 0 for true and 1 for false. A capital may stand for the word.
pub fn place(answer: &str, words: [&str; 2]) -> Option<usize> {
    let small = answer.to_lowercase();
    let is_initial = answer.len() == 1 && small != answer && (words[1].starts_with('f') || words[0] == "yes");
    words.iter().position(|word| *word == small || is_initial && word.starts_with(&small))
}

/// Both words, written as the answer is.
pub fn choices(answer: &str, words: [&str; 2]) -> Vec<String> {
    let written = |word: &str| match answer {
        _ if answer == answer.to_lowercase() => word.to_owned(),
        _ if answer.len() > 1 && answer == answer.to_uppercase() => word.to_uppercase(),
        _ => super::with_capital(word),
    };
    words.map(written).into()
}

/// Of a cell that says whether a choice is right.
pub fn flag(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "1" | "x" | "*" | "y" | "✓" | "✔" | "correct" => Some(true),
        "" | "0" | "-" | "n" | "incorrect" | "wrong" => Some(false),
        word => OPPOSITES.iter().find_map(|words| words.iter().position(|own| *own == word)).map(|place| place == 0),
    }
}
