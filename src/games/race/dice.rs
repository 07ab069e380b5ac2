//! What the dice show.

use super::limits::MAX_DICE;
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dice {
    /// Those past `count` are 0.
    faces: [u8; MAX_DICE as usize],
    count: u8,
}

impl Dice {
    /// `None` if there are too many.
    pub fn of(faces: &[u8]) -> Option<Self> {
        (faces.len() <= MAX_DICE as usize).then(|| faces.iter().fold(Self::default(), |dice, &face| dice.and(face)))
    }

    /// With one more die.
    #[inline]
    pub fn and(mut self, face: u8) -> Self {
        self.faces[usize::from(self.count) % MAX_DICE as usize] = face;
        Self { count: self.count + 1, ..self }
    }

    #[inline]
    pub fn faces(&self) -> &[u8] {
        &self.faces[..usize::from(self.count)]
    }

    #[inline]
    pub fn total(self) -> u32 {
        self.faces.into_iter().map(u32::from).sum()
    }

    /// Whether all are alike.
    #[inline]
    pub fn is_double(self) -> bool {
        self.count > 0 && self.faces().iter().all(|&face| face == self.faces[0])
    }

    pub fn sorted(mut self) -> Self {
        self.faces[..usize::from(self.count)].sort_unstable();
        self
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces().fmt(f)
    }
}

/// As in an action: "3 4".
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.faces().iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
    }
}
