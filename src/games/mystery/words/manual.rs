//! The rules of one mystery design, in words.

use crate::{
    engine::RuleSection,
    games::mystery::{Category, Design},
    language::{Arg, Message, message},
};
use std::collections::BTreeSet;

pub fn write(design: &Design) -> Vec<RuleSection> {
    let language = design.language();
    let section = |(heading, paragraphs): (Message, Vec<Message>)| {
        RuleSection::new(language.say(&heading), paragraphs.iter().map(|text| language.say(text)).collect())
    };
    let rules = [
        (message!("heading-case"), the_case(design)),
        (message!("heading-moving"), moving(design)),
        (message!("heading-suggesting"), suggesting(design)),
        (message!("heading-accusing"), accusing(design)),
    ];
    rules.map(section).into()
}

pub fn bare(design: &Design) -> Design {
    let mut bare = Design { title: String::new(), story: String::new(), ..design.clone() };
    bare.rooms.iter_mut().for_each(|room| room.picture = None);
    bare.suspects.iter_mut().for_each(|suspect| suspect.picture = None);
    bare.weapons.iter_mut().for_each(|weapon| weapon.picture = None);
    bare
}

fn the_case(design: &Design) -> Vec<Message> {
    let words = &design.words;
    let [suspects, weapons, rooms] = Category::ALL.map(|category| words.several(category));
    let who = Arg::and(design.suspects.iter().map(|suspect| &suspect.name));
    let what = Arg::and(design.weapons.iter().map(|weapon| &weapon.name));
    let places = Arg::and(design.rooms.iter().map(|room| &room.name));
    let (a_suspect, weapon, a_room) =
        (words.any(Category::Suspect), words.one(Category::Weapon), words.any(Category::Room));
    vec![
        message!("mystery-cards", suspects = suspects.clone(), who, weapons, what, rooms, places),
        message!("mystery-set-up", count = design.players(), a_suspect, weapon, a_room, suspects),
        message!("mystery-dealing"),
    ]
}

fn moving(design: &Design) -> Vec<Message> {
    let (room, a_room) = (design.words.one(Category::Room), || design.words.any(Category::Room));
    let link = |one: &String, other: &String| message!("mystery-link", one, other);
    let joined = design.doors.iter().filter_map(|&door| design.rooms_joined(door));
    let joined: BTreeSet<_> = joined.map(|(a, b)| [a.min(b), a.max(b)]).collect();
    let doors = Arg::and(joined.iter().map(|&[a, b]| link(&design.rooms[a].name, &design.rooms[b].name)));
    let passages = Arg::and(design.passages.iter().map(|[a, b]| link(a, b)));
    let paragraphs = [
        Some(message!("mystery-walking", dice = design.rules.dice, a_room = a_room())),
        (!joined.is_empty()).then(|| message!("mystery-doors", room, doors)),
        (!design.passages.is_empty()).then(|| message!("mystery-passages", passages)),
        Some(message!("mystery-hemmed-in", a_room = a_room())),
        Some(message!("mystery-staying", a_room = a_room())),
    ];
    paragraphs.into_iter().flatten().collect()
}

fn suggesting(design: &Design) -> Vec<Message> {
    let [a_suspect, a_weapon, a_room] = Category::ALL.map(|category| design.words.any(category));
    let room = design.words.one(Category::Room);
    vec![
        message!("mystery-suggesting", a_room, a_suspect, a_weapon, room = room.clone()),
        message!("mystery-once", room),
    ]
}

fn accusing(design: &Design) -> Vec<Message> {
    let [suspect, weapon, room] = design.words.all();
    vec![
        message!("mystery-accusing", suspect, weapon, room = room.clone()),
        message!("mystery-mistaken", room),
        message!("mystery-last"),
    ]
}
