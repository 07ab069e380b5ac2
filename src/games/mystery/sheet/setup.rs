//! Reads a set-up file.

use crate::engine::words;

const MAX_LINES: usize = 2000;
const PEOPLE_WORDS: [&str; 7] = ["player", "person", "people", "suspect", "character", "human", "computer"];

#[derive(Default)]
pub struct Setup {
    pub entries: Vec<Entry>,
    /// It has `Room,` lines.
    pub is_newer: bool,
    /// Each person's name, and the fields after it.
    pub people: Vec<(String, Vec<String>)>,
    pub weapons: Vec<String>,
}

pub struct Entry {
    pub letter: char,
    pub name: String,
    pub mark: Mark,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Room,
    Space,
    /// A room if it has a door, and otherwise a space.
    Unmarked,
}

#[derive(Clone, Copy)]
enum List {
    People,
    Weapons,
}

impl Setup {
    pub fn entry(&self, letter: char) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.letter == letter)
    }

    fn add_to(&mut self, list: List, name: &str, details: &[String]) {
        match list {
            List::People => self.people.push((name.to_owned(), details.to_vec())),
            List::Weapons => self.weapons.push(name.to_owned()),
        }
    }
}

/// Whether text names at least two letters, and is not itself a grid of them.
pub fn looks_like_setup(text: &str) -> bool {
    read(text, &mut Vec::new())
        .is_ok_and(|setup| setup.entries.iter().filter(|entry| entry.name.chars().count() > 3).count() >= 2)
}

pub fn read(text: &str, notes: &mut Vec<String>) -> Result<Setup, String> {
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(format!("the set-up file has too many lines; the limit is {MAX_LINES}"));
    }
    let mut setup = Setup::default();
    // The list that the last heading or comment announced.
    let mut list = None;
    for (line, number) in text.lines().zip(1..) {
        if let Some(comment) = line.trim_start_matches([' ', '\t', '"']).strip_prefix("//") {
            list = list_named_in(comment);
            continue;
        }
        let fields = split(line);
        let word = |index: usize| fields.get(index).map(|field| field.to_lowercase()).unwrap_or_default();
        let letter = |index: usize| fields.get(index).and_then(|field| without_comment(field).parse::<char>().ok());
        let entry = match (word(0).as_str(), &fields[..]) {
            (_, []) => continue,
            ("room", [_, name, ..]) if letter(2).is_some() => {
                setup.is_newer = true;
                letter(2).map(|letter| Entry { letter, name: name.clone(), mark: Mark::Room })
            }
            ("space", [_, name, ..]) => letter(2).map(|letter| Entry { letter, name: name.clone(), mark: Mark::Space }),
            (first, [_, name, details @ ..]) => {
                match (list_called(first).or(letter(0).and(list_called(&word(2)))), letter(0)) {
                    (Some(list), _) => {
                        setup.add_to(list, name, details);
                        continue;
                    }
                    (None, letter) => letter.filter(|_| !setup.is_newer).map(|letter| Entry {
                        letter,
                        name: name.clone(),
                        mark: mark(&word(2)),
                    }),
                }
            }
            (only, [_]) if list_called(only).is_some() => {
                list = list_called(only);
                continue;
            }
            _ => None,
        };
        match (entry, list) {
            (Some(entry), _) if setup.entry(entry.letter).is_some() => {
                notes.push(format!(
                    "Set-up line {number}: the letter {} is listed again; the first was kept.",
                    entry.letter
                ));
            }
            (Some(entry), _) => setup.entries.push(entry),
            (None, Some(list)) => setup.add_to(list, &fields[0], &fields[1..]),
            (None, None) => {
                notes.push(format!("Set-up line {number} was not understood: “{}”.", words::shorten(line.trim(), 40)))
            }
        }
    }
    if setup.entries.is_empty() {
        return Err("the set-up file lists no room; it needs lines like “Room, Kitchen, K” or “K, Kitchen”".into());
    }
    Ok(setup)
}

fn without_comment(field: &str) -> &str {
    field.split_once("//").map_or(field, |(before, _)| before.trim_end())
}

fn mark(word: &str) -> Mark {
    match word {
        _ if word.starts_with("card") => Mark::Room,
        _ if without_comment(word) == "other" => Mark::Space,
        _ => Mark::Unmarked,
    }
}

fn list_called(word: &str) -> Option<List> {
    let word = word.trim_end_matches([':', 's']);
    if word == "weapon" { Some(List::Weapons) } else { PEOPLE_WORDS.contains(&word).then_some(List::People) }
}

fn list_named_in(comment: &str) -> Option<List> {
    comment.to_lowercase().split(|c: char| !c.is_alphabetic()).find_map(list_called)
}

/// Cuts a line at its first kind of separator. Unlike strict CSV, a quote may follow a space.
fn split(line: &str) -> Vec<String> {
    // A tab before a comma or the first field only lines things up.
    let after_first = line.trim_start().trim_start_matches(|c| !matches!(c, ',' | ';' | '\t'));
    let separator = after_first.trim_start().chars().next().filter(|c| matches!(c, ',' | ';'));
    let separator = separator.or(after_first.chars().next());
    let (mut fields, mut field, mut quoted) = (Vec::new(), String::new(), false);
    let mut characters = line.chars().take(4000).peekable();
    while let Some(character) = characters.next() {
        match character {
            '"' if quoted && characters.next_if_eq(&'"').is_some() => field.push('"'),
            '"' if quoted || field.trim().is_empty() => quoted = !quoted,
            _ if Some(character) == separator && !quoted => fields.push(std::mem::take(&mut field)),
            _ => field.push(character),
        }
    }
    fields.push(field);
    let tidy = |field: &String| unguard(field.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')).to_owned();
    fields.iter().map(tidy).filter(|field| !field.is_empty()).collect()
}

/// Whether a spreadsheet would take the text for a formula, or it could be mistaken for one that was guarded.
pub fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

fn unguard(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
}
