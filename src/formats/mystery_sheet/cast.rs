//! Gives a board its people and weapons, from the set-up file or the files beside it, and fills in the rest.

use super::{
    field::{is_same_name, is_title},
    people::{self, Notation, Person},
    roster::Roster,
    setup::Setup,
    text_file::FileName,
};
use crate::{
    engine::{Pos, words},
    formats::quoting::quoted,
    games::mystery::{
        CORRIDOR, Design, MAX_SUSPECTS, MAX_WEAPONS, Suspect, Weapon,
        design::{STANDARD_SUSPECTS, STANDARD_WEAPONS},
    },
    language::{Arg, Message, message},
};
use std::{cmp::Reverse, collections::BTreeSet};

/// The names of the files that each list was taken from. `None` is the standard list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origins {
    pub rooms: FileName,
    pub suspects: Option<FileName>,
    pub weapons: Option<FileName>,
}

impl Origins {
    /// Says which names were taken from which file.
    pub fn describe(&self, design: &Design) -> Vec<Message> {
        let mut all = design.card_names();
        let mut sentence = |kind: &str, count: usize, file: Option<&FileName>| {
            let names = Arg::and(all.by_ref().take(count).map(|name| words::shorten(name, 60)));
            match file {
                Some(file) => message!("cast-taken-from", kind, file, names),
                None => message!("cast-standard", kind, names),
            }
        };
        vec![
            sentence("suspect", design.suspects.len(), self.suspects.as_ref()),
            sentence("weapon", design.weapons.len(), self.weapons.as_ref()),
            sentence("room", design.rooms.len(), Some(&self.rooms)),
        ]
    }
}

/// One file's lists, read against the board.
struct Source<'a> {
    file: &'a FileName,
    roster: &'a Roster,
    people: Vec<Person>,
    notations: BTreeSet<Notation>,
    weapons: Vec<String>,
    notes: Vec<Message>,
    is_used: bool,
}

/// `side_files` come likeliest first.
pub fn fill(
    design: &mut Design,
    setup: &Setup,
    side_files: &[(&FileName, Roster)],
    notes: &mut Vec<Message>,
) -> Origins {
    let mut sources = vec![Source::new(&setup.file, &setup.roster, setup.is_exported, design)];
    sources[0].is_used = true;
    sources.extend(side_files.iter().map(|(file, roster)| Source::new(file, roster, false, design)));
    let known: Vec<_> = sources.iter().flat_map(|source| &source.people).map(|person| person.name.clone()).collect();
    for source in &mut sources {
        source.sort_deck(&known);
    }
    let suspects = take_people(design, &mut sources);
    let weapons = take_weapons(design, &mut sources);
    for source in sources {
        if source.is_used {
            notes.extend(source.roster.notes.iter().cloned().chain(source.notes));
        } else {
            notes.push(message!("cast-file-unused", file = source.file));
        }
    }
    Origins { rooms: setup.file.clone(), suspects, weapons }
}

impl<'a> Source<'a> {
    fn new(file: &'a FileName, roster: &'a Roster, is_exported: bool, design: &Design) -> Self {
        let (people, notations) = people::read(&roster.people, !is_exported, design);
        let weapons = roster.weapons.iter().map(|weapon| weapon.name.text.clone()).collect();
        let mut source = Self { file, roster, people, notations, weapons, notes: Vec::new(), is_used: false };
        if !is_exported {
            source.merge_repeats();
        }
        source
    }

    fn note(&mut self, text: Message) {
        self.notes.push(message!("labelled", name = self.file, text));
    }

    /// A file may list each person twice, as a pawn and as a card.
    fn merge_repeats(&mut self) {
        let is_pawn = |person: &Person| person.start.is_some() || person.colour.is_some();
        let pawn_count = self.people.iter().filter(|person| is_pawn(person)).count();
        let has_own_cards = pawn_count > 2 && pawn_count * 2 == self.people.len();
        let (mut kept, mut cards) = (Vec::<Person>::new(), Vec::new());
        for person in std::mem::take(&mut self.people) {
            let agrees = |other: &Person| other.start.zip(person.start).is_none_or(|(a, b)| a == b);
            match kept.iter_mut().find(|other| is_same_name(&other.name, &person.name) && agrees(other)) {
                Some(other) => other.complete_from(&person),
                None => kept.push(person),
            }
        }
        if has_own_cards {
            // The cards spell some names differently, but there is one for each pawn.
            let is_short_form =
                |card: &Person, pawn: &Person| pawn.name.contains(&card.name) || card.name.contains(&pawn.name);
            let is_twin =
                |card: &Person| !is_pawn(card) && kept.iter().any(|pawn| is_pawn(pawn) && is_short_form(card, pawn));
            cards = kept.iter().filter(|person| is_twin(person)).map(|person| person.name.clone()).collect();
            kept.retain(|person| !cards.contains(&person.name));
        }
        self.people = kept;
        if !cards.is_empty() {
            self.note(message!("cast-cards-of-people", names = Arg::and(cards)));
        }
    }

