//! Files of people, weapons or cards that lie beside a layout.

use super::{
    field::Field,
    lines,
    roster::{self, Roster, Topic},
    setup::Setup,
    text_file::TextFile,
};

/// More than this is a register or a catalogue, not a game's cards.
const MAX_NAMES: usize = 64;

/// Whether the name of a file says that it lists people, weapons or cards.
pub fn is_named_for_cards(name: &str) -> bool {
    Topic::of_file(name).is_some()
}

/// What a file lists, if that is what it is for. Where its name does not say so, nearly every line has to.
pub fn read(file: &TextFile, rooms: &[&str]) -> Option<Roster> {
    let topic = Topic::of_file(file.name.as_str());
    let belongs_to_a_layout = |setup: Setup| setup.is_newer || topic.is_none() && setup.is_convincing();
    if Setup::read(file).is_ok_and(belongs_to_a_layout) {
        return None;
    }
    let lines = lines::read(&file.text).ok().filter(|lines| topic.is_some() || !lines::are_a_grid(lines))?;
    let roster = roster::read(&file.name, &lines, topic, rooms);
    // In a file of no telling name, `W, Walkway` or `W, 3` is no weapon.
    let says_weapon = || file.text.to_lowercase().contains("weapon") && !roster.weapons.is_empty();
    let names = roster.people.len() + roster.weapons.len() + roster.unsorted.iter().map(Vec::len).sum::<usize>();
    let has_pawns = || {
        let is_pawn = |details: &[Field]| details.len() > 1 && details.iter().any(|field| field.colour().is_some());
        roster.people.iter().all(|person| is_pawn(&person.details))
    };
    let is_clear = match topic {
        Some(_) => names >= roster.lines_not_understood,
        None => {
            names > 1
                && names >= 4 * roster.lines_not_understood
                && (says_weapon() || roster.weapons.is_empty() && has_pawns())
        }
    };
    (is_clear && (1..=MAX_NAMES).contains(&names)).then_some(roster)
}
