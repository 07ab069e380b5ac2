//! Gives a board its people and weapons, from the set-up file or the files beside it, and fills in the rest.

use super::{
    field::{is_same_name, is_title},
    people::{self, Notation, Person},
    roster::Roster,
    setup::Setup,
};
use crate::{
    engine::{Pos, words},
    games::mystery::{
        CORRIDOR, Design, MAX_SUSPECTS, MAX_WEAPONS, Suspect, Weapon,
        design::{STANDARD_SUSPECTS, STANDARD_WEAPONS},
    },
};
use std::{cmp::Reverse, collections::BTreeSet};

/// The names of the files that each list was taken from. `None` is the standard list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origins {
    pub rooms: String,
    pub suspects: Option<String>,
    pub weapons: Option<String>,
}

impl Origins {
    /// Says which names were taken from which file.
    pub fn describe(&self, design: &Design) -> Vec<String> {
        let mut names = design.card_names();
        let mut sentence = |what: &str, count: usize, file: Option<&String>| {
            let listed = words::list(names.by_ref().take(count).map(|name| words::shorten(name, 60)));
            match file {
                Some(file) => format!("{what} from {file}: {listed}."),
                None => format!("{what} were not found in any file, so the standard ones were added: {listed}."),
            }
        };
        vec![
            sentence("Suspects", design.suspects.len(), self.suspects.as_ref()),
            sentence("Weapons", design.weapons.len(), self.weapons.as_ref()),
            sentence("Rooms", design.rooms.len(), Some(&self.rooms)),
        ]
    }
}

/// One file's lists, read against the board.
struct Source<'a> {
    file: &'a str,
    roster: &'a Roster,
    people: Vec<Person>,
    notations: BTreeSet<Notation>,
    weapons: Vec<String>,
    notes: Vec<String>,
    is_used: bool,
}

/// `side_files` come likeliest first.
pub fn fill(design: &mut Design, setup: &Setup, side_files: &[(&str, Roster)], notes: &mut Vec<String>) -> Origins {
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
            notes.push(format!("{} also lists cards, but none was taken from it.", source.file));
        }
    }
    Origins { rooms: setup.file.clone(), suspects, weapons }
}

impl<'a> Source<'a> {
    fn new(file: &'a str, roster: &'a Roster, is_exported: bool, design: &Design) -> Self {
        let (people, notations) = people::read(&roster.people, !is_exported, design);
        let weapons = roster.weapons.iter().map(|weapon| weapon.name.text.clone()).collect();
        let mut source = Self { file, roster, people, notations, weapons, notes: Vec::new(), is_used: false };
        if !is_exported {
            source.merge_repeats();
        }
        source
    }

