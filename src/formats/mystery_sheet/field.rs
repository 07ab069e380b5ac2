//! Tells what one field of a line about a person or a weapon seems to be, from its text alone.

use super::colours;
use crate::engine::Colour;

const PEOPLE: &str = "player person people suspect character char murderer killer culprit guest crewmate villain \
                      jugador jugadore personaje sospechoso spieler personen joueur personnage";
const WEAPONS: &str = "weapon wepon weapen waepon weap wep wpn item tool arma arme waffe waffen";
const ROOMS: &str = "room location place";
const CARDS: &str = "card deck";
/// Who moves a pawn.
const ROLES: &str = "human hum computer comp com cpu npc pc ai bot robot user auto automatic playable nonhuman";
const FLAGS: &str = "true false yes no default none null";
/// Words that a label or a role may hold besides the telling one.
const FILLERS: &str = "the of list all name info data type game clue murder possible is non not main real controlled \
                       section config start starting begin";
const COLUMNS: &str = "name color colour row col column x y r g b rgb type kind start starting position pos location \
                       letter initial symbol key id number index is role cell";
const NUMBER_WORDS: &str = "row col column rgb color colour new at start r g b c x y";
const TITLES: &str = "mr mrs ms miss mister madame madam dr doctor prof professor col colonel rev reverend sir lady \
                      lord captain capt sergeant sgt general major monsieur mme";

/// A list of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    People,
    Weapons,
    Rooms,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// `Player`, `WeaponCard`.
    Label(List),
    /// `Card`, which leaves the list open.
    Card,
    /// `Human`, `ComputerPlayer`, `NPC`.
    Role,
    /// `true`, `no`.
    Flag,
    /// `Player 1` or `Weapon2`: a label, unless the line has no other name.
    Numbered(List),
    Colour(Colour),
    Numbers(Vec<i64>),
    /// One letter: an initial, a role or a kind of card.
    Letter,
    FileName,
    RoomName,
    Text,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub text: String,
    pub meaning: Meaning,
}

impl Field {
    pub fn new(text: &str, rooms: &[&str]) -> Self {
        Self { text: text.trim().to_owned(), meaning: meaning(text.trim(), rooms) }
    }

    pub fn all_of_line(texts: &[String], rooms: &[&str]) -> Vec<Self> {
        let (mut fields, mut rest) = (Vec::new(), texts);
        while let [first, others @ ..] = rest {
            let three = rest.first_chunk().map(|three: &[String; 3]| three.each_ref().map(String::as_str));
            if let Some(colour) = three.and_then(colours::from_fractions) {
                fields.push(Self { text: colour.to_string(), meaning: Meaning::Colour(colour) });
                rest = &rest[3..];
            } else {
                fields.extend(Self::all_in(first, rooms));
                rest = others;
            }
        }
        fields
    }

    /// One field, or several where the text holds more than one thing: `Player: Ann`, `Ann (red)`, `red 0 4`.
    fn all_in(text: &str, rooms: &[&str]) -> Vec<Self> {
        let whole = Self::new(text, rooms);
        if whole.meaning != Meaning::Text {
            return vec![whole];
        }
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some((first, second)) = [":", "=", " - "].iter().find_map(|mark| rest.split_once(mark)) {
            let (before, after) = (Self::new(first, rooms), second.split(" - ").next().unwrap_or(second));
            if is_column_name(first) && before.meaning == Meaning::Text {
                rest = second;
            } else if before.is_label() || before.meaning == Meaning::Letter || Self::new(after, rooms).is_detail() {
                parts.push(before);
                rest = second;
            } else {
                break;
            }
        }
        let in_brackets = rest.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
        let in_brackets = in_brackets.map(|(name, detail)| [name, detail].map(|part| Self::new(part, rooms)));
        let words: Vec<_> = rest.split_whitespace().map(|word| Self::new(word, rooms)).collect();
        match in_brackets {
            Some(both) if both[1].is_detail() && both[1].numbers().len() != 1 => parts.extend(both),
            _ if words.iter().all(Self::is_detail) && number_count(&words) >= 2 => parts.extend(words),
            _ => parts.push(Self::new(rest, rooms)),
        }
        parts.retain(|part| !part.text.is_empty());
        if parts.is_empty() { vec![whole] } else { parts }
    }

    pub fn is_label(&self) -> bool {
        matches!(self.meaning, Meaning::Label(_) | Meaning::Card | Meaning::Role | Meaning::Numbered(_))
    }

    /// Something that is said of a person besides the name.
    pub fn is_detail(&self) -> bool {
        matches!(self.meaning, Meaning::Role | Meaning::Flag | Meaning::Colour(_) | Meaning::Numbers(_))
    }

    pub fn is_text(&self) -> bool {
        self.meaning == Meaning::Text
    }

    pub fn colour(&self) -> Option<Colour> {
        if let Meaning::Colour(colour) = self.meaning { Some(colour) } else { None }
    }

    pub fn numbers(&self) -> &[i64] {
        if let Meaning::Numbers(numbers) = &self.meaning { numbers } else { &[] }
    }

    /// Whether it goes on with a sentence that `first` began, as in “Remember, doors face in”.
    pub fn reads_on_from(&self, first: &Self) -> bool {
        first.text.starts_with(char::is_uppercase)
            && self.is_text()
            && self.text.starts_with(char::is_lowercase)
            && self.text.contains(' ')
    }

    pub fn is_plural(&self) -> bool {
        words_of(&self.text).iter().any(|word| word.ends_with('s') || word == "people")
    }

