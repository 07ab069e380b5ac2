//! The colours and pictures of a mystery's cards.

use crate::{
    engine::{Colour, Photo, Problems},
    games::mystery::{Category, Design},
    language::message,
};

const SUSPECTS: [u32; 16] = [
    0xd23b36, 0xe5b524, 0xf4f1ea, 0x2f74d0, 0x8e4fb8, 0x35a058, 0xee8434, 0x1ba8ae, 0xe872ad, 0x7a5230, 0x30323a,
    0x9bc53d, 0x8fa3bf, 0x8c1d40, 0x1f3a73, 0xd9b38c,
];
/// Colours that are nearer than this in red, green and blue pass for one another across a table.
const ALIKE_WITHIN: u32 = 36;

impl Design {
    /// The designer's choice, or else that of the suspect's place in the list.
    pub fn colour_of(&self, suspect: usize) -> Colour {
        self.suspects[suspect].colour.unwrap_or(Colour::hex(SUSPECTS[suspect % SUSPECTS.len()]))
    }

    pub fn picture_mut(&mut self, (category, index): (Category, usize)) -> Option<&mut Option<Photo>> {
        Some(match category {
            Category::Suspect => &mut self.suspects.get_mut(index)?.picture,
            Category::Weapon => &mut self.weapons.get_mut(index)?.picture,
            Category::Room => &mut self.rooms.get_mut(index)?.picture,
        })
    }

    /// A colour that follows from a place in the list must not change hands when the list does.
    pub fn keep_colours(&mut self) {
        for index in 0..self.suspects.len() {
            self.suspects[index].colour = Some(self.colour_of(index));
        }
    }
}

pub fn warn_of_lookalikes(design: &Design, problems: &mut Problems) {
    for (index, suspect) in design.suspects.iter().enumerate() {
        let is_alike = |&earlier: &usize| match (&design.suspects[earlier].picture, &suspect.picture) {
            (None, None) => are_alike(design.colour_of(earlier), design.colour_of(index)),
            (one, other) => one == other,
        };
        if let Some(twin) = (0..index).find(is_alike).map(|earlier| &design.suspects[earlier]) {
            let (one, other, pictured) = (&twin.name, &suspect.name, suspect.picture.is_some());
            problems.warning(message!("mystery-lookalikes", one, other, pictured), [twin.start, suspect.start]);
        }
    }
}

fn are_alike(one: Colour, other: Colour) -> bool {
    one.0.into_iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>() < ALIKE_WITHIN.pow(2)
}
