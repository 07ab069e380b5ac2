//! What the characters after a cell's letter mean, in each dialect.

use super::{region::Code, setup::Setup};
use crate::{
    engine::{Grid, Side},
    language::{Message, message},
};

/// In the order of `Side::ALL`.
pub const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
const OLDER_ARROWS: [char; 4] = ['U', 'R', 'D', 'L'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Newer,
    Older,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Door(Side),
    /// `WV` for `Wv`, or `Ku` for `KU`.
    DoorInOtherCase(Side),
    Passage(char),
    /// Where the room's name or its pawns were drawn, which Gridsmith works out for itself.
    Place,
    Unknown,
}

impl Dialect {
    /// `Room,` lines or a `*` tell the newer one, unless every door is marked as in the other dialect.
    pub fn of(codes: &Grid<Code>, setup: &Setup, notes: &mut Vec<Message>) -> Self {
        let count = |is: fn(&str) -> bool| codes.values().iter().filter(|code| is(&code.suffix)).count();
        let (arrows, older) =
            (count(|suffix| suffix.contains(ARROWS)), count(|suffix| suffix.starts_with(OLDER_ARROWS)));
        let has_star = count(|suffix| suffix.contains('*')) > 0;
        let cannot_be_passages = count(|suffix| suffix.starts_with('U')) > 0 && setup.entry('U').is_none();
        if has_star || setup.is_newer && !(arrows == 0 && cannot_be_passages) {
            Self::Newer
        } else if setup.is_newer {
            notes.push(message!("plan-doors-as-letters"));
            Self::Older
        } else if arrows > 0 && arrows > 2 * older {
            notes.push(message!("plan-doors-as-arrows"));
            Self::Newer
        } else {
            Self::Older
        }
    }

    pub fn signs(self, code: &Code, setup: &Setup) -> Vec<Sign> {
        let side = |arrows: [char; 4], sign: char| Some(Side::ALL[arrows.iter().position(|&arrow| arrow == sign)?]);
        let newer = |(index, sign)| match (side(ARROWS, sign), sign) {
            (Some(side), _) => Sign::Door(side),
            (None, '*' | '#') => Sign::Place,
            (None, 'V') if setup.entry('V').is_none() => Sign::DoorInOtherCase(Side::Down),
            (None, _) if setup.entry(sign).is_some() && code.suffix.chars().take(index).all(|c| "*#".contains(c)) => {
                Sign::Passage(sign)
            }
            (None, _) => Sign::Unknown,
        };
        let older = |(index, sign): (usize, char)| match side(OLDER_ARROWS, sign.to_ascii_uppercase()) {
            Some(side) if index == 0 && sign.is_uppercase() => Sign::Door(side),
            Some(side) if index == 0 => Sign::DoorInOtherCase(side),
            _ if sign == 'N' => Sign::Place,
            _ => side(ARROWS, sign).filter(|_| sign != 'v').map_or(Sign::Unknown, Sign::Door),
        };
        let characters = code.suffix.chars().enumerate();
        match self {
            Self::Newer => characters.map(newer).collect(),
            Self::Older => characters.map(older).collect(),
        }
    }
}
