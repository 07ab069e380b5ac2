//! The rules of one mystery design, in words.

use crate::{
    engine::{RuleSection, words},
    games::mystery::{Category, Design},
    language::Language,
};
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
        words::list(design.suspects.iter().map(|suspect| &suspect.name)),
        words::list(design.weapons.iter().map(|weapon| &weapon.name)),
        words::list(design.rooms.iter().map(|room| &room.name)),
    );
    let set_up = format!(
        "For {}, each playing {a_suspect}. Every pawn goes on its start, played or not, and each {weapon} into {a_room} \
         at random, one to each as far as they last. Play goes clockwise in the order of the {suspects}, and the first who is \
         played begins.",
        words::count(design.players(), "player")
    );
    let dealing = "One card of each kind goes unseen into the envelope; find out which. All the rest are shuffled and dealt, \
                   counter-clockwise from the first player, even if some get one more. Keep yours secret, and tick them \
                   off on your note sheet.";
    let walking = format!(
        "Roll {} and walk exactly that far: not diagonally, not onto a cell that you have been on in this turn, and not \
         onto or through another pawn in a corridor. A door is one step. Entering {a_room} ends the move, even with steps \
         to spare. It holds any number of pawns and is left by any door, but you cannot return to it in the same move.",
        if design.rules.dice == 1 { "one die" } else { "two dice" }
    );
    let hemmed_in = format!(
        "If you can neither walk so far nor reach {a_room}, go as far as you can. If you cannot take one step, do not roll."
    );
    let staying = format!(
        "If another player's suggestion has moved you into {a_room} since your last turn, you may stay there and suggest \
         instead."
    );
    let mut moving = section("Moving", &[&walking, &hemmed_in, &staying]);
    if !design.passages.is_empty() {
        let passages = words::list(design.passages.iter().map(|[a, b]| format!("{a} to {b}")));
        moving
            .paragraphs
            .insert(1, format!("Instead of rolling you may take a secret passage, either way: {passages}."));
    }
    let joined = design.doors.iter().filter_map(|&door| design.rooms_joined(door));
    let joined: BTreeSet<_> = joined.map(|(a, b)| [a.min(b), a.max(b)]).collect();
    if !joined.is_empty() {
        let doors = joined.into_iter().map(|ends| ends.map(|end| design.rooms[end].name.as_str()).join(" to "));
        let text = format!(
            "Instead of rolling you may go through a door into the next {room}, either way: {}.",
            words::list(doors)
        );
        moving.paragraphs.insert(1, text);
    }
    let suggesting = format!(
        "On entering {a_room} you may suggest {a_suspect} and {a_weapon}, with that {room}. Any will do, your own too, and \
         both move there. Clockwise, the first player who holds any of the three must show one of their choice, to you \
         alone. Everyone sees who passed and who showed."
    );
    let once = format!("You suggest only once. To suggest in that {room} again, you must leave it and come back.");
    let accusing = format!(
        "At any point of your turn you may accuse any {suspect}, {weapon} and {room}. Say them aloud, and look in the \
         envelope alone. If you are right, show it, and you win."
    );
    let mistaken = format!(
        "If you are wrong, you take no more turns and cannot win, but still show cards. Your pawn goes from a corridor to \
         the nearest {room}, counting steps as if there were no pawns; of equals, to the one that is listed first."
    );
    let last = "The last player left must still accuse rightly. If all are wrong, nobody wins.";
    let rules = [
        section("The case", &[&cards, &set_up, dealing]),
        moving,
        section("Suggesting", &[&suggesting, &once]),
        section("Accusing", &[&accusing, &mistaken, last]),
    ];
    RuleSection::story(&design.story, Language::english()).into_iter().chain(rules).collect()
}
