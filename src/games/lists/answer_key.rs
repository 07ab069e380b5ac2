//! The column that says which choices are right.

use super::{
    heading::{letter_position, names_a_choice, words_of},
    rows::Row,
};

/// How a whole column names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Letter,
    Position,
    Text,
    PositionFromZero,
}

impl Naming {
    /// The one that fits most rows, the first if several do, and how many it fits.
    pub fn best(rows: &[Row], key: usize, choices: &[usize]) -> (Self, usize) {
        let all = [Self::Letter, Self::Position, Self::Text, Self::PositionFromZero];
        let fitting =
            |naming: Self| rows.iter().filter(|row| naming.right_columns(row, key, choices).is_some()).count();
        all.into_iter()
            .map(|naming| (naming, fitting(naming)))
            .rev()
            .max_by_key(|&(_, count)| count)
            .unwrap_or((Self::Text, 0))
    }

    /// Those of `choices` that the row's key names. `None` if it names anything else.
    pub fn right_columns(self, row: &Row, key: usize, choices: &[usize]) -> Option<Vec<usize>> {
        let key = row.cell(key);
        let from = |first: usize| move |word: &str| word.parse::<usize>().ok()?.checked_sub(first);
        let positions = match self {
            Self::Letter => letters(key),
            Self::Position => listed(key, from(1)),
            Self::PositionFromZero => listed(key, from(0)),
            Self::Text => by_text(key, &Vec::from_iter(choices.iter().map(|&column| row.cell(column)))),
        };
        let filled = |position: usize| choices.get(position).copied().filter(|&column| !row.cell(column).is_empty());
        positions.filter(|positions| !positions.is_empty())?.into_iter().map(filled).collect()
    }
}

/// “1,3”, “Option 2” or “A and C”.
fn listed(key: &str, position: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
    if key.len() > 60 || key.starts_with('-') {
        return None;
    }
    let words = words_of(key.trim_end_matches(".0"));
    let named =
        words.iter().filter(|word| !["and", "und", "et", "y"].contains(&word.as_str()) && !names_a_choice(word));
    named.map(|word| position(word)).collect()
}

/// Also “B) Lima” and “AC”.
fn letters(key: &str) -> Option<Vec<usize>> {
    let labelled = || Some(vec![letter_position(&key.split_once([')', '.', ':'])?.0.to_lowercase())?]);
    let run = || {
        let is_run = key.bytes().all(|byte| byte.is_ascii_uppercase()) && key.as_bytes().is_sorted_by(|a, b| a < b);
        is_run.then(|| key.bytes().map(|byte| usize::from(byte - b'A')).collect())
    };
    listed(key, letter_position).or_else(labelled).or_else(run)
}

fn by_text(key: &str, choices: &[&str]) -> Option<Vec<usize>> {
    let find = |wanted: &str| {
        let in_any_case = || {
            let wanted = wanted.to_lowercase();
            choices.iter().position(|choice| choice.to_lowercase() == wanted)
        };
        choices.iter().position(|&choice| choice == wanted).or_else(in_any_case)
    };
    let several = || key.splitn(choices.len(), [',', ';', '|']).map(|part| find(part.trim())).collect();
    find(key).map(|position| vec![position]).or_else(several)
}
