//! The designs that are built into the program.

use super::design_file;
use crate::{
    games::{AnyDesign, mystery},
    language::{Message, message},
};
use Audience::{Children, Class, Family, OnePlayer};

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Children,
    Family,
    Class,
    OnePlayer,
}

/// What a game's box would say.
#[derive(Clone, Copy)]
pub struct About {
    pub audience: Audience,
    pub youngest: u8,
    /// The playtest's mean length at its usual seconds a turn, rounded up to a multiple of five.
    pub minutes: u16,
    pub blurb: &'static Message,
}

macro_rules! boxed {
    ($name:literal, $audience:expr, $youngest:literal, $minutes:literal, $blurb:expr) => {
        (
            include_str!(concat!("../../designs/", $name, ".json")),
            About { audience: $audience, youngest: $youngest, minutes: $minutes, blurb: &$blurb },
        )
    };
}

const SCHOOL_MYSTERY: (&str, About) = boxed!("the-missing-trophy", Class, 7, 10, message!("gallery-missing-trophy"));

const FILES: [(&str, About); 18] = [
    boxed!("parrot-island", Family, 6, 10, message!("gallery-parrot-island")),
    boxed!("ludo", Family, 6, 30, message!("gallery-ludo")),
    boxed!("royal-game-of-ur", Family, 8, 20, message!("gallery-ur")),
    boxed!("nile-run", Family, 8, 25, message!("gallery-nile-run")),
    boxed!("harbour-towns", Family, 8, 15, message!("gallery-harbour-towns")),
    boxed!("station-sabotage", Family, 8, 10, message!("gallery-station-sabotage")),
    boxed!("blackwood-manor", Family, 10, 10, message!("gallery-blackwood-manor")),
    boxed!("puddle-lane", Children, 3, 5, message!("gallery-puddle-lane")),
    boxed!("bedtime-for-ducklings", Children, 4, 5, message!("gallery-ducklings")),
    boxed!("teddys-picnic", Children, 4, 5, message!("gallery-teddys-picnic")),
    boxed!("snakes-and-ladders", Children, 5, 15, message!("gallery-snakes-and-ladders")),
    boxed!("game-of-the-goose", Children, 6, 10, message!("gallery-goose")),
    boxed!("quiz-safari", Class, 7, 10, message!("gallery-quiz-safari")),
    SCHOOL_MYSTERY,
    boxed!("first-french", Class, 7, 5, message!("gallery-first-french")),
    boxed!("first-pairs", OnePlayer, 5, 5, message!("gallery-first-pairs")),
    boxed!("walled-garden", OnePlayer, 8, 5, message!("gallery-walled-garden")),
    boxed!("shifting-sands", OnePlayer, 10, 45, message!("gallery-shifting-sands")),
];

impl Audience {
    pub fn heading(self) -> Message {
        match self {
            Children => message!("gallery-children"),
            Family => message!("gallery-family"),
            Class => message!("gallery-class"),
            OnePlayer => message!("gallery-one-player"),
        }
    }
}

/// In the gallery's order, in which those for one audience stand together. A test makes sure that all of them open.
pub fn all() -> Vec<(AnyDesign, About)> {
    FILES.iter().filter_map(|&(text, about)| Some((design_file::parse(text).ok()?, about))).collect()
}

/// New mysteries can start from it too.
pub fn school_mystery() -> Option<mystery::Design> {
    if let Ok(AnyDesign::Mystery(design)) = design_file::parse(SCHOOL_MYSTERY.0) { Some(design) } else { None }
}
