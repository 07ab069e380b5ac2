//! Sorts the lines of a file into people and weapons, which have no fixed form.
//!
//! A line belongs to the list that one of its fields names; failing that it is a person if it has a colour and a start;
//! and failing that it belongs to the list that a heading, a comment or the file's name announces.

use super::{
    field::{Field, List, Meaning, is_column_name, lists_named_in, number_count, words_of},
    lines::{Content, Line},
    record::{self, Named, Record},
    text_file::FileName,
};
use crate::{
    engine::words,
    language::{Arg, Message, message},
};

/// The people and weapons of one file.
#[derive(Default)]
pub struct Roster {
    pub people: Vec<Named>,
    pub weapons: Vec<Named>,
    /// The cards of a deck that does not say which is which, in the groups that they stand in.
    pub unsorted: Vec<Vec<String>>,
    pub lines_not_understood: usize,
    pub notes: Vec<Message>,
}

/// What the name of a file says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    People,
    Weapons,
    Deck,
}

impl Topic {
    pub fn of_file(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_cast = words_of(&name).iter().any(|word| word == "cast");
        match (
            is_cast || says(&["player", "people", "person", "suspect", "character"]),
            says(&["weapon", "wepon", "items"]),
        ) {
            (true, false) => Some(Self::People),
            (false, true) => Some(Self::Weapons),
            (both, _) => (both || says(&["card", "deck"]) && !says(&["room"])).then_some(Self::Deck),
        }
    }

    fn list(self) -> Option<List> {
        match self {
            Self::People => Some(List::People),
            Self::Weapons => Some(List::Weapons),
            Self::Deck => None,
        }
    }
}

/// A line that is neither a heading nor a comment.
struct Row {
    record: Record,
    /// The list that the line itself names.
    stated: Option<List>,
    /// The list that it stands in.
    announced: Option<List>,
    /// Counts the blank lines and headings before it.
    block: usize,
    /// How many of a colour and a start stand beside its name.
    signs: usize,
}

