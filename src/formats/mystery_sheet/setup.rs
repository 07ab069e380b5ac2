//! Reads a set-up file: what each letter of the layout means, and whatever people and weapons it lists.

use super::{
    error::SetupError,
    exported::{self, Exported},
    field::{Field, List, Meaning, lists_named_in},
    lines::{self, Content, Line},
    record::Named,
    roster::{self, Roster},
    text_file::{FileName, TextFile},
};
use crate::language::{Arg, Message, message};

pub struct Setup {
    pub(super) file: FileName,
    pub(super) entries: Vec<Entry>,
    /// It has `Room,` lines.
    pub(super) is_newer: bool,
    /// Gridsmith wrote it, so nothing in it needs a guess.
    pub(super) is_exported: bool,
    pub(super) roster: Roster,
    pub(super) notes: Vec<Message>,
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

impl Setup {
    pub fn read(file: &TextFile) -> Result<Self, SetupError> {
        if let Some(exported) = exported::read(&file.text) {
            return Ok(Self::from_export(&file.name, exported));
        }
        let mut lines = lines::read(&file.text)?;
        let mut setup = Self::empty(&file.name);
        setup.take_entries(&mut lines, usual_entry);
        if setup.entries.is_empty() {
            setup.take_entries(&mut lines, unusual_entry);
        }
        if setup.entries.is_empty() {
            return Err(SetupError::NoRoom);
        }
        setup.roster = roster::read(&file.name, &lines, None, &setup.room_names());
        Ok(setup)
    }

    /// Whether it names at least two letters, and so is more than prose or a grid that happens to have the form.
    pub fn is_convincing(&self) -> bool {
        let named = self.entries.iter().filter(|entry| entry.name.chars().count() > 3).count();
        self.is_exported || named >= 2 && self.roster.lines_not_understood <= 3 * named
    }

    /// Whether it marks its rooms or names a corridor, as a list like “H, Hydrogen” does not.
    pub fn is_for_a_house(&self) -> bool {
        let is_corridor =
            |name: &str| ["walkway", "corridor", "hallway"].iter().any(|word| name.to_lowercase().contains(word));
        self.entries.iter().any(|entry| entry.mark == Mark::Room || is_corridor(&entry.name))
    }

