//! What people are called. No two have one name, and nobody has a computer's or a team's.

use crate::{
    engine::{Illegal, Seat, require, words},
    host::room::{Person, Room, hosted::Hosted},
    language::{Language, Message, message, say},
    picture::font,
};

const LONGEST_NAME: usize = 40;
pub const RESERVED: Message = message!("refused-reserved");

pub fn tidy(typed: &str) -> Result<String, Message> {
    // Marks that turn the direction of writing would reach beyond the name, into the sentence around it.
    let is_blank = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = typed.replace(is_blank, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        _ if name.chars().all(font::is_unseen) => Err(message!("refused-no-name")),
        ..=LONGEST_NAME => Ok(name),
        _ => Err(message!("refused-long-name")),
    }
}

/// Whatever the case, the spaces and the characters that cannot be seen.
pub fn are_alike(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|&c| !c.is_whitespace() && !font::is_unseen(c)).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// It depends on the pawn alone, so it stays whoever comes and goes.
pub fn of_team(pawn: &str, language: Language) -> String {
    say!(language, "host-team", name = words::shorten(pawn, 24))
}

impl<G: Hosted> Room<G> {
    pub(super) fn namesake(&self, name: &str) -> Option<&Person<G>> {
        self.people.iter().find(|person| are_alike(&person.name, name))
    }

    pub fn pawn_name(&self, seat: Seat) -> String {
        let game = self.game.game();
        game.board().pawn(game.player(seat).piece).map_or_else(|| seat.to_string(), |(_, name)| name)
    }

    /// What a seat is called while no phone plays it.
    pub fn stand_in_name(&self, seat: Seat) -> String {
        let own = &self.stand_ins[seat.index()].name;
        if self.has_board_each() || self.namesake(own).is_none() {
            return own.clone();
        }
        words::unused_name(&self.pawn_name(seat), |name| self.namesake(name).is_some())
    }

    /// Every pawn's name is, since any seat may be added, or go to a computer.
    pub(super) fn is_reserved(&self, name: &str) -> bool {
        let game = self.game.game();
        let mut pawns = (0..u8::MAX).map_while(|piece| game.board().pawn(piece));
        let mut off_phones = self.seats().filter(|&seat| !self.is_free(seat) && self.team(seat).next().is_none());
        !self.has_board_each()
            && (pawns.any(|(_, pawn)| are_alike(&pawn, name) || are_alike(&of_team(&pawn, self.language()), name))
                || off_phones.any(|seat| are_alike(&game.player(seat).name, name)))
    }

    /// By the host, whose choice then stays.
    pub fn rename(&mut self, id: u32, typed: &str) -> Result<(), Illegal> {
        self.set_name(id, typed)?.marks.named_by_host = true;
        Ok(())
    }

    /// By the person themselves.
    pub fn mend_name(&mut self, id: u32, typed: &str) -> Result<(), Illegal> {
        require(!self.person_mut(id)?.marks.named_by_host, message!("refused-given-name"))?;
        self.set_name(id, typed)?;
        self.seat_everyone();
        Ok(())
    }

    fn set_name(&mut self, id: u32, typed: &str) -> Result<&mut Person<G>, Illegal> {
        let name = tidy(typed)?;
        if !are_alike(&self.person_mut(id)?.name, &name) {
            require(self.namesake(&name).is_none(), message!("refused-namesake"))?;
            require(!self.is_reserved(&name), RESERVED)?;
        }
        self.renames = self.renames.wrapping_add(1);
        let person = self.person_mut(id)?;
        person.name = name;
        Ok(person)
    }
}