pub fn read(file: &FileName, lines: &[Line<'_>], topic: Option<Topic>, rooms: &[&str]) -> Roster {
    let mut rows = rows(lines, topic.and_then(Topic::list), rooms);
    read_letters_as_labels(&mut rows);
    let lists: Vec<_> = rows.iter().map(|row| list_of(row, &rows)).collect();
    let mut roster = Roster::default();
    let (mut people, mut weapons, mut unsorted, mut unknown) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut starts = Vec::new();
    for (row, list) in rows.into_iter().zip(lists) {
        let is_a_room = row.record.fields.iter().any(|field| field.meaning == Meaning::RoomName);
        match list {
            _ if is_bare_start(&row) => starts.push(row.record),
            Some(List::People) => people.push(row.record),
            Some(List::Weapons) => weapons.push(row.record),
            None if topic == Some(Topic::Deck) && !is_remark(&row.record) => unsorted.push(row),
            Some(List::Rooms) | None if is_a_room => {}
            Some(List::Rooms) | None => unknown.push(row.record.line),
        }
    }
    roster.people = record::people(people, rooms);
    if starts.len() == roster.people.len() && roster.people.iter().all(|person| number_count(&person.details) == 0) {
        roster.notes.extend((!starts.is_empty()).then(|| message!("cast-starts-in-order", file)));
        for (person, start) in roster.people.iter_mut().zip(starts) {
            person.details.extend(start.fields.into_iter().skip(1));
        }
    } else {
        unknown.extend(starts.iter().map(|start| start.line));
    }
    roster.weapons = record::weapons(weapons);
    roster.unsorted = groups(&unsorted);
    roster.lines_not_understood = unknown.len();
    for line in lines.iter().filter(|line| unknown.contains(&line.number)) {
        let (number, text) = (Arg::label(line.number), words::shorten(line.text, 40));
        roster.notes.push(message!("cast-line-not-understood", file, number, text));
    }
    roster
}

fn rows(lines: &[Line<'_>], whole_file: Option<List>, rooms: &[&str]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut announced, mut block) = (whole_file, 0);
    for line in lines {
        let has_begun = rows.last().is_some_and(|row| row.block == block);
        let fields = match &line.content {
            Content::Fields(texts) => Field::all_of_line(texts, rooms),
            Content::Letter => {
                (announced, block) = (whole_file, block + 1);
                continue;
            }
            Content::Blank | Content::Comment => Vec::new(),
        };
        if fields.is_empty() || is_heading(&fields, has_begun && announced.is_some()) {
            if has_begun {
                (announced, block) = (whole_file, block + 1);
            }
            announced = announcement(line.text, announced, whole_file);
        } else if !(number_count(&fields) == 1 && fields.len() == 1 && !has_begun) {
            // What this skips is a count at the head of a list.
            let (record, stated) = labelled(line.number, fields, announced, rooms);
            rows.push(Row { signs: signs_of_a_person(&record.fields), record, stated, announced, block });
        }
    }
    rows
}

/// The list that holds after a heading or a comment. One that names no list, or only columns, changes nothing.
fn announcement(text: &str, current: Option<List>, whole_file: Option<List>) -> Option<List> {
    let named = lists_named_in(text);
    let mentions = |list| named.contains(&list);
    match (mentions(List::People), mentions(List::Weapons)) {
        (true, false) => Some(List::People),
        (false, true) => Some(List::Weapons),
        (true, true) => whole_file,
        (false, false) if mentions(List::Rooms) && (current.is_none() || words_of(text).len() <= 2) => {
            Some(List::Rooms)
        }
        (false, false) => current,
    }
}

/// `WEAPONS`, `Players: 6`, or a header row such as `name, colour, row, column`.
fn is_heading(fields: &[Field], is_amid_list: bool) -> bool {
    let names_a_column = |field: &Field| words_of(&field.text).iter().any(|word| word == "name" || word == "type");
    match fields {
        [only] if only.text.ends_with(':') => true,
        [only] => match only.meaning {
            Meaning::Label(_) | Meaning::Card => true,
            Meaning::Numbered(_) => only.is_plural(),
            Meaning::Role => !is_amid_list && !lists_named_in(&only.text).is_empty(),
            _ => names_a_column(only) && is_column_name(&only.text),
        },
        [label, count] if label.is_label() && label.is_plural() && count.numbers().len() == 1 => true,
        _ => {
            let columns = fields.iter().filter(|field| is_column_name(&field.text) && field.is_text()).count();
            let others = fields.iter().filter(|field| !is_column_name(&field.text)).count();
            number_count(fields) == 0 && (columns > 1 && others < columns || columns == 1 && others == 0)
        }
    }
}

/// Takes out the field that names the line's list.
fn labelled(line: usize, mut fields: Vec<Field>, announced: Option<List>, rooms: &[&str]) -> (Record, Option<List>) {
    if let [only] = &fields[..]
        && let Some(parts) = label_among_words(only, rooms)
    {
        fields = parts;
    }
    let label = fields.iter().enumerate().find_map(|(index, field)| match field.meaning {
        Meaning::Label(list) => Some((index, list)),
        Meaning::Numbered(list) if index == 0 && list != List::Rooms => Some((index, list)),
        _ => None,
    });
    // Among weapons, a computer is one of them.
    let may_have_role = announced != Some(List::Weapons) || number_count(&fields) >= 2;
    let role = fields.iter().position(|field| field.meaning == Meaning::Role).filter(|_| may_have_role);
    let role = role.filter(|_| fields.len() > 1).map(|index| (index, List::People));
    let found = label.or(role);
    let label = found.map(|(index, _)| fields.remove(index));
    (Record { line, label, fields }, found.map(|(_, list)| list))
}

/// `Weapon Boat Hook` and `Boat Hook WEAPON`.
fn label_among_words(field: &Field, rooms: &[&str]) -> Option<Vec<Field>> {
    let first = field.text.split_once(' ');
    let last = field.text.rsplit_once(' ').map(|(rest, word)| (word, rest));
    [first, last].into_iter().flatten().filter(|_| field.is_text()).find_map(|(word, rest)| {
        let is_usual = ["weapon", "player", "person", "suspect", "room"].contains(&word.to_lowercase().as_str());
        // In a list of names, “Player One” and “Secret Weapon” are names.
        let is_marked = word == word.to_uppercase() && rest != rest.to_uppercase();
        let is_numbered = ["one", "two", "three", "four", "five", "six"].contains(&rest.to_lowercase().as_str());
        let is_sentence = is_remark_text(&field.text) && !rest.contains(|c: char| c.is_ascii_digit());
        let is_label = is_usual && (is_marked || field.text.starts_with(word) && !is_numbered && !is_sentence);
        is_label.then(|| vec![Field::new(word, rooms), Field::new(rest, rooms)])
    })
}

/// `P, Ann` and `Rope, W`: a letter that begins or ends several lines says which list they are in.
fn read_letters_as_labels(rows: &mut [Row]) {
    let ends: [fn(&[Field]) -> usize; 2] = [|_| 0, |fields| fields.len() - 1];
    for end in ends {
        let letter = |row: &Row| {
            let fields = &row.record.fields;
            (fields.len() > 1 && row.stated.is_none()).then(|| fields[end(fields)].text.to_uppercase())
        };
        for (wanted, list) in [("P", List::People), ("S", List::People), ("W", List::Weapons), ("R", List::Rooms)] {
            let has_it = |row: &Row| letter(row).as_deref() == Some(wanted);
            // Initials differ from line to line, where labels come again and again.
            let letters: Vec<_> = rows.iter().filter_map(letter).filter(|text| text.len() == 1).collect();
            let lone = letters.iter().filter(|&text| letters.iter().filter(|other| *other == text).count() == 1);
            if lone.count() > 1 || rows.iter().filter(|row| has_it(row)).count() < 2 {
                continue;
            }
            for row in rows.iter_mut().filter(|row| has_it(row)) {
                let index = end(&row.record.fields);
                (row.stated, row.record.label) = (Some(list), Some(row.record.fields.remove(index)));
            }
        }
    }
}

fn list_of(row: &Row, all: &[Row]) -> Option<List> {
    if let Some(label) = row.record.label.as_ref().filter(|_| row.stated.is_some()) {
        // “The weapons, in no order” is a sentence, though it opens as a list does.
        let is_clause = |field: &Field| field.reads_on_from(label) && words_of(&field.text).len() > 2;
        return row.stated.filter(|_| !(label.is_plural() && row.record.fields.iter().all(is_clause)));
    }
    let has_company = || all.iter().filter(|other| other.stated.is_none() && other.signs > 0).count() > 1;
    if row.announced != Some(List::Weapons) && (row.signs > 1 || row.signs == 1 && has_company()) {
        return Some(List::People);
    }
    // A line that is unlike the others of its list is a remark on them.
    let neighbours: Vec<_> = all.iter().filter(|other| other.block == row.block).collect();
    let stated = neighbours.iter().filter(|other| other.stated.is_some() && other.stated == row.announced);
    let labelled =
        stated.filter(|other| other.record.label.as_ref().is_some_and(|label| label.meaning != Meaning::Role));
    let detailed = neighbours.iter().filter(|other| other.stated == Some(List::People) || other.signs > 0).count();
    let is_bare = row.signs == 0 && row.record.fields.iter().all(Field::is_text);
    let has_comma = |row: &Row| row.signs == 0 && row.record.fields.len() > 1;
    let with_comma = neighbours.iter().filter(|other| has_comma(other)).count();
    let (labelled, without_comma) = (labelled.count(), neighbours.len() - with_comma);
    let capitals = |row: &Row| row.record.fields.iter().filter(|it| it.text.starts_with(char::is_uppercase)).count();
    let is_a_list = |row: &Row| row.record.fields.len() > 1 && capitals(row) == row.record.fields.len();
    let is_unlike = labelled * 2 >= neighbours.len()
        || is_bare && has_comma(row) && capitals(row) == 1 && neighbours.iter().any(|other| is_a_list(other))
        || is_bare && detailed * 2 > neighbours.len()
        || has_comma(row) && (labelled > 1 || without_comma >= with_comma.max(2));
    row.announced.filter(|_| !is_unlike && !is_remark(&row.record))
}

fn signs_of_a_person(fields: &[Field]) -> usize {
    let words: Vec<_>;
    let fields = match fields {
        [only] => {
            words = only.text.split_whitespace().map(|word| Field::new(word, &[])).collect();
            if number_count(&words) < 2 {
                return 0;
            }
            &words
        }
        _ => fields,
    };
    let (numbers, colours) = (number_count(fields), fields.iter().filter(|field| field.colour().is_some()).count());
    let has_name = colours > 1 || colours == 1 && numbers >= 2 || fields.iter().any(Field::is_text);
    if has_name { usize::from(colours > 0 || numbers >= 5) + usize::from(numbers >= 2) } else { 0 }
}

/// `Start, 0, 4`, which does not say whose.
fn is_bare_start(row: &Row) -> bool {
    let [first, rest @ ..] = &row.record.fields[..] else { return false };
    let is_start = words_of(&first.text).first().is_some_and(|word| word.starts_with("start") || word == "spawn");
    is_start && row.stated.is_none() && number_count(rest) == 2 && rest.iter().all(|field| !field.numbers().is_empty())
}

fn is_remark(record: &Record) -> bool {
    let [first, rest @ ..] = &record.fields[..] else { return false };
    let reads_on = words_of(&first.text).len() > 2 && rest.iter().any(|field| field.reads_on_from(first));
    signs_of_a_person(&record.fields) == 0 && (is_remark_text(&first.text) || reads_on)
}

/// A sentence rather than a name.
fn is_remark_text(text: &str) -> bool {
    let words = words_of(text);
    let opens_with =
        |opening: &[&str]| words.iter().map(String::as_str).take(opening.len()).eq(opening.iter().copied());
    let openings: [&[&str]; 8] = [
        &["todo"],
        &["author"],
        &["authors"],
        &["format"],
        &["last", "edited"],
        &["last", "updated"],
        &["created", "by"],
        &["written", "by"],
    ];
    words.len() > 8
        || words.len() > 4 && text.ends_with(['.', '!', '?'])
        || text.to_lowercase().starts_with("note:")
        || openings.into_iter().any(opens_with)
}

/// A group is a line of several names, or a run of lines that say the same beside their names. Rooms are left out.
fn groups(rows: &[Row]) -> Vec<Vec<String>> {
    fn name(row: &Row) -> Option<&Field> {
        row.record.fields.iter().rev().max_by_key(|field| field.name_weight())
    }
    let is_list = |row: &Row| row.record.fields.iter().filter(|field| field.is_text()).count() > 2;
    let tags = |row: &Row| -> Vec<String> {
        let others = row.record.fields.iter().filter(|field| name(row).is_none_or(|name| name.text != field.text));
        others.map(|field| field.text.clone()).collect()
    };
    let runs = rows.chunk_by(|a, b| a.block == b.block && !is_list(a) && !is_list(b) && tags(a) == tags(b));
    let names = runs.map(|run| -> Vec<&Field> {
        if is_list(&run[0]) { run[0].record.fields.iter().collect() } else { run.iter().filter_map(name).collect() }
    });
    let without_rooms = names.flat_map(|names| {
        let parts = names.split(|name| name.meaning == Meaning::RoomName);
        parts.map(|part| part.iter().map(|name| name.text.clone()).collect::<Vec<_>>()).collect::<Vec<_>>()
    });
    without_rooms.filter(|names| !names.is_empty()).collect()
}