    /// Tells people from weapons in a deck that does not say which is which.
    fn sort_deck(&mut self, known_people: &[String]) {
        let groups = &self.roster.unsorted;
        let is_known = |name: &String| known_people.iter().any(|person| is_same_name(person, name));
        let titled = |group: &[String]| group.iter().filter(|name| name.split(' ').any(is_title)).count();
        if groups.is_empty() {
            return;
        }
        if self.weapons.is_empty() && (!self.people.is_empty() || groups.iter().flatten().any(is_known)) {
            self.weapons = groups.iter().flatten().filter(|name| !is_known(name)).cloned().collect();
            self.note(message!("cast-rest-are-weapons"));
        } else if let ([first, second], true) = (&groups[..], self.people.is_empty() && self.weapons.is_empty()) {
            let (people, weapons) = if titled(second) > titled(first) { (second, first) } else { (first, second) };
            self.people = people.iter().map(|name| Person::named(name)).collect();
            self.weapons.clone_from(weapons);
            self.note(message!("cast-kinds-guessed"));
        } else {
            let names = Arg::and(groups.iter().flatten());
            self.note(message!("cast-kind-unknown", names));
            self.is_used = true;
        }
    }

    fn report_details(&mut self) {
        if self.notations.contains(&Notation::ColumnThenRow) {
            self.note(message!("cast-column-then-row"));
        }
        if self.notations.contains(&Notation::CellNumber) {
            self.note(message!("cast-cell-numbers"));
        }
        let left_over = self.people.iter().flat_map(|person| &person.left_over).map(String::as_str);
        if let Some(listed) = cited(left_over) {
            self.note(message!("cast-beside-people", listed));
        }
    }
}

impl Person {
    fn named(name: &str) -> Self {
        Self { name: name.to_owned(), colour: None, start: None, left_over: Vec::new() }
    }

    fn complete_from(&mut self, other: &Self) {
        (self.colour, self.start) = (self.colour.or(other.colour), self.start.or(other.start));
    }
}

/// Each once. `None` if there are none.
fn cited<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Arg> {
    let mut seen = BTreeSet::new();
    let texts: Vec<_> = texts.filter(|text| seen.insert(*text)).map(|text| quoted(text, 30)).collect();
    (!texts.is_empty()).then(|| Arg::some(texts, 12))
}

fn can_stand(design: &Design, pos: Pos) -> bool {
    design.layout.get(pos) == Some(CORRIDOR) || design.room_at(pos).is_some()
}