    /// How much it looks like a name. Anything can be one, where nothing likelier stands beside it.
    pub fn name_weight(&self) -> u32 {
        match self.meaning {
            Meaning::Text => 20,
            Meaning::Numbered(_) => 10,
            Meaning::RoomName => 9,
            Meaning::Colour(_) if self.text.contains(|c: char| c.is_ascii_digit() || c == '#') => 1,
            Meaning::Colour(_) if !colours::is_plain(&self.text) => 8,
            Meaning::Colour(_) => 6,
            Meaning::Letter => 5,
            Meaning::Role | Meaning::FileName => 3,
            Meaning::Label(_) | Meaning::Card | Meaning::Flag => 1,
            Meaning::Numbers(_) => 0,
        }
    }
}

pub fn number_count(fields: &[Field]) -> usize {
    fields.iter().map(|field| field.numbers().len()).sum()
}

fn meaning(text: &str, rooms: &[&str]) -> Meaning {
    let is_file_name = |ending| text.to_lowercase().ends_with(ending);
    if let Some(colour) = colours::parse(text) {
        Meaning::Colour(colour)
    } else if let Some(numbers) = numbers(text) {
        Meaning::Numbers(numbers)
    } else if text.chars().count() == 1 && text.is_ascii() {
        Meaning::Letter
    } else if let Some(label) = label(text) {
        label
    } else if rooms.iter().any(|room| is_same_name(room, text)) {
        Meaning::RoomName
    } else if [".png", ".jpg", ".jpeg", ".gif", ".bmp", ".wav", ".mp3"].into_iter().any(is_file_name) {
        Meaning::FileName
    } else {
        Meaning::Text
    }
}

/// `4`, `0-4`, `(0 4)`, `row 3`, `r3c4`, `new Color(255 0 0)`.
fn numbers(text: &str) -> Option<Vec<i64>> {
    let text = text.strip_suffix(".0").unwrap_or(text);
    let runs = |of: fn(char) -> bool| text.split(move |c| !of(c)).filter(|run| !run.is_empty());
    let mut numbers: Vec<i64> = runs(|c| c.is_ascii_digit()).map(|run| run.parse().ok()).collect::<Option<_>>()?;
    // R2 and X 23 are names.
    let is_allowed = |word: &str| {
        has(NUMBER_WORDS, &word.to_lowercase()) && (word.len() > 1 || numbers.len() > 1 || text.contains([':', '=']))
    };
    if !runs(char::is_alphabetic).all(is_allowed) {
        return None;
    }
    *numbers.first_mut()? *= if text.starts_with('-') { -1 } else { 1 };
    Some(numbers)
}

fn label(text: &str) -> Option<Meaning> {
    let words = words_of(text);
    let is_number = |word: &String| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_known = |word: &String| {
        is_number(word) || [PEOPLE, WEAPONS, ROOMS, CARDS, ROLES, FILLERS].iter().any(|list| has(list, word))
    };
    let holds = |list| words.iter().any(|word| has(list, word));
    match (lists_named_in(text).first().copied(), words.iter().any(is_number)) {
        _ if FLAGS.split(' ').any(|flag| text.eq_ignore_ascii_case(flag)) => Some(Meaning::Flag),
        _ if !words.iter().all(is_known) => None,
        (list, true) => list.or(holds(ROLES).then_some(List::People)).map(Meaning::Numbered),
        (None | Some(List::People), false) if holds(ROLES) => Some(Meaning::Role),
        (Some(list), false) => Some(Meaning::Label(list)),
        (None, false) => holds(CARDS).then_some(Meaning::Card),
    }
}

/// Whether the word, or its singular, is in a list of words.
fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| word == listed || word.strip_suffix('s') == Some(listed))
}

/// In lower case, cut also where a capital follows a small letter, and between letters and digits.
pub fn words_of(text: &str) -> Vec<String> {
    let characters: Vec<_> = text.chars().collect();
    let words = characters.chunk_by(|a, b| match (a.is_alphabetic(), b.is_alphabetic()) {
        (true, true) => !(a.is_lowercase() && b.is_uppercase()),
        _ => a.is_ascii_digit() && b.is_ascii_digit(),
    });
    let words = words.filter(|word| word[0].is_alphanumeric()).map(|word| String::from_iter(word).to_lowercase());
    words.flat_map(uncompounded).collect()
}

/// `HUMANPLAYER` and `weaponcard` have no small letter before a capital to be cut at.
fn uncompounded(word: String) -> Vec<String> {
    let halves = ["player", "card", "players", "cards"].into_iter().find_map(|last| {
        let first = word.strip_suffix(last)?;
        [PEOPLE, WEAPONS, ROOMS, ROLES].iter().any(|list| has(list, first)).then(|| vec![first.into(), last.into()])
    });
    halves.unwrap_or_else(|| vec![word])
}

/// The lists that a heading or a comment mentions, in its order.
pub fn lists_named_in(text: &str) -> Vec<List> {
    let lists = [(PEOPLE, List::People), (WEAPONS, List::Weapons), (ROOMS, List::Rooms)];
    let list_of = |word: &String| lists.iter().find(|(words, _)| has(words, word)).map(|&(_, list)| list);
    words_of(text).iter().filter_map(list_of).collect()
}

/// What a header row calls a column.
pub fn is_column_name(text: &str) -> bool {
    let words = words_of(text);
    let is_known = |word: &String| [COLUMNS, PEOPLE, WEAPONS, ROOMS, CARDS, ROLES].iter().any(|list| has(list, word));
    !words.is_empty() && words.iter().all(is_known)
}

/// `Mrs.`, `Colonel`.
pub fn is_title(word: &str) -> bool {
    matches!(&words_of(word)[..], [word] if has(TITLES, word))
}

/// Without regard to case, blanks and punctuation.
pub fn is_same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    a == b || letters(a).next().is_some() && letters(a).eq(letters(b))
}
