//! The rules of one mystery design, in words.

use super::{Category, Design};
use crate::engine::{RuleSection, words};
use std::collections::BTreeSet;

pub fn write(design: &Design) -> Vec<RuleSection> {
    let section = |heading, paragraphs: &[&str]| {
        RuleSection::new(heading, paragraphs.iter().map(|&text| text.to_owned()).collect())
    };
    let [suspect, weapon, room] = design.words.all();
    let [a_suspect, a_weapon, a_room] = Category::ALL.map(|category| design.words.any(category));
    let [suspects, weapons, rooms] = Category::ALL.map(|category| design.words.several(category));
    let cards = format!(
        "The {suspects} are {}. The {weapons} are {}. The {rooms} are {}.",
        words::list(design.suspects.iter().map(|suspect| words::brief(&suspect.name))),
        words::list(design.weapons.iter().map(|weapon| words::brief(&weapon.name))),
        words::list(design.rooms.iter().map(|room| words::brief(&room.name))),
    );
    let set_up = format!(
        "One card of each kind goes unseen into the envelope; find out which. The rest are dealt counter-clockwise. \
         Every pawn goes on its start, and each {weapon} into {a_room} at random. Play goes clockwise, in the order of \
         the {suspects}."
    );
    let walking = format!(
        "Roll {} and walk exactly that far: not diagonally, not over a cell twice, and not through another pawn. A door is \
         one step. Entering {a_room} ends the move, and you cannot return to the {room} you left. If you cannot walk so far, go \
         as far as you can.",
        if design.rules.dice == 1 { "one die" } else { "two dice" }
    );
    let staying =
        &format!("If another player's suggestion has moved you into {a_room}, you may stay there and suggest instead.");
    let mut moving = section("Moving", &[&walking, staying]);
    if !design.passages.is_empty() {
        let passages =
            words::list(design.passages.iter().map(|[a, b]| format!("{} to {}", words::brief(a), words::brief(b))));
        moving
            .paragraphs
            .insert(1, format!("Instead of rolling you may take a secret passage, either way: {passages}."));
    }
    let joined = design.doors.iter().filter_map(|&door| design.rooms_joined(door));
    let joined: BTreeSet<_> = joined.map(|(a, b)| [a.min(b), a.max(b)]).collect();
    if !joined.is_empty() {
        let doors = joined.into_iter().map(|ends| ends.map(|end| words::brief(&design.rooms[end].name)).join(" to "));
        let text = format!(
            "Instead of rolling you may go through a door into the next {room}, either way: {}.",
            words::list(doors)
        );
        moving.paragraphs.insert(1, text);
    }
    let suggesting = format!(
        "On entering {a_room} you may suggest {a_suspect} and {a_weapon}, with that {room}. Both move there. Clockwise, \
         the first player who holds any of the three shows one to you alone."
    );
    let accusing = format!(
        "On your turn you may accuse any {suspect}, {weapon} and {room}, and look in the envelope. If you are right, you \
         win. If not, you take no more turns, your pawn goes to the nearest {room}, and you still show cards."
    );
    let rules = [
        section("The case", &[&cards, &set_up]),
        moving,
        section("Suggesting", &[&suggesting]),
        section("Accusing", &[&accusing]),
    ];
    RuleSection::story(&design.story).into_iter().chain(rules).collect()
}