    fn note(&mut self, text: String) {
        self.notes.push(format!("{}: {text}", self.file));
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
            self.note(format!("{} were taken for the cards of people listed already.", words::list(cards)));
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
            self.note("the cards that are neither people nor rooms were taken for weapons.".into());
        } else if let ([first, second], true) = (&groups[..], self.people.is_empty() && self.weapons.is_empty()) {
            let (people, weapons) = if titled(second) > titled(first) { (second, first) } else { (first, second) };
            self.people = people.iter().map(|name| Person::named(name)).collect();
            self.weapons.clone_from(weapons);
            self.note("it does not say which cards are people and which are weapons, so that was guessed.".into());
        } else {
            let names = words::list(groups.iter().flatten());
            self.note(format!("it does not say what kind of card these are, so they are left out: {names}."));
            self.is_used = true;
        }
    }

    fn report_details(&mut self) {
        if self.notations.contains(&Notation::ColumnThenRow) {
            self.note("starts were read as column then row, since only that puts them all on corridors.".into());
        }
        if self.notations.contains(&Notation::CellNumber) {
            self.note("starts were read as cell numbers, counted from 0 along the rows.".into());
        }
        let left_over = self.people.iter().flat_map(|person| &person.left_over).map(String::as_str);
        if let Some(listed) = quoted(left_over) {
            self.note(format!("beside people's names, these meant nothing here and are left out: {listed}."));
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

fn quoted<'a>(texts: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut seen = BTreeSet::new();
    let texts: Vec<_> =
        texts.filter(|text| seen.insert(*text)).map(|text| format!("“{}”", words::shorten(text, 30))).collect();
    (!texts.is_empty()).then(|| words::list_some(texts, 12))
}

fn can_stand(design: &Design, pos: Pos) -> bool {
    design.layout.get(pos) == Some(CORRIDOR) || design.room_at(pos).is_some()
}

fn take_people(design: &mut Design, sources: &mut [Source<'_>]) -> Option<String> {
    let merit = |index: usize| {
        let people = &sources[index].people;
        let placed = people.iter().filter(|person| person.start.is_some_and(|pos| can_stand(design, pos))).count();
        let has_colours = people.iter().any(|person| person.colour.is_some());
        (people.len() > 1, index == 0, placed == people.len(), placed * 2 > people.len(), has_colours, Reverse(index))
    };
    let best = (0..sources.len()).filter(|&index| !sources[index].people.is_empty()).max_by_key(|&index| merit(index));
    let Some(best) = best else {
        for name in STANDARD_SUSPECTS {
            design.add_suspect(name);
        }
        return None;
    };
    sources[best].is_used = true;
    sources[best].report_details();
    let mut people = std::mem::take(&mut sources[best].people);
    // The person at the keyboard may have a file of their own, apart from the computers'.
    let is_for = |source: &Source<'_>, role: &str| source.file.to_lowercase().contains(role);
    if let Some(human) = sources.iter_mut().find(|other| is_for(other, "human") && other.people.len() == 1)
        && !people.iter().any(|person| is_same_name(&person.name, &human.people[0].name))
    {
        human.is_used = true;
        human.report_details();
        human.note(format!("{} was taken from it.", human.people[0].name));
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
            other.note(format!("the colours or starts of {} were taken from it.", words::list(completed)));
        }
        let is_new = |twin: &&Person| !people.iter().any(|person| is_same_name(&twin.name, &person.name));
        if let Some(listed) = quoted(other.people.iter().filter(is_new).map(|person| person.name.as_str())) {
            other.note(format!("these people are left out, since another file gives the suspects: {listed}."));
        }
    }
    seat(design, people, &mut sources[best]);
    Some(sources[best].file.to_owned())
}

fn seat(design: &mut Design, people: Vec<Person>, source: &mut Source<'_>) {
    if let Some(listed) = quoted(people.iter().skip(MAX_SUSPECTS).map(|person| person.name.as_str())) {
        source.note(format!("the limit is {MAX_SUSPECTS} people, so these are left out: {listed}."));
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
        let names = words::list(misplaced);
        source.note(format!("new starts were chosen for {names}, in place of ones off the board, on a wall or taken."));
    }
    if !unplaced.is_empty() {
        source.note(format!("it gives no start for {}, so spread-out ones were chosen.", words::list(unplaced)));
    }
    if design.suspects.len() < 2 {
        for name in &STANDARD_SUSPECTS[1..] {
            design.add_suspect(name);
        }
        source.note("it lists only one person, so standard suspects were added.".into());
    }
}

fn take_weapons(design: &mut Design, sources: &mut [Source<'_>]) -> Option<String> {
    let merit = |index: usize| {
        let source = &sources[index];
        (index == 0, !source.roster.weapons.is_empty(), source.is_used, Reverse(index))
    };
    let best = (0..sources.len()).filter(|&index| !sources[index].weapons.is_empty()).max_by_key(|&index| merit(index));
    let Some(best) = best else {
        for name in STANDARD_WEAPONS {
            design.add_weapon(name);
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
    if let Some(listed) = quoted(repeats.iter().map(String::as_str)) {
        source.note(format!("these weapons are listed twice, and were taken once: {listed}."));
    }
    if let Some(listed) = quoted(names.iter().skip(MAX_WEAPONS).map(String::as_str)) {
        source.note(format!("the limit is {MAX_WEAPONS} weapons, so these are left out: {listed}."));
    }
    let details = source.roster.weapons.iter().flat_map(|weapon| &weapon.details).filter(|field| !field.is_label());
    if let Some(listed) = quoted(details.map(|field| field.text.as_str())) {
        source.note(format!("beside weapons' names, these meant nothing here and are left out: {listed}."));
    }
    for other in sources.iter_mut() {
        let others = other.weapons.iter().filter(|name| !names.iter().any(|taken| is_same_name(taken, name)));
        if let Some(listed) = quoted(others.map(String::as_str)) {
            other.note(format!("these weapons are left out, since another file gives the weapons: {listed}."));
        }
    }
    Some(sources[best].file.to_owned())
}

/// A blank name stays blank, for the problem list to show.
pub fn distinct_name(design: &Design, wanted: &str, notes: &mut Vec<String>) -> String {
    let name = if wanted.is_empty() { String::new() } else { design.unused_name(wanted) };
    if name != wanted {
        notes.push(format!("A second card called {wanted} became {name}."));
    }
    name
}
