//! What the dice show.

use crate::games::race::limits::MAX_DICE;
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dice {
    /// A byte to each die, the first in the lowest.
    faces: u32,
    total: u16,
    count: u8,
}

impl Dice {
    /// `None` if there are too many.
    pub fn of(faces: &[u8]) -> Option<Self> {
        (faces.len() <= MAX_DICE as usize).then(|| faces.iter().fold(Self::default(), |dice, &face| dice.and(face)))
    }

    /// All the ways in which so many dice can fall, the last die changing fastest.
    pub fn every_throw(dice: u32, faces: &[u32]) -> Vec<Self> {
        let with_another = |throw: Self| faces.iter().map(move |&face| throw.and(face as u8));
        (0..dice).fold(vec![Self::default()], |throws, _| throws.into_iter().flat_map(with_another).collect())
    }

    /// With one more die.
    pub fn and(self, face: u8) -> Self {
        let faces = self.faces | u32::from(face) << (8 * self.count);
        Self { faces, total: self.total + u16::from(face), count: self.count + 1 }
    }

    pub fn faces(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.faces.to_le_bytes().into_iter().take(self.count.into())
    }

    pub fn total(self) -> u32 {
        self.total.into()
    }

    /// Whether all are alike.
    pub fn is_double(self) -> bool {
        self.count > 0 && self.faces == (self.faces & 0xff) * (0x0101_0101 >> (32 - 8 * self.count))
    }

    pub fn sorted(self) -> Self {
        let mut faces = self.faces.to_le_bytes();
        faces[..usize::from(self.count)].sort_unstable();
        Self { faces: u32::from_le_bytes(faces), ..self }
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.faces()).finish()
    }
}

/// As in an action: "3 4".
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.faces().map(|face| face.to_string())).join(" "))
    }
}