fn take_people(design: &mut Design, sources: &mut [Source<'_>]) -> Option<FileName> {
    let merit = |index: usize| {
        let people = &sources[index].people;
        let placed = people.iter().filter(|person| person.start.is_some_and(|pos| can_stand(design, pos))).count();
        let has_colours = people.iter().any(|person| person.colour.is_some());
        (people.len() > 1, index == 0, placed == people.len(), placed * 2 > people.len(), has_colours, Reverse(index))
    };
    let best = (0..sources.len()).filter(|&index| !sources[index].people.is_empty()).max_by_key(|&index| merit(index));
    let Some(best) = best else {
        for name in STANDARD_SUSPECTS {
            design.add_suspect(&design.language().stock(name));
        }
        return None;
    };
    sources[best].is_used = true;
    sources[best].report_details();
    let mut people = std::mem::take(&mut sources[best].people);
    // The person at the keyboard may have a file of their own, apart from the computers'.
    let is_for = |source: &Source<'_>, role: &str| source.file.as_str().to_lowercase().contains(role);
    if let Some(human) = sources.iter_mut().find(|other| is_for(other, "human") && other.people.len() == 1)
        && !people.iter().any(|person| is_same_name(&person.name, &human.people[0].name))
    {
        human.is_used = true;
        human.report_details();
        human.note(message!("cast-person-taken", name = &human.people[0].name));
        people.insert(0, human.people.remove(0));
    }
    for other in sources.iter_mut() {
        let mut completed = Vec::new();
        for person in &mut people {
            let before = (person.colour, person.start);
            if let Some(twin) = other.people.iter().find(|twin| is_same_name(&twin.name, &person.name)) {
                person.complete_from(twin);
            }
            completed.extend((before != (person.colour, person.start)).then(|| person.name.clone()));
        }
        if !completed.is_empty() {
            other.is_used = true;
            other.report_details();
            other.note(message!("cast-details-taken", names = Arg::and(completed)));
        }
        let is_new = |twin: &&Person| !people.iter().any(|person| is_same_name(&twin.name, &person.name));
        if let Some(listed) = cited(other.people.iter().filter(is_new).map(|person| person.name.as_str())) {
            other.note(message!("cast-other-people", listed));
        }
    }
    seat(design, people, &mut sources[best]);
    Some(sources[best].file.clone())
}

fn seat(design: &mut Design, people: Vec<Person>, source: &mut Source<'_>) {
    if let Some(listed) = cited(people.iter().skip(MAX_SUSPECTS).map(|person| person.name.as_str())) {
        source.note(message!("cast-too-many-people", limit = MAX_SUSPECTS, listed));
    }
    // Those without a start wait off the board until everyone with one is placed.
    const WAITING: Pos = Pos::new(-1, -1);
    let (mut misplaced, mut unplaced) = (Vec::new(), Vec::new());
    for person in people.into_iter().take(MAX_SUSPECTS) {
        let is_free = |pos| design.room_at(pos).is_some() || design.suspects.iter().all(|other| other.start != pos);
        let start = person.start.filter(|&pos| can_stand(design, pos) && is_free(pos));
        let name = distinct_name(design, &person.name, &mut source.notes);
        if start.is_none() {
            if person.start.is_some() { &mut misplaced } else { &mut unplaced }.push(name.clone());
        }
        design.suspects.push(Suspect { name, start: start.unwrap_or(WAITING), colour: person.colour, picture: None });
    }
    for index in 0..design.suspects.len() {
        if design.suspects[index].start == WAITING {
            design.suspects[index].start = design.free_start();
        }
    }
    if !misplaced.is_empty() {
        let names = Arg::and(misplaced);
        source.note(message!("cast-starts-replaced", names));
    }
    if !unplaced.is_empty() {
        source.note(message!("cast-starts-chosen", names = Arg::and(unplaced)));
    }
    if design.suspects.len() < 2 {
        for name in &STANDARD_SUSPECTS[1..] {
            design.add_suspect(&design.language().stock(name));
        }
        source.note(message!("cast-only-one-person"));
    }
}

fn take_weapons(design: &mut Design, sources: &mut [Source<'_>]) -> Option<FileName> {
    let merit = |index: usize| {
        let source = &sources[index];
        (index == 0, !source.roster.weapons.is_empty(), source.is_used, Reverse(index))
    };
    let best = (0..sources.len()).filter(|&index| !sources[index].weapons.is_empty()).max_by_key(|&index| merit(index));
    let Some(best) = best else {
        for name in STANDARD_WEAPONS {
            design.add_weapon(&design.language().stock(name));
        }
        return None;
    };
    let source = &mut sources[best];
    source.is_used = true;
    let (mut names, mut repeats) = (Vec::new(), Vec::new());
    for name in std::mem::take(&mut source.weapons) {
        if !name.is_empty() && names.contains(&name) { &mut repeats } else { &mut names }.push(name);
    }
    for name in names.iter().take(MAX_WEAPONS) {
        let name = distinct_name(design, name, &mut source.notes);
        design.weapons.push(Weapon::new(&name));
    }
    if let Some(listed) = cited(repeats.iter().map(String::as_str)) {
        source.note(message!("cast-weapons-twice", listed));
    }
    if let Some(listed) = cited(names.iter().skip(MAX_WEAPONS).map(String::as_str)) {
        source.note(message!("cast-too-many-weapons", limit = MAX_WEAPONS, listed));
    }
    let details = source.roster.weapons.iter().flat_map(|weapon| &weapon.details).filter(|field| !field.is_label());
    if let Some(listed) = cited(details.map(|field| field.text.as_str())) {
        source.note(message!("cast-beside-weapons", listed));
    }
    for other in sources.iter_mut() {
        let others = other.weapons.iter().filter(|name| !names.iter().any(|taken| is_same_name(taken, name)));
        if let Some(listed) = cited(others.map(String::as_str)) {
            other.note(message!("cast-other-weapons", listed));
        }
    }
    Some(sources[best].file.clone())
}

/// A blank name stays blank, for the problem list to show.
pub fn distinct_name(design: &Design, wanted: &str, notes: &mut Vec<Message>) -> String {
    let name = if wanted.is_empty() { String::new() } else { design.unused_name(wanted) };
    if name != wanted {
        notes.push(message!("cast-second-card", wanted, name = &name));
    }
    name
}