    pub(super) fn entry(&self, letter: char) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.letter == letter)
    }

    pub(super) fn room_names(&self) -> Vec<&str> {
        self.entries.iter().filter(|entry| entry.mark != Mark::Space).map(|entry| entry.name.as_str()).collect()
    }

    fn empty(file: &FileName) -> Self {
        Self {
            file: file.clone(),
            entries: Vec::new(),
            is_newer: false,
            is_exported: false,
            roster: Roster::default(),
            notes: Vec::new(),
        }
    }

    fn from_export(file: &FileName, exported: Exported) -> Self {
        let rooms = exported.rooms.into_iter().map(|(letter, name)| Entry { letter, name, mark: Mark::Room });
        let spaces = exported::SPACES.map(|(letter, name)| Entry { letter, name: name.into(), mark: Mark::Space });
        let field = |text, meaning| Field { text, meaning };
        let named = |name, details| Named { name: field(name, Meaning::Text), details };
        let people = exported.people.into_iter().map(|person| {
            let start = Meaning::Numbers(vec![person.start.row.into(), person.start.column.into()]);
            let colour = person.colour.map(|colour| field(colour.to_string(), Meaning::Colour(colour)));
            named(person.name, colour.into_iter().chain([field(person.start.to_string(), start)]).collect())
        });
        let weapons = exported.weapons.into_iter().map(|name| named(name, Vec::new()));
        Self {
            entries: rooms.chain(spaces).collect(),
            is_newer: true,
            is_exported: true,
            roster: Roster { people: people.collect(), weapons: weapons.collect(), ..Roster::default() },
            ..Self::empty(file)
        }
    }

    fn take_entries(&mut self, lines: &mut [Line<'_>], entry_of: fn(&[String]) -> Option<(Entry, Form)>) {
        let fields_of =
            |line: &Line<'_>| if let Content::Fields(fields) = &line.content { entry_of(fields) } else { None };
        let found: Vec<_> = lines.iter().map(fields_of).collect();
        let bare = found.iter().flatten().filter(|(entry, form)| *form == Form::Older && entry.mark == Mark::Unmarked);
        let bare_letters: Vec<_> = bare.map(|(entry, _)| entry.letter).collect();
        self.is_newer = found.iter().flatten().any(|(entry, form)| *form == Form::Newer && entry.mark == Mark::Room);
        let mut is_among_cards = false;
        for (line, found) in lines.iter_mut().zip(found) {
            let Some((entry, form)) = found else {
                let lists = lists_named_in(line.text);
                if !lists.is_empty() || matches!(line.content, Content::Comment) {
                    is_among_cards = !lists.is_empty() && !lists.contains(&List::Rooms);
                }
                continue;
            };
            let (file, number, letter) = (&self.file, Arg::label(line.number), entry.letter);
            let is_listed = self.entry(letter).is_some();
            // `W, Rope` and `W, Knife` are weapons, though the first `W` may be the walkway.
            let is_label = bare_letters.iter().filter(|&&other| other == letter).count() > 2
                && (is_listed || !is_corridor_name(&entry.name));
            let is_a_card = match form {
                Form::Older => entry.mark == Mark::Unmarked && (self.is_newer || is_among_cards || is_label),
                Form::Misspelt => is_among_cards || is_listed,
                Form::Newer => false,
            };
            if is_a_card {
                continue;
            }
            line.content = Content::Letter;
            if is_listed {
                self.notes.push(message!("legend-file-letter-again", file, number, letter = Arg::label(letter)));
                continue;
            }
            if form == Form::Misspelt {
                self.notes.push(message!("legend-file-misspelt", file, number, name = &entry.name));
            }
            self.entries.push(entry);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `Room, Kitchen, K`.
    Newer,
    /// `K, Kitchen`.
    Older,
    /// The newer form with another first word.
    Misspelt,
}

fn letter(text: &str) -> Option<char> {
    text.parse().ok().or_else(|| text.strip_prefix('\'')?.strip_suffix('\'')?.parse().ok())
}

fn usual_entry(fields: &[String]) -> Option<(Entry, Form)> {
    let entry = |letter, name: &String, mark| Entry { letter, name: name.clone(), mark };
    let [first, second, more @ ..] = fields else { return None };
    if let Some(letter) = letter(first) {
        let mark = more.first().map_or(Mark::Unmarked, |word| older_mark(word));
        let details: Vec<_> = more.iter().map(|text| Field::new(text, &[])).collect();
        let is_cast =
            |field: &Field| matches!(field.meaning, Meaning::Label(List::People | List::Weapons) | Meaning::Role);
        let is_a_card = details.iter().any(is_cast) || !more.is_empty() && is_cast(&Field::new(second, &[]));
        return (mark != Mark::Unmarked || !is_a_card).then(|| (entry(letter, second, mark), Form::Older));
    }
    let third = more.first()?;
    let (letter, name) = letter(third).map(|letter| (letter, second)).or_else(|| Some((letter(second)?, third)))?;
    match first.to_lowercase().trim_end_matches('s') {
        "room" => Some((entry(letter, name, Mark::Room), Form::Newer)),
        "space" => Some((entry(letter, name, Mark::Space), Form::Newer)),
        _ => {
            let is_plain = |text| matches!(Field::new(text, &[]).meaning, Meaning::Text | Meaning::Label(List::Rooms));
            let fits = more.len() == 1 && letter.is_alphabetic() && name == second && is_plain(first) && is_plain(name);
            fits.then(|| (entry(letter, name, Mark::Unmarked), Form::Misspelt))
        }
    }
}

/// `Kitchen, K`, `K = Kitchen` and `Room Kitchen K`, which are tried only where no line has a usual form.
fn unusual_entry(fields: &[String]) -> Option<(Entry, Form)> {
    let reordered: Vec<_> = match fields {
        [name, key, more @ ..] if letter(key).is_some_and(char::is_alphabetic) => {
            [key, name].into_iter().chain(more).cloned().collect()
        }
        [only] => {
            let (first, rest) = only.split_once([' ', ':', '='])?;
            let rest = rest.trim_start_matches([' ', ':', '=', '-']);
            let last = rest.rsplit_once(' ');
            match last.filter(|(_, last)| letter(first).is_none() || older_mark(last) != Mark::Unmarked) {
                Some((name, last)) => vec![first.to_owned(), name.trim().to_owned(), last.to_owned()],
                None => vec![first.to_owned(), rest.to_owned()],
            }
        }
        _ => return None,
    };
    usual_entry(&reordered).filter(|(entry, form)| *form != Form::Misspelt && !entry.letter.is_ascii_digit())
}

fn older_mark(word: &str) -> Mark {
    match word.to_lowercase().as_str() {
        word if word.starts_with("card") => Mark::Room,
        "other" => Mark::Space,
        _ => Mark::Unmarked,
    }
}

pub fn is_corridor_name(name: &str) -> bool {
    ["walk", "corridor", "hallway", "path"].iter().any(|word| name.to_lowercase().contains(word))
}
